// The play form: opens with a draft or afresh, keeps every edit, and saves through the outbox.

import { clearProblem, drafts as storage, element, newId, send, showProblem, warningText, words } from "../api.js";
import { outbox } from "../offline/outbox.js";
import { labelOf, post } from "../offline/results.js";
import { offerUndo } from "../undo_bar.js";
import { doubtAbout, hasUnseenTeams, nearlyKnown } from "./doubts.js";
import * as drafts from "./drafts.js";
import { after, choose, confirmLineUp, replaceOccupant, restJoin, unseatAll } from "./edits.js";
import { knownFrom } from "./known.js";
import { inDoubt, leftOut } from "./line_up.js";
import { showsResult } from "./marks.js";
import { bodyOf } from "./request.js";
import { entryOf, gameOf, isNew, newState, sidesIn } from "./state.js";
import { inOwnWords, nameOf } from "./seat_rows.js";
import { attachView } from "./view.js";

const setting = JSON.parse(document.querySelector("#setting").textContent);
const form = document.querySelector("#play-form");
const [dock, texts] = [form.querySelector(".dock"), form.dataset];
const query = new URLSearchParams(location.search);
const openedAt = Date.now();
const namesToCome = form.querySelector("#names-to-come");
const manyNames = namesToCome && (await import("./many_names.js"));
const known = knownFrom(setting);
const blank = () => newState(setting, newId(), openedAt);

/** An entry that the server refused, opened from the outbox to be put right. */
let refused = outbox.get(query.get("refused"));
let hasLeft = false;

// Drafts

const storageKey = `${location.pathname}${setting.version === null ? "" : location.search}:states`;
const kept = () => drafts.stillKept(storage.load(storageKey) ?? [], Date.now());
const forget = (id) => storage.save(storageKey, drafts.withoutDraft(kept(), id));
const labelFor = (each) => labelOf(gameOf(each)?.name, entryOf(each).seats);

function remember() {
  if (refused) outbox.amend(state.id, { draft: state });
  else if (state.touched && !hasLeft) storage.save(storageKey, drafts.withDraft(kept(), state, Date.now()));
}

function firstState() {
  if (refused) {
    const entered = new Date(refused.at - new Date(refused.at).getTimezoneOffset() * 60000);
    return drafts.reopened(drafts.upgraded(refused.draft, setting, openedAt), entered.toISOString().slice(0, 10));
  }
  const formerKey = location.pathname + (setting.version === null ? `${setting.entry.day}:${query.get("rematch")}` : location.search);
  const former = drafts.upgraded(storage.load(formerKey), setting, openedAt);
  storage.save(formerKey, null);
  return former ?? drafts.draftFor(kept(), setting.origin) ?? blank();
}

/** A half-filled form that stayed out of sight would be entered again, and then turn up. */
function drawOtherDrafts() {
  const button = (label, onclick) => element("button", { type: "button", className: "plain", onclick }, label);
  const row = (draft) => {
    const ways = [button(texts.goOn, () => begin(draft)), button(texts.discard, () => [forget(draft.id), drawOtherDrafts()])];
    return element("p", { className: "notice row" }, element("span", {}, `${texts.notSaved} ${labelFor(draft)}`), ...ways);
  };
  const others = refused ? [] : drafts.withoutDraft(kept(), state.id).filter(drafts.isWorthNaming);
  form.querySelector("#other-drafts").replaceChildren(...others.map(row));
}

// The state

let state = firstState();

/** What the user did not do, `quietly`, leaves a question on the screen and a blank form blank. */
function edit(change, { quietly = false } = {}) {
  const before = drafts.outliveEvening(state, Date.now());
  state = { ...after(before, change), touched: before.touched || !quietly };
  if (!quietly) clearMessages();
  remember();
  view.draw();
  const gone = before.seats.filter((seat) => !state.seats.some(({ key }) => key === seat.key));
  if (gone.some((seat) => showsResult(seat) || seat.roles?.length)) offerUndo(`${texts.removed} ${labelOf("", gone)}`, () => goBackTo(before));
}

function goBackTo(earlier) {
  state = earlier;
  edit(() => {});
}

