// What a play did to its campaign's counters. The form is templates/campaigns/_counters.html.

import { clearProblem, newId, send, showProblem } from "../api.js";
import { isChanged } from "../fields.js";
import { attachKeypad } from "../keypad.js";
import { outbox, showWaiting } from "../offline/outbox.js";
import { post } from "../offline/results.js";
import { savedHere, unseenIn } from "../rematch/next_one.js";
import { offerUndo } from "../undo_bar.js";
import { redraw } from "./saving.js";

const attached = new WeakSet();
const shownForm = () => document.querySelector("form[data-counters]");
const isOwn = (entry) => shownForm() && entry.url === playOf(shownForm()).url;
/** The changes that have arrived since the form was drawn. */
let undrawn = [];

/** The play that gets what is typed. On a campaign's page it may be one that this phone has logged since, which it comes `after`. */
function playOf(form) {
  const { counters: url, play, playId, playName: name, adds: id } = form.dataset;
  const { latest = [{ id: playId }] } = JSON.parse(document.querySelector("#next-one [data-rematch]")?.dataset.rematch ?? "{}").campaign ?? {};
  const later = id && unseenIn({ id, latest }, [...savedHere.values(), ...outbox.all()]);
  return later ? { url: url.replace(playId, later.id), play: play.replace(playId, later.id), name: later.label, after: later.id } : { url, play, name };
}

/** With what this phone has added since the form was drawn, as a sum for the server to work out. */
function soFar(input) {
  const sent = [...undrawn, ...outbox.all()].filter((entry) => isOwn(entry) && !entry.problem && entry.id !== input.form.dataset.entry);
  const { change, add } = sent.flatMap(({ body }) => body.counters).findLast(({ counter }) => counter === input.name) ?? {};
  if (change === undefined) return playOf(input.form).after ? "0" : input.dataset.was;
  return add ? `${change || 0}${/^\s*[-−+]/.test(add) ? "" : "+"}${add}` : change;
}

function drawWaiting() {
  const form = shownForm();
  if (!form?.dataset.adds) return;
  const [{ name, after }, line] = [playOf(form), document.querySelector("[data-unseen]")];
  line.hidden = !after;
  line.lastElementChild.textContent = name;
  for (const each of [line.previousElementSibling, ...form.querySelectorAll("[data-so-far]")]) each.hidden = Boolean(after);
  const waiting = outbox.unattended().filter((entry) => isOwn(entry) && !entry.problem);
  showWaiting(form, waiting.length ? `${form.dataset.waiting} ${waiting.map(({ amounts, label }) => amounts ?? label).join(", ")}` : "");
}

// The form is drawn again after each change, so it gets its keypad when it is first touched.
function prepare({ target }) {
  const form = target.closest("form[data-counters]");
  if (!form || attached.has(form) || !form.querySelector(".keypad")) return;
  attached.add(form);
  attachKeypad(form, form.querySelector(".keypad"), { enterSaves: true });
  form.addEventListener("input", (event) => {
    form.classList.add("changed");
    delete event.target.dataset.id;
  });
}

/** Its id lasts until it is typed in again, so the same amount never counts twice. */
function changeIn(input) {
  const { name: counter, value, dataset } = input;
  dataset.id ??= newId();
  if (!input.form.dataset.adds) return { counter, id: dataset.id, was: dataset.was, change: value };
  const was = soFar(input);
  return { counter, id: dataset.id, was, change: was, add: value };
}

/** Only what was typed is sent, so two phones can each keep a counter. */
function save() {
  const form = shownForm();
  if (!form || form.inert || !form.classList.contains("changed")) return;
  form.classList.remove("changed");
  const changed = [...form.querySelectorAll("input")].filter(isChanged);
  const id = (form.dataset.entry ??= newId());
  if (!changed.length) return [outbox.drop(id), undrawn.length && redraw()];
  const { url, play, name, after } = playOf(form);
  const amounts = changed.map((input) => `${input.ariaLabel} ${input.value || 0}`).join(", ");
  sendOff(form, { id, at: Date.now(), amounts, label: `${amounts} (${name})`, page: `${play}#campaign-of-play`, play, after, method: "POST", url, body: { counters: changed.map(changeIn) } });
}

