// The preview of an import: each choice is sent at once, and the page is drawn again in place.

import { element, fetchInTurn, send, showProblem } from "./api.js";
import { chip } from "./picker.js";
import { attachChoosers } from "./pickers/choosing.js";

const page = () => document.querySelector("#import");
const OFFERED = 12;

async function choose(choice, key, value, from) {
  page().ariaBusy = "true";
  const { ok, data } = await send("PATCH", page().dataset.apiUrl, { [choice]: key ? { [key]: value } : value });
  await redraw(from.id).catch(() => (page().ariaBusy = "false"));
  if (!ok) showProblem(page(), data.detail);
}

/** What was open stays open, and the control that was used stays under the thumb. */
async function redraw(id) {
  const html = await (await fetchInTurn(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#import");
  if (!fresh?.querySelector(".dock")) return location.reload();
  for (const box of fresh.querySelectorAll("details[id]")) box.open = document.getElementById(box.id)?.open ?? box.open;
  const top = () => document.getElementById(id)?.getBoundingClientRect().top;
  const before = top();
  page().replaceWith(fresh);
  attachChoosers(fresh);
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

document.addEventListener("change", ({ target }) => {
  const { choice, key } = target.dataset;
  if (choice) choose(choice, key, target.type === "checkbox" ? target.checked : target.value, target);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.choice) choose(button.dataset.choice, null, button.value, button);
  else if (button?.dataset.match) toggleMatcher(button);
});
