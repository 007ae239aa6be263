// What must be put to the user before the play form is sent, so that nothing is guessed or lost.

import { exactly, loose } from "../pickers/names.js";
import { namesIn } from "./edits.js";
import { inDoubt, unheardOf } from "./line_up.js";
import { showsResult } from "./marks.js";
import { entryOf, gameOf, isNew, sidesIn } from "./state.js";
import { countsPoints, verdictOn } from "./winners.js";

/** A name that is in the players' box twice: one person typed again, or two people? */
export function repeatedName({ typed }) {
  const names = namesIn(typed.players).map((name) => ({ name }));
  return names.find(({ name }) => exactly(names, name).length > 1)?.name;
}

/** Each seat whose new name is a player's but for accents or punctuation, with that player. */
export function nearlyKnown(seats, known) {
  const stored = known.unseated(seats).filter(({ id }) => id);
  const typed = seats.filter((seat) => seat.kind === "player" && !seat.player && loose(seat.name ?? "") && !known.playerIn(seat));
  return typed.map((seat) => [seat, stored.find(({ name }) => loose(name) === loose(seat.name))]).filter(([, player]) => player);
}

/** Whether names or a game that were still in their boxes have put anybody into a team. */
export function hasUnseenTeams(seen, state) {
  const before = (seat) => seen.seats.find(({ key }) => key === seat.key);
  return state.seats.some((seat) => seat.team && (seat.team !== before(seat)?.team || sidesIn(state)[seat.team - 1] !== sidesIn(seen)[seat.team - 1]));
}

/**
 * The first doubt's key among the form's words, if there is one. `shown` is the state when the
 * button was tapped, and `state` the same once the server has said which game a typed name is.
 */
export function doubtAbout(shown, state, depth) {
  const [before, entry] = [entryOf(shown), entryOf(state)];
  if (!gameOf(state)) return "noGame";
  if (!exactly([gameOf(state)], gameOf(shown)?.name ?? "").length) return "foundGame";
  if (unheardOf(entry).length) return "unheardOf";
  if (depth) return entry.seats.some(showsResult) ? "leavesResult" : null;
  if (entry.finished === false) return null;
  const isOtherScoring = before.scoring !== entry.scoring || before.cooperative !== entry.cooperative || (before.teams && !entry.teams);
  if (isOtherScoring && before.seats.some(showsResult)) return "foundGame";
  const isOnlyUsual = isNew(state) && !["scoring", "cooperative", "ending"].some((field) => state.chosen[field]);
  const scoresDiffer = new Set(entry.seats.map((seat) => seat.score).filter(Boolean)).size > 1;
  if (isOnlyUsual && scoresDiffer && gameOf(state).unchecked) return "whichEnd";
  const scoresAreIdle = (entry.cooperative || !countsPoints(entry)) && verdictOn(entry).key === "unrecorded";
  if (isOnlyUsual && scoresDiffer && scoresAreIdle) return "idleScores";
  if (isNew(state) && sidesIn(state).length && leavesSomeOut(entry)) return "noSide";
  if (isNew(state) && gameOf(state).uses_teams && winsWithoutTeam(entry)) return "loneWinner";
  return inDoubt(state).length ? "unheardOf" : null;
}

/** A side has won, and those who are on none would lose without anybody having said so. */
function leavesSomeOut(entry) {
  const teams = new Set(entry.seats.map((seat) => seat.team).filter(Boolean));
  return teams.size > 1 && entry.seats.some((seat) => !seat.team && seat.lastTeam === undefined) && verdictOn(entry).winners.some((seat) => seat.team);
}

const winsWithoutTeam = (entry) => entry.teams && !entry.cooperative && entry.seats.length > 2 && !entry.seats.some((seat) => seat.team) && verdictOn(entry).winners.length === 1;
