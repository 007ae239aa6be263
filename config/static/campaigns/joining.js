// Picks someone for a party: those seen lately at once, and the server's matches as a name is typed.

import { send } from "../api.js";
import { nameMeant } from "../people/meant.js";
import { attachPicker, exactly } from "../picker.js";

const PAUSE_MS = 120;
const known = new Map();
let joined = Promise.resolve();

/** As `join` takes them. */
async function playerMeant(typed) {
  const box = document.querySelector("#player-picker");
  const name = await nameMeant(typed, box.dataset.search, box);
  const named = exactly([...known.values()], name);
  return named.length === 1 ? named[0] : { name };
}

/** Names are asked about in turn, so that none is lost while the next is typed. Resolves once all have joined. */
export const joinByName = (name, join) => (joined = joined.then(async () => name && join(await playerMeant(name))));

/** `join` gets a known player, or only a `name`. Returns the function that draws the chips again. */
export function attachJoining(isIn, join) {
  const box = document.querySelector("#player-picker");
  const input = box.querySelector("input");
  const usual = JSON.parse(document.querySelector("#players-on-offer").textContent);
  usual.forEach((player) => known.set(player.id, player));
  const draw = attachPicker(box, {
    all: () => [...known.values()],
    usual: () => usual.filter((player) => !isIn(player)),
    pick: join,
    add: (name) => joinByName(name, join).then(draw),
  });

  async function search() {
    const q = input.value.trim();
    if (!q) return;
    const { ok, data } = await send("GET", `${box.dataset.search}?${new URLSearchParams({ q, retired: false })}`);
    const found = ok ? data.results.filter((player) => !player.merged_into && !known.has(player.id)) : [];
    found.forEach((player) => known.set(player.id, player));
    if (found.length && input.value.trim()) draw();
  }

  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE_MS);
  });
  return draw;
}
