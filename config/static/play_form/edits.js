// What the user can do to the play form. Each function gives an edit, which `after` applies.

import { exactly } from "../pickers/names.js";
import { breaksTie, carryMarks, isMarked, kindOf, kindOfScoring, repeatsScores, shareFate, toggleMark } from "./marks.js";
import { entryOf, fitTeams, gameOf, isNew, listedIn, NAME_LISTS, sidesIn, usualScoring } from "./state.js";
import { impliedTeam, moveSideRole, sideOfTheRest, teamsAt } from "./teams.js";

/** The state after the edit, with the marks fitted to whatever else has changed. */
export function after(before, edit) {
  const state = structuredClone(before);
  edit(state);
  const was = entryOf(before);
  const [former, game] = [before.game ?? before.match ?? before.formerGame, state.game ?? state.match];
  const isSwitch = former && game && (former.id && game.id ? former.id !== game.id : former.name !== game.name);
  state.formerGame = former;
  const wasPicked = Boolean(before.game || before.formerWasPicked);
  state.formerWasPicked = wasPicked && !isSwitch;
  if (isSwitch) dropOffers(state, former, game);
  if (isSwitch) delete state.chosen.campaign;
  if (isSwitch && isNew(state) && wasPicked) delete state.chosen.run_by;
  if (isSwitch && isNew(state) && game.scoring) takeWayOf(state, former, game);
  else if (JSON.stringify(gameOf(state)) !== JSON.stringify(gameOf(before))) keepMeaningOfMarks(state, was);
  if (kindOf(was) === "solo" && state.seats.length > 1 && playedTheGame(state, was)) state.chosen.cooperative ??= true;
  const [from, to] = [kindOf(was), kindOf(entryOf(state))];
  if (from !== to) {
    dropLapsedTrophies(state, was);
    carryMarks(state.seats, from, to);
  }
  fitTeams(state);
  followRoles(state, before);
  endRunningOfTheSeated(state);
  if (to === "together") shareFate(state.seats);
  return { ...state, touched: true, saidTogether: state.saidTogether && state.seats.some(isMarked) };
}

/** What was picked from a game's offers, or came with its rematch, goes unless the next game offers it too. */
function dropOffers(state, former, game) {
  const drop = (holder, field, names = []) => {
    const offered = [former[field], isNew(state) && state.opening[field], holder.carriedRoles].flat();
    const kept = names.filter((name) => !offered.includes(name) || game[field]?.includes(name));
    if (kept.length < names.length) holder[field] = kept;
  };
  for (const field of NAME_LISTS) drop(state.chosen, field, isNew(state) ? state.chosen[field] : listedIn(state, field));
  for (const each of state.seats) drop(each, "roles", each.roles);
  if (!isNew(state) && former.sides?.length && String(state.chosen.sides ?? state.opening.sides) === String(former.sides)) state.chosen.sides = game.sides ?? [];
}

/** A role puts its seat on its side, unless the table has chosen another for that seat. */
function followRoles(state, before) {
  const implied = (of, seat) => {
    const { teams, cooperative } = entryOf(of);
    return seat && teams && !cooperative ? impliedTeam(seat.roles, gameOf(of), sidesIn(of)) : null;
  };
  for (const each of state.seats) {
    const earlier = seatWith(before, each.key);
    const hasNewRoles = String(each.roles) !== String(earlier?.roles);
    if (each.lastTeam !== undefined || !(hasNewRoles || (isNew(state) && each.roles?.length))) continue;
    const [was, team] = [implied(before, earlier), implied(state, each)];
    const wasStoredElsewhere = !isNew(state) && each.team && each.team !== was;
    const losesIt = isNew(state) && hasNewRoles && each.team === was;
    if (team !== was && !wasStoredElsewhere && (team || losesIt)) placeByDefault(state, each, team);
  }
}

/** As `joinTeam`, but the seat's role may still move it. */
function placeByDefault(state, placed, team) {
  const left = placed.team;
  Object.assign(placed, { team, teamIsDealt: false });
  joinTeam(state, placed, left);
  delete placed.lastTeam;
}

const isSamePerson = (one, other) => (one.player && other.player ? one.player === other.player : Boolean(one.name) && exactly([one], other.name ?? "").length > 0);

/** Nobody both plays and runs a game. Someone who is only being typed over a seat is left to the server. */
function endRunningOfTheSeated(state) {
  const runners = listedIn(state, "run_by");
  const still = runners.filter((runner) => !state.seats.some((each) => !each.replacement && each.kind === "player" && isSamePerson(each, runner)));
  if (still.length < runners.length) state.chosen.run_by = still;
}

/** One game in place of another brings its own form. The other's teams go, with their result, unless they fit. */
function takeWayOf(state, former, game) {
  for (const field in state.held) delete state.chosen[field];
  Object.assign(state, { held: {}, keptScoring: false, saidTogether: false });
  if (!former.uses_teams || state.chosen.teams || (game.uses_teams && game.even_teams === former.even_teams)) return;
  for (const each of state.seats) if (each.team) Object.assign(each, resultOf(), { team: undefined, lastTeam: undefined });
  delete state.chosen.sides;
}

