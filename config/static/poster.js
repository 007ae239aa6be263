// Sends a page on: as a picture, or by a link. A review's buttons come after its page has loaded.

import { clearProblem, send, showProblem } from "./api.js";

/** A play that is still going has no picture, so its page does not fetch what draws one. */
const painter = () => document.querySelector("#poster") && import("./poster_picture.js");

const cards = () => ["#picture", "#link"].map((each) => document.querySelector(each));

function show(card) {
  for (const each of cards()) if (each) each.hidden = each !== card;
  card.scrollIntoView({ block: card.id === "picture" ? "start" : "nearest" });
}

async function makePicture() {
  const [picture] = cards();
  const poster = JSON.parse(document.querySelector("#poster").textContent);
  const { drawPoster, withImages } = await painter();
  const canvas = drawPoster(await withImages(poster), picture.dataset.more);
  const name = `${poster.group} - ${poster.title}`.replace(/[\\/:*?"<>|]+/g, " ").slice(0, 80) + ".png";
  const [image, save, share] = ["img", "a", "[data-send]"].map((each) => picture.querySelector(each));
  image.src = save.href = canvas.toDataURL("image/png");
  save.download = name;
  await image.decode();
  show(picture);
  // The phone's share sheet exists only over HTTPS.
  const files = [new File([await new Promise((done) => canvas.toBlob(done))], name, { type: "image/png" })];
  share.hidden = !navigator.canShare?.({ files });
  share.onclick = () => navigator.share({ files }).catch(() => {});
}

async function makeLink({ dataset }) {
  const [, link] = cards();
  const { ok, data } = await send("POST", dataset.share, JSON.parse(dataset.body));
  clearProblem(link);
  link.querySelector("[data-made]").hidden = !ok;
  show(link);
  if (!ok) return showProblem(link, data.detail);
  link.querySelector("input").value = data.url;
  link.querySelector("img").src = data.qr_code;
  link.querySelector("[data-revoke]").dataset.api = `DELETE ${dataset.share}${data.id}/`;
}

function copyLink(button) {
  const [, link] = cards();
  link.querySelector("input").select();
  // navigator.clipboard is missing over plain HTTP.
  if (document.execCommand("copy")) button.textContent = link.dataset.copied;
}

const ACTIONS = { ".sending [data-draw]": makePicture, ".sending [data-share]": makeLink, "#link [data-copy]": copyLink };

painter();
document.addEventListener("htmx:afterSwap", painter);
document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(ACTIONS)) if (target.matches(selector)) act(target);
});
