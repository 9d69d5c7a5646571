// Brings the runtime in from the first moment, starts the game, and reports as saper.load.
import "../embed/renew.js";
import { LoadFault, download } from "./download.js";
import * as offline from "./offline.js";
import { boot, importGame, restore, runGame } from "./python.js";
import * as quickStart from "./quick-start.js";
import { load, report } from "./state.js";

const plan = JSON.parse(document.currentScript.dataset.plan);

const DOWNLOAD_PATIENCE_MS = 15_000;
const START_PATIENCE_MS = 60_000;
const PAINT_PATIENCE_MS = 200;
const PROGRESS_STEP_MS = 150;
// The rest of the progress stands for Python's own start.
const DOWNLOAD_SHARE = 0.95;

const CONSUMERS = {
  async decoder(response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    const wasmStart = bytes.indexOf(0); // brotli.js comes before it
    const module = {};
    new Function("module", new TextDecoder().decode(bytes.subarray(0, wasmStart)))(module);
    return module.exports.start(bytes.subarray(wasmStart));
  },
  wasm: (response) => WebAssembly.compileStreaming(response),
  scripts: async (response) => new Function(await response.text())(),
  library: (response) => response.arrayBuffer(),
  game: (response) => response.arrayBuffer(),
};

const shares = {};
let parts = {}; // those that have come whole
let coming = {}; // a promise for each that this attempt has asked for
let attempt = new AbortController();
let watchdog;
let progressTimer = null;
let booting = null; // Python's boot, which a retry of the game's part takes up
// The game cannot start twice in one page, nor a script of the page run again.
let needsReload = false;
let blockedByPolicy = false;

// Python's start holds the main thread, so the field is painted first. A hidden page never paints.
const fieldPainted = new Promise((resolve) => {
  document.addEventListener("DOMContentLoaded", () => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PAINT_PATIENCE_MS);
  });
});

const isOver = () => load.state !== "loading" && load.cause !== "stalled";

function fail(error) {
  if (isOver()) return;
  clearTimeout(watchdog);
  attempt.abort();
  if (error instanceof LoadFault) {
    report("failed", blockedByPolicy ? "policy" : error.cause, error.message);
  } else {
    needsReload = true;
    console.error(error);
    const tooNew = error instanceof SyntaxError || error?.name === "CompileError";
    const lastLine = String(error?.message ?? error).trim().split("\n").pop();
    report("failed", tooNew ? "browser" : "crash", lastLine);
  }
}

/** Something has moved: the load is alive, and has `patience` to move again. */
function advance(patience) {
  if (isOver()) return;
  clearTimeout(watchdog);
  watchdog = setTimeout(() => report("failed", "stalled"), patience);
  if (load.cause === "stalled") report("loading");
  // Each report costs a paint, and on a fast link the painting would hold up the unpacking.
  progressTimer ??= setTimeout(reportProgress, PROGRESS_STEP_MS);
}

function reportProgress() {
  progressTimer = null;
  if (load.state !== "loading") return;
  let [arrived, total] = [0, 0];
  for (const [name, { size }] of Object.entries(plan.parts)) {
    arrived += size * (shares[name] ?? 0);
    total += size;
  }
  load.share = (DOWNLOAD_SHARE * arrived) / total;
  report("loading");
}

function checkBrowser() {
  const isSingleFile = document.documentElement.hasAttribute("data-single-file");
  if (location.protocol === "file:" && !isSingleFile) throw new LoadFault("file", "");
  if (typeof WebAssembly !== "object" || !WebAssembly) throw new LoadFault("wasm", "");
  if (!window.DecompressionStream) throw new LoadFault("browser", "DecompressionStream");
  if (!WebAssembly.compileStreaming) throw new LoadFault("browser", "compileStreaming");
  try {
    new Function("");
  } catch {
    throw new LoadFault("policy", "script-src 'unsafe-eval'");
  }
}

/** A first visit does not wait for a storage that may never answer, and a retry suspects it. */
const trustsCache = (cache) => cache !== "reload" && offline.isServed();

async function fetchPart(name, cache, signal) {
  const part = plan.parts[name];
  shares[name] = 0;
  function onBytes(share) {
    if (signal.aborted) return;
    shares[name] = share;
    advance(DOWNLOAD_PATIENCE_MS);
  }
  async function unpacker() {
    if (name === "decoder") return new DecompressionStream("deflate");
    await downloadMissing(["decoder"], cache, signal);
    return parts.decoder.value();
  }
  const kept = trustsCache(cache) && (await quickStart.find(name, part.url));
  const value = kept && (await CONSUMERS[name](kept).catch(() => null));
  if (value) onBytes(1);
  const got = value ? { value } : await download(part, unpacker, CONSUMERS[name], { cache, signal, onBytes });
  parts[name] = { name, url: part.url, ...got };
}

async function downloadMissing(names, cache, signal) {
  signal.throwIfAborted();
  await Promise.all(names.map((name) => parts[name] ?? (coming[name] ??= fetchPart(name, cache, signal))));
}

