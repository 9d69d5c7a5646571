// Opens and closes dialogs. The help needs it before Python has loaded, or when it never does.
import { STAY, announce, byId } from "./dom.js";
import { bringIntoView } from "./framed.js";
import { text } from "./language.js";
import { showTab } from "./tabs.js";

const openers = new WeakMap();

const tellPython = () => announce("saper-dialog");

const askReset = (asking) => {
  byId("reset-check").hidden = !asking;
  byId("reset").setAttribute("aria-expanded", asking);
};
for (const id of ["reset", "reset-no", "reset-yes"]) {
  byId(id).addEventListener("click", () => {
    askReset(id === "reset");
    byId(id === "reset" ? "reset-no" : "reset").focus();
  });
}

// Safari does not focus a clicked button, so the dialog cannot find its own way back.
export function openDialog(id, opener) {
  const dialog = byId(id).closest("dialog"); // `id` may name one of its tabs
  const menu = opener?.closest("dialog");
  openers.set(dialog, menu ? openers.get(menu) : opener);
  if (menu !== dialog) menu?.close();
  for (const notice of dialog.querySelectorAll("[data-notice]")) notice.textContent = "";
  askReset(false);
  dialog.querySelector("[data-calendar]")?.append(byId("month-view")); // two dialogs share it
  if (!dialog.open) dialog.showModal();
  // The keys scroll only what has the focus, and the first button lies outside that part.
  const body = dialog.querySelector(".body");
  if (!dialog.matches(".menu")) {
    if (!body.hasAttribute("tabindex")) body.tabIndex = -1;
    body.focus(STAY);
  }
  if (dialog.id === "stats") showTab(id);
  bringIntoView(byId("game"));
  tellPython();
}

// For Python, which cannot hear of the dialog while it is still drawing.
export const openDialogSoon = (id) => queueMicrotask(() => openDialog(id, document.activeElement));

for (const dialog of document.querySelectorAll("dialog")) {
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
  dialog.addEventListener("click", (event) => {
    const chose = dialog.matches(".menu") && event.target.closest("[data-do]");
    const outside = pressedOutside && event.target === dialog;
    if (chose || outside || event.target.closest("[data-close]")) dialog.close();
  });
  // Not the "close" event, which comes a task later: a quick key would find the dialog still open.
  new MutationObserver(() => {
    if (dialog.open) return;
    const focus = document.activeElement;
    const lost = focus === document.body || dialog.contains(focus);
    if (lost && !document.querySelector("dialog[open]")) openers.get(dialog)?.focus(STAY);
    tellPython();
  }).observe(dialog, { attributeFilter: ["open"] });
}

// Unlike navigator.clipboard, this works on plain http and in any frame.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    byId(button.dataset.copy).select();
    const outcome = document.execCommand("copy") ? "page.copied" : "page.copy-by-hand";
    button.closest("dialog").querySelector("[data-notice]").textContent = text(outcome);
  });
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-dialog]");
  if (button) openDialog(button.dataset.dialog, button);
});
