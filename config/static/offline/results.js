// The play form's side of the outbox.

import { deliver, mustWait, outbox, sendWaiting } from "./outbox.js";

/** How long the table is kept looking at Save before the form moves on. */
const PATIENCE_MS = 4000;

/** "Catan: Ann 10, Bo 🏆" */
export function labelOf(game, seats) {
  const named = seats.filter((seat) => seat.name).map((seat) => [seat.name, seat.score, seat.won && "🏆"].filter(Boolean).join(" "));
  return [game, named.join(", ")].filter(Boolean).join(": ");
}

/**
 * Puts the entry in the outbox, and sends it after those before it. Resolves to {reply} if the
 * server says yes or no in good time, and otherwise to {later}, the promise of a reply.
 */
export async function post(entry) {
  const release = outbox.attend(({ id }) => id === entry.id);
  outbox.put(entry);
  const later = sendWaiting().then(() => (isBehindAnother(entry) ? { data: { code: "no-reply" } } : deliver(entry)));
  const reply = await Promise.race([later, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  release();
  return reply && !mustWait(reply.data) ? { reply } : { later };
}

const isBehindAnother = (entry) => outbox.all().some((other) => other.isNewPlay && !other.problem && other.at < entry.at);