/** Otherwise a game brings its own scoring, unless marks that were made already would then say something else. */
function keepMeaningOfMarks(state, was) {
  const wouldDiffer = was.seats.some(isMarked) && kindOfScoring(entryOf(state)) !== kindOfScoring(was);
  for (const field of ["scoring", "cooperative"]) {
    if (wouldDiffer && !(field in state.chosen)) [state.chosen[field], state.held] = [was[field], { ...state.held, [field]: true }];
  }
  state.keptScoring ||= wouldDiffer || !isNew(state);
}

const playedTheGame = (state, { seats, scoring }) => state.saidTogether || (seats[0].won === false && scoring !== "one_loser");

/** Makes the state's trophies those that the entry shows. */
function dropLapsedTrophies(state, entry = entryOf(state)) {
  if ((state.trophiesBreakTie || state.trophiesRepeatScores) && !entry.seats.some((seat) => seat.won)) state.seats.forEach((seat) => (seat.won = null));
  Object.assign(state, { trophiesBreakTie: false, trophiesRepeatScores: false });
}

const seatWith = (state, key) => state.seats.find((seat) => seat.key === key);

// The game

export const chooseGame = (game) => (state) => Object.assign(state, { game, match: null, typed: { ...state.typed, game: "" } });
export const matchGame = (game) => (state) => (state.match = game);
export const type = (box, text) => (state) => (state.typed[box] = text);

export const useUsualScoring = () => (state) => {
  Object.assign(state.chosen, usualScoring(gameOf(state)));
  state.keptScoring = false;
};

export const useCatalogWay = () => (state) => {
  const { scoring, cooperative, uses_teams: teams } = gameOf(state).catalog_way;
  for (const [field, value] of Object.entries({ scoring, cooperative, teams })) choose(field, value)(state);
};

// The play's own fields

const leaveTeam = (state) => (seat) => {
  const left = seat.team;
  seat.team = null;
  moveSideRole(seat, left, sidesIn(state));
};

export const choose = (field, value) => (state) => {
  state.chosen[field] = value;
  delete state.held?.[field];
  if (field === "scoring" || field === "cooperative") state.keptScoring = false;
  if (field === "teams" && !value) state.seats.forEach(leaveTeam(state));
  if (field === "ending" && value) state.seats.forEach((seat) => (seat.won = null));
};

/** The name in the field's box joins its list. */
export const takeTypedName = (field) => (state) => {
  state.chosen[field] = entryOf(state)[field];
  state.typed[field] = "";
};

export const nameSide = (team, name) => (state) => {
  const sides = sidesIn(state);
  state.chosen.sides = Array.from({ length: Math.max(team, sides.length) }, (_, index) => (index + 1 === team ? name.trim() : (sides[index] ?? "")));
  while (state.chosen.sides.at(-1) === "") state.chosen.sides.pop();
};

// Who sat there

export const seat = (occupant) => (state) => state.seats.push({ ...occupant, key: Math.max(-1, ...state.seats.map(({ key }) => key)) + 1 });
export const clearSeats = () => (state) => (state.seats = []);

/** Those who were placed behind move up, or nobody might be first. */
export const unseat = (key) => (state) => {
  const { place } = seatWith(state, key);
  state.seats = state.seats.filter((each) => each.key !== key);
  const dealt = state.seats.filter((each) => each.teamIsDealt);
  if (new Set(dealt.map(({ team }) => team)).size > 1) dealt.forEach((each) => (each.lastTeam = each.team)); // or all below would change sides
  if (!place || state.seats.some((each) => each.place === place)) return;
  for (const each of state.seats) if (each.place > place) each.place -= 1;
};

export const unseatAll = (seats) => (state) => seats.forEach(({ key }) => unseat(key)(state));
export const tapFace = (key) => (state) => (seatWith(state, key).isTapped = true);
export const confirmLineUp = () => (state) => state.seats.forEach((each) => (each.isCarried = false));

export const namesIn = (text) => text.split(/[,;\t，、；]/).map((name) => name.trim()).filter(Boolean);

/** `occupantNamed` finds the group's player of that name, or makes a new one. */
export const seatTypedNames = (occupantNamed) => (state) => {
  for (const name of namesIn(state.typed.players)) {
    const named = entryOf(state).seats.filter((each) => each.name);
    if (!exactly(named, name).length) seat(occupantNamed(name))(state);
  }
  state.typed.players = "";
};

/** Whoever has a seat gives it up. */
export const runBy = ({ player, name }) => (state) => {
  const runner = { player, name };
  const seated = entryOf(state).seats.find((each) => each.kind === "player" && isSamePerson(each, runner));
  if (seated) unseat(seated.key)(state);
  state.chosen.run_by = [...listedIn(state, "run_by").filter((each) => !isSamePerson(each, runner)), runner];
  state.typed.runner = "";
};

