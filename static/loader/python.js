// Starts Pyodide from the downloaded parts, and has PyScript run the game on it.
// `scripts` is what game/host/runtime/javascript.py makes of the two.
import { takeSnapshot } from "./quick-start.js";
import { load } from "./state.js";

const GAME_ZIP = "/lib/game.zip";
// `game.app` knows nothing of the page, so a snapshot can hold it. What it imports lives as long as
// the page, so the garbage collector is spared looking through it, now and later.
const PREPARE = `
import gc, _quick_imports
gc.disable()
_quick_imports.add("${GAME_ZIP}")
import game.app.api, game.features
game.features.messages("ru")
gc.freeze()
gc.enable()`;
// Without the seed, each start from one snapshot would draw the same numbers.
const MAIN = `
import random
random.seed()
from game.main import main
main()`;

export const boot = (scripts, wasm, library) => scripts.boot({ wasm, library }, null, load.halt);

/** Resolves to null if the snapshot does not work. */
export async function restore(scripts, wasm, memory) {
  const python = await scripts.boot({ wasm, library: null }, memory, load.halt).catch(() => null);
  return python && { ...python, isRestored: true };
}

export async function importGame(python, zip) {
  const pyodide = await python.loadPyodide();
  pyodide.FS.writeFile(GAME_ZIP, new Uint8Array(zip), { canOwn: true });
  pyodide.runPython(PREPARE);
  takeSnapshot(python);
}

/** Resolves once the game's main() has returned. */
export async function runGame(scripts, settings) {
  const tag = document.createElement("script");
  tag.type = "py";
  tag.setAttribute("async", "false");
  tag.setAttribute("target", "head");
  tag.setAttribute("config", JSON.stringify(settings));
  tag.textContent = MAIN;
  document.head.append(tag);

  const { hooks } = await scripts.startPyScript();
  await new Promise((resolve, reject) => {
    // An exception goes to stderr, and py:done fires all the same.
    hooks.main.onReady.add(({ io }) => (io.stderr = reject));
    tag.addEventListener("py:done", resolve);
  });
}
