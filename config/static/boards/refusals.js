// Says which tap was refused and what waits behind it, and offers the ways on.

import { clearProblem, newId, showProblem, words } from "../api.js";
import { texts } from "../offline/outbox.js";
import { isOwn } from "../pad/others.js";
import { pad, play } from "../pad/page.js";
import { drawnBoards, drawnVersion, fill, notices, now, say } from "./page.js";
import { behind, shareABoard } from "./queue.js";

const READING_MS = 700;
let explained = "";

/** For when the page has been replaced, and the explanation with it. */
export const explainAfresh = () => (explained = "");

/** What other phones have entered in a tap's way since it was made, as far as it is drawn. */
const missedBy = (tap) => drawnBoards().moves.filter((move) => shareABoard(move, tap) && !isOwn(move.id) && tap.seen?.includes(move.id) === false);

/** `change` edits the waiting taps, and `tell` shows a note. */
export function explain(taps, change, tell) {
  const tap = taps.find(({ problem }) => problem);
  const held = tap ? behind(taps, tap) : [];
  const { endedBy } = play().dataset;
  const missed = tap?.problem.code === "conflict" ? missedBy(tap).map(({ said }) => said).join(" ") : "";
  const state = JSON.stringify([tap, held, endedBy, missed]);
  if (state === explained) return; // or a button would go from under a finger
  explained = state;
  if (!tap) return clearProblem(notices());

  const { problem } = tap;
  const isAmong = (some) => (each) => some.some(({ id }) => id === each.id);
  const edit = (some, edited) => () => change((all) => all.flatMap((each) => (isAmong(some)(each) ? edited(each) : each)));
  const again = (more) => edit([tap], (each) => ({ ...each, problem: null, wasSent: false, ...more() }));
  const discard = (some) => edit([...some, ...held.filter(({ undoes }) => undoes === tap.id)], () => []);
  const discards = held.length ? [[say.discardOne, discard([tap])], [say.discardAll, discard([tap, ...held])]] : [[texts.discard, discard([tap])]];
  const late = document.querySelector("[data-late]")?.dataset.late.split(" ") ?? [];
  const all = (more) => edit([tap, ...held], (each) => ({ ...each, problem: null, ...more(each) }));
  let [why, ways] = [problem.detail, []];
  if (problem.code === "against-the-rules") {
    const codes = [...new Set(problem.warnings.map(({ code }) => code))];
    const waivers = codes.map((code) => ({ id: newId(), action: "waive", code }));
    const { version } = problem;
    ways = [[words.recordAnyway, again(() => ({ version, anyway: true }))], [words.houseRule, again(() => ({ version, changes: [...waivers, ...tap.changes] }))]];
    if (held.length && codes.every((code) => late.includes(code))) ways = [[say.recordAll, all(() => ({ accepts: late }))], [say.recordOne, ways[0][1]]];
  } else if (["conflict", "overtaken"].includes(problem.code) && endedBy && !tap.undoes) {
    const inserted = (each) => each.changes.map((made) => (made.action === "move" ? { ...made, action: "insert", target: endedBy } : made));
    why = say.ended;
    ways = [[say.beforeTheEnd, all((each) => ({ version: drawnVersion(), changes: inserted(each), accepts: late }))]];
  } else if (problem.code === "overtaken") ways = [[held.length ? say.recordAll : words.recordAnyway, again(() => ({}))]];
  else if (problem.code === "conflict" && pad()) {
    if (missed) why = fill(say.anothers, missed);
    ways = [[missed ? words.recordAnyway : words.tryAgain, again(() => ({ version: drawnVersion() }))]];
  }
  // The dock grows over the board, perhaps under a finger that is on its way to the next spot.
  const shownAt = now();
  const unhurried = ([label, act]) => [label, ({ timeStamp }) => (timeStamp - shownAt < READING_MS ? tell(say.tooLate) : act())];
  const rest = held.length ? ` ${fill(say.behind, held.map(({ said }) => said).join(", "))}` : "";
  showProblem(notices(), `${fill(say.refused, tap.said)} ${why}${rest}`, [...ways, ...discards].map(unhurried));
}
