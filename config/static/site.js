// What every page does.

import "./double_tap.js";
import "./offline/tray.js";

// Plain HTTP has no service worker to tell.
if (navigator.serviceWorker) import("./offline/install.js").catch(() => {});

document.addEventListener("change", (event) => {
  if (event.target.matches("[data-submits]")) event.target.form.requestSubmit();
});

// A fragment for which the server had no place is asked for again, unless a newer request has gone out.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr, elt, requestConfig } = event.detail;
  const seconds = xhr.status === 429 && xhr.getResponseHeader("Refresh");
  if (!seconds) return;
  event.preventDefault();
  const timer = setTimeout(() => elt.isConnected && globalThis.htmx.ajax("GET", requestConfig.path, { source: elt }), 1000 * seconds);
  elt.addEventListener("htmx:beforeSend", () => clearTimeout(timer), { once: true });
});

function closeMenus() {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}
addEventListener("pagehide", closeMenus);
document.addEventListener("click", (event) => event.target.closest(".menu a") && closeMenus(), { capture: true });
document.addEventListener("keydown", (event) => event.key === "Escape" && closeMenus());

// An address with only the filters in use is one that can be read and shared.
document.addEventListener("formdata", ({ target, formData }) => {
  if (target.method !== "get" || target.dataset.api) return;
  for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
});

for (const menu of document.querySelectorAll("select[data-own-time-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...menu.options].some((option) => option.value === zone)) menu.value = zone;
}

// The page leaves room for the dock, whose height changes with the keypad and the pad's question.
const dockSize = new ResizeObserver(([{ target }]) => {
  if (target.isConnected) document.documentElement.style.setProperty("--dock", `${target.offsetHeight}px`);
});
function watchDock() {
  dockSize.disconnect();
  document.querySelectorAll(".dock").forEach((dock) => dockSize.observe(dock));
}
watchDock();
document.addEventListener("htmx:afterSettle", watchDock);
