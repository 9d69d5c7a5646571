// What a screen reader is told beside the names of things. Python words it: see view/narrator.py.
import { STAY, byId } from "./dom.js";
import { cells, nameRowAfter } from "./grid.js";
import { text } from "./language.js";
import { inputDevice } from "./presses.js";

const board = byId("board");
const rest = Object.assign(document.createElement("span"), { className: "unseen", tabIndex: -1 });
const NOTICED_MS = 250; // Chromium tells a screen reader of changes in batches, some 150 ms apart

/** Into the live region with that id. The same words twice running are still news. */
export function speak(id, words) {
  const region = byId(id);
  region.textContent = words && region.textContent === words ? `${words}\u00a0` : words;
}

/**
 * When a dialog comes or goes, Orca in Chromium says nothing of the first focus, nor changes its
 * mode. So the keyboard's focus rests on an empty element for a moment. A key that comes
 * meanwhile ends that, and is passed on.
 */
export function restFocus() {
  if (inputDevice !== "keyboard") return;
  queueMicrotask(() => { // by then Python has put the focus where it belongs
    const focus = document.activeElement;
    if (focus === rest) return;
    const moveOn = () => document.activeElement === rest && focus.focus(STAY);
    rest.onkeydown = (event) => {
      moveOn();
      event.stopPropagation();
      if (!focus.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    };
    (focus.closest("dialog") ?? byId("game")).appendChild(rest).focus(STAY);
    setTimeout(moveOn, NOTICED_MS);
  });
}

/**
 * In Chromium, Orca loses the row of a cell that has been behind a dialog, and is then silent on it
 * and keeps the keys. A change of role makes the cell anew for a screen reader.
 */
function renewCells() {
  const giveCells = (role) => cells.forEach((cell) => cell.setAttribute("role", role));
  giveCells("none");
  setTimeout(giveCells, NOTICED_MS, "gridcell");
}

/** Orca seldom says a dialog's name, so what has the first focus bears it. */
export function introduceDialog(dialog) {
  const [first, title] = [document.activeElement, dialog.getAttribute("aria-labelledby")];
  if (first.matches(".body")) {
    first.setAttribute("role", "group");
    first.setAttribute("aria-labelledby", title);
  } else if (!first.hasAttribute("aria-describedby")) {
    first.setAttribute("aria-describedby", title);
  }
  if (inputDevice === "keyboard") renewCells();
  // Chromium would say their last words again when the dialog goes.
  for (const region of document.querySelectorAll("#game > [aria-live]")) region.textContent = "";
  restFocus();
}

// Orca does not read a grid's description, so the keys are told when the keyboard first comes to it.
// The wait is for a dialog that has just closed: a region that was inert until now is not heard.
board.addEventListener("focusin", function tellKeys() {
  if (inputDevice !== "keyboard") return;
  board.removeEventListener("focusin", tellKeys);
  setTimeout(speak, 2 * NOTICED_MS, "spoken-keys", text("page.keys"));
});

// Off the field, the keys can be read as text. That change also makes Orca look at the row anew.
board.addEventListener("focusin", () => (byId("keys-note").hidden = true));
board.addEventListener("focusout", ({ target, relatedTarget }) => {
  const isLeaving = !board.contains(relatedTarget);
  nameRowAfter(isLeaving ? target : null);
  if (!isLeaving) return;
  byId("keys-note").hidden = false;
  speak("spoken-keys", "");
});
