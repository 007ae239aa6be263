import assert from "node:assert/strict";
import { test } from "node:test";

import { doubtAbout, repeatedName } from "../../../config/static/play_form/doubts.js";
import { choose, chooseGame, mark, replaceOccupant, setSeatField, type } from "../../../config/static/play_form/edits.js";
import { bodyOf } from "../../../config/static/play_form/request.js";
import { entryOf } from "../../../config/static/play_form/state.js";
import { blank, CATAN, edited, GOLF, names, scores, stored, WOOLFY } from "./form.js";

const TWO = [{ name: "Ann", score: "10" }, { name: "Bo", score: "7" }];
const whenAndWhere = ({ day, place, night }) => ({ day, place, night });

test("tonight's day and place are left to the server", () => {
  assert.deepEqual(whenAndWhere(bodyOf(blank())), whenAndWhere({}));
  assert.deepEqual(whenAndWhere(bodyOf(blank(choose("day", "2020-02-29"), choose("day", "2024-03-01")))), whenAndWhere({}));
});

test("another day neither shows nor sends tonight's place, but keeps one that was typed", () => {
  const earlier = blank(choose("day", "2020-02-29"));
  assert.equal(entryOf(earlier).place, "");
  assert.deepEqual(whenAndWhere(bodyOf(earlier)), { day: "2020-02-29", place: undefined, night: null });
  assert.equal(bodyOf(blank(choose("place", "Hall"), choose("day", "2020-02-29"))).place, "Hall");
});

test("a correction sends only what was changed", () => {
  const always = { expected_version: 2, check_scores: true };
  assert.deepEqual(bodyOf(stored(TWO)), always);
  assert.deepEqual(bodyOf(edited(stored(TWO), setSeatField(1, "score", "17"))), { seats: [{ number: 0 }, { number: 1, score: "17" }], ...always });
  const zed = { kind: "player", player: null, name: "Zed" };
  assert.deepEqual(bodyOf(edited(stored(TWO), replaceOccupant(0, zed))).seats, [{ number: 0, ...zed }, { number: 1 }]);
});

test("a trophy that the form still shows is said again when the table changes", () => {
  const solo = stored([{ name: "Ann", won: true }]);
  assert.deepEqual(bodyOf(edited(solo, names("Bo"))).seats.map((seat) => seat.won), [true, null]);
});

test("a result is not left behind for a sheet without a question", () => {
  const table = blank(chooseGame(CATAN), names("Ann, Bo"));
  const doubts = [table, edited(table, scores(3)), edited(table, mark(0))].map((state) => doubtAbout(state, state, "log_sheet"));
  assert.deepEqual(doubts, [null, "leavesResult", "leavesResult"]);
});

test("a game that is found only at Save is shown first, if it changes the result or the name", () => {
  const doubt = (typed, game) => {
    const shown = blank(names("Ann, Bo"), scores(66, 12), type("game", typed));
    return doubtAbout(shown, edited(shown, chooseGame(game)), null);
  };
  assert.deepEqual([doubt("catan", CATAN), doubt("Golf", GOLF), doubt("The Catan", CATAN)], [null, "foundGame", "foundGame"]);
});

test("scores that a default makes idle are asked about, unless the user chose it", () => {
  const state = blank(chooseGame(WOOLFY), names("Ann, Bo"), scores(80, 70));
  const chosen = edited(state, choose("cooperative", true));
  assert.deepEqual([doubtAbout(state, state, null), doubtAbout(chosen, chosen, null)], ["idleScores", null]);
});

test("a name that is typed twice is noticed", () => {
  assert.deepEqual(["Anna, Bo, anna", "Anna, Bo"].map((text) => repeatedName(blank(type("players", text)))), ["Anna", undefined]);
});

test("a name that could not be looked up is sent with no guessed scoring, and its scores are asked about", () => {
  const table = blank(chooseGame({ id: null, name: "No Thanks!", unchecked: true }), names("Ann, Bo, Cy"));
  const scored = edited(table, scores(30, 5, 12));
  const outcome = (state) => [doubtAbout(state, state, null), bodyOf(state).scoring, bodyOf(state).cooperative];
  assert.deepEqual(outcome(table), [null, undefined, undefined]);
  assert.deepEqual(outcome(edited(table, mark(0))), [null, undefined, false]);
  assert.deepEqual(outcome(scored), ["whichEnd", undefined, undefined]);
  assert.deepEqual(outcome(edited(scored, choose("scoring", "lowest"))), [null, "lowest", false]);
  assert.deepEqual(outcome(edited(scored, chooseGame({ id: null, name: "Home-made" }))), [null, "highest", false]);
});

test("a text that only begins a game's name is not taken for it unseen, by any button", () => {
  const shown = blank(names("Ann, Bo"), type("game", "cat"));
  for (const depth of [null, "log_sheet", "log_moves"]) assert.equal(doubtAbout(shown, edited(shown, chooseGame(CATAN)), depth), "foundGame");
});

test("marks that go with a game found only at Save are not dropped unseen", () => {
  const shown = blank(chooseGame(WOOLFY), names("Ann, Bo"), mark(0), chooseGame(null), type("game", "Catan"));
  assert.equal(doubtAbout(shown, edited(shown, chooseGame(CATAN)), null), "foundGame");
});

test("games of one engine keep their options apart, and an edition's name chooses its own", () => {
  const avalon = { id: "avalon", name: "Avalon", scoring: "no_points", engine: "avalon", options: {} };
  const resistance = { ...avalon, id: "resistance", name: "The Resistance", options: { merlin: false } };
  const sent = (game, lastOptions) => bodyOf({ ...blank(chooseGame(game)), lastOptions }, "log_moves").options;
  assert.deepEqual(sent(resistance, { avalon: { merlin: true } }), { merlin: false });
  assert.deepEqual(sent(resistance, { resistance: { merlin: true } }), { merlin: true });
  assert.deepEqual(sent(avalon, { resistance: { merlin: false } }), {});
  const yatzy = { id: "yahtzee", name: "Yahtzee", scoring: "highest", engine: "yahtzee", options: {}, options_meant: { card: "yatzy" } };
  assert.deepEqual(sent(yatzy, { yahtzee: { card: "yahtzee", joker: "free" } }), { card: "yatzy", joker: "free" });
});
