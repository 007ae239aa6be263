// Sends a page's plain forms to the API.
//
// <form data-api="POST /url/"> sends its fields as JSON, over any data-body. Then it goes to
// data-then, in which {id} is that field of the answer; or shows the answer's data-show field; or
// reloads. data-changes="undo id id" sends corrections to a play. data-warn="text" first says what
// the form, or the option chosen in it, will take away, and sends only after a second tap.
// Where data-body has a list, the ticked boxes of that name add their values to it. With
// data-only-changes, fields that were left alone are not sent, and so cannot undo another phone's work.

import { clearProblem, newId, send, showProblem, warningText, words } from "./api.js";
import { isChanged } from "./fields.js";
import { agreesTo } from "./warning.js";

function bodyOf(form) {
  if (form.enctype === "multipart/form-data") return new FormData(form);
  const body = JSON.parse(form.dataset.body ?? "{}");
  for (const field of form.querySelectorAll("[name]")) {
    if ("onlyChanges" in form.dataset && !isChanged(field)) continue;
    if (field.type === "checkbox" && Array.isArray(body[field.name])) {
      if (field.checked) body[field.name].push(field.value);
    } else if (field.type === "checkbox") body[field.name] = field.checked;
    else if (field.type !== "radio" || field.checked) body[field.name] = field.value;
  }
  if (form.dataset.changes) {
    const [action, ...targets] = form.dataset.changes.split(" ");
    body.changes = (targets.length ? targets : [undefined]).map((target) => ({ id: newId(), action, target }));
  }
  return body;
}

const stopRemoving = () => document.body.classList.remove("removing");

async function submit(form, body) {
  const [method, url] = form.dataset.api.split(" ");
  const buttons = form.querySelectorAll("button");
  buttons.forEach((button) => (button.disabled = true));
  const query = method === "DELETE" ? `?${new URLSearchParams(body)}` : "";
  // A live page would find itself gone, and reload in place of going on.
  document.body.classList.toggle("removing", method === "DELETE" && Boolean(form.dataset.then));
  const { ok, data } = await send(method, url + query, query ? undefined : body);
  if (ok) addEventListener("pagehide", stopRemoving);
  else stopRemoving();
  buttons.forEach((button) => (button.disabled = false));
  // A live page may have been redrawn meanwhile.
  const box = form.isConnected ? (form.closest("[data-problems]") ?? form) : document.querySelector("main");
  if (!ok) return explain(box, data, body, (more) => submit(form, { ...body, ...more }));
  clearProblem(box);
  if (form.dataset.show) {
    const shown = form.querySelector("[data-shown]");
    shown.hidden = false;
    shown.querySelector("input").value = data[form.dataset.show];
    shown.querySelector("input").select();
    if (data.qr_code) shown.querySelector("img").src = data.qr_code;
  } else if (form.dataset.then) location.assign(form.dataset.then.replace(/{(\w+)}/, (_, field) => data[field]));
  else location.reload();
}

function explain(box, error, body, again) {
  if (error.code === "against-the-rules") {
    const anyway = [words.recordAnyway, () => again({ record_anyway: true, expected_version: error.version ?? body.expected_version })];
    showProblem(box, warningText(error.warnings, true), [anyway]);
  } else if (error.code === "no-reply") showProblem(box, error.detail, [[words.tryAgain, () => again({})]]);
  else if (error.code === "conflict") showProblem(box, error.detail, [[words.reload, () => location.reload()]]);
  else if (error.code === "name-taken") showProblem(box, error.detail, [[box.dataset.merge, () => again({ merge: true })]]);
  else showProblem(box, error.detail, error.ways?.map((way) => [way.label, () => again(way.send)]));
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.api) return;
  event.preventDefault();
  const option = form.querySelector("option[data-warn]:checked");
  const { warn } = (option ?? form).dataset;
  const control = option?.closest("select") ?? event.submitter ?? form.querySelector("button");
  if (!warn || (await agreesTo(warn, control, option?.text))) submit(form, bodyOf(form));
  else if (option) form.reset();
});
