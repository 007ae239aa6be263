// Sends a play's taps from the outbox, one at a time, from its own page or any other.

import { announce, mustWait, outbox, sendAsAuthor } from "../offline/outbox.js";
import { nextToSend, refusal, versionAfter } from "./queue.js";

export const tapsIn = ({ id }) => outbox.get(id)?.taps ?? [];

/** `place` is the play's entry in the outbox. Another tab may be sending the same taps, so `change` must not wait. */
export function editTaps(place, change, delay) {
  const taps = change(tapsIn(place));
  if (!taps.length) return outbox.drop(place.id);
  const label = `${place.game}: ${taps.map(({ said }) => said).join(", ")}`;
  outbox.put({ at: Date.now(), ...(outbox.get(place.id) ?? place), taps, label, delay, problem: nextToSend(taps) ? null : taps[0].problem });
}

const amended = (taps, { id }, more) => taps.map((each) => (each.id === id ? { ...each, ...more } : each));

/** Resolves to why it must wait, if it must. Each tap keeps its ids, so sending it twice is safe. */
export async function sendTaps(place, onAnswer = () => {}) {
  for (let tap; (tap = nextToSend(tapsIn(place))); ) {
    if (!tap.wasSent) editTaps(place, (taps) => amended(taps, tap, { wasSent: true }));
    const { ok, data } = await sendAsAuthor("POST", place.url, { expected_version: tap.version, record_anyway: Boolean(tap.anyway), changes: tap.changes });
    if (mustWait(data)) {
      editTaps(place, (taps) => taps, data);
      return data;
    }
    const stored = ok && { ...tap, from: data.version - data.events.length, to: data.version };
    const without = (taps) => taps.filter(({ id }) => id !== tap.id).map((each) => (ok ? { ...each, version: versionAfter(each, stored) } : each));
    editTaps(place, (taps) => (ok || data.duplicate ? without(taps) : amended(taps, tap, refusal(tap, data))));
    onAnswer(stored, data);
  }
}

/** From a page that does not show the boards. The tray's "Try again" has cleared only the entry's own problem. */
export async function sendFromTray(entry) {
  editTaps(entry, (taps) => taps.map((tap) => ({ ...tap, problem: null })), entry.delay);
  await sendTaps(entry, (stored, { duplicate }) => {
    if ((stored || duplicate) && !tapsIn(entry).length) announce("arrived", { ...entry, isDuplicate: duplicate });
  });
}
