// After the pad has changed by itself, which taps were still meant for the old one.

export const HOLD_MS = 1500;

export class Hold {
  #until = -Infinity;
  /** Half a move had been entered, so its next answer may come at any time. */
  awaitsGoAhead = false;

  start(at, wasHalfEntered) {
    this.#until = at + HOLD_MS;
    this.awaitsGoAhead ||= wasHalfEntered;
  }

  goAhead() {
    this.awaitsGoAhead = false;
  }

  /** Late taps come in runs, so each one starts the wait again. */
  isLate(at) {
    if (at >= this.#until) return false;
    this.#until = Math.max(this.#until, at + HOLD_MS);
    return true;
  }
}
