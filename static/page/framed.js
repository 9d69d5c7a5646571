// In a frame: the button that fills the screen, and bringing what the player asked for into view.
import { byId, root } from "./dom.js";
import { fillScreen, host } from "./from-head.js";
import { text } from "./language.js";
import { state } from "./state.js";

const [panel, toggle, invitation] = ["panel", "fill-screen", "invitation"].map(byId);
const PRESS_LASTS_MS = 3000;
let pressedAt = -Infinity;

function showButtons() {
  const { canFill, filling, shrunk } = host;
  toggle.hidden = !canFill;
  toggle.dataset.label = filling ? "page.leave-screen" : "page.fill-screen";
  toggle.title = text(toggle.dataset.label);
  toggle.setAttribute("aria-label", toggle.title);
  toggle.querySelector("use").setAttribute("href", filling ? "#i-shrink" : "#i-expand");
  // On a page that the phone has shrunk, this one button is drawn at the phone's own size.
  invitation.hidden = !(canFill && !filling && shrunk > 1.5);
  invitation.style.fontSize = `${shrunk}rem`;
}

// The host page is never scrolled unless the player has just pressed something in the game.
export function bringIntoView(element) {
  if (performance.now() - pressedAt > PRESS_LASTS_MS) return;
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

if (root.hasAttribute("data-embedded")) {
  for (const kind of ["pointerup", "keydown"]) {
    addEventListener(kind, () => (pressedAt = performance.now()), { capture: true, passive: true });
  }
  for (const button of [toggle, invitation]) {
    button.addEventListener("click", () => fillScreen(!host.filling));
  }
  // Ahead of Python, which may close the last of its own levels by the same key.
  addEventListener("keydown", ({ key }) => key === "Escape" && host.filling && !state.depth && fillScreen(false), true);
  document.addEventListener("saper-view", showButtons);
  // Every message, and every step of a proof, changes something in the panel.
  document.addEventListener("saper-panel", () => {
    if (state.panel === "full") requestAnimationFrame(() => bringIntoView(panel));
  });
}
