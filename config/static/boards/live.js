// The pad of a game in which each seat marks its own board. A tap waits for neither the server nor another phone.

import { drafts, newId, showProblem } from "../api.js";
import { noteSend } from "../double_tap.js";
import { announce, outbox, showWaiting, whyWaiting } from "../offline/outbox.js";
import { positionOf } from "../pad/answers.js";
import { closePlay } from "../pad/closed.js";
import { Entering } from "../pad/entering.js";
import { Hold, HOLD_MS } from "../pad/hold.js";
import { holdTaps, isOwn, noteAsOwn } from "../pad/others.js";
import { pad, play, positionTapped, readQuestions } from "../pad/page.js";
import { dropsSecondTap, showSecondTap } from "../pad/second_tap.js";
import { agreesTo } from "../warning.js";
import { retrace, trace } from "./half_entered.js";
import { drawnBoards, drawnVersion, fill, notices, now, say } from "./page.js";
import { nextToSend, shareABoard, standing, undoTarget, versionAfter } from "./queue.js";
import { keepQuestions, redraw, unpackChoices } from "./redraw.js";
import { explain, explainAfresh } from "./refusals.js";
import { roundsAhead } from "./rounds.js";
import { editTaps, sendTaps, tapsIn } from "./sending.js";
import { ask, isAt, nameOf, spots } from "./spots.js";
import { showBoard, shownBoard } from "./switch.js";

const POLL_MS = 1500;
const { address, url } = play().dataset;
const place = { id: `${address} taps`, game: document.querySelector("h1").firstChild.textContent.trim(), page: address, play: address, url };
const draftKey = `${address}:half`;
const entering = new Entering(keepEntry);
const holds = new Map();
/** Taps that the server has stored and not yet drawn. */
let stored = [];
/** The latest drawing, while the pad keeps an open question from an earlier one. */
let putOff = null;
/** The move that a dialog is asking about. */
let inDoubt = null;
let [note, isClosed] = ["", false];

const undrawn = () => [...stored, ...tapsIn(place)];
const boardOf = (move) => move.seat ?? null;
const moveOf = (tap) => tap.changes.at(-1).move;
const waitingMoves = () => standing([], undrawn()).reverse();
const lastMove = () => undoTarget(standing(drawnBoards().moves, undrawn()), shownBoard(), isOwn);
const undoneBoards = () => drawnBoards().moves.filter(({ id }) => undrawn().some(({ undoes }) => undoes === id)).map(({ board }) => board);
/** Whether no other phone has marked a board since it had this stamp. */
const isUntouched = (board, stamp, { stamps, moves }) => stamps[board] === stamp || isOwn(moves.findLast((move) => move.board === board)?.id);
const dropEntry = () => (entering.entry = { taps: [], typed: null });

/** Its answers go by what they are, since other boards' moves shift their positions. */
function halfEntered() {
  const stamp = drawnBoards().stamps[boardOf(entering.progress().move)];
  return { answers: trace(entering.questions, entering.entry.taps), typed: entering.entry.typed, stamp, said: entering.progress().said };
}

function keepEntry() {
  drafts.save(draftKey, entering.isHalfDone() ? halfEntered() : null);
}

/** Whether it still holds, on the pad as it is now. */
function resumeEntry({ answers, typed, stamp }) {
  const taps = retrace(entering.questions, answers);
  Object.assign(entering.entry, { taps: taps ?? [], typed });
  const holdsStill = taps && isUntouched(boardOf(entering.progress().move), stamp, drawnBoards());
  if (!holdsStill) dropEntry();
  return holdsStill;
}

function show() {
  if (isClosed) return;
  if (putOff && !entering.isHalfDone()) return draw(putOff);
  const [taps, asked] = [waitingMoves(), entering.isHalfDone() ? entering.progress().move : inDoubt];
  document.body.classList.toggle("taps-waiting", undrawn().length > 0);
  for (const spot of spots()) {
    const tap = taps.find((each) => isAt(spot, moveOf(each)));
    spot.classList.toggle("asked", Boolean(asked) && isAt(spot, asked));
    spot.classList.toggle("pending", Boolean(tap));
    spot.classList.toggle("refused", Boolean(tap?.problem));
  }
  const { delay } = outbox.get(place.id) ?? {};
  showWaiting(notices(), delay && whyWaiting(delay));
  explain(tapsIn(place), change, tell);
  if (!pad()) return showBoard();
  keepEntry();
  entering.show();
  showBoard(entering.progress().move.seat);
  showSecondTap();
  const [last, status] = [lastMove(), pad().querySelector("[data-note]")];
  pad().querySelector("[data-undo]").disabled = !last;
  pad().querySelector("#undoes").textContent = last ? fill(say.undoes, last.said) : "";
  if (status.textContent !== note) status.textContent = note;
}

