// Before a typed name adds a player, asks whether one with nearly that name is meant.

import { clearProblem, send, showProblem, words } from "../api.js";

/** Resolves to the name to send. A question or a problem is shown in `box`, and waits there for its answer. */
export async function nameMeant(name, playersUrl, box) {
  const { ok, data } = await send("POST", `${playersUrl}check-name/`, { name });
  clearProblem(box);
  if (ok) return name;
  return new Promise((resolve) => {
    const answering = (way) => () => {
      clearProblem(box);
      resolve(Object.values(way.send.spellings)[0]);
    };
    const again = [words.tryAgain, () => resolve(nameMeant(name, playersUrl, box))];
    showProblem(box, data.detail, data.ways?.map((way) => [way.label, answering(way)]) ?? [again]);
  });
}
