import assert from "node:assert/strict";
import { test } from "node:test";

import { behind, nextToSend, standing, undoTarget, versionAfter } from "../../../config/static/boards/queue.js";

const on = (board, id, more) => ({ id, board, version: 5, ...more });
const ids = (taps) => taps.map(({ id }) => id).join("");
const problem = { code: "conflict" };

test("a refused tap holds back its own board and no other", () => {
  const taps = [on(0, "a", { problem }), on(0, "b"), on(1, "c")];
  assert.equal(nextToSend(taps).id, "c");
  assert.equal(ids(behind(taps, taps[0])), "b");
});

test("a move of the whole table keeps its place among all boards", () => {
  const taps = [on(0, "a", { problem }), on(null, "b"), on(1, "c")];
  assert.equal(nextToSend(taps), undefined);
  assert.equal(ids(behind(taps, taps[0])), "bc");
});

test("a stored tap vouches for its board, and for the others only if nothing else came", () => {
  assert.equal(versionAfter(on(0), { board: 0, from: 8, to: 9 }), 9);
  assert.equal(versionAfter(on(1), { board: 0, from: 8, to: 9 }), 5);
  assert.equal(versionAfter(on(null), { board: 0, from: 8, to: 9 }), 5);
  assert.equal(versionAfter(on(null), { board: 0, from: 5, to: 7 }), 7);
  assert.equal(versionAfter(on(0), { board: 0, from: 2, to: 3 }), 5);
});

test("taps stand beside the drawn moves, once each, unless they are taken back", () => {
  const taps = [on(0, "b"), on(0, "c"), on(0, "d"), on(0, "u", { undoes: "d" }), on(1, "v", { undoes: "a" })];
  assert.equal(ids(standing([on(1, "a"), on(0, "b")], taps)), "cb");
});

test("undo is for the last move of the board on show", () => {
  const moves = [on(null, "roll"), on(1, "b"), on(0, "a2"), on(0, "a1")];
  const target = (shown, ...own) => undoTarget(moves, shown, (id) => own.includes(id))?.id;
  assert.equal(target(0, "a1"), "a2");
  assert.equal(target(2, "b"), undefined);
  assert.equal(target(0, "roll"), "roll");
  assert.equal(target(null, "a2"), "a2");
  assert.equal(target(null, "a1"), "roll");
});
