// The move pad, for any game: walks the engine's questions, one tap an answer, and sends the move.
//
// A button's data-sets go into the move (lists are joined), and its data-then panels come next.
// Anything on the drawn table with data-pick='{"x": 3}' stands for the button that sets as much.

import { amountFor, resetAmounts } from "./amount.js";
import { clearProblem, drafts, newId, send, showProblem, warningText, words } from "./api.js";

const pad = () => document.querySelector(".pad");
const draftKey = () => `${location.pathname}:pad`;
/** Answers belong to one set of questions, asked at one point of the play. */
const stamp = () => `${pad().dataset.stamp} ${pad().dataset.action}`;

let taps = [];
let unsent = null;

/** Follows the taps so far. Returns the move, and the panel to ask next if it is not whole. */
function walk() {
  const panels = pad().querySelectorAll(".question");
  const [move, pending, left] = [{}, [0], [...taps]];
  while (pending.length) {
    const number = pending.shift();
    const buttons = panels[number].querySelectorAll("[data-sets]");
    const answersItself = number > 0 && buttons.length === 1 && !buttons[0].dataset.amount;
    const [position, amount] = answersItself ? [0] : (left.shift() ?? []);
    const button = buttons[position];
    if (!button) return { move, panel: panels[number] };
    const sets = JSON.parse(button.dataset.sets);
    if (button.dataset.amount) sets[button.dataset.amount] = "inList" in button.dataset ? [amount] : amount;
    for (const [name, value] of Object.entries(sets)) {
      move[name] = Array.isArray(value) ? [...(move[name] ?? []), ...value] : value;
    }
    pending.unshift(...button.dataset.then.split(" ").filter(Boolean).map(Number));
  }
  return { move, panel: null };
}

function buttonFor(spot, panel) {
  const wanted = Object.entries(JSON.parse(spot.dataset.pick));
  return [...(panel?.querySelectorAll("[data-sets]") ?? [])].find((button) => {
    const sets = JSON.parse(button.dataset.sets);
    return wanted.every(([name, value]) => JSON.stringify(sets[name]) === JSON.stringify(value));
  });
}

function show() {
  drafts.save(draftKey(), taps.length || unsent ? { stamp: stamp(), taps, unsent } : null);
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
  clearProblem(pad());
  const amount = button.dataset.amount && amountFor(button);
  if (amount === null) return;
  taps.push([[...button.closest(".question").querySelectorAll("[data-sets]")].indexOf(button), amount]);
  const { move, panel } = walk();
  if (panel) show();
  else record([{ action: pad().dataset.action, target: pad().dataset.target, move }]);
}

function record(changes, anyway = false) {
  const device_time = new Date().toISOString();
  unsent = {
    expected_version: Number(pad().dataset.version),
    record_anyway: anyway,
    changes: changes.map((change) => ({ id: newId(), device_time, ...change })),
  };
  return deliver();
}

/** Sending `unsent` twice is safe: it keeps its ids. */
async function deliver() {
  const batch = unsent;
  clearProblem(pad());
  show();
  const { ok, data } = await send("POST", pad().dataset.url, batch);
  if (data.code === "no-reply") return showProblem(pad(), data.detail, [[words.tryAgain, deliver]]);
  [taps, unsent] = [[], null];
  drafts.save(draftKey(), null);
  if (ok && pad().dataset.then) return location.assign(pad().dataset.then);
  if (ok) return refresh();
  if (data.code === "conflict" && !pad().dataset.then) await refresh();
  if (!pad()) return showProblem(document.querySelector("#play"), data.detail);
  show();
  explain(data, batch.changes);
}

function explain(error, changes) {
  const isCorrection = changes.some((change) => change.action !== "move");
  const cancel = [words.cancel, () => clearProblem(pad())];
  if (error.code === "against-the-rules") {
    const waivers = [...new Set(error.warnings.map(({ code }) => code))].map((code) => ({ action: "waive", code }));
    showProblem(pad(), warningText(error.warnings, isCorrection), [
      [words.recordAnyway, () => record(changes, true)],
      // Waiving is public, and would tell the table what was wrong with a secret.
      ...("private" in pad().dataset ? [] : [[words.houseRule, () => record([...waivers, ...changes])]]),
      cancel,
    ]);
  } else if (error.code === "impossible" && laterMoves(error.failure).length) {
    const undos = laterMoves(error.failure).map((target) => ({ action: "undo", target }));
    const label = words.dropLater.replace("{n}", error.failure.move);
    showProblem(pad(), error.detail, [[label, () => record([...changes, ...undos])], cancel]);
  } else if (error.code === "conflict" && pad().dataset.then) {
    showProblem(pad(), error.detail, [[words.reload, () => location.reload()]]);
  } else showProblem(pad(), error.detail);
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
  if (!pad()) return;
  const draft = drafts.load(draftKey());
  if (draft?.stamp === stamp()) taps = draft.taps;
  // Even if the play has moved on, only the server knows whether this move is what moved it.
  unsent = draft?.unsent ?? null;
  if (unsent) deliver();
  else show();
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

document.addEventListener("htmx:afterSwap", () => {
  const interrupted = taps.length > 0;
  begin();
  if (interrupted && !taps.length && pad()) showProblem(pad(), words.movedOn);
});
addEventListener("online", () => unsent && deliver());
begin();
