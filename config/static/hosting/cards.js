// What is entered on the tables' cards: kept until it is saved, and read off the card to save it.
//
// A draft is {results, values, breaksTie, isCorrection, inWords, isSent}. `values` has only the
// fields that were changed on this device, and `results` stands for the play's result at that time.

import { drafts } from "../api.js";
import { breaksTie } from "../play_form/marks.js";
import { labelOf } from "../offline/results.js";

const [KEY, UNSAVED_KEY] = [location.pathname, `${location.pathname}#unsaved`];
let entered = drafts.load(KEY) ?? {};
let unsaved = drafts.load(UNSAVED_KEY) ?? {};

function keep() {
  drafts.save(KEY, entered);
  drafts.save(UNSAVED_KEY, unsaved);
}

// A second window must not take what the first has saved for lost.
addEventListener("storage", ({ key }) => {
  if (key?.endsWith(KEY)) entered = drafts.load(KEY) ?? {};
  if (key?.endsWith(UNSAVED_KEY)) unsaved = drafts.load(UNSAVED_KEY) ?? {};
});

const fieldsOf = (table) => [...table.querySelectorAll("[data-field]")];
const trophiesOf = (table) => [...table.querySelectorAll("[name=won]")];
const isPressed = (button) => button?.ariaPressed === "true";
/** A trophy as it was tapped or stored, which it need not look while its tie is gone. */
const isChosen = (button, draft) => draft.values[button.dataset.field] ?? "stored" in button.dataset;

/** The result as the card shows it. */
export function entryOf(table) {
  const seats = [...table.querySelectorAll("[data-seat]")].map((seat) => {
    const mark = seat.querySelector(".mark");
    return {
      number: Number(seat.dataset.seat),
      team: Number(seat.dataset.team) || null,
      score: seat.querySelector("[name=score]")?.value ?? "",
      place: Number(seat.querySelector("[name=place]")?.value) || null,
      won: isPressed(mark) ? mark.name === "won" : null,
    };
  });
  const { scoring, ending } = table.elements;
  return {
    scoring: scoring?.value ?? table.dataset.scoring,
    cooperative: table.dataset.method === "together",
    ending: ending?.value || null,
    seats,
  };
}

/** "Table 2 Catan: Ann 10, Bo 8 🏆" */
export function inWords(table) {
  const nameOf = (number) => table.querySelector(`[data-seat="${number}"]`).dataset.name;
  const said = ({ score, place, won }) => [score, place && `#${place}`, won === false && "💀"].filter(Boolean).join(" ");
  const seats = entryOf(table).seats.map((seat) => ({ name: nameOf(seat.number), score: said(seat), won: seat.won }));
  return labelOf(table.querySelector("h3").textContent, seats);
}

/** The names of those who would come last only because others have a score or a place, and they have none. */
export function leftBlank(table) {
  const { seats } = entryOf(table);
  const isEntered = (seat) => Boolean(seat.score.trim() || seat.place);
  if (!["highest", "lowest", "places"].includes(table.dataset.method) || table.elements.ending?.value || !seats.some(isEntered)) return [];
  const hasSide = (seat) => seats.some((other) => (other === seat || (seat.team && other.team === seat.team)) && (isEntered(other) || other.won));
  return seats.filter((seat) => !hasSide(seat)).map(({ number }) => table.querySelector(`[data-seat="${number}"]`).dataset.name);
}

/** Begins afresh if any device has saved a result for the table since the draft began. */
function draftOf(table) {
  const { results } = table.dataset;
  if (entered[table.id]?.results !== results) entered[table.id] = { results, values: {}, breaksTie: breaksTie(entryOf(table)) };
  return entered[table.id];
}

/** A saved result stands, here and for everyone, until its correction is saved. */
function showCorrection(table, isOpen) {
  const [shown, fields] = [table.querySelector(".correction"), table.querySelector("template")];
  if (!isOpen) shown?.remove();
  else if (!shown && fields) table.append(fields.content.cloneNode(true));
}

/** Trophies that chose among the tied count only while those are tied. */
function draw(table) {
  const { results, isCorrection } = entered[table.id] ?? {};
  showCorrection(table, isCorrection && results === table.dataset.results);
  if (!fieldsOf(table).length) return;
  const draft = draftOf(table);
  for (const field of fieldsOf(table)) {
    const value = draft.values[field.dataset.field];
    if (field.matches(".mark")) field.ariaPressed = String(isChosen(field, draft));
    else if (value !== undefined && value !== field.value) field.value = value;
  }
  if (draft.breaksTie && !breaksTie(entryOf(table))) trophiesOf(table).forEach((trophy) => (trophy.ariaPressed = "false"));
}

function isSavedAlready(table, { values }) {
  const saved = [...(table?.querySelector("template")?.content.querySelectorAll("[data-field]") ?? [])];
  const byKey = new Map(saved.map((field) => [field.dataset.field, field.matches(".mark") ? isPressed(field) : field.value]));
  return saved.length > 0 && Object.entries(values).every(([key, value]) => byKey.get(key) === value);
}

function setAsideOutdated() {
  for (const [id, draft] of Object.entries(entered)) {
    const table = document.getElementById(id);
    if (table?.dataset.results === draft.results) continue;
    if (draft.inWords && !draft.isSent && !isSavedAlready(table, draft)) unsaved[id] = { entry: draft.inWords, isGone: !table };
    delete entered[id];
  }
}

/** It stores nothing, or a projector's window would write over the host's drafts. */
export function drawDrafts() {
  setAsideOutdated();
  document.querySelectorAll(".table[data-results]").forEach(draw);
}

/** By the table's id, what was entered here and overtaken by another device: {entry, isGone}. */
export const unsavedEntries = () => Object.entries(unsaved);

export function forgetUnsaved(id) {
  delete unsaved[id];
  keep();
}

export function beginCorrection(table) {
  showCorrection(table, true);
  delete entered[table.id];
  draftOf(table).isCorrection = true;
  keep();
}

export function forgetDraft(id) {
  delete entered[id];
  keep();
}

/** The page may hear of the result before the reply is here. Returns what to call on a refusal. */
export function noteSaving(table) {
  const draft = Object.assign(draftOf(table), { inWords: inWords(table), isSent: true });
  keep();
  return () => {
    entered[table.id] = { ...(entered[table.id]?.results === draft.results ? entered[table.id] : draft), isSent: false };
    keep();
  };
}

function noteChange(table) {
  draw(table);
  Object.assign(draftOf(table), { inWords: inWords(table), isSent: false });
  keep();
}

/** A corrected score outranks the places that the card came with. */
export function noteTyping(table, field) {
  const { values } = draftOf(table);
  values[field.dataset.field] = field.value;
  if (field.name === "score" && table.elements.scoring) {
    table.querySelectorAll("[name=place]").forEach((place) => (values[place.dataset.field] ??= ""));
  }
  noteChange(table);
}

/** For when a score is left: a tie on the way to 55 by 5 is no tie. */
export function noteTie(table) {
  if (!table?.isConnected || entered[table.id]?.results !== table.dataset.results) return;
  draftOf(table).breaksTie ||= breaksTie(entryOf(table));
  keep();
}

export function toggleMark(table, button) {
  const draft = draftOf(table);
  button.ariaPressed = String(!isPressed(button));
  for (const mark of table.querySelectorAll(".mark")) draft.values[mark.dataset.field] = isPressed(mark);
  if (table.elements.ending) draft.values.ending = "";
  draft.breaksTie = breaksTie(entryOf(table));
  noteChange(table);
}
