// Pick a game: the usual ones at once, and the server's matches as the name is typed.
// The box is templates/ledger/_game_picker.html.

import { element, send } from "./api.js";
import { addChip, attachChips, chip, exactly, resembling } from "./picker.js";
import { alike, beginning } from "./pickers/names.js";

const PAUSE_MS = 80;
const PATIENCE_MS = 3000;
const SEVERAL_WORDS = /[\s\u3400-\u9fff]/;
const LIKE_A_LINE = /\d\D+\d|.\b(won|wins|lost|with|beat|vs)\b|vyhr|prohr|poraz|[贏輸]/i;

/**
 * `pick(game)` gets a game as `games/search/` gives it, and `add(name, unchecked)` a name that none has,
 * or, if `unchecked`, none of those that could be searched without the server. Without `add`, only games that are found can be chosen.
 * Without `usual`, the games to offer before anything is typed, the server is asked for them.
 * `inReserve` are the games to search when the server does not answer.
 * `addOwn(name)`, if given, gets the name of a home-made game that a catalog game has too.
 * `suggest(game)` hears which game the text is the name of, or null.
 * `line`, if given, takes a whole play: `line.begin()` gives the function that reads one, and resolves to whether it did.
 * Its `label`, if any, is for a button that does so, and `namesPlayer(text)` tells a line without the server.
 * Returns `draw()`, and `takeTyped()`, which does what Enter does and resolves when it is done:
 * if the text only began the game's name, to the label and action that add it after all, and for a line to false.
 */
export function attachGamePicker(box, { usual, inReserve = [], pick, add, addOwn, suggest, line }) {
  const { input, chips } = attachChips(box, takeTyped);
  const answers = new Map(usual ? [["", Promise.resolve(usual)]] : []);
  const typedNow = () => input.value.trim();
  let timer;

  function foundHere(typed) {
    const known = [...(usual ?? []), ...inReserve.filter((game) => !usual?.some(({ id, name }) => (game.id ? id === game.id : name === game.name)))];
    const exact = exactly(known, typed);
    const near = alike(known, typed);
    const begun = beginning(known, typed);
    const isSure = !inReserve.isPartial; // or Catan would be taken for Catan Junior
    const games = [...new Set([...exact, ...near, ...begun, ...resembling(known, typed)])].slice(0, 8).map((game) => ({ ...game, exact: exact.includes(game), alike: isSure && near.includes(game), begins: isSure && begun.includes(game) }));
    return Object.assign(games, { unchecked: true });
  }

  const meant = (games) => games.find((game) => game.exact) ?? games.find((game) => game.alike);
  const firstBegun = (games) => games.find((game) => game.begins);

  /** An answer that is late takes the place of what was found here in the meantime. */
  function ask(typed) {
    const asking = send("GET", `${box.dataset.search}?${new URLSearchParams({ q: typed })}`).then(({ ok, data }) => {
      if (ok) return data.results;
      answers.delete(typed);
      return foundHere(typed);
    });
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        resolve(foundHere(typed));
        asking.then(() => answers.has(typed) && answers.set(typed, asking) && draw());
      }, PATIENCE_MS);
      asking.then(resolve).then(() => clearTimeout(timer));
    });
  }

  function matches(typed) {
    if (!answers.has(typed)) answers.set(typed, ask(typed));
    return answers.get(typed);
  }

  function choose(action, ...values) {
    input.value = "";
    for (const typed of answers.keys()) if (typed) answers.delete(typed); // the choice may add a game
    action(...values);
    draw();
  }

  async function draw() {
    const typed = typedNow();
    const games = await matches(typed);
    if (typed !== typedNow()) return;
    const hasNamesake = (game) => alike(games, game.name).length > 1;
    const note = (game) => (game.listed === false ? box.dataset.ours : game.year);
    const year = (game) => (note(game) && hasNamesake(game) ? [" ", element("span", { className: "quiet" }, note(game))] : []);
    const picture = (game) => (game.picture ? [element("img", { className: "picture", loading: "lazy", alt: "", width: 32, height: 32, src: game.picture })] : []);
    const offered = games.map((game) => chip([...picture(game), element("span", {}, game.name, ...year(game))], () => choose(pick, game)));
    const adding = addChip(box, typed, () => typedNow() && choose(add, typedNow(), games.unchecked));
    const match = typed && meant(games);
    const held = games.indexOf(match || firstBegun(games));
    offered[held]?.classList.add("held");
    if (add && typed && !match) offered.unshift(...(held < 0 ? [adding] : [...offered.splice(held, 1), chip(adding.textContent, adding.onclick)]));
    else if (addOwn && match?.exact && match.in_group === false) offered.push(chip(box.dataset.addOwn.replace("{name}", () => typed), () => choose(addOwn, typed)));
    // "Go!" is most likely "Go", but may be another game.
    else if (add && typed && (!match.exact || resembling(games, typed).length) && !exactly(games, typed).length) offered.push(chip(adding.textContent, adding.onclick));
    if (line?.label && held < 0 && SEVERAL_WORDS.test(typed)) {
      const isLikely = LIKE_A_LINE.test(typed);
      adding.classList.toggle("primary", !isLikely);
      offered.splice(isLikely ? 0 : 1, 0, chip(line.label, () => line.begin()({ isAsked: true }), isLikely ? "primary" : ""));
    }
    chips.replaceChildren(...offered);
    suggest?.(match || null);
  }

  async function takeTyped() {
    const typed = typedNow();
    if (!typed) return;
    const readLine = SEVERAL_WORDS.test(typed) && line?.begin();
    const [known] = exactly(usual ?? [], typed);
    const games = known ? [] : await matches(typed);
    const game = known ?? meant(games);
    if (typed !== typedNow()) return;
    const addTyped = () => choose(add, typed, games.unchecked);
    const taken = game ?? firstBegun(games);
    const goesOnFrom = ({ name }) => typed.toLowerCase().startsWith(name.toLowerCase()) && !/[a-z]/i.test(typed.charAt(name.length));
    const isLikely = LIKE_A_LINE.test(typed) || [...(usual ?? []), ...inReserve].some(goesOnFrom) || (games.unchecked && line?.namesPlayer(typed));
    if (!taken && readLine && (isLikely || !games.unchecked) && (await readLine({ isLikely }))) return false;
    if (!taken) return add && addTyped();
    choose(pick, taken);
    if (!game) return [addChip(box, typed).textContent, addTyped];
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE_MS);
  });
  draw();
  return { draw, takeTyped };
}
