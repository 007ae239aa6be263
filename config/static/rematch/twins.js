// Two phones at one table may each log the same rematch. Plays are as in ledger/table/rematch.py.

const [MINUTES_APART, DAY] = [2, 24 * 60];

const story = ({ entry, winners }) => JSON.stringify([entry.game, entry.seats.map((seat, position) => `${seat.player ?? seat.kind} ${winners.includes(position)}`).sort()]);
const isCloseInTime = (one, other) => one.minute === null || other.minute === null || [0, DAY, -DAY].some((day) => Math.abs(one.minute - other.minute + day) <= MINUTES_APART);

/** Only the later of two has a twin, or both phones might take theirs back. */
export const hasTwin = (play, others) => others.some((other) => other.position < play.position && story(other) === story(play) && isCloseInTime(other, play));
