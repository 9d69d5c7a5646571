// node bundle.mjs ESBUILD_FOLDER ENTRY release|debug: prints ENTRY and its imports as one script.
import { createRequire } from "node:module";
import { dirname } from "node:path";

const [esbuild, entry, mode] = process.argv.slice(2);
const { build } = createRequire(import.meta.url)(esbuild);
const options = {
  entryPoints: [entry],
  bundle: true,
  nodePaths: [dirname(esbuild)],
  format: "iife",
  target: "es2022",
  write: false,
  minify: mode === "release",
  sourcemap: mode === "debug" && "inline",
};

// esbuild has printed the fault itself, with its file and line.
const { outputFiles } = await build(options).catch(() => process.exit(1));
process.stdout.write(outputFiles[0].text);
