// Tells the presses that the player meant from those that only landed on the field. It is not in
// Python because it listens to every scroll, and because a double click can come before Python.
import { byId, root } from "./dom.js";

const DOUBLE_PRESS_MS = 500;
const SAME_SPOT_PX = { mouse: 12, finger: 30 };
const NEXT_MOVE_MS = 900; // the next tap of a quick player, who has not yet seen the game end
const SEAM_PX = 8;
// A glide sends a scroll event every frame, and a little less often as it dies down.
const GLIDE_GAP_MS = 150;
const WATCHING = { capture: true, passive: true };

let control = null; // the last release that was no move
let move = null; // the last release on the field
let fieldAtMove = null; // where the field was in sight then
let fieldWidthAtMove = 0;
let isDownOnField = false;
let hasFieldJumped = false; // since the last press
let repeatsMove = false;
let clicked = null; // what the last click asked for
let scrolls = { count: 0, at: 0 };
let lastKey = null;
let strayPress = false;
let doublePress = false;

export let inputDevice = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
/** The press under way, of a pointer or a key, is no move anywhere. */
export const isStray = () => strayPress;
/** It repeats a press on the field. In a game that is quick play, so the scene decides. */
export const isDouble = () => doublePress;
export const awaitsNextMove = (now) => move !== null && now - move.timeStamp < NEXT_MOVE_MS;
export const isPlayingOnField = () => isDownOnField || awaitsNextMove(performance.now());
/** The move has ended a close-up, so the next one would be aimed at cells that have gone elsewhere. */
export const noteFieldJump = () => (hasFieldJumped = true);

// An event or two is a jump, as when the game brings a cell into view.
const noteScroll = () => {
  const at = performance.now();
  scrolls = { count: at - scrolls.at < GLIDE_GAP_MS ? scrolls.count + 1 : 1, at };
};
const stopsGlide = (event) =>
  event.pointerType !== "mouse" && scrolls.count > 2 && event.timeStamp - scrolls.at < GLIDE_GAP_MS;

/** The one rule for a double press: the same key, or the same spot, again at once. */
function repeats(earlier, event) {
  if (earlier === null || event.timeStamp - earlier.timeStamp >= DOUBLE_PRESS_MS) return false;
  if (event.type === "keydown") return event.key === earlier.key;
  const distance = Math.hypot(event.clientX - earlier.clientX, event.clientY - earlier.clientY);
  return distance <= SAME_SPOT_PX[event.pointerType === "mouse" ? "mouse" : "finger"];
}

const aimsAtField = ({ timeStamp, clientX: x, clientY: y }) =>
  awaitsNextMove(timeStamp) &&
  fieldAtMove !== null &&
  x > fieldAtMove.left && x < fieldAtMove.right && y > fieldAtMove.top && y < fieldAtMove.bottom;

/** The switch is one button drawn as two halves. The chosen half changes nothing, bar the seam. */
const isOnChosenHalf = (event) => {
  const toggle = event.detail > 0 && event.target.closest("#flag-mode");
  if (!toggle) return false;
  const { x, y, width, height } = toggle.getBoundingClientRect();
  const chosen = toggle.children[toggle.getAttribute("aria-pressed") === "true" ? 1 : 0];
  const fromMiddle = Math.hypot(event.clientX - x - width / 2, event.clientY - y - height / 2);
  return chosen.contains(event.target) && fromMiddle > SEAM_PX;
};

const onDown = (event) => {
  inputDevice = event.pointerType === "mouse" ? "mouse" : "touch";
  [doublePress, lastKey] = [repeats(move, event), null];
  // A move can resize the field, and bring another cell under a double press.
  const fieldWidth = byId("board").offsetWidth;
  const missesItsCell = (doublePress && fieldWidth !== fieldWidthAtMove) || (hasFieldJumped && aimsAtField(event));
  strayPress = stopsGlide(event) || repeats(control, event) || missesItsCell;
  repeatsMove = doublePress || aimsAtField(event);
  [isDownOnField, hasFieldJumped] = [Boolean(event.target.closest?.("#board")), false];
  if (isDownOnField) [fieldAtMove, fieldWidthAtMove] = [byId("pane").getBoundingClientRect(), fieldWidth];
  scrolls.count = 0;
};

const onUp = (event) => {
  isDownOnField = false;
  // A stray press may itself be the first half of a double one.
  if (strayPress || event.target.closest?.("button, label, a, dialog, [data-do]")) control = event;
  if (event.target.closest?.("#board")) move = event;
};

// The second half of a double click must not press another button that has come under it. The
// result's buttons can come up under the move that ends the game, or under the next one.
const onClick = (event) => {
  const button = event.target.closest("button, dialog");
  const wish = button && `${button.id} ${button.dataset.do}`;
  const underMove = event.detail > 0 && (repeatsMove || move?.timeStamp === event.timeStamp) && button?.closest("#panel");
  if (underMove || isOnChosenHalf(event) || (event.detail > 1 && clicked && wish && wish !== clicked)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    clicked = wish;
  }
};

const onKey = (event) => {
  const { key } = event;
  const earlierTarget = repeats(lastKey, event) ? lastKey.target : null;
  doublePress = earlierTarget === event.target;
  strayPress = Boolean(earlierTarget?.matches("button"));
  lastKey = event;
  // A hand on the mouse may press letters too, so only the keys that move or press count.
  const steers = /^(Arrow|Tab|Home|End|Page)/.test(key);
  const presses = (key === "Enter" || key === " ") && !document.activeElement.dataset.ring;
  if (steers || presses) inputDevice = "keyboard";
};

addEventListener("pointerdown", onDown, WATCHING);
addEventListener("pointerup", onUp, WATCHING);
addEventListener("pointercancel", () => (isDownOnField = false), WATCHING);
addEventListener("click", onClick, true);
addEventListener("keydown", onKey, WATCHING);
addEventListener("scroll", noteScroll, WATCHING);

// A host page can glide too. <saper-game> tells of that, and a page of the same site is heard.
addEventListener("message", ({ source, data }) => {
  if (source === parent && data?.type === "saper-scroll") noteScroll();
});
if (parent !== window && !root.hasAttribute("data-hosted")) {
  try {
    parent.addEventListener("scroll", noteScroll, WATCHING);
  } catch {
    // Another site's page keeps its scrolling to itself.
  }
}
