// The pad's one entry in the outbox. The pad takes nothing more until the server has answered it.

import { clearProblem, newId, words } from "../api.js";
import { deliver, mustWait, outbox, RETRY_MS, showWaiting, texts, whyWaiting } from "../offline/outbox.js";
import { noteAsOwn } from "./others.js";
import { pad, padTexts, play } from "./page.js";

const SLOW_MS = 1500;

/** It names the seat, where the pad is one seat's own. */
const address = () => pad().dataset.then ?? play().dataset.address;
const entryId = () => `${location.pathname} ${address()}`;

function entryFor(changes, { version = Number(pad().dataset.version), said = "", what = said, anyway = false }) {
  const device_time = new Date().toISOString();
  const isPrivate = "private" in pad().dataset;
  // A correction's page has its name for a heading.
  const name = play() ? !isPrivate && what : document.querySelector("h1").textContent;
  return {
    id: entryId(),
    at: Date.now(),
    label: [padTexts().playName.trim(), name].filter(Boolean).join(" · "),
    page: location.pathname + location.search,
    play: address(),
    isPrivate,
    said,
    what,
    method: "POST",
    url: pad().dataset.url,
    body: { expected_version: version, record_anyway: anyway, changes: changes.map((change) => ({ id: newId(), device_time, ...change })) },
  };
}

/** `onAnswer` gets the server's reply, once it has taken or refused the entry. */
export function createSender(onAnswer) {
  let unsent = null;
  let isSending = false;

  const withWhatWaits = (why) => (play() && unsent.what ? `${why} ${padTexts().nextWaits.replace("{move}", () => unsent.what)}` : why);

  async function send() {
    if (!unsent || isSending) return;
    isSending = true;
    const slow = setTimeout(() => pad().querySelector("[data-waits]") || showWaiting(pad(), withWhatWaits(texts.kept)), SLOW_MS);
    const reply = await deliver(unsent);
    clearTimeout(slow);
    isSending = false;
    showWaiting(pad(), mustWait(reply.data) && withWhatWaits(whyWaiting(reply.data)));
    if (mustWait(reply.data)) return;
    if (reply.data.code === "not-found") outbox.amend(unsent.id, { problem: { ...reply.data, detail: words.playClosed } });
    unsent = null;
    onAnswer(reply);
  }

  outbox.attend(({ id }) => pad() && id === entryId());
  addEventListener("online", send);
  setInterval(send, RETRY_MS);

  return {
    isWaiting: () => unsent !== null,
    /** `about` may give the play's `version`, the move as it was `said`, `what` it is called while it waits, and whether to record it `anyway`. */
    record(changes, about = {}) {
      unsent = entryFor(changes, about);
      noteAsOwn(unsent.body.changes[0].id);
      outbox.put(unsent);
      clearProblem(pad());
      send();
    },
    /** Takes up what an earlier page left. Even if the play has moved on, only the server knows whether this moved it. */
    resume() {
      const entry = outbox.get(entryId());
      if (entry && !entry.problem) unsent = entry;
      send();
    },
    /** A refused entry stays in the outbox, and on the pad, until the table goes on in some way. */
    refused: () => (outbox.get(entryId())?.problem ? outbox.get(entryId()) : null),
    /** From now on, the tray shows the refusal only on this play's pages. */
    noteSeen: () => outbox.amend(entryId(), { problem: { ...outbox.get(entryId()).problem, seenIn: address().split("?")[0] } }),
    dismiss() {
      if (outbox.get(entryId())) outbox.drop(entryId());
      clearProblem(pad());
    },
  };
}