/** Resolves to Python as an earlier start left it, or to null. Its memory holds both zips. */
async function restorePython(cache, signal) {
  if (!trustsCache(cache)) return null;
  const engine = downloadMissing(["wasm", "scripts"], cache, signal);
  const [memory] = await Promise.all([quickStart.readSnapshot(), engine, fieldPainted]);
  signal.throwIfAborted();
  advance(START_PATIENCE_MS);
  return memory && restore(parts.scripts.value, parts.wasm.value, memory);
}

async function bootPython(cache, signal) {
  await downloadMissing(["decoder", "wasm", "scripts", "library"], cache, signal);
  const booted = fieldPainted.then(() => {
    signal.throwIfAborted();
    advance(START_PATIENCE_MS);
    return (booting ??= boot(parts.scripts.value, parts.wasm.value, parts.library.value));
  });
  // The game's own code comes while Python boots, and leaves the link to the runtime till then.
  const [python] = await Promise.all([booted, downloadMissing(["game"], cache, signal)]);
  return python;
}

async function start(cache) {
  const { signal } = attempt;
  coming = {};
  try {
    checkBrowser();
    advance(DOWNLOAD_PATIENCE_MS);
    const interpreter = new URL(plan.pyscript.interpreter, location.href).href;
    const [python, handOver] = await Promise.all([
      restorePython(cache, signal).then((restored) => restored ?? bootPython(cache, signal)),
      importInterpreter(interpreter, cache, signal),
    ]);
    if (signal.aborted) return;

    needsReload = true;
    advance(START_PATIENCE_MS);
    handOver(python);
    window.saper.loader = { interpreter: python }; // for the console and the tests
    if (!python.isRestored) await importGame(python, parts.game.value);
    await runGame(parts.scripts.value, { ...plan.pyscript, interpreter });

    clearTimeout(watchdog);
    load.share = 1;
    report("ready");
    offline.keep(Object.values(parts), quickStart.keep);
    parts = {};
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

/** Resolves to the function that fills that module in. */
async function importInterpreter(url, cache, signal) {
  if (!trustsCache(cache)) await fetchSmall(url, cache, signal);
  const module = await import(url).catch(() => null);
  if (module?.handOver) return module.handOver;
  needsReload = true; // a page remembers an import that has failed
  throw new LoadFault("damaged", plan.pyscript.interpreter);
}

/** Warms the browser's cache, and tells a missing file from a damaged one. */
async function fetchSmall(url, cache, signal) {
  const response = await fetch(url, { cache, signal }).catch(() => null);
  const body = response?.ok ? await response.text().catch(() => null) : null;
  if (body === null) throw new LoadFault("network", url);
  return body;
}

async function retry() {
  if (load.state !== "failed") return;
  if (location.protocol === "file:" || load.cause === "fatal") return location.reload();
  const { cause, detail } = load;
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  report("loading");
  advance(DOWNLOAD_PATIENCE_MS);

  // The page itself may be what is wrong: a copy left from an earlier release, or its headers.
  const page = await fetchSmall(location.href, "reload", signal).catch(() => null);
  const outdated = page?.includes('name="saper-release"') && !page.includes(offline.release);
  const reload = needsReload || outdated || ["policy", "wasm", "browser"].includes(cause);
  if (outdated) await offline.dropOutdatedPage();
  if (signal.aborted) return;
  if (!reload) return start("reload");
  // Reloading with no network would put the browser's error page in place of the message.
  if (page === null) return fail(new LoadFault(cause, detail));

  const files = [...document.querySelectorAll("script[src], link[rel=stylesheet]")];
  const urls = [plan.pyscript.interpreter, ...files.map((tag) => tag.src || tag.href)];
  if (cause === "crash") urls.push(...Object.values(plan.parts).map(({ url }) => url));
  await Promise.allSettled(urls.map((url) => fetch(url, { cache: "reload", signal })));
  if (!signal.aborted) location.reload();
}

/** The page's own scripts and styles can be missing or damaged just as the runtime can. */
function onPageError({ target, filename, error }) {
  const isFile = target.matches?.("script[src], link[rel=stylesheet]");
  const url = isFile ? target.src || target.href : error instanceof SyntaxError && filename;
  if (isOver() || !url || !url.startsWith(new URL("assets/", location.href).href)) return;
  needsReload = true;
  fail(new LoadFault(isFile ? "network" : "damaged", url));
}

window.addEventListener("error", onPageError, true);
document.addEventListener("securitypolicyviolation", (event) => {
  if (event.disposition !== "enforce" || event.effectiveDirective !== "connect-src") return;
  blockedByPolicy = true;
  if (load.cause === "network") report("failed", "policy", "connect-src 'self'");
});
document.addEventListener("saper-load", () => {
  if (["crash", "browser", "fatal"].includes(load.cause)) quickStart.drop(); // it may be to blame
});
load.retry = retry;
start("default");
