import assert from "node:assert/strict";
import { test } from "node:test";

import { doubtAbout } from "../../../config/static/play_form/doubts.js";
import { choose, chooseGame, confirmLineUp, mark, setSeatField, tapFace } from "../../../config/static/play_form/edits.js";
import { inDoubt, leftOut, unheardOf } from "../../../config/static/play_form/line_up.js";
import { entryOf, newState } from "../../../config/static/play_form/state.js";
import { blank, CATAN, edited, names, scores, setting, stored } from "./form.js";

const seats = ["Ann", "Bo", "Cy", "Di"].map((name) => ({ kind: "player", name }));
const next = (...edits) => edited(newState(setting({ seats }, { game: CATAN }), "id", 0), ...edits);
const score = (key) => setSeatField(key, "score", String(10 + key));
const named = (find, state) => find(entryOf(state)).map(({ name }) => name).join(" ");

test("the last play's players who got no score while others did are asked about, once", () => {
  const state = next(score(1), score(2));
  assert.deepEqual([named(unheardOf, state), named(leftOut, state), doubtAbout(state, state, null)], ["Ann Di", "", "unheardOf"]);
  assert.equal(named(unheardOf, edited(state, confirmLineUp())), "");
  assert.equal(named(unheardOf, edited(state, tapFace(0), mark(3))), "");
});

test("so is a face that was tapped and got no score, unless the winner is named", () => {
  const asked = (state) => [inDoubt(state).map(({ name }) => name).join(" "), doubtAbout(state, state, null)];
  const first = blank(chooseGame(CATAN), names("Ann, Bo, Cy"), score(0), score(2));
  assert.deepEqual(asked(first), ["Bo", "unheardOf"]);
  assert.deepEqual(asked(next(tapFace(0), score(1), score(2), names("Ed"))), ["Ann Di Ed", "unheardOf"]);
  for (const edit of [confirmLineUp(), mark(2), score(1)]) assert.deepEqual(asked(edited(first, edit)), ["", null]);
});

test("with no scores they are asked about once the table has been picking its players", () => {
  assert.equal(named(unheardOf, next(tapFace(0), tapFace(1), mark(0))), "Cy Di");
  assert.equal(named(unheardOf, next(names("Ed, Flo"), mark(4))), "Ann Bo Cy Di");
});

test("the same table, a latecomer, a team's one score and a correction raise no question", () => {
  const teams = [choose("teams", true), ...[1, 2, 1, 2].map((team, key) => setSeatField(key, "team", team))];
  const calm = [next(mark(0)), next(scores(1, 2, 3, 4)), next(names("Ed"), mark(4)), next(teams, scores(9, 7)), next(choose("cooperative", true), score(0)), edited(stored(seats), score(0))];
  for (const state of calm) assert.equal(named(unheardOf, state), "");
});

test("they are left out when other people have all the scores, until one of them gets one", () => {
  const others = next(names("Ed, Flo"), score(4), score(5));
  assert.equal(named(leftOut, others), "Ann Bo Cy Di");
  for (const state of [edited(others, score(0)), edited(others, tapFace(0)), next(names("Ed"), score(4))]) assert.equal(named(leftOut, state), "");
});
