// A change of mind about the spot on the drawn table that began a move.

import { follow } from "./answers.js";

/**
 * Whether a spot may take the place of the one that began the move. It must drop no other answer,
 * send nothing, and not be a miss at a question that is itself answered on the table.
 */
export function maySwitch(questions, taps, position, asksAll) {
  if (taps.length !== 1 || ![taps[0][0], position].every((each) => questions[0][each]?.onTable)) return false;
  const [now, next] = [taps, [[position]]].map((each) => follow(questions, each, asksAll).asking);
  return now !== null && next !== null && !questions[now].some(({ onTable }) => onTable);
}
