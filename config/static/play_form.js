// The play form. `entry` is the API's description of a play; the page shows it and edits it.

import { clearProblem, drafts, element, newId, send, showProblem, warningText, words } from "./api.js";
import { readField, readOptions, showFields, showOptions } from "./fields.js";
import { attachForecast } from "./forecast.js";
import { attachGamePicker } from "./game_picker.js";
import { attachKeypad } from "./keypad.js";
import { outbox } from "./offline/outbox.js";
import { labelOf, post } from "./offline/results.js";
import { attachPicker, exactly, showToggles } from "./picker.js";
import { attachSeats } from "./seats.js";

const setting = JSON.parse(document.querySelector("#setting").textContent);
const form = document.querySelector("#play-form");
const part = (selector) => form.querySelector(selector);
const isNew = setting.version === null;
const query = new URLSearchParams(location.search);
// One draft for a night, by whichever link its form is opened.
const draftKey = location.pathname + (isNew ? `${setting.entry.day}:${query.get("rematch")}` : location.search);
/** An entry that the server refused, opened from the outbox to be put right. */
let refused = outbox.get(query.get("refused"));
if (refused && isNew) { // left alone, it goes to the night on which it was entered
  const entered = new Date(refused.at - new Date(refused.at).getTimezoneOffset() * 60000);
  Object.assign(setting.entry, { day: entered.toISOString().slice(0, 10), place: "" });
}
const draft = refused?.draft ?? drafts.load(draftKey);

const entry = { ...structuredClone(setting.entry), ...setting.changes, ...draft?.changes };
let id = draft?.id ?? newId();
let version = draft?.version ?? setting.version;
const seatsBefore = draft?.seatsBefore ?? setting.entry.seats;
let teams = draft?.teams ?? entry.seats.some((seat) => seat.team);
let saved = false;
/** Nothing has been entered since the last result went into the outbox. */
let untouched = false;

// The games that this page has met; the rest of the catalog is on the server.
const games = [setting.game, ...setting.games, draft?.game].filter(Boolean);
/** All of the group's, in brief, for when the server cannot search. */
const groupGames = setting.group_games.map(([id, name, scoring, cooperative, uses_teams]) => ({ id, name, scoring, cooperative, uses_teams }));

const game = () => games.find((each) => each.id && each.id === entry.game);
const gameName = () => game()?.name ?? entry.game_name;
/** A player who so far exists only in the outbox has no id. */
const isIn = (seat, player) => (player.id ? player.id === (setting.merged[seat.player] ?? seat.player) : !seat.player && player.name === seat.name);
const playerOf = (seat) => setting.players.find((each) => isIn(seat, each));
const unseated = () => setting.players.filter((player) => !entry.seats.some((seat) => isIn(seat, player)));
const optionsBox = () => (isNew || setting.refereed) && part(`[data-engine="${game()?.engine}"]`);
const ownFields = () => [...form.querySelectorAll("[data-field]")].filter((input) => !input.closest(".seat"));

/** Only what was changed here, so that a correction leaves the rest as others have made it. */
function changes() {
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(setting.entry[key]);
  return Object.fromEntries(Object.entries(entry).filter(differs));
}

function asDraft() {
  const typed = [...form.querySelectorAll("[data-add] input")].map((input) => input.value);
  return { id, version, seatsBefore, teams, typed, game: game(), changes: changes() };
}

function remember() {
  untouched = false;
  if (refused) outbox.amend(id, { draft: wholeDraft() });
  else if (!saved) drafts.save(draftKey, asDraft());
}

/** For another day's form, which will begin from another night and line-up. */
function wholeDraft() {
  const { day, place, ...start } = setting.entry;
  return isNew ? { ...asDraft(), changes: { night: null, game: null, ...start, ...changes() } } : asDraft();
}

function changed(redraw) {
  remember();
  if (redraw) draw();
  else drawForecast();
}

function chooseGame(chosen, typed = "") {
  if (chosen) games.push(chosen);
  Object.assign(entry, { game: chosen?.id ?? null, game_name: chosen && !chosen.id ? chosen.name : typed });
  if (!isNew && !chosen) return;
  Object.assign(entry, { scoring: chosen?.scoring ?? "highest", cooperative: chosen?.cooperative ?? false });
  if (isNew) entry.options = setting.last_options[chosen?.engine] ?? {};
  teams ||= chosen?.uses_teams ?? false;
}

function seatPlayer(player) {
  entry.seats.push({ kind: "player", player: player.id, name: player.name });
}

function occupantNamed(name) {
  const [known] = exactly(setting.players, name);
  return { kind: "player", player: known?.id ?? null, name: known?.name ?? name };
}

function seatNames(typed) {
  for (const name of typed.split(/[,;\t，、；]/).map((each) => each.trim()).filter(Boolean)) {
    const [known] = exactly(unseated(), name);
    if (known) seatPlayer(known);
    else if (!exactly(entry.seats.filter((seat) => seat.name), name).length) entry.seats.push({ kind: "player", player: null, name });
  }
}

const andDraw = (action) => (value) => {
  action(value);
  changed(true);
};

