// The part of the field that is in sight: it keeps the player's place, and the cells being spoken of.
import { byId, root } from "./dom.js";
import { boxInSight, centredCorner, FINGER_CELL, fits, nearestCorner, proofCell, wantedCell } from "./framing.js";
import { seat } from "./from-head.js";
import { cells, lit, shape, spotOf } from "./grid.js";
import { isPlayingOnField, noteFieldJump } from "./presses.js";
import { frameCells, proofCells, spokenOf } from "./spoken-of.js";
import { state, watch } from "./state.js";
import { store, stored } from "./storage.js";
import { zoomFactor } from "./zoom-memory.js";

const [frame, pane, canvas, board] = ["frame", "pane", "canvas", "board"].map(byId);
const KEY = `view:${seat}`;
const KEPT_PLACES = 4;
const SMALLEST_WHOLE = { wide: 16, narrow: 16, low: 14 };

let sizes = null; // the layout's
let cell = 0; // as drawn: not the layout's under a proof, or in a field shrunk to be whole
let place = null; // where the player is now, or was before the proof on show
let closeUp = null; // the view of that proof: its `place`, the player's `own` cell, and `isZoomed` by hand
let beforeHint = null; // the `place` that a hint scrolled away from, which its proof returns to
let ownScroll = null; // where this script has just scrolled to
let lastPress = null; // the anchor of the last press on the field, until the field is moved
let isPlaying = true; // the last press was on the field or a tool, rather than on a way out
let followsLit = true; // until the player pans or zooms a lit cell out of sight
// Where the player was in the game itself, by the field's shape, the latest last.
const kept = stored(KEY, "sessionStorage")?.places;
let homes = Array.isArray(kept) ? kept.filter((home) => Array.isArray(home?.spot)) : [];

const shapeName = () => shape.join("x");
const homeOfShape = () => homes.find((home) => home.shape === shapeName());
/** From the field's own (x, y) to the screen's, and equally back. */
export const asSeen = ([x, y]) => (board.hasAttribute("data-turned") ? [y, x] : [x, y]);
const seenSpots = (indices) => indices.map((index) => asSeen(spotOf(index)));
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
  followsLit = spokenOf().every((index) => isSeen(spotOf(index).map((at) => at + 0.5)));
  if (closeUp) return;
  beforeHint = null;
  const spot = lastPress && isSeen(lastPress.spot) ? lastPress.spot : middle;
  place = { shape: shapeName(), look: lookName(), corner, size, spot };
  if (!state.isMainGame) return;
  homes = [...homes.filter((home) => home.shape !== place.shape), place].slice(-KEPT_PLACES);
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
  frame.toggleAttribute("data-enlarged", size > sizes.cell);
  board.style.fontSize = `${size}px`;
  canvas.style.minWidth = canvas.style.minHeight = "";
}

/** Scrolls as little as will show the cells. Returns whether it has scrolled. */
function reveal(indices) {
  const corner = nearestCorner(boxInSight(seenSpots(indices), inSight(), cell), inSight(), cell, scrolled());
  if (corner.join() === scrolled().join()) return false;
  scrollTo(corner);
  return true;
}

/** The view is chosen once for a whole proof, and again only if the panel takes room that it needs. */
function showProof() {
  const spots = seenSpots(proofCells());
  const isNew = closeUp?.place !== state.proofPlace;
  if (isNew) closeUp = { place: state.proofPlace, own: closeUp?.own ?? cell };
  if (isNew || (!closeUp.isZoomed && cell > FINGER_CELL && !fits(spots, inSight(), cell))) {
    const [before, corner] = [cell, scrolled()];
    const wanted = isNew ? wantedCell(closeUp.own, state.proof === "steps") : cell;
    // The pane is no larger than its field, so its room shows only once the cells have grown.
    if (wanted !== cell) drawAt(wanted);
    const size = proofCell(spots, inSight(), closeUp.own, wanted);
    if (size !== cell) drawAt(size);
    const box = boxInSight(seenSpots(spokenOf()), inSight(), cell);
    scrollTo(cell === before ? corner : centredCorner(box, inSight(), cell));
  }
  if (!followsLit) return;
  // A place too large for the pane is followed only when a frame needs it.
  const isWhole = fits(spots, inSight(), cell);
  reveal(isWhole || isNew ? spokenOf() : frameCells());
}

