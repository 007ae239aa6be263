// htmx fetches the results while someone types. This does the little that it leaves.

import { showProblem, words } from "../api.js";

const box = document.querySelector("#box");
const field = box.elements.q;

// A search that came from the header or from a chip goes on where its text ends.
field.setSelectionRange(field.value.length, field.value.length);

// A phone's keyboard covers the results, and its Search key is the way to put it away.
box.addEventListener("submit", () => {
  if (matchMedia("(pointer: coarse)").matches) field.blur();
});

/** The results of an earlier text must not pass for those of this one. */
function sayInstead(text) {
  const found = document.querySelector("#found");
  found.replaceChildren();
  showProblem(found, text, [[words.tryAgain, () => box.requestSubmit()]]);
}

box.addEventListener("htmx:sendError", () => sayInstead(words.offline));
box.addEventListener("htmx:responseError", () => sayInstead(words.serverFault));
