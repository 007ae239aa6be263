// What the server's reading of a line does to the play form's state.

import { after, choose, chooseGame, noteTie, wantTeams } from "../play_form/edits.js";
import { entryOf } from "../play_form/state.js";
import { leadersOf } from "../play_form/winners.js";

const OCCUPANT = ["kind", "player", "name"];
const TOLD = ["score", "won", "place", "team", "roles"];
const OF_THE_PLAY = ["day", "minutes", "rounds", "run_by", "ending"];

const only = (object, keys) => Object.fromEntries(keys.filter((key) => (object[key] ?? null) !== null).map((key) => [key, object[key]]));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const gameOn = (state) => state.game ?? state.formerGame;

/** What the form holds already, for a line that leaves it out. */
export const contextOf = (state) => ({ game: gameOn(state)?.id ?? null, seats: entryOf(state).seats.map((seat) => only(seat, [...OCCUPANT, ...TOLD])) });

/** Whether the user has entered anything between two states. */
export const isUnchanged = (before, now) => ["id", "game", "seats", "chosen", "typed"].every((part) => same(before[part], now[part]));

/** A line that names the players of a rematch again need not name their roles again. */
function rolesCarried(before, { player }) {
  const { roles, carriedRoles } = before.seats.find((seat) => player && seat.player === player) ?? {};
  return carriedRoles?.length ? { roles, carriedRoles } : {};
}

/** A step at a time, as a user would, or the form would take the marks for those of the game before. */
export function filled(before, { entry, game, keeps_seats: keepsSeats }) {
  const seats = entry.seats.map((seat, key) => ({ ...(keepsSeats ? before.seats[key] : { ...only(seat, OCCUPANT), key }), score: null, won: null, place: null }));
  const hasResult = entry.seats.some((seat) => seat.score || seat.place || "won" in seat);
  const saysTeams = hasResult || entry.seats.some((seat) => seat.team);
  const steps = [
    (state) => Object.assign(state, { seats: [], trophiesBreakTie: false, trophiesRepeatScores: false }),
    chooseGame(game ?? (entry.game_name ? { id: null, name: entry.game_name } : gameOn(before))),
    (state) => (state.seats = structuredClone(seats)),
    (state) => {
      if (hasResult) delete state.chosen.ending;
      const hasSat = (runner) => entry.seats.some((seat) => (runner.player ? seat.player === runner.player : seat.name === runner.name));
      const runners = entryOf(state).run_by ?? [];
      if (runners.some(hasSat)) choose("run_by", runners.filter((runner) => !hasSat(runner)))(state);
      for (const [field, value] of Object.entries(only(entry, OF_THE_PLAY))) choose(field, value)(state);
      if (entry.seats.some((seat) => seat.team)) wantTeams(state);
      entry.seats.forEach((told, position) => {
        const seat = Object.assign(state.seats[position], { roles: [] }, only(told, TOLD), { placeIsChosen: Boolean(told.place) });
        if (!seat.roles.length && gameOn(state)?.id === gameOn(before)?.id) Object.assign(seat, rolesCarried(before, seat));
        // Teams that the form dealt by turns would share a win that the line gave to others.
        if (saysTeams) Object.assign(seat, { team: told.team ?? null, lastTeam: told.team, teamIsDealt: false });
      });
    },
    noteTie(),
    loosenPlaces,
  ];
  return steps.reduce(after, before);
}

/** Places whose winner has the best score anyway give way to a corrected score, as stored ones do. */
function loosenPlaces(state) {
  const leaders = leadersOf(entryOf(state));
  if (leaders.length === 1 && leaders[0].some((seat) => seat.place === 1)) state.seats.forEach((seat) => (seat.placeIsChosen = false));
}

const isRecord = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** Lays what changed from `base` to `next` over `own`. Where both changed a value, `next` stands. */
function merged(base, own, next) {
  if (same(base, next)) return own;
  if (![base, own, next].every(isRecord)) return next;
  return Object.fromEntries(Object.keys({ ...own, ...next }).map((key) => [key, merged(base[key], own[key], next[key])]));
}

/** The state once an answer has turned the filling `base` into `next`, with what the user has entered since. */
export function refilled(base, own, next) {
  const earlier = (seat, position) => (base.seats.length === next.seats.length ? base.seats[position] : base.seats.find((each) => each.name === seat.name));
  const mine = (seat) => own.seats.find(({ key }) => key === seat.key);
  const told = next.seats.flatMap((seat, position) => {
    const was = earlier(seat, position);
    return !was ? [seat] : mine(was) ? [merged(was, mine(was), seat)] : [];
  });
  const added = own.seats.filter((seat) => !base.seats.some(({ key }) => key === seat.key) && !told.some((each) => seat.name && each.name === seat.name));
  const game = same(base.game, next.game) ? own.game : next.game;
  return { ...merged(base, own, next), game, seats: [...told, ...added].map((seat, key) => ({ ...seat, key })) };
}
