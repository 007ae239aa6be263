// Changes a campaign at once, with an undo.
//
// <form data-change> sends its data-body and the fields that were typed in; data-back undoes it, or else
// their old values do. With data-change="party", that is one item of the list, which data-which names.

import { isChanged } from "../fields.js";
import { attachJoining } from "./joining.js";
import { save } from "./saving.js";

const page = document.querySelector("#editing");
const patch = (change) => save({ method: "PATCH", url: page.dataset.url, ...change });
const read = (json) => JSON.parse(json ?? "{}");
let underWay = Promise.resolve();

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!("change" in form.dataset)) return;
  event.preventDefault();
  const { change: list, which, body, back, said } = form.dataset;
  const typed = [...form.querySelectorAll("input")].filter(isChanged);
  const sent = JSON.stringify(typed.map((input) => input.value));
  if (!body && (!typed.length || form.dataset.sending === sent)) return; // Enter both changes and submits
  form.dataset.sending = sent;
  const fields = (field) => Object.fromEntries(typed.map((input) => [input.name, input[field]]));
  const whole = (part) => (list ? { [list]: [{ ...read(which), ...part }] } : part);
  const undoing = whole(back ? read(back) : fields("defaultValue"));
  underWay = patch({
    body: whole({ ...read(body), ...fields("value") }),
    back: undoing,
    said: said ?? page.dataset.saved,
    box: form.closest("[data-problems]") ?? page,
    saved: typed.map((input) => input.id),
  }).then(() => delete form.dataset.sending);
});

// A tap on a link ends the typing, whose change must be stored before the next page is drawn.
page.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !page.querySelector("[data-sending]")) return;
  event.preventDefault();
  await underWay;
  if (!document.querySelector(".problem")) location.assign(link.href);
});

const isIn = ({ id }) => Boolean(page.querySelector(`[data-in="${id}"]`));

function join(player) {
  if (isIn(player)) return;
  const who = player.id ? { player: player.id } : { name: player.name };
  patch({
    body: { party: [{ ...who, has_left: false }] },
    back: { party: [{ ...who, has_left: true }] },
    said: page.dataset.joined.replace("{name}", () => player.name),
    box: page.querySelector("[data-problems]"),
  });
}

if (page.querySelector("#player-picker")) document.addEventListener("campaign:redrawn", attachJoining(isIn, join));
