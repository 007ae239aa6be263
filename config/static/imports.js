// The preview of an import: each choice is sent at once, and the page is drawn again in place.
// Import takes what the page shows, so it is off until this runs, and waits for the choices.

import { element, fetchInTurn, send, showProblem, words } from "./api.js";
import { chip } from "./picker.js";
import { attachChoosers, holdsBack } from "./pickers/choosing.js";

const page = () => document.querySelector("#import");
const OFFERED = 12;

let sending = Promise.resolve();
let waiting = 0;
/** Why one of the choices that were made in a row did not take. */
let problem = null;
let wantsToStart = false;

/** One at a time, since each is stored over the one before. */
function choose(choice, key, value, from) {
  page().ariaBusy = "true";
  waiting += 1;
  sending = sending.then(async () => {
    const { ok, data } = await send("PATCH", page().dataset.apiUrl, { [choice]: key ? { [key]: value } : value });
    if (!ok) problem = data.detail;
    if (waiting === 1) await redraw(from.id).catch(() => (problem ??= words.offline));
    waiting -= 1;
    if (!waiting) settle();
  });
}

function settle() {
  page().ariaBusy = "false";
  const start = document.querySelector("#start[data-ready]");
  const goesOn = wantsToStart && !problem;
  if (problem) showProblem(page(), problem);
  [problem, wantsToStart] = [null, false];
  if (goesOn) start?.form.requestSubmit();
}

function chooseBy(field) {
  choose(field.dataset.choice, field.dataset.key, field.type === "checkbox" ? field.checked : field.value, field);
}

function isUnsent(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (!field.options) return field.value !== field.defaultValue;
  return field.selectedIndex !== Math.max([...field.options].findLastIndex((option) => option.defaultSelected), 0);
}

/** What was chosen before this script ran, or with no connection, or put back by the browser. */
function catchUp() {
  document.querySelector("#start[data-ready]")?.removeAttribute("disabled");
  if (!waiting) [...page().querySelectorAll("[data-choice]:not(button)")].filter(isUnsent).forEach(chooseBy);
}

function keepTyped(stale, fresh) {
  for (const box of stale.querySelectorAll(".searched")) {
    const input = fresh.querySelector(`.searched:has(#${box.querySelector("select").id}) input`);
    const { value } = box.querySelector("input");
    if (input && value) Object.assign(input, { value }).dispatchEvent(new Event("input"));
  }
}

/** What was open stays open, and the control that was used stays under the thumb. */
async function redraw(id) {
  const html = await (await fetchInTurn(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#import");
  if (!fresh?.querySelector(".dock")) return location.reload();
  if (waiting > 1) return; // it lacks a choice that has been made since
  for (const box of fresh.querySelectorAll("details[id]")) box.open = document.getElementById(box.id)?.open ?? box.open;
  const top = () => document.getElementById(id)?.getBoundingClientRect().top;
  const before = top();
  const stale = page();
  stale.replaceWith(fresh);
  attachChoosers(fresh);
  keepTyped(stale, fresh);
  catchUp();
  document.getElementById(id)?.focus({ preventScroll: true });
  scrollBy(0, top() - before || 0);
}

async function candidates(choice, text) {
  const { data } = await send("GET", `${page().dataset[`${choice}Url`]}?${new URLSearchParams({ q: text })}`);
  return data.results ?? [];
}

function toggleMatcher(button) {
  const wasOpen = button.ariaExpanded === "true";
  page().querySelector(".matcher")?.remove();
  page().querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
  if (wasOpen) return;
  button.ariaExpanded = "true";
  const { match: choice, key } = button.dataset;
  const box = document.querySelector("#matcher").content.firstElementChild.cloneNode(true);
  const input = box.querySelector("input");
  const offer = (label, id) => chip(label, () => choose(choice, key, id, button));
  const label = ({ name, year }) => element("span", {}, year ? `${name} (${year})` : name);

  async function draw() {
    const typed = input.value;
    // Before anything is typed, what resembles the file's own spelling comes first.
    const own = button.previousElementSibling.textContent;
    const alike = typed ? [] : await candidates(choice, choice === "players" ? own.slice(0, 3) : own);
    const found = new Map([...alike, ...(await candidates(choice, typed))].map((each) => [each.id, each]));
    if (typed !== input.value) return;
    const chips = [...found.values()].slice(0, OFFERED).map((each) => offer(label(each), each.id));
    box.querySelector("[data-chips]").replaceChildren(...chips, offer(button.closest("details").dataset.new, null));
  }

  input.addEventListener("input", draw);
  button.after(box);
  draw();
}

document.addEventListener("change", ({ target }) => target.dataset.choice && chooseBy(target));

function holdStart(event) {
  if (!event.target.querySelector("#start") || holdsBack(event, page())) return;
  catchUp();
  if (!waiting) return;
  event.preventDefault();
  event.stopPropagation();
  wantsToStart = true;
}
document.addEventListener("submit", holdStart, { capture: true });
document.addEventListener("htmx:afterSettle", catchUp);
catchUp();

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.choice) choose(button.dataset.choice, null, button.value, button);
  else if (button?.dataset.match) toggleMatcher(button);
});
