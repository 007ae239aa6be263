// Sends a change, draws the page's [data-redrawn] parts again, and offers the way back.

import { clearProblem, send, showProblem, words } from "../api.js";
import { isChanged } from "../fields.js";
import { offerUndo } from "../undo_bar.js";

let latest = 0;

/** What is being typed in another field stays, and so does the focus. */
function replacePart(part, fresh, saved) {
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  for (const input of part.querySelectorAll("input[id]")) {
    const twin = fresh.querySelector(`#${input.id}`);
    if (twin && isChanged(input) && !saved.includes(input.id)) twin.value = input.value;
  }
  part.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export async function redraw(saved = []) {
  const turn = ++latest;
  const reply = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  if (!reply?.ok || reply.redirected) return;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (turn !== latest) return;
  for (const part of document.querySelectorAll("[data-redrawn]")) {
    const fresh = page.getElementById(part.id);
    if (fresh) replacePart(part, fresh, saved);
  }
  document.dispatchEvent(new Event("campaign:redrawn"));
}

/**
 * `back` is the body that undoes `body`. A problem is shown in `box`.
 * `saved` are the ids of the fields that it came from.
 */
export async function save(change) {
  const { method, url, body, back, said, box, saved } = change;
  const { ok, data } = await send(method, url, body);
  if (!ok) {
    const ways = data.code === "no-reply" ? [[words.tryAgain, () => save(change)]] : [];
    showProblem(box.isConnected ? box : document.querySelector("main"), data.detail, ways);
    return;
  }
  clearProblem(box);
  await redraw(saved);
  offerUndo(said, async () => {
    const undone = await send(method, url, back);
    return undone.ok ? redraw() : undone.data.detail;
  });
}
