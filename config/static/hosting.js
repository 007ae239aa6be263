// The host's screen. Results are saved in place, and the tables keep themselves up to date.

import "./clock.js";
import { clearProblem, newId, send, showProblem } from "./api.js";
import { drawDrafts, entryOf, noteTie, noteTyping, toggleMark } from "./hosting/cards.js";
import { redraw } from "./hosting/redraw.js";
import { attachKeypad } from "./keypad.js";
import { outbox, showWaiting, whyWaiting } from "./offline/outbox.js";
import { post } from "./offline/results.js";
import { sendNames } from "./people/name_list.js";

const tables = () => document.querySelector("#tables");
const deal = document.querySelector("#deal");
const dock = document.querySelector("#keys");
let isReloading = false;

/** Once only: on a slow connection, each reload would cancel the one before. */
function reload() {
  if (!isReloading) location.reload();
  isReloading = true;
}

async function refresh() {
  const asked = tables().dataset.position;
  const page = await fetch(`?position=${asked}`, { signal: AbortSignal.timeout?.(15000) })
    .then((reply) => reply.status === 200 && reply.text())
    .catch(() => null);
  if (!page) return;
  const fresh = new DOMParser().parseFromString(page, "text/html").querySelector("#tables");
  const { position, round, phase } = tables().dataset;
  if (position !== asked && Number(fresh?.dataset.position) < Number(position)) return; // overtaken
  if (fresh?.dataset.round !== round || fresh.dataset.phase !== phase) return reload();
  redraw(tables(), fresh, drawDrafts);
  showDock();
}

async function follow() {
  if (!document.hidden) await refresh();
  setTimeout(follow, 1500);
}

/** `together` is the value of the button that ended a cooperative play. */
function resultOf(table, together) {
  const entry = entryOf(table);
  if (together) entry.seats.forEach((seat) => (seat.won = together === "won"));
  return { ...entry, finished: true };
}

const expecting = (table, body) => ({ ...body, expected_version: Number(table.dataset.version) });

async function saveResult(table, together, checkScores = true) {
  const [{ url }, page] = [table.dataset, location.pathname];
  const label = table.querySelector("h2, h3").textContent;
  const body = expecting(table, { ...resultOf(table, together), check_scores: checkScores });
  const { reply } = await post({ id: url, at: Date.now(), label, page, play: page, method: "PATCH", url, body });
  showWaiting(table, !reply && whyWaiting());
  if (!reply) return;
  outbox.drop(url); // a refusal is shown at its table
  const asTyped = [dock.dataset.saveAsTyped, ({ target }) => saveResult(target.form, together, false)];
  await settle(table, reply, reply.data.code === "unreadable-score" ? [asTyped] : []);
}

async function reopen(table) {
  const body = expecting(table, { changes: [{ id: newId(), action: "reopen" }] });
  await settle(table, await send("POST", `${table.dataset.url}events/`, body));
}

async function settle(table, { ok, data }, ways = []) {
  if (ok) clearProblem(table);
  await refresh();
  if (!ok) showProblem(document.getElementById(table.id) ?? tables(), data.detail, ways);
}

function nextRound() {
  const fields = new FormData(deal);
  return {
    round: Number(tables().dataset.round) + 1,
    game_name: fields.get("game_name"),
    size: fields.get("size"),
    players: fields.getAll("player"),
    names: fields.get("names") ?? "", // site.js takes the empty fields out
    timed: fields.has("timed"),
    stage: fields.get("stage") ?? undefined,
    places: (fields.get("stage") === "knockout" && fields.get("places")) || undefined,
  };
}

function showRound() {
  history.replaceState(null, "", location.pathname); // or the page would open at its form again
  scrollTo(0, 0);
  reload();
}

function showDock() {
  if (dock) dock.hidden = !document.activeElement.matches(".score[inputmode=none]");
}

function project(isOn) {
  document.body.classList.toggle("projected", isOn);
  document.querySelector("#project").ariaPressed = String(isOn);
  history.replaceState(null, "", isOn ? "#projected" : location.pathname);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form !== deal && !form.matches(".table")) return;
  event.preventDefault();
  if (form === deal) sendNames(deal, nextRound, showRound);
  else saveResult(form, event.submitter?.value);
});
document.addEventListener("input", ({ target }) => target.closest(".table") && noteTyping(target.form, target));
document.addEventListener("focusin", showDock);
document.addEventListener("focusout", ({ target }) => {
  if (!target.matches(".score")) return;
  dock.hidden = true;
  noteTie(target.form);
});
document.addEventListener("click", ({ target }) => {
  const [button, table] = [target.closest("button"), target.closest(".table")];
  if (button?.matches(".mark")) toggleMark(table, button);
  else if (button?.matches("[data-reopen]")) reopen(table);
  else if (button?.id === "project") project(button.ariaPressed !== "true");
  else if (button?.id === "everyone") deal.querySelectorAll("input[name=player]").forEach((tick) => (tick.checked = true));
});
if (dock) attachKeypad(document.querySelector("main"), dock.querySelector(".keypad"), { enterSaves: true });
drawDrafts();
project(location.hash === "#projected");
setTimeout(follow, 1500);
