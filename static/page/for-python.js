// All that Python may ask of the page's scripts: it finds these names on `window.saper`.
// `PageScripts` in game/web/scripts.py gives their types, so a new name goes there too.
// The other way, the scripts `announce` an event, and game/web/events.py listens for it.

// The language of the fixed text, and dates in it.
export { dateText, setLanguage } from "./language.js";
// The theme, the skin and the other settings that the page applies by itself.
export { setLook } from "./from-head.js";
// A move's sound, and the confetti.
export { cue } from "./cues.js";

// What the player chose while Python was loading, and the way to say that it cannot go on.
export { early, halt } from "./waiting.js";

// The field: drawing it, its elements, and whether the layout has turned it.
export { paintCells, shapeField } from "./field.js";
export { cellAt, cells } from "./grid.js";
export { layOut, sizes } from "./layout.js";
// Which part of a large field is in sight.
export { revealCell, showGame as showGameInPane, startAt } from "./pane.js";

// What the player plays with, and whether the press under way may not have been meant.
export { inputDevice, isDouble, isStray } from "./presses.js";
// The focus on the field.
export { moveRing, refocus, setPaused } from "./keys.js";

// Puts a tree of elements into the page.
export { fill } from "./fill.js";
// Fits the panel's buttons, and keeps them from jumping.
export { arrangeActions, holdHeight } from "./actions.js";
export { endWelcome, isWelcoming } from "./welcome.js";
export { openDialog, openDialogSoon } from "./dialogs.js";

// The browser's history, by which a phone's Back leaves a review.
export { replaceAddress, showGame as showGameInHistory } from "./back.js";
// The page that the game is embedded in, and which of its frames this is.
export { host, seat, tellHost } from "./from-head.js";

// Waits for a promise, which Python cannot.
export { call } from "./promises.js";