export const runInstead = (key) => (state) => runBy(entryOf(state).seats.find((each) => each.key === key))(state);
export const stopRunning = (runner) => (state) => (state.chosen.run_by = listedIn(state, "run_by").filter((each) => !isSamePerson(each, runner)));
export const takeTypedRunner = (occupantNamed) => (state) => namesIn(state.typed.runner ?? "").forEach((name) => runBy(occupantNamed(name))(state));

export const moveUp = (key) => (state) => {
  const index = state.seats.indexOf(seatWith(state, key));
  state.seats.splice(Math.max(0, index - 1), 0, ...state.seats.splice(index, 1));
};

/** With no occupant, the seat goes back to whoever had it. */
export const replaceOccupant = (key, occupant) => (state) => (seatWith(state, key).replacement = occupant);
export const makeBot = (key, isBot) => (state) => Object.assign(seatWith(state, key), { kind: isBot ? "bot" : "stranger", name: "" });

export const setTeams = (teams) => (state) => {
  const marked = structuredClone(state.seats).filter((each) => each.team && isMarked(each));
  for (const [position, team] of teams) {
    const left = state.seats[position].team;
    Object.assign(state.seats[position], { team, lastTeam: team, teamIsDealt: false }, marked.length && resultOf(marked.find((each) => each.team === team)));
    moveSideRole(state.seats[position], left, sidesIn(state));
  }
  wantTeams(state);
};

/** Teams that the game brings are no choice of the table's, which would outlast the game. */
export function wantTeams(state) {
  if (!isNew(state) || !gameOf(state)?.uses_teams || "teams" in state.chosen) state.chosen.teams = true;
}

export const nextTeam = (key) => (state) => setSeatField(key, "team", ((seatWith(state, key).team ?? 0) % teamsAt(state.seats, sidesIn(state)).length) + 1)(state);
export const restJoin = (team) => (state) => state.seats.filter((each) => !each.team).forEach((each) => placeByDefault(state, each, team));

// What the table says of each seat

export const setSeatField = (key, field, value) => (state) => {
  const { team } = seatWith(state, key);
  const edited = Object.assign(seatWith(state, key), { [field]: value });
  if (field === "starts") state.seats.forEach((each) => (each.starts &&= each === edited));
  if (field === "place") edited.placeIsChosen = true;
  if (field === "team") joinTeam(state, edited, team);
  if (field === "score") letScoresDecide(state);
};

const resultOf = (seat) => ({ won: seat?.won ?? null, place: seat?.place ?? null });

/** A result stays with its team, and a seat takes its new team's. One that had no team, or was all of it, may bring its own. */
function joinTeam(state, joining, left) {
  const othersIn = (team) => state.seats.filter((each) => each !== joining && team && each.team === team);
  const mates = othersIn(joining.team);
  const bringsOwn = !left || !(mates.length || othersIn(left).length);
  const result = resultOf(mates.find(isMarked) ?? (bringsOwn ? joining : null));
  if (kindOf(entryOf(state)) !== "together") [joining, ...mates].forEach((each) => Object.assign(each, result));
  joining.lastTeam = joining.team ?? 0;
  moveSideRole(joining, left, sidesIn(state));
}

/** A typed score outranks what was there before the user came: stored places, and an engine's guess. */
function letScoresDecide(state) {
  const entry = entryOf(state);
  if (kindOf(entry) !== "winner") return;
  for (const each of state.seats) {
    if (!each.placeIsChosen) each.place = null;
    if (each.wonIsSuggested) each.won = null;
  }
  if (!("ending" in state.chosen) && (entry.ending === "unrecorded" || state.suggested.ending)) state.chosen.ending = null;
}

/** When a score is left: a tie on the way to "50" by "5" is no tie. */
export const noteTie = () => (state) => {
  state.trophiesBreakTie ||= breaksTie(entryOf(state));
  state.trophiesRepeatScores ||= repeatsScores(entryOf(state));
};

export const mark = (key) => (state) => {
  dropLapsedTrophies(state);
  toggleMark(state.seats, seatWith(state, key), kindOf(entryOf(state)));
  state.seats.forEach((each) => (each.wonIsSuggested = false));
  state.chosen.ending = null;
  noteTie()(state);
};

export const teamWins = (team) => (state) => {
  const hadWon = entryOf(state).seats.some((each) => each.team === team && each.won);
  dropLapsedTrophies(state);
  state.seats.forEach((each) => (each.won = null));
  const rest = sideOfTheRest(state.seats, sidesIn(state));
  if (rest) restJoin(rest)(state);
  if (!hadWon) mark(state.seats.find((each) => each.team === team).key)(state);
};

export const endTogether = (won) => (state) => {
  state.seats.forEach((each) => (each.won = won));
  Object.assign(state, { saidTogether: true, chosen: { ...state.chosen, ending: null } });
};
