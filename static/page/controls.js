// Moves the controls to where the layout has room for them. A menu is for what does not fit.
import { byId, root } from "./dom.js";
import { state, watch } from "./state.js";

const bar = document.querySelector(".bar");
const side = document.querySelector(".side");
const [top, tools, menu] = ["top", "tools", "menu-body"].map(byId);
const finger = matchMedia("(any-pointer: coarse)");
let placedFor = null;
let showsSwitch = false;

/** Moving an element takes the focus from it, so one that is in place is left alone. */
function put(id, parent, before = null) {
  if (byId(id).parentElement !== parent) parent.insertBefore(byId(id), before);
}

export function placeControls(sizes) {
  const { layout, tabs } = (placedFor = sizes);
  const wide = layout === "wide";
  const header = wide ? top : bar;
  put("leave", header);
  put("open-menu", wide ? top : tools, wide ? byId("leave") : null);
  put("fill-screen", wide ? top : tools, byId("open-menu"));
  put("sound", wide ? top : tools, byId("fill-screen"));
  put("pause", wide ? byId("coach") : menu, wide ? null : menu.firstChild);
  put("pages", wide ? top : menu, byId(wide ? "sound" : "open-calendar"));
  put("choosing", header, header.firstChild);
  put("scene", header, header.firstChild);
  put("choice", tabs ? top : byId("chooser-body"), tabs ? top.firstChild : null);
  put("terms", wide ? side : byId("choosing"));
  placePastimes();
  placeSwitch();
  if (tabs) byId("chooser").close();
}

/**
 * A small screen shows the field of the day and the tasks between games: under a fresh field that
 * leaves them room, and after a game in place of the tools, which are of no use then.
 */
function placePastimes() {
  if (!placedFor) return;
  const { layout, tabs, hasSpareRow } = placedFor;
  const field = state.hasTitle ? "" : state.field;
  const isFresh = field === "ready" && state.panel === "line";
  const isOver = field === "won" || field === "lost";
  root.toggleAttribute("data-over", isOver);
  let place = ["menu", menu, menu.firstChild];
  if (tabs) place = ["header", byId("choice"), byId("dealing")];
  else if (layout === "wide" && hasSpareRow) place = ["header", top, byId("pages")];
  else if (layout !== "wide" && isOver) place = ["tools", tools, tools.firstChild];
  else if (hasSpareRow && isFresh) place = ["row", byId("game"), top];
  root.dataset.pastimes = place[0];
  put("pastimes", place[1], place[2]);
}

/** A mouse has a button for flags, so its switch waits in the menu. Once used, it stays in sight. */
function placeSwitch() {
  showsSwitch ||= finger.matches || state.isFlagMode;
  if (showsSwitch) put("flag-mode", tools, byId("coach"));
  else put("flag-mode", menu, byId("zoom"));
}

watch(["field", "panel", "hasTitle"], placePastimes);
watch(["isFlagMode"], placeSwitch);
finger.addEventListener("change", placeSwitch);
