// The part of the field that is in sight: it keeps the player's place, and the cells being spoken of.
import { byId, root } from "./dom.js";
import { seat } from "./from-head.js";
import { cells, lit, shape } from "./grid.js";
import { state, watch } from "./state.js";
import { store, stored } from "./storage.js";
import { zoomFactor } from "./zoom-memory.js";

const [frame, pane, canvas, board] = ["frame", "pane", "canvas", "board"].map(byId);
const KEY = `view:${seat}`;
const KEPT_PLACES = 4;
const SMALLEST_OVERVIEW = 6;
const SMALLEST_WHOLE = { wide: 16, narrow: 16, low: 14 };
const SMALLEST_UNDER_PROOF = 24; // on smaller cells its lines run together
const STORE_AFTER_MS = 150;

let sizes = null; // the layout's
let cell = 0; // as drawn: less than the layout's while lit cells would not fit otherwise
let place = null; // where the player is now
let ownScroll = null; // where this script has just scrolled to
let lastPress = null; // the anchor of the last press on the field, until the field is moved
let isPlaying = true; // the last press was on the field or a tool, rather than on a way out
let followsLit = true; // until the player pans or zooms a lit cell out of sight
let storeTimer;
// Where the player was in the game itself, by the field's shape, the latest last.
const kept = stored(KEY, "sessionStorage")?.places;
let homes = Array.isArray(kept) ? kept.filter((home) => Array.isArray(home?.spot)) : [];

const shapeName = () => shape.join("x");
const homeOfShape = () => homes.find((home) => home.shape === shapeName());
/** From the field's own (x, y) to the screen's, and equally back. */
const asSeen = ([x, y]) => (board.hasAttribute("data-turned") ? [y, x] : [x, y]);
const spotOf = (index) => [index % shape[0], Math.floor(index / shape[0])];
const scrolled = () => [pane.scrollLeft, pane.scrollTop];
const inSight = () => [pane.clientWidth, pane.clientHeight];

function scrollTo([left, top]) {
  pane.scrollTo(left, top);
  ownScroll = scrolled().join();
  showHiddenSides();
}

/** A point of the window, with the spot of the field that lies under it. */
export function anchorAt(x, y) {
  const box = board.getBoundingClientRect();
  return { x, y, spot: asSeen([(x - box.left) / cell, (y - box.top) / cell]) };
}

function holdAnchor({ x, y, spot }) {
  const [box, [across, down]] = [board.getBoundingClientRect(), asSeen(spot)];
  scrollTo([pane.scrollLeft + box.left + across * cell - x, pane.scrollTop + box.top + down * cell - y]);
  notePlace();
}

function notePlace() {
  const [corner, size] = [scrolled(), inSight()];
  const isSeen = (spot) =>
    asSeen(spot).every((at, axis) => at * cell > corner[axis] && at * cell < corner[axis] + size[axis]);
  const middle = asSeen(corner.map((at, axis) => (at + size[axis] / 2) / cell));
  followsLit = [...lit].every((index) => isSeen(spotOf(index).map((at) => at + 0.5)));
  const spot = lastPress && isSeen(lastPress.spot) ? lastPress.spot : middle;
  place = { shape: shapeName(), look: lookName(), corner, size, spot };
  if (!state.isMainGame) return;
  homes = [...homes.filter((home) => home.shape !== place.shape), place].slice(-KEPT_PLACES);
  clearTimeout(storeTimer);
  storeTimer = setTimeout(storeHomes, STORE_AFTER_MS);
}

const storeHomes = () => store(KEY, { places: homes }, "sessionStorage");
const lookName = () => `${cell} ${sizes.turned} ${sizes.lengths.span}`;

/** Exactly, if the field is drawn as it was then, and otherwise with the same spot in the middle. */
function goTo(known) {
  place = known ?? null;
  if (!known) return scrollTo([0, 0]);
  if (known.look === lookName() && Array.isArray(known.corner)) return scrollTo(known.corner);
  scrollTo(asSeen(known.spot).map((at, axis) => at * cell - inSight()[axis] / 2));
}

function drawAt(size) {
  cell = size;
  board.style.fontSize = `${size}px`;
  canvas.style.minWidth = canvas.style.minHeight = "";
}

/**
 * Scrolls as little as will show the cells. With `shrink`, cells too far apart are drawn smaller.
 * Returns whether it has scrolled.
 */
function reveal(indices, shrink) {
  const spots = indices.map((index) => asSeen(spotOf(index)));
  const from = [0, 1].map((axis) => Math.min(...spots.map((spot) => spot[axis])));
  const to = [0, 1].map((axis) => Math.max(...spots.map((spot) => spot[axis])) + 1);
  if (shrink) {
    const room = [pane.clientWidth, pane.clientHeight];
    if (cell !== sizes.cell) {
      // A shrunken field may have left the pane smaller than it can be.
      const corner = scrolled().map((at) => (at * sizes.cell) / cell);
      drawAt(sizes.cell);
      scrollTo(corner);
      [room[0], room[1]] = inSight();
    }
    const fitting = Math.floor(Math.min(...room.map((size, axis) => size / (to[axis] - from[axis]))));
    if (fitting < cell) drawAt(Math.max(fitting, SMALLEST_OVERVIEW));
  }
  const corner = scrolled().map((at, axis) => {
    const [start, end, size] = [from[axis] * cell, to[axis] * cell, inSight()[axis]];
    const margin = Math.max(0, Math.min(1.5 * cell, (size - end + start) / 2));
    if (start < at) return start - margin;
    return end > at + size ? Math.min(start, end + margin - size) : at;
  });
  if (corner.join() === scrolled().join()) return false;
  scrollTo(corner);
  return true;
}

