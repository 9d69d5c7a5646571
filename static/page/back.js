// Back closes the top level of the stack (game/app/stack.py), and leaves only from the game itself.
// Each level has an entry in the history for just as long as it is open.
import { announce, byId, root } from "./dom.js";
import { state, watch } from "./state.js";


// Null in an entry that is not ours, such as one made by a link after the #.
const layersInEntry = () => history.state?.saperLayers ?? null;

let held = layersInEntry() ?? 0;
let address = location.href; // as the topmost entry has it
let knownLength = history.length;
let isGoingBack = false;
let wasPressed = false; // entries that no press asked for would trap the visitor
let whenReleased = null;

const openLayers = () => state.depth;

function keepInStep() {
  // Until Python has drawn, a review that a reload brings back is not known to be open.
  if (isGoingBack || (held > 0 && !wasPressed && !root.hasAttribute("data-ready"))) return;
  const wanted = whenReleased ? 0 : openLayers();
  // If a host page has added entries of its own since, going back would undo those.
  if (held > wanted && history.length === knownLength) {
    isGoingBack = true;
    return history.go(wanted - held);
  }
  if (held > wanted) history.replaceState({ saperLayers: (held = wanted) }, "");
  while (held < wanted && wasPressed) {
    history.replaceState({ saperLayers: held }, "");
    history.pushState({ saperLayers: (held += 1) }, "");
    [address, knownLength] = [location.href, history.length];
  }
  whenReleased?.();
  whenReleased = null;
}

// A sheet that closes as a lesson opens keeps its entry.
const keepInStepSoon = () => setTimeout(keepInStep);

function notePress({ target }) {
  wasPressed = true;
  if (held < openLayers() && !target.closest("#fill-screen, #invitation")) keepInStepSoon();
}

addEventListener("popstate", () => {
  const [before, byPlayer] = [held, !isGoingBack];
  [held, isGoingBack] = [layersInEntry() ?? 0, false];
  if (layersInEntry() !== null && held < before) {
    history.replaceState(history.state, "", address);
    for (let level = held; byPlayer && level < before; level += 1) announce("saper-back");
  }
  keepInStepSoon();
});
addEventListener("click", notePress);
byId("board").addEventListener("pointerup", notePress);
watch(["depth"], keepInStepSoon);
document.addEventListener("saper-load", keepInStepSoon);

/** The entries underneath take the new address too, as the player comes back to them. */
export function replaceAddress(href) {
  address = href;
  history.replaceState(history.state, "", href);
}

/** Gives up the entries, so that `act` finds the host page's own on top. A later press retakes them. */
export function stepAside(act) {
  whenReleased = act;
  keepInStep();
}
