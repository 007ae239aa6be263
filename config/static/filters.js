// Nobody can scroll through 500 games on a phone. A <select data-search> becomes a few chips, the
// first of its options, and a box that finds the rest. The select stays, and holds the choice.

import { element } from "./api.js";

const OFFERED = 6;
const loose = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\s]/gu, "");

function search(select) {
  const label = select.closest("label");
  const options = [...select.options].filter((option) => option.value);
  const input = element("input", { type: "search", placeholder: select.dataset.search, autocomplete: "off" });
  const chips = element("div", { className: "row", role: "group", ariaLabel: label.firstChild.textContent });

  function matches() {
    const typed = loose(input.value);
    const rank = (option) => (loose(option.text) === typed ? 0 : loose(option.text).startsWith(typed) ? 1 : 2);
    return options.filter((option) => loose(option.text).includes(typed)).sort((a, b) => rank(a) - rank(b));
  }

  function toggle(option) {
    if (select.multiple) option.selected = !option.selected;
    else select.value = option.selected ? "" : option.value;
    input.value = "";
    draw();
    select.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function chip(option) {
    const onclick = () => {
      toggle(option);
      chips.querySelector(`[value="${option.value}"]`)?.focus();
    };
    const properties = { type: "button", className: "chip", value: option.value, ariaPressed: String(option.selected), onclick };
    return element("button", properties, element("span", {}, option.text));
  }

  function draw() {
    const found = matches().slice(0, OFFERED);
    const chosen = options.filter((option) => option.selected && !found.includes(option));
    chips.replaceChildren(...[...found, ...chosen].map(chip));
    if (!found.length) chips.prepend(element("span", { className: "quiet" }, select.dataset.nothing));
  }

  input.hidden = options.length <= OFFERED;
  input.addEventListener("input", draw);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !input.value) return;
    event.preventDefault();
    if (matches().length) toggle(matches()[0]);
  });
  // Going back restores the form's choices after this script has run.
  addEventListener("pageshow", draw);
  const box = element("div", { className: "searched" });
  label.replaceWith(box);
  select.hidden = true;
  label.append(input);
  box.append(label, chips, select);
  draw();
}

document.querySelectorAll("select[data-search]").forEach(search);
