// An engine's options on the play form. Only the server can begin a play with them, so they are
// fetched when their game is picked, unless the page came with them.

import { readOptions, showOptions } from "../fields.js";
import { chooseOptions } from "./edits.js";
import { entryOf } from "./state.js";

/** Gives the function that draws them. `engine()` is the slug whose options are wanted, if any. */
export function attachOptions(boxes, { engine, current, edit }) {
  const boxOf = (slug) => boxes.querySelector(`[data-engine="${slug}"]`);
  const asked = new Set();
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
    const showing = box && `${current().id} ${slug}`;
    if (box && shown !== showing) showOptions(box, entryOf(current()).options ?? {});
    shown = showing;
  }

  boxes.addEventListener("input", ({ target }) => target.dataset.option && edit(chooseOptions(readOptions(boxOf(engine())))));
  addEventListener("online", draw);
  return draw;
}
