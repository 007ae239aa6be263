// Says what a tap will take away, and waits for a second tap that is meant.

import { element, words } from "./api.js";

/** Opens in the half of the screen that `control` is not in. Resolves to the value of the button that closes it. */
export function askAwayFrom(control, dialog, buttons) {
  const { top, bottom } = control.getBoundingClientRect();
  dialog.className = `warning card ${top + bottom < innerHeight ? "below" : "above"}`;
  dialog.append(element("form", { method: "dialog", className: "row spread" }, ...buttons));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Resolves to whether the person goes on. Cancel has the focus, so neither a double tap nor a repeated Enter agrees. */
export async function agreesTo(warning, control, label = control.textContent.trim()) {
  const text = element("p", { id: "warning-text", tabIndex: 0 }, warning);
  const cancel = element("button", { autofocus: true }, words.cancel);
  const goOn = element("button", { className: "danger", value: "go-on" }, label);
  const dialog = element("dialog", {}, text);
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", text.id);
  return (await askAwayFrom(control, dialog, [cancel, goOn])) === goOn.value;
}