function clearMessages() {
  clearProblem(dock);
  document.querySelector("#undo-bar").hidden = true;
}

const view = attachView(form, { setting, known, current: () => state, edit, restore: goBackTo });
const stopsAtName = manyNames?.attachManyNames(namesToCome, { setting, known, current: () => state, kept, edit, view });

function begin(next) {
  state = drafts.outliveEvening(next, Date.now());
  form.querySelector("#restored").hidden = !state.touched || Boolean(refused);
  clearMessages();
  remember();
  view.drawAfresh();
  drawOtherDrafts();
}

function leave(path) {
  hasLeft = true;
  if (refused) outbox.drop(state.id);
  else forget(state.id);
  location.replace(setting.home + path);
}

// Saving

const meantAsTyped = new Set();

/** `depth` is "log_moves" or "log_sheet" for a play that begins now. */
async function submit(depth) {
  clearMessages();
  const unreadable = [...form.querySelectorAll("input")].find((input) => !input.closest("[hidden]:not(.more)") && !input.validity.valid);
  if (unreadable) return point(unreadable);
  view.closeRoles();
  if (!depth) edit(unseatAll(leftOut(entryOf(state))), { quietly: true });
  const seen = state;
  if (!view.takeTypedNames()) return;
  const shown = state;
  const addInstead = await whileBusy(view.takeTypedGame);
  if (addInstead === false) return; // it was a whole line, which must be seen first
  if (state.line && (await view.stopsAtLine(dock, [texts.saveAsIs, () => submit(depth)]))) return;
  if (stopsAtName?.(dock, () => submit(depth))) return;
  const goOn = (change) => () => [edit(change), submit(depth)];
  const [seat, player] = nearlyKnown(entryOf(state).seats, known).find(([{ name }]) => !meantAsTyped.has(name)) ?? [];
  if (seat) {
    const take = goOn(replaceOccupant(seat.key, { kind: "player", player: player.id, name: player.name }));
    return showProblem(dock, texts.whoIsMeant.replace("{name}", () => seat.name), [[player.name, take], [texts.saveAsTyped, () => [meantAsTyped.add(seat.name), submit(depth)]]]);
  }
  const doubt = doubtAbout(shown, state, depth) ?? (hasUnseenTeams(seen, state) && "checkTeams");
  if (!doubt) return save(depth);
  const winBy = (scoring) => [texts[`${scoring}Wins`], () => [choose("cooperative", false), choose("scoring", scoring)].forEach((each) => edit(each))];
  const silent = inDoubt(state);
  const ways = {
    unheardOf: [[texts.didNotPlay, goOn((next) => unseatAll(inDoubt(next))(next))], [texts.didPlay, goOn(confirmLineUp())]],
    leavesResult: [[texts.saveResult, () => submit(null)], [texts.beginEmpty, () => save(depth)]],
    idleScores: [winBy("highest"), [texts.saveWithout, () => save(null)]],
    foundGame: addInstead && [addInstead],
    loneWinner: [[texts.wonAlone, () => save(null)]],
    noSide: [...sidesIn(state).flatMap((side, index) => (side ? [[inOwnWords(side), () => edit(restJoin(index + 1))]] : [])), [texts.saveAsIs, () => save(null)]],
    whichEnd: [winBy("highest"), winBy("lowest")],
  };
  showProblem(dock, texts[doubt].replace("{game}", () => gameOf(state)?.name).replace("{names}", () => silent.map(nameOf).join(", ")), ways[doubt]);
}

/** Unfolds a box whose content is no date or number, and lets the browser say so. */
function point(input) {
  input.closest(".seat")?.querySelector("[data-do=more]:not([aria-expanded=true])")?.click();
  input.closest("details")?.setAttribute("open", "");
  input.reportValidity();
}

/** What was typed meanwhile would belong to neither this play nor the next. */
async function whileBusy(work) {
  form.inert = true;
  try {
    return await work();
  } finally {
    form.inert = hasLeft;
  }
}

