// How a window is shared out between the field and the rest. Pure arithmetic: layout.js applies it.

/** Sizes of a cell, in pixels. */
const CELL = {
  comfortable: 24, // WCAG's least target
  smallest: 18, // below this a field scrolls rather than shrinks
  scrolling: 28,
  ample: 32, // the panel does not go under the field just to make cells larger than this
  slightLoss: 2, // nor to gain as little as this
  hostedLargest: 40,
  zoomedOut: 8,
  zoomedIn: 72,
};
/** The setting "cell size". A large cell is also at least `largeGain` times the automatic one. */
const CHOSEN = { leastFit: 3, small: 24, medium: 34, large: 46, largeGain: 1.2 };
/** In rem. Between the two, the largest automatic cell grows with the window: this many fill its height. */
const LARGEST = { from: 3.25, to: 4, inHeight: 14 };
/** The same for a lesson, a puzzle or a sprint on a desktop. */
const DRILL = { from: 3.25, to: 7.5, inHeight: 7.5 };

// The three layouts. Lengths are in rem, so that they follow the size of the text; `rim` is in pixels.
// `side` is the column of instruments, `bar` is the strip above the field, and `tools` the one below.
const LOW = {
  underHeight: 27, side: 7.75, gap: 0.25, rim: 2,
  besideFrom: 32, leastPanel: 16.5, mostPanel: 20, panelShare: 0.42,
  line: 9, // the least width for a line of advice
};
const NARROW = {
  underWidth: 37.5, bar: 3, tools: 3.5, rim: 2,
  line: 3.5, spareRow: 8, panel: 12.5, // heights kept under a field that fits
};
const WIDE = {
  bar: 3.5, gap: 0.75, rim: 3,
  column: 17.5, broadColumn: 21, columnHeight: 33, drillHeight: 22, leastRoom: 17, // with the panel in the column
  side: 9, panelUnder: 10, hostedPanelGain: 1.25, leastHostedHeight: 29, // with the panel under the field
  tabsFrom: 71, spareRowFrom: 44,
};

const fitting = (room, [across, down]) => Math.floor(Math.min(room[0] / across, room[1] / down));
const clamp = (least, value, most) => Math.min(Math.max(value, least), most);

/** The whole field if that is playable, else one that scrolls one way, else both ways. */
function automaticCell(room, cells, largest, scrollbar) {
  const whole = fitting(room, cells);
  // An upright screen is used to scrolling down, and gains more from a larger cell.
  if (whole >= (room[1] > room[0] ? CELL.comfortable : CELL.smallest)) return Math.min(whole, largest);
  const oneWay = [0, 1].map((axis) => Math.floor((room[axis] - scrollbar) / cells[axis]));
  const scrolling = oneWay.find((size) => size >= CELL.smallest) ?? CELL.scrolling;
  return Math.max(whole, Math.min(scrolling, CELL.scrolling));
}

function chosenCell(choice, automatic, whole) {
  const sizes = {
    fit: Math.max(CHOSEN.leastFit, Math.min(whole, automatic)),
    small: Math.min(CHOSEN.small, automatic),
    medium: CHOSEN.medium,
    large: Math.max(CHOSEN.large, Math.round(CHOSEN.largeGain * automatic)),
  };
  return sizes[choice] ?? automatic;
}

/** The layout, its fixed lengths, the field's room, and the part of that to keep for the panel. */
function frameOf({ width, height, rem, columns, rows }, leastCell) {
  if (height < LOW.underHeight * rem && width > height) {
    const [side, gap] = [LOW.side * rem, LOW.gap * rem];
    const panel = clamp(LOW.leastPanel * rem, LOW.panelShare * width, LOW.mostPanel * rem);
    const place = width >= LOW.besideFrom * rem ? "beside" : "under";
    return { layout: "low", place, side, gap, panel, rim: LOW.rim, room: [width - side - gap, height - 2 * gap] };
  }
  if (width < NARROW.underWidth * rem) {
    const [bar, tools] = [NARROW.bar * rem, NARROW.tools * rem];
    return { layout: "narrow", place: "under", bar, tools, rim: NARROW.rim, room: [width, height - bar - tools] };
  }
  const [column, side, gap, bar, reserve] = [WIDE.column, WIDE.side, WIDE.gap, WIDE.bar, WIDE.panelUnder].map((length) => length * rem);
  const roomBy = (left) => [width - left - 3 * gap, height - bar - gap];
  const beside = fitting(roomBy(column), [columns, rows]);
  const under = fitting([roomBy(side)[0], roomBy(side)[1] - reserve], [columns, rows]);
  const common = { layout: "wide", gap, bar, rim: WIDE.rim };
  const hasRoom = roomBy(column)[0] >= Math.max(WIDE.leastRoom * rem, leastCell * columns + 2 * WIDE.rim);
  const isBeside = hasRoom && beside >= Math.min(under - CELL.slightLoss, CELL.ample);
  return isBeside ? { ...common, place: "beside", side: column, room: roomBy(column) } : { ...common, place: "under", side, room: roomBy(side), reserve };
}

