import assert from "node:assert/strict";
import { test } from "node:test";

import { roundsMeant, tableRound } from "../../../config/static/boards/rounds.js";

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

test("the table's round moves on once every seat's floor is drawn or waiting", () => {
  const open = [[0, 2], [1, 1]];
  const of = (seat, move) => ({ ...move, seat });
  assert.equal(tableRound(open, [of(0, floor(2)), of(1, tile(1))], "floor"), 1);
  assert.equal(tableRound(open, [of(1, floor(1))], "floor"), 2);
  assert.equal(tableRound(open, [of(1, floor(1)), of(1, floor(2)), of(0, floor(2))], "floor"), 3);
  assert.equal(tableRound(open, [of(1, floor(2)), of(0, floor(2))], "floor"), 1);
});
