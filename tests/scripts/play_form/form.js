// A play form without its page.

import { after, seatTypedNames, setSeatField, type } from "../../../config/static/play_form/edits.js";
import { entryOf, newState } from "../../../config/static/play_form/state.js";
import { winnersOf } from "../../../config/static/play_form/winners.js";

export const GOLF = { id: "golf", name: "Golf", scoring: "lowest", cooperative: false };
export const CATAN = { id: "catan", name: "Catan", scoring: "highest", cooperative: false };
export const WOOLFY = { id: "woolfy", name: "Woolfy", scoring: "no_points", cooperative: true, engine: "woolfy" };
export const BLUFF = { id: "bluff", name: "Bluff", scoring: "places", cooperative: false, engine: "bluff" };

export const setting = (entry = {}, more = {}) => ({
  entry: { game: null, seats: [], day: "2024-03-01", place: "Hall", ...entry },
  changes: {},
  version: null,
  origin: "",
  is_tonight: true,
  seconds_left: 3600,
  last_options: {},
  game: null,
  ...more,
});

export const edited = (state, ...edits) => edits.flat().reduce(after, state);
export const blank = (...edits) => edited(newState(setting(), "id", 0), ...edits);

export function stored(seats, entry = {}, more = {}) {
  const whole = seats.map((seat, number) => ({ number, kind: "player", score: "", won: null, place: null, team: null, ...seat }));
  const play = { game: "catan", scoring: "highest", cooperative: false, ending: null, finished: true, seats: whole, ...entry };
  return newState(setting(play, { version: 2, game: CATAN, seconds_left: null, ...more }), "id", 0);
}

export const names = (text) => [type("players", text), seatTypedNames((name) => ({ kind: "player", player: null, name }))];
export const scores = (...each) => each.map((score, key) => setSeatField(key, "score", String(score)));
export const winners = (state) => winnersOf(entryOf(state))?.map((seat) => seat.name);
