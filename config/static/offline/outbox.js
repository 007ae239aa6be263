// What is entered waits here until the server has it: across reloads, for as long as the browser keeps it.
//
// An entry is {id, at, label, page, method, url, body}. Its body carries ids, so sending it twice
// is safe. One that was refused has a `problem`, and stays until its author decides. A score sheet
// is one entry, with a `queue` in place of a body; see sheets/sending.js. So is a play with
// boards, with `taps`; see boards/sending.js.

import { element, send, words } from "../api.js";

export const RETRY_MS = 3000;
export const texts = document.querySelector("#outbox").dataset;

const PREFIX = "outbox:";
const own = `${PREFIX}${words.account}:`;
/** What storage would not take, because it is full or switched off. */
const unkept = new Map();
const attendants = new Set();
const onTheirWay = new Map();
/** While the server has asked for a rest, its answer stands for every entry, so none overtakes another. */
let pause = { until: 0 };
const LONGEST_PAUSE_S = 60;
/** Safari deletes a site's storage after a week without a visit, unless it is persistent. That needs HTTPS. */
let isPersistent = false;
let hasAsked = false;
globalThis.navigator?.storage?.persisted?.().then(notePersistence, () => {});

function notePersistence(isGranted) {
  isPersistent ||= isGranted;
  if (isGranted) announce("changed");
}

/** Firefox puts the question to the user, so it waits until an entry does, and is asked once in a tab. */
function askForPersistence() {
  if (isPersistent || hasAsked || !outbox.all().length) return;
  hasAsked = true;
  try {
    if (sessionStorage.askedToPersist) return;
    sessionStorage.askedToPersist = "yes";
  } catch {
    return; // storage is switched off
  }
  navigator.storage?.persist?.().then(notePersistence, () => {});
}

/** Each entry has a key of its own, so that two tabs never write over each other's. */
function keys() {
  try {
    return [...new Set([...Object.keys(localStorage), ...unkept.keys()])].filter((key) => key.startsWith(PREFIX));
  } catch {
    return [...unkept.keys()];
  }
}

function read(key) {
  try {
    return JSON.parse(unkept.get(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(id, entry) {
  const key = own + id;
  unkept.delete(key);
  try {
    if (entry) localStorage.setItem(key, JSON.stringify(entry));
    else localStorage.removeItem(key);
  } catch {
    if (entry) unkept.set(key, JSON.stringify(entry));
  }
  announce("changed");
}

export const announce = (what, detail) => document.dispatchEvent(new CustomEvent(`outbox:${what}`, { detail }));

export const outbox = {
  get: (id) => read(own + id),
  put: (entry) => write(entry.id, entry),
  drop: (id) => write(id, null),
  amend: (id, changes) => outbox.get(id) && write(id, { ...outbox.get(id), ...changes }),
  /** This account's, in the order in which they were entered. */
  all: () => keys().filter((key) => key.startsWith(own)).map(read).filter(Boolean).sort((a, b) => a.at - b.at),
  isAttended: (entry) => [...attendants].some((attends) => attends(entry)),
  unattended: () => outbox.all().filter((entry) => !outbox.isAttended(entry)),
  holdsAnothers: () => keys().some((key) => !key.startsWith(own)),
  isUnkept: () => unkept.size > 0,
  /** The page itself will send and show the entries that pass this test. Returns the way to stop. */
  attend(test) {
    attendants.add(test);
    announce("changed");
    return () => attendants.delete(test) && announce("changed");
  },
};

/** Neither accepted nor refused. */
export const mustWait = ({ code }) => code === "no-reply" || code === "signed-out";
export function whyWaiting({ code, detail } = {}) {
  const why = code === "signed-out" ? texts.signedOut : detail && detail !== words.offline ? detail : texts.kept;
  return isPersistent ? why : `${why} ${texts.mayExpire}`;
}

/** A page may outlive the session that it was drawn in, so it names its author and reads today's token. */
export async function sendAsAuthor(method, url, body) {
  if (performance.now() < pause.until) return pause.reply;
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? words.csrf;
  const reply = await send(method, url, body, { "Entered-By": words.account, "X-CSRFToken": token });
  if (mustWait(reply.data)) askForPersistence();
  if (reply.data.wait) pause = { reply, until: performance.now() + Math.min(reply.data.wait, LONGEST_PAUSE_S) * 1000 };
  return reply;
}

/** A slow request dates its play late, at `latest` at most. The next play must not come before that. */
let lastPlay = { at: Infinity };

function secondsAgo({ at }) {
  const since = at >= lastPlay.at ? Math.max(at, lastPlay.latest) : at;
  return Math.max(0, Math.floor((Date.now() - since) / 1000));
}

async function attempt(entry) {
  const age = entry.isNewPlay && { seconds_ago: secondsAgo(entry) };
  const reply = await sendAsAuthor(entry.method, entry.url, { ...entry.body, ...age });
  if (age && reply.ok) lastPlay = { at: entry.at, latest: Date.now() - 1000 * age.seconds_ago };
  if (JSON.stringify(outbox.get(entry.id)?.body) !== JSON.stringify(entry.body)) return reply; // replaced meanwhile
  if (entry.mayBeMissing && reply.data.code === "not-found") outbox.drop(entry.id); // it takes back what never arrived
  // What someone else logged first is in the play, so nothing is left to decide.
  else if (reply.ok || reply.data.duplicate) {
    outbox.drop(entry.id);
    announce("arrived", { ...entry, isDuplicate: !reply.ok });
  } else if (mustWait(reply.data)) outbox.amend(entry.id, { delay: reply.data });
  else outbox.amend(entry.id, { problem: reply.data });
  return reply;
}

/** Resolves to the server's reply, once the outbox has been brought up to date. */
export function deliver(entry) {
  const key = entry.url + JSON.stringify(entry.body);
  if (!onTheirWay.has(key)) onTheirWay.set(key, attempt(entry).finally(() => onTheirWay.delete(key)));
  return onTheirWay.get(key);
}

async function sendEach() {
  for (const { id } of outbox.unattended()) {
    const entry = outbox.get(id);
    if (!entry || entry.problem || outbox.get(entry.after)) continue;
    // Browsers remember an import that failed, so the sheet's code is not asked for in vain.
    if (entry.queue && navigator.onLine) await import("../sheets/sending.js").then(({ sendSheet }) => sendSheet(entry), () => {});
    else if (entry.taps && navigator.onLine) await import("../boards/sending.js").then(({ sendFromTray }) => sendFromTray(entry), () => {});
    else if (!entry.queue && !entry.taps && (await deliver(entry)).data.detail === words.offline) return; // or later plays would overtake it
  }
}

let sending = null;
export const sendWaiting = () => (sending ??= sendEach().finally(() => (sending = null)));

/** Says at the top of the container that something waits; with no text, stops saying so. */
export function showWaiting(container, text) {
  const shown = container.querySelector(":scope > [data-waits]");
  if (shown?.textContent === text) return;
  shown?.remove();
  if (!text) return;
  container.prepend(element("p", { className: "notice", role: "status" }, text));
  container.firstChild.dataset.waits = "";
}
