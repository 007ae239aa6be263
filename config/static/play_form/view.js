// Shows a state on the play form, and turns taps and typing into edits of it.

import { element, showProblem } from "../api.js";
import { readField, showFields } from "../fields.js";
import { attachGamePicker } from "../game_picker.js";
import { attachKeypad } from "../keypad.js";
import { showToggles } from "../picker.js";
import { repeatedName } from "./doubts.js";
import * as edits from "./edits.js";
import { leftOut } from "./line_up.js";
import { showsResult } from "./marks.js";
import { attachPlayers, attachRunners } from "./people.js";
import { attachRolePicker } from "./role_picker.js";
import { attachSeatRows, inOwnWords, isAtRest, nameOf } from "./seat_rows.js";
import { attachSides } from "./sides.js";
import { entryOf, eveningOf, followsOwnWay, gameOf, isNew, isOtherDay, listedIn, NAME_LISTS, scoringOnOffer, sidesIn } from "./state.js";
import { impliedTeam } from "./teams.js";
import { countsPoints, isAgainstTheGame, verdictOn } from "./winners.js";

/** About how much of the screen the dock takes with its keypad. */
const KEYPAD_PX = 350;

/** An engine that replaces paper leaves the sheet and the keypad as near as they are without one. */
const isOnlyRefereed = (game) => Boolean(game?.engine && !game.why_moves);
const fill = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name]);
const longDay = (day) => new Date(`${day}T12:00`).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/**
 * For a part that is of no use without the server, and so is fetched only once it is wanted.
 * Gives `use(wanted)`, which resolves to what `attach` made of the script, or to nothing.
 */
function onDemand(path, attach) {
  let [loading, failures] = [null, 0];
  return async (wanted = true) => {
    // Browsers remember an import that failed, so the next has another address.
    if (wanted) loading ??= import(failures ? `${path}?${failures}` : path).then(attach, () => void ([loading, failures] = [null, failures + 1]));
    return loading;
  };
}

