// The rematch of a game whose sides are dealt anew begins without them, and offers the last ones.

import { setSeatField } from "./edits.js";
import { gameOf } from "./state.js";

/** `deal` has the roles and the team of each seat that the form began with. */
export const dealAgain = (deal) => (state) => {
  for (const { key } of state.seats.filter((seat) => "isCarried" in seat && deal[seat.key])) {
    setSeatField(key, "roles", deal[key].roles)(state);
    if (deal[key].team) setSeatField(key, "team", deal[key].team)(state);
  }
};

export function attach(box, { setting, current, edit }) {
  const button = box.querySelector("button");
  button.onclick = () => edit(dealAgain(setting.last_deal));
  return () => {
    const state = current();
    box.hidden = state.origin !== setting.origin || gameOf(state)?.id !== setting.entry.game;
    // It stays in its place, so that nothing moves under a finger.
    button.disabled = state.seats.some((seat) => seat.team || seat.roles?.length);
  };
}
