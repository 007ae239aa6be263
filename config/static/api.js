// Pages change things only through the REST API. This sends, and shows what went wrong.

export const words = document.querySelector("#words").dataset;

/** crypto.randomUUID is missing over plain HTTP, which is how phones at home reach us. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** The server is in trouble or too busy, and has not judged the request. */
export const isForLater = ({ status }) => status >= 500 || status === 429;

/** As `fetch`, but while the server has no place for a reader it asks again. */
export async function fetchInTurn(url, options) {
  const reply = await fetch(url, options);
  const seconds = reply.status === 429 && reply.headers.get("Refresh");
  if (!seconds) return reply;
  await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  return fetchInTurn(url, options);
}

/** A proxy's own answers are not JSON. */
const causeOf = async (response) => (await response.json().catch(() => null))?.detail;

/** Resolves to {ok, data}. A failure's data always has a `code` and a `detail`, and may say how many seconds to `wait`. */
export async function send(method, url, body, ownHeaders = {}) {
  const isUpload = body instanceof FormData;
  const headers = { "X-CSRFToken": words.csrf, Accept: "application/json", ...ownHeaders };
  if (!isUpload) headers["Content-Type"] = "application/json";
  try {
    const response = await fetchInTurn(url, {
      method,
      headers,
      body: isUpload ? body : JSON.stringify(body),
      signal: isUpload ? undefined : AbortSignal.timeout?.(15000),
    });
    if (response.status === 204) return { ok: true, data: {} };
    if (response.status === 401) return { ok: false, data: { code: "signed-out", detail: words.signedOut } };
    if (response.status === 413) return { ok: false, data: { code: "too-large", detail: (await causeOf(response)) ?? words.tooLarge } };
    if (!isForLater(response)) return { ok: response.ok, data: await response.json() };
    const cause = response.status !== 500 && (await causeOf(response));
    const wait = Number(response.headers.get("Retry-After")) || 0;
    return { ok: false, data: { code: "no-reply", detail: cause ? `${cause} ${words.stillHere}` : words.serverFault, wait } };
  } catch {
    return { ok: false, data: { code: "no-reply", detail: words.offline } };
  }
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A pad's own notices stay. */
export function clearProblem(container) {
  container.querySelector(":scope > .problem:not(.pad > p)")?.remove();
}

/** Says it at the top of the container. `ways` are [label, action] pairs for going on. */
export function showProblem(container, text, ways = []) {
  clearProblem(container);
  const buttons = ways.map(([label, onclick]) => element("button", { type: "button", onclick }, label));
  const problem = element("div", { className: "problem stack tight", role: "alert" }, element("p", {}, text));
  if (buttons.length) problem.append(element("div", { className: "row" }, ...buttons));
  container.prepend(problem);
  problem.scrollIntoView({ block: "nearest" });
}

/** Warnings in words. After a correction they may be about later moves, so those are numbered. */
export function warningText(warnings, numbered) {
  const line = (warning) => (numbered ? `${words.move.replace("{n}", warning.move)} ` : "") + warning.text;
  return warnings.map(line).join(" ");
}

/** What is half entered; the outbox has what is whole. Storage can be full or off, which must stop nobody. */
export const drafts = {
  load(key) {
    try {
      const { at, value } = JSON.parse(localStorage.getItem(`draft:${words.account}:${key}`));
      return Date.now() - at < 12 * 3600 * 1000 ? value : null;
    } catch {
      return null;
    }
  },
  save(key, value) {
    const name = `draft:${words.account}:${key}`;
    try {
      if (value === null) localStorage.removeItem(name);
      else localStorage.setItem(name, JSON.stringify({ at: Date.now(), value }));
    } catch {
      // The entry is still on the screen.
    }
  },
};
