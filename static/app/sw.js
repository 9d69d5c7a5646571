// Serves one release from the cache. The build puts RELEASE and FILES (path: SHA-256) above.
// It is not Workbox's, because it takes the runtime from the page instead of downloading it again.
/* global RELEASE, FILES */

const SCOPE = new URL("./", location.href);
// One cache for each copy of the game on the origin. Releases share it: an asset's name is its
// content, and the few fixed names are kept apart by a query.
const CACHE = `saper:${SCOPE.pathname}`;
const PAGE = "index.html";
// The page writes and reads these by itself. The same names as in quick-start.js.
const QUICK_START = ["python-wasm", "python-scripts", "python-snapshot"];

// Chromium can lose the styles and scripts of a page that is loading while a new worker takes over.
// A worker with an unfinished event is not replaced, so each navigation stays unfinished this long.
const PAGE_LOAD_MS = 1500;

const isAsset = (path) => path.startsWith("assets/");
const addressOf = (path) => new URL(path, SCOPE).href;
const keyOf = (path) => addressOf(isAsset(path) ? path : `${path}?${RELEASE}`);

async function belongsToRelease(path, body) {
  // Hosts recode pages and add counters to them, so the page is known by its mark.
  if (path === PAGE) {
    const html = new TextDecoder().decode(body);
    return html.includes(RELEASE) && html.includes("</html>");
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return FILES[path] === [...hash].map((n) => n.toString(16).padStart(2, "0")).join("");
}

/** The file from the network, or null if what came is an error page, a part or another release. */
async function fetchChecked(path, cache, request = addressOf(path)) {
  const response = await fetch(request, { cache });
  const body = await response.arrayBuffer();
  if (!response.ok || !(await belongsToRelease(path, body))) return null;
  // A new Response, because a page cannot be answered with one that was redirected.
  return new Response(body, { headers: response.headers });
}

/** A page that was opened by its folder's address is in the browser's cache under that. */
const pageUnderFolder = () =>
  fetchChecked(PAGE, "only-if-cached", new Request(SCOPE, { mode: "same-origin" })).catch(() => null);

/** Rejects unless every file of this release ends up in the cache. */
async function fill() {
  const cache = await caches.open(CACHE);
  // FILES ends with the page, so a page in the cache has had all its files there.
  for (const path of Object.keys(FILES)) {
    if (await cache.match(keyOf(path), { ignoreVary: true })) continue;
    // The browser's own copy spares a second download, if it is of this release.
    const response =
      (path === PAGE ? await pageUnderFolder() : null) ??
      (await fetchChecked(path, "force-cache")) ??
      (await fetchChecked(path, "reload"));
    if (!response) throw new Error(`${path} is not the file of release ${RELEASE}`);
    await cache.put(keyOf(path), response);
  }
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const own = new Set([...Object.keys(FILES).map(keyOf), ...QUICK_START.map(addressOf)]);
  for (const request of await cache.keys()) {
    if (self.registration.installing || self.registration.waiting) return;
    if (!own.has(request.url)) await cache.delete(request, { ignoreVary: true });
  }
}

/** A page has started. Old files stay until then: a page of theirs may have been loading. */
async function onStarted(release, port) {
  const complete = await fill().then(
    () => true,
    () => false,
  );
  if (complete && release === RELEASE) await dropOtherReleases();
  port.postMessage(complete);
}

async function answer(request, path) {
  const cache = await caches.open(CACHE).catch(() => null);
  const cached = await cache?.match(keyOf(path), { ignoreVary: true }).catch(() => null);
  if (!cached) return fetch(request);
  if (request.cache !== "reload" || request.mode === "navigate") return cached;

  // The retry button: the cached copy is under suspicion.
  if (path === PAGE || !Object.hasOwn(FILES, path)) return fetch(request).catch(() => cached);
  const fresh = await fetchChecked(path, "reload").catch(() => null);
  if (fresh) await cache.put(keyOf(path), fresh.clone()).catch(() => {});
  return fresh ?? cached;
}

const DEMO = ["demo.html", "demo.css", "demo.js", "embed.js"];

/** The demo is no part of a release. With no network, the browser's own stale copy will do. */
function answerDemo(request) {
  return fetch(request).catch(() => fetch(request.url, { cache: "force-cache" }));
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
  else if (event.data?.running) event.waitUntil(onStarted(event.data.running, event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE.href)) return;
  if (request.mode === "navigate") event.waitUntil(new Promise((done) => setTimeout(done, PAGE_LOAD_MS)));
  const path = address.slice(SCOPE.href.length) || PAGE;
  if (isAsset(path) || Object.hasOwn(FILES, path)) event.respondWith(answer(request, path));
  else if (DEMO.includes(path)) event.respondWith(answerDemo(request));
});
