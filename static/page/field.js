// Draws the field: its shape, and Python's batches of changes to its cells.
import { byId, root } from "./dom.js";
import { cells, lit, makeCells, shape } from "./grid.js";
import { QUICK_TAP_MS } from "./press-under-way.js";
import { layOut } from "./layout.js";
import { drawLoupe } from "./loupe.js";
import { showLitCells } from "./pane.js";
import { inputDevice } from "./presses.js";
import { changeState, state, watch } from "./state.js";

const [frame, board] = ["frame", "board"].map(byId);

export function shapeField(width, height) {
  if (shape?.[0] === width && shape[1] === height) return;
  makeCells(width, height, layOut);
  nameProofCells();
}

const put = (cell, name, value) => {
  if (value) cell.setAttribute(name, value);
  else cell.removeAttribute(name);
};

// `data-cell` and the label are true at once. What is drawn, `data-face`, may follow in the next few
// frames, under a motion's covers: restyling all of `expert` at once would take two frames.
export const painted = new Set();

export function draw(cell) {
  cell.dataset.face = cell.face;
  if (cell.shade || cell.dataset.shade) put(cell, "data-shade", cell.shade);
}

// A line for each look, with tabs between its parts: the face, its shade ("dimmed", "done" or
// "question"), the mark, the chance, whether it is the player's move, and the spoken state;
// then the index and the spoken place of each cell that has it.
export function paintCells(batch) {
  let litChanged = false;
  for (const line of batch.split("\n")) {
    const [face, shade, mark, chance, move, state, ...places] = line.split("\t");
    for (let at = 0; at < places.length; at += 2) {
      const cell = cells[places[at]];
      const isLit = Boolean(mark) || face === "exploded";
      if (isLit !== lit.has(cell.cellNumber) || (isLit && mark !== cell.mark)) {
        lit[isLit ? "add" : "delete"](cell.cellNumber);
        litChanged = true;
      }
      cell.setAttribute("data-cell", face);
      cell.setAttribute("aria-label", `${state}, ${places[at + 1]}`);
      if (cell.shade) cell.removeAttribute(`data-${cell.shade}`);
      if (shade) cell.setAttribute(`data-${shade}`, "");
      if (mark || cell.mark) put(cell, "data-mark", mark);
      if (chance || cell.chance) put(cell, "data-chance", chance);
      if (move || cell.move) cell.toggleAttribute("data-move", Boolean(move));
      cell.firstChild.firstChild.data = state;
      painted.add(Object.assign(cell, { face, shade, mark, chance, move }));
    }
  }
  // By then a motion has taken out the cells that it will draw.
  queueMicrotask(() => painted.forEach((cell) => painted.delete(cell) && draw(cell)));
  drawLoupe();
  // By then the panel is drawn too, and has taken its room.
  if (litChanged) requestAnimationFrame(() => showLitCells(true));
}

function nameProofCells() {
  for (const [name, index] of [["data-lit", state.litCell], ["data-answer", state.answerCell]]) {
    board.querySelector(`[${name}]`)?.removeAttribute(name);
    cells[index]?.setAttribute(name, "");
  }
}

let pressed = [];
let pressTimer;

/**
 * The cells that look pressed, by their indices with commas between. A finger hides the one cell
 * that it is on, so a quick tap or the start of a pan is spared that frame.
 */
export function showPressed(indices) {
  for (const cell of pressed) cell.removeAttribute("data-pressed");
  pressed = indices ? indices.split(",").map((index) => cells[index]) : [];
  const show = () => {
    for (const cell of pressed) cell.setAttribute("data-pressed", "");
    changeState({ isPressing: pressed.length > 0 });
  };
  clearTimeout(pressTimer);
  if (pressed.length === 1 && inputDevice === "touch") pressTimer = setTimeout(show, QUICK_TAP_MS);
  else show();
}

watch(["litCell", "answerCell"], nameProofCells);
watch(["field"], () => {
  board.dataset.state = state.field;
  board.toggleAttribute("data-paused", state.field === "paused"); // a rule on the state would restyle every cell at each change
});
watch(["minesLeft"], () => (byId("mines-left").textContent = state.minesLeft));
watch(["time"], () => (byId("timer").textContent = state.time));

frame.addEventListener("contextmenu", (event) => event.preventDefault());
// iOS shows its magnifier for a hold that follows a tap, unless the tap's end was cancelled. That
// also cancels the click, which is all that the page hears of a tap until Python runs.
let isForPython = false;
board.addEventListener("pointerdown", () => (isForPython = root.hasAttribute("data-ready")));
board.addEventListener("pointercancel", () => (isForPython = false));
board.addEventListener("touchend", (event) => isForPython && event.cancelable && event.preventDefault());
// The middle button chords, and must not start the browser's own scrolling.
board.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
