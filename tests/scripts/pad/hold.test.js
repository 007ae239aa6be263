import assert from "node:assert/strict";
import { test } from "node:test";

import { Hold, HOLD_MS } from "../../../config/static/pad/hold.js";

function heldAt(at, wasHalfEntered = false) {
  const hold = new Hold();
  hold.start(at, wasHalfEntered);
  return hold;
}

test("no tap is late on a pad that nobody else has changed", () => {
  assert.equal(new Hold().isLate(0), false);
});

test("a tap after a pause is taken, with nothing to confirm", () => {
  const hold = heldAt(5000);
  assert.deepEqual([hold.isLate(5000 + HOLD_MS), hold.awaitsGoAhead], [false, false]);
});

test("a run of taps is late to its end", () => {
  const hold = heldAt(0);
  assert.deepEqual([1000, 2000, 3000, 3000 + HOLD_MS].map((at) => hold.isLate(at)), [true, true, true, false]);
});

test("a tap that was made before the redraw does not shorten the hold", () => {
  const hold = heldAt(5000);
  assert.deepEqual([hold.isLate(1000), hold.isLate(6000)], [true, true]);
});

test("an overtaken move waits for a go-ahead, through later redraws too", () => {
  const hold = heldAt(0, true);
  hold.start(9000, false);
  assert.equal(hold.awaitsGoAhead, true);
  hold.goAhead();
  assert.equal(hold.awaitsGoAhead, false);
});
