// What PyScript takes for Pyodide. The loader has the real one started by now.
export const { loadPyodide, version } = window.saper.loader.interpreter;
