// Sends a page on: as a picture, or by a link.

import { clearProblem, send, showProblem } from "./api.js";
import { drawPoster, withImages } from "./poster_picture.js";

const poster = JSON.parse(document.querySelector("#poster").textContent);
const [picture, link] = ["#picture", "#link"].map((each) => document.querySelector(each));

function show(card) {
  for (const each of [picture, link]) if (each) each.hidden = each !== card;
  card.scrollIntoView({ block: card === picture ? "start" : "nearest" });
}

document.querySelector("[data-draw]").addEventListener("click", async () => {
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
});

document.querySelector("[data-share]")?.addEventListener("click", async ({ currentTarget: { dataset } }) => {
  const { ok, data } = await send("POST", dataset.share, JSON.parse(dataset.body));
  clearProblem(link);
  link.querySelector("[data-made]").hidden = !ok;
  show(link);
  if (!ok) return showProblem(link, data.detail);
  link.querySelector("input").value = data.url;
  link.querySelector("img").src = data.qr_code;
  link.querySelector("[data-revoke]").dataset.api = `DELETE ${dataset.share}${data.id}/`;
});

link?.querySelector("[data-copy]").addEventListener("click", ({ currentTarget }) => {
  link.querySelector("input").select();
  // navigator.clipboard is missing over plain HTTP.
  if (document.execCommand("copy")) currentTarget.textContent = link.dataset.copied;
});
