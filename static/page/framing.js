// How large to draw cells, and where to scroll, so that some of them are in sight. Pure arithmetic:
// pane.js applies it. Every pair is [across, down] on the screen, and a spot is a cell's place.

/** Sizes of a cell, in pixels. */
export const FINGER_CELL = 22; // on smaller cells a tap lands on the neighbour
const SMALL_CELL = 34; // under this, a count on a zone cannot be read
const CLOSE_CELL = 44;
const MARGIN_CELLS = 1.5;

const AXES = [0, 1];
const boxOf = (spot) => spot.map((at) => [at, at + 1]);
const widened = (box, spot) => box.map(([from, to], axis) => [Math.min(from, spot[axis]), Math.max(to, spot[axis] + 1)]);
const boxRound = (spots) => spots.reduce(widened, boxOf(spots[0]));
const fitting = (box, room, spare = 0) => Math.floor(Math.min(...box.map(([from, to], axis) => room[axis] / (to - from + spare))));

export const fits = (spots, room, cell) => fitting(boxRound(spots), room) >= cell;

/** The cell that a proof would like, given the player's `own`. */
export const wantedCell = (own, isInSteps) => (isInSteps && own < SMALL_CELL ? CLOSE_CELL : Math.max(own, FINGER_CELL));

/** Cells grow while half a cell more is seen round the spots, and shrink only to show the spots themselves. */
export function proofCell(spots, room, own, wanted) {
  const box = boxRound(spots);
  const grown = Math.min(wanted, fitting(box, room, 0.5));
  return Math.max(FINGER_CELL, grown, Math.min(own, fitting(box, room)));
}

/** The box round as many of the spots as fit, the earlier ones first. */
export function boxInSight(spots, room, cell) {
  return spots.reduce((box, spot) => {
    const wider = widened(box, spot);
    return fitting(wider, room) >= cell ? wider : box;
  }, boxOf(spots[0]));
}

export const centredCorner = (box, room, cell) => AXES.map((axis) => ((box[axis][0] + box[axis][1]) * cell - room[axis]) / 2);

/** The least scroll from `corner` that shows the box, with a margin on the side that was hidden. */
export function nearestCorner(box, room, cell, corner) {
  return AXES.map((axis) => {
    const [start, end] = box[axis].map((at) => at * cell);
    const margin = Math.max(0, Math.min(MARGIN_CELLS * cell, (room[axis] - end + start) / 2));
    if (start < corner[axis]) return start - margin;
    return end > corner[axis] + room[axis] ? Math.min(start, end + margin - room[axis]) : corner[axis];
  });
}
