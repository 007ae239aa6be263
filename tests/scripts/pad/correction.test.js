import assert from "node:assert/strict";
import { test } from "node:test";

import { draftOf, isWrittenBy, undoFrom, withMove } from "../../../config/static/pad/correction.js";

const read = (query) => Object.fromEntries(new URLSearchParams(query));
const move = { type: "pass" };

test("a draft begins with the change that was refused", () => {
  const drafted = (change) => read(draftOf([{ action: "waive", code: "x" }, change], 7, "d"));
  assert.deepEqual(drafted({ action: "insert", move }), { replacing: "0", entered: '[{"type":"pass"}]', since: "7", draft: "d" });
  assert.equal(drafted({ action: "amend", move }).replacing, "1");
  assert.deepEqual(drafted({ action: "undo" }), { replacing: "1", entered: "[]", since: "7", draft: "d" });
});

test("a move joins the draft's end, and the usual moves come back", () => {
  const query = withMove(withMove("?replacing=2&prompt=other", { n: 1 }), { n: 2 });
  assert.deepEqual(read(query), { replacing: "2", entered: '[{"n":1},{"n":2}]' });
});

test("an amended move keeps its id, and an inserted one has its change's", () => {
  const written = (action) => ["new", "old"].filter((id) => isWrittenBy([{ action, id: "new", target: "old" }], id));
  assert.deepEqual([written("amend"), written("insert")], [["old"], ["new"]]);
});

test("moves are undone from one on, and none from an unknown one", () => {
  assert.deepEqual(undoFrom(["a", "b", "c"], "b").map(({ target }) => target), ["b", "c"]);
  assert.deepEqual(undoFrom(["a"], undefined), []);
});
