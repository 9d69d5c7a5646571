// A sprint's answer to a press, drawn where the eyes are, since the next position is already there.
import { cells } from "./grid.js";

const SHOWN_MS = 600; // sprint.css fades it in as long

/** `answer` is "right" or "wrong". It stands on the cell's upper edge, clear of a finger. */
export function stamp(answer, cell) {
  const { x, y, width } = cells[cell].getBoundingClientRect();
  const sign = Object.assign(document.createElement("div"), { className: "stamp" });
  sign.dataset.answer = answer;
  Object.assign(sign.style, { left: `${x + width / 2}px`, top: `${y}px` });
  document.body.append(sign);
  setTimeout(() => sign.remove(), SHOWN_MS);
}
