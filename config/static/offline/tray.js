// On every page: shows what is in the outbox, and keeps sending it.

import { element, words } from "../api.js";
import { outbox, RETRY_MS, sendWaiting, texts, whyWaiting } from "./outbox.js";

const tray = document.querySelector("#outbox");
const arrived = new Map();
let drawn = "";

const button = (label, onclick, className = "") => element("button", { type: "button", className, onclick }, label);
const link = (label, href) => element("a", { className: "button", href }, label);
const badge = (text, kind = "") => element("span", { className: `badge ${kind}` }, text);
const line = (label, mark) => element("div", { className: "row spread nowrap" }, element("span", { className: "grow" }, label), mark);
const discard = (entry) => button(texts.discard, () => outbox.drop(entry.id), "danger");

/** A connection will come back; a pass that has ended, or a fault on the server, may not mend. */
function waits(entry) {
  const isStuck = whyWaiting(entry.delay) !== whyWaiting();
  return element("li", {}, line(entry.label, badge(texts.pending)), isStuck ? discard(entry) : "");
}

function refused(entry) {
  const again = () => {
    outbox.amend(entry.id, { problem: null });
    sendWaiting();
  };
  const ways = [
    link(entry.draft ? texts.correct : texts.open, entry.page),
    // A move that was overtaken would be refused again.
    ...(entry.problem.code === "conflict" && (entry.taps || entry.body?.changes) ? [] : [button(words.tryAgain, again)]),
    discard(entry),
  ];
  // Why a secret move was refused would give it away.
  const why = entry.isPrivate ? texts.seeThere : entry.problem.detail;
  const parts = [line(entry.label, badge(texts.refused, "warn")), element("p", {}, why), element("div", { className: "row" }, ...ways)];
  return element("li", {}, element("div", { className: "problem stack tight", role: "alert" }, ...parts));
}

function summary(waiting) {
  if (outbox.isUnkept() && waiting.length) return texts.unkept;
  if (waiting.length) return whyWaiting(waiting[0].delay);
  return !("known" in texts) && outbox.holdsAnothers() ? texts.ofAnother : "";
}

function draw() {
  const entries = outbox.unattended().filter(({ problem }) => location.pathname.startsWith(problem?.seenIn ?? ""));
  const said = summary(entries.filter((entry) => !entry.problem));
  // Drawing the same again would take a button from under a finger.
  const state = JSON.stringify([said, arrived.size, entries.map(({ id, label, problem, delay }) => [id, label, problem, whyWaiting(delay)])]);
  if (state === drawn) return;
  drawn = state;
  const done = [...arrived.values()].map(({ label, play, isDuplicate }) =>
    element("li", {}, line(element("a", { href: play }, label), badge(isDuplicate ? words.duplicate : texts.arrived))),
  );
  const rest = entries.map((entry) => (entry.problem ? refused(entry) : waits(entry)));
  tray.querySelector("[role=status]").textContent = said;
  tray.querySelector("ul").replaceChildren(...done, ...rest);
  tray.hidden = !said && !done.length && !rest.length;
}

function send() {
  if (!document.hidden) sendWaiting();
}

document.addEventListener("outbox:arrived", ({ detail: entry }) => {
  if (!outbox.isAttended(entry)) arrived.set(entry.id, entry);
  draw();
});
addEventListener("beforeunload", (event) => outbox.isUnkept() && event.preventDefault());

// Not before the page's own script has said which entries it attends to.
document.addEventListener("DOMContentLoaded", () => {
  document.addEventListener("outbox:changed", draw);
  for (const name of ["storage", "pageshow"]) addEventListener(name, draw);
  addEventListener("online", sendWaiting);
  document.addEventListener("visibilitychange", send);
  setInterval(send, RETRY_MS);
  draw();
  send();
});
