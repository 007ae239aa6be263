// The move pad, for any game: walks the engine's questions, one tap an answer, and sends the move.
//
// A button's data-sets go into the move (lists are joined), and its data-then panels come next.
// Anything on the drawn table with data-pick='{"x": 3}' stands for the button that sets as much.

import { amountFor, resetAmounts } from "./amount.js";
import { clearProblem, drafts, newId, showProblem, warningText, words } from "./api.js";
import { announce, deliver, mustWait, outbox, RETRY_MS, showWaiting, texts, whyWaiting } from "./offline/outbox.js";

const SLOW_MS = 1500;
const pad = () => document.querySelector(".pad");
const draftKey = () => `${location.pathname}:pad`;
/** Answers belong to one set of questions, asked at one point of the play. */
const stamp = () => `${pad().dataset.stamp} ${pad().dataset.action}`;
/** It names the seat, where the pad is one seat's own. */
const address = () => pad().dataset.then ?? document.querySelector("#play").dataset.address;
const entryId = () => `${location.pathname} ${address()}`;

let taps = [];
let unsent = null;

/** Follows the taps so far. Returns the move, its answers in words, and the panel to ask next if it is not whole. */
function walk() {
  const panels = pad().querySelectorAll(".question");
  const [move, pending, left, said] = [{}, [0], [...taps], []];
  while (pending.length) {
    const number = pending.shift();
    const buttons = panels[number].querySelectorAll("[data-sets]");
    const answersItself = number > 0 && buttons.length === 1 && !buttons[0].dataset.amount;
    const [position, amount] = answersItself ? [0] : (left.shift() ?? []);
    const button = buttons[position];
    if (!button) return { move, panel: panels[number] };
    said.push(amount ?? button.textContent.trim().replace(/\s+/g, " "));
    const sets = JSON.parse(button.dataset.sets);
    if (button.dataset.amount) sets[button.dataset.amount] = "inList" in button.dataset ? [amount] : amount;
    for (const [name, value] of Object.entries(sets)) {
      move[name] = Array.isArray(value) ? [...(move[name] ?? []), ...value] : value;
    }
    pending.unshift(...button.dataset.then.split(" ").filter(Boolean).map(Number));
  }
  return { move, said: said.filter((each) => each !== "").join(" · "), panel: null };
}

function buttonFor(spot, panel) {
  const wanted = Object.entries(JSON.parse(spot.dataset.pick));
  return [...(panel?.querySelectorAll("[data-sets]") ?? [])].find((button) => {
    const sets = JSON.parse(button.dataset.sets);
    return wanted.every(([name, value]) => JSON.stringify(sets[name]) === JSON.stringify(value));
  });
}

function show() {
  drafts.save(draftKey(), taps.length && !unsent ? { stamp: stamp(), taps } : null);
  const panel = pad().querySelector(".question") && walk().panel;
  const hadFocus = pad().contains(document.activeElement);
  if (panel) pad().querySelectorAll(".question").forEach((each) => (each.hidden = each !== panel));
  if (panel) resetAmounts(panel);
  if (panel && hadFocus) panel.focus({ preventScroll: true });
  pad().querySelector("[data-back]").hidden = !taps.length;
  pad().querySelectorAll("[data-at-rest]").forEach((tool) => (tool.hidden = taps.length > 0));
  pad().ariaBusy = String(unsent !== null);
  for (const spot of document.querySelectorAll("[data-pick]")) spot.classList.toggle("on-offer", !!buttonFor(spot, panel));
}

function tap(button) {
  dismiss();
  const amount = button.dataset.amount && amountFor(button);
  if (amount === null) return;
  taps.push([[...button.closest(".question").querySelectorAll("[data-sets]")].indexOf(button), amount]);
  const { move, said, panel } = walk();
  if (panel) show();
  else record([{ action: pad().dataset.action, target: pad().dataset.target, move }], { said });
}

/** `about` is the play's version and the move in words, where an earlier attempt has them. */
function record(changes, about = {}, anyway = false) {
  const device_time = new Date().toISOString();
  const { version = Number(pad().dataset.version), said = "" } = about;
  const game = document.querySelector("h1").firstChild.textContent.trim();
  const isPrivate = "private" in pad().dataset;
  unsent = {
    id: entryId(),
    at: Date.now(),
    label: said && !isPrivate ? `${game}: ${said}` : game,
    page: location.pathname + location.search,
    play: address(),
    isPrivate,
    said,
    method: "POST",
    url: pad().dataset.url,
    body: { expected_version: version, record_anyway: anyway, changes: changes.map((change) => ({ id: newId(), device_time, ...change })) },
  };
  outbox.put(unsent);
  clearProblem(pad());
  return sendMove();
}

