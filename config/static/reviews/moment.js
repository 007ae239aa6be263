// Shows the table at one move over the review, taken from the play's replay.

const dialog = () => document.querySelector("#moment");
const part = (selector) => dialog().querySelector(selector);
let wanted = 0;

async function replayAt(address) {
  const reply = await fetch(address).catch(() => null);
  return reply?.ok ? new DOMParser().parseFromString(await reply.text(), "text/html") : null;
}

/** `quote` is the sentence that was tapped. */
export async function showMoment(move, quote = "") {
  const address = `${dialog().dataset.replay}?after=${move}`;
  wanted = move;
  Object.assign(part("[data-quote]"), { textContent: quote, hidden: !quote });
  part("[data-table]").ariaBusy = "true";
  if (!dialog().open) dialog().showModal();
  const page = await replayAt(address);
  if (wanted !== move || !dialog()?.open) return;
  const table = page?.querySelector("#table");
  if (!table) return location.assign(address); // whose page says what is wrong
  const { max, value } = page.querySelector("#after");
  wanted = Number(value);
  part("[data-step='-1']").disabled = wanted === 0;
  part("[data-step='1']").disabled = wanted === Number(max);
  part("[data-table]").replaceChildren(table, page.querySelector("#shown-move"));
  part("[data-table]").ariaBusy = "false";
  table.dispatchEvent(new CustomEvent("table:shown", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  if (!dialog()?.contains(target)) return;
  const { step, close } = target.dataset;
  if (step) showMoment(Math.max(0, wanted + Number(step)));
  else if (close !== undefined || target === dialog()) dialog().close();
});
document.addEventListener("close", ({ target }) => target === dialog() && !target.open && part("[data-table]").replaceChildren(), true);
