// What is entered on the tables' cards: kept until it is saved, and read off the card to save it.
//
// A draft is {results, values, breaksTie}. `values` has only the fields that were changed on this
// device, and `results` says how many results the play had had by then.

import { drafts } from "../api.js";
import { breaksTie } from "../play_form/marks.js";

const entered = drafts.load(location.pathname) ?? {};
const keep = () => drafts.save(location.pathname, entered);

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

/** Trophies that chose among the tied count only while those are tied. */
function draw(table) {
  const draft = draftOf(table);
  for (const field of fieldsOf(table)) {
    const value = draft.values[field.dataset.field];
    if (field.matches(".mark")) field.ariaPressed = String(isChosen(field, draft));
    else if (value !== undefined && value !== field.value) field.value = value;
  }
  if (draft.breaksTie && !breaksTie(entryOf(table))) trophiesOf(table).forEach((trophy) => (trophy.ariaPressed = "false"));
}

/** It stores nothing, or a projector's window would write over the host's drafts. */
export const drawDrafts = () => document.querySelectorAll(".table[data-results]").forEach(draw);

/** A corrected score outranks the places that the card came with. */
export function noteTyping(table, field) {
  const { values } = draftOf(table);
  values[field.dataset.field] = field.value;
  if (field.name === "score" && table.elements.scoring) {
    table.querySelectorAll("[name=place]").forEach((place) => (values[place.dataset.field] ??= ""));
  }
  draw(table);
  keep();
}

/** For when a score is left: a tie on the way to 55 by 5 is no tie. */
export function noteTie(table) {
  draftOf(table).breaksTie ||= breaksTie(entryOf(table));
  keep();
}

export function toggleMark(table, button) {
  const draft = draftOf(table);
  button.ariaPressed = String(!isPressed(button));
  for (const mark of table.querySelectorAll(".mark")) draft.values[mark.dataset.field] = isPressed(mark);
  if (table.elements.ending) draft.values.ending = "";
  draft.breaksTie = breaksTie(entryOf(table));
  draw(table);
  keep();
}
