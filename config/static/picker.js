// A search box over chips: pick a known thing with a tap, or add what was typed.

import { element } from "./api.js";

const fold = (text) => text.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
const loose = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const namesOf = (item) => [item.name, ...(item.also ?? [])];

export const exactly = (items, typed) => items.filter((item) => namesOf(item).some((name) => fold(name) === fold(typed)));

/**
 * `all()` gives what can be found, and `usual()` what is offered before anything is typed.
 * A typed name that matches nothing exactly is offered first, so "Hearts" never becomes "Earth".
 * Returns the function that draws the chips again.
 */
export function attachPicker(box, { all, usual, pick, add }) {
  const [input, chips] = [box.querySelector("input"), box.querySelector("[data-chips]")];

  function chip(label, action, className = "") {
    const onclick = () => {
      input.value = "";
      action();
      draw();
    };
    return element("button", { type: "button", className: `chip ${className}`, onclick }, label);
  }

  function draw() {
    const typed = input.value.trim();
    const exact = exactly(all(), typed);
    const alike = all().filter((item) => namesOf(item).some((name) => loose(name).includes(loose(typed))));
    const items = typed ? [...new Set([...exact, ...alike])].slice(0, 8) : usual();
    const label = (item) => element("span", { className: "colour" in item ? `who c${item.colour}` : "" }, item.name);
    chips.replaceChildren(...items.map((item) => chip(label(item), () => pick(item))));
    if (typed && !exact.length) chips.prepend(chip(box.dataset.add.replace("{name}", () => typed), () => add(typed), "primary"));
  }

  input.addEventListener("input", draw);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (input.value.trim()) chips.firstChild.click();
  });
  // A one-line box would run a pasted list's lines together.
  input.addEventListener("paste", (event) => {
    const lines = event.clipboardData.getData("text").split(/[\r\n]+/).filter(Boolean);
    if (lines.length < 2) return;
    event.preventDefault();
    input.setRangeText(lines.join(", "), input.selectionStart, input.selectionEnd, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  // While typing, a tap on a chip leaves the phone's keyboard up for the next name.
  chips.addEventListener("mousedown", (event) => event.preventDefault());
  draw();
  return draw;
}
