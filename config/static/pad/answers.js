// Walks an engine's tree of questions, as `answer` in games/engines/prompts.py does.
//
// A question is a list of choices. A choice's `sets` go into the move, where lists are joined, and
// the questions numbered in its `then` come next. A tap is [position of the choice, amount if any].

/** A follow-up that leaves nothing to choose, or to check. */
export const hasOneAnswer = (questions, number) =>
  number > 0 && questions[number].length === 1 && !questions[number][0].amount && !questions[number][0].alwaysAsked;

/**
 * Returns the move so far, its answers in words, the choices made, and the number of the question
 * to ask next, which is null once the move is whole. Unless `asksAll`, a follow-up with one answer
 * takes no tap.
 */
export function follow(questions, taps, asksAll = false) {
  const [move, pending, left, chosen, words] = [{}, [0], [...taps], [], []];
  while (pending.length) {
    const [position, amount] = !asksAll && hasOneAnswer(questions, pending[0]) ? [0] : (left.shift() ?? []);
    const choice = questions[pending[0]][position];
    if (!choice) break;
    const keyedIn = choice.amount ? { [choice.amount]: choice.inList ? [amount] : amount } : {};
    for (const [name, value] of Object.entries({ ...choice.sets, ...keyedIn })) {
      move[name] = Array.isArray(value) ? [...(move[name] ?? []), ...value] : value;
    }
    chosen.push(choice);
    words.push(choice.amount ? amount : choice.label);
    pending.splice(0, 1, ...choice.then);
  }
  return { move, chosen, said: words.filter((each) => each !== "").join(" · "), asking: pending[0] ?? null };
}

/** The position of the choice that a spot on the drawn table stands for, or -1. */
export function positionOf(pick, choices) {
  const wanted = Object.entries(pick);
  return choices.findIndex(({ sets }) => wanted.every(([name, value]) => JSON.stringify(sets[name]) === JSON.stringify(value)));
}
