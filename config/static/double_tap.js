// A button often gives way to another under the same finger, so a double tap would press both.
// The second tap is dropped, also across pages, unless both are on keys that are meant to be repeated.
// What is [data-gives-way] opens a sheet or a page, whose buttons wait longer, and over a wider spot.

const MILLISECONDS = 350;
const PIXELS = 24;
const GIVING_WAY_MS = 900;
const GIVING_WAY_PIXELS = 40;

/** Counted from the start of this page, if the last tap led to it. */
const isEcho = (tap, last) =>
  last?.givesWay && Math.abs(tap.at - Math.max(last.at, performance.timeOrigin)) < GIVING_WAY_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < GIVING_WAY_PIXELS;

function lastTap(tap) {
  try {
    const last = JSON.parse(sessionStorage.getItem("last-tap"));
    if (!isEcho(tap, last)) sessionStorage.setItem("last-tap", JSON.stringify(tap));
    return last;
  } catch {
    return null;
  }
}

addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button, a, [data-pick]");
    if (!event.detail) return; // the keyboard, or a script
    const answer = button?.dataset.then === "" && !button.dataset.amount ? button.dataset.sets : undefined;
    const repeats = Boolean(event.target.closest("[data-repeats]"));
    const tap = { at: performance.timeOrigin + event.timeStamp, x: event.clientX, y: event.clientY, answer, repeats };
    tap.givesWay = Boolean(button?.closest("[data-gives-way]"));
    const last = lastTap(tap);
    if (isEcho(tap, last)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    if (!button || !last || (repeats && last.repeats)) return;
    const isNextDie = answer?.includes("[") && answer === last.answer; // the same face, added to a list
    const isDouble = Math.abs(tap.at - last.at) < MILLISECONDS && Math.hypot(tap.x - last.x, tap.y - last.y) < PIXELS;
    if (!isDouble || isNextDie) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
