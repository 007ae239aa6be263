// The host's screen. Results are saved in place, and the tables keep themselves up to date.

import "./clock.js";
import { clearProblem, showProblem } from "./api.js";
import { beginCorrection, drawDrafts, entryOf, forgetDraft, forgetUnsaved, inWords, leftBlank, noteSaving, noteTie, noteTyping, toggleMark } from "./hosting/cards.js";
import { forgetDeal, noteDeal, noteSent, restoreDeal } from "./hosting/deal_form.js";
import { redraw } from "./hosting/redraw.js";
import { drawUnsaved } from "./hosting/unsaved.js";
import { attachKeypad } from "./keypad.js";
import { outbox, showWaiting, whyWaiting } from "./offline/outbox.js";
import { post } from "./offline/results.js";
import { sendNames } from "./people/name_list.js";

const tables = () => document.querySelector("#tables");
const deal = document.querySelector("#deal");
const dock = document.querySelector("#keys");
/** The saves that wait in the outbox, by their address. */
const waiting = new Map();
let isReloading = false;

/** Once only: on a slow connection, each reload would cancel the one before. */
function reload() {
  if (!isReloading) location.reload();
  isReloading = true;
}

function drawEntries() {
  drawDrafts();
  drawUnsaved();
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
  redraw(tables(), fresh, drawEntries);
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

function askAndSave(table, together) {
  const blank = leftBlank(table);
  if (!blank.length) return saveResult(table, together);
  const question = dock.dataset.blank.replace("{names}", () => blank.join(", "));
  showProblem(table, question, [[dock.dataset.saveAsTyped, () => saveResult(table, together)]]);
}

const doubts = () => [...document.querySelectorAll("[data-doubt]")];

async function saveResult(table, together, checkScores = true) {
  const known = doubts().map((doubt) => doubt.textContent);
  clearProblem(table);
  const [{ url }, page] = [table.dataset, location.pathname];
  const label = inWords(table);
  const noteRefused = noteSaving(table);
  const body = expecting(table, { ...resultOf(table, together), check_scores: checkScores });
  const { reply } = await post({ id: url, at: Date.now(), label, page, play: page, method: "PATCH", url, body });
  showWaiting(table, !reply && whyWaiting());
  if (!reply) return waiting.set(url, { table, together, noteRefused });
  waiting.delete(url);
  outbox.drop(url); // a refusal is shown at its table
  if (!reply.ok) noteRefused();
  await settle(table, reply, together);
  const news = doubts().find((doubt) => !known.includes(doubt.textContent));
  news?.scrollIntoView({ block: "center" }); // it is far above a card of an earlier round
}

function cancelCorrection(table) {
  outbox.drop(table.dataset.url);
  clearProblem(table);
  forgetDraft(table.id);
  drawEntries();
}

async function settle(table, { ok, data }, together) {
  if (ok) clearProblem(table);
  await refresh();
  if (ok) {
    forgetDraft(table.id);
    forgetUnsaved(table.id);
  }
  drawEntries();
  const asTyped = [dock.dataset.saveAsTyped, ({ target }) => saveResult(target.form, together, false)];
  if (!ok) showProblem(document.getElementById(table.id) ?? tables(), data.detail, data.code === "unreadable-score" ? [asTyped] : []);
}

/** The outbox, at the top of the page, is out of sight from most cards. */
function followWaiting() {
  for (const [url, { table, together, noteRefused }] of waiting) {
    const entry = outbox.get(url);
    if (entry && !entry.problem) continue;
    waiting.delete(url);
    showWaiting(table, false);
    if (!entry) continue;
    noteRefused();
    settle(table, { ok: false, data: entry.problem }, together);
  }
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

async function dealRound() {
  noteSent();
  const refusal = await sendNames(deal, nextRound, showRound);
  const choice = refusal?.code === "unsettled" && document.querySelector("#cup-now [data-choose]");
  if (choice) showProblem(deal, refusal.detail, [[choice.dataset.choose, () => choice.scrollIntoView({ block: "center" })]]);
}

function tickAll() {
  for (const tick of deal.querySelectorAll("input[name=player]")) {
    tick.checked = true;
    noteDeal(tick);
  }
}

function showRound() {
  forgetDeal();
  history.replaceState(null, "", location.pathname); // or the page would open at its form again
  scrollTo(0, 0);
  reload();
}

function showDock() {
  if (dock) dock.hidden = !document.activeElement.matches(".score[inputmode=none]");
}

function project(isOn) {
  document.body.classList.toggle("projected", isOn);
  const button = document.querySelector("#project");
  button.textContent = isOn ? button.dataset.stop : button.dataset.start;
  history.replaceState(null, "", isOn ? "#projected" : location.pathname);
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form !== deal && !form.matches(".table")) return;
  event.preventDefault();
  if (form === deal) dealRound();
  else askAndSave(form, event.submitter?.value);
});
document.addEventListener("input", ({ target }) => target.closest(".table") && noteTyping(target.form, target));
deal?.addEventListener("input", ({ target }) => noteDeal(target));
document.addEventListener("focusin", showDock);
document.addEventListener("focusout", ({ target }) => {
  if (!target.matches(".score")) return;
  dock.hidden = true;
  noteTie(target.form);
});
// Closing the keypad moves the page, so it waits for the click, which would otherwise miss.
const leavesKeypad = (target) => dock && !dock.hidden && !dock.contains(target) && target.closest("button, a, summary, .tick");
document.addEventListener("mousedown", (event) => leavesKeypad(event.target) && event.preventDefault());
document.addEventListener("outbox:changed", followWaiting);
document.addEventListener("click", ({ target, detail: taps }) => {
  if (taps && leavesKeypad(target)) document.activeElement.blur();
  const [button, table] = [target.closest("button"), target.closest(".table")];
  if (button?.matches(".mark")) toggleMark(table, button);
  else if (button?.matches("[data-correct]")) beginCorrection(table);
  else if (button?.matches("[data-cancel]")) cancelCorrection(table);
  else if (button?.id === "project") project(!document.body.matches(".projected"));
  else if (button?.id === "everyone") tickAll();
});
if (dock) attachKeypad(document.querySelector("main"), dock.querySelector(".keypad"), { enterSaves: true });
drawEntries();
if (deal) restoreDeal(deal);
project(location.hash === "#projected");
setTimeout(follow, 1500);
