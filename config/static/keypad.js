// The keypad under the scores. A phone's own has no minus, no plus and no Next.

/** `form` may hold several forms; Next stays within one. With `enterSaves`, Enter in its last cell submits it.
 * The page does not scroll to a cell that `staysPut`. */
export function attachKeypad(form, keypad, { enterSaves = false, staysPut = () => false } = {}) {
  let cell = null;
  const cells = () => [...(cell.form ?? form).querySelectorAll(".score:not([hidden])")];

  function next() {
    const following = cells()[cells().indexOf(cell) + 1];
    if (following) following.focus();
    else cell.blur();
  }

  function press(key) {
    if (key === "next") return next();
    if (key === "letters") {
      const typing = cell;
      typing.inputMode = "text";
      typing.blur();
      return typing.focus();
    }
    const { selectionStart: start, selectionEnd: end } = cell;
    if (key === "erase") cell.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
    else cell.setRangeText(key, start, end, "end");
    cell.dispatchEvent(new Event("input", { bubbles: true }));
  }

  form.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".score")) return;
    cell = target;
    keypad.hidden = cell.inputMode !== "none";
    cell.select();
    if (!staysPut(target)) requestAnimationFrame(() => requestAnimationFrame(() => target.scrollIntoView({ block: "nearest" })));
  });
  // Correcting is typing over: the tap that focuses a cell must not place a caret in it.
  form.addEventListener("mousedown", (event) => {
    if (!event.target.matches(".score") || event.target === document.activeElement) return;
    event.preventDefault();
    event.target.focus();
  });
  form.addEventListener("focusout", ({ target }) => {
    if (target === cell) keypad.hidden = true;
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target !== cell) return;
    if (enterSaves && cell === cells().at(-1)) return;
    event.preventDefault();
    next();
  });
  // Keeping the focus in the cell keeps the dock still under the finger, for Save too.
  keypad.parentElement.addEventListener("mousedown", (event) => event.preventDefault());
  keypad.addEventListener("click", ({ target }) => {
    const key = target.closest("[data-key]")?.dataset.key;
    if (key) press(key);
  });
}
