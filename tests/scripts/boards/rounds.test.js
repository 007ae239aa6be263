import assert from "node:assert/strict";
import { test } from "node:test";

import { roundsMeant } from "../../../config/static/boards/queue.js";

const [tile, floor] = ["tile", "floor"].map((type) => (round) => ({ type, round }));
const meant = (drawn, ...waiting) => roundsMeant(waiting, drawn, "floor");

test("the drawing holds until a waiting move ends its round or passes it", () => {
  assert.deepEqual(meant(1), []);
  assert.deepEqual(meant(2, tile(1), tile(2), { type: "remove" }), []);
});

test("after a waiting floor the round is in doubt, also after a late tile", () => {
  assert.deepEqual(meant(1, tile(1), floor(1)), [1, 2]);
  assert.deepEqual(meant(1, floor(1), tile(1)), [1, 2]);
  assert.deepEqual(meant(1, floor(1), tile(2), floor(2)), [2, 3]);
  assert.deepEqual(meant(3, floor(1)), [1, 2, 3]);
});

test("a round that was named holds until its floor", () => {
  assert.deepEqual(meant(1, floor(1), tile(2)), [2]);
  assert.deepEqual(meant(1, tile(2)), [2]);
});

test("a waiting undo of a drawn move may have opened the round before", () => {
  assert.deepEqual(roundsMeant([tile(1)], 2, "floor", true), [1, 2]);
  assert.deepEqual(roundsMeant([tile(2)], 2, "floor", true), []);
});
