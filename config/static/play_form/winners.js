// Who wins an entry, so that the form can say it at once and with no connection.
//
// The server works out what is stored, in ledger/events/results.py, and reads every score. This
// follows it for plain numbers, says "cannot tell" for any other, and is held to it by a test.

const TERM = String.raw`\d{1,9}(?:\.\d{1,2})?`;
const PLAIN_SUM = new RegExp(`^-?${TERM}(?:[+-]${TERM})*[+-]?$`);

/** Null for a blank or for words; NaN for what only the server can read. */
function hundredthsIn(score) {
  const text = (score ?? "").trim();
  if (!/\p{N}/u.test(text)) return null;
  if (!PLAIN_SUM.test(text)) return NaN;
  return text.match(/-?[\d.]+/g).reduce((sum, term) => sum + Math.round(100 * Number(term)), 0);
}

export const countsPoints = ({ scoring }) => scoring === "highest" || scoring === "lowest";
export const isAgainstTheGame = ({ cooperative, seats }) => cooperative || seats.length === 1;

/** Each team, and each seat that plays for itself. */
export function sidesOf(seats) {
  const first = (seat) => (seat.team ? seats.find((each) => each.team === seat.team) : seat);
  return [...new Set(seats.map(first))].map((head) => seats.filter((seat) => first(seat) === head));
}

/** A team's score may be written once or beside every member; if members differ, they add. */
function totals(sides) {
  const scores = sides.map((side) => side.map((seat) => hundredthsIn(seat.score)).filter((score) => score !== null));
  const adds = scores.some((each) => new Set(each).size > 1);
  const total = (each) => (adds ? each.reduce((sum, score) => sum + score) : each[0]);
  return new Map(sides.flatMap((side, index) => (scores[index].length ? [[side, total(scores[index])]] : [])));
}

const canRead = (seats) => !seats.some((seat) => Number.isNaN(hundredthsIn(seat.score)));
const placeOf = (side) => Math.min(...side.map((seat) => seat.place || Infinity));

/** Each side's place by the places and scores given, leaving out sides that have neither. */
function merits(sides, entry) {
  const placed = new Map(sides.map((side) => [side, placeOf(side)]).filter(([, place]) => place < Infinity));
  if (!countsPoints(entry)) return placed;
  const sign = entry.scoring === "highest" ? 1 : -1;
  const scored = [...totals(sides)].filter(([side]) => !placed.has(side));
  const tieBreak = (side) => Math.max(...side.map((seat) => seat.tie_break ?? 0));
  const lead = ([one, score], [other, against]) => sign * (score - against) || tieBreak(one) - tieBreak(other);
  const taken = new Set(placed.values());
  const free = Array.from(sides, (_, index) => index + 1).filter((place) => !taken.has(place));
  return new Map([...placed, ...scored.map((each) => [each[0], free[scored.filter((other) => lead(other, each) > 0).length]])]);
}

/** The seats that win, or null if that hangs on a score that only the server can read. */
export function winnersOf(entry) {
  const { seats, ending } = entry;
  const isNamed = seats.some((seat) => seat.won);
  if (ending === "drawn" || ending === "unfinished" || (ending === "unrecorded" && !isNamed)) return [];
  if (isAgainstTheGame(entry)) {
    const allWon = isNamed && !seats.some((seat) => seat.won === false);
    return seats.filter((seat) => seat.won || allWon);
  }
  const sides = sidesOf(seats);
  const marked = (won) => sides.filter((side) => side.some((seat) => seat.won === won)).flat().filter((seat) => seat.won !== !won);
  const inOrder = (chosen) => seats.filter((seat) => chosen.includes(seat));
  if (isNamed) return inOrder(marked(true));
  const losers = marked(false);
  if (losers.length && entry.scoring === "one_loser") return seats.filter((seat) => !losers.includes(seat));
  if (countsPoints(entry) && !canRead(seats)) return null;
  const ranked = [...merits(sides, entry)];
  if (!ranked.some(([, place]) => place === 1)) return [];
  const running = ranked.filter(([side]) => !losers.includes(side[0]));
  const best = Math.min(...running.map(([, place]) => place));
  return inOrder(running.filter(([, place]) => place === best).flatMap(([side]) => side));
}

/** The sides with the best score, whatever else was said; none if the scores do not tell. */
export function leadersOf(entry) {
  if (!countsPoints(entry) || isAgainstTheGame(entry) || !canRead(entry.seats)) return [];
  const scores = totals(sidesOf(entry.seats));
  const best = (entry.scoring === "highest" ? Math.max : Math.min)(...scores.values());
  return [...scores].filter(([, score]) => score === best).map(([side]) => side);
}

/** What the form says above Save: a key among its words, and the winners' seats. */
export function verdictOn(entry) {
  const winners = winnersOf(entry);
  if (!winners) return { key: "later", winners: [] };
  if (!winners.length) {
    const lostTogether = isAgainstTheGame(entry) && entry.seats.some((seat) => seat.won === false);
    return { key: entry.ending ?? (lostTogether ? "lost" : "unrecorded"), winners };
  }
  const leaders = leadersOf(entry).flat();
  return { key: leaders.length && winners.some((seat) => !leaders.includes(seat)) ? "against" : "won", winners };
}
