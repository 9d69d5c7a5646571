// The card of a first visit. It is there from the first paint, so nothing moves when Python comes.
import { byId, root } from "./dom.js";
import { state, watch } from "./state.js";
import { store } from "./storage.js";

// What a visitor can have stored without ever making a move.
const IDLE_KEY = /^saper:(setting:|zoom$|told:offline$)/;
const MOST_OF_FIELD = 0.4; // the card's height, as a share of what it leaves the field

function hasPlayed() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("saper:") && !IDLE_KEY.test(key));
  } catch {
    return false;
  }
}

export const isWelcoming = () => root.hasAttribute("data-welcome");

/** The card is shortened where it would take room from the field. */
export function fitWelcome() {
  if (!isWelcoming()) return;
  const [pane, panel] = [byId("pane"), byId("panel")];
  const fits = (size) => {
    root.dataset.welcome = size;
    return pane.scrollHeight <= pane.clientHeight && panel.scrollHeight <= panel.clientHeight + 1;
  };
  if (["full", "short", "button"].some(fits)) return;
  // A field that scrolls whatever the card does can spare two lines of text, unless they are large.
  root.dataset.welcome = "short";
  if (panel.offsetHeight > MOST_OF_FIELD * pane.offsetHeight) root.dataset.welcome = "button";
}

export function welcomeNewcomer() {
  if (hasPlayed()) return;
  root.dataset.welcome = "full";
  fitWelcome();
}

export function endWelcome() {
  delete root.dataset.welcome;
  store("told:welcome", {});
}

// Back from a lesson that was only looked at, in a window that may have changed meanwhile.
watch(["isMainGame"], () => requestAnimationFrame(fitWelcome));
watch(["isFresh"], () => isWelcoming() && !state.isFresh && endWelcome());
