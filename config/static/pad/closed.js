// The server no longer shows this play to this phone, and does not say why.

import { showProblem, words } from "../api.js";
import { pad, play } from "./page.js";

/** Takes away all that could be tapped, and the poll. */
export function closePlay() {
  const page = play() ?? pad().parentElement;
  const heading = page.querySelector(":scope > header");
  heading.replaceChildren(heading.querySelector("h1"));
  for (const part of page.querySelectorAll(":scope > :not(header, #outbox)")) part.remove();
  showProblem(page, words.playClosed, [[words.reload, () => location.reload()]]);
}
