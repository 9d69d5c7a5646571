// Shows which cell a finger is on, above the finger.
import { byId } from "./dom.js";
import { cellAt, cells, shape } from "./grid.js";
import { QUICK_TAP_MS } from "./press-under-way.js";
import { sizes } from "./layout.js";
import { isStray } from "./presses.js";
import { state } from "./state.js";

const board = byId("board");
const [SIZE, LIFT, TREMOR_PX] = [84, 84, 10];
const loupe = Object.assign(document.createElement("div"), { className: "loupe", hidden: true });
loupe.setAttribute("aria-hidden", "true");
const copies = [-1, 0, 1].flatMap((down) => {
  const row = loupe.appendChild(Object.assign(document.createElement("div"), { className: "row" }));
  return [-1, 0, 1].map((across) => {
    const copy = row.appendChild(Object.assign(document.createElement("div"), { className: "cell" }));
    return { copy, across, down };
  });
});
document.body.append(loupe);
let press = null;
let timer;

export function drawLoupe() {
  if (loupe.hidden) return;
  const [width, height] = shape;
  for (const { copy, across, down } of copies) {
    const [right, below] = sizes.turned ? [down, across] : [across, down];
    const [x, y] = [(press.index % width) + right, Math.floor(press.index / width) + below];
    const cell = x >= 0 && x < width && y >= 0 && y < height && cells[y * width + x];
    if (cell) Object.assign(copy.dataset, { face: cell.face ?? "closed", shade: cell.shade ?? "" });
    else delete copy.dataset.face;
  }
}

const hide = () => {
  clearTimeout(timer);
  press = null;
  loupe.hidden = true;
};

function show() {
  const { x, y } = press;
  const width = sizes.lengths.span;
  // At the top of the window it stands beside the finger.
  const aside = y < LIFT + SIZE / 4 ? (x < width / 2 ? LIFT : -LIFT) : 0;
  const left = Math.min(Math.max(x + aside - SIZE / 2, 0), innerWidth - SIZE);
  loupe.style.transform = `translate(${left}px, ${Math.max(y - LIFT - SIZE / 2, 0)}px)`;
  loupe.hidden = false;
  drawLoupe();
}

board.addEventListener("pointerdown", (event) => {
  const { clientX: x, clientY: y } = event;
  hide();
  const cell = event.pointerType !== "mouse" && cellAt(x, y, event.target);
  if (!cell || !event.isPrimary || isStray() || state.field === "paused") return;
  press = { index: cell.cellNumber, x, y };
  timer = setTimeout(show, QUICK_TAP_MS);
});
board.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (press && Math.hypot(clientX - press.x, clientY - press.y) > TREMOR_PX) hide();
});
for (const kind of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(kind, (event) => (kind !== "blur" || event.target === window) && hide(), true);
}
