// What the play form sends to the API.

import { isMarked } from "./marks.js";
import { entryOf, gameOf, isNew, isOtherDay, sidesIn } from "./state.js";

const OCCUPANT = ["kind", "player", "name"];
const MARKS = ["won", "place"];
const RESULT = ["score", "tie_break", ...MARKS];
const SEAT = ["number", ...OCCUPANT, "roles", "team", "starts", "first_play", ...RESULT];

const only = (object, wanted) => Object.fromEntries(Object.entries(object).filter(([key]) => wanted(key)));
const same = (one, other) => JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

/** `depth` is "log_moves" or "log_sheet" for a play that begins now. */
export function bodyOf(state, depth = null) {
  const entry = only(entryOf(state), (key) => key !== "teams");
  const hasResult = !depth && entry.finished !== false;
  entry.seats = entry.seats.map((seat) => only(seat, (key) => SEAT.includes(key) && (hasResult || !RESULT.includes(key))));
  if (!hasResult) delete entry.ending;
  const hasTeams = ({ seats }) => seats.some((seat) => seat.team);
  if (hasTeams(entry)) entry.sides = sidesIn(state);
  else if (isNew(state)) delete entry.sides;
  else entry.sides = hasTeams(state.opening) && state.opening.sides?.length ? [] : state.opening.sides;
  return isNew(state) ? newPlay(state, entry, depth) : correction(state, entry);
}

/** Tonight's day and place are left to the server, which also knows the time. */
function newPlay(state, entry, depth) {
  const isMoves = depth === "log_moves";
  // A name that could not be looked up may be a game with a way of its own.
  const isGuess = gameOf(state)?.unchecked;
  const sends = {
    day: isOtherDay(state),
    place: "place" in state.chosen,
    options: isMoves,
    sides: !(isMoves || isGuess) || "sides" in state.chosen,
    // An engine or a sheet has a way of its own, which only a choice can stand against.
    scoring: !(depth || isGuess) || "scoring" in state.chosen || (!isMoves && entry.scoring === "lowest"),
    cooperative: !(isMoves || isGuess) || "cooperative" in state.chosen || entry.seats.some(isMarked) || (!isMoves && "scoring" in state.chosen),
  };
  const body = { ...only(entry, (key) => sends[key] ?? true), id: state.id };
  // The server would put a seat that says nothing of its team on its role's side.
  if (body.sides) body.seats = body.seats.map((seat) => ({ team: null, ...seat }));
  return depth ? { ...body, [depth]: true, finished: false } : { ...body, check_scores: true };
}

/** Only what was changed here, so that the rest stays as others have made it. */
function correction({ opening, version }, entry) {
  const changes = only(entry, (key) => key !== "seats" && !same(entry[key], { game_name: "", ...opening, ...(key === "sides" && entry.sides && { sides: opening.sides ?? [] }) }[key]));
  const before = (seat) => opening.seats.find((each) => each.number === seat.number) ?? {};
  const differ = (seat, keys) => keys.some((key) => key in seat && !same(seat[key], before(seat)[key]));
  const isReseated = !same(entry.seats.map((seat) => seat.number), opening.seats.map((seat) => seat.number));
  // The server drops marks that such changes may have outdated, unless they are said again.
  const mayOutdate = isReseated || "cooperative" in changes || entry.seats.some((seat) => differ(seat, ["team", "score"]));
  const marksGo = entry.seats.some((seat) => differ(seat, MARKS)) || (mayOutdate && entry.seats.some(isMarked));
  // Roles may be all that names the stored sides, and must not move a seat unseen.
  const restatesSides = entry.sides?.length && entry.seats.some((seat) => differ(seat, ["team", "roles"]));
  if (restatesSides) changes.sides = entry.sides;
  const goes = (seat, key) => key === "number" || (restatesSides && key === "team") || (marksGo && MARKS.includes(key)) || differ(seat, OCCUPANT.includes(key) ? OCCUPANT : [key]);
  if (isReseated || marksGo || entry.seats.some((seat) => differ(seat, SEAT))) {
    changes.seats = entry.seats.map((seat) => only(restatesSides ? { team: null, ...seat } : seat, (key) => goes(seat, key)));
  }
  return { ...changes, expected_version: version, check_scores: true };
}
