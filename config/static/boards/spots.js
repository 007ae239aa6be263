// The spots on the drawn boards: which move is at which, what a tap on one is called, and asking about it.

import { element, words } from "../api.js";
import { positionOf } from "../pad/answers.js";
import { askAwayFrom } from "../warning.js";

export const spots = () => [...document.querySelectorAll("[data-pick]")];

/** In whichever round, since the drawing may be rounds behind. */
export function isAt(spot, move) {
  const pick = JSON.parse(spot.dataset.pick);
  return positionOf(pick, [{ sets: "round" in pick ? { ...move, round: pick.round } : move }]) === 0;
}

/** For a tap that has no choice on the pad to take its label from. */
export function nameOf(spot, move) {
  const seat = document.querySelector(`[data-show-board="${move.seat}"] span`)?.textContent;
  const pattern = spot.closest("[data-said]")?.dataset.said;
  if (pattern) return pattern.replace(/\{(\w+)[:\w]*\}/g, (_, field) => ({ ...move, seat })[field]);
  return spot.ariaLabel || spot.title || [seat, spot.textContent.trim()].filter(Boolean).join(": ");
}

/** For what the drawn pad cannot ask. Resolves to the position of the answer, or -1. */
export async function ask(question, labels, control) {
  const cancel = element("button", { autofocus: true, className: "plain" }, words.cancel);
  const answers = labels.map((label, at) => element("button", { value: at + 1 }, label));
  const dialog = element("dialog", { ariaLabel: question }, element("p", {}, question));
  return Number(await askAwayFrom(control, dialog, [cancel, ...answers])) - 1;
}
