// The play form's one state, and the entry that it stands for: the API's description of a play.
//
// What the user chose is kept apart from what is only a default, and `entryOf` lays the one over the
// other. So a default can change at any time, and never overwrites a choice. A state is plain JSON,
// and is its own draft.

import { breaksTie, isMarked, repeatsScores, showsResult, trophiesFitScores } from "./marks.js";
import { dealTeams, sidesFor } from "./teams.js";
import { countsPoints } from "./winners.js";

/** `setting` is what the server put in the page; see ledger/table/play_form.py. */
export function newState(setting, id, now) {
  const { seats, ...suggested } = setting.changes;
  const state = {
    id,
    version: setting.version,
    /** The link that a new play's form was opened by, which says what it begins with. */
    origin: setting.origin,
    /** The defaults of a new play, or the stored play that is being corrected. */
    opening: setting.entry,
    /** What an engine knew when the table skipped to the result. */
    suggested,
    /** Whether the form began with tonight, and when that ends. */
    isTonight: setting.is_tonight,
    eveningEnds: setting.seconds_left === null ? null : now + 1000 * setting.seconds_left,
    lastOptions: setting.last_options,
    campaigns: setting.campaigns,
    /** The fields that the user set, with `teams`; and each engine's options. */
    chosen: {},
    options: {},
    game: setting.game,
    /** What is still in the boxes, by their names, and the game that its text would open. */
    typed: { game: "", players: "" },
    match: null,
    /** The game that was named last, which outlasts "Change". */
    formerGame: null,
    /** It was picked, and is not only what a half-typed name matched. */
    formerWasPicked: false,
    /** A seat `isCarried` if the form began with it, perhaps with `carriedRoles`; see line_up.js. */
    seats: (seats ?? setting.entry.seats).map((seat, key) => ({ ...seat, key, wonIsSuggested: Boolean(seats && seat.won), isCarried: setting.version === null, carriedRoles: setting.version === null ? seat.roles : undefined })),
    /** The scoring stayed as it was when the game changed, so the game's own is on offer. */
    keptScoring: false,
    /** Which of `chosen` the form set for that, and not the user. */
    held: {},
    /** "Beat the game" or "The game won" was tapped. */
    saidTogether: false,
    /** The trophies were given in a tie, and count only while it lasts. */
    trophiesBreakTie: false,
    /** The trophies only said what the scores did, and give way when those say otherwise. */
    trophiesRepeatScores: false,
    touched: false,
  };
  fitTeams(state);
  return { ...state, trophiesBreakTie: breaksTie(entryOf(state)), trophiesRepeatScores: repeatsScores(entryOf(state)) };
}

export const isNew = (state) => state.version === null;

/** A name that is still in its box counts too. A game without an id goes by its name; a new one has nothing else. */
export function gameOf({ game, match, typed }) {
  const name = typed.game.trim();
  return game ?? (name ? (match ?? { id: null, name }) : null);
}

/** The names of the first teams: as the table gave them, now or in the play before a rematch, or else the game's. */
export function sidesIn(state) {
  const [game, { chosen, opening }] = [gameOf(state), state];
  if (chosen.sides) return chosen.sides;
  if (!isNew(state)) return state.suggested.sides ?? sidesFor(game, opening);
  return game?.id && game.id === opening.game && opening.sides?.length ? opening.sides : sidesFor(game);
}

/** Gives the seats the teams that follow from the game. */
export function fitTeams(state) {
  const entry = entryOf(state);
  const isWanted = entry.teams && !entry.cooperative && (state.chosen.teams || gameOf(state)?.uses_teams);
  if (isNew(state)) dealTeams(state.seats, gameOf(state), isWanted, countsPoints(entry) ? showsResult : isMarked);
}

export const usualScoring = (game) => ({ scoring: game?.scoring ?? "highest", cooperative: game?.cooperative ?? false });

/** Games share their engine's options, except one that starts with its own. */
export const optionsKey = (game) => (Object.keys(game?.options ?? {}).length ? game.id : game?.engine);

