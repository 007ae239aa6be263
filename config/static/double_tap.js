// A button often gives way to another under the same finger, so a double tap would press both.
// The second tap is dropped, also across pages, unless both are on keys that are meant to be repeated.
// What is [data-gives-way] opens a sheet or a page, whose buttons wait longer, and over a wider spot.
// A tap that sent a move or an amount is remembered for longer, so that the move pad can refuse its echo.

const MILLISECONDS = 350;
const PIXELS = 24;
/** The spots of a board lie close together, and are tapped in quick runs. */
const NEXT_SPOT_PIXELS = 10;
const GIVING_WAY_MS = 900;
const GIVING_WAY_PIXELS = 40;
/** Phones take up to about half a second for a double tap. */
const AFTER_SENDING_MS = 550;

/** The latest tap; null if the keyboard or a script has clicked since. */
let latest = null;

const isNextSpot = (tap, last) => tap.spot && last.spot && (tap.spot.x !== last.spot.x || tap.spot.y !== last.spot.y);
const isSameSpot = (tap, last) => Math.hypot(tap.x - last.x, tap.y - last.y) < (isNextSpot(tap, last) ? NEXT_SPOT_PIXELS : PIXELS);

/** Whether the latest tap is on the spot of one that has only just sent something. */
export const repeatsASend = () => Math.abs(latest?.at - latest?.sentAt) < AFTER_SENDING_MS;

export function noteSend() {
  if (latest) remember({ ...latest, sentAt: latest.at });
}

/** Counted from the start of this page, if the last tap led to it. */
const isEcho = (tap, last) =>
  last?.givesWay && Math.abs(tap.at - Math.max(last.at, performance.timeOrigin)) < GIVING_WAY_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < GIVING_WAY_PIXELS;

function lastTap() {
  try {
    return JSON.parse(sessionStorage.getItem("last-tap"));
  } catch {
    return null;
  }
}

function remember(tap) {
  try {
    sessionStorage.setItem("last-tap", JSON.stringify(tap));
  } catch {
    // Without storage, every tap counts.
  }
}

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button, a, [data-pick]");
    latest = null;
    if (!event.detail) return; // the keyboard, or a script
    const answer = button?.dataset.then === "" && !button.dataset.amount ? button.dataset.sets : undefined;
    const repeats = Boolean(event.target.closest("[data-repeats], button:has([data-repeats])"));
    const tap = { at: performance.timeOrigin + event.timeStamp, x: event.clientX, y: event.clientY, answer, repeats };
    tap.givesWay = Boolean(button?.closest("[data-gives-way]"));
    tap.spot = event.target.closest("[data-board] [data-pick]")?.getBoundingClientRect().toJSON();
    const last = lastTap();
    if (last && isSameSpot(tap, last)) tap.sentAt = last.sentAt;
    latest = tap;
    if (isEcho(tap, last)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    remember(tap);
    if (!button || !last || (repeats && last.repeats)) return;
    const isNextDie = answer?.includes("[") && answer === last.answer; // the same face, added to a list
    const isDouble = Math.abs(tap.at - last.at) < MILLISECONDS && isSameSpot(tap, last);
    if (!isDouble || isNextDie) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
