// Starts Pyodide from the downloaded parts, and has PyScript run the game on it.
// `scripts` is what game/host/runtime/javascript.py makes of the two.
(() => {
  "use strict";
  const loader = ((window.saper ??= {}).loader ??= {});

  const GAME_ZIP = "/lib/game.zip";
  const MAIN = `__import__("_quick_imports").add("${GAME_ZIP}")\nfrom game.main import main\nmain()`;

  /** Resolves to Pyodide, started. It asks the network for nothing. */
  function startPyodide({ wasm, scripts, library }, onFatalError) {
    return new Promise((resolve, reject) => {
      const standIns = scripts.standIns.forPyodide({ wasm, library }, reject);
      const { loadPyodide, version } = scripts.pyodide(standIns, scripts.emscripten());
      loadPyodide({
        indexURL: "./",
        lockFileContents: scripts.lockFile,
        stderr: (line) => console.error(line),
      }).then((pyodide) => {
        pyodide._api.on_fatal = onFatalError;
        resolve({ version, loadPyodide: async () => pyodide });
      }, reject);
    });
  }

  /** Resolves once the game's main() has returned. */
  async function runGame(scripts, game, settings) {
    const pyodide = await loader.interpreter.loadPyodide();
    pyodide.FS.writeFile(GAME_ZIP, new Uint8Array(game), { canOwn: true });
    const tag = document.createElement("script");
    tag.type = "py";
    tag.setAttribute("async", "false");
    tag.setAttribute("target", "head");
    tag.setAttribute("config", JSON.stringify(settings));
    tag.textContent = MAIN;
    document.head.append(tag);

    const { hooks } = await scripts.pyscript(scripts.standIns.forPyScript());
    await new Promise((resolve, reject) => {
      // An exception goes to stderr, and py:done fires all the same.
      hooks.main.onReady.add(({ io }) => (io.stderr = reject));
      tag.addEventListener("py:done", resolve);
    });
  }

  Object.assign(loader, { startPyodide, runGame });
})();
