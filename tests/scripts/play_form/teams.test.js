import assert from "node:assert/strict";
import { test } from "node:test";

import { doubtAbout, hasUnseenTeams } from "../../../config/static/play_form/doubts.js";
import { choose, chooseGame, mark, setSeatField, setTeams, teamWins, unseat, useCatalogWay } from "../../../config/static/play_form/edits.js";
import { bodyOf } from "../../../config/static/play_form/request.js";
import { entryOf, followsOwnWay } from "../../../config/static/play_form/state.js";
import { blank, CATAN, edited, names, scores, stored, winners } from "./form.js";

const SPIES = { id: "spies", name: "Spies", scoring: "no_points", cooperative: false, uses_teams: true, even_teams: true, sides: ["Red", "Blue"] };
const table = (game = SPIES) => blank(chooseGame(game), names("Ann, Bo, Cy, Di"));
const sent = (state) => bodyOf(state).seats.map(({ team, roles }) => [team ?? "-", bodyOf(state).sides?.[team - 1], ...(roles ?? [])].filter(Boolean).join(" "));

test("even sides are dealt by turns, sent with their names, and won with one tap", () => {
  assert.deepEqual(sent(table()), ["1 Red", "2 Blue", "1 Red", "2 Blue"]);
  assert.deepEqual(winners(edited(table(), teamWins(1), teamWins(2))), ["Bo", "Di"]);
});

test("a seat that is moved changes its side and keeps its role, and a newcomer joins the smaller team", () => {
  const state = edited(table(), setSeatField(0, "roles", ["Chief"]), setSeatField(0, "team", 2), names("Ed"));
  assert.deepEqual(sent(state), ["2 Blue Chief", "2 Blue", "1 Red", "2 Blue", "1 Red"]);
});

test("when one leaves, the others keep their sides, and the next to come takes the free seat", () => {
  assert.deepEqual(sent(edited(table(), unseat(0), names("Ed"))), ["2 Blue", "1 Red", "2 Blue", "1 Red"]);
  assert.deepEqual(winners(edited(table(), unseat(0), names("Ed"), teamWins(1))), ["Cy", "Ed"]);
});

test("dealt teams and their sides go with the game, or with the tick", () => {
  for (const edit of [chooseGame(CATAN), choose("teams", false), choose("cooperative", true)]) {
    assert.deepEqual(sent(edited(table(), edit)), ["-", "-", "-", "-"]);
  }
});

test("nobody is dealt to uneven sides, or once winners are marked", () => {
  assert.deepEqual(sent(table({ ...SPIES, even_teams: false })), ["-", "-", "-", "-"]);
  assert.deepEqual(winners(blank(names("Ann, Bo, Cy, Di"), mark(0), mark(1), chooseGame(SPIES))), ["Ann", "Bo"]);
});

test("teams that come only at Save are noticed", () => {
  assert.equal(hasUnseenTeams(table(), edited(table(), names("Ed"))), true);
  assert.equal(hasUnseenTeams(table(), edited(table(), teamWins(1))), false);
});

test("a correction adds no side, and moves one that was stored", () => {
  const play = (...roles) => stored(roles.map((each, n) => ({ team: n + 1, roles: each })), { game: "spies" }, { game: SPIES });
  assert.equal(bodyOf(edited(play([], []), choose("notes", "Close"))).seats, undefined);
  assert.equal(bodyOf(edited(play(["Chief", "Red"], ["Blue"]), choose("notes", "Close"))).seats, undefined);
  assert.deepEqual(bodyOf(edited(play(["Red"], ["Blue"]), setSeatField(0, "team", 2))).seats[0].roles, ["Blue"]);
});

test("a group's own way is shown until the table takes the catalog's", () => {
  const catalog = { scoring: "highest", cooperative: false, uses_teams: false };
  const state = table({ ...CATAN, scoring: "lowest", uses_teams: false, catalog_way: catalog });
  const after = edited(state, useCatalogWay());
  assert.deepEqual([followsOwnWay(state), followsOwnWay(after), entryOf(after).scoring], [true, false, "highest"]);
});

test("a win stays with its team, and a seat that is moved takes its new team's result", () => {
  const dealt = edited(table(), names("Ed"), teamWins(1));
  const rematch = edited({ ...dealt, seats: dealt.seats.map(({ key, name, team }) => ({ key, name, team })) }, teamWins(1));
  for (const state of [dealt, rematch]) {
    const moved = (key, ...teams) => winners(edited(state, teams.map((team) => setSeatField(key, "team", team))));
    for (const teams of [[2], [3], [null], [null, 2]]) assert.deepEqual(moved(0, ...teams), ["Cy", "Ed"], String(teams));
    assert.deepEqual(moved(0, 2, 1), ["Ann", "Cy", "Ed"]);
    assert.deepEqual(moved(1, 1), ["Ann", "Bo", "Cy", "Ed"]);
  }
  assert.deepEqual(winners(edited(table(), teamWins(1), setTeams([1, 1, 2, 2].map((team, position) => [position, team])))), ["Ann", "Bo"]);
});

test("one winner of a team game in which nobody has a team is asked about", () => {
  const doubt = (state) => doubtAbout(state, state, null);
  const hidden = { ...SPIES, even_teams: false };
  const alone = edited(table(hidden), mark(0));
  assert.equal(doubt(alone), "loneWinner");
  assert.equal(doubt(edited(table(CATAN), scores(9, 3), chooseGame({ ...SPIES, scoring: "highest" }))), "loneWinner");
  for (const edit of [mark(0), mark(1), setSeatField(0, "team", 1), choose("teams", false), chooseGame(CATAN)]) assert.equal(doubt(edited(alone, edit)), null);
  assert.equal(doubt(blank(chooseGame(hidden), names("Ann, Bo"), mark(0))), null);
});

test("another game's scores do not keep teams from being dealt, and its teams do not outlast it", () => {
  const spies = edited(table(CATAN), scores(9, 3, 5, 1), chooseGame(null), chooseGame(SPIES));
  assert.deepEqual(sent(spies), ["1 Red", "2 Blue", "1 Red", "2 Blue"]);
  const back = edited(spies, teamWins(2), chooseGame(null), chooseGame(CATAN));
  assert.deepEqual([sent(back), winners(back)], [["-", "-", "-", "-"], ["Ann"]]);
});
