// A slow double tap would answer the next question too. Its second half is not taken, and the pad says so.

import { repeatsASend } from "../double_tap.js";
import { pad } from "./page.js";

let wasDropped = false;

/** The notice outlasts the redraw that the first tap brings. */
export function showSecondTap(isDropped = wasDropped) {
  wasDropped = isDropped;
  const notice = pad()?.querySelector("[data-second-tap]");
  if (notice) notice.hidden = !isDropped;
}

/** Asked before a tap answers, types or sends anything. */
export function dropsSecondTap() {
  showSecondTap(repeatsASend());
  return wasDropped;
}

// A quick second tap never reaches the pad, and neither does one while the first is on its way.
addEventListener("click", ({ defaultPrevented }) => showSecondTap(repeatsASend() && (defaultPrevented || pad()?.ariaBusy === "true")), { capture: true });
