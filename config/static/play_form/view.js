// Shows a state on the play form, and turns taps and typing into edits of it.

import { element, showProblem } from "../api.js";
import { readField, showFields } from "../fields.js";
import { attachGamePicker } from "../game_picker.js";
import { attachKeypad } from "../keypad.js";
import { attachPicker, showToggles } from "../picker.js";
import { repeatedName } from "./doubts.js";
import * as edits from "./edits.js";
import { kindOf } from "./marks.js";
import { attachSeatRows, inOwnWords, isAtRest, nameOf } from "./seat_rows.js";
import { entryOf, eveningOf, followsOwnWay, gameOf, isNew, isOtherDay, scoringOnOffer, sidesIn } from "./state.js";
import { isAgainstTheGame, verdictOn } from "./winners.js";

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
export function attachView(form, { setting, known, current, edit }) {
  const part = (selector) => form.querySelector(selector);
  const ownFields = [...form.querySelectorAll("[data-field]")];
  const boxes = { game: part("#game-picker input"), players: part("#player-picker input") };
  const unseated = () => known.unseated(entryOf(current()).seats);
  const engine = () => (isNew(current()) || setting.refereed) && gameOf(current())?.engine;

  /** False, with the reason shown, if the names in the box cannot be taken as they are. */
  function takeTypedNames() {
    const name = repeatedName(current());
    if (name) showProblem(part(".dock"), fill(form.dataset.repeatedName, { name }));
    edit(name ? () => {} : edits.seatTypedNames(known.occupantNamed), { quietly: true });
    return !name;
  }

  const drawSeats = attachSeatRows(part("#seats"), { known, edit });
  const namesake = onDemand("./namesake.js", ({ attachNamesake }) => attachNamesake(part("#namesake"), { currentGame: () => current().game, choose: (game) => edit(edits.chooseGame(game)) }));
  const options = onDemand("./options.js", ({ attachOptions }) => attachOptions(part("#options"), { engine, current, edit }));
  const gamePicker = attachGamePicker(part("#game-picker"), {
    usual: known.games,
    inReserve: known.inReserve,
    pick: (game) => edit(edits.chooseGame(game)),
    add: (name, unchecked) => edit(edits.chooseGame({ id: null, name, unchecked })),
    addOwn: (name) => [namesake().then((asking) => asking?.decline(name)), edit(edits.chooseGame({ id: null, name, isOwn: true }))],
    suggest: (game) => JSON.stringify(game) !== JSON.stringify(current().match) && edit(edits.matchGame(game), { quietly: true }),
  });
  const drawPlayers = attachPicker(part("#player-picker"), {
    all: unseated,
    usual: () => unseated().filter((player) => !player.retired).slice(0, 10),
    pick: ({ id, name }) => edit((state) => [edits.type("players", ""), edits.seat({ kind: "player", player: id, name })].forEach((each) => each(state))),
    add: takeTypedNames,
  });
  const forecast = onDemand("./forecast.js", ({ attachForecast }) =>
    attachForecast(part("#forecast"), { current: () => entryOf(current()), seatedPlayer: known.playerIn, useTeams: (teams) => edit(edits.setTeams(teams)) }),
  );
  attachKeypad(form, part(".keypad"));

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
    part("#new-game").hidden = Boolean(game?.scoring || game?.unchecked);
    part("[data-do=moves]").hidden = !isNew(state) || !game?.engine;
    part("[data-do=sheet]").hidden = !isNew(state) || Boolean(game?.engine);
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

  /** A button for each side that somebody plays, to say that it won. */
  function drawSides(entry, sides) {
    const members = (name) => entry.seats.filter((seat) => seat.team === sides.indexOf(name) + 1);
    const seated = sides.filter((name) => members(name).length);
    const offered = entry.finished !== false && kindOf(entry) === "winner" && seated.length > 1 ? seated : [];
    const button = (name) => element("button", { type: "button", onclick: () => edit(edits.teamWins(sides.indexOf(name) + 1)) }, `🏆 ${inOwnWords(name)}`);
    whenChanged("sides", [sides, offered], () => part("#sides").replaceChildren(...offered.map(button)));
    offered.forEach((name, index) => (part("#sides").children[index].ariaPressed = String(members(name).some((seat) => seat.won))));
    part("#sides").hidden = !offered.length;
    if (offered.length && !entry.ending && entry.scoring === "no_points") part("#hint").textContent = part("#hint").dataset.sides;
  }

  function drawResult(entry) {
    const [hint, hasResult] = [part("#hint"), entry.finished !== false && entry.seats.length > 0];
    hint.textContent = (hasResult && hint.dataset[entry.ending ?? (!isAgainstTheGame(entry) && entry.scoring)]) || "";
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
    const text = fill(line.dataset[key], { names: winners.map(nameOf).join(", ") });
    line.hidden = entry.finished === false;
    line.classList.toggle("doubtful", key === "against");
    if (line.textContent !== text) line.textContent = text;
  }

  function drawWhen(state, { day, time, place }) {
    const [line, box] = [part("#when"), ownFields.find(({ dataset }) => dataset.field === "place")];
    const isTonight = isNew(state) && !isOtherDay(state) && state.isTonight;
    const when = isTonight ? line.dataset.tonight : (day && longDay(day)) || line.dataset.unknown;
    line.textContent = [when, place].filter(Boolean).join(" · ");
    if (box) box.placeholder = isNew(state) && !isTonight && day ? box.dataset.thatNight : "";
    part("#other-day").hidden = isTonight || !isNew(state);
    const evening = isOtherDay(state) ? eveningOf({ day, time }) : day;
    part("#other-day").textContent = day ? fill(part("#other-day").dataset.text, { day: longDay(evening) }) : when;
  }

  document.querySelector("#players").append(...setting.players.map(({ name }) => element("option", { value: name })));
  const listFor = (field) => part(`[data-field=${field}]`).list;
  const usedBefore = { expansions: setting.expansions, variants: [...listFor("variants").options].map(({ value }) => value) };

  /** The game's own expansions, or its boards and scenarios, as chips and among the box's suggestions. */
  function drawOffered(field, game, entry) {
    const names = game?.[field] ?? [];
    showToggles(part(`#offered-${field}`), names, () => entry[field] ?? [], (chosen) => edit(edits.choose(field, chosen)));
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
    for (const [name, box] of Object.entries(boxes)) if (box.value !== state.typed[name]) box.value = state.typed[name];
    drawGame(state);
    drawSeats(entry, game?.roles ?? [], sidesIn(state).map(inOwnWords));
    drawResult(entry);
    drawSides(entry, sidesIn(state));
    drawOwnWay(state);
    drawVerdict(state);
    drawWhen(state, entry);
    part("[data-do=clear]").hidden = !isNew(state) || !entry.seats.length;
    showFields(ownFields.filter(isAtRest), entry);
    for (const field of ["expansions", "variants"]) whenChanged(field, [game, entry[field]], () => drawOffered(field, game, entry));
    whenChanged("players", [unseated(), state.typed.players], drawPlayers);
    drawForecast();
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

  return {
    draw,
    takeTypedNames,
    takeTypedGame: gamePicker.takeTyped,
    /** For another state altogether. */
    drawAfresh() {
      drawn = {};
      document.activeElement.blur();
      draw();
      gamePicker.draw();
    },
  };
}
