// What PyScript takes for Pyodide. The loader fills it in with the real one, already started.
export let loadPyodide, version;

export function handOver(interpreter) {
  ({ loadPyodide, version } = interpreter);
}
