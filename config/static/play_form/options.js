// An engine's options on the play form. Only the server can begin a play with them, so they are
// fetched when their game is picked, unless the page came with them.

import { readOptions, showOptions } from "../fields.js";
import { entryOf, gameOf, optionsKey } from "./state.js";

const chooseOptions = (options) => (state) => (state.options[optionsKey(gameOf(state))] = options);

/** The first tick box or menu that is not as the game has it, in words. It may come from the last play, unseen. */
function unusualIn(box, usual) {
  const now = readOptions(box);
  const input = [...box.querySelectorAll("label > :is(select, [type=checkbox])[data-option]")].find(({ dataset: { option } }) => now[option] !== usual[option]);
  if (!input) return "";
  const [chosen] = input.selectedOptions ?? [];
  return chosen ? (chosen.dataset.edition ?? `${input.previousElementSibling.textContent} ${chosen.text}`) : `${input.checked ? "☑" : "☐"} ${input.parentElement.textContent}`;
}

/** Gives the function that draws them. `engine()` is the slug whose options are wanted, if any, and `caption` names unusual ones. */
export function attachOptions(boxes, { engine, current, edit, caption }) {
  const boxOf = (slug) => boxes.querySelector(`[data-engine="${slug}"]`);
  const asked = new Set();
  /** A box may go from one game to another, which must not inherit what it showed. */
  const defaults = new Map();
  let shown;

  async function fetchBox(slug) {
    asked.add(slug);
    const reply = await fetch(`${boxes.dataset.url}${slug}`).catch(() => null);
    const html = reply?.ok && !reply.redirected && (await reply.text().catch(() => null));
    if (!html) return asked.delete(slug);
    // Unlike innerHTML, this runs the script of a game's own editor.
    boxes.append(document.createRange().createContextualFragment(html));
    draw();
  }

  function draw() {
    const [slug, box] = [engine(), boxOf(engine())];
    if (slug && !box && !asked.has(slug)) fetchBox(slug);
    for (const each of boxes.children) each.hidden = each !== box;
    // Drawing an editor again would lose a tap on it.
    const game = gameOf(current());
    const showing = box && JSON.stringify([current().id, slug, game.id, game.options_meant]);
    if (box && !defaults.has(box)) defaults.set(box, readOptions(box));
    if (box && shown !== showing) showOptions(box, { ...defaults.get(box), ...entryOf(current()).options });
    const unusual = box ? unusualIn(box, { ...defaults.get(box), ...game.options }) : "";
    if (unusual && shown !== showing) box.open = true;
    shown = showing;
    caption.dataset.edition = unusual && `${unusual}: `;
  }

  boxes.addEventListener("input", ({ target }) => target.dataset.option && edit(chooseOptions(readOptions(boxOf(engine())))));
  addEventListener("online", draw);
  return draw;
}
