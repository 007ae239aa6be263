import assert from "node:assert/strict";
import { test } from "node:test";

import { adjusted, slippedIn } from "../../config/static/rematch/next_one.js";

test("whoever is left out leaves the entry and the buttons, and the marks move up", () => {
  const cast = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ name }));
  const outcomes = [{ label: "Ann", note: "", seats: [0] }, { label: "Heroes", note: "Bo, Cy, Di", seats: [1, 2, 3] }];
  const quick = { cast, outcomes, entry: { seats: cast, variants: ["Hard", "5"] }, campaign: { scenario: "5" } };
  assert.deepEqual(adjusted(quick, " 7 ", new Set([0, 2])), {
    entry: { seats: [{ name: "Bo" }, { name: "Di" }], variants: ["7", "Hard"] },
    outcomes: [{ label: "Heroes", note: "Bo, Di", seats: [0, 1] }],
  });
});

test("only the later of two plays that did not know of each other is told", () => {
  const campaign = { latest: [{ id: "older", position: 1 }, { id: "old", position: 9 }, { id: "a", position: 5 }, { id: "b", position: 6 }] };
  const other = (id, seen) => slippedIn(campaign, { id, seen })?.id;
  assert.deepEqual([other("a", { old: 2 }), other("b", { old: 2 }), other("b", { old: 2, a: 0 }), other("waiting", { old: 2 })], [undefined, "a", undefined, undefined]);
});
