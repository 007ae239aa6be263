// A guest who types a name that the group has is asked whether they are that player.

import { send, showProblem } from "../api.js";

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
  join(form.elements.name.value, true);
});
