// Walks an engine's tree of questions, as `answer` in games/engines/prompts.py does.
//
// A question is a list of choices. A choice's `sets` go into the move, where lists are joined, and
// the questions numbered in its `then` come next. A tap is [position of the choice, amount if any].
// A choice with `unticked` is a tick box, and its question stays until it has its `ticks`.

/** A follow-up that leaves nothing to choose, or to check. */
export const hasOneAnswer = (questions, number) =>
  number > 0 && questions[number].length === 1 && !questions[number][0].amount && !questions[number][0].alwaysAsked;

/**
 * Returns the move so far, its answers in words, the choices made, and the number of the question
 * to ask next, which is null once the move is whole. Unless `asksAll`, a follow-up with one answer
 * takes no tap. `ticked` are the boxes of the question that is still open.
 */
export function follow(questions, taps, asksAll = false) {
  const [move, pending, left, chosen, words] = [{}, [0], [...taps], [], []];
  let ticked = [];
  while (pending.length) {
    const [position, amount] = !asksAll && hasOneAnswer(questions, pending[0]) ? [0] : (left.shift() ?? []);
    const choice = questions[pending[0]][position];
    if (!choice) break;
    if (choice.unticked) {
      ticked = ticked.includes(choice) ? ticked.filter((each) => each !== choice) : [...ticked, choice];
      if (!choice.ticks || ticked.length < choice.ticks) continue;
    }
    const boxes = choice.ticks && !choice.unticked ? [] : questions[pending[0]].filter((each) => each.unticked);
    const keyedIn = choice.amount ? { [choice.amount]: choice.inList ? [amount] : amount } : {};
    const given = boxes.map((box) => (ticked.includes(box) ? box.sets : box.unticked));
    if (!choice.unticked) given.push({ ...choice.sets, ...keyedIn });
    for (const [name, value] of given.flatMap(Object.entries)) {
      move[name] = Array.isArray(value) ? [...(move[name] ?? []), ...value] : value;
    }
    for (const each of [...boxes.filter((box) => ticked.includes(box)), ...(choice.unticked ? [] : [choice])]) {
      chosen.push(each);
      words.push(each.amount ? amount : each.label);
    }
    ticked = [];
    pending.splice(0, 1, ...choice.then);
  }
  return { move, chosen, ticked, said: words.filter((each) => each !== "").join(" · "), asking: pending[0] ?? null };
}

/** The position of the choice that a spot on the drawn table stands for, or -1. */
export function positionOf(pick, choices) {
  const wanted = Object.entries(pick);
  return choices.findIndex(({ sets }) => wanted.every(([name, value]) => sets[name] === value || (typeof value === "object" && JSON.stringify(sets[name]) === JSON.stringify(value))));
}
