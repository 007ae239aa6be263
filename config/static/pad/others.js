// What other phones do to a live play: shows their last step, and stops the taps that it overtook.

import { drafts } from "../api.js";
import { Hold, HOLD_MS } from "./hold.js";
import { pad, play } from "./page.js";

const BATCHES_KEPT = 100;
/** These never move, and hiding one's secrets cannot wait. */
const NEVER_HELD = ".top, #play > header, .board-switch, .cover, [data-leave], [data-go-on]";

const hold = new Hold();
const sentFromThisPage = new Set();
let undimming;

/** The play's page and its correction pages share one list. */
const ownKey = () => `${(play() ?? pad()).dataset.url}:sent`;
const sentEarlier = () => drafts.load(ownKey()) ?? [];

/** A batch goes by the id of its first change. */
export function noteAsOwn(batch) {
  sentFromThisPage.add(batch);
  drafts.save(ownKey(), [batch, ...sentEarlier()].slice(0, BATCHES_KEPT));
}

export const isOwn = (batch) => sentFromThisPage.has(batch) || sentEarlier().includes(batch);

export function isLastStepAnothers() {
  const batch = play()?.dataset.lastStep;
  return Boolean(batch) && !isOwn(batch);
}

function reveal(selector, isShown) {
  for (const part of pad()?.querySelectorAll(selector) ?? []) part.hidden = !isShown;
}

export function showOthers() {
  if (!pad()) hold.goAhead();
  reveal("[data-news]", isLastStepAnothers());
  reveal("[data-overtaken]", hold.awaitsGoAhead);
  reveal("[data-too-late]", false);
  pad()?.classList.toggle("overtaken", hold.awaitsGoAhead);
}

function dim() {
  document.body.classList.add("pad-held");
  clearTimeout(undimming);
  undimming = setTimeout(() => document.body.classList.remove("pad-held"), HOLD_MS);
}

/** `at` is an event's time stamp, as each tap's will be. */
export function holdTaps(at, wasHalfEntered) {
  hold.start(at, wasHalfEntered);
  dim();
}

// The whole page is held: when a move ends the game, Rematch and Void appear where the pad was.
addEventListener(
  "click",
  (event) => {
    const { target } = event;
    if (target.closest("[data-go-on]")) {
      hold.goAhead();
      showOthers();
      pad().querySelector(".question")?.focus({ preventScroll: true });
    }
    if (target.closest(NEVER_HELD)) return;
    const isLate = hold.isLate(event.timeStamp);
    if (!isLate && !(hold.awaitsGoAhead && target.closest(".pad, [data-pick]"))) return;
    event.preventDefault();
    event.stopPropagation();
    if (isLate) dim();
    reveal("[data-too-late]", !hold.awaitsGoAhead);
  },
  { capture: true },
);
