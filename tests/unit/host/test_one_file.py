import pytest

from game.host import cli
from game.host.errors import HostError
from game.host.one_file import write_file


def test_replaces_its_own_file_until_someone_changes_it(tmp_path):
    path = tmp_path / "new" / "saper.html"
    write_file(b"first", path)
    write_file(b"second", path)
    edited = path.read_bytes().replace(b"second", b"my own")
    path.write_bytes(edited)
    with pytest.raises(HostError, match="changed since"):
        write_file(b"third", path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (edited, [path])


@pytest.mark.parametrize("kind", ["zip", "html"])
@pytest.mark.parametrize(
    ("target", "message"),
    [
        (".", "is a folder"),
        ("mine", "no build wrote it"),
        ("mine/games/saper", "mine is a file"),
        ("link", "is a link"),
    ],
)
def test_refuses_a_bad_target_before_any_work(tmp_path, monkeypatch, capsys, kind, target, message):
    monkeypatch.delattr(cli, "build_site")
    (tmp_path / "mine").write_text("mine")
    (tmp_path / "link").symlink_to("nowhere")
    assert cli.main(["build", str(tmp_path / target), "--format", kind]) == 1
    assert message in capsys.readouterr().err
    assert (tmp_path / "mine").read_text() == "mine"


def test_says_that_a_name_will_not_open(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "build_site", lambda _, quick: {})
    assert cli.main(["build", str(tmp_path / "saper"), "--format", "zip"]) == 0
    assert "ends in .zip" in capsys.readouterr().err
