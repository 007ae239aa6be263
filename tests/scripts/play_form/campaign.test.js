import assert from "node:assert/strict";
import { test } from "node:test";

import { filled } from "../../../config/static/one_line/filling.js";
import { choose, chooseGame, seat, setSeatField, unseat } from "../../../config/static/play_form/edits.js";
import { bodyOf } from "../../../config/static/play_form/request.js";
import { newState } from "../../../config/static/play_form/state.js";
import { CATAN, edited, GOLF, scores, setting, stored } from "./form.js";

const player = (name) => ({ kind: "player", player: name, name });
const campaign = (id, ...names) => ({ id, game: "catan", game_name: "Catan", party: Object.fromEntries(names.map((name) => [name, []])) });
const CAMPAIGNS = [campaign("pair", "Ann", "Bo"), campaign("trio", "Ann", "Bo", "Cy")];
const form = (entry = {}, campaigns = CAMPAIGNS) => newState(setting({ seats: ["Bo", "Ann"].map(player), ...entry }, { campaigns, game: entry.game ? CATAN : null }), "id", 0);
const sent = (state, ...edits) => bodyOf(edited(state, ...edits)).campaign;

// The script's imports read the page's words as they load.
globalThis.document = { querySelector: () => ({ dataset: {} }) };
const { fill, seatParty } = await import("../../../config/static/play_form/campaign.js");

test("a campaign is preselected only for its game and exactly its party", () => {
  const catan = edited(form(), chooseGame(CATAN));
  assert.deepEqual([sent(catan), sent(catan, seat(player("Cy")))], ["pair", "trio"]);
  for (const other of [unseat(0), seat(player("Di")), seat({ kind: "stranger" }), chooseGame(GOLF)]) assert.equal(sent(catan, other), undefined);
  assert.equal(sent(form({}, [...CAMPAIGNS, campaign("again", "Ann", "Bo")]), chooseGame(CATAN)), undefined);
});

test("with no connection, a game is known by its name", () => {
  assert.equal(sent(form(), chooseGame({ ...CATAN, id: null })), "pair");
});

test("a choice stands whoever sits down, and goes with its game", () => {
  const catan = edited(form(), chooseGame(CATAN));
  assert.equal(sent(catan, choose("campaign", null), seat(player("Cy"))), null);
  assert.equal(sent(catan, choose("campaign", "pair"), seat(player("Cy"))), "pair");
  assert.equal(sent(catan, choose("campaign", "pair"), chooseGame(GOLF)), undefined);
});

test("the campaign that a form was opened from outlasts an absence and a line", () => {
  const opened = form({ game: "catan", campaign: "trio" });
  assert.equal(sent(opened), "trio");
  for (const game of [CATAN, null]) assert.equal(sent(filled(opened, { game, entry: { seats: [{ ...player("Ann"), score: "3" }] } })), "trio");
  assert.equal(sent(opened, chooseGame(GOLF)), null);
});

test("a correction leaves the campaign alone, unless it or the game is changed", () => {
  const play = (entry, campaigns = CAMPAIGNS) => stored(["Ann", "Bo"].map(player), entry, { campaigns });
  for (const state of [play({ campaign: "trio" }), play({ campaign: null }), play({ campaign: "removed" }, [])]) assert.equal(sent(state, scores(1, 2)), undefined);
  assert.equal(sent(play({ campaign: "trio" }), choose("campaign", "pair")), "pair");
  assert.equal(sent(play({ campaign: "trio" }), chooseGame(GOLF)), null);
});

const HEROES = { ...campaign("heroes"), party: { Ann: ["Brute"], Cy: ["Sun"] }, names: ["Ann", "Cy"], variants: ["7"], way: { cooperative: true } };
const fillIn = (chosen) => (state) => fill(state, chosen, true);
const cast = (state) => bodyOf(state).seats.map(({ name, roles = [] }) => [name, ...roles].join(" "));

test("a campaign fills in only what is empty, once, and takes it back", () => {
  const catan = edited(form({}, [HEROES]), chooseGame(CATAN));
  const full = edited(catan, fillIn(HEROES));
  assert.deepEqual([bodyOf(full).variants, bodyOf(full).cooperative, cast(full)], [["7"], true, ["Bo", "Ann Brute"]]);
  const emptied = edited(full, fillIn(undefined));
  assert.deepEqual([bodyOf(emptied).variants, bodyOf(emptied).cooperative, cast(emptied)], [[], false, ["Bo", "Ann"]]);
  const own = edited(catan, choose("variants", ["9"]), setSeatField(1, "roles", ["Moon"]), fillIn(HEROES), fillIn(undefined));
  assert.deepEqual([bodyOf(own).variants, cast(own)], [["9"], ["Bo", "Ann Moon"]]);
  assert.deepEqual(cast(edited(full, setSeatField(1, "roles", []), seat(player("Cy")), fillIn(HEROES))), ["Bo", "Ann", "Cy Sun"]);
});

test("the party takes the place only of a line-up that nobody has touched", () => {
  const party = (state) => seatParty(state, HEROES);
  assert.deepEqual(cast(edited(form(), party)), ["Ann", "Cy"]);
  assert.deepEqual(cast(edited(form(), unseat(0), party)), ["Ann"]);
  assert.deepEqual(cast(edited(form(), seat(player("Di")), party)), ["Bo", "Ann", "Di"]);
});
