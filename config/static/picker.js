// A search box over chips: pick a known thing with a tap, or add what was typed.

import { element } from "./api.js";

const fold = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
const loose = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export const exactly = (items, typed) => items.filter((item) => fold(item.name) === fold(typed));
export const resembling = (items, typed) => items.filter((item) => loose(item.name).includes(loose(typed)));
export const chip = (label, onclick, className = "") => element("button", { type: "button", className: `chip ${className}`, onclick }, label);
export const addChip = (box, typed, onclick) => chip(box.dataset.add.replace("{name}", () => typed), onclick, "primary");

/** A chip for each name, which puts it into the chosen ones or takes it out. */
export function showToggles(row, names, chosen, change) {
  const toggle = (name) => () => change(chosen().includes(name) ? chosen().filter((each) => each !== name) : [...chosen(), name]);
  const words = new Map(Object.entries(JSON.parse(row.dataset.words ?? "{}")));
  row.replaceChildren(...names.map((name) => Object.assign(chip(words.get(name) ?? name, toggle(name)), { ariaPressed: String(chosen().includes(name)) })));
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

/**
 * `all()` gives what can be found, and `usual()` what is offered before anything is typed.
 * A typed name that matches nothing exactly is offered first, so "Ann" never becomes "Joanna".
 * Returns the function that draws the chips again.
 */
export function attachPicker(box, { all, usual, pick, add }) {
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
    const label = (item) => element("span", { className: "colour" in item ? `who c${item.colour}` : "" }, item.name);
    chips.replaceChildren(...items.map((item) => chip(label(item), choosing(pick, item))));
    if (typed && !exact.length) chips.prepend(addChip(box, typed, choosing(add, typed)));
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
