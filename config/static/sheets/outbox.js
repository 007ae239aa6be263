// The outbox as a sheet's own page uses it: typing never waits for the server.

import { clearProblem, newId, showProblem, words } from "../api.js";
import { mustWait, outbox, showWaiting, whyWaiting } from "../offline/outbox.js";
import { draw } from "./grid.js";
import { followSheet } from "./sending.js";

const POLL_MS = 1500;
const problems = () => document.querySelector("#sheet-dock [data-keep]");

export function openOutbox(changed) {
  const first = document.createElement("div");
  first.append(...[...document.querySelectorAll("#sheet, #sheet-dock")].map((part) => part.cloneNode(true)));
  const id = first.querySelector("#sheet").dataset.address;
  const label = document.querySelector("h1").firstChild.textContent.trim();
  const sheet = followSheet({ id, label, page: location.pathname, play: location.pathname }, first);
  let [busy, stopped] = [false, false];
  const facts = () => sheet.known().querySelector("#sheet").dataset;
  const waiting = ({ batch, queue } = sheet.state()) => [...(batch?.entries ?? []), ...queue];

  function stop(problem) {
    const resume = (action) => () => {
      sheet.edit(({ queue }) => queue.length && action(queue));
      stopped = false;
      clearProblem(problems());
      run();
    };
    const keep = problem.code === "doubt" ? [facts().useMine, resume((queue) => delete queue[0].was)] : [words.tryAgain, resume(() => {})];
    stopped = true;
    outbox.amend(id, { problem });
    showProblem(problems(), problem.detail, [keep, [facts().dropMine, resume((queue) => queue.splice(0, problem.count ?? 1))]]);
  }

  async function run() {
    if (busy) return;
    busy = true;
    const canSend = () => problems() && !stopped && waiting().length > 0;
    let trouble = canSend() ? null : await sheet.refresh();
    if (trouble?.code === "signed-out") location.reload(); // the outbox keeps the entries
    trouble = canSend() ? await sheet.sendAll(changed) : null;
    if (problems()) showWaiting(problems(), trouble && mustWait(trouble) && whyWaiting(trouble));
    if (trouble && !mustWait(trouble)) stop(trouble);
    busy = false;
    changed();
  }

  outbox.attend((entry) => entry.id === id && problems());
  setInterval(() => (!document.hidden || waiting().length) && run(), POLL_MS);
  addEventListener("online", run);
  return {
    run,
    waiting,
    /** The sheet as the server last drew it, with the waiting entries on it. */
    page() {
      const page = sheet.known().cloneNode(true);
      waiting().forEach((entry) => draw(page, entry));
      return page;
    },
    add(entry) {
      sheet.edit(({ queue }) => queue.push({ id: newId(), at: new Date().toISOString(), ...entry }));
      changed();
      run();
    },
    undo() {
      if (stopped) return;
      const unsent = sheet.state().queue.findLastIndex((entry) => !entry.undo);
      if (unsent >= 0) {
        sheet.edit(({ queue }) => queue.splice(unsent, 1));
        return changed();
      }
      const sent = (sheet.state().batch?.entries ?? []).filter((entry) => !entry.undo).map((entry) => entry.id);
      const stack = [...sent.reverse(), ...facts().entries.split(" ")];
      const target = stack.find((each) => each && !waiting().some((entry) => entry.undo === each));
      if (target) this.add({ undo: target });
    },
  };
}
