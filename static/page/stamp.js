// A sprint's answer to a press. The next position is already there, and a sign on it would mislead.
import { byId } from "./dom.js";

const SHOWN_MS = 600; // sprint.css fades it in as long

/** `answer` is "right" or "wrong". It stands on the bar of the time, until that runs out. */
export function stamp(answer) {
  const bar = byId("sprint-time");
  if (!bar) return;
  const { x, y, width } = bar.getBoundingClientRect();
  const sign = Object.assign(document.createElement("div"), { className: "stamp" });
  sign.dataset.answer = answer;
  Object.assign(sign.style, { left: `${x + width / 2}px`, top: `${y}px` });
  document.body.append(sign);
  setTimeout(() => sign.remove(), SHOWN_MS);
}
