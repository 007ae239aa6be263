// Those whom a new play's form began with, such as the last play's players, may not have played this one.

import { isMarked } from "./marks.js";
import { entryOf, isNew } from "./state.js";
import { countsPoints } from "./winners.js";

const isNewcomer = (seat) => seat.isCarried === undefined;
const hasNewRoles = (seat) => seat.roles?.length && String(seat.roles) !== String(seat.carriedRoles);

/** Those of whom the table has said nothing, where it has given others a score or has been picking the players. */
export function unheardOf({ seats, cooperative }) {
  const hasOwnMark = (seat) => isMarked(seat) && !seat.team && !cooperative;
  const silent = seats.filter((seat) => seat.isCarried && !(seat.isTapped || seat.score || seat.replacement || hasNewRoles(seat) || hasOwnMark(seat)));
  if (seats.some((seat) => seat.isCarried && seat.isTapped) || seats.filter(isNewcomer).length > 1) return silent;
  const scored = cooperative ? [] : seats.filter((seat) => seat.score);
  return scored.length ? silent.filter((seat) => !scored.some(({ team }) => team && team === seat.team)) : [];
}

/** Whom Save asks about: those, and anyone else without a score where the scores decide. A line has asked for itself. */
export function inDoubt(state) {
  const entry = entryOf(state);
  const silent = unheardOf(entry);
  if (!isNew(state) || state.line || entry.cooperative || !countsPoints(entry) || entry.seats.some(isMarked)) return silent;
  const scored = entry.seats.filter((seat) => seat.score);
  const lacksOne = (seat) => seat.kind === "player" && seat.isCarried !== false && !seat.score && !scored.some(({ team }) => team && team === seat.team);
  return entry.seats.filter((seat) => silent.includes(seat) || (scored.length && lacksOne(seat)));
}

/** All of the unheard of, once other people have the scores. The form says so, and saves without them. */
export function leftOut(entry) {
  const [silent, newcomers] = [unheardOf(entry), entry.seats.filter(isNewcomer)];
  const isOtherTable = silent.length + newcomers.length === entry.seats.length && newcomers.filter((seat) => seat.score).length > 1;
  return isOtherTable && !entry.teams && !entry.cooperative ? silent : [];
}
