// Entries wait here, so that typing never waits for the server. One batch is on its way at a time.
//
// An entry is {key, value, was}, {key, by}, {roll, was}, {finish} or {undo}. `was` is what this
// phone showed when it was made: if another phone has changed that since, the user decides.

import { clearProblem, drafts, newId, send, showProblem, words } from "../api.js";
import { cellAt, draw, entryOf, placeOf, rollsOn } from "./grid.js";

const draftKey = `${location.pathname}:outbox`;
const problems = () => document.querySelector("#sheet-dock [data-keep]");

export function openOutbox(changed) {
  let { queue, batch } = drafts.load(draftKey) ?? { queue: [], batch: null };
  let known = document.createElement("div");
  known.append(...[...document.querySelectorAll("#sheet, #sheet-dock")].map((part) => part.cloneNode(true)));
  let [busy, stopped] = [false, false];
  const facts = () => known.querySelector("#sheet").dataset;
  const waiting = () => [...(batch?.entries ?? []), ...queue];

  function update() {
    drafts.save(draftKey, waiting().length ? { queue, batch } : null);
    changed();
  }

  /** Resolves to whether the server answered. */
  async function refresh() {
    try {
      const reply = await fetch(`${facts().address}?version=${facts().version}`, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout?.(15000) });
      if (reply.headers.has("HX-Refresh")) location.reload(); // signed out; the draft keeps the entries
      else if (reply.status === 200) known = new DOMParser().parseFromString(await reply.text(), "text/html").body;
      return reply.ok;
    } catch {
      return false;
    }
  }

  function stop(text, ways) {
    stopped = true;
    const resume = (action) => () => {
      action();
      stopped = false;
      clearProblem(problems());
      run();
    };
    showProblem(problems(), text, ways.map(([label, action]) => [label, resume(action)]));
  }

  /** What another phone has put where this entry goes, in words. */
  function clash(page, entry) {
    const fill = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name] || "–");
    if (entry.was === undefined) return null;
    if (entry.roll) return rollsOn(page).count > entry.was && fill(facts().rolled, { theirs: rollsOn(page).last, yours: entry.roll });
    const cell = cellAt(page, entry.key);
    const theirs = cell?.dataset.value ?? entry.was;
    const differs = theirs !== entry.was && theirs !== entry.value;
    return differs && fill(facts().taken, { cell: cell.querySelector(".unseen").textContent, theirs, yours: entry.value });
  }

  function changeFor(page, entry, writes) {
    const id = entry.id;
    if (entry.undo) return { id, action: "undo", target: entry.undo };
    if (entry.finish) return "open" in facts() && { id, action: "move", move: entry.finish };
    if (entry.roll) return { id, action: "move", move: { type: "roll", total: Number(entry.roll) } };
    if (entry.by) return { id, action: "move", move: { type: "count", ...placeOf(entry.key), by: Number(entry.by) } };
    const cell = cellAt(page, entry.key);
    if (cell?.dataset.value === entry.value) return null;
    const move = { type: "write", ...placeOf(entry.key), value: entry.value || null };
    // Typing over a number corrects it, so the story of the play never had the wrong one.
    const target = cell && entryOf(cell) === "number" && writes[entry.key];
    writes[entry.key] ??= id;
    return target ? { id, action: "amend", target, move } : { id, action: "move", move };
  }

  function nextBatch() {
    const [page, writes, entries, changes] = [known.cloneNode(true), JSON.parse(facts().writes || "{}"), [], []];
    while (queue.length && entries.length < 200 && !entries.at(-1)?.undo) {
      const doubt = clash(page, queue[0]);
      if (doubt && !entries.length) stop(doubt, [[facts().useMine, () => delete queue[0].was], [facts().dropMine, () => queue.shift()]]);
      if (doubt) break;
      const entry = queue.shift();
      const change = changeFor(page, entry, writes);
      if (!change) continue;
      entries.push(entry);
      changes.push({ ...change, device_time: entry.at });
      draw(page, entry);
    }
    return changes.length ? { entries, body: { expected_version: Number(facts().version), changes } } : null;
  }

  /** Sending a batch twice is safe: it keeps its ids. Resolves to whether to go on at once. */
  async function deliver() {
    const { ok, data } = await send("POST", facts().url, batch.body);
    const expected = batch.body.expected_version;
    if (data.code === "no-reply" || !(await refresh())) {
      showProblem(problems(), data.detail ?? words.offline);
      return false;
    }
    clearProblem(problems());
    const { entries } = batch;
    batch = null;
    if (ok) return true;
    queue.unshift(...entries);
    const isOvertaken = data.code === "conflict" && Number(facts().version) > expected;
    if (!isOvertaken) stop(data.detail, [[words.tryAgain, () => {}], [facts().dropMine, () => queue.splice(0, entries.length)]]);
    return isOvertaken;
  }

  async function run() {
    if (busy) return;
    busy = true;
    if (!waiting().length || stopped) await refresh();
    while (!stopped && (batch ??= nextBatch())) {
      update();
      if (!(await deliver())) break;
    }
    busy = false;
    update();
  }

  setInterval(() => (!document.hidden || waiting().length) && run(), 1500);
  addEventListener("online", run);
  return {
    run,
    waiting,
    /** The sheet as the server last drew it, with the waiting entries on it. */
    page() {
      const page = known.cloneNode(true);
      waiting().forEach((entry) => draw(page, entry));
      return page;
    },
    add(entry) {
      queue.push({ id: newId(), at: new Date().toISOString(), ...entry });
      update();
      run();
    },
    undo() {
      const unsent = queue.findLastIndex((entry) => !entry.undo);
      if (unsent >= 0 && !stopped) {
        queue.splice(unsent, 1);
        return update();
      }
      const sent = (batch?.entries ?? []).filter((entry) => !entry.undo).map((entry) => entry.id);
      const stack = [...sent.reverse(), ...facts().entries.split(" ")];
      const target = stack.find((id) => id && !waiting().some((entry) => entry.undo === id));
      if (target && !stopped) this.add({ undo: target });
    },
  };
}
