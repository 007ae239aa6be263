// The pad of a game in which each seat marks its own board. A tap waits for neither the server nor another phone.

import { clearProblem, drafts, newId, showProblem, words } from "../api.js";
import { noteSend } from "../double_tap.js";
import { announce, outbox, showWaiting, texts, whyWaiting } from "../offline/outbox.js";
import { positionOf } from "../pad/answers.js";
import { closePlay } from "../pad/closed.js";
import { Entering } from "../pad/entering.js";
import { Hold, HOLD_MS } from "../pad/hold.js";
import { holdTaps, isOwn, noteAsOwn } from "../pad/others.js";
import { pad, play, positionTapped, readQuestions } from "../pad/page.js";
import { dropsSecondTap, showSecondTap } from "../pad/second_tap.js";
import { agreesTo } from "../warning.js";
import { retrace, trace } from "./half_entered.js";
import { behind, nextToSend, standing, undoTarget, versionAfter } from "./queue.js";
import { redraw, unpackChoices } from "./redraw.js";
import { editTaps, sendTaps, tapsIn } from "./sending.js";
import { showBoard, shownBoard } from "./switch.js";

const POLL_MS = 1500;
const READING_MS = 700;
const say = document.querySelector("#boards").dataset;
const { address, url } = play().dataset;
const place = { id: `${address} taps`, game: document.querySelector("h1").firstChild.textContent.trim(), page: address, play: address, url };
const draftKey = `${address}:half`;
const entering = new Entering(keepEntry);
const holds = new Map();
/** Taps that the server has stored and not yet drawn. */
let stored = [];
let [note, explained, isClosed] = ["", "", false];

const fill = (text, move) => text.replace("{move}", () => move);
/** On the clock of the taps. */
const now = () => new Event("now").timeStamp;
const drawnVersion = () => Number(play().dataset.version);
const drawnBoards = () => JSON.parse(pad()?.dataset.boards ?? '{"stamps": {}, "moves": []}');
const undrawn = () => [...stored, ...tapsIn(place)];
const boardOf = (move) => move.seat ?? null;
const lastMove = () => undoTarget(standing(drawnBoards().moves, undrawn()), shownBoard(), isOwn);
const notices = () => pad()?.querySelector("[data-keep]") ?? play();
const dropEntry = () => (entering.entry = { taps: [], typed: null });

/** Its answers go by what they are, since other boards' moves shift their positions. */
function halfEntered() {
  const stamp = drawnBoards().stamps[boardOf(entering.progress().move)];
  return { answers: trace(entering.questions, entering.entry.taps), typed: entering.entry.typed, stamp };
}

function keepEntry() {
  drafts.save(draftKey, entering.isHalfDone() ? halfEntered() : null);
}

/** Whether it still holds, on the pad as it is now. */
function resumeEntry({ answers, typed, stamp }) {
  const taps = retrace(entering.questions, answers);
  Object.assign(entering.entry, { taps: taps ?? [], typed });
  const board = boardOf(entering.progress().move);
  const holdsStill = taps && (board === null || drawnBoards().stamps[board] === stamp || isOwn(drawnBoards().moves.findLast((move) => move.board === board)?.id));
  if (!holdsStill) dropEntry();
  return holdsStill;
}

