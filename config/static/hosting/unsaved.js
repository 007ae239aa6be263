// Tells whoever was entering a result that another device overtook it, and what they had entered.

import { element } from "../api.js";
import { forgetUnsaved, unsavedEntries } from "./cards.js";

const box = document.querySelector("#unsaved");
let drawn = "[]";

function notice([id, { entry, isGone }]) {
  const text = box.dataset[isGone ? "gone" : "changed"].replace("{entry}", () => entry);
  const onclick = () => {
    forgetUnsaved(id);
    drawUnsaved();
  };
  const close = element("button", { type: "button", onclick }, box.dataset.close);
  return element("div", { className: "problem row nowrap", role: "alert" }, element("p", { className: "grow" }, text), close);
}

export function drawUnsaved() {
  const state = JSON.stringify(unsavedEntries());
  if (state !== drawn) box?.replaceChildren(...unsavedEntries().map(notice));
  drawn = state;
}
