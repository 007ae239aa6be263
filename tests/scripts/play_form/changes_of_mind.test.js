import assert from "node:assert/strict";
import { test } from "node:test";

import { filled } from "../../../config/static/one_line/filling.js";
import { choose, chooseGame, mark, matchGame, noteTie, runBy, setSeatField, setTeams, teamWins, type } from "../../../config/static/play_form/edits.js";
import { bodyOf } from "../../../config/static/play_form/request.js";
import { blank, CATAN, edited, GOLF, names, scores, stored, winners } from "./form.js";

const SPIES = { id: "spies", name: "Spies", scoring: "no_points", cooperative: false, uses_teams: true, even_teams: true, sides: ["Red", "Blue"] };
const SAM = { player: null, name: "Sam" };
const told = (game, seats, entry = {}) => filled(blank(), { game, entry: { ...entry, seats: Object.entries(seats).map(([name, seat]) => ({ kind: "player", name, ...seat })) } });
const changeTo = (game) => [chooseGame(null), chooseGame(game)];

test("teams, their win and the runner go with their game, however they were entered", () => {
  const line = told(SPIES, { Ann: { team: 1, won: true }, Bo: { team: 1, won: true }, Cy: { team: 2 }, Di: { team: 2 } }, { run_by: [SAM] });
  const taps = blank(chooseGame(SPIES), names("Ann, Bo, Cy, Di"), setTeams([1, 1, 2, 2].map((team, position) => [position, team])), teamWins(1), runBy(SAM));
  for (const state of [line, taps]) {
    assert.deepEqual([winners(state), bodyOf(state).run_by], [["Ann", "Bo"], [SAM]]);
    const other = edited(state, changeTo(CATAN), scores(10, 20, 90, 30));
    assert.deepEqual([winners(other), bodyOf(other).run_by, bodyOf(other).seats.filter((seat) => seat.team)], [["Cy"], [], []]);
  }
});

test("a runner stays while the first game's name is being typed", () => {
  assert.deepEqual(bodyOf(blank(runBy(SAM), type("game", "o"), matchGame(GOLF), matchGame(SPIES), chooseGame(CATAN))).run_by, [SAM]);
});

test("a trophy or a place that only agreed with the scores follows them", () => {
  const agreed = [
    told(CATAN, { Ann: { score: "52", won: true }, Bo: { score: "47", won: false } }),
    told(CATAN, { Ann: { score: "52", place: 1 }, Bo: { score: "47", place: 2 } }),
    blank(chooseGame(CATAN), names("Ann, Bo"), scores(52, 47), mark(0)),
    stored([{ name: "Ann", score: "52", won: true }, { name: "Bo", score: "47" }]),
  ];
  for (const state of agreed) {
    const corrected = (score, ...edits) => winners(edited(state, setSeatField(1, "score", score), noteTie(), edits));
    assert.deepEqual([corrected("74"), corrected("52"), corrected("7")], [["Bo"], ["Ann", "Bo"], ["Ann"]]);
    assert.deepEqual(corrected("74", mark(0)), ["Ann"]);
    assert.deepEqual(winners(edited(state, choose("scoring", "no_points"))), ["Ann"]);
  }
});

test("a trophy that was given against the scores, or before all were in, stays", () => {
  assert.deepEqual(winners(edited(told(CATAN, { Ann: { score: "47", won: true }, Bo: { score: "52" } }), scores(47, 74), noteTie())), ["Ann"]);
  assert.deepEqual(winners(blank(names("Ann, Bo"), mark(0), scores(52), noteTie(), scores(52, 7), scores(52, 74), noteTie())), ["Ann"]);
});
