import assert from "node:assert/strict";
import { test } from "node:test";

import { retrace, trace } from "../../../config/static/boards/half_entered.js";

const choice = (seat, ...then) => ({ label: `Seat ${seat}`, sets: { seat }, then });
const numbers = [1, 2].map((number) => ({ label: String(number), sets: { number }, then: [] }));
const answers = trace([[choice(0, 1), choice(1, 1)], numbers], [[1, undefined]]);

test("an answer follows its choice to another position", () => {
  assert.deepEqual(retrace([[choice(1, 1)], numbers], answers), [[0, undefined]]);
});

test("it is dropped if its choice has gone, or would now make a move by itself", () => {
  assert.equal(retrace([[choice(0, 1), choice(2, 1)], numbers], answers), null);
  assert.equal(retrace([[choice(0, 1), choice(1)], numbers], answers), null);
});
