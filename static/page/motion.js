// The motion that follows a move. The field's state is final already: this lays passing shapes over
// the part that is in sight, and takes no press. No cell moves, since the next one may be aimed at.
import { byId, root } from "./dom.js";
import { draw, painted } from "./field.js";
import { cells, shape, spotOf } from "./grid.js";
import { asSeen, drawnCell, showLitCells } from "./pane.js";
import { watch } from "./state.js";

const pane = byId("pane");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const BANDS = 8; // cells equally far from the origin fade as one shape, so a large field has no more layers
const CELLS_A_FRAME = 40;
const LEAST_FLOOD = 8; // a chord opens fewer, and its cells must be read at once
const SPARKS = 16;
// A firework's place, in parts of what is in sight, and its delay.
const FIREWORKS = [[0.5, 0.45, 100], [0.24, 0.3, 350], [0.76, 0.34, 500], [0.5, 0.62, 700]];
const PLANTED = { transform: ["translateY(-20%) scale(0.95, 1.15)", "translateY(7%) scale(1.15, 0.85)", "none"] };
const WAVE_MS = 480;

const percent = (part) => `${100 * part}%`;
// A cell, less the line between cells.
const tile = ({ x, y }) => `M${x + 0.12} ${y}h.73q.12 0 .12.12v.73q0 .12-.12.12h-.73q-.12 0-.12-.12v-.73q0-.12.12-.12`;
const flag = ({ x, y }) => `M${x + 0.33} ${y + 0.75}v-.54l.39.15-.39.15m-.09.24h.24`;
const star = (turn, far) =>
  `<path transform="rotate(${360 * turn}) translate(${far})" d="m0-5 1.5 3.2 3.5.5-2.6 2.5.7 3.5L0 3-3.1 4.7l.7-3.5L-5-1.3l3.5-.5z"/>`;
const BURST = Array.from({ length: SPARKS }, (_, at) => star(at / SPARKS, at % 2 ? 45 : 28)).join("");

/** The part in sight, with the `changed` cells in it: their places there, and how `far` they are from the origin. */
function sightFrom(origin, indices) {
  const [size, counts] = [drawnCell(), asSeen(shape)];
  const [left, top] = [pane.scrollLeft, pane.scrollTop].map((at) => Math.max(0, Math.floor(at / size)));
  const across = Math.min(counts[0], Math.ceil((pane.scrollLeft + pane.clientWidth) / size)) - left;
  const down = Math.min(counts[1], Math.ceil((pane.scrollTop + pane.clientHeight) / size)) - top;
  const placeOf = (index) => asSeen(spotOf(index)).map((at, axis) => at - [left, top][axis]);
  const [fromX, fromY] = placeOf(origin);
  const changed = indices
    .map((index) => [...placeOf(index), cells[index].face])
    .filter(([x, y]) => x >= 0 && x < across && y >= 0 && y < down)
    .map(([x, y, face]) => ({ x, y, face, far: Math.hypot(x - fromX, y - fromY) }));
  const reach = Math.hypot(Math.max(fromX, across - fromX), Math.max(fromY, down - fromY));
  // In parts of the field, which on a phone's side may shrink when the result's card comes.
  const box = {
    left: percent(left / counts[0]), width: percent(across / counts[0]),
    top: percent(top / counts[1]), height: percent(down / counts[1]),
  };
  return { across, down, from: { x: fromX, y: fromY }, changed, reach, box };
}

/**
 * Every start and end of an animation wakes the page for a frame. So all the shapes of a layer
 * last as long as the layer does, and each plays its `keyframes` from `delay` for `duration`.
 */
function show({ layer, ms }, element, keyframes, duration, delay = 0) {
  const count = Object.values(keyframes)[0].length;
  const held = Object.entries(keyframes).map(([name, values]) => [name, [values[0], ...values, values.at(-1)]]);
  const offset = [0, ...Array.from({ length: count }, (_, at) => Math.min(1, (delay + (duration * at) / (count - 1)) / ms)), 1];
  layer.appendChild(element).animate({ ...Object.fromEntries(held), offset }, { duration: ms, fill: "both" }).onfinish = () => layer.remove();
}

function picture(className, viewBox, markup) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", viewBox);
  svg.innerHTML = markup;
  return svg;
}

/** The `outline` of each spot, as a picture for each band with its delay: at `reach`, that is `spread` ms. */
function inBands({ across, down }, spots, className, outline, reach, spread) {
  const [bands, last] = [[], Math.min(BANDS - 1, Math.floor(reach / 1.5))];
  for (const spot of spots) if (spot.far) (bands[Math.round((last * spot.far) / reach)] ??= []).push(outline(spot));
  return bands.flatMap((paths, band) => [[picture(className, `0 0 ${across} ${down}`, `<path d="${paths.join("")}"/>`), (spread * band) / (last || 1)]]);
}

/** Covers over the changed cells fade, the nearest first. */
function uncover(stage, reach, spread, duration, wait = 0) {
  for (const [covers, delay] of inBands(stage, stage.changed, "covers", tile, reach, spread)) {
    show(stage, covers, { opacity: [1, 0] }, duration, wait + delay);
  }
}

/** A square of `size` cells, with its middle in the middle of a cell. */
function placed({ across, down }, element, { x, y }, size) {
  Object.assign(element.style, {
    left: percent((x + (1 - size) / 2) / across), width: percent(size / across),
    top: percent((y + (1 - size) / 2) / down), height: percent(size / down),
  });
  return element;
}

