// Keeps what one start has worked out, for later ones: the wasm and the scripts unpacked, and a
// snapshot of Python's memory. These are only short cuts: without one, or after any doubt about it,
// the start goes the plain way. Each browser makes its own snapshot: shipped, it would add 1.7 MB.
import { AS_WASM } from "./download.js";
import { CACHE, optional, release } from "./offline.js";

// sw.js spares these names. There is one copy of each, which a new release or browser writes over.
const KEYS = { wasm: "python-wasm", scripts: "python-scripts", snapshot: "python-snapshot" };
const MADE_FOR = "Saper-Made-For";
const CHECKSUM = "Saper-Checksum";
const EXCUSE = "No quick start:";
// Python's start adapts to what the browser can do, and its memory holds those choices.
const RELEASE_AND_BROWSER = encodeURI(`${release} ${navigator.userAgent}`);

let snapshot = null;

const checksumOf = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

/** Resolves to a Response, or to null. A part is made for its address. */
export const find = optional(async (name, madeFor) => {
  const kept = KEYS[name] && (await caches.match(KEYS[name], { cacheName: CACHE }));
  return kept?.headers.get(MADE_FOR) === madeFor ? kept : null;
}, EXCUSE);

/** Resolves to its bytes, or to null. One wrong byte could be a wrong proof. */
export const readSnapshot = optional(async () => {
  const kept = await find("snapshot", RELEASE_AND_BROWSER);
  const bytes = await kept?.arrayBuffer();
  return bytes && (await checksumOf(bytes)) === kept.headers.get(CHECKSUM) ? bytes : null;
}, EXCUSE);

/** Python must not yet hold anything of the page: such references cannot be kept. */
export const takeSnapshot = optional((python) => (snapshot = python.copyMemory()), EXCUSE);

/** Writing can wait until the game runs, which also shows that all of this was sound. */
export const keep = optional(async (parts) => {
  const bytes = snapshot;
  snapshot = null;
  const cache = await caches.open(CACHE);
  for (const { name, url, unpacked } of parts) {
    const headers = { ...AS_WASM, [MADE_FOR]: url };
    if (unpacked && KEYS[name]) await cache.put(KEYS[name], new Response(new Blob(unpacked), { headers }));
  }
  if (!bytes) return;
  const headers = { [MADE_FOR]: RELEASE_AND_BROWSER, [CHECKSUM]: await checksumOf(bytes) };
  await cache.put(KEYS.snapshot, new Response(bytes, { headers }));
}, EXCUSE);

export const drop = optional(async () => {
  snapshot = null;
  if (!(await caches.has(CACHE))) return; // opening it would make one
  const cache = await caches.open(CACHE);
  await Promise.all(Object.values(KEYS).map((key) => cache.delete(key)));
}, EXCUSE);
