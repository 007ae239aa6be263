// A pasted list of titles: see what each was matched to, change that, and add them all.

import { clearProblem, element, newId, send, showProblem } from "./api.js";
import { offerUndo } from "./undo_bar.js";

const [titles, matches, done] = ["#titles", "#matches", "#pasted"].map((id) => document.querySelector(id));
const { url } = titles.dataset;
const say = (name, value) => matches.dataset[name].replace(/{\w+}/, () => value);
const whose = () => ({ owner: titles.elements.owner.value || null, status: titles.elements.status.value });
let rows = [];

function showOnly(...parts) {
  for (const part of [titles, matches, done]) part.hidden = !parts.includes(part);
  scrollTo(0, 0);
}

function rowFor(match) {
  const tick = element("input", { type: "checkbox", checked: !match.already_there });
  const options = match.candidates.map((game) => new Option(game.year ? `${game.name} (${game.year})` : game.name, game.id));
  const menu = element("select", { ariaLabel: say("match", match.title) }, ...options);
  if (!match.game) menu.add(new Option(say("new", match.title), ""));
  menu.value = match.game ?? "";
  const label = element("label", { className: "tick" }, tick, match.title);
  if (match.already_there) label.append(element("span", { className: "badge" }, matches.dataset.there));
  else if (!match.game && options.length) label.append(element("span", { className: "badge warn" }, matches.dataset.check));
  return { id: newId(), title: match.title, tick, menu, item: element("li", {}, label, menu) };
}

const ticked = () => rows.filter((row) => row.tick.checked);

function count() {
  Object.assign(matches.querySelector("[data-add]"), { textContent: say("add", ticked().length), disabled: !ticked().length });
}

/** Resolves to the answer, or to null with the problem shown. */
async function post(form, path, body) {
  clearProblem(form);
  form.inert = true;
  const { ok, data } = await send("POST", url + path, body);
  form.inert = false;
  if (!ok) showProblem(form, data.detail);
  return ok ? data : null;
}

titles.addEventListener("submit", async (event) => {
  event.preventDefault();
  const found = await post(titles, "match/", { titles: titles.elements.titles.value, ...whose() });
  if (!found) return;
  rows = found.map(rowFor);
  matches.querySelector("ul").replaceChildren(...rows.map((row) => row.item));
  count();
  showOnly(matches);
});

matches.addEventListener("submit", async (event) => {
  event.preventDefault();
  const copies = ticked().map(({ id, title, menu }) => ({ id, ...whose(), ...(menu.value ? { game: menu.value } : { game_name: title }) }));
  if (!(await post(matches, "add-many/", { copies }))) return;
  done.querySelector("a").search = `?show=${whose().status}&order=newest`;
  showOnly(done);
  offerUndo(say("added", copies.length), async () => {
    const { ok, data } = await send("POST", `${url}remove-many/`, { ids: copies.map((copy) => copy.id) });
    if (!ok) return data.detail;
    rows.forEach((row) => (row.id = newId()));
    showOnly(matches);
  });
});
matches.addEventListener("change", count);
matches.querySelector("[data-back]").addEventListener("click", () => showOnly(titles));