async function sendOff(form, entry) {
  form.inert = true;
  const { reply } = await post(entry);
  if (reply?.ok) {
    if (entry.id === form.dataset.entry) form.reset();
    await redraw();
    offerWayBack(form, entry, reply.data);
  } else if (!reply && form.dataset.adds && entry.id === form.dataset.entry) {
    // It is safe in the outbox, and what is typed next adds to it.
    form.reset();
    delete form.dataset.entry;
  }
  form.inert = false;
  askAboutRefused();
}

const changeOf = (readings, { counter }) => readings.find((each) => each.counter === counter)?.change;

function offerWayBack(form, { url, body, label }, readings) {
  const counters = body.counters.map((each) => ({ counter: each.counter, change: each.was, was: changeOf(readings, each) }));
  const { said, overtaken } = form.dataset;
  offerUndo(`${said} ${label}. ${shownForm() && !isOwn({ url }) ? overtaken : ""}`, async () => {
    const { ok, data } = await send("POST", url, { counters });
    return ok ? redraw() : data.detail;
  });
}

/** Sends it again over what the other phone entered, or with `addsBoth` on top of that. */
async function overrule(form, entry, seen, addsBoth) {
  const { ok, data } = await seen;
  if (!ok) return ask(form, entry);
  const again = (each) => {
    const was = changeOf(data, each) ?? each.was;
    return addsBoth && was !== each.was ? { ...each, was, change: was, add: each.add ?? each.change } : { ...each, was };
  };
  if (!form.inert) sendOff(form, { ...entry, problem: null, body: { counters: entry.body.counters.map(again) } });
}

function ask(form, entry) {
  const { both, replace, discard, yours } = form.dataset;
  const ways = [[discard, () => [outbox.drop(entry.id), form.reset(), redraw()]]];
  if (entry.problem.code === "conflict") {
    const seen = send("GET", entry.url);
    ways.unshift([replace, () => overrule(form, entry, seen, false)]);
    // A correction of an earlier amount is nothing to add.
    if (entry.body.counters.every((each) => "add" in each || each.was === "0")) ways.unshift([both, () => overrule(form, entry, seen, true)]);
  }
  showProblem(form, `${entry.problem.detail} ${yours.replace("{play}", () => entry.label)}`, ways);
}

/** It stays in the outbox until its author decides, so leaving the page loses nothing. */
function askAboutRefused() {
  const form = shownForm();
  if (!form || form.inert) return;
  const entry = outbox.all().find((each) => each.problem && isOwn(each));
  const asked = JSON.stringify(entry ?? null);
  if (asked === form.dataset.asked) return;
  form.dataset.asked = asked;
  if (entry) ask(form, entry);
  else clearProblem(form);
}

/** What waited has arrived. The form is not drawn again under someone who is typing. */
function catchUp({ detail: entry }) {
  const form = shownForm();
  const isItsPlay = entry.isNewPlay && form?.dataset.adds && entry.body.campaign === form.dataset.adds;
  if (isItsPlay) savedHere.set(entry.id, entry);
  if (!isOwn(entry) && !isItsPlay) return;
  if (!isItsPlay) undrawn.push(entry);
  if (form.inert) return;
  if (!form.classList.contains("changed") && !form.contains(document.activeElement)) return redraw();
  form.classList.add("changed"); // so that leaving it draws it again
}

const saveIfLeft = (target) => !shownForm()?.contains(target) && save();

document.addEventListener("mousedown", prepare, { capture: true });
document.addEventListener("focusin", prepare, { capture: true });
document.addEventListener("submit", (event) => {
  if (event.target !== shownForm()) return;
  event.preventDefault();
  document.activeElement.blur();
  save();
});
// A tap is left to end first, or the page might be drawn again under the finger.
let isPressed = false;
document.addEventListener("mousedown", () => (isPressed = true), { capture: true });
document.addEventListener("mouseup", () => (isPressed = false), { capture: true });
document.addEventListener("click", ({ target }) => saveIfLeft(target), { capture: true });
document.addEventListener("focusout", () => setTimeout(() => !isPressed && saveIfLeft(document.activeElement)));
document.addEventListener("visibilitychange", () => document.hidden && save());
addEventListener("pagehide", save);
document.addEventListener("outbox:arrived", catchUp);
document.addEventListener("campaign:redrawn", () => (undrawn = []));
for (const name of ["outbox:changed", "outbox:arrived", "campaign:redrawn"]) document.addEventListener(name, () => [drawWaiting(), askAboutRefused()]);
outbox.attend((entry) => entry.problem && isOwn(entry));
