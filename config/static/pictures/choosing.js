// Set, replace or remove the picture of a game or a player, with a way back.

import { clearProblem, fetchInTurn, send, showProblem, words } from "../api.js";
import { offerUndo } from "../undo_bar.js";
import { sendPicture } from "./sending.js";

const CHOOSER = "[data-choosing]";
const PICTURES = "main header :is(.picture, .avatar)";

function upload(url, file) {
  const body = new FormData();
  body.append("file", file);
  return sendPicture(url, body);
}

/** Takes the header's pictures from a fresh copy of the page. A reload would lose the undo, and whatever is half typed. */
async function redraw() {
  const html = await fetchInTurn(location.href).then((reply) => reply.text()).catch(() => "");
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.querySelector(CHOOSER)) return location.reload();
  const hadFocus = document.querySelector(CHOOSER).contains(document.activeElement);
  document.querySelector(CHOOSER).replaceWith(page.querySelector(CHOOSER));
  if (hadFocus) document.querySelector(`${CHOOSER} input`).focus();
  const fresh = page.querySelectorAll(PICTURES);
  document.querySelectorAll(PICTURES).forEach((picture, index) => picture.replaceWith(fresh[index] ?? picture));
}

/** The server deletes a picture at once, so the page holds on to it for an undo. Null if it cannot. */
async function heldPicture(url) {
  const { ok, data } = await send("GET", url);
  return ok ? fetch(data.whole).then((reply) => (reply.ok ? reply.blob() : null)).catch(() => null) : null;
}

/** With no file, it removes the picture. */
async function change(box, file) {
  const { choosing: url, sending, added, replaced, removed, changed } = box.dataset;
  if (box.ariaBusy) return;
  const status = box.querySelector("[role=status]");
  clearProblem(box);
  [box.ariaBusy, status.textContent] = ["true", file ? sending : ""];
  const hadOne = Boolean(box.querySelector("[data-remove]"));
  const before = hadOne && (await heldPicture(url));
  const { ok, data } = await (file ? upload(url, file) : send("DELETE", url));
  [box.ariaBusy, status.textContent] = [null, ""];
  if (!ok) return showProblem(box, data.detail, data.code === "no-reply" ? [[words.tryAgain, () => change(box, file)]] : []);
  await redraw();
  if (hadOne && !before) return location.reload();
  const said = hadOne ? replaced : added;
  offerUndo(file ? said : removed, async () => {
    const now = await send("GET", url);
    if (now.data.code === "no-reply") return now.data.detail;
    if (now.data.whole !== data?.whole) return redraw().then(() => offerUndo(changed));
    const back = await (before ? upload(url, before) : send("DELETE", url));
    return back.ok ? redraw() : back.data.detail;
  });
}

document.addEventListener("change", ({ target }) => {
  const [box, file] = [target.closest(CHOOSER), target.files?.[0]];
  if (!box || !file) return;
  change(box, file);
  target.value = "";
});

document.addEventListener("click", ({ target }) => {
  if (target.closest(`${CHOOSER} [data-remove]`)) change(target.closest(CHOOSER));
});
