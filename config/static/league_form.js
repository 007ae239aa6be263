// The forms of a season and of a challenge. What is typed is kept as a draft until it is saved.

import { clearProblem, drafts, element, send, showProblem } from "./api.js";
import { readField, showFields } from "./fields.js";
import { attachPicker } from "./picker.js";
import { askAbout } from "./pickers/choosing.js";

const SMALLEST_TABLE = 2;
const USUAL_LARGEST = 6;

const form = document.querySelector("#rules");
const dock = form.querySelector(".dock");
const inputs = [...form.querySelectorAll("[data-field]")];
const [listed, ladders, weekdays] = ["[data-listed]", "[data-ladders]", ".weekdays"].map((each) => form.querySelector(each));
const { values, games, more } = JSON.parse(document.querySelector("#start").textContent);
const state = drafts.load(location.pathname) ?? stateOf(values);
const ladder = (size) => Array.from({ length: size }, (_, place) => String(size - place));

function stateOf({ games: ids = [], weekdays: days = [], place_points: own = {}, ...rest }) {
  return {
    ...rest,
    listed: ids.length ? "list" : null,
    games: games.filter((game) => ids.includes(game.id)),
    nights: rest.only_chosen_nights ? "chosen" : days.length ? "weekdays" : "all",
    weekdays: days,
    method: rest.points === "share" ? "share" : Object.keys(own).length ? "own" : "ladder",
    place_points: own,
  };
}

function bodyOf({ name, since, until, ...state }) {
  const body = { name: name ?? "", since, until: until ?? null, games: state.listed ? state.games.map((game) => game.id) : [] };
  if (!ladders) {
    const { player = null, game_count, play_count } = state;
    return { ...body, player, game_count, play_count, hardcore: Boolean(state.listed && state.hardcore) };
  }
  const rows = Object.entries(state.place_points).filter(([, row]) => row.some((points) => points !== ""));
  return {
    ...body,
    only_chosen_nights: state.nights === "chosen",
    weekdays: state.nights === "weekdays" ? state.weekdays : [],
    points: state.method === "share" ? "share" : "places",
    place_points: state.method === "own" ? Object.fromEntries(rows.map(([size, row]) => [size, row.map((points) => points || "0")])) : {},
    split_ties: state.split_ties,
    share_points: state.share_points ?? undefined,
    turning_up_points: state.turning_up_points ?? 0,
    best_nights: state.best_nights ?? null,
  };
}

function draw() {
  for (const part of form.querySelectorAll("[data-when]")) {
    const [field, value] = part.dataset.when.split("=");
    part.hidden = state[field] !== value;
  }
  for (const day of form.querySelectorAll("[data-weekday]")) day.ariaPressed = state.weekdays.includes(Number(day.dataset.weekday));
  listed.replaceChildren(
    ...state.games.map((game) => {
      const onclick = () => change({ games: state.games.filter((other) => other !== game) });
      const ariaLabel = listed.dataset.remove.replace("{name}", () => game.name);
      return element("button", { type: "button", className: "chip picked", ariaLabel, onclick }, `${game.name} ✕`);
    }),
  );
}

function change(changes) {
  Object.assign(state, changes);
  drafts.save(location.pathname, state);
  draw();
}

function drawLadders() {
  const table = state.place_points;
  const isNew = !Object.keys(table).length;
  const largest = Math.max(isNew ? USUAL_LARGEST : 0, ...Object.keys(table));
  ladders.replaceChildren();
  for (let size = SMALLEST_TABLE; size <= largest; size++) {
    const row = (table[size] ??= isNew ? ladder(size) : Array(size).fill(""));
    const cells = row.map((value, place) => {
      const ariaLabel = ladders.dataset.place.replace("{place}", place + 1).replace("{n}", size);
      const oninput = ({ target }) => (row[place] = target.value);
      return element("input", { type: "number", inputMode: "decimal", step: "0.01", value, ariaLabel, oninput });
    });
    const legend = element("legend", {}, ladders.dataset.size.replace("{n}", size));
    ladders.append(element("fieldset", {}, legend, element("div", { className: "ladder" }, ...cells)));
  }
}

const isListed = (game) => state.games.some((other) => other.id === game.id);
const list = (game) => isListed(game) || change({ games: [...state.games, game] });
const redrawPicker = attachPicker(form.querySelector("[data-picker]"), {
  all: () => games,
  usual: () => games.filter((game) => !isListed(game)).slice(0, 8),
  pick: list,
  async add(name) {
    const { ok, data } = await send("POST", form.dataset.games, { name });
    if (ok) list({ id: data.id, name: data.name });
    else showProblem(dock, data.detail);
  },
});
// Of a café's games the page has only the most played, and the server finds the others.
form.querySelector("[data-picker] input").addEventListener("input", async ({ target }) => {
  const reply = more && target.value.trim() && (await askAbout(target, more));
  if (!reply?.ok) return;
  games.push(...reply.data.results.filter(({ id }) => !games.some((game) => game.id === id)));
  redrawPicker();
});
listed.addEventListener("click", () => redrawPicker());

form.addEventListener("input", ({ target }) => change(target.dataset.field ? { [target.dataset.field]: readField(target) } : {}));
form.querySelector("[data-cancel]").addEventListener("click", () => drafts.save(location.pathname, null));
weekdays?.addEventListener("click", ({ target }) => {
  const day = Number(target.dataset.weekday);
  if (day) change({ weekdays: state.weekdays.includes(day) ? state.weekdays.filter((other) => other !== day) : [...state.weekdays, day] });
});
form.querySelector("[data-larger]")?.addEventListener("click", () => {
  const size = Math.max(...Object.keys(state.place_points)) + 1;
  change({ place_points: { ...state.place_points, [size]: ladder(size) } });
  drawLadders();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (state.listed && !state.games.length) return showProblem(dock, listed.dataset.empty);
  if (state.nights === "weekdays" && !state.weekdays.length) return showProblem(dock, weekdays.dataset.empty);
  const save = dock.querySelector(".primary");
  clearProblem(dock);
  save.disabled = true;
  const { ok, data } = await send(form.dataset.method, form.dataset.to, bodyOf(state));
  save.disabled = false;
  if (!ok) return showProblem(dock, data.detail);
  drafts.save(location.pathname, null);
  location.assign(`${form.dataset.pages}${data.id}/`);
});

// A player who was searched for is on no menu when the draft comes back, so the draft keeps the name.
const whose = form.querySelector("[data-field=player]");
whose?.addEventListener("change", () => change({ player: readField(whose), playerName: whose.selectedOptions[0].text }));
if (state.player && ![...whose.options].some(({ value }) => value === state.player)) whose.add(new Option(state.playerName, state.player));

showFields(inputs, state);
whose?.dispatchEvent(new Event("choice:set"));
if (ladders) drawLadders();
draw();