/** The automatic cell as it was one step of the browser's zoom ago, in today's pixels. */
function cellBeforeZoom({ zoomSteps, ...given }) {
  if (zoomSteps.length < 2) return 0;
  const [before, now] = zoomSteps.slice(-2);
  const gain = now.ratio / before.ratio;
  const [width, height] = [given.width, given.height].map((length) => Math.ceil((length + 1) * gain));
  const then = shareOut({ ...given, width, height, rem: before.rem, zoomSteps: zoomSteps.slice(0, -1) });
  return Math.ceil(then.automatic / gain);
}

/** A field is centred only as far as leaves the panel the room `kept`. */
const offsetIn = (spare, kept) => Math.max(0, Math.floor(Math.min(spare / 2, spare - kept)));

/** `field` is the field's width and height in pixels, here and in the next two. */
function wideLengths({ height, rem, hosted, drill, scrollbar }, { place, side, gap, bar, room, reserve = 0 }, field) {
  const least = (place === "beside" ? WIDE.columnHeight : WIDE.leastHostedHeight) * rem;
  const needed = Math.max(field[1] + WIDE.hostedPanelGain * reserve, least);
  const own = { height: hosted ? Math.min(height, bar + needed + gap) : height };
  if (place === "under") return own;
  // What the field leaves first broadens the column, and then moves the field to the middle.
  const spare = Math.max(0, room[0] - field[0] - (field[1] > room[1] ? scrollbar : 0));
  const column = Math.min(side + spare, WIDE.broadColumn * rem);
  const lead = Math.max(0, Math.floor((spare + side - 2 * column - gap) / 2));
  const tallest = drill ? Math.max(field[1], WIDE.drillHeight * rem) : needed;
  return { ...own, side: column, lead, offset: hosted ? 0 : offsetIn(room[1] - tallest, 0) };
}

function narrowLengths({ height, rem, hosted }, { room }, field) {
  const spare = room[1] - field[1];
  if (hosted) return { height: Math.min(height, height - spare + NARROW.panel * rem) };
  return { offset: offsetIn(spare, NARROW.panel * rem) };
}

function lowLengths({ rem }, { room, panel, gap }, field) {
  const spare = room[0] - field[0];
  // A line of advice goes beside a field that leaves it room, rather than cut off a row.
  return { room: spare >= LOW.line * rem ? Math.min(spare - gap, panel) : 0, offset: offsetIn(spare, panel + gap) };
}

/**
 * `zoom` is the player's own factor. `hosted` lets the game be lower than `height`. `zoomSteps` has
 * the pixel `ratio` and the `rem` at each step by which the browser was zoomed in, today's last.
 */
export function shareOut(given) {
  const { width, height, rem, columns, rows, choice, upright, zoom, hosted, drill, scrollbar } = given;
  const leastCell = cellBeforeZoom(given);
  const frame = frameOf(given, leastCell);
  const { layout, place, room, rim, reserve = 0 } = frame;
  const inner = [room[0] - 2 * rim, room[1] - 2 * rim - reserve];
  const cramped = fitting(inner, [columns, rows]) < CELL.comfortable;
  const turned = upright && columns > rows && inner[1] > inner[0] && cramped;
  const cells = turned ? [rows, columns] : [columns, rows];
  const whole = fitting(inner, cells);

  const growth = drill && layout === "wide" && place === "beside" ? DRILL : LARGEST;
  let largest = hosted ? CELL.hostedLargest : clamp(growth.from * rem, height / growth.inHeight, growth.to * rem);
  if (layout === "narrow" && whole > CELL.comfortable) {
    // A field that fits leaves room under it: for a result while its cells stay ample, and for a line while comfortable.
    const above = (kept) => fitting([inner[0] - scrollbar, inner[1] - kept * rem], cells);
    const leavingRoom = hosted ? above(NARROW.panel) : Math.min(above(NARROW.line), Math.max(above(NARROW.panel), CELL.ample));
    largest = clamp(CELL.comfortable, leavingRoom, largest);
  }
  const automatic = Math.max(leastCell, automaticCell(inner, cells, Math.floor(largest), scrollbar));
  const plain = chosenCell(choice, automatic, whole);
  const limits = [Math.min(plain, Math.max(whole, CELL.zoomedOut)), Math.max(plain, CELL.zoomedIn)];
  const cell = clamp(limits[0], Math.round(plain * zoom), limits[1]);

  const field = cells.map((count) => count * cell + 2 * rim);
  const tabs = layout === "wide" && width >= WIDE.tabsFrom * rem;
  // For the field of the day and the tasks.
  const hasSpareRow =
    layout === "wide" ? width >= WIDE.spareRowFrom * rem : layout === "narrow" && room[1] - field[1] >= NARROW.spareRow * rem;
  const ownLengths = { wide: wideLengths, narrow: narrowLengths, low: lowLengths }[layout];
  const lengths = { ...frame, room: 0, height, span: width, offset: 0, field: field[1], ...ownLengths(given, frame, field) };
  return { layout, place, turned, cell, automatic, plain, limits, lengths, tabs, hasSpareRow };
}
