// The move pad, for any game: asks the engine's questions, one tap an answer, and sends the move.

import { drafts } from "../api.js";
import { noteSend } from "../double_tap.js";
import { announce, showWaiting } from "../offline/outbox.js";
import { showChosen } from "./chosen.js";
import { closePlay } from "./closed.js";
import { undoFrom, withMove } from "./correction.js";
import { Entering } from "./entering.js";
import { holdTaps, isLastStepAnothers, showOthers } from "./others.js";
import { pad, play, positionTapped, readQuestions } from "./page.js";
import { explain } from "./refusals.js";
import { dropsSecondTap, showSecondTap } from "./second_tap.js";
import { createSender } from "./sending.js";
import { maySwitch } from "./switching.js";

const HASTY_MS = 5000;
const draftKey = `${location.pathname}:pad`;
const sender = createSender(answered);

/**
 * What has been entered. It belongs to one `stamp`: one set of questions, at one point of the play.
 * After another phone's move the pad `asksAll`, since this one may be about to enter that move again,
 * and an answer that came by itself would make a different move of it.
 */
const entering = new Entering(() => keepEntry());
/** The page is being fetched again, or left. */
let isLoading = false;
let answeredAt = -Infinity;
/** The answers that made the last move, so that a refused one need not be entered from its start. */
let lastSent = null;

const stampNow = () => pad() && `${pad().dataset.stamp} ${pad().dataset.action}`;
const blankEntry = () => ({ stamp: stampNow(), taps: [], typed: null, asksAll: isLastStepAnothers() });
const isBusy = () => isLoading || sender.isWaiting();
const keepEntry = () => drafts.save(draftKey, entering.isHalfDone() && !isBusy() ? entering.entry : null);

function show() {
  keepEntry();
  entering.show(isBusy());
  if (entering.questions.length) showChosen(entering.choices(), entering.progress().chosen);
  showOthers();
  showSecondTap();
  pad().ariaBusy = String(isBusy());
}

function begin() {
  announce("changed"); // with no pad, the tray takes the outbox's entry over
  if (entering.entry.stamp !== stampNow()) entering.entry = blankEntry();
  if (!pad()) return showOthers();
  entering.questions = readQuestions();
  sender.resume();
  show();
  const refused = sender.refused();
  if (!refused) return;
  if (!document.hidden) sender.noteSeen();
  const again = (changes, anyway) => record(changes, { version: refused.problem.version ?? refused.body.expected_version, said: refused.said, what: refused.what, anyway });
  const canGoBack = lastSent?.stamp === stampNow() && lastSent.taps.length > 1;
  explain(refused, { again, dismiss: sender.dismiss, leave, back: canGoBack && backIntoRefused });
}

function backIntoRefused() {
  sender.dismiss();
  entering.entry = lastSent;
  entering.back();
  show();
}

function record(changes, about) {
  noteSend();
  sender.record(changes, about);
  show();
}

function leave(address) {
  sender.dismiss();
  isLoading = true;
  show();
  location.assign(address);
}

function stop() {
  closePlay();
  begin();
}

async function answered({ ok, data }) {
  if (data.code === "not-found") return stop();
  entering.entry = blankEntry();
  const { then } = pad().dataset;
  if (then && (ok || data.duplicate)) return leave(then);
  if (!then && (ok || data.code === "conflict")) await refresh();
  begin();
  if (data.duplicate && pad()) showWaiting(pad(), data.detail);
}

async function refresh() {
  isLoading = true;
  const { address } = play().dataset;
  history.replaceState(null, "", address);
  // If this fails, the next poll shows the table.
  await globalThis.htmx.ajax("GET", address, { target: "#play", swap: "outerHTML" }).catch(() => {});
  isLoading = false;
}

async function answer(position) {
  const progress = await entering.answer(position, () => {
    sender.dismiss();
    showWaiting(pad(), "");
  });
  if (!progress) return;
  const { move, said, asking } = progress;
  const { action, target, draft } = pad().dataset;
  if (asking !== null) show();
  else if (draft === undefined) {
    lastSent = entering.entry;
    // One answer, such as "2", says little without its question.
    const asked = progress.chosen.length === 1 ? `${pad().querySelector(".question h2").textContent} → ` : "";
    record([{ action, target, move }], { said, what: asked + said });
  } else {
    noteSend();
    leave(withMove(location.search, move));
  }
}

