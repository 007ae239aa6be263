// Makes a campaign of a run of plays with one tap. Its row stays in place, for the way back and the way in.

import { clearProblem, newId, send, showProblem } from "../api.js";
import { offerUndo } from "../undo_bar.js";

const box = document.querySelector("#runs");
const { apiUrl, page, made, added } = box.dataset;

function attachRun(row) {
  const { plays, status, continues } = JSON.parse(row.dataset.run);
  const [button, link] = [row.querySelector("button"), row.querySelector("a.button")];
  const show = (isMade) => ([button.hidden, link.hidden] = [isMade, !isMade]);
  /** One for all tries, so that a reply that is lost makes no second campaign. */
  let id = continues ?? newId();

  async function undo() {
    const { ok, data } = await send("PATCH", `${apiUrl}campaigns/${id}/`, continues ? { take_out_plays: plays } : { removed: true });
    if (!ok) return data.detail;
    id = continues ?? newId();
    show(false);
  }

  button.onclick = async () => {
    clearProblem(row);
    button.disabled = true;
    const { ok, data } = await (continues ? send("PATCH", `${apiUrl}campaigns/${id}/`, { add_plays: plays }) : send("POST", `${apiUrl}campaigns/`, { id, status, add_plays: plays }));
    button.disabled = false;
    if (!ok) return showProblem(row, data.detail);
    link.href = `${page}${id}/`;
    show(true);
    link.focus({ preventScroll: true });
    offerUndo(`${continues ? added : made} ${data.name}`, undo);
  };
}

box.querySelectorAll("[data-run]").forEach(attachRun);
