// The photos of a play or a night: look at them, add some, remove one.

import { clearProblem, element, newId, send, showProblem, words } from "./api.js";
import { sendPicture } from "./pictures/sending.js";
import { offerUndo } from "./undo_bar.js";

const box = document.querySelector("#photos");
const { url, of, id } = box.dataset;
const [viewer, chooser] = [box.querySelector("dialog"), box.querySelector("input[type=file]")];
const counted = (text, index, total) => text.replace("{n}", index + 1).replace("{total}", total);
let photos = [];
let shown = 0;

async function draw() {
  const { ok, data } = await send("GET", `${url}?${of}=${id}&page_size=500`);
  if (!ok) return;
  photos = data.results;
  const thumbnail = (photo, index) =>
    element(
      "button",
      { type: "button", onclick: () => show(index) },
      element("img", { loading: "lazy", src: photo.thumbnail, alt: counted(box.dataset.photo, index, photos.length) }),
    );
  box.querySelector("[data-gallery]").replaceChildren(...photos.map(thumbnail));
}

function show(index) {
  shown = (index + photos.length) % photos.length;
  Object.assign(viewer.querySelector("img"), { src: photos[shown].image, alt: counted(box.dataset.photo, shown, photos.length) });
  viewer.querySelectorAll("[data-step]").forEach((button) => (button.hidden = photos.length < 2));
  if (!viewer.open) viewer.showModal();
}

function upload(fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) body.append(name, value);
  return sendPicture(url, body);
}

/** One at a time, so that a bad file or a weak signal costs that photo alone. */
async function add(uploads) {
  const [progress, problems, unanswered] = [box.querySelector("[data-progress]"), [], []];
  clearProblem(box);
  chooser.disabled = true;
  for (const [index, each] of uploads.entries()) {
    progress.textContent = counted(box.dataset.sending, index, uploads.length);
    const { ok, data } = await upload(each);
    if (ok) await draw();
    else problems.push(`${each.file.name}: ${data.detail}`);
    if (data.code === "no-reply") unanswered.push(each);
  }
  progress.textContent = "";
  chooser.disabled = false;
  if (problems.length) showProblem(box, problems.join(" "), unanswered.length ? [[words.tryAgain, () => add(unanswered)]] : []);
}

/** The server deletes it at once, so the page holds on to the picture for an undo. */
async function remove(photo) {
  viewer.close();
  clearProblem(box);
  const file = await fetch(photo.image).then((reply) => reply.blob()).catch(() => null);
  if (!file) return showProblem(box, words.offline);
  const { ok, data } = await send("DELETE", `${url}${photo.id}/`);
  await draw();
  if (!ok) return showProblem(box, data.detail);
  offerUndo(box.dataset.removed, async () => {
    const back = await upload({ file, id: photo.id, play: photo.play, night: photo.night });
    return back.ok ? draw() : back.data.detail;
  });
}

chooser?.addEventListener("change", () => {
  add([...chooser.files].map((file) => ({ file, id: newId(), [of]: id })));
  chooser.value = "";
});
viewer.addEventListener("click", ({ target }) => {
  if (target.dataset.step) show(shown + Number(target.dataset.step));
  else if (target.matches("[data-remove]")) remove(photos[shown]);
});
viewer.addEventListener("keydown", ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") show(shown + (key === "ArrowLeft" ? -1 : 1));
});
draw();
