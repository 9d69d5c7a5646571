// The motion that follows a move. The field is already drawn as it ends up: this lays passing shapes
// over the part that is in sight, and takes no press. No cell moves, since the next one may be aimed at.
import { byId, root } from "./dom.js";
import { cells, shape, spotOf } from "./grid.js";
import { asSeen, drawnCell, showLitCells } from "./pane.js";
import { watch } from "./state.js";

const pane = byId("pane");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const BANDS = 12; // cells equally far from the origin fade as one shape, so a large field has no more layers
const MOST_FLAGS = 60; // each flag that goes up is a layer
const SPARKS = 16;
// A firework's place, in parts of what is in sight, and its delay.
const FIREWORKS = [[0.5, 0.45, 100], [0.24, 0.3, 350], [0.76, 0.34, 500], [0.5, 0.62, 700]];
const PLANTED = { transform: ["translateY(-20%) scale(0.95, 1.15)", "translateY(7%) scale(1.15, 0.85)", "none"] };
const RAISED = { transform: ["translateY(35%) scale(0.2)", "translateY(-12%) scale(1.25)", "none"] };

const percent = (part) => `${100 * part}%`;
// A cell, less the line between cells.
const tile = ({ x, y }) => `M${x + 0.12} ${y}h.73q.12 0 .12.12v.73q0 .12-.12.12h-.73q-.12 0-.12-.12v-.73q0-.12.12-.12`;

/** The cells in sight, each with its place on the screen and how `far` it is from the origin, in cells. */
function sightFrom(origin) {
  const [size, counts] = [drawnCell(), asSeen(shape)];
  const [left, top] = [pane.scrollLeft, pane.scrollTop].map((at) => Math.max(0, Math.floor(at / size)));
  const across = Math.min(counts[0], Math.ceil((pane.scrollLeft + pane.clientWidth) / size)) - left;
  const down = Math.min(counts[1], Math.ceil((pane.scrollTop + pane.clientHeight) / size)) - top;
  const [originX, originY] = asSeen(spotOf(origin));
  const from = { x: originX - left, y: originY - top };
  const spots = Array.from({ length: across * down }, (_, at) => {
    const [x, y] = [at % across, Math.floor(at / across)];
    const [column, row] = asSeen([left + x, top + y]);
    return { x, y, index: row * shape[0] + column, far: Math.hypot(x - from.x, y - from.y) };
  });
  // In parts of the field, which on a phone's side may shrink when the result's card comes.
  const box = {
    left: percent(left / counts[0]), width: percent(across / counts[0]),
    top: percent(top / counts[1]), height: percent(down / counts[1]),
  };
  return { spots, across, down, from, box };
}

const farthest = (spots) => spots.reduce((most, { far }) => Math.max(most, far), 1);

/** Adds a shape to the layer, which goes with the last of them. */
function show(layer, element, keyframes, timing) {
  layer.appendChild(element).animate(keyframes, { fill: "both", easing: "ease-out", ...timing }).onfinish = () => {
    element.remove();
    if (!layer.firstChild) layer.remove();
  };
}

/** Plays `opacity` on the spots, the nearest first. Those at `reach` begin after `spread` ms. */
function ripple({ layer, across, down }, className, spots, opacity, { reach, spread, duration, delay = 0 }) {
  const bands = [];
  for (const spot of spots) (bands[Math.round(((BANDS - 1) * spot.far) / reach)] ??= []).push(tile(spot));
  bands.forEach((tiles, band) => {
    const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
    svg.setAttribute("class", className);
    svg.setAttribute("viewBox", `0 0 ${across} ${down}`);
    svg.appendChild(path).setAttribute("d", tiles.join(""));
    show(layer, svg, { opacity }, { duration, delay: delay + (spread * band) / (BANDS - 1) });
  });
}

/** A square of `size` cells, with its middle in the middle of a cell. */
function sprite({ across, down }, className, { x, y }, size) {
  const made = Object.assign(document.createElement("i"), { className });
  Object.assign(made.style, {
    left: percent((x + (1 - size) / 2) / across), width: percent(size / across),
    top: percent((y + (1 - size) / 2) / down), height: percent(size / down),
  });
  return made;
}

const animateSign = (index, keyframes, timing) =>
  cells[index].animate(keyframes, { pseudoElement: "::before", easing: "ease-out", fill: "backwards", ...timing });