/** For a spot that does not answer the question in hand. */
function switchTo(spot) {
  const { questions, entry } = entering;
  const position = positionTapped(spot, questions[0] ?? []);
  if (!maySwitch(questions, entry.taps, position, entry.asksAll)) return showWaiting(pad(), entering.whyNot(spot));
  entering.back();
  answer(position);
}

function useTool({ digit, undo, back, save, undoingFrom }) {
  if ((digit || undo || save) && dropsSecondTap()) return;
  if (undo || save) lastSent = null;
  if (digit) entering.press(digit);
  else if (undo) record([{ action: "undo", target: undo }], { what: pad().querySelector("[data-undo]").textContent });
  else if (save) record([...JSON.parse(save), ...undoFrom(pad().dataset.moves.split(" "), undoingFrom)]);
  else if (back !== undefined) {
    entering.back();
    show();
  }
}

/** Keys that the last move gave a new meaning explain themselves to the first tap that comes soon. */
function dropsHastyTap(position, at) {
  const why = document.querySelector("[data-if-hasty]")?.dataset.ifHasty;
  const isWholeMove = !entering.isHalfDone() && !entering.choices()[position].then.length;
  const isHasty = why && isWholeMove && at - answeredAt < HASTY_MS;
  answeredAt = isHasty ? -Infinity : at;
  if (isHasty) showWaiting(pad(), why);
  return isHasty;
}

document.addEventListener("click", ({ target, timeStamp }) => {
  if (!pad() || isBusy()) return;
  if (target.closest("[data-starts-over]")) {
    entering.entry = blankEntry();
    show();
  }
  const position = positionTapped(target, entering.choices());
  const spot = target.closest("[data-pick], [data-why]");
  if (position >= 0) {
    if (!dropsSecondTap() && !dropsHastyTap(position, timeStamp)) answer(position);
  } else if (!spot) useTool(target.closest(".pad button")?.dataset ?? {});
  else if (!dropsSecondTap()) switchTo(spot);
});

// A poll must not redraw the pad under a move that is on its way, or drain a pocketed phone.
for (const name of ["htmx:beforeRequest", "htmx:beforeSwap"]) {
  document.addEventListener(name, (event) => event.target.id === "poll" && (isBusy() || document.hidden) && event.preventDefault());
}
// A request for the table that hangs on bad Wi-Fi would hold up the pad, and all later polls.
document.addEventListener("htmx:configRequest", ({ detail }) => detail.target === play() && (detail.timeout = 15000));
document.addEventListener("htmx:responseError", ({ target, detail }) => {
  // A move that is on its way will get the same answer.
  if (target.id === "poll" && detail.xhr.status === 404 && !isBusy()) stop();
});

let before = { table: play() };
document.addEventListener("htmx:beforeSwap", () => {
  before = { ...before, hadFocus: pad()?.contains(document.activeElement), scrolled: pad()?.scrollTop };
});
document.addEventListener("htmx:afterSwap", (event) => {
  if (play() === before.table) return; // a chart or a forecast has come
  before.table = play();
  const hasChanged = entering.entry.stamp !== stampNow();
  if (hasChanged && (!isLoading || isLastStepAnothers())) {
    holdTaps(event.timeStamp, entering.isHalfDone());
    showSecondTap(false);
    document.querySelector("dialog.warning")?.close();
  }
  // Someone at a keyboard goes on from the next question, not from the top of the page.
  if (before.hadFocus) pad()?.querySelector(".question")?.focus({ preventScroll: true });
  begin();
  if (!hasChanged && pad()) pad().scrollTop = before.scrolled;
});

// The browser's Back may bring this page back just as it was left, and a correction has no poll.
addEventListener("pageshow", ({ persisted }) => persisted && (isLoading || !play()) && location.reload());

entering.entry = { ...blankEntry(), ...drafts.load(draftKey) };
begin();
