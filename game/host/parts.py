"""The large files of the site: each is gzipped at build time, and unpacked by the loader."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.host import node
from game.host.cache import remembered

# Download managers take over a page's requests for .gz, .zip and .bin, IIS refuses a suffix that it
# does not know, and hosts recode text and images. ClickOnce made this one for the same reasons, so
# IIS and Apache know it as plain bytes, which is also stock nginx's default.
SUFFIX = ".deploy"

_GZIP = Path(__file__).with_name("gzip.mjs")


def packed(content: bytes, runtime: Path, cache: Path) -> bytes:
    """Gzipped by the pinned pako, to the same bytes on any machine.

    Python's gzip header differs by version, and its stream by the zlib that it was built with.
    Other bytes are another name, which every player would download again.
    """
    pako = runtime.resolve() / "pako"

    def pack() -> bytes:
        with TemporaryDirectory() as scratch:
            file = Path(scratch, "part")
            file.write_bytes(content)
            node.run("node", _GZIP, pako, file, failure="Node.js could not pack the runtime")
            return file.read_bytes()

    tools = [_GZIP.read_bytes(), (pako / "package.json").read_bytes()]
    return remembered(cache, [*tools, content], pack)
