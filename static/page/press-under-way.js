// The press under way: hands its events to Python, times a long one, and draws the ring that closes in on it.
import { announce, byId } from "./dom.js";
import { look } from "./from-head.js";

/** A tap is over by then, and is spared the ring, the loupe and the face's frown, which would only flash. */
export const QUICK_TAP_MS = 150;
const BUZZ_MS = 25;
const ring = document.body.appendChild(Object.assign(document.createElement("div"), { className: "hold" }));
let timers = [];
let isDown = false;

/** Python hears of a press that begins on the field, and of no movement of an idle mouse. */
export function followPointer(listener) {
  let heard = null; // during a press the window has an event before the field does
  const hear = (event) => event !== heard && listener((heard = event));
  byId("board").addEventListener("pointerdown", hear);
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(kind, (event) => isDown && hear(event), true);
  }
}

/** After `ms`, if any, it is a long press. The ring `isShown` where that would do what a tap does not. */
export function setPress(down, ms, isShown, x, y) {
  isDown = down;
  timers.forEach(clearTimeout);
  if (!isDown) delete ring.dataset.down;
  if (ms || ring.dataset.phase === "filling") delete ring.dataset.phase; // a burst plays to its end
  if (!ms) return;
  const wait = Math.min(QUICK_TAP_MS, ms / 2);
  const fill = () => {
    ring.style.cssText = `left: ${x}px; top: ${y}px; --hold: ${ms - wait}ms`;
    Object.assign(ring.dataset, { phase: "filling", down: "" });
  };
  const finish = () => {
    if (isShown) ring.dataset.phase = "done";
    // Before the first tap on a page the browser refuses, and logs an error.
    if (isShown && look.vibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
    announce("saper-hold");
  };
  timers = [isShown && setTimeout(fill, wait), setTimeout(finish, ms)];
}
