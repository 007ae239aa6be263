import assert from "node:assert/strict";
import { test } from "node:test";

import { hasTwin } from "../../config/static/rematch/twins.js";

const table = (game, ...players) => ({ game, seats: players.map((player) => ({ player })) });
const play = (position, more) => ({ entry: table("azul", "ann", "bo"), winners: [0], minute: 0, position, ...more });

test("of two like plays at about one time, only the later has a twin", () => {
  assert.deepEqual([hasTwin(play(2), [play(1)]), hasTwin(play(1), [play(2)])], [true, false]);
  for (const like of [{ minute: 1439 }, { minute: null }, { entry: table("azul", "bo", "ann"), winners: [1] }]) assert.ok(hasTwin(play(2), [play(1, like)]));
});

test("another winner, table, game or hour makes another play", () => {
  for (const other of [{ winners: [1] }, { entry: table("azul", "ann", "cy") }, { entry: table("go", "ann", "bo") }, { minute: 1430 }]) assert.ok(!hasTwin(play(2), [play(1, other)]));
});
