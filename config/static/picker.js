// A search box over chips: pick a known thing with a tap, or add what was typed.

import { element } from "./api.js";
import { exactly, resembling } from "./pickers/names.js";

export { exactly, resembling };
export const chip = (label, onclick, className = "") => element("button", { type: "button", className: `chip ${className}`, onclick }, ...[label].flat());
export const addChip = (box, typed, onclick) => chip(box.dataset.add.replace("{name}", () => typed), onclick, "primary");

/** As the `avatar` tag draws it. */
export function avatar({ name, colour, emoji, picture }) {
  const face = element("span", { className: `avatar c${colour}${emoji ? " with-emoji" : ""}`, ariaHidden: "true" });
  face.dataset.mark = emoji || [...(name.match(/[\p{L}\p{N}]/u)?.[0] ?? name).toUpperCase()][0];
  if (picture) face.append(element("img", { loading: "lazy", alt: "", src: picture }));
  return face;
}

/** A chip for each name, which puts it into the chosen ones or takes it out. */
export function showToggles(row, names, chosen, change) {
  const toggle = (name) => () => change(chosen().includes(name) ? chosen().filter((each) => each !== name) : [...chosen(), name]);
  const words = new Map(Object.entries(JSON.parse(row.dataset.words ?? "{}")));
  const labels = names.map((name) => words.get(name) ?? name);
  // Chips that are there already stay, or a tap that has begun on one would be lost.
  if (JSON.stringify(labels) !== JSON.stringify([...row.children].map((each) => each.textContent))) row.replaceChildren(...labels.map((label) => chip(label)));
  names.forEach((name, index) => Object.assign(row.children[index], { onclick: toggle(name), ariaPressed: String(chosen().includes(name)) }));
  row.hidden = !names.length;
}

/** What every picker's box does. */
export function attachChips(box, onEnter) {
  const [input, chips] = [box.querySelector("input"), box.querySelector("[data-chips]")];
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (input.value.trim()) onEnter();
  });
  // While typing, a tap on a chip leaves the phone's keyboard up for the next name.
  chips.addEventListener("mousedown", (event) => event.preventDefault());
  return { input, chips };
}

const nameIn = (item) => element("span", { className: "colour" in item ? `who c${item.colour}` : "" }, item.name);

/**
 * `all()` gives what can be found, and `usual()` what is offered before anything is typed.
 * A typed name that matches nothing exactly is offered first, so "Ann" never becomes "Joanna".
 * `label(item)` gives a chip's content. With `isPicked(item)`, the chips are toggles.
 * Returns the function that draws the chips again.
 */
export function attachPicker(box, { all, usual, pick, add, label = nameIn, isPicked }) {
  const { input, chips } = attachChips(box, () => chips.firstChild.click());

  const choosing = (action, value) => () => {
    input.value = "";
    action(value);
    draw();
  };

  function draw() {
    const typed = input.value.trim();
    const exact = exactly(all(), typed);
    const items = typed ? [...new Set([...exact, ...resembling(all(), typed)])].slice(0, 8) : usual();
    const focused = [...chips.children].indexOf(document.activeElement);
    chips.replaceChildren(...items.map((item) => chip(label(item), choosing(pick, item))));
    if (isPicked) items.forEach((item, index) => (chips.children[index].ariaPressed = String(Boolean(isPicked(item)))));
    if (typed && !exact.length) chips.prepend(addChip(box, typed, choosing(add, typed)));
    chips.children[focused]?.focus({ preventScroll: true });
  }

  input.addEventListener("input", draw);
  // A one-line box would run a pasted list's lines together.
  input.addEventListener("paste", (event) => {
    const lines = event.clipboardData.getData("text").split(/[\r\n]+/).filter(Boolean);
    if (lines.length < 2) return;
    event.preventDefault();
    input.setRangeText(lines.join(", "), input.selectionStart, input.selectionEnd, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  draw();
  return draw;
}
