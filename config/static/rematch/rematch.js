// A night's Rematch: one tap asks who won, and the next saves it through the outbox.
// ledger/table/rematch.py says what is asked.

import { clearProblem, element, newId, showProblem } from "../api.js";
import { deliver, mustWait, outbox, sendWaiting } from "../offline/outbox.js";
import { post } from "../offline/results.js";
import { offerUndo } from "../undo_bar.js";
import { hasTwin } from "./twins.js";

/** That of a play which has been started and given its result, and nothing more. */
const FIRST_VERSION = 2;

const sheet = document.querySelector("#rematch");
const part = (selector) => sheet.querySelector(selector);
const texts = sheet.dataset;
const bar = document.querySelector("#undo-bar");
const twin = document.querySelector("#twin");
let latest;

const listed = () => [...document.querySelectorAll("[data-rematch]")].map((link) => ({ ...JSON.parse(link.dataset.rematch), row: link.closest("article") }));
/** The plays that are no news to this phone: those that the page came with, and its own. */
const familiar = new Set(listed().map(({ id }) => id));
/** This page's rematches by id, until one is taken back or kept beside its twin. */
const unsettled = new Map();
const beingUndone = new Set();

function drawList() {
  const plays = listed();
  for (const { id, row } of plays) row.hidden = beingUndone.has(id);
  const news = plays.filter(({ id }) => !familiar.has(id));
  const second = plays.find((play) => unsettled.has(play.id) && hasTwin(play, news));
  twin.hidden = !second;
  if (!second) return;
  const { label, undo } = unsettled.get(second.id);
  if (second.id === latest && bar.textContent.includes(label)) bar.hidden = true;
  twin.querySelector("span").textContent = label;
  twin.querySelector("[data-keep]").onclick = () => [unsettled.delete(second.id), drawList()];
  twin.querySelector("[data-take-back]").onclick = () => undo().then((problem) => problem && offerUndo(problem, undo));
}

function ask(link) {
  const { question, outcomes, entry, cast } = JSON.parse(link.dataset.rematch);
  const runners = entry.run_by.map(({ name }) => name).join(", ");
  const about = [link.dataset.game, ...entry.expansions, ...entry.variants, runners && `${texts.runBy} ${runners}`, texts.day];
  const button = (outcome) => {
    const label = element("span", { className: outcome.colour === null ? "" : `who c${outcome.colour}` }, outcome.label);
    return element("button", { type: "button", onclick: () => sheet.open && save(link, entry, outcome) }, label, element("span", { className: "quiet" }, outcome.note));
  };
  part("h2").textContent = question;
  part("[data-about]").textContent = about.filter(Boolean).join(" · ");
  part("[data-roles]").textContent = cast.filter(({ roles }) => roles).map(({ name, roles }) => `${name}: ${roles}`).join(" · ");
  part("[data-outcomes]").replaceChildren(...outcomes.map(button));
  part("[data-form]").href = link.href;
  Object.assign(part("[data-moves]"), { href: link.href, hidden: !link.dataset.whyMoves });
  part("[data-moves] small").textContent = link.dataset.whyMoves;
  clearProblem(sheet.firstElementChild);
  if (!sheet.open) sheet.showModal();
}

async function save(link, entry, { label: who, seats: marked, won }) {
  sheet.close();
  const id = (latest = newId());
  const seats = entry.seats.map((seat, position) => ({ ...seat, won: marked.includes(position) ? won : null }));
  const sign = marked.length === seats.length ? "" : won ? " 🏆" : " 💀";
  const label = `${link.dataset.game} · ${who}${sign}`;
  const body = { ...entry, id, night: texts.night, seats, sides: seats.some((seat) => seat.team) ? entry.sides : [] };
  const waiting = { id, at: Date.now(), label, page: link.href, play: `${texts.home}plays/${id}/`, isNewPlay: true, method: "POST", url: texts.url, body };
  const posting = post(waiting);
  let isUndone = false;
  const undo = async () => {
    isUndone = true;
    unsettled.delete(id);
    beingUndone.add(id);
    drawList();
    offerUndo(`${texts.undone} ${label}`);
    const problem = await takeBack(waiting, posting);
    beingUndone.delete(id);
    if (problem) drawList();
    return problem;
  };
  familiar.add(id);
  unsettled.set(id, { label, undo });
  offerUndo(label, undo);
  const { reply, later } = await posting;
  if (isUndone) return;
  if (reply && !reply.ok) return refused(link, id, reply.data.detail);
  // The bar may have been dismissed meanwhile, or be about something else.
  const say = (state) => !bar.hidden && latest === id && !isUndone && bar.textContent.includes(label) && offerUndo(`${state} ${label}`, undo);
  say(later ? texts.waiting : texts.saved);
  if (later) document.addEventListener("outbox:arrived", ({ detail }) => detail.id === id && say(texts.saved));
}

function refused(link, id, why) {
  outbox.drop(id);
  bar.hidden = true;
  ask(link);
  showProblem(sheet.firstElementChild, why);
}

/** A play that got no answer may have arrived all the same, so it is voided in any case. Resolves to what went wrong. */
async function takeBack({ id, label, page, play }, posting) {
  const body = { expected_version: FIRST_VERSION, changes: [{ id: newId(), action: "void" }] };
  const voiding = { id: newId(), at: Date.now(), label: `${texts.undone} ${label}`, page, play, mayBeMissing: true, method: "POST", url: `${texts.url}${id}/events/`, body };
  const release = outbox.attend((entry) => entry.id === voiding.id); // or it might overtake the play
  outbox.drop(id);
  outbox.put(voiding);
  await (await posting).later;
  await sendWaiting();
  const { ok, data } = await deliver(voiding);
  const isRefused = !ok && !mustWait(data) && outbox.get(voiding.id);
  if (isRefused) outbox.drop(voiding.id);
  release();
  return isRefused ? data.detail : null;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-rematch]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  ask(link);
});
document.addEventListener("live:refreshed", drawList);
document.addEventListener("outbox:arrived", ({ detail }) => familiar.add(detail.id));
part("[data-close]").onclick = () => sheet.close();
// The second half of a double tap on Rematch may land on the backdrop.
sheet.addEventListener("click", ({ target, detail }) => target === sheet && detail < 2 && sheet.close());
addEventListener("pagehide", () => sheet.close());
