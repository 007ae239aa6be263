// The move pad's keypad, for a choice that takes a number.

const boxOf = (inside) => inside.closest(".amount").querySelector("input");

/** The number keyed in beside this button; null, with the box marked, if it is out of range. */
export function amountFor(button) {
  const box = boxOf(button);
  const value = /^-?\d+$/.test(box.value.trim()) ? Number(box.value) : NaN;
  const fits = value >= Number(box.dataset.least) && value <= Number(box.dataset.most);
  box.ariaInvalid = String(!fits);
  if (!fits) box.value = "";
  return fits ? value : null;
}

export function resetAmounts(panel) {
  for (const box of panel.querySelectorAll(".amount input")) {
    box.value = box.defaultValue;
    box.ariaInvalid = null;
    delete box.dataset.typed;
  }
}

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-digit]")?.dataset.digit;
  if (!key) return;
  const box = boxOf(target);
  const typed = box.dataset.typed ? box.value : ""; // the first key replaces what was offered
  if (key === "erase") box.value = typed.slice(0, -1);
  else if (key === "sign") box.value = typed.startsWith("-") ? typed.slice(1) : `-${typed}`;
  else box.value = typed + key;
  box.dataset.typed = "yes";
  box.ariaInvalid = null;
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.matches(".amount input")) target.parentElement.querySelector("[data-amount]").click();
});
