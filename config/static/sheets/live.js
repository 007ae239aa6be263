// A play's score sheet: the chosen cell, the keypad, the counters and the dice.

import { clearProblem, drafts, showProblem } from "../api.js";
import { addRound, addUp, cellAt, entryOf, keyOf, numberCells, rollsOn, write } from "./grid.js";
import { morph } from "./morph.js";
import { openOutbox } from "./outbox.js";

const sheet = document.querySelector("#sheet");
const dock = document.querySelector("#sheet-dock");
const { stamp, notANumber } = sheet.dataset;
const draftKey = `${location.pathname}:cell`;
const outbox = openOutbox(() => {
  if (followsUndo && !outbox.waiting().length) choose(nextEmpty());
  else show();
});

/** The cell that the keypad writes in: {key, was, typed}, where `typed` is null until a key is pressed. */
let chosen = null;
let asksEnding = false;
/** After an undo, the next empty cell is chosen again once the server has said which it is. */
let followsUndo = false;

function show() {
  const page = outbox.page();
  const part = (selector) => page.querySelector(selector);
  const isAtRest = !outbox.waiting().length && (chosen?.typed ?? null) === null;
  drafts.save(draftKey, chosen && chosen.typed !== null ? chosen : null);
  if (part("#sheet").dataset.stamp !== stamp && isAtRest) return reopen();
  const cell = chosen && cellAt(page, chosen.key);
  if (cell && chosen.typed !== null) write(page, cell, addUp(chosen.typed) ?? "", chosen.typed);
  cell?.firstElementChild.setAttribute("aria-current", "true");
  if (dock && part("#sheet-dock")) {
    const parts = { keypad: cell, dice: !cell && !asksEnding, endings: asksEnding };
    page.querySelectorAll("[data-part]").forEach((each) => (each.hidden = !parts[each.dataset.part]));
    page.querySelectorAll("[data-waiting]").forEach((each) => (each.hidden = !outbox.waiting().length));
    if (cell || outbox.waiting().length) part("#sheet-dock").hidden = false;
    morph(dock, part("#sheet-dock"));
  }
  morph(sheet, part("#sheet"));
}

/** The play has ended, or its players have changed: the news is at the top of the page. */
function reopen() {
  scrollTo(0, 0);
  location.reload();
}

function choose(cell) {
  chosen = cell ? { key: keyOf(cell), was: cell.dataset.value, typed: null } : null;
  asksEnding = followsUndo = false;
  show();
  requestAnimationFrame(() => requestAnimationFrame(() => sheet.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" })));
}

/** Sends what has been typed. False, with the reason shown, if it is no number. */
function commit() {
  if (!chosen || chosen.typed === null) return true;
  const [{ key, was }, value] = [chosen, addUp(chosen.typed)];
  if (value === null) {
    showProblem(dock.querySelector("[data-keep]"), notANumber);
    return false;
  }
  chosen = { key, was: value, typed: null };
  if (value !== was) outbox.add({ key, value, was });
  return true;
}

/** The number cell after this one. After the last of a round comes a new round, if one can. */
function following(page, cell) {
  const isInRounds = (each) => each && !keyOf(each).startsWith("0:");
  const after = () => numberCells(page)[numberCells(page).indexOf(cell) + 1];
  if (isInRounds(cell) && !isInRounds(after())) addRound(page);
  return entryOf(cell) === "number" && "open" in sheet.dataset ? after() : null;
}

function press(key) {
  if (key === "next" || key === "close") {
    if (!commit()) return;
    const page = outbox.page();
    const cell = cellAt(page, chosen.key);
    return choose(key === "next" && cell && following(page, cell));
  }
  followsUndo = false;
  if (dock.querySelector(".problem")?.textContent === notANumber) clearProblem(dock.querySelector("[data-keep]"));
  // A first digit types over the cell. A first plus adds to it, and on a counter so does a minus.
  const isCounter = entryOf(cellAt(sheet, chosen.key)) === "counter";
  const typed = chosen.typed ?? (key === "+" || (key === "-" && isCounter) ? chosen.was : "");
  chosen.typed = key === "erase" ? typed.slice(0, -1) : (typed + key).replace(/[+-]([+-])$/, "$1");
  show();
}

function tapCell(tapped, by) {
  const key = keyOf(tapped);
  if (!commit()) return;
  const cell = cellAt(outbox.page(), key);
  const was = cell.dataset.value;
  if (by) outbox.add({ key, by });
  else if (["tick", "award"].includes(entryOf(cell))) outbox.add({ key, value: was === "1" ? "" : "1", was });
  else return choose(cell);
  if (chosen?.key === key) choose(null);
}

function undo() {
  if (chosen && chosen.typed !== null) chosen.typed = null;
  else {
    followsUndo = chosen !== null || nextEmpty() === undefined;
    outbox.undo();
  }
  show();
}

function finish(move) {
  if (!commit()) return;
  choose(null);
  if (move) outbox.add({ finish: JSON.parse(move) });
  else asksEnding = true;
  show();
}

/** The first empty cell after the last that is filled. A table with dice wants those instead. */
function nextEmpty() {
  const page = outbox.page();
  const cells = numberCells(page);
  const inRounds = cells.filter((cell) => !keyOf(cell).startsWith("0:"));
  const among = page.querySelector("#next-round") ? inRounds : cells;
  const last = among.findLast((cell) => cell.dataset.value);
  if (!("open" in sheet.dataset) || page.querySelector("[data-roll]")) return null;
  return last ? following(page, last) : cells[0];
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".grid button, #sheet-dock button");
  if (!button) return;
  const { key, by, roll, finish: move } = button.dataset;
  if (button.closest(".grid")) tapCell(button.closest("td"), by);
  else if (key) press(key);
  else if (roll) outbox.add({ roll, was: rollsOn(outbox.page()).count });
  else if ("undo" in button.dataset) undo();
  else if (move || "askEnding" in button.dataset) finish(move);
});

document.addEventListener("keydown", (event) => {
  const key = { Enter: "next", Escape: "close", Backspace: "erase", Delete: "erase", ",": "." }[event.key] ?? event.key;
  const isForUs = /^([\d.+-]|next|close|erase)$/.test(key) && !event.ctrlKey && !event.metaKey;
  const pressesAButton = key === "next" && chosen?.typed === null && event.target.matches("a, summary, button:not(.cell)");
  if (!chosen || !isForUs || pressesAButton || event.target.matches("input, textarea, select")) return;
  event.preventDefault();
  press(key);
});

chosen = dock && drafts.load(draftKey);
if (chosen || !dock) show();
else choose(nextEmpty());
outbox.run();
