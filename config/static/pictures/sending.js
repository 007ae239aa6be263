// The server takes only a few pictures at once, and tells the other phones how long to wait.

import { send } from "../api.js";

const TRIES = 15;
const LONGEST_WAIT = 2;

export async function sendPicture(url, body) {
  for (let tries = 1; ; tries++) {
    const reply = await send("POST", url, body);
    const { wait } = reply.data;
    if (reply.ok || !wait || wait > LONGEST_WAIT || tries === TRIES) return reply;
    await new Promise((resume) => setTimeout(resume, wait * 1000));
  }
}
