"""The large files of the site: each is compressed at build time, and unpacked by the loader."""

import json
import zlib
from pathlib import Path

from game.host import node
from game.host.assets import Assets
from game.host.bundle import bundle
from game.host.cache import remembered
from game.host.runtime.bytecode import compile_python
from game.host.runtime.javascript import runtime_script
from game.host.sources import Sources

# Download managers take over a page's requests for .gz, .zip and .bin, IIS refuses a suffix that it
# does not know, and hosts recode text and images. ClickOnce made this one for the same reasons, so
# IIS and Apache know it as plain bytes, which is also stock nginx's default.
SUFFIX = ".deploy"

_COMPRESS = """
const zlib = require("zlib"), { method, quality } = JSON.parse(process.argv[1]);
require("stream/consumers").buffer(process.stdin).then((content) => {
  // A window no larger than the content, since the browser has to find memory for all of it.
  const bits = Math.min(24, Math.ceil(Math.log2(content.length)));
  const { BROTLI_PARAM_QUALITY, BROTLI_PARAM_LGWIN } = zlib.constants;
  const params = { [BROTLI_PARAM_QUALITY]: quality, [BROTLI_PARAM_LGWIN]: bits };
  process.stdout.write(zlib[method](content, { level: 9, params }));
})"""


def add_parts(sources: Sources, runtime: Path, assets: Assets, quick: bool) -> dict[str, object]:
    """Returns what the loader must know of each. Brotli's best takes half a minute, and `quick`
    a second, for parts that are a fifth larger."""
    library, game = compile_python(sources, runtime)
    contents = {
        "decoder": _decoder(sources, runtime),
        "wasm": (runtime / "pyodide/pyodide.asm.wasm").read_bytes(),
        "scripts": runtime_script(runtime, sources.cache / "emscripten"),
        "library": library,
        "game": game,
    }
    quality = 5 if quick else 11
    parts: dict[str, object] = {}
    for name, content in contents.items():
        # Not gzip, which some servers know by its first bytes, and have unpacked on the way.
        method = "deflateSync" if name == "decoder" else "brotliCompressSync"
        file = _compressed(content, method, quality, sources.cache / f"{name}-packed-{quality}")
        url = assets.add(name + SUFFIX, file)
        parts[name] = {"url": url, "size": len(file), "crc": zlib.crc32(file)}
    return parts


def _decoder(sources: Sources, runtime: Path) -> bytes:
    """A script and then its wasm, which starts at the first zero byte."""
    script = bundle("static/loader/brotli.js", sources, runtime, "--minify", "--format=cjs")
    return script.encode() + (runtime / "brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm").read_bytes()


def _compressed(content: bytes, method: str, quality: int, cache: Path) -> bytes:
    job = json.dumps({"method": method, "quality": quality})
    failure = "Node.js could not pack the runtime"
    return remembered(
        cache,
        [_COMPRESS, job, content],
        lambda: node.run("node", "-e", _COMPRESS, job, stdin=content, failure=failure),
    )
