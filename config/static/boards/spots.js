// The spots on the drawn boards: which move is at which, what a tap on one is called, and asking about it.

import { element, words } from "../api.js";
import { positionOf } from "../pad/answers.js";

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
export function ask(question, labels, control) {
  const { top, bottom } = control.getBoundingClientRect();
  const answers = labels.map((label, at) => element("button", { value: at + 1 }, label));
  const form = element("form", { method: "dialog", className: "row spread" }, element("button", { autofocus: true, className: "plain" }, words.cancel), ...answers);
  const className = `warning card ${top + bottom < innerHeight ? "below" : "above"}`;
  const dialog = element("dialog", { className, ariaLabel: question }, element("p", {}, question), form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(Number(dialog.returnValue) - 1);
    });
  });
}
