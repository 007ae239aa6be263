// Shows what the move in hand has chosen so far.

import { positionTapped } from "./page.js";

/** Marks its spots on the table. A choice whose picture has data-once is not offered again. */
export function showChosen(choices, chosen) {
  const onTable = chosen.filter((each) => each.onTable);
  for (const spot of document.querySelectorAll("[data-pick]")) spot.classList.toggle("chosen-spot", positionTapped(spot, onTable) >= 0);
  for (const { button, label } of choices) if (button.querySelector("[data-once]")) button.disabled = chosen.some((each) => each.label === label);
}
