// node prune.mjs ACORN_FOLDER WASM: reads {code, callers}, and prints Emscripten's `code` less what
// neither the WASM nor the code in `callers` can reach. linking.py says why.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const [acorn, wasmFile] = process.argv.slice(2);
const { parse } = createRequire(import.meta.url)(acorn);
const { code, callers } = await json(process.stdin);
const textOf = (node) => code.slice(node.start, node.end);

// The wasm takes the addresses of OpenGL's functions, only to offer them to a shared library.
const imported = new Set(
  WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmFile)))
    .map(({ name }) => name)
    .filter((name) => !name.startsWith("emscripten_gl")),
);

/** Evaluating it does nothing but give a value. */
function isInert(node) {
  if (node.type === "ObjectExpression") return node.properties.every(({ value }) => isInert(value));
  if (node.type === "ArrayExpression") return node.elements.every(isInert);
  return /^(Literal|Identifier|(Arrow)?FunctionExpression)$/.test(node.type);
}

/** The name that a statement only defines or describes, or null if it does anything else. */
function subjectOf(statement) {
  if (statement.type === "FunctionDeclaration") return statement.id.name;
  const [declared, ...others] = statement.declarations ?? [];
  const isOneName = declared?.id.type === "Identifier" && !others.length;
  if (isOneName && declared.init && isInert(declared.init)) return declared.id.name;
  const forms = [
    /^var (\w+)=Module\["\1"\]=(wasmExports\["\w+"\]|[\de]+);$/, // an export, or an address
    /^Module\["(\w+)"\]=\w+;$/,
    /^(\w+)\.(sig="\w+"|stub=true);$/,
  ];
  return forms.map((form) => form.exec(textOf(statement))?.[1]).find(Boolean) ?? null;
}

function withoutUnusedImports(statement) {
  const [declared] = statement.declarations ?? [];
  if (declared?.id.name !== "wasmImports") return null;
  const used = declared.init.properties.filter(({ key }) => imported.has(key.name ?? key.value));
  return `var wasmImports={${used.map(textOf)}};`;
}

// var _createPyodideModule = (() => { ...; return async function (moduleArg) { BODY } })();
const program = parse(code, { ecmaVersion: "latest" });
const [factory] = program.body.find(({ declarations }) => declarations).declarations;
const { body } = factory.init.callee.body.body.at(-1).argument;
const statements = body.body.map((node) => ({
  subject: subjectOf(node),
  text: withoutUnusedImports(node) ?? textOf(node),
}));

// Any word counts as a mention, in a string or after a dot too. That can only keep too much.
const mentioned = new Set([null]);
const mention = (text) => text.match(/[\w$]+/g)?.forEach((word) => mentioned.add(word));
const textsAbout = new Map();
for (const { subject, text } of statements) {
  textsAbout.set(subject, (textsAbout.get(subject) ?? "") + `${text}\n`);
}
mention(callers);
// A Set's loop also visits what is added on the way.
for (const name of mentioned) mention(textsAbout.get(name) ?? "");

const kept = statements.filter(({ subject }) => mentioned.has(subject)).map(({ text }) => text);
process.stdout.write(`${code.slice(0, body.start)}{${kept.join("\n")}}${code.slice(body.end)}`);
