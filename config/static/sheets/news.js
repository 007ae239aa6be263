// What has changed on the sheet by itself, and which taps came too soon to be meant for it.

const HOLD_MS = 1500;
/** Beside cells' keys: the dice, the last entry whatever it is, and where the cells lie. */
export const [DICE, LAST_ENTRY, LAYOUT] = ["dice", "last-entry", "layout"];

/** The keys whose values differ between two maps. One that is new counts only if it has a value. */
export const differences = (before, after) => [...after.keys()].filter((key) => (before.get(key) ?? "") !== after.get(key));

export class News {
  #changedAt = new Map();

  note(keys, at) {
    for (const key of keys) this.#changedAt.set(key, at);
  }

  isTooSoon(keys, at) {
    return keys.some((key) => at - (this.#changedAt.get(key) ?? -Infinity) < HOLD_MS);
  }
}
