// Shows the dialog that Python names. Until Python has loaded, or if it never does, the help and the
// menus open and close by themselves.
import { STAY, announce, byId, root } from "./dom.js";
import { bringIntoView } from "./framed.js";
import { introduceDialog, restFocus } from "./speech.js";
import { changeState } from "./state.js";

const isReady = () => root.hasAttribute("data-ready");
let shown = null;
let opener = null;
let clicked = null; // Safari does not focus a clicked button, so a dialog cannot find its own way back
let pressedOutside = false;

/** While it is still in the page: after a focused element is removed, even a mouse's focus gets a ring. */
export function closeDialogOtherThan(id) {
  if (!shown) opener = clicked?.isConnected ? clicked : document.activeElement;
  // One of index.html's stays until the next is open. In between, every cell would be styled anew as no longer inert.
  if (!shown || shown.id === id || (id && !byId("sheet").contains(shown))) return;
  const hadFocus = document.activeElement === document.body || shown.contains(document.activeElement);
  shown.close();
  shown = null;
  if (hadFocus) opener?.focus(STAY);
  restFocus();
}

export function showDialog(id) {
  if (shown?.id === id || !id) return;
  const [before, dialog] = [shown, (shown = byId(id))];
  dialog.showModal();
  before?.close();
  // The keys scroll only what has the focus, and the first button lies outside that part.
  const first = dialog.querySelector("[data-focus]") ?? (dialog.matches(".menu") ? null : dialog.querySelector(".body"));
  first?.focus({ preventScroll: dialog.matches("[role=alertdialog]") }); // a question is read from its start
  first?.select?.();
  introduceDialog(dialog);
  bringIntoView(byId("game"));
}

function showEarly(id) {
  closeDialogOtherThan(id);
  showDialog(id);
  changeState({ depth: id ? 1 : 0 });
}

const goUp = () => announce("saper-back");
document.addEventListener("saper-back", () => isReady() || showEarly(""));

// Escape, and Android's Back. It is not left to "close", which comes a task later than a quick key.
document.addEventListener("cancel", (event) => {
  if (event.target !== shown) return; // a file picker sends it too
  event.preventDefault();
  goUp();
}, true);
document.addEventListener("close", ({ target }) => target === shown && !target.open && goUp(), true);

addEventListener("pointerdown", ({ target }) => (pressedOutside = target === shown), true);
addEventListener("click", ({ target }) => (clicked = target.closest("button")), true);
addEventListener("keydown", () => (clicked = null), true);
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do]");
  if (pressedOutside && target === shown) goUp();
  else if (button && !isReady()) showEarly(button.hasAttribute("data-early") ? button.dataset.do : "");
});

// No form is submitted, which a sandboxed frame may forbid. Enter presses the main button instead.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches("dialog input[inputmode]")) {
    event.preventDefault();
    return shown.querySelector(".primary").click();
  }
  if (target.getAttribute("role") !== "tab" || event.altKey) return;
  const tabs = [...target.parentElement.children];
  const at = tabs.indexOf(target);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (next === undefined) return;
  event.preventDefault();
  tabs.at(next).focus();
  tabs.at(next).click();
});
