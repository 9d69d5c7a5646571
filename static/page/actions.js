// The panel's buttons: one main action and at most two more in sight, and none that jumps about.
import { byId, root } from "./dom.js";
import { state } from "./state.js";

let arranged = [];

/** What does not fit goes behind «⋯». Measuring waits for the frame, which lays out anyway. */
export function arrangeActions() {
  if (!byId("actions")) return;
  // Buttons that were measured stay as they are, or one that does not fit would show for a frame.
  const buttons = [...byId("actions").children];
  if (!buttons.length || buttons.length !== arranged.length || buttons.some((button, at) => button !== arranged[at])) arrange(false);
  arranged = buttons;
  requestAnimationFrame(() => {
    arrange(true);
    fitProof();
  });
}

function arrange(measuring) {
  const [buttons, more] = [[...byId("actions").children], byId("open-more")];
  const row = more.parentElement;
  const { layout, panel } = root.dataset;
  const oneRow = layout !== "wide" || panel === "under";
  let count = 0;
  const showFirst = (wanted) => {
    more.dataset.arg = count = Math.min(wanted, buttons.length);
    more.hidden = count === buttons.length;
    buttons.forEach((button, at) => (button.hidden = at >= count));
  };
  const wraps = () => (more.hidden ? buttons[count - 1] : more).offsetTop > buttons[0].offsetTop;
  row.removeAttribute("data-tight");
  showFirst(layout === "low" ? 2 : 3);
  if (measuring && oneRow && count > 2 && wraps()) showFirst(2);
  row.toggleAttribute("data-tight", oneRow);
  // With large text even two may be too many.
  if (measuring && count > 1 && row.scrollWidth > row.clientWidth) showFirst(count - 1);
}

let heldHeight = 0;
let heldFor = ""; // the proof's words

/** The words above a proof's buttons only ever grow, so that «Дальше» stays under the mouse. */
function holdHeight() {
  const status = byId("status");
  const words = state.proof === "steps" && root.dataset.layout === "wide" ? byId("proof").textContent : "";
  if (!words && !heldFor) return;
  status.style.flexBasis = "";
  heldHeight = words ? Math.max(status.scrollHeight, words === heldFor ? heldHeight : 0) : 0;
  heldFor = words;
  if (heldHeight) status.style.flexBasis = `${heldHeight}px`;
}

/** Where the panel would scroll, a frame gets the room that is otherwise kept for the others. */
function fitProof() {
  const status = byId("status");
  const message = status?.parentElement;
  const scrolls = () => status.scrollHeight > status.clientHeight + 1;
  message?.removeAttribute("data-squeezed");
  if (state.proof) message.toggleAttribute("data-squeezed", scrolls());
}

// The room can change under a proof, as when a review's figures arrive.
const room = new ResizeObserver(() => requestAnimationFrame(fitProof));
document.addEventListener("saper-panel", () => {
  room.observe(byId("status"));
  holdHeight();
  arrangeActions();
});
