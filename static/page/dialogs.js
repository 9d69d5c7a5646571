// Opens and closes dialogs. The help needs it before Python has loaded, or when it never does.
(() => {
  const saper = (window.saper ??= {});
  const openers = new WeakMap();
  const STAY = { preventScroll: true };

  // Safari does not focus a clicked button, so the dialog cannot find its own way back.
  saper.openDialog = (id, opener) => {
    const dialog = document.getElementById(id);
    openers.set(dialog, opener);
    if (!dialog.open) dialog.showModal();
  };

  for (const dialog of document.querySelectorAll("dialog")) {
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog));
    dialog.addEventListener("click", (event) => {
      if (pressedOutside && event.target === dialog) dialog.close();
    });
    dialog.addEventListener("close", () => {
      const focus = document.activeElement;
      if (focus === document.body || dialog.contains(focus)) openers.get(dialog)?.focus(STAY);
    });
  }

  // Unlike navigator.clipboard, this works on plain http and in any frame.
  document.getElementById("share-copy").addEventListener("click", (event) => {
    document.getElementById("share-link").select();
    const outcome = document.execCommand("copy") ? "page.share.copied" : "page.share.by-hand";
    event.currentTarget.nextElementSibling.textContent = saper.text(outcome);
  });

  const help = document.getElementById("open-help");
  help.addEventListener("click", () => saper.openDialog("help", help));
})();
