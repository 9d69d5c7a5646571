// Times a long press, and draws the ring that closes in on it.
import { announce } from "./dom.js";
import { look } from "./from-head.js";

/** A tap is over by then, and is spared the ring and the loupe, which it would only flash. */
export const QUICK_TAP_MS = 100;
const BUZZ_MS = 25;
const ring = document.body.appendChild(Object.assign(document.createElement("div"), { className: "hold" }));
let timers = [];

/** The ring `isShown` where a long press would do what a tap does not. */
export function timeHold(ms, isShown, x, y) {
  const fill = () => {
    ring.style.cssText = `left: ${x}px; top: ${y}px; --hold: ${ms - QUICK_TAP_MS}ms`;
    Object.assign(ring.dataset, { phase: "filling", down: "" });
  };
  const finish = () => {
    if (isShown) ring.dataset.phase = "done";
    // Before the first tap on a page the browser refuses, and logs an error.
    if (isShown && look.vibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
    announce("saper-hold");
  };
  stopHold(true);
  timers = [isShown && setTimeout(fill, QUICK_TAP_MS), setTimeout(finish, ms)];
}

export function stopHold(isDown) {
  timers.forEach(clearTimeout);
  if (!isDown) delete ring.dataset.down;
  if (ring.dataset.phase === "filling") ring.dataset.phase = "";
}
