// A guest who types a name that the group has, or nearly one that the page offers, is asked whether they are that player.

import { send, showProblem } from "../api.js";
import { beginning, exactly } from "../pickers/names.js";

const form = document.querySelector("#by-name");

async function join(name, newcomer) {
  const { url, token, inside, itIsMe } = form.dataset;
  const { ok, data } = await send("POST", url, { token, name, newcomer });
  if (ok) return location.assign(inside);
  const ways = data.code === "name-taken" ? [[itIsMe, () => join(name, false)]] : [];
  showProblem(form.parentElement, data.detail, ways);
}

form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const [typed, { whoIsMeant, asNew }] = [form.elements.name.value.trim(), form.dataset];
  const offered = [...form.parentElement.querySelectorAll(".chip")].map((chip) => ({ name: chip.textContent, chip }));
  const similar = exactly(offered, typed).length ? [] : beginning(offered, typed);
  if (!similar.length) return join(typed, true);
  const ways = similar.map(({ name, chip }) => [name, () => chip.form.requestSubmit()]);
  showProblem(form.parentElement, whoIsMeant, [...ways, [asNew.replace("{name}", () => typed), () => join(typed, true)]]);
});
