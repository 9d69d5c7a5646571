"""The site as a zip, with the owner's guides beside it."""

import io
import stat
import time
import zipfile
from collections.abc import Mapping

from game.host.guides import guide_pages
from game.host.one_file import SEAL_LENGTH
from game.host.sources import Sources

_UNIX = 3


def site_archive(files: Mapping[str, bytes], sources: Sources) -> bytes:
    """All but the archive's comment, whose place `write_file` fills with its seal."""
    # A real date: servers and FTP clients tell a changed file by its date and size, and a new
    # index.html or sw.js often has the size of the old.
    now = time.localtime()[:6]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in {**guide_pages(sources), **files}.items():
            entry = zipfile.ZipInfo(path, now)
            # A host's control panel unpacks with these modes, and the web server must read them.
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        archive.comment = bytes(SEAL_LENGTH)
    return buffer.getvalue()[:-SEAL_LENGTH]
