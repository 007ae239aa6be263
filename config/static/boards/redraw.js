// Brings the page up to date without replacing what a finger or the keyboard's focus is on.

import { element } from "../api.js";
import { morph, morphAttributes } from "../sheets/morph.js";

/** The server packs the choices that are one tap on the table. Their buttons are for the keyboard. */
export function unpackChoices(page) {
  for (const packed of page.querySelectorAll("[data-packed]")) {
    const [names, ...rows] = JSON.parse(packed.textContent);
    const buttonFor = ([label, ...values]) => {
      const button = element("button", { type: "button", className: "on-table" }, label);
      Object.assign(button.dataset, { sets: JSON.stringify(Object.fromEntries(names.map((name, at) => [name, values[at]]))), then: "" });
      return button;
    };
    packed.replaceWith(...rows.map(buttonFor));
  }
}

/** Gives a fresh drawing the questions that the pad has now. */
export function keepQuestions(pad, fresh) {
  const [first, ...others] = fresh.querySelectorAll(".question");
  for (const question of others) question.remove();
  first.replaceWith(...[...pad.querySelectorAll(".question")].map((question) => question.cloneNode(true)));
}

/** A button never turns into another choice, and what is not of the table is replaced if it differs. */
function keyOf(part) {
  if (part.matches("#play > :not([id], header, nav, .felt, .pad)")) return part.outerHTML;
  if (part.matches(".question ~ .question")) return part.querySelector("h2").textContent;
  return part.id || (part.dataset.sets ? part.dataset.sets + part.textContent : part.tagName + part.classList[0]);
}

export function redraw(live, wanted) {
  if (live.matches("[hx-preserve]")) return;
  // `morph` leaves a menu alone, so that it stays open, but its forms name the version.
  if (live.matches("header")) morph(...[live, wanted].map((header) => header.querySelector(".menu > div")));
  if (!live.matches("#play, .pad, .question, .choices")) return morph(live, wanted);
  morphAttributes(live, wanted);
  const old = new Map();
  for (const part of live.children) old.set(keyOf(part), [...(old.get(keyOf(part)) ?? []), part]);
  const pairs = [...wanted.children].map((fresh) => [old.get(keyOf(fresh))?.shift(), fresh]);
  for (const gone of [...old.values()].flat()) gone.remove();
  let next = live.firstElementChild;
  for (const [kept, fresh] of pairs) {
    if (kept === next) next = next.nextElementSibling;
    else live.insertBefore(kept ?? fresh, next);
    if (kept) redraw(kept, fresh);
  }
}
