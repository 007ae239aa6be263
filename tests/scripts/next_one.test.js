import assert from "node:assert/strict";
import { test } from "node:test";

import { adjusted, following, slippedIn } from "../../config/static/rematch/next_one.js";

test("whoever is left out leaves the entry and the buttons, and the marks move up", () => {
  const cast = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ name }));
  const outcomes = [{ label: "Ann", note: "", seats: [0] }, { label: "Heroes", note: "Bo, Cy, Di", seats: [1, 2, 3] }];
  const quick = { cast, outcomes, entry: { seats: cast, variants: ["Hard", "5"] }, campaign: { scenario: "5" } };
  assert.deepEqual(adjusted(quick, " 7 ", new Set([0, 2])), {
    entry: { seats: [{ name: "Bo" }, { name: "Di" }], variants: ["7", "Hard"] },
    outcomes: [{ label: "Heroes", note: "Bo, Di", seats: [0, 1] }],
  });
});

test("after a result that still waits, the scenario is the next, the same, or asked for", () => {
  const after = (ahead, played, won) => {
    const quick = { entry: { variants: ["Hard", ...ahead.slice(0, 1)] }, campaign: { scenario: ahead[0] ?? "", ahead } };
    const { scenario, asks } = following(quick, { variants: [...played, "Hard"], cooperative: true, seats: [{ won }] });
    return asks ? "?" : scenario;
  };
  const [months, missions] = [["March", "April"], ["Mission 3", "Mission 4"]];
  assert.deepEqual([after(months, ["March"], true), after(months, ["March"], false), after(months, ["March"], null), after(months, ["March 2"], true)], ["April", "March", "?", "?"]);
  assert.deepEqual([["Mission 9"], ["09"], ["Side quest"], []].map((played) => after(missions, played, true)), ["Mission 10", "10", "?", "?"]);
  assert.equal(after([], [], true), "");
});

test("only the later of two plays that did not know of each other is told", () => {
  const campaign = { latest: [{ id: "older", position: 1 }, { id: "old", position: 9 }, { id: "a", position: 5 }, { id: "b", position: 6 }] };
  const other = (id, seen) => slippedIn(campaign, { id, seen })?.id;
  assert.deepEqual([other("a", { old: 2 }), other("b", { old: 2 }), other("b", { old: 2, a: 0 }), other("waiting", { old: 2 })], [undefined, "a", undefined, undefined]);
});
