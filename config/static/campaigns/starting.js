// Starting a campaign: first its game, and then its name, party and counters.

import { newId, send, showProblem, words } from "../api.js";
import { isChanged, readField } from "../fields.js";
import { attachGamePicker } from "../game_picker.js";
import { exactly } from "../picker.js";
import { attachJoining, joinByName } from "./joining.js";

const form = document.querySelector("#starting");
const id = newId();
/** Each player, with the box for their character. */
const party = new Map();
const isIn = (player) => [...party.keys()].some((each) => (player.id && each.id ? each.id === player.id : exactly([each], player.name).length));
let drawChips;

function join(player) {
  if (isIn(player)) return;
  const row = document.querySelector("#member").content.firstElementChild.cloneNode(true);
  const input = row.querySelector("input");
  Object.assign(row.querySelector(".who"), { textContent: player.name, className: `who c${player.colour ?? "none"}` });
  Object.assign(input, { defaultValue: player.character ?? "", ariaLabel: input.dataset.label.replace("{name}", () => player.name) });
  row.querySelector("button").onclick = () => {
    party.delete(player);
    row.remove();
    drawChips();
  };
  party.set(player, input);
  document.querySelector("#party").append(row);
}

/** A character that was left alone goes on following the first play, if that is corrected. */
const asMember = ([player, input]) => ({
  ...(player.id ? { player: player.id } : { name: player.name }),
  ...(isChanged(input) ? { character: input.value } : {}),
});

async function start() {
  const { title, game, game_name: gameName, play, counters, together } = form.elements;
  const typed = form.querySelector("#player-picker input");
  const everyone = joinByName(typed.value.trim(), join);
  typed.value = "";
  form.querySelector("#player-picker .problem")?.scrollIntoView({ block: "center" });
  await everyone;
  const { ok, data } = await send("POST", form.dataset.url, {
    id,
    name: title.value,
    game: game?.value,
    game_name: gameName?.value,
    cooperative: together?.checked || undefined,
    add_plays: play ? [play.value] : [],
    party: [...party].map(asMember),
    counters: readField(counters).map((name) => ({ name })),
  });
  if (ok) location.replace(`${form.dataset.then}${data.id}/`);
  else showProblem(form.querySelector("[data-problems]"), data.detail, data.code === "no-reply" ? [[words.tryAgain, start]] : []);
}

if (form) {
  JSON.parse(document.querySelector("#first-party").textContent).forEach(join);
  drawChips = attachJoining(isIn, join);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  // Enter ends the typing of a name, and starts nothing.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.defaultPrevented || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    event.target.blur();
  });
} else {
  const goOn = (query) => location.replace(`?${new URLSearchParams(query)}`);
  attachGamePicker(document.querySelector("#game-picker"), {
    pick: (game) => goOn({ game: game.id }),
    add: (name) => goOn({ game_name: name }),
  });
}
