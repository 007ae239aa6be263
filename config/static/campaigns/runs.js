// Makes a campaign of a run of plays with one tap. Its row stays in place, for the way back and the way in.

import { clearProblem, newId, send, showProblem } from "../api.js";
import { offerUndo } from "../undo_bar.js";

const box = document.querySelector("#runs");
const { apiUrl, page, made, added } = box.dataset;

const MOST_HIDDEN = 200;
const YEAR_S = 365 * 24 * 3600;

/** In a cookie, since the server counts the offers and fills their places. */
function setHidden(key, isHidden) {
  const others = (document.cookie.match(/(?:^|; )hidden_runs=([\w.]+)/)?.[1].split(".") ?? []).filter((each) => each !== key);
  const keys = isHidden ? [...others, key] : others;
  document.cookie = `hidden_runs=${keys.slice(-MOST_HIDDEN).join(".")}; path=${page}; max-age=${YEAR_S}; samesite=lax`;
}

function attachRun(row) {
  const { plays, key, continues } = JSON.parse(row.dataset.run);
  const [buttons, link] = [[...row.querySelectorAll("button")], row.querySelector("a.button")];
  const setAll = (property, value) => buttons.forEach((button) => (button[property] = value));
  const show = (isMade) => [setAll("hidden", isMade), (link.hidden = !isMade)];
  /** One for all tries, so that a reply that is lost makes no second campaign. */
  let id = continues ?? newId();

  async function undo() {
    const { ok, data } = await send("PATCH", `${apiUrl}campaigns/${id}/`, continues ? { take_out_plays: plays } : { removed: true });
    if (!ok) return data.detail;
    id = continues ?? newId();
    show(false);
  }

  async function make(status) {
    clearProblem(row);
    setAll("disabled", true);
    const { ok, data } = await (continues ? send("PATCH", `${apiUrl}campaigns/${id}/`, { add_plays: plays }) : send("POST", `${apiUrl}campaigns/`, { id, status, add_plays: plays }));
    setAll("disabled", false);
    if (!ok) return showProblem(row, data.detail);
    link.href = `${page}${id}/`;
    show(true);
    link.focus({ preventScroll: true });
    offerUndo(`${continues ? added : made} ${data.name}`, undo);
  }

  function hide(isHidden) {
    setHidden(key, isHidden);
    row.hidden = isHidden;
    if (isHidden) offerUndo(box.dataset.hidden, () => hide(false));
  }

  for (const button of buttons) button.onclick = () => (button.dataset.status ? make(button.dataset.status) : hide(true));
}

box.querySelectorAll("[data-run]").forEach(attachRun);
