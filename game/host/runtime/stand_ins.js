// What Pyodide and PyScript get in place of some of the browser's globals. javascript.py puts this
// file beside their code, and the loader passes each the result of its function.
/* exported forPyodide, forPyScript */

/**
 * Saves Pyodide fetching the library and the wasm once its scripts have run: the loader has fetched
 * them beside the scripts, and compiled the wasm while it arrived.
 */
function forPyodide({ wasm, library }, onFailure) {
  return {
    fetch: async (url) => new Response(url.pathname.endsWith(".zip") ? library : null),
    WebAssembly: Object.create(WebAssembly, {
      // Pyodide compiles a probe of a few bytes. Asked to do so in the background, Firefox queues
      // it behind the optimising compile of the whole runtime.
      compile: { value: async (bytes) => new WebAssembly.Module(bytes) },
      // Pyodide only warns when this fails, and then waits for ever.
      instantiateStreaming: {
        value: (_, imports) =>
          WebAssembly.instantiate(wasm, imports).then(
            (instance) => ({ instance, module: wasm }),
            (error) => new Promise(() => onFailure(error)),
          ),
      },
    }),
  };
}

function forPyScript() {
  // Saves opening a database. PyScript keeps a cache of packages in IndexedDB, and does not start
  // where that is denied. The game has no packages, so it always gets this empty one.
  function answer(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess?.({ target: { result } }));
    return request;
  }
  const emptyStore = { getAllKeys: () => answer([]) };
  const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };
  const indexedDB = { open: () => answer(emptyDatabase) };

  // Saves time in each move: PyScript would inspect every change to the document for Python tags.
  class MutationObserver {
    observe() {}
  }

  return { indexedDB, MutationObserver };
}
