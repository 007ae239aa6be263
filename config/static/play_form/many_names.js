// The form of a group with thousands of names opens with the likeliest, and fetches all at once.
// Until they have come, nobody can see that a typed "Novak" is Jan Novak, so Save asks first.

import { element, send, showProblem } from "../api.js";
import { exactly, resembling } from "../pickers/names.js";
import * as edits from "./edits.js";
import { inBrief } from "./known.js";
import { entryOf, gameOf } from "./state.js";

const [RETRY_MS, OFFERED] = [3000, 3];

const suggest = (list, texts) => document.getElementById(list).replaceChildren(...texts.map((value) => element("option", { value })));

/** The names that a state would send without an id, each with the edit that puts a known one in its place. */
function typedIn(state, known) {
  const { seats, run_by: runners } = entryOf(state);
  const [game, among] = [gameOf(state), known.players];
  const asOccupant = ({ id, name }) => ({ kind: "player", player: id, name });
  const typed = ({ player, name }) => !player && name;
  return [
    ...seats.filter((seat) => seat.kind === "player" && typed(seat)).map(({ key, name }) => ({ name, among, use: (player) => [edits.replaceOccupant(key, asOccupant(player))] })),
    ...(runners ?? []).filter(typed).map((runner) => ({ name: runner.name, among, use: (player) => [edits.stopRunning(runner), edits.runBy(asOccupant(player))] })),
    ...(game?.unchecked ? [{ name: game.name, among: known.inReserve, use: (found) => [edits.chooseGame(found)] }] : []),
  ];
}

/** `kept()` gives the form's drafts. Returns `stops(dock, goOn)`, which says whether it has put a question. */
export function attachManyNames(notice, { setting, known, current, kept, edit, view }) {
  const { url, missing, early, asTyped } = notice.dataset;
  const [typedEarly, confirmed] = [new Set(), new Set()];

  known.inReserve.isPartial = true;

  /** The form's parts hold these very lists. Those who are only in the outbox stay. */
  function learn(all) {
    const waiting = known.players.filter(({ id, name }) => !id && !exactly(all.players, name).length);
    known.players.splice(0, Infinity, ...waiting, ...all.players);
    known.inReserve.push(...all.group_games.map(inBrief));
    known.inReserve.isPartial = false;
    setting.expansions.push(...all.expansions);
  }

  async function fetchAll() {
    const { ok, data } = await send("GET", url);
    notice.hidden = ok;
    if (!ok) return setTimeout(fetchAll, RETRY_MS);
    for (const state of [current(), ...kept()]) for (const { name } of typedIn(state, known)) typedEarly.add(name);
    learn(data);
    suggest("players", data.players.map(({ name }) => name));
    for (const [kind, texts] of Object.entries(data.labels)) suggest(`labels-${kind}`, texts);
    view.drawNames();
  }
  fetchAll();

  /** Those whom the text may have meant, unless it is the whole name of just one. */
  function likeIt({ name, among }) {
    const stored = among.filter((each) => each.id || each.scoring);
    const exact = exactly(stored, name);
    return exact.length === 1 ? [] : [...new Set([...exact, ...resembling(stored, name)])];
  }

  return function stops(dock, goOn) {
    const isInDoubt = (each) => !confirmed.has(each.name) && (known.inReserve.isPartial || (typedEarly.has(each.name) && likeIt(each).length));
    const typed = typedIn(current(), known).find(isInDoubt);
    if (!typed) return false;
    const instead = likeIt(typed).slice(0, OFFERED).map((each) => [each.name, () => typed.use(each).forEach((change) => edit(change))]);
    const keep = [asTyped, () => [confirmed.add(typed.name), goOn()]];
    showProblem(dock, (known.inReserve.isPartial ? missing : early).replace("{name}", () => typed.name), [...instead, keep]);
    return true;
  };
}