function tell(text) {
  note = text;
  show();
}

function change(edit, text = "") {
  editTaps(place, edit, outbox.get(place.id)?.delay);
  tell(text);
  send();
}

function queue(made, about, text) {
  const id = newId();
  const seen = drawnBoards().moves.filter((move) => shareABoard(move, about)).map((move) => move.id);
  const tap = { id, version: drawnVersion(), seen, changes: [{ id, device_time: new Date().toISOString(), ...made }], ...about };
  for (const earlier of stored) tap.version = versionAfter(tap, earlier);
  if (made.move) noteAsOwn(id);
  noteSend();
  change((taps) => [...taps, tap], text);
}

async function askAbout(move, ...question) {
  inDoubt = move;
  show();
  const position = await ask(...question);
  inDoubt = null;
  return position;
}

/** A second tap on a waiting move. Only what has no spot of its own, such as a misthrow, can be meant twice. */
async function isMeantAgain(tap, mayRepeat, control) {
  const position = await askAbout(moveOf(tap), fill(say.onItsWay, tap.said), [say.takeBack, ...(mayRepeat ? [say.onceMore] : [])], control);
  if (position === 0) takeBack(tap);
  else show();
  return position === 1;
}

async function mark(move, said, control, at) {
  const board = boardOf(move);
  const mayRepeat = spots().filter((spot) => isAt(spot, move)).length !== 1;
  const before = waitingMoves().filter((tap) => tap.board === board).slice(mayRepeat ? -1 : 0);
  const same = before.findLast((tap) => positionOf(move, [{ sets: moveOf(tap) }]) === 0);
  dropEntry();
  if (same && !(await isMeantAgain(same, mayRepeat, control))) return;
  // It may have been aimed at the board as it was, so it waits for a word, and later taps wait behind it.
  const problem = holds.get(board)?.isLate(at) ? { code: "overtaken", detail: say.changed } : null;
  holds.delete(board);
  history.replaceState(null, "", address);
  queue({ action: "move", move }, { board, said, problem });
}

function takeBack({ id, board, said }) {
  const done = fill(say.tookBack, said);
  const waiting = tapsIn(place).find((tap) => tap.id === id);
  if (!waiting || (waiting.wasSent && !waiting.problem)) return queue({ action: "undo", target: id }, { board, undoes: id, said: `↶ ${said}` }, done);
  noteSend();
  change((taps) => taps.filter((tap) => tap.id !== id), done);
}

async function undo(button, at) {
  const last = lastMove();
  if (holds.get(last.board)?.isLate(at)) tell(say.tooLate);
  else if (isOwn(last.id) || (await agreesTo(fill(say.anothers, last.said), button))) takeBack(last);
}

async function answer(position, control, at) {
  const progress = await entering.answer(position);
  if (progress?.asking === null) mark(progress.move, progress.said, control, at);
  else if (progress) tell("");
}

/** The drawing may be behind this phone's taps, so a spot that names a whole move is left to the server to judge. */
function tapOffOffer(spot, at) {
  const move = JSON.parse(spot.dataset.pick ?? "{}");
  const isSettled = spot.dataset.why && !undrawn().some(({ board }) => board === boardOf(move));
  if (!move.type || isSettled || entering.isHalfDone()) tell(entering.whyNot(spot));
  else mark(move, nameOf(spot, move), spot, at);
}

/** For a button of the keyboard's, the spot that it stands for. */
const spotOf = (control) => (control.dataset.sets ? spots().find((spot) => isAt(spot, JSON.parse(control.dataset.sets))) : control);

async function tapAhead(control, rounds, at) {
  const spot = spotOf(control);
  const move = { ...JSON.parse(spot.dataset.pick), type: spot.closest("[data-in-round]").dataset.inRound };
  const same = spot.closest("[data-once]") && waitingMoves().find((tap) => isAt(spot, moveOf(tap)));
  if (same) return isMeantAgain(same, false, control);
  const [said, labels] = [nameOf(spot, move), rounds.map((round) => say.round.replace("{round}", round))];
  const position = rounds.length > 1 ? await askAbout(move, `${said}. ${say.whichRound}`, labels, control) : 0;
  if (position >= 0) return mark({ ...move, round: rounds[position] }, `${said} · ${labels[position]}`, control, at);
  if (pad()) show();
  else showProblem(play(), fill(say.dropped, said));
}

document.addEventListener("click", ({ target, timeStamp }) => {
  if (target.closest("[data-show-board]")) return tell("");
  const control = pad() && target.closest("[data-pick], [data-why], .question button, .pad-tools button");
  if (!control) return;
  const { digit, undo: undoes, back } = control.dataset;
  if (back === undefined && dropsSecondTap()) return;
  const position = positionTapped(target, entering.choices());
  const rounds = entering.isHalfDone() ? [] : roundsAhead(spotOf(control), entering.choices()[position], waitingMoves().map(moveOf), undoneBoards());
  if (rounds.length) tapAhead(control, rounds, timeStamp);
  else if (position >= 0) answer(position, control, timeStamp);
  else if (digit) entering.press(digit);
  else if (undoes !== undefined) undo(control, timeStamp);
  else if (back === undefined) tapOffOffer(control, timeStamp);
  else {
    entering.back();
    show();
  }
});

