// The host's screen. Results are saved in place, and the tables keep themselves up to date.

import "./clock.js";
import { clearProblem, drafts, newId, send, showProblem } from "./api.js";
import { outbox, showWaiting, texts } from "./offline/outbox.js";
import { post } from "./offline/results.js";

const tables = () => document.querySelector("#tables");
const deal = document.querySelector("#deal");
/** What has been entered at each table and not saved yet, by the form's id: a value for each field. */
const entered = drafts.load(location.pathname) ?? {};
const fieldsOf = (table) => [...table.querySelectorAll("[data-seat] :is(input, .mark)")];
const property = (field) => (field.matches(".mark") ? "ariaPressed" : "value");

function remember(table, values = fieldsOf(table).map((field) => field[property(field)])) {
  entered[table.id] = values;
  drafts.save(location.pathname, entered);
}

function restore() {
  for (const table of document.querySelectorAll(".table")) {
    const [fields, values] = [fieldsOf(table), entered[table.id]];
    if (values?.length === fields.length) fields.forEach((field, index) => (field[property(field)] = values[index]));
  }
}

async function refresh() {
  const reply = await fetch(`?position=${tables().dataset.position}`).catch(() => null);
  if (reply?.status !== 200) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("#tables");
  if (!fresh || fresh.dataset.round !== tables().dataset.round) return location.reload();
  const focus = document.activeElement;
  // A table that has not changed keeps its own form, and with it the caret.
  for (const table of fresh.querySelectorAll(".table")) {
    const old = document.getElementById(table.id);
    if (old?.dataset.version === table.dataset.version) table.replaceWith(old);
  }
  tables().replaceWith(fresh);
  restore();
  if (focus?.isConnected) focus.focus({ preventScroll: true });
}

function resultOf(table, together) {
  const seats = [...table.querySelectorAll("[data-seat]")].map((seat) => {
    const isMarked = seat.querySelector(".mark")?.ariaPressed === "true";
    const marked = isMarked ? table.dataset.method !== "one_loser" : null;
    return {
      number: Number(seat.dataset.seat),
      score: seat.querySelector("[name=score]")?.value ?? "",
      place: Number(seat.querySelector("[name=place]")?.value) || null,
      won: together ? together === "won" : marked,
    };
  });
  return { finished: true, ending: null, seats };
}

const expecting = (table, body) => ({ ...body, expected_version: Number(table.dataset.version) });

async function saveResult(table, result) {
  const [{ url }, page] = [table.dataset, location.pathname];
  const label = table.querySelector("h2, h3").textContent;
  const { reply } = await post({ id: url, at: Date.now(), label, page, play: page, method: "PATCH", url, body: expecting(table, result) });
  showWaiting(table, !reply && texts.kept);
  if (!reply) return;
  outbox.drop(url); // a refusal is shown at its table
  await settle(table, reply);
}

async function reopen(table) {
  const body = expecting(table, { changes: [{ id: newId(), action: "reopen" }] });
  await settle(table, await send("POST", `${table.dataset.url}events/`, body));
}

async function settle(table, { ok, data }) {
  if (ok) clearProblem(table);
  await refresh();
  if (!ok) showProblem(document.getElementById(table.id) ?? tables(), data.detail);
}

async function dealRound() {
  const fields = new FormData(deal);
  const { ok, data } = await send("POST", deal.dataset.url, {
    round: Number(tables().dataset.round) + 1,
    game_name: fields.get("game_name"),
    size: fields.get("size"),
    players: fields.getAll("player"),
    names: fields.get("names") ?? "", // site.js takes the empty fields out
    timed: fields.has("timed"),
  });
  if (!ok) return showProblem(deal, data.detail);
  scrollTo(0, 0);
  location.reload();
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
  if (form === deal) dealRound();
  else saveResult(form, resultOf(form, event.submitter?.value));
});
document.addEventListener("input", ({ target }) => target.closest(".table") && remember(target.closest(".table")));
document.addEventListener("click", ({ target }) => {
  const [button, table] = [target.closest("button"), target.closest(".table")];
  if (button?.matches(".mark")) {
    button.ariaPressed = String(button.ariaPressed !== "true");
    remember(table);
  } else if (button?.matches("[data-reopen]")) reopen(table);
  else if (button?.id === "project") project(button.ariaPressed !== "true");
  else if (button?.id === "everyone") deal.querySelectorAll("[name=player]").forEach((tick) => (tick.checked = true));
});
restore();
project(location.hash === "#projected");
setInterval(() => document.hidden || refresh(), 1500);
