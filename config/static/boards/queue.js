// The taps that wait on this phone, in the order in which they were made.
//
// A tap is {id, board, version, changes, said}. `board` is a seat, or null for the whole table, and
// `version` is how much of the play its author knew. One that was refused has a `problem`.

export const shareABoard = (one, other) => one.board === other.board || one.board === null || other.board === null;

/** The later taps that may mean something else without this one. */
export function behind(taps, tap) {
  const held = [tap];
  for (const later of taps.slice(taps.indexOf(tap) + 1)) if (held.some((each) => shareABoard(each, later))) held.push(later);
  return held.slice(1);
}

/** A tap waits for all earlier ones on its board, and a refused one for its author. */
export const nextToSend = (taps) => taps.find((tap, index) => !tap.problem && !taps.slice(0, index).some((each) => shareABoard(each, tap)));

/**
 * What a tap's author knows once an earlier tap has been stored as the events after `from`, up to `to`.
 * The server has found nothing in that one's way, which holds for its whole board.
 */
export function versionAfter(tap, { board, from, to }) {
  const hasMissedNothing = board === tap.board || board === null || from <= tap.version;
  return hasMissedNothing ? Math.max(tap.version, to) : tap.version;
}

/** What a refusal changes in a tap. If its author has accepted these warnings beforehand, it goes again. */
export function refusal({ accepts = [], anyway }, problem) {
  const isAccepted = !anyway && problem.code === "against-the-rules" && problem.warnings.every(({ code }) => accepts.includes(code));
  return isAccepted ? { anyway: true, version: problem.version } : { problem };
}

/** The drawn moves and the tapped ones that no tap takes back, the newest first. */
export function standing(drawn, taps) {
  const tapped = taps.filter(({ id, undoes }) => !undoes && !drawn.some((move) => move.id === id));
  return [...drawn, ...tapped].filter(({ id }) => !taps.some(({ undoes }) => undoes === id)).reverse();
}

/** The last move of the board on show. With all on show, it is of a board whose last move is this phone's, if any is. */
export function undoTarget(moves, shown, isOwn) {
  const lasts = moves.filter((move) => move === moves.find(({ board }) => board === move.board));
  if (shown === null) return lasts.find(({ id }) => isOwn(id)) ?? lasts[0];
  return lasts.find(({ id, board }) => board === shown || (board === null && isOwn(id)));
}
