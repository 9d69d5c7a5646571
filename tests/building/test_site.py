"""What the build writes."""

import hashlib
import re
import struct
from html import unescape
from pathlib import PurePosixPath

import pytest

from game.host import node
from tests.browser.hosting.visitor import guide_blocks

TEXT = (".html", ".css", ".js", ".json", ".svg", ".txt")
FIXED_NAMES = {
    *("index.html", "sw.js", "manifest.json", "embed.js", "third-party-notices.txt"),
    *("demo.html", "demo.js", "demo.css", "preview.png", ".saper-files"),
}


def test_assets_are_named_by_their_content(files):
    assert {path for path in files if not path.startswith("assets/")} == FIXED_NAMES
    for path in files.keys() - FIXED_NAMES:
        assert f"-{hashlib.sha256(files[path]).hexdigest()[:12]}." in path


def test_no_file_depends_on_a_new_mime_type_or_on_the_charset_header(files):
    assert {PurePosixPath(path).suffix for path in files} <= {*TEXT, ".deploy", ".png", ""}
    assert files["embed.js"].isascii()
    for path, content in files.items():
        if path.endswith(TEXT):
            assert content.isascii() or content.startswith(b"\xef\xbb\xbf"), path


def test_the_page_refers_only_to_its_own_files(files):
    page = files["index.html"].decode()
    addresses = set(re.findall(r'<(?:script|link|img)\b[^>]*? (?:src|href)="([^"]+)"', page))
    assert addresses
    assert addresses <= files.keys()


def preview_tags(html):
    return dict(re.findall(r'<meta \w+="((?:og|twitter):\w+)" content="([^"]+)">', html))


def test_a_chat_reads_in_any_charset_the_tags_that_the_guide_advises(files):
    head = files["index.html"].partition(b"</head>")[0].decode("cp1251", "replace")
    tags = {name: unescape(text) for name, text in preview_tags(head).items()}
    advised = preview_tags(guide_blocks("html")[1].replace("https://example.com/saper/", ""))
    assert tags == advised
    assert tags["og:title"] == "Сапёр"
    picture = files[tags["og:image"]]
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)
    assert len(picture) < 300_000  # WhatsApp is reported to drop a larger one


def test_nothing_but_its_tag_names_the_preview_so_no_player_downloads_it(files):
    named = {path: body.count(b"preview.png") for path, body in files.items()}
    assert {path for path in named if named[path]} == {"index.html", ".saper-files"}
    assert named["index.html"] == 1


def test_the_notices_name_each_licence_and_pyodides_source(files):
    notices = files["third-party-notices.txt"].decode()
    for wanted in (
        "Mozilla Public License 2.0",
        "https://github.com/pyodide/pyodide/tree/0.29.5",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Apache License",
        "brotli-dec-wasm (in the page)",
        "Dropbox, Inc.",
        "Permission is hereby granted",
        "Permission to use, copy, modify",
    ):
        assert wanted in notices


@pytest.fixture(scope="module")
def runtime(site):
    """Also shows that any Brotli tool unpacks a part, as the notices say."""
    unpack = "process.stdout.write(zlib.brotliDecompressSync(fs.readFileSync(process.argv[1])))"
    parts = [*site.glob("assets/wasm-*"), *site.glob("assets/scripts-*")]
    return b"".join(node.run("node", "-e", unpack, part, failure="Not Brotli") for part in parts)


@pytest.mark.parametrize(
    ("name", "trace"),
    [
        ("Emscripten", b"emscripten_"),
        ("musl", b"Illegal byte sequence"),  # its own wording of EILSEQ
        ("libffi", b"ffi_call"),
        ("Expat", b"expat_"),
        ("HACL*", b"Hacl_"),
        ("mimalloc", b"mimalloc"),
        ("mpdecimal", b"libmpdec"),
        ("zlib", b"inflate_copyright"),
        ("bzip2", b"BZ2_"),
        ("error-stack-parser", b"ErrorStackParser"),
        ("Zstandard", b"ZSTD_"),
        ("SQLite", b"sqlite3_"),
        ("xz", b"lzma_"),
    ],
)
def test_a_library_has_its_licence_text_only_if_the_runtime_holds_it(files, runtime, name, trace):
    notices = files["third-party-notices.txt"].decode()
    section = re.search(rf"^{re.escape(name)}.*\n=+\n(?s:(.*?))(?:\n=+\n|\Z)", notices, re.M)
    assert bool(section) == (trace in runtime)
    assert not section or re.search("(?i)copyright(?s:.*)warrant", section[1])


def test_a_package_with_no_licence_file_gets_the_text_of_the_one_it_names(files):
    notices = files["third-party-notices.txt"].decode()
    for name in ("codedent", "to-json-callback", "@ungap/with-resolvers"):
        assert re.search(rf"{name} \(in PyScript\)\n=+\n\nISC License\n\nCopyright", notices)


@pytest.mark.parametrize("language", ["html", "css", "nginx", "apache", "csp"])
def test_both_guides_give_the_same_code(language):
    assert guide_blocks(language) == guide_blocks(language, "owner-guide.ru.md") != []
