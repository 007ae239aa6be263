// The switch "Everyone / Ann / Bo", which hides the other boards. Phones share a drawing, so the choice lives here.

import { drafts } from "../api.js";

const key = `${location.pathname}:board`;
const { firstBoard, ownBoard } = document.querySelector("#boards").dataset;
const buttons = () => [...document.querySelectorAll("[data-show-board]")];
let chosen = drafts.load(key) ?? firstBoard;

/** A seat, or null for all of them. */
export const shownBoard = () => (chosen && buttons().some(({ dataset }) => dataset.showBoard === chosen) ? Number(chosen) : null);

/** A move that is half entered for another `seat` shows that board until it is done. */
export function showBoard(seat) {
  const shown = shownBoard() === null ? null : (seat ?? shownBoard());
  const isHidden = (board) => shown !== null && (board ?? shown) !== shown;
  for (const board of document.querySelectorAll("[data-board]")) board.hidden = isHidden(Number(board.dataset.board));
  for (const choice of document.querySelector(".question")?.querySelectorAll("[data-sets]") ?? []) choice.hidden = isHidden(JSON.parse(choice.dataset.sets).seat);
  for (const button of buttons()) {
    const { showBoard: board } = button.dataset;
    button.ariaPressed = String(board === String(shown ?? ""));
    button.classList.toggle("anothers", Boolean(ownBoard && board) && board !== ownBoard);
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-show-board]");
  if (!button) return;
  drafts.save(key, (chosen = button.dataset.showBoard));
  showBoard();
});
showBoard();
