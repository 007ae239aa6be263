// Nobody can scroll through 500 games on a phone. A <select data-search> becomes a few chips, the
// first of its options, and a box that finds the rest. The select stays, and holds the choice.
// With data-more, it has only the likeliest options, and that address finds the others.
// A <datalist data-more> follows what is typed in the same way.

import { element, send } from "../api.js";
import { exactly, loose, resembling } from "./names.js";

const [OFFERED, PAUSE_MS] = [6, 150];
const startingWith = (items, typed) => items.filter(({ name }) => loose(name).startsWith(loose(typed)));
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** Resolves to the server's reply, or to nothing if the box has another text by then. */
export async function askAbout(input, url) {
  const typed = input.value;
  await pause();
  const reply = typed === input.value && (await send("GET", `${url}&${new URLSearchParams({ q: typed })}`));
  return typed === input.value && reply;
}

const optionIn = (select, { id, name }) => [...select.options].find(({ value }) => value === id) ?? select.appendChild(new Option(name, id));

function search(select) {
  const label = select.closest("label");
  const { more, without } = select.dataset;
  const given = [...select.options].filter((option) => option.value || "always" in option.dataset);
  if (more) given.sort((one, other) => other.selected - one.selected);
  const input = element("input", { type: "search", placeholder: select.dataset.search, autocomplete: "off", maxLength: 200 });
  const chips = element("div", { className: "row", role: "group", ariaLabel: label.firstChild.textContent });
  const missing = select.validationMessage;
  let [found, trouble] = [given, ""];

  function foundHere() {
    const named = given.map((option) => ({ name: option.text, option }));
    const fits = [exactly, startingWith, resembling].flatMap((fitting) => fitting(named, input.value));
    return [...new Set(fits)].map(({ option }) => option);
  }

  /** Resolves to whether `found` is now all that the text fits best. */
  async function find() {
    const reply = more && input.value.trim() ? await askAbout(input, more) : { ok: true };
    if (!reply) return false;
    found = reply.data?.results?.filter(({ id }) => id !== without).map((each) => optionIn(select, each)) ?? (input.value.trim() ? foundHere() : given);
    trouble = reply.ok ? "" : reply.data.detail;
    draw();
    return reply.ok;
  }

  function toggle(option) {
    if (select.multiple) option.selected = !option.selected;
    else select.value = option.selected ? "" : option.value;
    [input.value, found, trouble] = ["", given, ""];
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
    const shown = more ? found : found.slice(0, OFFERED);
    const chosen = [...select.selectedOptions].filter((option) => option.value && !shown.includes(option));
    chips.replaceChildren(...(more ? [...chosen, ...shown] : [...shown, ...chosen]).map(chip));
    if (trouble || !shown.length) chips.prepend(element("span", { className: "quiet" }, trouble || select.dataset.nothing));
    input.setCustomValidity(select.value ? "" : missing);
  }

  input.hidden = !more && given.length <= OFFERED;
  input.addEventListener("input", find);
  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || event.isComposing || !input.value.trim()) return;
    event.preventDefault();
    if ((await find()) && found.length && !(more && found[0].selected)) toggle(found[0]);
  });
  select.addEventListener("choice:set", draw);
  // Going back restores the form's choices after this script has run.
  addEventListener("pageshow", draw);
  const box = element("div", { className: `searched ${label.className}` });
  label.replaceWith(box);
  Object.assign(select, { hidden: true, required: false }); // the box says so instead
  label.append(input);
  box.append(label, chips, select);
  draw();
}

/** Sets a menu to a choice that it may not have listed. */
export function choose(select, id, name) {
  optionIn(select, { id, name }).selected = true;
  select.dispatchEvent(new Event("choice:set"));
}

/** For a part of the page that came after it had loaded. */
export const attachChoosers = (part) => part.querySelectorAll("select[data-search]:not([hidden])").forEach(search);

document.addEventListener("input", async ({ target }) => {
  const reply = target.list?.dataset.more && (await askAbout(target, target.list.dataset.more));
  if (reply?.ok) target.list.replaceChildren(...reply.data.results.map(({ name }) => new Option("", name)));
});
attachChoosers(document);
