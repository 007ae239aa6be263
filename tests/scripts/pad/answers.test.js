import assert from "node:assert/strict";
import { test } from "node:test";

import { press, readAmount } from "../../../config/static/pad/amount.js";
import { follow, positionOf } from "../../../config/static/pad/answers.js";
import { maySwitch } from "../../../config/static/pad/switching.js";

const choice = (label, sets, then = [], more = {}) => ({ label, sets, then, ...more });
const BIDS = [
  [choice("fours", { face: 4 }, [1]), choice("fives", { face: 5 }, [2])],
  [choice("4", { count: 4 })],
  [choice("3", { count: 3 }), choice("4", { count: 4 })],
];

test("each tap answers one question, until the move is whole", () => {
  assert.equal(follow(BIDS, []).asking, 0);
  assert.equal(follow(BIDS, [[1]]).asking, 2);
  const { move, said, asking } = follow(BIDS, [[1], [0]]);
  assert.deepEqual([move, said, asking], [{ face: 5, count: 3 }, "fives · 3", null]);
});

test("a follow-up with one answer takes no tap, unless the pad asks all", () => {
  assert.deepEqual(follow(BIDS, [[0]]).move, { face: 4, count: 4 });
  assert.equal(follow(BIDS, [[0]], true).asking, 1);
  assert.deepEqual(follow(BIDS, [[0], [0]], true).move, { face: 4, count: 4 });
});

test("the first question and an amount are always asked", () => {
  const questions = [[choice("Pay", {}, [1])], [choice("OK", {}, [], { amount: "price" })]];
  assert.equal(follow(questions, []).asking, 0);
  assert.equal(follow(questions, [[0]]).asking, 1);
});

test("follow-ups come before what was pending, and lists are joined", () => {
  const questions = [
    [choice("Roll", { dice: [1] }, [1, 2])],
    [choice("two", { dice: [2] }, [2]), choice("none", {})],
    [choice("OK", {}, [], { amount: "dice", inList: true })],
  ];
  assert.deepEqual(follow(questions, [[0], [0], [0, 0], [0, 6]]).move, { dice: [1, 2, 0, 6] });
});

test("a spot on the table stands for the choice that sets as much", () => {
  const choices = [choice("", { x: 1, y: 0 }), choice("", { x: 1, y: 2, card: "cross" })];
  assert.equal(positionOf({ x: 1, y: 2 }, choices), 1);
  assert.equal(positionOf({ x: 2 }, choices), -1);
});

test("keys build a number, which must be whole and in range", () => {
  assert.equal(["1", "2", "erase", "5", "sign"].reduce(press, null), "-15");
  assert.deepEqual(["-15", "0", "21", "", "-", "1.5"].map((text) => readAmount(text, -20, 20)), [-15, 0, null, null, null, null]);
});

const boxes = (ticks) => [0, 1, 2].map((seat) => ({ label: `P${seat}`, sets: { team: [seat] }, unticked: { out: [seat] }, then: [], ticks }));
const other = (ticks) => ({ label: "Done", sets: { done: true }, then: [], ticks });

test("so many ticks answer a question, in the boxes' own order, and a second tap unticks", () => {
  const questions = [[...boxes(2), other(2)]];
  assert.deepEqual(follow(questions, [[2]]).ticked, [questions[0][2]]);
  assert.equal(follow(questions, [[1], [1], [2]]).asking, 0);
  const { move, said, asking } = follow(questions, [[1], [1], [2], [0]]);
  assert.deepEqual([move, said, asking], [{ team: [0, 2], out: [1] }, "P0 · P2", null]);
  assert.deepEqual(follow(questions, [[1], [3]]).move, { done: true });
});

test("any number of ticks is ended by a choice that is no box", () => {
  const questions = [[...boxes(0), other(0)]];
  assert.equal(follow(questions, [[0], [1], [2]]).asking, 0);
  assert.deepEqual(follow(questions, [[1], [3]]).move, { team: [1], out: [0, 2], done: true });
});

test("another spot takes the first one's place only where nothing is lost or sent", () => {
  const spot = (box, then) => choice(box, { box }, then, { onTable: true });
  const questions = [
    [spot("a", [1]), spot("b", [1, 1]), spot("whole", []), spot("one answer", [2]), spot("from", [3]), choice("die", {}, [1])],
    [choice("0", {}), choice("3", {})],
    [choice("0", {})],
    [spot("x", []), spot("y", [])],
  ];
  assert.deepEqual([-1, 0, 1, 2, 3, 4, 5].filter((to) => maySwitch(questions, [[0]], to)), [0, 1, 4]);
  for (const taps of [[], [[1], [0]], [[4]], [[5]]]) assert.equal(maySwitch(questions, taps, 0), false);
});