function flood(stage) {
  const spots = stage.changed.filter(({ far }) => far);
  const reach = farthest(spots);
  // A chord's few cells must be read at once.
  ripple(stage, "covers", spots, [1, 0], { reach, spread: Math.min(170, 20 * reach), duration: 80 });
}

function pluck(stage) {
  for (const spot of stage.changed) {
    const lifted = { transform: ["none", "translate(15%, -70%) rotate(25deg) scale(1.2)"], opacity: [1, 1, 0] };
    show(stage.layer, sprite(stage, "plucked", spot, 0.74), lifted, { duration: 140 });
  }
}

function explode(stage, origin) {
  const { layer, from, spots, changed } = stage;
  const reach = farthest(spots);
  ripple(stage, "covers", changed, [1, 0], { reach, spread: 480, duration: 120 });
  const ring = { transform: ["scale(0.02)", "scale(1)"], opacity: [1, 0.8, 0] };
  show(layer, sprite(stage, "shock", from, 2 * reach), ring, { duration: 520, easing: "linear" });
  show(layer, sprite(stage, "flash", from, 4), { transform: ["scale(0.3)", "none"], opacity: [1, 0.9, 0] }, { duration: 320 });
  const jolt = ["scale(1.7)", "scale(1.4) rotate(-18deg)", "scale(1.2) rotate(14deg)", "rotate(-6deg)", "none"];
  animateSign(origin, { transform: jolt }, { duration: 450 });
}

function wave(stage) {
  const { spots, changed } = stage;
  const pace = { reach: farthest(spots), spread: 480 };
  ripple(stage, "covers", changed.filter(({ far }) => far), [1, 0], { ...pace, duration: 100 });
  ripple(stage, "gleam", spots, [0, 0.6, 0], { ...pace, duration: 320 });
  const flags = changed.filter(({ index }) => cells[index].dataset.cell === "flag");
  for (const { index, far } of flags.sort((one, other) => one.far - other.far).slice(0, MOST_FLAGS)) {
    animateSign(index, RAISED, { duration: 320, delay: (pace.spread * far) / pace.reach });
  }
}

function triumph(stage) {
  const { layer, spots, across, down } = stage;
  wave(stage);
  ripple(stage, "gleam", spots, [0, 0.6, 0], { reach: farthest(spots), spread: 480, duration: 400, delay: 600 });
  const size = Math.max(0.6, Math.min(across, down) / 12);
  for (const [x, y, delay] of FIREWORKS) {
    for (let spark = 0; spark < SPARKS; spark += 1) {
      const [turn, flight] = [spark / SPARKS + x, spark % 2 ? 4.6 : 2.9]; // two circles, in a spark's own sizes
      const flown = (part, scale) => `rotate(${turn}turn) translateX(${percent(part * flight)}) scale(${scale})`;
      const keyframes = { transform: [flown(0, 0), flown(0.75, 1.1), flown(0.95, 1), flown(1, 0)] };
      show(layer, sprite(stage, `spark tint-${spark % 3}`, { x: x * across - 0.5, y: y * down - 0.5 }, size), keyframes, { duration: 800, delay });
    }
  }
}

function plant({ changed }) {
  for (const { index } of changed) animateSign(index, PLANTED, { duration: 120, easing: "linear" });
}

const MOTIONS = { open: flood, flag: plant, unflag: pluck, lost: explode, won: wave, triumph };
const awaited = new Set();

/** It begins with the frame that draws the move, which lays the page out anyway. */
export function move(name, origin, isChanged) {
  if (!MOTIONS[name] || stillness.matches || root.dataset.skin === "classic") return;
  const request = requestAnimationFrame(() => {
    awaited.delete(request);
    if (!cells[origin]) return;
    if (["lost", "won", "triumph"].includes(name)) showLitCells(); // a finished field may shrink, and show more
    const sight = sightFrom(origin);
    const layer = Object.assign(document.createElement("div"), { className: "motion" });
    layer.setAttribute("aria-hidden", "true");
    Object.assign(layer.style, sight.box);
    MOTIONS[name]({ ...sight, layer, changed: sight.spots.filter(({ index }) => isChanged(index)) }, origin);
    if (layer.firstChild) byId("board").after(layer);
  });
  awaited.add(request);
}

// What was meant for one field must not play over the next.
watch(["field", "isMainGame"], () => {
  awaited.forEach((request) => cancelAnimationFrame(request));
  awaited.clear();
  for (const layer of pane.querySelectorAll(".motion")) layer.remove();
});
