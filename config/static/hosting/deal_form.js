// What is entered in the form for the next deal outlives a reload, such as the one after a drop-out.
//
// A draft is {round, values, ticks, names, isSent}, with only what was changed on this device.

import { drafts } from "../api.js";

const KEY = `${location.pathname}#deal`;
const roundNow = () => Number(document.querySelector("#tables").dataset.round);
let draft;

/** People stay until this device has dealt them. The rest was meant for one round. */
function load() {
  const round = roundNow();
  const kept = drafts.load(KEY);
  if (!kept || (kept.isSent && round > kept.round)) return { round, values: {}, ticks: {} };
  return kept.round === round ? kept : { ...kept, round, values: {}, isSent: false };
}

/** An undone deal may have put its own names in the box since. */
function restoreNames(box) {
  const { typed, over } = draft.names;
  box.value = over === box.defaultValue ? typed : [box.defaultValue, typed].filter(Boolean).join("\n");
}

function unfold(field) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

export function restoreDeal(form) {
  draft = load();
  for (const [name, value] of Object.entries(draft.values)) {
    const field = form.elements[name];
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
  for (const tick of form.querySelectorAll("input[name=player]")) {
    tick.checked = draft.ticks[tick.value] ?? tick.defaultChecked;
    if (tick.checked) unfold(tick);
  }
  const { names } = form.elements;
  if (names && draft.names) restoreNames(names);
  if (names?.value) unfold(names);
}

export function noteDeal(field) {
  if (field.name === "player") draft.ticks[field.value] = field.checked;
  else if (field.name === "names") draft.names = { typed: field.value, over: field.defaultValue };
  else draft.values[field.name] = field.type === "checkbox" ? field.checked : field.value;
  draft.isSent = false;
  drafts.save(KEY, draft);
}

/** The page may hear of the new round, and reload, before the deal's own reply is here. */
export const noteSent = () => drafts.save(KEY, { ...draft, isSent: true });
export const forgetDeal = () => drafts.save(KEY, null);
