// The pad as the server drew it: reading its questions, and showing one of them.
//
// Anything on the drawn table with data-pick='{"x": 3}' stands for the button that sets as much.

import { hasOneAnswer, positionOf } from "./answers.js";

export const pad = () => document.querySelector(".pad");
export const play = () => document.querySelector("#play");

/** The texts that come with the questions. */
export const padTexts = () => pad().querySelector("[data-second-tap]").dataset;

const panels = () => [...pad().querySelectorAll(".question")];

function choiceOf(button) {
  const { sets, then, amount, inList, warn, unticked } = button.dataset;
  return {
    button,
    label: button.textContent.trim().replace(/\s+/g, " "),
    sets: JSON.parse(sets),
    then: then.split(" ").filter(Boolean).map(Number),
    amount,
    inList: inList !== undefined,
    warn,
    onTable: button.matches(".on-table"),
    unticked: unticked && JSON.parse(unticked),
    ticks: Number(button.closest(".question").dataset.ticks ?? 0),
    alwaysAsked: "alwaysAsked" in button.closest(".question").dataset,
  };
}

export const readQuestions = () => panels().map((panel) => [...panel.querySelectorAll("[data-sets]")].map(choiceOf));

/** The position among these choices of what was tapped, on the pad or on the table, or -1. */
export function positionTapped(target, choices) {
  const spot = target.closest("[data-pick]");
  if (spot) return positionOf(JSON.parse(spot.dataset.pick), choices);
  return choices.findIndex(({ button }) => button.contains(target));
}

export const amountBox = () => pad().querySelector(".question:not([hidden]) .amount input");

export function showQuestion(questions, number) {
  const hadFocus = pad().contains(document.activeElement);
  panels().forEach((panel, each) => (panel.hidden = each !== number));
  const panel = panels()[number];
  panel.classList.toggle("one-answer", hasOneAnswer(questions, number));
  panel.querySelector(".choices").dataset.oneAnswer = pad().dataset.oneAnswer ?? "";
  if (hadFocus && !panel.contains(document.activeElement)) panel.focus({ preventScroll: true });
}

export function showTicks(choices, ticked) {
  for (const choice of choices) if (choice.unticked) choice.button.ariaPressed = String(ticked.includes(choice));
}

/** With nothing typed, the box shows what the engine offers. */
export function showAmount(typed, isInvalid = false) {
  const box = amountBox();
  if (!box) return;
  box.value = typed ?? box.defaultValue;
  box.ariaInvalid = isInvalid ? "true" : null;
}

export function offerSpots(choices) {
  for (const spot of document.querySelectorAll("[data-pick]")) spot.classList.toggle("on-offer", positionTapped(spot, choices) >= 0);
}

export function showTools(isUnderWay) {
  pad().querySelector("[data-back]").hidden = !isUnderWay;
  for (const tool of pad().querySelectorAll("[data-at-rest]")) tool.hidden = isUnderWay;
}
