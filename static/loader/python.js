// Starts Pyodide from the downloaded parts, and has PyScript run the game on it.
(() => {
  "use strict";
  const loader = ((window.saper ??= {}).loader ??= {});

  const GAME_ZIP = "/lib/game.zip";
  // The collector is off during the start, and need never look at what the start made.
  const MAIN = "from game.main import main; main(); import gc; gc.freeze(); gc.enable()";

  /** Resolves to Pyodide, started. It asks the network for nothing. */
  function startPyodide({ wasm, scripts, library, game }, onFatalError) {
    return new Promise((resolve, reject) => {
      const { loadPyodide, version } = scripts.pyodide({
        fetch: async (url) => new Response(url.pathname.endsWith(".zip") ? library : null),
        WebAssembly: Object.create(WebAssembly, {
          // Pyodide only warns when this fails, and then waits for ever.
          instantiateStreaming: {
            value: (_, imports) =>
              WebAssembly.instantiate(wasm, imports).then(
                (instance) => ({ instance, module: wasm }),
                (error) => new Promise(() => reject(error)),
              ),
          },
        }),
      });
      loadPyodide({
        indexURL: "./",
        lockFileContents: scripts.lockFile,
        createPyodideModule: scripts.emscripten(),
        env: { PYTHONPATH: GAME_ZIP },
        stderr: (line) => console.error(line),
        fsInit: (files) => files.writeFile(GAME_ZIP, new Uint8Array(game), { canOwn: true }),
      }).then((pyodide) => {
        pyodide._api.on_fatal = onFatalError;
        resolve({ version, loadPyodide: async () => pyodide });
      }, reject);
    });
  }

  // PyScript keeps a cache of packages in IndexedDB, and does not start where that is denied.
  // The game has no packages, so it always gets this empty database.
  function answer(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess?.({ target: { result } }));
    return request;
  }
  const emptyStore = { getAllKeys: () => answer([]) };
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
  const indexedDB = { open: () => answer(emptyDatabase) };

  // PyScript would inspect every change to the document for new Python tags, at a cost to each move.
  class MutationObserver {
    observe() {}
  }

  /** Resolves once the game's main() has returned. */
  async function runGame(scripts, settings) {
    const tag = document.createElement("script");
    tag.type = "py";
    tag.setAttribute("async", "false");
    tag.setAttribute("target", "head");
    tag.setAttribute("config", JSON.stringify(settings));
    tag.textContent = MAIN;
    document.head.append(tag);

    const { hooks } = await scripts.pyscript({ indexedDB, MutationObserver });
    await new Promise((resolve, reject) => {
      // An exception goes to stderr, and py:done fires all the same.
      hooks.main.onReady.add(({ io }) => (io.stderr = reject));
      tag.addEventListener("py:done", resolve);
    });
  }

  Object.assign(loader, { startPyodide, runGame });
})();