const drawSeats = attachSeats(part("#seats"), {
  entry,
  changed,
  occupantNamed,
  colourOf: (seat) => playerOf(seat)?.colour ?? "none",
  roles: () => game()?.roles ?? [],
});
const gamePicker = attachGamePicker(part("#game-picker"), {
  usual: setting.games,
  inReserve: groupGames,
  pick: andDraw(chooseGame),
  add: andDraw((name) => chooseGame(null, name)),
});
const drawPlayers = attachPicker(part("#player-picker"), {
  all: unseated,
  usual: () => unseated().filter((player) => !player.retired).slice(0, 10),
  pick: andDraw(seatPlayer),
  add: andDraw(seatNames),
});
const drawForecast = attachForecast(part("#forecast"), { entry, seatedPlayer: playerOf, useTeams: andDraw(() => (teams = true)) });
attachKeypad(form, part(".keypad"));

function draw() {
  const withResult = entry.finished !== false;
  const isContest = entry.seats.length > 1 && !entry.cooperative;
  drawSeats(withResult, teams);
  part("#game-picker").hidden = Boolean(gameName());
  part("#game").hidden = !gameName();
  part("#game b").textContent = gameName();
  part("#new-game").hidden = !entry.game_name;
  part("[data-do=clear]").hidden = !isNew || !entry.seats.length;
  part("#hint").textContent = (withResult && part("#hint").dataset[entry.ending ?? (isContest && entry.scoring)]) || "";
  part("#together").hidden = !withResult || !entry.seats.length || !(entry.cooperative || entry.seats.length === 1);
  part("[data-do=won]").ariaPressed = String(entry.seats.every((seat) => seat.won));
  part("[data-do=lost]").ariaPressed = String(entry.seats.every((seat) => seat.won === false));
  part("#teams").checked = teams;
  part("[data-do=moves]").hidden = !isNew || !game()?.engine;
  part("[data-do=sheet]").hidden = !isNew || Boolean(game()?.engine);
  form.querySelectorAll("[data-engine]").forEach((box) => (box.hidden = box !== optionsBox()));
  if (optionsBox()) showOptions(optionsBox(), entry.options ?? {});
  showFields(ownFields(), entry);
  drawExpansions();
  drawPlayers();
  drawForecast();
}

function drawExpansions() {
  const names = game()?.expansions ?? [];
  showToggles(part("#offered-expansions"), names, () => entry.expansions ?? [], andDraw((chosen) => (entry.expansions = chosen)));
  const known = [...new Set([...names, ...setting.expansions])];
  document.querySelector("#expansions").replaceChildren(...known.map((value) => element("option", { value })));
}

/** A name still in its box when Save is tapped was meant too. */
async function takeTypedNames() {
  if (!gameName()) await gamePicker.takeTyped();
  const playerBox = part("#player-picker input");
  seatNames(playerBox.value);
  playerBox.value = "";
}

/** A seat's number, and what was changed in it; marks and occupants go whole or not at all. */
function seatChanges(seats) {
  const before = (seat) => seatsBefore.find((each) => each.number === seat.number);
  const differs = (seat, key) => JSON.stringify(seat[key] ?? null) !== JSON.stringify(before(seat)?.[key] ?? null);
  const marked = seats.some((seat) => differs(seat, "won"));
  return seats.map((seat) => {
    const replaced = ["kind", "player", "name"].some((key) => differs(seat, key));
    const whole = ["number", ...(marked ? ["won"] : []), ...(replaced ? ["kind", "player", "name"] : [])];
    return Object.fromEntries(Object.entries(seat).filter(([key]) => whole.includes(key) || differs(seat, key)));
  });
}

/** `depth` is "log_moves" or "log_sheet" for a play that begins now. */
function bodyToSend(depth) {
  const { day, place, ...start } = setting.entry; // these are the night's unless changed here
  const body = isNew ? { ...start, ...changes(), id } : { ...changes(), expected_version: version };
  if (!isNew && body.seats) body.seats = seatChanges(body.seats);
  if (depth) Object.assign(body, { [depth]: true, finished: false });
  if (depth || entry.finished === false) {
    delete body.ending;
    body.seats &&= body.seats.map(({ score, won, place, tie_break, ...seat }) => seat);
  }
  return body;
}

async function save(depth, more = {}) {
  const buttons = form.querySelectorAll(".dock > .row button");
  buttons.forEach((button) => (button.disabled = true));
  await takeTypedNames();
  changed(true);
  const body = { ...bodyToSend(depth), ...more };
  // The server draws a pad or a sheet, so there is no use in the start of one waiting.
  const reply = depth ? await send("POST", form.dataset.url, body) : await saveThroughOutbox(body);
  if (reply?.ok) return leave(pageAfter(reply.data, depth));
  buttons.forEach((button) => (button.disabled = false));
  if (reply) explain(reply.data, (extra) => save(depth, { ...more, ...extra }));
}

const pageAfter = (play, depth) => (isNew && !depth && play.night ? `nights/${play.night}/` : `plays/${play.id}/`);

