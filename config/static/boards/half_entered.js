// The answers of a half-entered move, by what they are and not by where they stand on the pad.

import { follow } from "../pad/answers.js";

const keyOf = ({ sets, label }) => JSON.stringify([sets, label]);
const asked = (questions, taps) => questions[follow(questions, taps).asking] ?? [];

export const trace = (questions, taps) => taps.map(([position, amount], at) => [keyOf(asked(questions, taps.slice(0, at))[position]), amount]);

/** The same answers as taps on other questions. Null if one is gone, or if they would now make a whole move. */
export function retrace(questions, answers) {
  const taps = [];
  for (const [key, amount] of answers) taps.push([asked(questions, taps).findIndex((choice) => keyOf(choice) === key), amount]);
  return taps.every(([position]) => position >= 0) && asked(questions, taps).length ? taps : null;
}
