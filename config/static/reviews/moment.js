// Shows the table at one move over the review, taken from the play's replay.

import { fetchInTurn } from "../api.js";

const dialog = () => document.querySelector("#moment");
const part = (selector) => dialog().querySelector(selector);
let wanted = 0;

async function replayAt(address) {
  const reply = await fetchInTurn(address).catch(() => null);
  return reply?.ok ? new DOMParser().parseFromString(await reply.text(), "text/html") : null;
}

// While it is open it has an entry in the browser's history, so that Back closes it.
const hasEntry = () => history.state?.moment === true;

function open() {
  if (!hasEntry()) history.pushState({ moment: true }, "");
  dialog().showModal();
}

function leaveEntry() {
  if (!hasEntry()) return dialog().close();
  history.replaceState(null, ""); // going back takes a while, and doing it twice would leave the play
  history.back();
}

function showChances(move) {
  const line = part("[data-chances]");
  if (!line) return;
  const chances = JSON.parse(part("#chances-by-move").textContent)[move];
  line.hidden = !chances;
  line.querySelectorAll("b").forEach((each, side) => (each.textContent = chances?.[side]));
}

/** `quote` is the sentence that was tapped. */
export async function showMoment(move, quote = "") {
  const address = `${dialog().dataset.replay}?after=${move}`;
  wanted = move;
  Object.assign(part("[data-quote]"), { textContent: quote, hidden: !quote });
  part("[data-table]").ariaBusy = "true";
  if (!dialog().open) open();
  const page = await replayAt(address);
  if (wanted !== move || !dialog()?.open) return;
  const table = page?.querySelector("#table");
  if (!table) return location.replace(address); // whose page says what is wrong
  const { max, value } = page.querySelector("#after");
  wanted = Number(value);
  part("[data-step='-1']").disabled = wanted === 0;
  part("[data-step='1']").disabled = wanted === Number(max);
  part("[data-table]").replaceChildren(table, page.querySelector("#shown-move"));
  part("[data-table]").ariaBusy = "false";
  showChances(wanted);
  table.dispatchEvent(new CustomEvent("table:shown", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (!dialog()?.contains(target)) return;
  const { step, close } = target.dataset;
  if (step) showMoment(Math.max(0, wanted + Number(step)));
  else if (close !== undefined || target === dialog()) leaveEntry();
});
addEventListener("popstate", () => dialog()?.close());
document.addEventListener("close", ({ target }) => {
  if (target !== dialog() || target.open) return;
  leaveEntry();
  part("[data-table]").replaceChildren();
  showChances(null);
}, true);
