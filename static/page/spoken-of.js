// The cells that the panel speaks of, in the order in which they are given room in sight.
import { cells, lit, spotOf } from "./grid.js";
import { state } from "./state.js";

const indicesIn = (list) => list.split(",").map(Number);

export const proofCells = () => indicesIn(state.proofPlace);

/** Those of the frame on show: the lit digit with its neighbours, the answer, and the rest. */
export function frameCells() {
  const all = indicesIn(state.framePlace);
  const isByDigit = (index) => spotOf(index).every((at, axis) => Math.abs(at - spotOf(all[0])[axis]) <= 1);
  return [...all.filter(isByDigit), state.answerCell, ...all];
}

/** With no proof, the player's move and an explosion come first. */
export function spokenOf() {
  if (state.proofPlace) return [...frameCells(), ...proofCells()];
  return [...[...lit].filter((index) => cells[index].matches("[data-move], [data-cell=exploded]")), ...lit];
}
