// node gzip.mjs PAKO_FOLDER FILE: packs FILE in place. parts.py says why Python does not.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const [pako, file] = process.argv.slice(2);
const { gzip } = createRequire(import.meta.url)(pako);
writeFileSync(file, gzip(readFileSync(file), { level: 9 }));
