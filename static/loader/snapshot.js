// Keeps a copy of Python's memory from one start, so that later ones need not boot it again.
// It is only a short cut: without one, or after any doubt about it, Python starts the plain way.
(() => {
  "use strict";
  const loader = ((window.saper ??= {}).loader ??= {});
  const { release, cacheName, isPossible } = loader.offline;

  // The same name as in sw.js. There is one copy, which a new release or browser writes over.
  const KEY = "python-snapshot";
  const MADE_FOR = "Saper-Made-For";
  // Python's start adapts to what the browser can do, and its memory holds those choices.
  const madeFor = encodeURI(`${release} ${navigator.userAgent}`);

  let taken = null;

  /** Unlike opening the cache, this makes none where there is none. */
  const find = async () => (isPossible() ? caches.match(KEY, { cacheName }) : null);

  /** Resolves to the kept snapshot's bytes, or to null. */
  async function read() {
    const kept = await find();
    return kept?.headers.get(MADE_FOR) === madeFor ? kept.arrayBuffer() : null;
  }

  /** Python must not yet hold anything of the page: such references cannot be kept. */
  async function take({ _api: api }) {
    if (isPossible()) taken = api.makeSnapshot();
  }

  /** Writing can wait until the game runs, which also shows that the memory was sound. */
  async function keep() {
    const bytes = taken;
    taken = null;
    if (!bytes) return;
    const response = new Response(bytes, { headers: { [MADE_FOR]: madeFor } });
    await (await caches.open(cacheName)).put(KEY, response);
  }

  async function drop() {
    taken = null;
    if (await find()) await (await caches.open(cacheName)).delete(KEY);
  }

  /** Denied storage or a full disk just leave the start plain. */
  const optional = (work) => (value) =>
    work(value).catch((error) => (console.info("No quick start:", error), null));

  loader.snapshot = {
    read: optional(read),
    take: optional(take),
    keep: optional(keep),
    drop: optional(drop),
  };
})();
