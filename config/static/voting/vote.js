// A night's vote. The server draws its lines, and planning.js brings them up to date.

import { clearProblem, send, showProblem, words } from "../api.js";
import "./steady.js";

const IDEAS = 5;
const section = document.querySelector("#vote");
const [suggesting, problems] = ["#suggest", "[data-problems]"].map((part) => section.querySelector(part));
let menu = section.querySelector("#voter");
const voter = () => menu?.value || section.querySelector("#ballot").dataset.me;
const lines = () => [...section.querySelectorAll("[data-game]")];
/** A line that is withdrawn keeps its place while this page is open, and has the Undo. */
const seenStanding = new Set();

/** The menu follows the roll. Whoever is chosen stays so, or their next vote would be another's. */
function keepTheVoter() {
  const chosen = menu?.selectedOptions[0];
  menu = section.querySelector("#voter");
  if (!menu || !chosen) return;
  if (![...menu.options].some(({ value }) => value === chosen.value)) menu.add(chosen);
  menu.value = chosen.value;
}

function draw() {
  for (const line of lines()) {
    if (!("withdrawn" in line.dataset)) seenStanding.add(line.dataset.game);
    line.hidden = !seenStanding.has(line.dataset.game);
  }
  for (const button of section.querySelectorAll("[data-voters]")) {
    button.ariaPressed = String(Boolean(voter()) && button.dataset.voters.includes(voter()));
  }
  // The menu of voters may be off the screen.
  const reminder = section.querySelector(".for-another");
  if (!reminder || !menu) return;
  reminder.hidden = !menu.value;
  reminder.textContent = reminder.dataset.words.replace("{name}", () => menu.selectedOptions[0].text);
}

/** Every request says what should be, so sending it again does no harm. */
async function ask(method, path, body, button) {
  button?.setAttribute("aria-busy", "true");
  const { ok, data } = await send(method, section.dataset.night + path, body);
  button?.removeAttribute("aria-busy");
  if (ok) clearProblem(problems);
  else showProblem(problems, data.detail, data.code === "no-reply" ? [[words.tryAgain, () => ask(method, path, body)]] : []);
  if (data.code !== "no-reply") document.dispatchEvent(new Event("live:stale"));
}

function inTheVotersName(path, body, button) {
  const go = () => ask("POST", path, { ...body, player: menu?.value || undefined }, button);
  if (voter()) go();
  else document.dispatchEvent(new CustomEvent("player:wanted", { detail: go }));
}

section.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-game] button");
  if (!button) return;
  const { game } = button.closest("[data-game]").dataset;
  if (button.dataset.withdraws) ask("PATCH", "suggestions/", { game, withdrawn: button.dataset.withdraws === "true" }, button);
  else inTheVotersName("votes/", { game, vote: button.ariaPressed !== "true" }, button);
});

/** The picker's best for those who are coming. Without any, the search offers its usual games. */
async function ideas() {
  const { ok, data } = await send("GET", section.dataset.ideas);
  const listed = new Set(lines().map((line) => line.dataset.game));
  const best = ok ? data.results.filter(({ game, fit }) => fit !== "no" && !listed.has(game)) : [];
  return best.length ? best.slice(0, IDEAS).map(({ game, name }) => ({ id: game, name })) : undefined;
}

async function offerGames() {
  const [{ attachGamePicker }, usual] = await Promise.all([import("../game_picker.js"), ideas()]);
  const [box, nothing] = ["#game-picker", "[data-nothing-found]"].map((part) => suggesting.querySelector(part));
  attachGamePicker(box, {
    usual,
    pick: ({ id }) => inTheVotersName("suggestions/", { game: id }),
    add: "adds" in section.dataset ? (name) => inTheVotersName("suggestions/", { game_name: name }) : undefined,
    suggest: () => (nothing.hidden = box.querySelector("[data-chips]").hasChildNodes() || !box.querySelector("input").value),
  });
}

suggesting.addEventListener("toggle", offerGames, { once: true });
section.addEventListener("change", draw);
document.addEventListener("live:refreshed", keepTheVoter);
document.addEventListener("live:refreshed", draw);
draw();
