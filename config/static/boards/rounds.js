// Finds the round of a tap, on a phone whose waiting taps have left the drawn round behind.

/**
 * Which rounds a tap may mean, where the waiting moves have gone further than the drawing.
 * `waiting` are one board's moves, `drawn` is the drawing's round, and a move of the type `ender` finishes one.
 * Empty where the drawing still holds. With several rounds, the player must say which.
 */
export function roundsMeant(waiting, drawn, ender, hasUndone = false) {
  const latest = (moves) => Math.max(0, ...moves.map(({ round }) => round ?? 0));
  const [reached, ended] = [latest(waiting), latest(waiting.filter(({ type }) => type === ender))];
  if (hasUndone && drawn > 1 && reached < drawn) return [drawn - 1, drawn]; // that may have opened the last round again
  if (!ended && reached <= drawn) return [];
  if (reached > ended) return [reached];
  return Array.from({ length: Math.max(drawn, ended + 1) - ended + 1 }, (_, more) => ended + more);
}

/** The first round that some seat has yet to end. `open` has each seat's as drawn, and `waiting` all boards' moves. */
export function tableRound(open, waiting, ender) {
  const next = (seat, round) => (waiting.some((move) => move.type === ender && move.seat === seat && move.round === round) ? next(seat, round + 1) : round);
  return Math.min(...open.map(([seat, round]) => next(seat, round)));
}

/** For a tap on this spot, which the pad has as `choice`, if at all. `undone` are the boards with a waiting undo of a drawn move. */
export function roundsAhead(spot, choice, waiting, undone) {
  const type = spot?.closest("[data-in-round]")?.dataset.inRound;
  const asksAnyRound = choice?.then.length && "round" in choice.sets;
  if (!type || asksAnyRound || (choice && (choice.sets.type !== type || choice.sets.replaces))) return [];
  const [{ seat }, table] = [JSON.parse(spot.dataset.pick), spot.closest("[data-round]")];
  const [drawn, ender] = [Number(table.dataset.round), table.dataset.endsRound];
  const meant = roundsMeant(waiting.filter((move) => move.seat === seat), drawn, ender, undone.includes(seat));
  const open = [...table.querySelectorAll("[data-open-round]")].map(({ dataset }) => [Number(dataset.board), Number(dataset.openRound)]);
  const first = open.length && !undone.length ? tableRound(open, waiting, ender) : 0;
  if (first <= drawn) return meant;
  const left = meant.filter((round) => round >= first);
  return left.length ? left : [first];
}