/** Holds the taps on each board that another phone has changed. */
function holdChanged(was, own, at) {
  const { stamps, moves } = drawnBoards();
  for (const key of Object.keys({ ...was, ...stamps })) {
    const board = JSON.parse(key);
    const last = moves.findLast((move) => move.board === board);
    if (was[key] === stamps[key] || own.some((tap) => tap.id === last?.id || (tap.undoes && tap.board === board))) continue;
    if (!holds.has(board)) holds.set(board, new Hold());
    holds.get(board).start(at, false);
    document.querySelector(`[data-board="${board}"]`)?.animate({ opacity: [0.4, 1] }, HOLD_MS);
    if (board !== null && board === shownBoard()) note = say.changed;
  }
}

function draw(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#play");
  const isDue = html === putOff && !entering.isHalfDone();
  if (!isDue && !(Number(fresh?.dataset.version) > drawnVersion())) return; // such as the Wi-Fi's own sign-in page
  putOff = null;
  const [hadPad, was, own, at] = [Boolean(pad()), drawnBoards().stamps, undrawn(), now()];
  const half = hadPad && entering.isHalfDone() && halfEntered();
  const hadFocus = pad()?.contains(document.activeElement);
  if (hadPad && fresh.querySelector(".pad")) {
    unpackChoices(fresh);
    // Another board's move may leave the pad without this question, but does not answer it.
    const [move, boards] = [half ? entering.progress().move : {}, JSON.parse(fresh.querySelector(".pad").dataset.boards)];
    const board = boardOf(move);
    if (board === null ? move.type && isUntouched(null, was[null], boards) : [board, null].every((each) => was[each] === boards.stamps[each])) {
      keepQuestions(pad(), fresh);
      putOff = html;
    }
    redraw(play(), fresh);
    htmx.process(play());
    holdChanged(was, own, at);
  } else {
    htmx.swap(play(), html, { swapStyle: "outerHTML" });
    unpackChoices(play());
    explainAfresh();
    document.querySelector("dialog.warning")?.close();
    if (hadPad || pad()) holdTaps(at, false); // Rematch is where the pad was
  }
  stored = stored.filter(({ to }) => to > drawnVersion());
  entering.questions = pad() ? readQuestions() : [];
  if (!pad()) dropEntry();
  else if (half && !resumeEntry(half)) note = fill(say.dropped, half.said);
  show();
  if (half && !pad()) showProblem(play(), fill(say.dropped, half.said));
  if (hadFocus && !pad()?.contains(document.activeElement)) pad()?.querySelector(".question:not([hidden])").focus({ preventScroll: true });
}

/** Polls may overlap, so that one which hangs holds up nobody's own taps. */
let polls = 0;
async function poll() {
  if (isClosed) return;
  const query = new URLSearchParams(location.search);
  query.set("version", drawnVersion());
  polls += 1;
  const reply = await fetch(`${address}?${query}`, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout?.(15000) }).catch(() => null);
  const html = reply?.status === 200 && (await reply.text().catch(() => null));
  polls -= 1;
  if (reply?.headers.has("HX-Refresh")) location.reload(); // the outbox keeps the taps
  else if (html && !isClosed) draw(html);
  else if (reply?.status === 404 && !isClosed) {
    isClosed = true;
    closePlay();
    announce("changed"); // the tray takes the taps over
  }
}

function answered(receipt, reply) {
  if (receipt && receipt.to > drawnVersion()) stored.push(receipt);
  if (reply.duplicate) note = reply.detail;
  else if (!receipt) note = ""; // it may say that the refused undo is done
  show();
  if (!receipt || !nextToSend(tapsIn(place))) poll();
}

let sending = null;
function send() {
  if (isClosed || sending || !nextToSend(tapsIn(place))) return;
  sending = sendTaps(place, answered).finally(() => {
    sending = null;
    show();
  });
}

function keepUp() {
  send();
  if (!document.hidden && !polls) poll();
}

outbox.attend(({ id }) => id === place.id && !isClosed);
setInterval(keepUp, POLL_MS);
addEventListener("online", keepUp);
addEventListener("storage", show);
document.addEventListener("visibilitychange", keepUp);

unpackChoices(play());
if (pad()) entering.questions = readQuestions();
const draft = pad() && drafts.load(draftKey);
if (draft && !resumeEntry(draft)) note = fill(say.dropped, draft.said);
show();
send();
