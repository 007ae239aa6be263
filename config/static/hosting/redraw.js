// Brings the tables up to date without taking a card from under someone who is typing on it.

const isSameCard = (old, fresh) => old.id === fresh.id && ["version", "scoring", "method", "chosen"].every((key) => old.dataset[key] === fresh.dataset[key]);

function patch(old, fresh) {
  if (old.matches(".table") && isSameCard(old, fresh)) return;
  if (!old.querySelector(".table") && old.isEqualNode(fresh)) return;
  const [olds, freshes] = [[...old.children], [...fresh.children]];
  const holdsCards = old.querySelector(".table") && fresh.querySelector(".table");
  if (!holdsCards || old.className !== fresh.className || olds.length !== freshes.length) return old.replaceWith(fresh);
  Object.assign(old.dataset, fresh.dataset);
  olds.forEach((child, index) => patch(child, freshes[index]));
}

/** `fill` puts back what was typed. A field that had to be replaced gets its caret back too. */
export function redraw(old, fresh, fill) {
  const focus = document.activeElement;
  const { selectionStart, selectionEnd, inputMode, form } = focus;
  for (const { id } of old.querySelectorAll("details[id][open]")) fresh.querySelector(`#${id}`)?.toggleAttribute("open", true);
  patch(old, fresh);
  fill();
  if (focus.isConnected || !focus.dataset.field) return;
  const twin = document.querySelector(`#${form.id} [data-field="${focus.dataset.field}"]`);
  if (!twin) return;
  twin.inputMode = inputMode;
  twin.focus({ preventScroll: true });
  if (twin.matches(".score")) twin.setSelectionRange(selectionStart, selectionEnd);
}
