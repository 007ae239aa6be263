// Says what has just been done, with a way back. It stays until it is dismissed or replaced.

const bar = document.querySelector("#undo-bar");

/** `undo` resolves to nothing when it worked, and otherwise to what went wrong. Without it, the bar only tells. */
export function offerUndo(said, undo) {
  const [text, button] = [bar.querySelector("[data-said]"), bar.querySelector("[data-take-back]")];
  bar.hidden = false;
  button.hidden = !undo;
  text.textContent = said;
  button.onclick = async () => {
    bar.hidden = true;
    const problem = await undo();
    if (problem) offerUndo(problem, undo);
  };
}

bar.querySelector("[data-dismiss]").onclick = () => (bar.hidden = true);