/** `current()` gives the state, and `edit` changes it and draws again. */
export function attachView(form, { setting, known, current, edit, restore }) {
  const part = (selector) => form.querySelector(selector);
  const ownFields = [...form.querySelectorAll("[data-field]")];
  const boxes = { game: part("#game-picker input"), players: part("#player-picker input"), runner: part("#runners input"), variants: part("#variants"), expansions: part("#expansions") };
  const engine = () => (isNew(current()) || setting.refereed) && gameOf(current())?.engine;

  /** False, with the reason shown, if the names in the box cannot be taken as they are. */
  function takeTypedNames() {
    const name = repeatedName(current());
    if (name) showProblem(part(".dock"), fill(form.dataset.repeatedName, { name }));
    edit(name ? () => {} : edits.seatTypedNames(known.occupantNamed), { quietly: true });
    if (!name) edit(edits.takeTypedRunner(known.occupantNamed), { quietly: true });
    return !name;
  }

  const rows = attachSeatRows(part("#seats"), { known, edit, pickRole: (key) => roles.open(key) });
  const roles = attachRolePicker(part("#role-picker"), { known, current, edit, rowOf: rows.rowOf });
  const drawSides = attachSides(part("#sides"), { edit });
  const drawRunners = attachRunners(part("#runners"), part("#table"), { known, current, edit });
  const drawPlayers = attachPlayers(part("#player-picker"), { known, current, edit, takeTyped: takeTypedNames, onTapped: goToSeat, dock: part(".dock") });

  /** The cell that the form itself has opened. The page stays still for it, so that the faces do, and the dock shows what is keyed. */
  let offeredCell;

  const chipsBox = () => part("#player-picker").getBoundingClientRect();
  const isAboveDock = () => chipsBox().right > part(".dock").getBoundingClientRect().left;
  const keypadWouldCoverChips = () => part(".keypad").hidden && chipsBox().bottom > innerHeight - KEYPAD_PX && isAboveDock();

  function offerCell(seat) {
    const cell = rows.rowOf(seat.key).querySelector(".score");
    offeredCell = cell;
    cell.focus({ preventScroll: true });
    cell.select();
  }

  /** An open keypad always follows the face that was tapped. */
  function goToSeat(seat, wasSeated) {
    const row = rows.rowOf(seat.key);
    if (!row.querySelector(".score").hidden && (wasSeated || document.activeElement.matches(".score"))) return offerCell(seat);
    if (wasSeated) row.animate({ background: ["var(--gold-soft)", "transparent"] }, 1200);
    askScoreOf(seat);
  }

  /** Opens the keypad on a new play's empty score, unless that would take the keyboard away or cover the chips. */
  function askScoreOf(seat) {
    const [state, entry] = [current(), entryOf(current())];
    const isTyping = document.activeElement.matches("input:not(.score, #game-picker *), textarea");
    if (!seat || !isNew(state) || !state.game || isOnlyRefereed(state.game) || !countsPoints(entry) || entry.cooperative || isTyping || keypadWouldCoverChips()) return;
    offerCell(seat);
  }

  /** The picker folds away, so the page moves anyway: on to the players, and the first of their scores. */
  function pickGame(game) {
    const isElsewhere = form.inert || document.activeElement.matches("input:not(#game-picker *), textarea");
    edit(edits.chooseGame(game));
    if (isElsewhere || !isNew(current())) return;
    const bringUp = (selector) => scrollBy(0, part(selector).getBoundingClientRect().top - 20);
    if (countsPoints(entryOf(current())) && isAboveDock()) {
      bringUp("#game");
      if (keypadWouldCoverChips()) bringUp("#player-picker");
    }
    if (!current().seats.some(showsResult)) askScoreOf(current().seats[0]);
  }

  const namesake = onDemand("./namesake.js", ({ attachNamesake }) => attachNamesake(part("#namesake"), { currentGame: () => current().game, choose: (game) => edit(edits.chooseGame(game)) }));
  const options = onDemand("./options.js", ({ attachOptions }) => attachOptions(part("#options"), { engine, current, edit, caption: part("#verdict") }));
  const lineBox = part("#one-line");
  const line = onDemand("../one_line/line.js", ({ attachLine }) => attachLine(lineBox, { current, edit, restore }));
  /** The answer is for the form as it is now. */
  const beginLine = (since = current()) => async (how) => (await line())?.read(since, how) ?? ((how.isLikely || how.isAsked) && !showProblem(lineBox, lineBox.dataset.failed));
  const gamePicker = attachGamePicker(part("#game-picker"), {
    usual: known.games,
    inReserve: known.inReserve,
    line: lineBox && { label: lineBox.dataset.fill, begin: beginLine, namesPlayer: (text) => known.players.some(({ name }) => ` ${text} `.toLowerCase().replaceAll(",", " ").includes(/\w/.test(name) ? ` ${name.split(" ")[0].toLowerCase()} ` : name)) },
    pick: pickGame,
    add: (name, unchecked) => pickGame({ id: null, name, unchecked }),
    addOwn: (name) => [namesake().then((asking) => asking?.decline(name)), edit(edits.chooseGame({ id: null, name, isOwn: true }))],
    suggest: (game) => JSON.stringify(game) !== JSON.stringify(current().match) && edit(edits.matchGame(game), { quietly: true }),
  });
  const forecast = onDemand("./forecast.js", ({ attachForecast }) =>
    attachForecast(part("#forecast"), { current: () => entryOf(current()), seatedPlayer: known.playerIn, useTeams: (teams) => edit(edits.setTeams(teams)) }),
  );
  /** Parts that few forms have, each with the script that its box names. */
  const extras = [...form.querySelectorAll("[data-script]")].map((box) => onDemand(box.dataset.script, ({ attach }) => attach(box, { setting, current, edit })));
  attachKeypad(form, part(".keypad"), { staysPut: (cell) => cell === offeredCell });

  async function drawForecast() {
    const [box, entry] = [part("#forecast"), entryOf(current())];
    if (!box) return;
    box.hidden = entry.seats.length < 2 || Boolean(entry.cooperative);
    if (box.hidden || !box.open) return;
    const show = await forecast();
    if (show) show();
    else box.querySelector("[data-answer]").textContent = box.dataset.failed;
  }
  part("#forecast")?.addEventListener("toggle", drawForecast);

  function drawGame(state) {
    const game = gameOf(state);
    part("#game-picker").hidden = Boolean(state.game);
    part("#game").hidden = !state.game;
    part("#game b").textContent = state.game?.name ?? "";
    const picture = part("#game img");
    picture.hidden = !state.game?.picture;
    if (!picture.hidden && picture.getAttribute("src") !== state.game.picture) picture.src = state.game.picture;
    part("#new-game").hidden = Boolean(game?.scoring || game?.unchecked);
    part("[data-do=moves]").hidden = !isNew(state) || !game?.engine;
    part("[data-do=sheet]").hidden = !isNew(state) || isOnlyRefereed(game);
    options(Boolean(engine())).then((draw) => draw?.());
    const [offer, usual] = [part("#usual-scoring"), scoringOnOffer(state)];
    const scoring = usual?.cooperative ? offer.dataset.cooperative : part(`[data-field=scoring] [value="${usual?.scoring}"]`)?.text;
    offer.hidden = !usual;
    if (usual) offer.querySelector("span").textContent = fill(offer.dataset.text, { game: game.name, scoring });
    namesake(Boolean(state.game?.namesake)).then((asking) => asking?.draw());
  }

  function drawOwnWay(state) {
    const [line, game] = [part("#own-way"), gameOf(state)];
    line.hidden = !followsOwnWay(state);
    if (line.hidden) return;
    const label = (field) => part(`[data-field=${field}]`).closest("label").textContent;
    const inWords = (way) => [way.cooperative ? label("cooperative") : part(`[data-field=scoring] [value="${way.scoring}"]`).text, ...(way.uses_teams ? [label("teams")] : [])].join(", ");
    line.querySelector("span").textContent = fill(line.dataset.text, { ours: inWords(game), catalog: inWords(game.catalog_way) });
  }

  function drawResult(entry) {
    const [hint, hasResult] = [part("#hint"), entry.finished !== false && entry.seats.length > 0];
    const way = entry.teams && entry.scoring === "no_points" ? "sides" : entry.scoring;
    hint.textContent = (hasResult && hint.dataset[entry.ending ?? (!isAgainstTheGame(entry) && way)]) || "";
    // A running play has no ending, and only a referee to hold its scoring.
    const offer = (field, isOffered) => (part(`[data-field=${field}]`).closest("label").hidden = !isOffered);
    offer("ending", entry.finished !== false);
    for (const field of ["scoring", "cooperative"]) offer(field, entry.finished !== false || setting.refereed);
    part("#together").hidden = !hasResult || !isAgainstTheGame(entry);
    part("[data-do=won]").ariaPressed = String(entry.seats.every((seat) => seat.won));
    part("[data-do=lost]").ariaPressed = String(entry.seats.every((seat) => seat.won === false));
  }

  /** Names that are still in their box count, as they will when Save is tapped. */
  function drawVerdict(state) {
    const [line, entry] = [part("#verdict"), entryOf(edits.after(state, edits.seatTypedNames(known.occupantNamed)))];
    const { key, winners } = verdictOn(entry);
    const side = winners.every((seat) => seat.team === winners[0].team) && sidesIn(state)[winners[0]?.team - 1];
    const losers = entry.scoring === "one_loser" && winners.length && !isAgainstTheGame(entry) ? entry.seats.filter((seat) => seat.won === false) : [];
    const won = fill(line.dataset[key], { names: [side && inOwnWords(side), !(side && winners.length > 3) && winners.map(nameOf).join(", ")].filter(Boolean).join(": ") });
    // Until there is something to save, a game whose engine replaces paper offers that first.
    const why = isNew(state) && !entry.ending && !entry.seats.some(showsResult) && gameOf(state)?.why_moves;
    const text = why || (losers.length ? `💀 ${losers.map(nameOf).join(", ")} · ${won}` : won);
    line.classList.toggle("why", Boolean(why));
    part("[data-do=moves]").classList.toggle("primary", Boolean(why));
    part("[data-do=sheet] + *").classList.toggle("primary", !why);
    line.hidden = entry.finished === false;
    line.classList.toggle("doubtful", key === "against");
    if (line.textContent !== text) line.textContent = text;
  }

  /** Whose score the keypad is on, since their row may be behind it. */
  function drawKeying() {
    const cell = document.activeElement;
    part("#keying").hidden = !cell.matches(".score");
    part("#keying span").textContent = cell.closest(".seat")?.querySelector(".who").textContent ?? "";
    part("#keying b").textContent = (cell.matches(".score") && cell.value) || "–";
  }

  function drawLeftOut(seats) {
    const line = part("#left-out");
    const text = seats.length ? fill(line.dataset.text, { names: seats.map(nameOf).join(", ") }) : "";
    if (line.textContent !== text) line.textContent = text;
  }

  function drawWhen(state, { day, time, place, variants = [] }) {
    const [line, box] = [part("#when"), ownFields.find(({ dataset }) => dataset.field === "place")];
    const isTonight = isNew(state) && !isOtherDay(state) && state.isTonight;
    const when = isTonight ? line.dataset.tonight : (day && longDay(day)) || line.dataset.unknown;
    line.textContent = [when, place, ...variants].filter(Boolean).join(" · ");
    if (box) box.placeholder = isNew(state) && !isTonight && day ? box.dataset.thatNight : "";
    part("#other-day").hidden = isTonight || !isNew(state);
    const evening = isOtherDay(state) ? eveningOf({ day, time }) : day;
    part("#other-day").textContent = day ? fill(part("#other-day").dataset.text, { day: longDay(evening) }) : when;
  }

  document.querySelector("#players").append(...setting.players.map(({ name }) => element("option", { value: name })));
  const listFor = (field) => boxes[field].list;
  const usedBefore = { expansions: setting.expansions, variants: [...listFor("variants").options].map(({ value }) => value) };

  /** The game's own expansions, or its boards and scenarios, as chips beside those that were typed. */
  function drawOffered(field, game) {
    const [names, listed] = [game?.[field] ?? [], () => listedIn(current(), field)];
    showToggles(part(`#offered-${field}`), [...new Set([...names, ...listed()])], listed, (chosen) => edit(edits.choose(field, chosen)));
    const [offered, list] = [[...new Set([...names, ...usedBefore[field]])], listFor(field)];
    if (list.options.length !== offered.length || offered.some((name, index) => list.options[index].value !== name)) {
      list.replaceChildren(...offered.map((value) => element("option", { value })));
    }
  }

  let drawn = {};
  /** Chips are drawn only when theirs has changed, or a tap on them would be lost. */
  function whenChanged(name, value, drawIt) {
    const text = JSON.stringify(value);
    if (drawn[name] !== text) drawIt();
    drawn[name] = text;
  }

  function draw() {
    const state = current();
    const [entry, game] = [entryOf(state), gameOf(state)];
    for (const [name, box] of Object.entries(boxes)) if (box.value !== (state.typed[name] ?? "")) box.value = state.typed[name] ?? "";
    drawGame(state);
    const sides = sidesIn(state).map(inOwnWords);
    roles.draw();
    const usualTeamOf = (seat) => (entry.teams && !entry.cooperative ? impliedTeam(seat.roles, game, sidesIn(state)) : null);
    rows.draw(entry, { sides, usualTeamOf, leftOut: leftOut(entry), picking: roles.openFor(), hasRoles: Boolean(game?.roles?.length) || entry.seats.some((seat) => seat.roles?.length) });
    drawLeftOut(leftOut(entry));
    drawKeying();
    drawResult(entry);
    drawSides(entry, sides);
    drawOwnWay(state);
    drawVerdict(state);
    drawWhen(state, entry);
    Object.assign(part("[data-do=clear]"), { hidden: !isNew(state), disabled: !entry.seats.length });
    showFields(ownFields.filter(isAtRest), entry);
    for (const field of NAME_LISTS) whenChanged(field, [game, listedIn(state, field)], () => drawOffered(field, game));
    const seated = entry.seats.map((seat) => seat.player ?? seat.name);
    whenChanged("players", [seated, state.typed.players, entry.run_by, game?.run_as], drawPlayers);
    whenChanged("runners", [seated, state.typed.runner, entry.run_by, game?.run_as, game?.usual_runner], drawRunners);
    drawForecast();
    for (const extra of extras) extra().then((drawIt) => drawIt?.());
    line(Boolean(state.line)).then((reader) => reader?.draw());
  }

  const actions = {
    "other-game": () => edits.chooseGame(null),
    "usual-scoring": edits.useUsualScoring,
    "catalog-way": edits.useCatalogWay,
    guest: () => edits.seat({ kind: "stranger" }),
    clear: edits.clearSeats,
    won: () => edits.endTogether(true),
    lost: () => edits.endTogether(false),
  };
  form.addEventListener("click", ({ target }) => {
    const action = actions[target.closest("[data-do]")?.dataset.do];
    if (action) edit(action());
  });
  // Before the pickers hear of it, so that they draw from the state as it is.
  for (const [name, box] of Object.entries(boxes)) box.addEventListener("input", () => edit(edits.type(name, box.value)), { capture: true });
  form.addEventListener("input", ({ target }) => {
    if (ownFields.includes(target)) edit(edits.choose(target.dataset.field, readField(target)));
  });
  for (const field of NAME_LISTS) {
    boxes[field].addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      edit(edits.takeTypedName(field));
    });
  }
  // The dock has room for the roles or the keypad, and the phone's keyboard would hide both.
  form.addEventListener("focusin", ({ target }) => target.matches("input:not(#role-picker *), textarea") && roles.close());
  form.addEventListener("focusout", ({ target }) => target === offeredCell && (offeredCell = null));
  for (const name of ["focusin", "focusout"]) form.addEventListener(name, drawKeying);

  return {
    draw,
    takeTypedNames,
    beginLine,
    stopsAtLine: async (...how) => (await line(Boolean(current().line)))?.stops(...how),
    closeRoles: roles.close,
    takeTypedGame: gamePicker.takeTyped,
    drawNames() {
      drawn = {};
      draw();
    },
    /** For another state altogether. */
    drawAfresh() {
      drawn = {};
      roles.forget();
      document.activeElement.blur();
      draw();
      gamePicker.draw();
    },
  };
}