const sprite = (stage, className, spot, size) => placed(stage, Object.assign(document.createElement("i"), { className }), spot, size);
const animateSign = (cell, keyframes, timing) => cell.animate(keyframes, { pseudoElement: "::before", fill: "backwards", ...timing });

function ring(stage, className, delay) {
  const spreading = { transform: ["scale(0)", "scale(0.6)", "scale(1.2)"], opacity: [1, 0.9, 0] };
  show(stage, sprite(stage, className, stage.from, 2 * stage.reach), spreading, 1.2 * WAVE_MS, delay);
}

function flood(stage) {
  const reach = Math.max(1, ...stage.changed.map(({ far }) => far));
  const spread = Math.min(170, 20 * (reach - 1));
  uncover({ ...stage, ms: spread + 80 }, reach, spread, 80);
}

function pluck(stage) {
  const lifted = { transform: ["none", "translate(9%, -45%) rotate(15deg)", "translate(15%, -70%) rotate(25deg) scale(1.2)"], opacity: [1, 1, 0] };
  for (const spot of stage.changed) show(stage, sprite(stage, "plucked", spot, 0.74), lifted, stage.ms);
}

function explode(stage, origin) {
  uncover(stage, stage.reach, WAVE_MS, 120);
  ring(stage, "shock", 0);
  show(stage, sprite(stage, "flash", stage.from, 4), { transform: ["scale(0.3)", "scale(0.85)", "none"], opacity: [1, 0.9, 0] }, 320);
  const jolt = ["scale(1.7)", "scale(1.4) rotate(-18deg)", "scale(1.2) rotate(14deg)", "rotate(-6deg)", "none"];
  animateSign(cells[origin], { transform: jolt }, { duration: 450, easing: "ease-out" });
}

/** Pictures of the last flags go up over the covers, and then both give way to the cells. */
function wave(stage) {
  uncover(stage, stage.reach, WAVE_MS, 100, 200);
  const flags = stage.changed.filter(({ face }) => face === "flag");
  const rising = { transform: [0.4, -0.18, 0, 0].map((by) => `translateY(${percent(by / stage.down)})`), opacity: [0, 1, 1, 0] };
  for (const [band, delay] of inBands(stage, flags, "flags", flag, stage.reach, WAVE_MS)) show(stage, band, rising, 320, delay);
  ring(stage, "gleam", 0);
}

function triumph(stage) {
  const { across, down } = stage;
  wave(stage);
  ring(stage, "gleam", 600);
  const bursting = { transform: ["scale(0)", "scale(0.75) rotate(10deg)", "scale(0.95) rotate(16deg)", "rotate(20deg)"], opacity: [1, 1, 1, 0] };
  FIREWORKS.forEach(([x, y, delay], at) => {
    const burst = picture(`spark tint-${at % 3}`, "-50 -50 100 100", BURST);
    show(stage, placed(stage, burst, { x: x * across - 0.5, y: y * down - 0.5 }, Math.max(6, Math.min(across, down) / 1.2)), bursting, 800, delay);
  });
}

// Each with how long it lasts.
const MOTIONS = { open: [flood], unflag: [pluck, 140], lost: [explode, 600], won: [wave, 800], triumph: [triumph, 1500] };
let latest = 0; // the field that a motion belongs to

/** Draws the cells over the next frames, the nearest to `origin` first. */
function drawOutwards(origin, indices) {
  const far = (index) => Math.hypot(...spotOf(index).map((at, axis) => at - spotOf(origin)[axis]));
  const waiting = indices.map((index) => [cells[index], far(index)]).sort((one, other) => one[1] - other[1]);
  for (const [cell] of waiting) painted.delete(cell);
  const drawSome = (count) => {
    for (const [cell] of waiting.splice(0, count)) draw(cell);
    // The second frame sets up the motion. A field ten times as large takes no longer, and so does more in each.
    const next = count === 1 ? LEAST_FLOOD : Math.max(CELLS_A_FRAME, indices.length / 16);
    if (waiting.length) requestAnimationFrame(() => drawSome(next));
  };
  requestAnimationFrame(() => drawSome(1));
}

/** The first frame has the move itself to pay for, so a large change shows only its origin then. */
export function move(name, origin, indices) {
  if (stillness.matches || root.dataset.skin === "classic" || !cells[origin]) return;
  if (name === "flag") for (const index of indices) queueMicrotask(() => animateSign(cells[index], PLANTED, { duration: 120 }));
  if (!MOTIONS[name] || (name === "open" && indices.length < LEAST_FLOOD)) return;
  const [[play, ms], field] = [MOTIONS[name], latest];
  const begin = () => {
    if (field !== latest || !cells[origin]) return;
    if (ms > WAVE_MS) showLitCells(); // a finished field may scroll or shrink
    const sight = sightFrom(origin, indices);
    const layer = Object.assign(document.createElement("div"), { className: "motion" });
    Object.assign(layer.style, sight.box);
    play({ ...sight, layer, ms }, origin);
    if (layer.firstChild) byId("motions").append(layer);
  };
  requestAnimationFrame(name === "unflag" ? begin : () => requestAnimationFrame(begin));
  drawOutwards(origin, indices);
}

// What was meant for one field must not play over the next.
watch(["field", "isMainGame"], () => {
  latest += 1;
  byId("motions").replaceChildren();
});
