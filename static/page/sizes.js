// How a window is shared out between the field and the rest. Pure arithmetic: layout.js applies it.

/** Sizes of a cell, in pixels. */
const CELL = {
  comfortable: 24, // WCAG's least target
  smallest: 18, // below this a field scrolls rather than shrinks
  scrolling: 28,
  ample: 32, // the panel does not go under the field just to make cells larger than this
  slightLoss: 3, // nor to gain as little as this
  hostedLargest: 40,
  zoomedOut: 8,
  zoomedIn: 72,
};
/** The setting "cell size". A large cell is also at least `largeGain` times the automatic one. */
const CHOSEN = { leastFit: 3, small: 24, medium: 34, large: 46, largeGain: 1.2 };
/** In rem. Between the two, the largest automatic cell grows with the window: this many fill its height. */
const LARGEST = { from: 3.25, to: 4, inHeight: 14 };
/** The same for a lesson, a puzzle or a sprint on a desktop, and the width that it spreads over. */
const DRILL = { from: 3.25, to: 7.5, inHeight: 7.5, span: 80 };

// The three layouts. Lengths are in rem, so that they follow the size of the text; `rim` is in pixels.
// `side` is the column of instruments, `bar` is the strip above the field, and `tools` the one below.
const LOW = {
  underHeight: 27, side: 7.75, gap: 0.25, rim: 2,
  besideFrom: 32, leastPanel: 16.5, mostPanel: 20, panelShare: 0.42,
  line: 9, // the least width for a line of advice
};
const NARROW = {
  underWidth: 37.5, bar: 3, tools: 3.5, rim: 2,
  line: 3.5, soundFrom: 22.5, spareRow: 8, hostedPanel: 9, panel: 13, // heights kept under a field that fits
};
const WIDE = {
  bar: 3.5, rim: 3,
  roomyFrom: 56, tight: { side: 9, gap: 0.75 }, roomy: { side: 9.75, gap: 1 },
  broadPanelFrom: 82, panel: 18, broadPanel: 20, leastRoom: 17,
  panelUnder: 10, hostedPanelGain: 1.25, leastHostedHeight: 29,
  header: 67, tabsFrom: 69, extraButton: 3, // a frame's header has one more, and one with no menu has two
  menulessFrom: [74, 38.5], spareRowFrom: 44,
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
  const spacing = width < WIDE.roomyFrom * rem ? WIDE.tight : WIDE.roomy;
  const [side, gap, bar, reserve] = [spacing.side, spacing.gap, WIDE.bar, WIDE.panelUnder].map((length) => length * rem);
  const panel = (width < WIDE.broadPanelFrom * rem ? WIDE.panel : WIDE.broadPanel) * rem;
  const room = [width - side - 3 * gap, height - bar - gap];
  const narrowed = [room[0] - panel - gap, room[1]];
  const beside = fitting(narrowed, [columns, rows]);
  const under = fitting([room[0], room[1] - reserve], [columns, rows]);
  const common = { layout: "wide", side, gap, bar, panel, rim: WIDE.rim };
  const hasRoom = narrowed[0] >= Math.max(WIDE.leastRoom * rem, leastCell * columns + 2 * WIDE.rim);
  if (hasRoom && beside >= Math.min(under - CELL.slightLoss, CELL.ample)) return { ...common, place: "beside", room: narrowed };
  return { ...common, place: "under", room, reserve };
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

/** `field` is the field's width and height in pixels, here and in the next two. */
function wideLengths({ width, height, rem, hosted, scrollbar, menuless }, frame, field) {
  const { place, side, gap, bar, reserve = 0 } = frame;
  // The header needs its width, however small the field.
  const header = (WIDE.header + (menuless ? 2 : hosted ? 1 : 0) * WIDE.extraButton) * rem;
  const least = Math.min(width - 2 * gap, header) - side - gap;
  const room = Math.min(frame.room[0], field[0] + (field[1] > frame.room[1] - reserve ? scrollbar : 0));
  const needed = bar + Math.max(field[1] + WIDE.hostedPanelGain * reserve, WIDE.leastHostedHeight * rem) + gap;
  const across = place === "under" ? { room: Math.max(room, least) } : { room, panel: Math.max(frame.panel, least - room - gap) };
  const span = side + gap + across.room + (across.panel ? gap + across.panel : 0);
  return { ...across, span, height: hosted ? Math.min(height, needed) : height };
}

/** The field is in the middle, or as near as the panel lets it. The header keeps still from task to task. */
function centredLengths({ width, height, rem, scrollbar }, { side, gap, panel, room }, field) {
  const span = Math.min(width - 2 * gap, DRILL.span * rem);
  const shared = span - side - 2 * gap;
  const needed = field[0] + (field[1] > room[1] ? scrollbar : 0);
  const toMiddle = Math.floor((span + needed) / 2 - side - gap);
  const own = Math.min(Math.max(toMiddle, needed), shared - panel);
  return { span, height, room: own, panel: shared - own, offset: offsetIn(room[1] - field[1], 0) };
}

/** A field is centred only as far as leaves the panel the room `kept`. */
const offsetIn = (spare, kept) => Math.max(0, Math.floor(Math.min(spare / 2, spare - kept)));

function narrowLengths({ height, rem, hosted }, { room }, field) {
  const spare = room[1] - field[1];
  if (hosted) return { height: Math.min(height, height - spare + NARROW.hostedPanel * rem) };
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

  const centred = Boolean(drill) && layout === "wide" && place === "beside" && !hosted;
  const growth = centred ? DRILL : LARGEST;
  let largest = hosted ? CELL.hostedLargest : clamp(growth.from * rem, height / growth.inHeight, growth.to * rem);
  if (layout === "narrow" && whole > CELL.comfortable) {
    // A field that fits leaves room under it, for a line at least, if its cells stay comfortable.
    const beneath = [inner[0] - scrollbar, inner[1] - (hosted ? NARROW.hostedPanel : NARROW.line) * rem];
    largest = clamp(CELL.comfortable, fitting(beneath, cells), largest);
  }
  const automatic = Math.max(leastCell, automaticCell(inner, cells, Math.floor(largest), scrollbar));
  const plain = chosenCell(choice, automatic, whole);
  const limits = [Math.min(plain, Math.max(whole, CELL.zoomedOut)), Math.max(plain, CELL.zoomedIn)];
  const cell = clamp(limits[0], Math.round(plain * zoom), limits[1]);

  const field = cells.map((count) => count * cell + 2 * rim);
  const tabs = layout === "wide" && width >= (WIDE.tabsFrom + (hosted ? WIDE.extraButton : 0)) * rem;
  const menuless = tabs && !hosted && width >= WIDE.menulessFrom[0] * rem && height >= WIDE.menulessFrom[1] * rem;
  // For the field of the day and the tasks.
  const hasSpareRow =
    layout === "wide" ? width >= WIDE.spareRowFrom * rem : layout === "narrow" && room[1] - field[1] >= NARROW.spareRow * rem;
  const hasRoomForSound = layout === "wide" ? height >= WIDE.menulessFrom[1] * rem : width >= NARROW.soundFrom * rem;
  const ownLengths = { wide: centred ? centredLengths : wideLengths, narrow: narrowLengths, low: lowLengths }[layout];
  const lengths = { ...frame, room: 0, height, span: width, offset: 0, field: field[1], ...ownLengths({ ...given, menuless }, frame, field) };
  return { layout, place, centred, turned, cell, automatic, plain, limits, lengths, tabs, menuless, hasSpareRow, hasRoomForSound };
}
