// Back closes the top level of the stack (game/app/stack.py), and leaves only from the game itself.
// Each level has an entry in the history for just as long as it is open. Under <saper-game> the
// entries are the host page's, since a reload of that page makes a new frame and forgets the old one's.
import { announce, root } from "./dom.js";
import { fillScreen, holdLevels, host } from "./from-head.js";
import { state, watch } from "./state.js";

// Null in an entry that is not ours, such as one made by a link after the #.
const levelsInEntry = () => history.state?.saperLevels ?? null;

let held = levelsInEntry() ?? 0;
let address = location.href; // as the topmost entry has it
let knownLength = history.length;
let isGoingBack = false;
// Since the last step through the history. After an entry that no press asked for, Back skips the whole page.
let wasPressed = false;
// A bare frame whose page was reloaded is loaded anew by the next Back, which so has yet to close its level.
let owesStep = levelsInEntry() !== null && root.hasAttribute("data-embedded") &&
  performance.getEntriesByType("navigation")[0]?.type === "back_forward";

function write(method, entry, href) {
  try {
    history[method](entry, "", href);
    return true;
  } catch {
    return false; // as in a sandbox, or in Safari after many calls. The cross and Escape still work
  }
}

function holdOwnLevels(wanted) {
  if (isGoingBack) return;
  // If a page round a bare frame has added entries of its own since, going back would undo those.
  isGoingBack = held > wanted && history.length === knownLength;
  if (isGoingBack) return history.go(wanted - held);
  if (held > wanted) write("replaceState", { saperLevels: (held = wanted) });
  while (held < wanted && wasPressed) {
    if (!write("replaceState", { saperLevels: held }) || !write("pushState", { saperLevels: held + 1 })) return;
    [held, address, knownLength] = [held + 1, location.href, history.length];
  }
}

function keepInStep() {
  // Until Python has drawn, a review that a reload brings back is not known to be open.
  const isReady = root.hasAttribute("data-ready");
  if (!wasPressed && !isReady) return;
  if (owesStep && isReady && state.depth > held) announce("saper-back");
  owesStep = false;
  // The full screen is one more level, under all the others.
  if (host.isElement) holdLevels(state.depth + host.filling, wasPressed);
  else holdOwnLevels(state.depth);
}

// A sheet that closes as a lesson opens keeps its entry.
const keepInStepSoon = () => setTimeout(keepInStep);

function afterStep(levelsLeft) {
  wasPressed = false;
  for (let level = 0; level < levelsLeft; level += 1) {
    if (state.depth) announce("saper-back");
    else if (host.filling) fillScreen(false);
  }
  keepInStepSoon();
}

function notePress({ key, button }) {
  if (key === "Escape" || button > 2) return; // no press to a browser, nor is a mouse's own Back
  wasPressed = true;
  keepInStepSoon();
}

addEventListener("popstate", () => {
  const [left, byPlayer] = [held - (levelsInEntry() ?? held), !isGoingBack];
  [held, isGoingBack] = [levelsInEntry() ?? 0, false];
  if (left > 0) replaceAddress(address);
  afterStep(byPlayer ? left : 0);
});
document.addEventListener("saper-host-step", ({ detail }) => afterStep(detail));
for (const kind of ["click", "pointerup", "keydown"]) addEventListener(kind, notePress, true);
for (const kind of ["saper-load", "saper-filling"]) document.addEventListener(kind, keepInStepSoon);
watch(["depth"], keepInStepSoon);

/** The entries underneath take the new address too, as the player comes back to them. */
export function replaceAddress(href) {
  write("replaceState", history.state, (address = href));
}
