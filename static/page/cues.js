// What marks a move beside the field itself: its sound and its motion.
import { look } from "./from-head.js";
import { move } from "./motion.js";
import { playSound } from "./sounds.js";

/**
 * `name` is what a move did: "open", "flag", "unflag", "won", "triumph", "lost" or, in a sprint,
 * "missed". It began at the cell `origin`. `changed` is a binary number: "110" is cells 1 and 2.
 */
export function cue(name, origin, changed) {
  if (look.sound) playSound(name === "missed" ? "lost" : name);
  move(name, origin, [...changed].reverse().flatMap((bit, index) => (bit === "1" ? index : [])));
}