/** With no game going on, a field that the panel has cut is better seen whole, if legibly. */
function showWhole() {
  if (state.isMainGame && !["won", "lost"].includes(state.field)) return false;
  if (zoomFactor() > 1) return false;
  const [before, corner] = [cell, scrolled()];
  drawAt(sizes.cell);
  const counts = asSeen(shape);
  const isCut = (axis) => counts[axis] * cell > inSight()[axis];
  const outer = [pane.offsetWidth, pane.offsetHeight];
  const fitting = Math.floor(Math.min(...outer.map((size, axis) => size / counts[axis])));
  if (!isCut(0) && !isCut(1)) return true;
  const isProving = Boolean(state.proof);
  const isLegible = fitting >= (isProving ? SMALLEST_UNDER_PROOF : SMALLEST_WHOLE[sizes.layout]);
  drawAt(isLegible ? fitting : before);
  scrollTo(corner);
  return isLegible;
}

export function showLitCells(areNew = false) {
  followsLit ||= areNew;
  if (showWhole()) return;
  if (lit.size) {
    // A scroll that only a rotation called for is not the player's place, which turning back restores.
    if (followsLit && reveal([...lit], true) && (areNew || place?.look === lookName())) notePlace();
    return;
  }
  if (cell === sizes.cell) return;
  const box = pane.getBoundingClientRect();
  const anchor = lastPress ?? anchorAt(box.left + box.width / 2, box.top + box.height / 2);
  drawAt(sizes.cell);
  holdAnchor(anchor);
}

// When a message goes, a pane that was scrolled to its end would slide back under the finger.
// Blank space past the field holds it still, until the player scrolls or turns to something else.
function holdStill() {
  if (!isPlaying || place?.look !== lookName() || state.field !== "playing") return;
  for (let tries = 0; tries < 3 && scrolled().some((at, axis) => at < place.corner[axis] - 1); tries += 1) {
    setLeastCanvas(place.corner);
    scrollTo(place.corner);
  }
}

function setLeastCanvas(corner) {
  const [width, height] = corner.map((at, axis) => (at ? `${at + inSight()[axis]}px` : ""));
  Object.assign(canvas.style, { minWidth: width, minHeight: height });
}

function showHiddenSides() {
  const beyond = {
    left: pane.scrollLeft,
    up: pane.scrollTop,
    right: board.offsetWidth - pane.clientWidth - pane.scrollLeft,
    down: board.offsetHeight - pane.clientHeight - pane.scrollTop,
  };
  const sides = Object.keys(beyond).filter((side) => beyond[side] > 2);
  if (frame.dataset.more !== sides.join(" ")) frame.dataset.more = sides.join(" ");
}

export const drawnCell = () => cell;
export const revealCell = (index) => queueMicrotask(() => index < cells.length && reveal([index], false) && notePlace());

/** The layout has changed, or the field has. */
export function resizePane(newSizes, anchor) {
  sizes = newSizes;
  lastPress = null;
  board.toggleAttribute("data-turned", sizes.turned);
  drawAt(sizes.cell);
  if (anchor) return holdAnchor(anchor);
  goTo(place?.shape === shapeName() ? place : homeOfShape());
  queueMicrotask(showLitCells);
}

/** A review or a lesson has a place of its own, and the game gets its place back after it. */
watch(["isMainGame"], () => {
  root.toggleAttribute("data-studying", !state.isMainGame);
  if (!state.isMainGame) return;
  queueMicrotask(() => {
    drawAt(sizes.cell);
    lastPress = null;
    goTo(homeOfShape());
    showLitCells();
  });
});

/** For a game that this tab has not shown before. */
export function startAt(index) {
  const spot = spotOf(index).map((at) => at + 0.5);
  if (!homeOfShape()) queueMicrotask(() => goTo({ shape: shapeName(), spot }));
}

pane.addEventListener("scroll", () => {
  showHiddenSides();
  if (scrolled().join() === ownScroll) return;
  ownScroll = null;
  // A pane that has grown scrolls back by itself, which is not the player's doing.
  const hasGrown = place?.look === lookName() && inSight().some((size, axis) => size > place.size?.[axis]);
  if (isPlaying && hasGrown) {
    holdStill();
    place.size = inSight();
    return;
  }
  lastPress = null;
  notePlace();
  if (canvas.style.minWidth || canvas.style.minHeight) setLeastCanvas(scrolled());
});
addEventListener(
  "pointerdown",
  (event) => {
    lastPress = board.contains(event.target) ? anchorAt(event.clientX, event.clientY) : null;
    isPlaying = Boolean(event.target.closest?.("#frame, #tools"));
    if (lastPress) notePlace();
    if (!isPlaying) canvas.style.minWidth = canvas.style.minHeight = "";
  },
  { capture: true, passive: true },
);
// Most mice have one wheel, and a browser gives it to up and down alone.
pane.addEventListener(
  "wheel",
  (event) => {
    const isUpOrDown = Math.abs(event.deltaY) > Math.abs(event.deltaX) && !event.ctrlKey;
    if (!isUpOrDown || pane.scrollHeight > pane.clientHeight) return;
    const before = pane.scrollLeft;
    pane.scrollLeft += event.deltaY;
    if (pane.scrollLeft !== before) event.preventDefault();
  },
  { passive: false },
);
addEventListener("pagehide", storeHomes);

// The panel's size is what changes the pane's. Watching that leaves this free to resize the field.
const watcher = new ResizeObserver(() => {
  if (!sizes) return;
  showLitCells();
  if (!lit.size) holdStill();
  if (place) place.size = inSight();
  showHiddenSides();
});
watcher.observe(byId("panel"));
