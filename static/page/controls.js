// Moves the controls to where the layout has room for them. A menu is for what does not fit.
import { byId, root } from "./dom.js";
import { state, watch } from "./state.js";

const bar = document.querySelector(".bar");
const side = document.querySelector(".side");
const [top, tools, menu] = ["top", "tools", "menu-body"].map(byId);
let placedFor = null;

/** Moving an element takes the focus from it, so one that is in place is left alone. */
function put(id, parent, before = null) {
  if (byId(id).parentElement !== parent) parent.insertBefore(byId(id), before);
}

export function placeControls(sizes) {
  const { layout, tabs, menuless } = (placedFor = sizes);
  const wide = layout === "wide";
  const header = wide ? top : bar;
  put("leave", header);
  put("open-menu", wide ? top : tools, wide ? byId("leave") : null);
  put("fill-screen", wide ? top : tools, byId("open-menu"));
  put("pause", wide ? tools : menu, wide ? null : menu.firstChild);
  put("zoom", menuless ? side : menu);
  put("pages", wide ? top : menu, byId(wide ? "fill-screen" : "zoom"));
  let next = byId("zoom");
  for (const id of ["open-files", "open-editor", "open-calendar"]) {
    if (menuless) put(id, byId("pages"), byId("pages").firstChild);
    else put(id, menu, next);
    next = byId(id);
  }
  put("choosing", header, header.firstChild);
  put("scene", header, header.firstChild);
  put("choice", tabs ? top : byId("chooser-body"), tabs ? top.firstChild : null);
  put("terms", wide ? side : byId("choosing"), menuless ? byId("zoom") : null);
  placePastimes();
  placeSound();
  byId("open-menu").hidden = menuless;
  if (menuless) byId("menu").close();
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
  let place = ["menu", menu, menu.firstChild];
  if (tabs) place = ["header", byId("choice"), byId("dealing")];
  else if (layout === "wide" && hasSpareRow) place = ["header", top, byId("pages")];
  else if (layout !== "wide" && (field === "won" || field === "lost")) place = ["tools", tools, tools.firstChild];
  else if (hasSpareRow && isFresh) place = ["row", byId("game"), top];
  root.dataset.pastimes = place[0];
  put("pastimes", place[1], place[2]);
}

/** Among the tools, unless a small screen needs their room for a scene, the pastimes or a frame's own button. */
function placeSound() {
  if (!placedFor) return;
  const { layout, hasRoomForSound } = placedFor;
  const { pastimes, embedded, skin } = root.dataset;
  const isCrowded = state.hasTitle || pastimes === "tools" || embedded !== undefined || (layout === "low" && skin === "classic");
  if (hasRoomForSound && (layout === "wide" || !isCrowded)) put("sound", tools, layout === "wide" ? null : byId("fill-screen"));
  else put("sound", menu, byId("zoom"));
}

watch(["field", "panel", "hasTitle"], placePastimes);
watch(["field", "hasTitle"], placeSound);
document.addEventListener("saper-look", placeSound);
