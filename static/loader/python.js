// Starts Pyodide from the downloaded parts, and has PyScript run the game on it.
// `scripts` is what game/host/runtime/javascript.py makes of the two.
(() => {
  "use strict";
  const loader = ((window.saper ??= {}).loader ??= {});

  const GAME_ZIP = "/lib/game.zip";
  // `game.app` knows nothing of the page, so a snapshot can hold it.
  const PREPARE = `import _quick_imports\n_quick_imports.add("${GAME_ZIP}")\nimport game.app.api`;
  // Or each start from one snapshot would draw the same numbers.
  const REFRESH = "import random\nrandom.seed()";
  const MAIN = "from game.main import main\nmain()";

  let isRestored = false;

  /** Resolves to Pyodide, started from `snapshot` if that works. It asks the network for nothing. */
  async function startPyodide(parts, snapshot, onFatalError) {
    const interpreter = snapshot && (await boot(parts, snapshot, onFatalError).catch(() => null));
    isRestored = !!interpreter;
    return interpreter ?? boot(parts, null, onFatalError);
  }

  async function boot({ wasm, scripts, library }, snapshot, onFatalError) {
    let onFailure;
    const failed = new Promise((_, reject) => (onFailure = reject));
    const standIns = scripts.standIns.forPyodide({ wasm, library }, onFailure);
    const { loadPyodide, version } = scripts.pyodide(standIns, scripts.emscripten());
    const started = loadPyodide({
      indexURL: "./",
      lockFileContents: scripts.lockFile,
      stderr: (line) => console.error(line),
      _loadSnapshot: snapshot,
    });
    const pyodide = await Promise.race([started, failed]);
    pyodide._api.on_fatal = onFatalError;
    pyodide._api.config._loadSnapshot = null; // or its megabytes stay for as long as the page
    return { version, loadPyodide: async () => pyodide };
  }

  /** Resolves once the game's main() has returned. */
  async function runGame(scripts, game, settings) {
    const pyodide = await loader.interpreter.loadPyodide();
    pyodide.FS.writeFile(GAME_ZIP, new Uint8Array(game), { canOwn: true });
    if (isRestored) {
      pyodide.runPython(REFRESH);
    } else {
      pyodide.runPython(PREPARE);
      loader.snapshot.take(pyodide);
    }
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
