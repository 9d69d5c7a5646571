// The field's elements: makes them, and finds the one under a pointer.
import { byId } from "./dom.js";
import { text } from "./language.js";

const board = byId("board");

const element = (className, role) => {
  const made = document.createElement("div");
  made.className = className;
  made.setAttribute("role", role);
  return made;
};

export let cells = [];
export let shape = null; // [columns, rows]
export const lit = new Set(); // the cells that the panel is speaking of, by index
export const spotOf = (index) => [index % shape[0], Math.floor(index / shape[0])];

/** `layOut` runs while the rows are empty: it changes what cells inherit, and each would be styled twice. */
export function makeCells(width, height, layOut) {
  shape = [width, height];
  lit.clear();
  const cell = element("cell", "gridcell");
  cell.dataset.cell = cell.dataset.face = "closed";
  cell.tabIndex = -1;
  // VoiceOver on iOS skips a cell that holds no text, whatever its label.
  cell.appendChild(document.createElement("span")).append(text("page.cell.closed"));
  const rows = Array.from({ length: height }, () => element("row", "row"));
  board.replaceChildren(...rows);
  cells = Array.from({ length: width * height }, () => cell.cloneNode(true));
  cells.forEach((made, index) => (made.cellNumber = index));
  cells[0].tabIndex = 0;
  board.style.setProperty("--columns", width);
  layOut();
  rows.forEach((row, y) => row.append(...cells.slice(y * width, (y + 1) * width)));
  nameRowAfter(cells[0]);
}

/** On coming into a grid Orca reads a whole row, unless it has a name. So the way in lends it one. */
export function nameRowAfter(cell) {
  const before = byId("way-in");
  before?.parentElement.removeAttribute("aria-labelledby");
  before?.removeAttribute("id");
  cell?.setAttribute("id", "way-in");
  cell?.parentElement.setAttribute("aria-labelledby", "way-in");
}

// A cell's rounded corners let a press through to its row.
export function cellAt(x, y, target = document.elementFromPoint(x, y)) {
  if (target?.parentElement !== board) return target?.closest("#board .cell");
  const distance = (cell) => {
    const box = cell.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  return [...target.children].reduce((one, other) => (distance(other) < distance(one) ? other : one));
}
