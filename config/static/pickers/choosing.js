// Nobody can scroll through 500 games on a phone. A <select data-search> becomes a few chips, the
// first of its options, and a box that finds the rest. The select stays, and holds the choice.
// With data-more, it has only the likeliest options, and that address finds the others.
// A <datalist data-more> follows what is typed in the same way.
// Text that is left in a box holds its form back, until it is known to be one option's whole name.

import { element, send } from "../api.js";
import { exactly, loose, resembling } from "./names.js";

const [OFFERED, PAUSE_MS] = [6, 150];
const startingWith = (items, typed) => items.filter(({ name }) => loose(name).startsWith(loose(typed)));
const unaccented = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** Resolves to the server's reply, or to nothing if the box has another text by then. */
export async function askAbout(input, url) {
  const typed = input.value;
  await pause();
  const reply = typed === input.value && (await send("GET", `${url}&${new URLSearchParams({ q: typed })}`));
  return typed === input.value && reply;
}

const optionIn = (select, { id, name }) => [...select.options].find(({ value }) => value === id) ?? select.appendChild(new Option(name, id));

/** Those whose whole name is the text. Accents count only where a name has just the typed ones. */
function called(options, typed) {
  const spelt = (spell) => exactly(options.map((option) => ({ name: spell(option.text), option })), spell(typed)).map(({ option }) => option);
  return spelt(String).length ? spelt(String) : spelt(unaccented);
}

/** By each chooser's box. */
const choosers = new WeakMap();
const beingLookedUp = new WeakSet();

function search(select) {
  const label = select.closest("label");
  const { more, without } = select.dataset;
  const given = [...select.options].filter((option) => option.value || "always" in option.dataset);
  if (more) given.sort((one, other) => other.selected - one.selected);
  const input = element("input", { type: "search", placeholder: select.dataset.search, autocomplete: "off", maxLength: 200 });
  const chips = element("div", { className: "row", role: "group", ariaLabel: label.firstChild.textContent });
  const problem = element("p", { className: "problem", role: "alert", hidden: true });
  const missing = select.validationMessage;
  let [found, trouble, hasHeldBack] = [given, "", false];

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

  /** Resolves to the one option that the text means, or else says why there is none. */
  async function meant({ mayBePart } = {}) {
    const typed = input.value;
    const isKnown = await find();
    if (typed !== input.value) return;
    const whole = called([...new Set([...found, ...given])], typed);
    const fitting = mayBePart && !whole.length ? found : whole;
    if (isKnown && fitting.length === 1) return fitting[0];
    const { namesakes, untapped, nothing } = select.dataset;
    say(trouble || (whole.length ? namesakes : found.length ? untapped : nothing));
    for (let fold = box.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
    box.scrollIntoView({ block: "nearest" });
  }

  function say(text) {
    Object.assign(problem, { hidden: !text, textContent: text });
    input.ariaInvalid = text ? "true" : null;
    draw();
  }

  function empty() {
    [input.value, found, trouble] = ["", given, ""];
    say("");
  }

  const announce = () => select.dispatchEvent(new Event("change", { bubbles: true }));

  function set(option, isChosen = true) {
    if (select.multiple) option.selected = isChosen;
    else select.value = isChosen ? option.value : "";
    empty();
    announce();
  }

  function chip(option, givesWay) {
    const onclick = () => {
      set(option, !option.selected);
      chips.querySelector(`[value="${option.value}"]`)?.focus();
    };
    const properties = { type: "button", className: "chip", value: option.value, ariaPressed: String(option.selected), onclick };
    const button = element("button", properties, element("span", {}, option.text));
    button.toggleAttribute("data-gives-way", givesWay);
    return button;
  }

  function draw() {
    const shown = more ? found : found.slice(0, OFFERED);
    const chosen = [...select.selectedOptions].filter((option) => option.value && !shown.includes(option));
    // A tap that ends a search, or drops a chip, puts other chips under the finger.
    const movesChips = (option) => found !== given || (select.multiple ? chosen.includes(option) : chosen.length > 0);
    chips.replaceChildren(...(more ? [...chosen, ...shown] : [...shown, ...chosen]).map((option) => chip(option, movesChips(option))));
    const note = trouble || (shown.length ? "" : select.dataset.nothing);
    if (note && note !== problem.textContent) chips.prepend(element("span", { className: "quiet" }, note));
    input.setCustomValidity(select.value || input.value.trim() ? "" : missing);
  }

  input.hidden = !more && given.length <= OFFERED;
  input.addEventListener("input", () => {
    hasHeldBack ||= !problem.hidden;
    say("");
    find();
    if (!hasHeldBack || input.value.trim()) return;
    hasHeldBack = false;
    announce(); // a form without a button has to catch up
  });
  input.addEventListener("change", (event) => event.stopPropagation()); // leaving the box chooses nothing
  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || event.isComposing || !input.value.trim()) return;
    event.preventDefault();
    const option = await meant({ mayBePart: true });
    if (option) set(option);
  });
  select.addEventListener("choice:set", empty);
  // Going back restores the form's choices after this script has run.
  addEventListener("pageshow", draw);
  const box = element("div", { className: `searched ${label.className}` });
  label.replaceWith(box);
  Object.assign(select, { hidden: true, required: false }); // the box says so instead
  label.append(input);
  box.append(label, chips, problem, select);
  choosers.set(box, { input, meant, set });
  draw();
}

const typedIn = (part) => [...part.querySelectorAll(".searched")].map((box) => choosers.get(box)).filter(({ input }) => input.value.trim());
export const hasTyped = (part) => typedIn(part).length > 0;

/** Chooses what is typed in the part's boxes. Resolves to whether to go on; of two calls at once, only the first does. */
export async function takeTyped(part) {
  if (beingLookedUp.has(part)) return false;
  const typed = typedIn(part);
  if (!typed.length) return true;
  beingLookedUp.add(part);
  const options = await Promise.all(typed.map(async ({ input, meant }) => ({ text: input.value, option: await meant() })));
  typed.forEach(({ input, set }, n) => options[n].option && options[n].text === input.value && set(options[n].option));
  beingLookedUp.delete(part);
  return options.every(({ option }) => option) && !hasTyped(part);
}

/** Whether the form has to wait for text in the part's boxes. It is sent again once that is taken. */
export function holdsBack(event, part = event.target) {
  if (!hasTyped(part)) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  // A form cannot be sent while its own event is still under way.
  takeTyped(part).then((goesOn) => goesOn && setTimeout(() => event.target.requestSubmit(event.submitter)));
  return true;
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
addEventListener("submit", holdsBack, { capture: true });
document.addEventListener("htmx:confirm", async (event) => {
  if (!event.target.matches("form") || !hasTyped(event.target)) return;
  event.preventDefault();
  if (await takeTyped(event.target)) event.detail.issueRequest();
});
attachChoosers(document);
