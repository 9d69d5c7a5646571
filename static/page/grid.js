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

export function makeCells(width, height) {
  shape = [width, height];
  lit.clear();
  const cell = element("cell", "gridcell");
  cell.dataset.cell = cell.dataset.face = "closed";
  cell.tabIndex = -1;
  // VoiceOver on iOS skips a cell that holds no text, whatever its label.
  cell.appendChild(document.createElement("span")).append(text("page.cell.closed"));
  const row = element("row", "row");
  row.append(...Array.from({ length: width }, () => cell.cloneNode(true)));
  board.replaceChildren(...Array.from({ length: height }, () => row.cloneNode(true)));
  cells = [...board.querySelectorAll(".cell")];
  cells.forEach((made, index) => (made.cellNumber = index));
  cells[0].tabIndex = 0;
  board.style.setProperty("--columns", width);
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
