// Lays the page out for its window and its field.
import { arrangeActions } from "./actions.js";
import { placeControls } from "./controls.js";
import { announce, byId, root } from "./dom.js";
import { look } from "./from-head.js";
import { shape } from "./grid.js";
import { resizePane } from "./pane.js";
import { shareOut } from "./sizes.js";
import { state, watch } from "./state.js";
import { fitWelcome } from "./welcome.js";
import { browserSteps, zoomFactor } from "./zoom-memory.js";

const LENGTHS = ["height", "span", "lead", "side", "gap", "bar", "tools", "room", "panel", "rim", "offset", "field"];
const HOST_MARGIN = 16;
// These change often. If the cells inherited them, each change would style the whole field anew.
for (const name of [...LENGTHS, "above", "host-height", "visible-top", "visible-height"]) {
  byId("canvas").style.setProperty(`--${name}`, "0");
}

export let sizes = null; // what `shareOut` gave last
let applied = "";
let scrollbar = null;

function measured(style, read) {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = style;
  const found = read(probe);
  probe.remove();
  return found;
}

const scrollbarWidth = () =>
  measured("position: fixed; width: 50px; overflow: scroll; scrollbar-width: thin", (probe) => probe.offsetWidth - probe.clientWidth);
/** What the system asks for, which layout.css may have denied to the root. */
const systemTextSize = () => measured("font-size: medium", (probe) => getComputedStyle(probe).fontSize);

/** `anchor` is a point of the field to keep where it is, as `anchorAt` in pane.js gives. */
export function layOut(anchor) {
  const [columns, rows] = shape;
  const hosted = root.hasAttribute("data-hosted");
  const hostHeight = parseInt(root.style.getPropertyValue("--host-height"));
  const rem = parseFloat(getComputedStyle(root).fontSize);
  root.style.setProperty("--system-text", systemTextSize());
  const wanted = shareOut({
    width: root.clientWidth,
    height: hosted ? hostHeight - HOST_MARGIN : root.clientHeight,
    rem,
    columns,
    rows,
    choice: look.cell,
    upright: look.upright && state.mayTurn,
    zoom: zoomFactor(),
    zoomSteps: browserSteps(rem),
    hosted,
    drill: state.isDrill,
    scrollbar: (scrollbar ??= scrollbarWidth()),
  });
  const now = JSON.stringify([wanted, shape]);
  if (now === applied) return;
  const hasTurned = wanted.turned !== sizes?.turned;
  [applied, sizes] = [now, wanted];
  Object.assign(root.dataset, { layout: sizes.layout, panel: sizes.place });
  root.toggleAttribute("data-line-beside", sizes.lengths.room > 0);
  root.toggleAttribute("data-tabs", sizes.tabs);
  for (const name of LENGTHS) root.style.setProperty(`--${name}`, `${sizes.lengths[name] ?? 0}px`);
  placeControls(sizes);
  arrangeActions();
  resizePane(sizes, anchor);
  fitWelcome();
  // Python may be the caller, in the middle of drawing.
  if (hasTurned) queueMicrotask(() => announce("saper-turned"));
}

const again = () => shape && layOut();
addEventListener("resize", again);
document.addEventListener("saper-view", again);
document.addEventListener("saper-look", again);
watch(["mayTurn", "isDrill"], () => queueMicrotask(again)); // after the new field, not round the old one too
