// A night's page follows other phones, and the picker follows its wishes. Both fetch the page
// again and replace only its [data-live] parts, so what is typed or unfolded stays.

import { clearProblem, fetchInTurn, send, showProblem, words } from "./api.js";
import { isChanged } from "./fields.js";
import { nameMeant } from "./people/meant.js";
import { hasTyped, takeTyped } from "./pickers/choosing.js";

const POLL_MS = 1500;
let latest = 0;

/** False if the server could not be reached. An answer that has been overtaken is dropped. */
async function refresh(url) {
  const turn = ++latest;
  let response, text;
  try {
    response = await fetchInTurn(url, { signal: AbortSignal.timeout?.(15000) });
    text = await response.text();
  } catch {
    return false;
  }
  if (turn !== latest || response.status === 204) return true;
  if (response.status >= 500) return false;
  if (response.redirected || !response.ok) {
    if (!document.body.classList.contains("removing")) location.reload(); // signed out, or the page is gone
    return true;
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  const focused = document.activeElement.id;
  document.dispatchEvent(new Event("live:refreshing"));
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(part.id);
    if (fresh && !fresh.isEqualNode(part)) part.replaceWith(fresh);
  }
  for (const field of document.querySelectorAll("#night-details [name]:not(select, [type=checkbox])")) {
    const fresh = page.querySelector(`#night-details [name=${field.name}]`);
    if (fresh && !isChanged(field) && field.value !== fresh.defaultValue) field.value = field.defaultValue = fresh.defaultValue;
  }
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("live:refreshed"));
  return true;
}

const follow = () => refresh(`?seen=${document.querySelector("#seen").dataset.stamp}`);

async function poll() {
  if (!document.hidden && navigator.onLine) await follow();
  setTimeout(poll, POLL_MS);
}
if (document.querySelector("#seen")) {
  setTimeout(poll, POLL_MS);
  document.addEventListener("outbox:arrived", follow);
  document.addEventListener("live:stale", follow);
}

const roll = document.querySelector("#roll");
if (roll && location.hash === "#roll") roll.open = true;

/** Resolves to the reply, or to nothing once the problem is on show. */
async function post(url, body) {
  const box = roll.querySelector("[data-problems]");
  const { ok, data } = await send("POST", url, body);
  if (ok) clearProblem(box);
  else showProblem(box, data.detail);
  return ok && data;
}

/** The question comes just above the form, since the top of the roll may be off the screen. */
const nameIn = (form) => nameMeant(form.elements.name.value, roll.dataset.players, form.parentElement);

async function answer(body) {
  const ok = await post(roll.dataset.answers, body);
  if (ok) await follow();
  return ok;
}

// Someone who has no player yet taps their answer like anyone else, and is then asked who they are.
const whoAmI = document.querySelector("#who-am-i");

let afterTheClaim;

function askWhoAnswers(goOn) {
  if (!whoAmI) return location.reload();
  afterTheClaim = goOn;
  roll.open = true;
  whoAmI.hidden = false;
  whoAmI.focus();
  whoAmI.scrollIntoView({ block: "center" });
}
document.addEventListener("player:wanted", ({ detail }) => askWhoAnswers(detail));

async function answerAs(player) {
  const { players } = roll.dataset;
  if (!(await post(`${players}${player}/claim/`))) return;
  whoAmI.hidden = true;
  await afterTheClaim();
  await refresh(location.pathname); // a claim leaves the stamp as it is
}

whoAmI?.addEventListener("click", ({ target }) => {
  const chip = target.closest("[data-claim]");
  if (chip) answerAs(chip.dataset.claim);
});

whoAmI?.addEventListener("change", ({ target }) => target.name === "me" && target.value && answerAs(target.value));

whoAmI?.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (hasTyped(whoAmI)) return takeTyped(whoAmI); // a player who was searched for, and no new one
  const player = await post(roll.dataset.players, { name: await nameIn(event.target) });
  if (player) answerAs(player.id);
});

roll?.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-answer]");
  if (!button) return;
  if (button.closest("[data-no-player]")) return askWhoAnswers(() => post(roll.dataset.answers, { answer: button.dataset.answer }));
  // A guest is coming as soon as they join, and their first tap on Coming must not say otherwise.
  const isTakenBack = button.getAttribute("aria-pressed") === "true" && !button.closest(".own-answer");
  answer({ player: button.dataset.player, answer: isTakenBack ? null : button.dataset.answer });
});

roll?.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.answer) return;
  event.preventDefault();
  const typed = form.elements.name.value;
  const isStored = await answer({ name: await nameIn(form), answer: form.dataset.answer });
  if (isStored && form.elements.name.value === typed) form.reset(); // or the next name is being typed
});

const wishes = document.querySelector("#wishes");
let typing;

function countThePlayers() {
  const menu = wishes.elements.players;
  const people = new FormData(wishes).getAll("player").length || Number(menu.dataset.usual);
  const count = String(people > 1 ? people : 0);
  if (![...menu.options].some((option) => option.value === count)) menu.add(new Option(count, count));
  menu.value = count;
}

wishes?.addEventListener("input", ({ target }) => {
  if (target.name === "player") {
    target.defaultChecked = target.checked; // so that the server's ticks replace it if they differ
    countThePlayers();
  }
  clearTimeout(typing);
  typing = setTimeout(() => wishes.requestSubmit(), target.type === "search" ? 250 : 0);
});

wishes?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const url = `?${new URLSearchParams(new FormData(wishes))}`;
  history.replaceState(null, "", url);
  if (await refresh(url)) clearProblem(wishes);
  else showProblem(wishes, words.offline);
});
