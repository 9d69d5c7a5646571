// The page until Python runs: a covered field, the progress, and the player's first wishes.
import { built } from "./built.js";
import { byId, root } from "./dom.js";
import { shapeField, showPressed } from "./field.js";
import { foresee } from "./foresee.js";
import { seat } from "./from-head.js";
import { cellAt, cells } from "./grid.js";
import { refocus } from "./keys.js";
import { text } from "./language.js";
import { sizes } from "./layout.js";
import { isStray } from "./presses.js";
import { changeState } from "./state.js";
import { stored } from "./storage.js";
import { endWelcome, welcomeNewcomer } from "./welcome.js";

const levelButtons = [...byId("levels").children, ...byId("pastimes").children];
const address = new URLSearchParams(location.search);
const HOPELESS = ["file", "wasm", "browser", "sandbox"];
// The loader's own file may be the one that is missing.
const load = window.saper.load ?? { state: "failed", share: 0, cause: "network", retry: () => location.reload() };
export const halt = () => load.halt();

// A frame is made anew when its host reloads, so it cannot tell a reload from a visit.
const arrival = performance.getEntriesByType("navigation")[0]?.type;
const returning = window !== window.top || arrival !== "navigate";
const foreseen = foresee({ search: location.search, hash: location.hash, returning, seat }, built);
const asksForLesson = /[#?&;]lesson=/.test(location.href) && (!returning || address.has("anew"));
const coming = asksForLesson ? "lesson" : foreseen.coming;

// Python reads this once, and checks it against the game that it is about to show.
export const early = { returning, level: "", cell: -1, width: 0, height: 0, mines: 0 };

const isLevel = (name) => levelButtons.some((button) => button.dataset.arg === name);

const paint = (level, size) => {
  [early.width, early.height, early.mines] = size;
  shapeField(early.width, early.height);
  changeState({ minesLeft: early.mines });
  byId("level-name").textContent = text(level === "day" ? "page.day" : `page.level.${isLevel(level) ? level : "custom"}`);
  for (const button of document.querySelectorAll("[data-choice]")) {
    button.setAttribute("aria-pressed", button.dataset.choice === level);
  }
};

const take = (index) => {
  showPressed(index < 0 ? "" : String(index));
  early.cell = index;
  showLoad();
};

const showLoad = () => {
  const { state, share, detail } = load;
  // A sandboxed frame is of no origin, so the server's own files are another site's to it.
  const sandboxed = window.origin === "null" && location.protocol.startsWith("http");
  const cause = sandboxed && load.cause !== "fatal" ? "sandbox" : load.cause;
  if (state === "ready") return;
  const failed = state === "failed";
  const note = coming || (early.cell < 0 ? "" : "taken");
  const words = text(note ? `page.loading.${note}` : "page.loading");
  if (byId("loading-text").textContent !== words) byId("loading-text").textContent = words;
  byId("loading-bar").value = share;
  byId("loading").hidden = failed;
  byId("panel").dataset.size = failed ? "full" : "line";
  changeState({ panel: byId("panel").dataset.size });
  byId("load-error").hidden = !failed;
  if (!failed) return;
  byId("load-cause").textContent = text(`page.failed.${cause}`);
  byId("load-detail").textContent = detail ?? "";
  byId("retry").textContent = text(cause === "fatal" ? "page.reload" : "page.retry");
  if (cause === "fatal") {
    document.querySelector("dialog[open]")?.close();
    byId("retry").focus();
  }
  byId("retry").hidden = HOPELESS.includes(cause);
};

const onClick = (event) => {
  if (root.hasAttribute("data-ready")) return document.removeEventListener("click", onClick);
  if (coming) return;
  const level = event.target.closest("[data-do=level]")?.dataset.arg;
  if (level) {
    take(-1);
    early.level = level;
    paint(level, built.levels[level]);
  } else if (early.cell < 0 && !event.ctrlKey && !event.metaKey && !isStray()) {
    const cell = cellAt(event.clientX, event.clientY, event.target);
    if (cell) take(cell.cellNumber);
  }
};

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const onKey = (event) => {
  if (root.hasAttribute("data-ready")) return document.removeEventListener("keydown", onKey);
  const index = event.target.cellNumber;
  if (index === undefined) return;
  if (ARROWS[event.key]) {
    const [across, down] = sizes.turned ? [...ARROWS[event.key]].reverse() : ARROWS[event.key];
    const x = (index % early.width) + across;
    const next = x >= 0 && x < early.width && cells[index + across + down * early.width];
    if (next) next.focus();
  } else if (event.key !== "Enter" && event.key !== " ") {
    return;
  } else if (!coming && early.cell < 0) {
    take(index);
  }
  event.preventDefault();
};

// Input made while Python starts up is delivered afterwards, to a field that the player has not
// seen. It stands only as the first click on a fresh one.
const INPUT = ["pointerdown", "click", "contextmenu", "keydown"];
let pressedAt = 0;
const dropBlindInput = (event) => {
  const followsPress = event.type === "contextmenu" || event.detail > 0;
  if (!followsPress || event.type === "pointerdown") pressedAt = event.timeStamp;
  if (!early.readyAt) return;
  if (pressedAt >= early.readyAt) {
    for (const kind of INPUT) window.removeEventListener(kind, dropBlindInput, true);
  } else if (coming || (early.cell >= 0 && event.target.closest("#board"))) {
    if (!event.target.closest("dialog, [aria-haspopup]")) event.stopPropagation();
  }
};
for (const kind of INPUT) window.addEventListener(kind, dropBlindInput, true);

paint(foreseen.level, foreseen.size);
byId("no-guess").checked = address.has("no-guess") || stored("setting:no_guess")?.value === true;
byId("coach").hidden = address.get("assist") === "off" && coming !== "link";
const flagMode = stored("setting:flag_mode", "sessionStorage") ?? stored("setting:flag_mode");
byId("flag-mode").setAttribute("aria-pressed", flagMode?.value === true);
if (coming) {
  root.dataset.coming = coming;
  for (const button of levelButtons) {
    button.disabled = true;
    button.dataset.late = "";
  }
} else {
  welcomeNewcomer();
}
byId("close-welcome").addEventListener("click", () => {
  endWelcome();
  refocus();
});
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
document.addEventListener("saper-load", showLoad);
byId("retry").addEventListener("click", () => load.retry());
showLoad();
