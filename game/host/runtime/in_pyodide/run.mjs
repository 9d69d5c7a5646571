// node run.mjs PYODIDE_FOLDER WORK_FOLDER SCRIPT: runs WORK_FOLDER/in_pyodide/SCRIPT.py in Pyodide.
// It starts on library.zip where the work folder has one, and on the stock library otherwise.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, work, script] = process.argv.slice(2);
const library = join(work, "library.zip");

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
  const pyodide = await loadPyodide({
    // Pyodide would read its folder off a stack trace, and trip over a name like `saper (1)`.
    indexURL: pyodideFolder,
    stdLibURL: existsSync(library) ? library : undefined,
    env: {
      // Equal sources must give equal bytes, or every release would be a whole new download.
      PYTHONHASHSEED: "0",
      // A traceback keeps its line numbers. Columns only underline source, which is not shipped.
      PYTHONNODEBUGRANGES: "1",
    },
  });
  pyodide.mountNodeFS("/job", work);
  pyodide.FS.chdir("/job");
  pyodide.runPython(`
    import sys
    booted = sorted(sys.modules)
    from in_pyodide.${script} import main
    main(booted)
  `);
} catch (error) {
  // Left to itself, Node would print a megabyte-long line of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
