// The page's side of offline play: fills the cache, and picks the moment for a new release.

const root = document.documentElement;
export const release = document.querySelector('meta[name="saper-release"]').content;
const scope = new URL("./", location.href);
// The same name as in sw.js.
export const CACHE = `saper:${scope.pathname}`;

// Offline play is an extra, as is all that needs its cache. Plain http, denied storage or a full
// disk just leave it off, and then the result is null.
export function optional(work, excuse = "Offline play is not available:") {
  return async (...values) => {
    try {
      if (!root.hasAttribute("data-single-file") && navigator.serviceWorker) {
        return await work(...values);
      }
    } catch (error) {
      console.info(excuse, error);
    }
    return null;
  };
}

/** Whether a worker answers this page's requests. Asking a sandboxed frame throws. */
export const isServed = () => window.origin !== "null" && Boolean(navigator.serviceWorker?.controller);

async function ownRegistration() {
  const registration = await navigator.serviceWorker.getRegistration(scope.href);
  return registration?.scope === scope.href ? registration : null;
}

/** Calls `act` now, and whenever one of the registration's workers changes its state. */
function follow(registration, act) {
  function listen() {
    for (const slot of ["installing", "waiting", "active"]) {
      registration[slot]?.addEventListener("statechange", act);
    }
    act();
  }
  registration.addEventListener("updatefound", listen);
  listen();
}

/** Takes a shared lock, and returns the function that gives it up. */
function holdLock() {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  const done = navigator.locks.request(CACHE, { mode: "shared" }, () => held);
  return () => (letGo(), done);
}

/** While a release is on its way, each page with a game in progress holds it back by a lock. */
function offerTakeOver(registration) {
  const onChange = optional(offer);
  let giveUpLock = null;
  async function offer() {
    const coming = registration.installing ?? registration.waiting;
    document[coming ? "addEventListener" : "removeEventListener"]("saper-field", onChange);
    if (coming && ["playing", "paused"].includes(window.saper.state.field)) {
      giveUpLock ??= holdLock();
      return;
    }
    const givenUp = giveUpLock?.();
    giveUpLock = null;
    await givenUp;
    if (!registration.waiting) return;
    await navigator.locks.request(CACHE, { ifAvailable: true }, (lock) => {
      if (lock) registration.waiting?.postMessage("take-over");
    });
  }
  follow(registration, onChange);
}

function showWhenComplete(registration) {
  follow(registration, () => {
    if (registration.active?.state !== "activated") return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      root.toggleAttribute("data-offline", data);
      if (data) document.dispatchEvent(new Event("saper-offline"));
    };
    registration.active.postMessage({ running: release }, [port2]);
  });
}

/** The worker finds these in the cache, and so does not download them a second time. */
async function store(parts) {
  const cache = await caches.open(CACHE);
  for (const { url, packed } of parts) {
    if (!packed || (await cache.match(url))) continue;
    await cache.put(url, new Response(new Blob(packed)));
  }
}

/** Chromium and WebKit decide this by themselves. Firefox, with no vendor, would ask the player. */
function askToKeepStorage() {
  if (navigator.vendor && window === window.top) navigator.storage?.persist?.().catch(() => {});
}

/** The game has started from `parts`. What `keepExtras` adds must not take the room that they need. */
export const keep = optional(async (parts, keepExtras) => {
  askToKeepStorage();
  await store(parts).finally(() => keepExtras(parts));
  const registration =
    (await ownRegistration()) ??
    (await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }));
  parts = null; // or the listeners below would hold their megabytes
  offerTakeOver(registration);
  showWhenComplete(registration);
  if (registration.active && !registration.installing) registration.update().catch(() => {});
});

/** The game has failed to start, and the server has a newer page than the cache. */
export const dropOutdatedPage = optional(async () => {
  await (await caches.open(CACHE)).delete(`index.html?${release}`);
});