async function save(depth, more = {}) {
  const body = { ...bodyOf(state, depth), ...more };
  // The server draws a pad or a sheet, so there is no use in the start of one waiting.
  const reply = await whileBusy(() => (depth ? send("POST", texts.url, body) : throughOutbox(body)));
  if (reply?.ok) {
    form.inert = true;
    leave(pageAfter(reply.data, depth));
  } else if (reply) explain(reply.data, (extra) => save(depth, { ...more, ...extra }));
}

const pageAfter = (play, depth) => (isNew(state) && !depth && play.night ? `nights/${play.night}/` : `plays/${play.id}/`);

/** Resolves to the server's reply; or to nothing, if the entry has to wait. */
async function throughOutbox(body) {
  const { id } = state;
  const back = new URLSearchParams({ ...(!isNew(state) && Object.fromEntries(query)), refused: id });
  const waiting = {
    id,
    at: refused?.at ?? Date.now(),
    label: labelFor(state),
    page: `${location.pathname}?${back}`,
    play: setting.home + (isNew(state) ? `plays/${id}/` : texts.play),
    draft: state,
    isNewPlay: isNew(state),
    method: isNew(state) ? "POST" : "PATCH",
    url: texts.url,
    body,
  };
  forget(id);
  state = { ...state, touched: false }; // the outbox has it, so it is no draft
  const { reply, later } = await post(waiting);
  if (reply && !reply.ok) {
    if (!refused) outbox.drop(id); // it is back on the form, with the reason
    state = waiting.draft;
    remember();
  }
  if (reply) return reply;
  refused = null;
  if (isNew(state)) known.learnFrom(body);
  begin(isNew(state) ? drafts.nextResult(state, blank()) : state);
  scrollTo(0, 0);
  later.then(({ ok, data }) => ok && !state.touched && leave(pageAfter(data)));
}

function explain(error, again) {
  if (error.code === "conflict" && isNew(state)) {
    showProblem(dock, texts.savedAlready, [[texts.open, () => leave(`plays/${state.id}/`)], [texts.saveAsAnother, saveAsAnother]]);
  } else if (error.code === "conflict") {
    const overrule = () => {
      state = { ...state, version: error.version };
      again({});
    };
    if (texts.refill) showProblem(dock, `${error.detail} ${texts.outdated}`, [[texts.refill, () => leave(`${texts.play}edit/?finish`)], [texts.saveAsIs, overrule]]);
    else showProblem(dock, error.detail, [[texts.saveAnyway, overrule], [texts.open, () => leave(texts.play)]]);
  } else if (error.code === "against-the-rules") {
    showProblem(dock, warningText(error.warnings, true), [[words.recordAnyway, () => again({ record_anyway: true })]]);
  } else if (error.code === "unreadable-score") {
    showProblem(dock, error.detail, [[texts.saveAsTyped, () => again({ check_scores: false })]]);
  } else showProblem(dock, error.code === "no-reply" ? texts.needsServer : error.detail);
}

function saveAsAnother() {
  if (refused) outbox.drop(state.id);
  forget(state.id);
  [state, refused] = [{ ...state, id: newId() }, null];
  submit(null);
}

form.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-do]")?.dataset.do;
  if (action === "moves" || action === "sheet") submit(`log_${action}`);
  if (action === "start-over") {
    forget(state.id);
    begin(blank());
  }
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(null);
});
document.addEventListener("visibilitychange", () => edit(() => {}, { quietly: true }));
// Back may bring this page out of the browser's memory, long after its draft was saved or changed.
addEventListener("pageshow", ({ persisted }) => persisted && navigator.onLine && location.reload());

outbox.attend(({ id }) => id === refused?.id);
outbox.all().filter(({ isNewPlay, url }) => isNewPlay && url === texts.url).forEach(({ body }) => known.learnFrom(body));
form.hidden = false;
if (query.get("line") && isNew(state) && !refused) {
  // A draft is another play, and stays on offer. Reloading must not read the line again.
  state = { ...blank(), game: null, formerGame: setting.game, typed: { game: query.get("line"), players: "" } };
  query.delete("line");
  history.replaceState(null, "", `?${query}`);
  view.beginLine()({ isAsked: true });
}
begin(state);
if (refused?.problem) explain(refused.problem, (more) => save(null, more));
