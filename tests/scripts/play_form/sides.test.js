import assert from "node:assert/strict";
import { test } from "node:test";

import { doubtAbout } from "../../../config/static/play_form/doubts.js";
import { choose, chooseGame, nameSide, nextTeam, restJoin, runBy, runInstead, setSeatField, teamWins } from "../../../config/static/play_form/edits.js";
import { bodyOf } from "../../../config/static/play_form/request.js";
import { rolesBySide } from "../../../config/static/play_form/teams.js";
import { blank, CATAN, edited, names, stored, winners } from "./form.js";

const TOWN = { id: "town", name: "Town", scoring: "no_points", cooperative: false, uses_teams: true, sides: ["Good", "Evil"], roles: ["Chef", "Imp"], role_sides: { Chef: "Good", Imp: "Evil" } };
const table = (...edits) => blank(chooseGame(TOWN), names("Ann, Bo, Cy"), ...edits);
const role = (key, ...roles) => setSeatField(key, "roles", roles);
const teams = (state) => bodyOf(state).seats.map((seat) => seat.team);

test("a role brings its side and takes it away again, unless the seat's side was chosen", () => {
  assert.deepEqual(teams(table(role(0, "Imp"), role(1, "Chef"), role(2, "Chef", "Imp"))), [2, 1, null]);
  assert.deepEqual(teams(table(role(0, "Imp"), role(0, "Chef"), role(1, "Imp"), role(1))), [1, null, null]);
  assert.deepEqual(teams(table(nextTeam(0), role(0, "Imp"), role(1, "Imp"), nextTeam(1))), [1, 1, null]);
  assert.deepEqual(teams(table(restJoin(1), role(0, "Imp"))), [2, 1, 1]);
  assert.deepEqual(teams(blank(names("Ann, Bo"), role(0, "Imp"), chooseGame(TOWN))), [2, null]);
});

test("a tap on the winning side settles those who are left, if only one side is empty", () => {
  assert.deepEqual(winners(table(role(1, "Imp"), teamWins(1))), ["Ann", "Cy"]);
  assert.deepEqual(teams(table(role(1, "Imp"), teamWins(2))), [1, 2, 1]);
  const unclear = table(role(0, "Chef"), role(1, "Imp"), teamWins(1));
  assert.equal(doubtAbout(unclear, unclear, null), "noSide");
  assert.deepEqual(winners(edited(unclear, restJoin(1))), ["Ann", "Cy"]);
});

test("a seat that a role moves takes its new side's result", () => {
  assert.deepEqual(winners(table(role(1, "Imp"), teamWins(1), role(0, "Imp"))), ["Cy"]);
});

test("typed names of sides are sent, a third adds a team, and none goes without teams", () => {
  const named = table(nameSide(2, " Demons "), nameSide(3, "Lovers"), role(0, "Imp"), nextTeam(1), nextTeam(1), nextTeam(1));
  assert.deepEqual([bodyOf(named).sides, teams(named)], [["Good", "Demons", "Lovers"], [2, 3, null]]);
  assert.equal(bodyOf(edited(named, choose("teams", false))).sides, undefined);
});

test("a correction moves nobody who was stored against their role, and says the teams with the roles", () => {
  const seats = [{ team: 1, roles: ["Imp"] }, { team: 2, roles: ["Imp"] }, { team: 1, roles: [] }];
  const play = stored(seats, { game: "town", scoring: "no_points", sides: TOWN.sides }, { game: TOWN });
  assert.deepEqual(Object.keys(bodyOf(edited(play, choose("notes", "Close")))), ["notes", "expected_version", "check_scores"]);
  const changed = edited(play, role(1, "Chef"), role(2, "Imp"));
  assert.deepEqual([bodyOf(changed).sides, teams(changed)], [TOWN.sides, [1, 1, 1]]);
  assert.deepEqual(bodyOf(edited(play, chooseGame(CATAN))).sides, []);
});

test("nobody both plays and runs the game", () => {
  const who = (state) => [bodyOf(state).seats.map(({ name }) => name), bodyOf(state).run_by.map(({ name }) => name)];
  assert.deepEqual(who(table(runInstead(0), runBy({ player: null, name: "Sam" }))), [["Bo", "Cy"], ["Ann", "Sam"]]);
  assert.deepEqual(who(table(runInstead(0), names("ann"))), [["Bo", "Cy", "ann"], []]);
});

test("a draft that holds its sides as roles keeps them true when a seat is moved", () => {
  const old = table();
  old.seats = old.seats.map((seat, n) => ({ ...seat, team: 1 + (n % 2), lastTeam: 1 + (n % 2), side: TOWN.sides[n % 2], roles: [TOWN.sides[n % 2]] }));
  assert.deepEqual(bodyOf(edited(old, nextTeam(0))).seats.map(({ team, roles }) => [team, ...roles]), [[2, "Evil"], [2, "Evil"], [1, "Good"]]);
});

test("roles are offered by side and by name, and those of no side last", () => {
  const game = { ...TOWN, role_sides: { ...TOWN.role_sides, Baker: "Good" } };
  assert.deepEqual(rolesBySide(["Thief", "Imp", "Chef", "Baker"], game, game.sides, String), [["Good", ["Baker", "Chef"]], ["Evil", ["Imp"]], ["", ["Thief"]]]);
});
