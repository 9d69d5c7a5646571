// What marks a move beside the field itself: its sound, and a brief celebration of a win.
import { byId } from "./dom.js";
import { look } from "./from-head.js";
import { playSound } from "./sounds.js";

const frame = byId("frame");
const PIECES = 36;

function celebrate() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const burst = frame.appendChild(Object.assign(document.createElement("div"), { className: "confetti" }));
  const reach = Math.min(frame.clientWidth, frame.clientHeight) * 0.6;
  for (let piece = 0; piece < PIECES; piece += 1) {
    const [angle, far] = [(2 * Math.PI * piece) / PIECES, reach * (0.35 + 0.65 * Math.random())];
    const { style } = burst.appendChild(document.createElement("i"));
    style.setProperty("--x", `${far * Math.cos(angle)}px`);
    style.setProperty("--y", `${far * Math.sin(angle)}px`);
    style.setProperty("--spin", `${Math.random() * 2 - 1}turn`);
  }
  burst.addEventListener("animationend", () => burst.remove());
}

/** `name` is what a move did: "open", "flag", "unflag", "won", "lost" or, in a sprint, "missed". */
export function cue(name) {
  if (look.sound) playSound(name === "missed" ? "lost" : name);
  // Not in the frame of the move itself, which has a whole field to draw.
  if (name === "won") requestAnimationFrame(() => setTimeout(celebrate));
}
