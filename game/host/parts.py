"""The large files of the site: each is gzipped at build time, and unpacked by the loader."""

from pathlib import Path

from game.host import node
from game.host.cache import remembered

# Download managers take over a page's requests for .gz, .zip and .bin, IIS refuses a suffix that it
# does not know, and hosts recode text and images. ClickOnce made this one for the same reasons, so
# IIS and Apache know it as plain bytes, which is also stock nginx's default.
SUFFIX = ".deploy"

_GZIP = """
require("stream/consumers").buffer(process.stdin).then((content) =>
  process.stdout.write(require(process.argv[1]).gzip(content, { level: 9 })))"""


def packed(content: bytes, runtime: Path, cache: Path) -> bytes:
    """Gzipped by the pinned pako, to the same bytes on any machine.

    Python's gzip header differs by version, and its stream by the zlib that it was built with.
    Other bytes are another name, which every player would download again.
    """
    pako, failure = runtime.resolve() / "pako", "Node.js could not pack the runtime"
    return remembered(
        cache,
        [_GZIP, (pako / "package.json").read_bytes(), content],
        lambda: node.run("node", "-e", _GZIP, pako, stdin=content, failure=failure),
    )
