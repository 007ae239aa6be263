// The mark beside a seat: a trophy, a skull or a place, as the way of scoring has it.

import { leadersOf, sidesOf } from "./winners.js";

/** What the marks mean at a table of two or more. */
export function kindOfScoring({ scoring, cooperative }) {
  if (cooperative) return "together";
  return scoring === "places" || scoring === "one_loser" ? scoring : "winner";
}

export const kindOf = (entry) => (entry.seats.length === 1 && !entry.cooperative ? "solo" : kindOfScoring(entry));
export const isMarked = (seat) => typeof seat.won === "boolean" || Boolean(seat.place);
export const showsResult = (seat) => Boolean(seat.score) || isMarked(seat);

/** What a seat's button shows: `is` names it, and `on` says whether it is pressed. */
export function markOf(seat, kind) {
  if (kind === "places" && (seat.place || !seat.won)) return { is: "place", on: Boolean(seat.place) };
  if (kind === "one_loser" && !seat.won) return { is: "lost", on: seat.won === false };
  return { is: "won", on: seat.won === true };
}

export function toggleMark(seats, seat, kind) {
  const side = seats.filter((each) => each === seat || (seat.team && each.team === seat.team));
  const { is, on } = markOf(seat, kind);
  if (kind === "together") {
    seats.forEach((each) => (each.won = each === seat ? !on : Boolean(each.won)));
  } else if (is === "place") {
    let next = on ? null : 1;
    while (next && seats.some((each) => each.place === next)) next += 1;
    side.forEach((each) => (each.place = next));
    seats.forEach((each) => (each.won = null));
  } else {
    const won = is === "won";
    seats.forEach((each) => (each.won = (side.includes(each) ? !on : each.won === won) ? won : null));
  }
}

/** Keeps all that the marks still say when their kind changes, and nothing that would not show. */
export function carryMarks(seats, from, to) {
  const either = (kind) => from === kind || to === kind;
  const keepsLosers = either("solo") && (either("together") || either("one_loser") || to === "solo");
  const scoresTakeOver = to === "winner" && from !== "solo" && seats.some((seat) => seat.score);
  const keepsWinners = either("solo") || !(either("together") || scoresTakeOver);
  for (const seat of seats) {
    const wins = keepsWinners && (seat.won === true || (from === "places" && seat.place === 1));
    const loses = keepsLosers && seat.won === false;
    seat.place = wins && to === "places" ? 1 : null;
    seat.won = wins && to !== "places" ? true : null;
    if (loses) seat.won = false;
  }
}

/** Someone who joins a table that played together shares its fate, unless it had a traitor. */
export function shareFate(seats) {
  const said = seats.map((seat) => seat.won).filter((won) => typeof won === "boolean");
  if (said.length) seats.forEach((seat) => (seat.won ??= said.every(Boolean)));
}

/** Whether the trophies are with the best scores, all of them and no others. Null if the scores do not tell. */
export function trophiesFitScores(entry) {
  const leaders = leadersOf(entry);
  return leaders.length ? sidesOf(entry.seats).every((side) => side.some((seat) => seat.won) === leaders.flat().includes(side[0])) : null;
}

/** Whether every side has its score, and the trophies say no more than those. */
export const repeatsScores = (entry) => Boolean(trophiesFitScores(entry)) && sidesOf(entry.seats).every((side) => side.some((seat) => seat.score));

/** Whether the trophies choose among sides that are tied for the best score. */
export function breaksTie(entry) {
  const [leaders, named] = [leadersOf(entry), entry.seats.filter((seat) => seat.won)];
  return leaders.length > 1 && named.length > 0 && named.every((seat) => leaders.flat().includes(seat));
}
