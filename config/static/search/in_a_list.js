// Find, under a shortened list of statistics. The page stays, also if the server does not answer.

import { clearProblem, fetchInTurn, showProblem, words } from "../api.js";

let latest = 0;

/** The cards that show this search or the one before it. */
function redraw(page, asked) {
  for (const part of document.querySelectorAll(".left-out, [data-unranked]")) {
    const fresh = page.getElementById(part.id);
    const isSought = [part, fresh].some((each) => each?.querySelector("[name=find]")?.defaultValue);
    const isConcerned = part === asked || isSought || "unranked" in part.dataset;
    if (fresh && isConcerned) part.closest(".card").replaceWith(fresh.closest(".card"));
  }
  document.dispatchEvent(new Event("list:found"));
}

async function find(form) {
  const [turn, url] = [++latest, `?${new URLSearchParams(new FormData(form))}#${form.id}`];
  const reply = await fetchInTurn(url).catch(() => null);
  const text = await reply?.text().catch(() => null);
  if (turn !== latest) return;
  if (typeof text !== "string" || reply.status >= 500) {
    return showProblem(form, text ? words.serverFault : words.offline, [[words.tryAgain, () => find(form)]]);
  }
  clearProblem(form);
  const page = new DOMParser().parseFromString(text, "text/html");
  history.replaceState(null, "", url);
  // Also after signing out, or once the list is short.
  if (form.closest("[data-changes-the-page]") || !page.getElementById(form.id)) return location.reload();
  redraw(page, form);
  const fresh = document.getElementById(form.id);
  for (let fold = fresh; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  fresh.querySelector("button").focus({ preventScroll: true });
  fresh.scrollIntoView({ block: "center" });
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".left-out")) return;
  event.preventDefault();
  find(event.target);
});
