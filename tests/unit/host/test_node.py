import shutil
import sys

import pytest

from game.host import node
from game.host.sources import find_sources


@pytest.mark.parametrize(
    "spoil", [lambda path: path.write_bytes(b"cut"), lambda path: path.unlink()]
)
def test_a_damaged_runtime_is_installed_again(tmp_path, monkeypatch, spoil):
    installs = []

    def run(program, *_, failure, cwd=None):
        if program == "npm":
            installs.append(cwd)
            (cwd / "node_modules").mkdir()
            (cwd / "node_modules/pyodide.wasm").write_bytes(b"whole")
        return b"v20.0.0"

    monkeypatch.setattr(node, "run", run)
    sources = find_sources()._replace(cache=tmp_path)
    wasm = node.install_runtime(sources) / "pyodide.wasm"
    wasm.with_name(".DS_Store").touch()
    node.install_runtime(sources)
    assert len(installs) == 1
    spoil(wasm)
    node.install_runtime(sources)
    assert wasm.read_bytes() == b"whole"
    assert len(list(tmp_path.iterdir())) == 1


def test_each_platform_gets_a_runtime_of_its_own_in_a_shared_cache(tmp_path, monkeypatch):
    def installed_on(platform):
        def run(program, *_, failure, cwd=None):
            if program == "npm":
                (cwd / "node_modules").mkdir()
                (cwd / "node_modules/esbuild").write_text(platform)
            return platform.encode()

        monkeypatch.setattr(node, "run", run)
        runtime = node.install_runtime(find_sources()._replace(cache=tmp_path))
        return (runtime / "esbuild").read_text()

    platforms = ["linuxx64", "darwinarm64", "linuxx64"]
    assert [installed_on(platform) for platform in platforms] == platforms


def test_on_windows_npm_is_the_cmd_file_and_not_the_shell_script(monkeypatch):
    folder = {name: f"C:/nodejs/{name}" for name in ("npm", "npm.cmd", "node.exe")}
    monkeypatch.setattr(shutil, "which", folder.get)
    monkeypatch.setattr(sys, "platform", "win32")
    assert node.find_program("npm") == "C:/nodejs/npm.cmd"
    assert node.find_program("node") == "C:/nodejs/node.exe"
