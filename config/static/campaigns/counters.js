// What a play did to its campaign's counters. The form is templates/campaigns/_counters.html.

import { clearProblem, newId, send, showProblem } from "../api.js";
import { isChanged } from "../fields.js";
import { attachKeypad } from "../keypad.js";
import { outbox } from "../offline/outbox.js";
import { post } from "../offline/results.js";
import { offerUndo } from "../undo_bar.js";
import { redraw } from "./saving.js";

const attached = new WeakSet();
const shownForm = () => document.querySelector("form[data-counters]");
const isOwn = (entry) => entry.url === shownForm()?.dataset.counters;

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
  return { counter, id: dataset.id, was: dataset.was, ...("adds" in input.form.dataset ? { change: dataset.was, add: value } : { change: value }) };
}

/** Only what was typed is sent, so two phones can each keep a counter. */
function save() {
  const form = shownForm();
  if (!form || form.inert || !form.classList.contains("changed")) return;
  form.classList.remove("changed");
  const changed = [...form.querySelectorAll("input")].filter(isChanged);
  const id = (form.dataset.entry ??= newId());
  if (!changed.length) return outbox.drop(id);
  const label = changed.map((input) => `${input.ariaLabel} ${input.value || 0}`).join(", ");
  const { counters: url, play } = form.dataset;
  sendOff(form, { id, at: Date.now(), label, page: `${play}#campaign-of-play`, play, method: "POST", url, body: { counters: changed.map(changeIn) } });
}

async function sendOff(form, entry) {
  form.inert = true;
  const { reply } = await post(entry);
  if (reply?.ok) {
    if (entry.id === form.dataset.entry) form.reset();
    await redraw();
    offerWayBack(form, entry, reply.data);
  }
  form.inert = false;
  askAboutRefused();
}

const changeOf = (readings, { counter }) => readings.find((each) => each.counter === counter)?.change;

function offerWayBack(form, { url, body }, readings) {
  const counters = body.counters.map((each) => ({ counter: each.counter, change: each.was, was: changeOf(readings, each) }));
  offerUndo(form.dataset.said, async () => {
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
  if (!isOwn(entry) || form.inert) return;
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
for (const name of ["outbox:changed", "campaign:redrawn"]) document.addEventListener(name, askAboutRefused);
outbox.attend((entry) => entry.problem && isOwn(entry));
