// Keys go to the focused element, whose outline (its ring) is always visible. This moves the focus
// on the field, and game/web/events.py gives a key's command to no cell but the focused one.
import { STAY, byId, root } from "./dom.js";
import { cellAt, cells } from "./grid.js";
import { revealCell } from "./pane.js";
import { inputDevice, isStray } from "./presses.js";
import { state, watch } from "./state.js";

const [game, pane, board] = ["game", "pane", "board"].map(byId);
const DRIFT_PX = 10; // a mouse that lies on a desk moves by less

let lastStop = null;
let pressed = null; // the last press's cell, and the focus ring that it gets
let mouseAt = null;
let restingAt = null; // where the mouse was at the last key, until it has left that spot
let unmarkedButton = null; // has the focus from a mouse or a finger, and so shows no ring
let isScrolledAway = false; // the ring, by a host page

const isCell = (element) => element.cellNumber !== undefined;
const hasRing = (element) => element.matches(":focus-visible:is(select, html:not([data-pointing]) *)"); // as controls.css
const tabStop = () => (lastStop?.isConnected ? lastStop : cells[0]);
// A review's arrows step through the game, so there the ring goes to the field only by Tab.
const fieldTakesRing = () => state.field !== "paused" && !state.takesArrows && !document.querySelector("dialog[open]");

// Nothing else tells a frame where another site's page has scrolled to.
const hostsWindow = new IntersectionObserver((changes) => (isScrolledAway = !changes.at(-1).isIntersecting));

function isInSight(cell) {
  const [box, room] = [cell.getBoundingClientRect(), pane.getBoundingClientRect()];
  return !isScrolledAway && box.right > room.left && box.left < room.right && box.bottom > room.top && box.top < room.bottom;
}

function followMouse(event) {
  if (event.pointerType !== "mouse") return;
  // Screen coordinates, because a browser also sends a move when the page shifts under the mouse.
  mouseAt = [event.screenX, event.screenY];
  if (restingAt && Math.hypot(mouseAt[0] - restingAt[0], mouseAt[1] - restingAt[1]) <= DRIFT_PX) return;
  restingAt = null;
  const focus = document.activeElement;
  if (event.buttons || !document.hasFocus() || !fieldTakesRing()) return;
  const cell = cellAt(event.clientX, event.clientY, event.target);
  if (!cell) {
    if (focus.dataset.ring === "thin") game.focus(STAY);
  } else if (cell !== focus && (isCell(focus) || focus === game || !hasRing(focus))) {
    cell.dataset.ring = "thin";
    cell.focus(STAY);
  }
}

/** Noted beforehand, since Chromium counts the ring as visible once any key is down. */
function noteUnmarkedButton() {
  const focus = document.activeElement;
  const isUnmarked = focus.matches(":is(button, [type=checkbox]):not(dialog *)") && !hasRing(focus);
  unmarkedButton = isUnmarked ? focus : null;
}

/** A key that finds no ring to be seen only shows it. */
function showRing(event) {
  restingAt = mouseAt;
  const focus = event.target;
  if (focus === unmarkedButton && (event.key === "Enter" || event.key === " ")) {
    focus.blur();
    focus.focus({ ...STAY, focusVisible: true });
    return event.preventDefault();
  }
  const moves = event.key.startsWith("Arrow") && !event.altKey;
  const acts = ["Enter", "Space", "NumpadEnter", "KeyF"].includes(event.code) && !event.ctrlKey && !event.metaKey;
  const comesToField = moves && !isCell(focus) && fieldTakesRing() && !focus.matches("select");
  const isUnseen = acts && isCell(focus) && (focus.dataset.ring === "none" || !isInSight(focus));
  const isSecondHalf = acts && isCell(focus) && isStray(); // of a double press on a button
  if (moves || isUnseen) delete focus.dataset.ring;
  if (!comesToField && !isUnseen && !isSecondHalf) return;
  moveRing(tabStop().cellNumber);
  if (isScrolledAway) tabStop().scrollIntoView({ block: "nearest", inline: "nearest" });
  event.preventDefault();
  event.stopPropagation();
}

export function moveRing(index) {
  cells[index].focus(STAY);
  revealCell(index);
}

/** What had the focus has gone. Only a player at the keys is handed a ring on a cell. */
export function refocus() {
  (inputDevice === "keyboard" ? tabStop() : game).focus(STAY);
}

/** The button that resumes lies over a paused field, and is its tab stop meanwhile. */
watch(["field"], () => {
  const index = state.field === "paused" ? -1 : 0;
  if (tabStop().tabIndex !== index) tabStop().tabIndex = index; // on the focused cell it forces a style pass
});

board.addEventListener("pointerdown", ({ target, pointerType }) => {
  pressed = { target, ring: pointerType === "mouse" ? "thin" : "none" };
});
board.addEventListener("focusin", ({ target }) => {
  if (pressed?.target === target && inputDevice !== "keyboard") target.dataset.ring = pressed.ring;
  isScrolledAway = false;
  hostsWindow.disconnect();
  if (root.hasAttribute("data-embedded")) hostsWindow.observe(target);
  if (target === tabStop()) return;
  tabStop().tabIndex = -1;
  target.tabIndex = 0;
  lastStop = target;
});
// When the whole window loses the focus, the cell keeps it for later.
board.addEventListener("focusout", ({ target }) => target === document.activeElement || delete target.dataset.ring);
addEventListener("pointermove", followMouse, { passive: true });
addEventListener("pointerdown", () => root.toggleAttribute("data-pointing", true), true);
addEventListener("keydown", () => root.removeAttribute("data-pointing"), true);
addEventListener("keydown", showRing, true);
for (const kind of ["focusin", "keyup", "pointerup"]) addEventListener(kind, noteUnmarkedButton, true);
