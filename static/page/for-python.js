// All that Python may ask of the page's scripts: it finds these names on `window.saper`.
// `PageScripts` in game/web/scripts.py gives their types, so a new name goes there too.
// The other way, the scripts `announce` an event, and game/web/events.py listens for it.

// The state of the game, and the trees of the panel, the sheets and the instruments.
export { setState, state } from "./state.js";
export { patch } from "./patch.js";

// The language of the fixed text.
export { setLanguage } from "./language.js";
// The theme, the skin and the other settings that the page applies by itself.
export { setLook } from "./from-head.js";
// A move's sound, and its motion.
export { cue } from "./cues.js";
export { stamp } from "./stamp.js";

// What the player chose while Python was loading, and the way to say that it cannot go on.
export { early, halt } from "./waiting.js";

// The field: drawing it, its elements, and whether the layout has turned it.
export { paintCells, shapeField, showPressed } from "./field.js";
export { cellAt, cells } from "./grid.js";
export { sizes } from "./layout.js";
// Which part of a large field is in sight.
export { revealCell, startAt } from "./pane.js";

// What the player plays with, and whether the press under way may not have been meant.
export { inputDevice, isDouble, isStray } from "./presses.js";
// The press under way.
export { followPointer, setPress } from "./press-under-way.js";
// The focus on the field.
export { moveRing, refocus } from "./keys.js";
// What a screen reader is to say.
export { speak } from "./speech.js";

export { storedEntries } from "./storage.js";
export { isWelcoming } from "./welcome.js";

// The browser's history, which has an entry for each open level.
export { replaceAddress } from "./back.js";
// The page that the game is embedded in, and which of its frames this is.
export { host, seat, tellHost } from "./from-head.js";

// Waits for a promise, which Python cannot.
export { call } from "./promises.js";
