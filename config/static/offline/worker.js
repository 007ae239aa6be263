// The service worker. It keeps one page for each group, the blank play form, with its scripts, and
// opens that when the server cannot be reached. No other page and no answer of the API is ever
// stored, so neither is a secret. The server puts RELEASE in front of this file.

const REFRESH_MS = 10 * 60 * 1000;
const PATIENCE_MS = 8000;
const WAYS_IN = /^\/(g\/[\w-]+\/(log\/)?)?$/;
const PROXY_FAULTS = [502, 503, 504];

const cacheName = (account) => `${RELEASE} ${account}`;
const accountOf = (name) => name.split(" ")[1];
const isForm = (url) => url.endsWith("/log/?offline");

async function dropCaches(unwanted) {
  for (const name of await caches.keys()) if (unwanted(name)) await caches.delete(name);
}

/** The one that was stored last comes first. */
async function formsIn(name) {
  const requests = await (await caches.open(name)).keys();
  return requests.map(({ url }) => url).filter(isForm).reverse();
}

/** Stores the files that this page or script names, and those that they name. */
async function keepFilesOf(text, base, cache, seen = new Set()) {
  for (const [, path] of text.matchAll(/"((?:\/static|\.\.?)\/[\w./-]+\.(?:js|css|svg))"/g)) {
    const url = new URL(path, base).href;
    if (seen.has(url)) continue;
    seen.add(url);
    if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(new Request(url, { cache: "no-cache" }));
    if (url.endsWith(".js")) await keepFilesOf(await (await cache.match(url, { ignoreVary: true })).text(), url, cache, seen);
  }
}

async function keepForm(url, account, stamp = "") {
  const cache = await caches.open(cacheName(account));
  const kept = await cache.match(url);
  if (kept?.headers.get("Stamp") === stamp && Date.now() - kept.headers.get("Kept-At") < REFRESH_MS) return;
  const reply = await fetch(url, { signal: AbortSignal.timeout?.(30000) });
  if (reply.status >= 500 || reply.status === 429) throw new Error(`${url} answered ${reply.status}`);
  const html = await reply.text();
  if (!reply.ok || reply.redirected || !html.includes(`data-account="${account}"`)) return cache.delete(url);
  await keepFilesOf(html, url, cache);
  const headers = { Stamp: stamp, "Kept-At": Date.now() };
  for (const name of ["Content-Type", "Content-Security-Policy"]) headers[name] = reply.headers.get(name);
  await cache.put(url, new Response(html, { headers }));
}

/** If this fails, the old release stays, with all that it had. */
async function takeOver() {
  for (const name of await caches.keys()) {
    for (const url of (await formsIn(name)).reverse()) await keepForm(url, accountOf(name));
  }
  await skipWaiting();
}

/** The form of the group that the address is in, or else of the last one visited. */
async function formFor(url) {
  const name = (await caches.keys()).find((each) => each.startsWith(RELEASE));
  const forms = name ? await formsIn(name) : [];
  return forms.find((form) => url.startsWith(form.replace("log/?offline", ""))) ?? forms[0];
}

async function open(request) {
  const kept = isForm(request.url) && (await caches.match(request.url));
  if (kept) return kept;
  const form = await formFor(request.url);
  if (!form) return fetch(request);
  // Bad Wi-Fi more often hangs than fails. Other pages may be slow for reasons of their own.
  const gaveUp = new Promise((resolve) => WAYS_IN.test(new URL(request.url).pathname) && setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fetch(request).catch(() => null), gaveUp]);
  return reply && !PROXY_FAULTS.includes(reply.status) ? reply : Response.redirect(form);
}

/** The kept form runs on the files that were kept with it; every other page gets the server's. */
async function file({ request, clientId }) {
  const isForKeptForm = isForm((await clients.get(clientId))?.url ?? "");
  return (isForKeptForm && (await caches.match(request.url, { ignoreVary: true }))) || fetch(request);
}

addEventListener("install", (event) => event.waitUntil(takeOver()));

addEventListener("activate", (event) => {
  event.waitUntil(dropCaches((name) => !name.startsWith(RELEASE)).then(() => clients.claim()));
});

// Every page says who is signed in. A form that is still being stored goes into a cache that has
// been deleted by then, so signing out need not wait for it.
addEventListener("message", (event) => {
  const { account, form, stamp } = event.data;
  const cleared = dropCaches((name) => accountOf(name) !== account);
  event.waitUntil(cleared.then(() => form && keepForm(form, account, stamp)).catch(() => {})); // the next page tries again
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(open(request));
  else if (new URL(request.url).pathname.startsWith("/static/")) event.respondWith(file(event));
});
