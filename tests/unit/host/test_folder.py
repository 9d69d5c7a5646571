import pytest

from game.host.errors import HostError
from game.host.folder import RECORD, write_site

SITE = {"index.html": b"new", "assets/new.js": b"new"}
FORMAT_1 = (
    "saper build, format 1: the files that the next build may replace\nassets/old.js\nindex.html\n"
)


def listing(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_makes_the_folder(tmp_path):
    write_site(SITE, tmp_path / "a/b")
    assert listing(tmp_path / "a/b") == SITE


def test_a_rebuild_replaces_its_own_files_and_keeps_the_owners(tmp_path):
    write_site({"index.html": b"old", "assets/old.js": b"old"}, tmp_path)
    assert (tmp_path / RECORD).read_text() == FORMAT_1
    (tmp_path / ".htaccess").write_bytes(b"mine")
    write_site(SITE, tmp_path)
    assert listing(tmp_path) == {**SITE, ".htaccess": b"mine"}


@pytest.mark.parametrize("name", ["index.html", ".hidden", RECORD])
def test_refuses_a_folder_that_it_did_not_write(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(HostError, match="not empty"):
        write_site(SITE, tmp_path)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_refuses_a_file(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(HostError, match="is a file"):
        write_site(SITE, tmp_path / "file")


def test_does_not_overwrite_a_file_of_the_owners(tmp_path):
    write_site({"sw.js": b"old"}, tmp_path)
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(HostError, match="in the way"):
        write_site(SITE, tmp_path)
    assert listing(tmp_path) == {"sw.js": b"old", "index.html": b"mine"}


def test_a_spoilt_record_deletes_nothing_outside(tmp_path):
    outside, folder = tmp_path / "outside", tmp_path / "site"
    outside.touch()
    folder.mkdir()
    (folder / RECORD).write_text(f"{FORMAT_1}../outside\n{outside}\n\n")
    write_site(SITE, folder)
    assert outside.exists()
