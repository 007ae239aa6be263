// Keep the progress of fetching covers up to date, and show the report when the worker is done.

import { fetchInTurn, send } from "../api.js";

const EVERY_MS = 2000;

async function showReport(box) {
  const html = await fetchInTurn(location.href).then((reply) => reply.text()).catch(() => null);
  if (html === null) return;
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#fetch-covers");
  box.replaceWith(fresh ?? "");
}

function showProgress(box, { waiting, fetched, failed, trouble }) {
  const done = fetched + failed.length;
  box.querySelector("[data-done]").textContent = `${done} / ${done + waiting}`;
  Object.assign(box.querySelector("progress"), { max: done + waiting, value: done });
  const notice = box.querySelector("[role=status]");
  if (notice.textContent !== trouble) notice.textContent = trouble;
}

async function watch() {
  const box = document.querySelector("#fetch-covers[data-watch]");
  if (box && !document.hidden) {
    const { ok, data } = await send("GET", box.dataset.watch);
    if (ok) await (data.waiting ? showProgress(box, data) : showReport(box));
  }
  setTimeout(watch, EVERY_MS);
}

setTimeout(watch, EVERY_MS);