/** Resolves to the server's reply; or to nothing, if the entry has to wait. */
async function saveThroughOutbox(body) {
  const kept = new URLSearchParams(isNew ? { refused: id } : { ...Object.fromEntries(query), refused: id });
  const waiting = {
    id,
    at: refused?.at ?? Date.now(),
    label: labelOf(gameName(), entry.seats),
    page: `${location.pathname}?${kept}`,
    play: setting.home + (isNew ? `plays/${id}/` : form.dataset.play),
    draft: wholeDraft(),
    isNewPlay: isNew,
    method: isNew ? "POST" : "PATCH",
    url: form.dataset.url,
    body,
  };
  if (!refused) drafts.save(draftKey, null);
  form.inert = true; // what is typed now would belong to neither this play nor the next
  const { reply, later } = await post(waiting);
  form.inert = false;
  if (reply && !reply.ok && !refused) {
    outbox.drop(id); // it is back on the form, with the reason
    remember();
  }
  if (reply) return reply;
  carryOn(waiting);
  later.then(({ ok, data }) => ok && untouched && leave(pageAfter(data)));
}

/** With no page load, which plain HTTP could not give: a blank result for the same people. */
function carryOn(waiting) {
  refused = null;
  clearProblem(part(".dock"));
  part("#restored").hidden = true;
  if (isNew) {
    learnNames(waiting);
    const seats = entry.seats.map(({ kind, player, name }) => ({ kind, player, name }));
    const { day, place } = entry;
    for (const key of Object.keys(entry)) delete entry[key];
    Object.assign(entry, structuredClone(setting.entry), { seats, day, place, expansions: [], variants: [] });
    [id, teams] = [newId(), false];
    chooseGame(null);
    draw();
    gamePicker.draw();
  }
  untouched = true;
  document.activeElement.blur();
  scrollTo(0, 0);
}

/** The players and games that are new in a waiting result can be picked for the next. */
function learnNames({ isNewPlay, url, body }) {
  if (!isNewPlay || url !== form.dataset.url) return;
  const isUnknown = (among, name) => name && !exactly(among, name).length;
  for (const { kind, name } of body.seats) {
    if (kind === "player" && isUnknown(setting.players, name)) setting.players.unshift({ id: null, name, colour: "none" });
  }
  const { game_name: name, scoring, cooperative } = body;
  const played = [...games, ...groupGames].find((each) => each.id && each.id === body.game) ?? { id: null, name, scoring, cooperative };
  if (isUnknown(setting.games, played.name)) setting.games.unshift(played);
}

function explain(error, again) {
  const dock = part(".dock");
  if (error.code === "conflict" && isNew) {
    showProblem(dock, form.dataset.savedAlready, [[form.dataset.open, () => leave(`plays/${id}/`)]]);
  } else if (error.code === "conflict") {
    const overrule = () => {
      version = error.version;
      again({});
    };
    showProblem(dock, error.detail, [[form.dataset.saveAnyway, overrule], [form.dataset.open, () => leave(form.dataset.play)]]);
  } else if (error.code === "against-the-rules") {
    showProblem(dock, warningText(error.warnings, true), [[words.recordAnyway, () => again({ record_anyway: true })]]);
  } else showProblem(dock, error.code === "no-reply" ? form.dataset.needsServer : error.detail);
}

function leave(path) {
  saved = true;
  if (refused) outbox.drop(id);
  else drafts.save(draftKey, null);
  location.replace(path ? setting.home + path : location.href);
}

const actions = {
  "other-game": () => Object.assign(entry, { game: null, game_name: "" }),
  guest: () => entry.seats.push({ kind: "stranger" }),
  clear: () => entry.seats.splice(0),
  won: () => endTogether(true),
  lost: () => endTogether(false),
};

function endTogether(won) {
  entry.ending = null;
  entry.seats.forEach((seat) => (seat.won = won));
}

form.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-do]")?.dataset.do;
  if (action === "moves" || action === "sheet") save(`log_${action}`);
  else if (action === "start-over") leave(null);
  else if (action in actions) andDraw(actions[action])();
});

form.addEventListener("input", ({ target }) => {
  if (target.closest(".seat") || !target.isConnected) return;
  if (target.id === "teams") {
    teams = target.checked;
    if (!teams) entry.seats.forEach((seat) => (seat.team = null));
  } else if (target.dataset.option) entry.options = readOptions(optionsBox());
  else if (target.dataset.field) entry[target.dataset.field] = readField(target);
  if (target.dataset.field === "ending" && entry.ending) entry.seats.forEach((seat) => (seat.won = null));
  changed(target.matches("select, [type=checkbox]"));
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  save(null);
});

outbox.attend((each) => each.id === refused?.id);
outbox.all().forEach(learnNames);
if (isNew && !entry.scoring) chooseGame(game());
form.querySelectorAll("[data-add] input").forEach((input, index) => (input.value = draft?.typed[index] ?? ""));
part("#restored").hidden = !draft || Boolean(refused);
draw();
gamePicker.draw();
form.hidden = false;
if (refused?.problem) explain(refused.problem, (more) => save(null, more));
