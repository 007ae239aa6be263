// Sends a sheet's entries from the outbox, one batch at a time, from its own page or any other.
//
// An entry is {key, value, was}, {key, by}, {roll, was}, {finish} or {undo}. `was` is what this
// phone showed when it was made: if another phone has changed that since, the user decides.
// `who` is the name over its column, which it follows if the players change. A finish goes `despite`
// the warning about empty cells that its author has read, and no other. An entry made `inPlay`
// reaches a play that has ended since only if the user says so.

import { isForLater, words } from "../api.js";
import { announce, mustWait, outbox, sendAsAuthor, texts } from "../offline/outbox.js";
import { cellAt, draw, entryOf, gapsOn, keyToday, placeOf, rollsOn, whoHas } from "./grid.js";

const factsOf = (page) => page.querySelector("#sheet").dataset;

const fill = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name] || "–");

/** Why this entry cannot be sent as it is. */
function doubtAbout(page, entry) {
  const hasLeft = entry.key ? !keyToday(page, entry) : entry.who && whoHas(page, entry.finish.winners[0]) !== entry.who;
  if (hasLeft) return { code: "reseated", detail: fill(factsOf(page).reseated, { name: entry.who }) };
  if (isLate(page, entry)) return { code: "ended", detail: factsOf(page).ended };
  if (entry.finish && gapsOn(page) && gapsOn(page) !== entry.despite) return { code: "gaps", detail: gapsOn(page) };
  const detail = clash(page, entry);
  return detail ? { code: "doubt", detail } : null;
}

/** Whether it would change a play that its author took to be still going. */
function isLate(page, entry) {
  if (!entry.inPlay || entry.finish || !factsOf(page).ended) return false;
  return entry.value === undefined || cellAt(page, keyToday(page, entry))?.dataset.value !== entry.value;
}

/** What another phone has put where this entry goes, in words. */
function clash(page, entry) {
  if (entry.was === undefined) return null;
  if (entry.roll) return rollsOn(page).count > entry.was && fill(factsOf(page).rolled, { theirs: rollsOn(page).last, yours: entry.roll });
  const cell = cellAt(page, keyToday(page, entry));
  const theirs = cell?.dataset.value ?? entry.was;
  const differs = theirs !== entry.was && theirs !== entry.value;
  return differs && fill(factsOf(page).taken, { cell: cell.querySelector(".unseen").textContent.replace(/\s+:/, ":"), theirs, yours: entry.value });
}

function changeFor(page, entry, writes) {
  const id = entry.id;
  if (entry.undo) return { id, action: "undo", target: entry.undo };
  if (entry.finish) return "open" in factsOf(page) && { id, action: "move", move: entry.finish };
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

/** Takes a batch off the front of the queue. With none, there may be a doubt about the first entry. */
function nextBatch(known, queue) {
  const [page, writes, entries, changes] = [known.cloneNode(true), JSON.parse(factsOf(known).writes || "{}"), [], []];
  let doubt = null;
  // Which cells are missing is known only once the server has the entries before the finish.
  const mustSeeFirst = () => entries.at(-1)?.undo || (entries.length && queue[0].finish && "mayHaveGaps" in factsOf(known));
  while (queue.length && entries.length < 200 && !mustSeeFirst() && !(doubt = doubtAbout(page, queue[0]))) {
    const entry = queue.shift();
    entry.key &&= keyToday(page, entry);
    const change = changeFor(page, entry, writes);
    if (!change) continue;
    entries.push(entry);
    changes.push({ ...change, device_time: entry.at });
    draw(page, entry);
  }
  const body = { expected_version: Number(factsOf(known).version), changes };
  return changes.length ? { batch: { entries, body } } : { doubt };
}

/** `blank` is the sheet's place in the outbox, whose id is the address at which the server draws it. */
export function followSheet(blank, known = null) {
  const state = () => outbox.get(blank.id) ?? { ...blank, at: Date.now(), queue: [], batch: null };

  /** Reads and writes with no wait between, since another tab may be sending the same queue. */
  function edit(change) {
    const now = state();
    const result = change(now);
    if (now.queue.length || now.batch) outbox.put(now);
    else outbox.drop(blank.id);
    return result;
  }

  /** Resolves to what went wrong, if anything. */
  async function refresh() {
    try {
      const version = known ? factsOf(known).version : "";
      const reply = await fetch(`${blank.id}?version=${version}`, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout?.(15000) });
      if (reply.headers.has("HX-Refresh")) return { code: "signed-out" };
      if (reply.status === 404) return { code: "closed", detail: words.playClosed };
      if (!reply.ok) return isForLater(reply) ? { code: "no-reply" } : { code: "gone", detail: texts.seeThere };
      if (reply.status === 204) return null;
      const page = new DOMParser().parseFromString(await reply.text(), "text/html").body;
      if (!page.querySelector("#sheet")) return { code: "no-reply" }; // the Wi-Fi's own sign-in page
      known = page;
      return null;
    } catch {
      return { code: "no-reply" };
    }
  }

  /** Sending a batch twice is safe: it keeps its ids. */
  async function deliver({ entries, body }) {
    const { ok, data } = await sendAsAuthor("POST", factsOf(known).url, body);
    const trouble = mustWait(data) ? data : await refresh();
    if (trouble && mustWait(trouble)) return trouble;
    edit((now) => {
      if (JSON.stringify(now.batch?.body) !== JSON.stringify(body)) return;
      now.batch = null;
      if (!ok) now.queue.unshift(...entries);
    });
    const isOvertaken = data.code === "conflict" && Number(factsOf(known).version) > body.expected_version;
    return ok || isOvertaken ? null : { ...data, count: entries.length };
  }

  /** Resolves to what stopped it, if anything: a delay, a refusal of `count` entries, or a doubt about the first. */
  async function sendAll(progressed = () => {}) {
    for (;;) {
      const { batch, doubt } = edit((now) => {
        const next = now.batch ? { batch: now.batch } : nextBatch(known, now.queue);
        Object.assign(now, { batch: next.batch ?? null, problem: null });
        return next;
      });
      if (!batch) return doubt;
      progressed();
      const trouble = await deliver(batch);
      if (trouble) return trouble;
    }
  }

  return { known: () => known, state, edit, refresh, sendAll };
}

/** From a page that does not show the sheet. */
export async function sendSheet(entry) {
  const sheet = followSheet(entry);
  const trouble = (await sheet.refresh()) ?? (await sheet.sendAll());
  if (trouble) outbox.amend(entry.id, mustWait(trouble) ? { delay: trouble } : { problem: trouble });
  else announce("arrived", entry);
}