function show() {
  if (isClosed) return;
  const taps = undrawn();
  document.body.classList.toggle("taps-waiting", taps.length > 0);
  for (const spot of document.querySelectorAll("[data-pick]")) {
    const tap = taps.length ? taps[positionOf(JSON.parse(spot.dataset.pick), taps.map(({ changes }) => ({ sets: changes.at(-1).move ?? {} })))] : null;
    spot.classList.toggle("pending", Boolean(tap));
    spot.classList.toggle("refused", Boolean(tap?.problem));
  }
  const { delay } = outbox.get(place.id) ?? {};
  showWaiting(notices(), delay && whyWaiting(delay));
  explain();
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

/** Says which tap was refused, and what waits behind it. */
function explain() {
  const taps = tapsIn(place);
  const tap = taps.find(({ problem }) => problem);
  const held = tap ? behind(taps, tap) : [];
  const { endedBy } = play().dataset;
  const state = JSON.stringify([tap, held, endedBy]);
  if (state === explained) return; // or a button would go from under a finger
  explained = state;
  if (!tap) return clearProblem(notices());

  const { problem } = tap;
  const isAmong = (some) => (each) => some.some(({ id }) => id === each.id);
  const edit = (some, edited) => () => change((all) => all.flatMap((each) => (isAmong(some)(each) ? edited(each) : each)));
  const again = (more) => edit([tap], (each) => ({ ...each, problem: null, wasSent: false, ...more() }));
  const discard = (some) => edit([...some, ...held.filter(({ undoes }) => undoes === tap.id)], () => []);
  const discards = held.length ? [[say.discardOne, discard([tap])], [say.discardAll, discard([tap, ...held])]] : [[texts.discard, discard([tap])]];
  let [why, ways] = [problem.detail, []];
  if (problem.code === "against-the-rules") {
    const waivers = [...new Set(problem.warnings.map(({ code }) => code))].map((code) => ({ id: newId(), action: "waive", code }));
    const { version } = problem;
    ways = [[words.recordAnyway, again(() => ({ version, anyway: true }))], [words.houseRule, again(() => ({ version, changes: [...waivers, ...tap.changes] }))]];
  } else if (problem.code === "conflict" && endedBy && !tap.undoes) {
    const inserted = (each) => each.changes.map((made) => (made.action === "move" ? { ...made, action: "insert", target: endedBy } : made));
    why = say.ended;
    ways = [[say.beforeTheEnd, edit([tap, ...held], (each) => ({ ...each, problem: null, version: drawnVersion(), changes: inserted(each) }))]];
  } else if (problem.code === "conflict" && pad()) ways = [[words.tryAgain, again(() => ({ version: drawnVersion() }))]];
  // The dock grows over the board, perhaps under a finger that is on its way to the next spot.
  const shownAt = now();
  const unhurried = ([label, act]) => [label, ({ timeStamp }) => (timeStamp - shownAt < READING_MS ? tell(say.tooLate) : act())];
  const rest = held.length ? ` ${fill(say.behind, held.map(({ said }) => said).join(", "))}` : "";
  showProblem(notices(), `${fill(say.refused, tap.said)} ${why}${rest}`, [...ways, ...discards].map(unhurried));
}

function queue(made, about, text) {
  const id = newId();
  const tap = { id, version: drawnVersion(), changes: [{ id, device_time: new Date().toISOString(), ...made }], ...about };
  for (const earlier of stored) tap.version = versionAfter(tap, earlier);
  if (made.move) noteAsOwn(id);
  noteSend();
  change((taps) => [...taps, tap], text);
}

async function mark(move, said, control) {
  const board = boardOf(move);
  const before = undrawn().findLast((tap) => tap.board === board)?.changes.at(-1).move;
  const isRepeat = before && positionOf(move, [{ sets: before }]) === 0;
  dropEntry();
  if (isRepeat && !(await agreesTo(fill(say.onItsWay, said), control, say.onceMore))) return show();
  history.replaceState(null, "", address);
  queue({ action: "move", move }, { board, said });
}

async function undo(button, at) {
  const { id, board, said } = lastMove();
  if (isLate(board, at) || !(isOwn(id) || (await agreesTo(fill(say.anothers, said), button)))) return;
  const done = fill(say.tookBack, said);
  const waiting = tapsIn(place).find((tap) => tap.id === id);
  if (!waiting || (waiting.wasSent && !waiting.problem)) return queue({ action: "undo", target: id }, { board, undoes: id, said: `↶ ${said}` }, done);
  noteSend();
  change((taps) => taps.filter((tap) => tap.id !== id), done);
}

function isLate(board, at) {
  const isHeld = holds.get(board)?.isLate(at);
  if (isHeld) tell(say.tooLate);
  return isHeld;
}

async function answer(position, control, at) {
  if (isLate(boardOf({ ...entering.progress().move, ...entering.choices()[position].sets }), at)) return;
  const progress = await entering.answer(position);
  if (progress?.asking === null) mark(progress.move, progress.said, control);
  else if (progress) tell("");
}

/** The drawing may be behind this phone's taps, so a spot that names a whole move is left to the server to judge. */
function tapOffOffer(spot, at) {
  const move = JSON.parse(spot.dataset.pick ?? "{}");
  const isSettled = spot.dataset.why && !undrawn().some(({ board }) => board === boardOf(move));
  if (!move.type || isSettled || entering.isHalfDone()) return tell(entering.whyNot(spot));
  const name = document.querySelector(`[data-show-board="${move.seat}"] span`)?.textContent;
  const said = spot.ariaLabel || spot.title || [name, spot.textContent.trim()].filter(Boolean).join(": ");
  if (!isLate(boardOf(move), at)) mark(move, said, spot);
}

document.addEventListener("click", ({ target, timeStamp }) => {
  if (target.closest("[data-show-board]")) return tell("");
  const control = pad() && target.closest("[data-pick], [data-why], .question button, .pad-tools button");
  if (!control) return;
  const { digit, undo: undoes, back } = control.dataset;
  if (back === undefined && dropsSecondTap()) return;
  const position = positionTapped(target, entering.choices());
  if (position >= 0) answer(position, control, timeStamp);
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
  if (!(Number(fresh?.dataset.version) > drawnVersion())) return; // such as the Wi-Fi's own sign-in page
  const [hadPad, was, own, at] = [Boolean(pad()), drawnBoards().stamps, undrawn(), now()];
  const half = hadPad && entering.isHalfDone() && halfEntered();
  const hadFocus = pad()?.contains(document.activeElement);
  if (hadPad && fresh.querySelector(".pad")) {
    unpackChoices(fresh);
    redraw(play(), fresh);
    htmx.process(play());
    holdChanged(was, own, at);
  } else {
    htmx.swap(play(), html, { swapStyle: "outerHTML" });
    unpackChoices(play());
    explained = "";
    document.querySelector("dialog.warning")?.close();
    if (hadPad || pad()) holdTaps(at, false); // Rematch is where the pad was
  }
  stored = stored.filter(({ to }) => to > drawnVersion());
  entering.questions = pad() ? readQuestions() : [];
  if (!pad()) dropEntry();
  else if (half && !resumeEntry(half)) note = say.changed;
  show();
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
if (pad() && drafts.load(draftKey)) resumeEntry(drafts.load(draftKey));
show();
send();
