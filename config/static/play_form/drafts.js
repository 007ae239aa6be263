// Half-filled forms: which one a page goes on with, and what the next result begins from.

import { entryOf, gameOf, isNew, isOtherDay, newState } from "./state.js";

const KEPT_MS = 12 * 3600 * 1000;

/** A group's drafts for new plays are one list, the latest first, so that every form knows of all. */
export const withDraft = (drafts, state, now) => [{ ...state, at: now }, ...withoutDraft(drafts, state.id)];
export const withoutDraft = (drafts, id) => drafts.filter((draft) => draft.id !== id);
export const stillKept = (drafts, now) => drafts.filter((draft) => now - draft.at < KEPT_MS);

/** The copy of the form that opens with no connection has no origin: it stands in for any. */
export const draftFor = (drafts, origin) => drafts.find((draft) => origin === null || (draft.origin ?? "") === origin);

/** Whether there is more in it than a line-up, and so a play that might be entered twice. */
export const isWorthNaming = (draft) => Boolean(gameOf(draft)) || draft.seats.some((seat) => seat.score || seat.won);

/** After six in the morning: what was entered keeps its night, and a blank form moves on to the next. */
export function outliveEvening(state, now) {
  if (state.eveningEnds === null || now < state.eveningEnds) return state;
  const { day, place } = entryOf(state);
  const chosen = state.touched && isWorthNaming(state) ? { ...state.chosen, day, place } : state.chosen;
  return { ...state, chosen, eveningEnds: null, opening: { ...state.opening, day: null, place: "", night: null } };
}

/** A result that the server refused is sent again as of the day on which it was entered. */
export function reopened(draft, day) {
  const isSameDay = draft.opening.day === day || draft.opening.night;
  return { ...draft, isTonight: false, eveningEnds: null, opening: isNew(draft) && !isSameDay ? { ...draft.opening, day, place: "" } : draft.opening };
}

/** With no page load, which plain HTTP could not give: a blank result for the same people, in the same place. */
export function nextResult(saved, blank) {
  const seats = entryOf(saved).seats.map(({ kind, player, name, key }) => ({ kind, player, name, key, isCarried: true }));
  const staysPut = "place" in saved.chosen && !isOtherDay(saved);
  return { ...blank, opening: { ...blank.opening, game: null, run_by: [] }, game: null, seats, chosen: staysPut ? { place: saved.chosen.place } : {} };
}

/** Version 0.1.0 kept only the fields that had changed, and its drafts may still be on a phone. */
export function upgraded(draft, setting, now) {
  if (!draft?.changes) return draft;
  const { seats = setting.entry.seats, game_name: name, ...chosen } = draft.changes;
  const entry = { ...setting.entry, seats: draft.seatsBefore };
  const state = newState({ ...setting, entry, changes: { ...setting.changes, seats }, version: draft.version }, draft.id, now);
  const typed = { game: draft.typed[0], players: draft.typed[1] };
  return { ...state, chosen, typed, game: draft.game ?? (name ? { id: null, name } : null), touched: true, at: now };
}
