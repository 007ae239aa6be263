// The shelf: search as you type, a panel for each copy, and an undo for every change.
//
// <form data-copy="id" data-said="…"> changes that copy by its fields and its data-body.

import { clearProblem, fetchInTurn, newId, send, showProblem, words } from "./api.js";
import { isChanged } from "./fields.js";
import { attachGamePicker } from "./game_picker.js";
import { nameMeant } from "./people/meant.js";
import { attachChoosers, choose, takeTyped } from "./pickers/choosing.js";
import { offerUndo } from "./undo_bar.js";

const TYPING_PAUSE_MS = 150;
const [query, shelf, panel, adding] = ["#shelf-query", "#shelf", "#copy-panel", "#adding"].map((id) => document.querySelector(id));
const url = shelf.dataset.url;
let latest = 0;
let typing;

/** Null, with the reason shown, if the server has no such page for us. */
async function load(address) {
  const reply = await fetchInTurn(address).catch(() => null);
  if (reply?.redirected) location.reload(); // signed out
  if (reply?.ok && !reply.redirected) return new DOMParser().parseFromString(await reply.text(), "text/html");
  showProblem(shelf, reply ? words.serverFault : words.offline);
  return null;
}

async function draw() {
  const turn = ++latest;
  const page = await load(location.href);
  if (!page || turn !== latest) return;
  shelf.replaceChildren(...page.querySelector("#shelf").children);
  // The controls stay, so that nobody's typing or focus is lost.
  const fresh = page.querySelector("#shelf-query");
  for (const part of ["[name=q]", "#shelf-menus"]) query.querySelector(part).hidden &&= fresh.querySelector(part).hidden;
  const [owner, chosen] = [query.elements.owner, query.elements.owner.value];
  if (!owner.hidden && fresh.elements.owner.length > owner.length) owner.replaceChildren(...fresh.elements.owner.options);
  owner.value = chosen;
}

async function ask() {
  if (!(await takeTyped(query))) return;
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(query))}`);
  draw();
}

async function patch(id, changes) {
  const { ok, data } = await send("PATCH", `${url}${id}/`, changes);
  return ok ? draw() : data.detail;
}

/** Only the fields that were typed in are sent, so two phones can edit one copy. */
function changesIn(form) {
  const changes = JSON.parse(form.dataset.body ?? "{}");
  for (const field of form.querySelectorAll("[name]")) {
    if (isChanged(field)) changes[field.name] = ["owner", "acquired_on"].includes(field.name) ? field.value || null : field.value;
  }
  if ("price" in changes) changes.currency = form.elements.currency.value;
  return changes;
}

async function change(form) {
  const [id, changes, box] = [form.dataset.copy, changesIn(form), form.closest("[data-problems]") ?? shelf];
  if (changes.borrower_name) changes.borrower_name = await nameMeant(changes.borrower_name, form.dataset.players, form.parentElement);
  form.inert = true;
  const before = await send("GET", `${url}${id}/`);
  const after = before.ok ? await send("PATCH", `${url}${id}/`, changes) : before;
  form.inert = false;
  if (!after.ok) return showProblem(box, after.data.detail);
  panel.close();
  await draw();
  const undone = ["owner", "status", "price", "currency", "shelf_mark", "note", "edition", "acquired_from", "acquired_on", "borrower", "lent_on", "removed"]
    .filter((name) => before.data[name] !== after.data[name])
    .map((name) => [name, before.data[name]]);
  if (undone.length) offerUndo(form.dataset.said, () => patch(id, Object.fromEntries(undone)));
}

async function add(game, id = newId()) {
  const [box, value] = [adding.firstElementChild, (name) => adding.querySelector(`[name=${name}]`).value];
  const { ok, data } = await send("POST", url, { id, ...game, owner: value("owner") || null, status: value("status") });
  if (!ok) return showProblem(box, data.detail, data.code === "no-reply" ? [[words.tryAgain, () => add(game, id)]] : []);
  adding.close();
  await draw();
  offerUndo(adding.dataset[data.status].replace("{name}", () => data.game_name), () => patch(id, { removed: true }));
}

function searchFor(text) {
  const search = adding.querySelector("#game-picker input");
  search.value = text;
  search.dispatchEvent(new Event("input"));
  return search;
}

/** If the owner is in doubt, the game stays on offer for another tap. */
async function addWithOwner(game, name) {
  if (await takeTyped(adding)) add(game);
  else searchFor(name);
}

function openAdding() {
  const owner = query.elements.owner.value;
  clearProblem(adding.firstElementChild);
  adding.querySelector("[name=status]").value = query.elements.show.value === "wished" ? "wished" : "owned";
  const whose = adding.querySelector("[name=owner]");
  if (owner) choose(whose, owner === "group" ? "" : owner, query.elements.owner.selectedOptions[0].text);
  adding.showModal();
  searchFor(adding.dataset.game || query.elements.q.value).focus();
}

async function openPanel(address) {
  const page = await load(address);
  if (!page) return;
  panel.replaceChildren(...page.body.children);
  attachChoosers(panel);
  if (!panel.open) panel.showModal();
}

query.addEventListener("change", ({ target }) => target.hidden && ask());
query.addEventListener("input", ({ target }) => {
  if (!target.name) return; // the box that finds an owner
  clearTimeout(typing);
  typing = setTimeout(ask, TYPING_PAUSE_MS);
});
document.addEventListener("submit", (event) => {
  if (event.target !== query && !event.target.dataset.copy) return;
  event.preventDefault();
  if (event.target === query) document.activeElement.blur();
  else change(event.target);
});
document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("dialog.panel")) target.close(); // on the backdrop
  else if (target.closest("[data-open-adding]")) openAdding();
  else if (target.closest("[data-panel]")) openPanel(target.closest("[data-panel]").dataset.panel);
  else if (target.closest("a[data-show]") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    query.elements.show.value = target.closest("a[data-show]").dataset.show;
    ask();
  }
});
if (adding) {
  attachGamePicker(adding.querySelector("#game-picker"), {
    pick: (game) => addWithOwner({ game: game.id }, game.name),
    add: (name) => addWithOwner({ game_name: name }, name),
  });
  if (location.hash === "#add") openAdding();
}