function defaultsOf(state) {
  const [game, { opening }] = [gameOf(state), state];
  if (!isNew(state)) return { ...opening, ...state.suggested };
  const ofTheGame = { ...usualScoring(game), expansions: [], variants: [], run_by: [], options: state.lastOptions[optionsKey(game)] ?? game?.options ?? {} };
  const isRematch = game?.id && game.id === opening.game;
  return { ...(isRematch ? { ...ofTheGame, ...opening } : { ...opening, ...ofTheGame }), ...(isOtherDay(state) && { night: null, place: "" }) };
}

/** A new play was moved off the night that its form began with, and so away from that night's place. */
export const isOtherDay = ({ chosen, opening }) => "day" in chosen && (chosen.day !== opening.day || chosen.day === null);

/** Until six in the morning a play belongs to the evening before. Exactly midnight is no time. */
export function eveningOf({ day, time }) {
  const isLate = day && time > "00:00" && time < "06:00";
  return isLate ? new Date(Date.parse(day) - 24 * 3600 * 1000).toISOString().slice(0, 10) : day;
}

/** The fields that hold names which may have commas in them, and so are entered one at a time. */
export const NAME_LISTS = ["expansions", "variants"];

/** Without the name that is still in the field's box. */
export const listedIn = (state, field) => state.chosen[field] ?? defaultsOf(state)[field] ?? [];

/** A game that was picked with no connection has only its name. */
export function campaignsFor(state) {
  const [game, { opening }] = [gameOf(state), state];
  const isOfTheGame = (each) => (game.id ? each.game === game.id || (each.id === opening.campaign && game.id === opening.game) : !game.isOwn && each.game_name === game.name);
  return (state.campaigns ?? []).filter((each) => game && isOfTheGame(each));
}

/** The chosen one; else the one that the form began with; else, for a new play, the only one whose party is seated. */
function campaignOf(state, seats) {
  const [offered, { chosen, opening }] = [campaignsFor(state), state];
  const ifOffered = (id) => offered.find((each) => each.id === id)?.id;
  if ("campaign" in chosen) return ifOffered(chosen.campaign);
  if (!isNew(state)) return gameOf(state)?.id === opening.game ? opening.campaign : ifOffered(opening.campaign);
  const people = String(seats.filter((seat) => seat.kind !== "bot").map((seat) => seat.player ?? "?").sort());
  const seated = offered.filter(({ party }) => people && String(Object.keys(party).sort()) === people);
  return ifOffered(opening.campaign) ?? (seated.length === 1 ? seated[0].id : null);
}

export function entryOf(state) {
  const game = gameOf(state);
  const seats = state.seats.map((seat) => ({ ...seat, ...seat.replacement }));
  const entry = { ...defaultsOf(state), ...state.chosen, game: game?.id ?? null, game_name: game && !game.id ? game.name : "", seats };
  const campaign = campaignOf(state, seats) ?? null;
  if (campaign || "campaign" in entry) entry.campaign = campaign;
  if (game?.isOwn) entry.own_game = true;
  for (const field of NAME_LISTS) if (state.typed[field]?.trim()) entry[field] = [...new Set([...listedIn(state, field), state.typed[field].trim()])];
  entry.options = state.options[optionsKey(game)] ?? (isNew(state) ? { ...entry.options, ...game?.options_meant } : entry.options);
  entry.teams ??= seats.some((seat) => seat.team) || (isNew(state) && Boolean(game?.uses_teams));
  const haveLapsed = (state.trophiesBreakTie && !breaksTie(entry)) || (state.trophiesRepeatScores && trophiesFitScores(entry) === false);
  if (haveLapsed) seats.forEach((seat) => (seat.won = null));
  return entry;
}

/** The game's own way of scoring, where the form has held on to another. */
export function scoringOnOffer(state) {
  const [game, entry] = [gameOf(state), entryOf(state)];
  const usual = usualScoring(game);
  const differs = usual.scoring !== entry.scoring || usual.cooperative !== entry.cooperative;
  return state.keptScoring && game?.scoring && differs && entry.finished !== false ? usual : null;
}

/** Whether the form follows a habit of the group's that is not the catalog's way. */
export function followsOwnWay(state) {
  const [game, entry] = [gameOf(state), entryOf(state)];
  const differs = (way) => way.scoring !== entry.scoring || way.cooperative !== entry.cooperative || way.uses_teams !== entry.teams;
  return Boolean(isNew(state) && game?.catalog_way && !differs(game) && differs(game.catalog_way));
}
