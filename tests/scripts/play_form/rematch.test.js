import assert from "node:assert/strict";
import { test } from "node:test";

import { filled } from "../../../config/static/one_line/filling.js";
import { chooseGame, setSeatField, teamWins } from "../../../config/static/play_form/edits.js";
import { dealAgain } from "../../../config/static/play_form/last_deal.js";
import { unheardOf } from "../../../config/static/play_form/line_up.js";
import { entryOf, newState } from "../../../config/static/play_form/state.js";
import { CATAN, edited, GOLF, scores, setting, winners } from "./form.js";

const seat = (name, more) => ({ kind: "player", player: name, name, team: null, ...more });
const rematch = (game, seats) => newState(setting({ game: game.id, seats }, { game }), "id", 0);
const KEPT = rematch(CATAN, [seat("Ann", { roles: ["Cats"] }), seat("Bo", { roles: ["Birds"] })]);
const roles = (state) => entryOf(state).seats.map((each) => each.roles);

test("a role that was kept does not say that its player was there, and a new one does", () => {
  const silent = (...edits) => unheardOf(entryOf(edited(KEPT, scores(30), ...edits))).map(({ name }) => name);
  assert.deepEqual([silent(), silent(setSeatField(1, "roles", ["Moles"]))], [["Bo"], []]);
});

test("kept roles do not follow into another game", () => {
  assert.deepEqual(roles(edited(KEPT, chooseGame(GOLF))), [[], []]);
});

test("a line that names the players again leaves them their roles, unless it gives others", () => {
  const entry = { seats: [seat("Bo", { score: "3" }), seat("Ann", { score: "5", roles: ["Moles"] })] };
  assert.deepEqual(roles(filled(KEPT, { entry })), [["Birds"], ["Moles"]]);
  assert.deepEqual(roles(filled(KEPT, { entry, game: GOLF })), [[], ["Moles"]]);
});

test("the last deal comes back as it was, even with a role that had changed sides", () => {
  const game = { id: "moon", name: "Moon", scoring: "no_points", uses_teams: true, sides: ["Good", "Evil"], role_sides: { Seer: "Good", Wolf: "Evil" } };
  const deal = [{ roles: ["Seer"], team: 2 }, { roles: ["Wolf"], team: 2 }, { roles: [], team: 1 }];
  const dealt = edited(rematch(game, [seat("Ann"), seat("Bo"), seat("Cy")]), dealAgain(deal), teamWins(2));
  assert.deepEqual([roles(dealt), winners(dealt)], [[["Seer"], ["Wolf"], []], ["Ann", "Bo"]]);
});
