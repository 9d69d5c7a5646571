import socket

import pytest

from game.host import cli
from game.host.sources import find_sources


@pytest.fixture
def fresh_machine(tmp_path, monkeypatch):
    """Nothing cached, and nothing on PATH but what the test puts there."""
    monkeypatch.setattr(cli, "find_sources", lambda: find_sources()._replace(cache=tmp_path / "c"))
    monkeypatch.setenv("PATH", str(tmp_path))

    def add_program(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    return add_program


@pytest.mark.parametrize(
    ("programs", "message"),
    [
        ({}, "`node` is not on PATH. Install Node.js"),
        ({"node": "echo v12.22.9"}, "or newer is needed, and this is v12.22.9"),
        ({"node": "echo v22.0.0"}, "`npm` is not on PATH"),
        ({"node": "echo v22.0.0", "npm": "echo no network >&2; exit 1"}, "runtime:\nno network"),
    ],
)
def test_says_what_is_wrong_with_node(fresh_machine, tmp_path, capsys, programs, message):
    for name, script in programs.items():
        fresh_machine(name, script)
    assert cli.main(["build", str(tmp_path / "site")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    assert list(tmp_path.glob("c/*")) == []


def test_says_that_the_port_is_taken(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert cli.main(["--port", str(port), "--no-open"]) == 1
    assert f"Port {port} is taken" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty", ""])
def test_refuses_a_bad_port(capsys, port):
    with pytest.raises(SystemExit, match="2"):
        cli.main([f"--port={port}"])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_refuses_a_foreign_folder_before_any_work(fresh_machine, tmp_path, capsys):
    (tmp_path / "mine.txt").touch()
    assert cli.main(["build", str(tmp_path)]) == 1
    assert "is not empty" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "screen", "opened"), [([], True, 1), (["--no-open"], True, 0), ([], False, 0)]
)
def test_opens_a_browser_where_there_is_one(monkeypatch, capsys, flags, screen, opened):
    addresses = []

    def stop(server):
        for thread in set(cli.threading.enumerate()) - before:
            thread.join()
        raise KeyboardInterrupt

    before = set(cli.threading.enumerate())
    monkeypatch.setattr(cli, "build_site", lambda _, quick: {})
    monkeypatch.setattr(cli, "_has_screen", lambda: screen)
    monkeypatch.setattr(cli.webbrowser, "open", addresses.append)
    monkeypatch.setattr(cli.SiteServer, "serve_forever", stop)
    assert cli.main(["--port", "0", *flags]) == 0
    printed = capsys.readouterr().out
    assert "http://127.0.0.1:" in printed
    assert [address in printed for address in addresses] == [True] * opened