function leaveProof() {
  closeUp = null;
  const press = isPlayingOnField() ? lastPress : null;
  if (press && cell === sizes.cell) {
    // Nothing has to move under the finger, so this becomes the player's place.
    place = { ...place, look: lookName(), corner: press.corner };
    holdStill();
    return notePlace();
  }
  isPlaying = false; // the field moves anyway, so no blank has to hold it
  drawAt(sizes.cell);
  goTo((beforeHint ?? { place }).place);
  if (beforeHint) notePlace();
  if (!press) return;
  noteFieldJump();
  const [x, y] = press.spot.map(Math.floor);
  if (reveal([y * shape[0] + x])) notePlace();
}

/**
 * In a review or a lesson, a field that the panel has cut is better seen whole, if legibly. A game's
 * cells stay as they are, unless its result takes half the room, as on a phone's side.
 */
function showWhole() {
  const isOver = ["won", "lost"].includes(state.field);
  if ((state.isMainGame && !(isOver && sizes.layout === "low")) || zoomFactor() > 1) return false;
  const corner = scrolled();
  const wasShrunk = cell !== sizes.cell;
  drawAt(sizes.cell);
  const counts = asSeen(shape);
  if (counts.every((count, axis) => count * cell <= inSight()[axis])) return true;
  const outer = [pane.offsetWidth, pane.offsetHeight];
  const fitting = Math.floor(Math.min(...outer.map((size, axis) => size / counts[axis])));
  const isOnlyWatched = isOver || state.takesArrows; // as a review is
  const isLegible = fitting >= (isOnlyWatched ? SMALLEST_WHOLE[sizes.layout] : FINGER_CELL);
  if (isLegible) drawAt(fitting);
  if (wasShrunk && !isLegible) goTo(place);
  else scrollTo(corner);
  return isLegible;
}

export function showLitCells(areNew = false) {
  followsLit ||= areNew;
  if (state.proofPlace) return showProof();
  if (closeUp) leaveProof();
  if (showWhole()) return;
  if (cell !== sizes.cell) {
    drawAt(sizes.cell);
    goTo(place);
  }
  if (!lit.size) beforeHint = null;
  // A scroll that only a rotation called for is not the player's place, which turning back restores.
  else if (followsLit && reveal(spokenOf()) && (areNew || place?.look === lookName())) {
    const left = beforeHint ?? { place };
    notePlace();
    if (state.isMainGame && state.field === "playing") beforeHint = left;
  }
}

/** A zoom under a proof lasts as long as the proof does. Returns whether there is one. */
export function zoomProof(size, anchor) {
  if (!closeUp) return false;
  closeUp.isZoomed = true;
  drawAt(Math.round(size));
  holdAnchor(anchor);
  return true;
}

// When a message goes, a pane that was scrolled to its end would slide back under the finger.
// Blank space past the field holds it still, until the player scrolls or turns to something else.
function holdStill() {
  if (!isPlaying || place?.look !== lookName() || state.field !== "playing") return;
  // A field that now has room to be whole takes it, and the next press is told that it has moved.
  if (place.corner.some(Boolean) && asSeen(shape).every((count, axis) => count * cell <= inSight()[axis])) {
    noteFieldJump();
    return notePlace();
  }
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
export const revealCell = (index) => queueMicrotask(() => index < cells.length && reveal([index]) && notePlace());

/** The layout has changed, or the field has. */
export function resizePane(newSizes, anchor) {
  sizes = newSizes;
  lastPress = closeUp = beforeHint = null;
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
    lastPress = closeUp = null;
    goTo(homeOfShape());
    showLitCells();
  });
});

// By the next frame a proof's panel has taken its room. Its end cannot wait, since a tap may come first.
watch(["proofPlace", "framePlace"], () => {
  if (state.proofPlace) requestAnimationFrame(() => showLitCells(true));
  else queueMicrotask(showLitCells);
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
  const hasGrown = !closeUp && place?.look === lookName() && inSight().some((size, axis) => size > place.size?.[axis]);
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
    lastPress = board.contains(event.target) ? { ...anchorAt(event.clientX, event.clientY), corner: scrolled() } : null;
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
// A phone may drop a hidden tab with no other word.
for (const kind of ["pagehide", "visibilitychange"]) addEventListener(kind, storeHomes);

// The panel's size is what changes the pane's. Watching that leaves this free to resize the field.
const watcher = new ResizeObserver(() => {
  if (!sizes) return;
  // After a review the verdict is worked out anew. Until it comes, the pane is too tall to scroll as far as it was.
  const isUnmoved = scrolled().join() === ownScroll && place?.look === lookName();
  if (state.isMainGame && state.field === "lost" && !closeUp && isUnmoved) goTo(place);
  showLitCells();
  if (!lit.size && !closeUp) holdStill();
  if (place && !closeUp) place.size = inSight();
  showHiddenSides();
});
watcher.observe(byId("panel"));
