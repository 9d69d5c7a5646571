// The size of the cells, by two fingers or by buttons. A pinch only scales a picture of the field:
// nothing is laid out, and Python hears nothing, until the fingers lift.
import { announce, byId } from "./dom.js";
import { layOut, sizes } from "./layout.js";
import { anchorAt, drawnCell, resizePane, zoomProof } from "./pane.js";
import { keepZoomFactor } from "./zoom-memory.js";

const [pane, board] = ["pane", "board"].map(byId);
const STEP = 1.2;
let pinch = null;

const limited = (size) => Math.min(Math.max(size, sizes.limits[0]), sizes.limits[1]);

function zoomTo(size, anchor) {
  if (zoomProof(limited(size), anchor)) return;
  keepZoomFactor(limited(size) / sizes.plain);
  layOut(anchor);
  resizePane(sizes, anchor);
}

for (const [id, step] of [["zoom-in", STEP], ["zoom-out", 1 / STEP]]) {
  byId(id).addEventListener("click", () => {
    const box = pane.getBoundingClientRect();
    const middle = anchorAt(box.left + box.width / 2, box.top + box.height / 2);
    zoomTo(drawnCell() * step, middle);
  });
}

const between = ([one, other]) => ({
  x: (one.clientX + other.clientX) / 2,
  y: (one.clientY + other.clientY) / 2,
  apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
});

// A thumb that rests beside the field is no half of a pinch.
const fingersOf = (event) => [...event.touches].filter(({ target }) => pane.contains(target));

function begin(event) {
  if (fingersOf(event).length !== 2 || pinch) return;
  if (event.cancelable) event.preventDefault();
  const start = between(fingersOf(event));
  const anchor = anchorAt(start.x, start.y);
  pinch = { start, now: start, anchor, box: board.getBoundingClientRect(), scale: 1 };
  board.style.willChange = "transform";
  announce("saper-pinch");
}

function follow(event) {
  if (!pinch || fingersOf(event).length < 2) return;
  if (event.cancelable) event.preventDefault();
  const { start, box } = pinch;
  const [now, cell] = [between(fingersOf(event)), drawnCell()];
  const scale = limited((cell * now.apart) / start.apart) / cell;
  const [x, y] = [now.x - box.left - (start.x - box.left) * scale, now.y - box.top - (start.y - box.top) * scale];
  board.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  Object.assign(pinch, { now, scale });
}

function end(event) {
  if (!pinch || fingersOf(event).length >= 2) return;
  const { now, anchor, scale } = pinch;
  pinch = null;
  board.style.transform = board.style.willChange = "";
  zoomTo(drawnCell() * scale, { ...anchor, x: now.x, y: now.y });
}

pane.addEventListener("touchstart", begin, { passive: false });
pane.addEventListener("touchmove", follow, { passive: false });
pane.addEventListener("touchend", end);
pane.addEventListener("touchcancel", end);
