// Tells the service worker who is here, and which group's form to keep. Plain HTTP has no worker.

import { words } from "../api.js";
import { texts } from "./outbox.js";

async function tellWorker() {
  // A play under way has better uses for a thin connection.
  const form = texts.form && !document.querySelector("#play") ? new URL(texts.form, location).href : null;
  if (form) await navigator.serviceWorker.register(texts.worker);
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ account: "known" in texts ? words.account : null, form, stamp: texts.stamp });
}

// A browser that refuses a worker, as some do in private, is like one on plain HTTP.
// A page of an error has no token and does not know who is here, which is not signing out.
const tell = () => words.csrf && tellWorker().catch(() => {});
if (document.readyState === "complete") tell();
else addEventListener("load", tell);
