// Says what a tap will take away, and waits for a second tap that is meant.

import { element, words } from "./api.js";

/**
 * Resolves to whether the person goes on. The warning opens in the half of the screen that `control`
 * is not in, and with Cancel focused, so neither a double tap nor a repeated Enter agrees to it.
 */
export function agreesTo(warning, control, label = control.textContent.trim()) {
  const { top, bottom } = control.getBoundingClientRect();
  const half = top + bottom < innerHeight ? "below" : "above";
  const text = element("p", { id: "warning-text", tabIndex: 0 }, warning);
  const cancel = element("button", { autofocus: true }, words.cancel);
  const goOn = element("button", { className: "danger", value: "go-on" }, label);
  const answers = element("form", { method: "dialog", className: "row spread" }, cancel, goOn);
  const dialog = element("dialog", { className: `warning card ${half}` }, text, answers);
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", text.id);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === goOn.value);
    });
  });
}