let sending = false;
async function sendMove() {
  if (!unsent || sending) return;
  sending = true;
  show();
  const slow = setTimeout(() => pad().querySelector("[data-waits]") || showWaiting(pad(), texts.kept), SLOW_MS);
  const { ok, data } = await deliver(unsent);
  clearTimeout(slow);
  sending = false;
  showWaiting(pad(), mustWait(data) && whyWaiting(data));
  if (mustWait(data)) return;
  [taps, unsent] = [[], null];
  drafts.save(draftKey(), null);
  if (ok && pad().dataset.then) return location.assign(pad().dataset.then);
  if (ok || (data.code === "conflict" && !pad().dataset.then)) await refresh();
  if (!ok) begin();
}

/** A refused move stays in the outbox, and on the pad, until the table goes on in some way. */
function dismiss() {
  if (outbox.get(entryId())) outbox.drop(entryId());
  clearProblem(pad());
}

function explain({ problem: error, body: { changes, expected_version: version }, said }) {
  const isCorrection = changes.some((change) => change.action !== "move");
  const again = (batch, anyway) => () => record(batch, { version, said }, anyway);
  const cancel = [words.cancel, dismiss];
  if (error.code === "against-the-rules") {
    const waivers = [...new Set(error.warnings.map(({ code }) => code))].map((code) => ({ action: "waive", code }));
    showProblem(pad(), warningText(error.warnings, isCorrection), [
      [words.recordAnyway, again(changes, true)],
      // Waiving is public, and would tell the table what was wrong with a secret.
      ...("private" in pad().dataset ? [] : [[words.houseRule, again([...waivers, ...changes])]]),
      cancel,
    ]);
  } else if (error.code === "impossible" && laterMoves(error.failure).length) {
    const undos = laterMoves(error.failure).map((target) => ({ action: "undo", target }));
    const label = words.dropLater.replace("{n}", error.failure.move);
    showProblem(pad(), error.detail, [[label, again([...changes, ...undos])], cancel]);
  } else {
    const yours = said ? ` ${texts.yours.replace("{move}", () => said)}` : "";
    const reload = () => {
      dismiss();
      location.reload();
    };
    showProblem(pad(), error.detail + yours, [error.code === "conflict" && pad().dataset.then ? [words.reload, reload] : [texts.discard, dismiss]]);
  }
}

/** The move that a correction would break, and all after it; nothing if it is the correction. */
function laterMoves(failure) {
  const { moves = "", action, target } = pad().dataset;
  const ids = moves.split(" ");
  const from = ids.indexOf(failure.move_id);
  return from < 0 || (action === "amend" && failure.move_id === target) ? [] : ids.slice(from);
}

let refreshing = false;
async function refresh() {
  refreshing = true;
  const { address } = document.querySelector("#play").dataset;
  history.replaceState(null, "", address);
  try {
    await htmx.ajax("GET", address, { target: "#play", swap: "outerHTML" });
  } catch {
    // The move is stored; the next poll will show it.
  }
  refreshing = false;
}

function begin() {
  [taps, unsent] = [[], null];
  announce("changed"); // with no pad, the tray takes the entry over
  if (!pad()) return;
  const draft = drafts.load(draftKey());
  if (draft?.stamp === stamp()) taps = draft.taps;
  // Even if the play has moved on, only the server knows whether this move is what moved it.
  const entry = outbox.get(entryId());
  if (entry && !entry.problem) unsent = entry;
  if (entry?.problem) explain(entry);
  show();
  sendMove();
}

document.addEventListener("click", ({ target }) => {
  if (!pad() || unsent || refreshing) return;
  const spot = target.closest("[data-pick]");
  const button = spot ? buttonFor(spot, walk().panel) : target.closest(".pad [data-sets]");
  if (button) tap(button);
  else if (target.closest("[data-undo]")) record([{ action: "undo", target: target.closest("[data-undo]").dataset.undo }]);
  else if (target.closest("[data-back]")) {
    taps.pop();
    show();
  }
});

// A poll must not redraw the pad under a move that is on its way, or drain a pocketed phone.
for (const name of ["htmx:beforeRequest", "htmx:beforeSwap"]) {
  document.addEventListener(name, (event) => {
    if (event.target.id === "poll" && (unsent || refreshing || document.hidden)) event.preventDefault();
  });
}

// Someone at a keyboard goes on from the next question, not from the top of the page.
let wasInPad = false;
document.addEventListener("htmx:beforeSwap", () => (wasInPad = !!pad()?.contains(document.activeElement)));

document.addEventListener("htmx:afterSwap", () => {
  if (wasInPad) pad()?.querySelector(".question")?.focus({ preventScroll: true });
  const interrupted = taps.length > 0;
  begin();
  if (interrupted && !taps.length && pad()) showProblem(pad(), words.movedOn);
});
// Polls queue, so one that hangs on bad Wi-Fi would hold up all the rest.
document.addEventListener("htmx:configRequest", ({ target, detail }) => target.id === "poll" && (detail.timeout = 15000));
outbox.attend(({ id }) => pad() && id === entryId());
addEventListener("online", sendMove);
setInterval(sendMove, RETRY_MS);
begin();
