// What a play did to its campaign's counters. The form is templates/campaigns/_counters.html.

import { isChanged } from "../fields.js";
import { attachKeypad } from "../keypad.js";
import { save } from "./saving.js";

const attached = new WeakSet();
const formAround = (target) => target.closest("form[data-counters]");
const changedIn = (form) => [...form.querySelectorAll("input")].filter(isChanged);

// The form is drawn again after each change, so it gets its keypad when it is first touched.
function prepare({ target }) {
  const form = formAround(target);
  if (!form || attached.has(form) || !form.querySelector(".keypad")) return;
  attached.add(form);
  attachKeypad(form, form.querySelector(".keypad"), { enterSaves: true });
  form.addEventListener("input", () => form.classList.add("changed"));
}
document.addEventListener("mousedown", prepare, { capture: true });
document.addEventListener("focusin", prepare, { capture: true });

// Only what was typed is sent, so two phones can each keep a counter.
document.addEventListener("submit", (event) => {
  const form = formAround(event.target);
  if (!form) return;
  event.preventDefault();
  const changed = changedIn(form);
  const bodyOf = (field) => ({ counters: changed.map((input) => ({ counter: input.name, change: input[field] })) });
  document.activeElement.blur();
  if (!changed.length) form.classList.remove("changed");
  else save({ method: "POST", url: form.dataset.counters, body: bodyOf("value"), back: bodyOf("defaultValue"), said: form.dataset.said, box: form });
});
