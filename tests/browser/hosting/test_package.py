"""The installed `saper` command, run far from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.browser.hosting.visitor import ROOT
from tests.support.browser import read_site

SOURCES = "docs game static index.html pyproject.toml pyscript.toml package.json package-lock.json"


def pip(*arguments):
    flags = ("--quiet", "--no-build-isolation", "--no-index", "--disable-pip-version-check")
    subprocess.run([sys.executable, "-m", "pip", *arguments, *flags], check=True)


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """Empty for the first test, which so installs the runtime and builds from nothing."""
    return tmp_path_factory.mktemp("cache")


def installed(requirement, folder, cache):
    pip("install", "--target", folder / "lib", requirement)
    env = os.environ | {"PYTHONPATH": str(folder / "lib"), "XDG_CACHE_HOME": str(cache)}
    return shutil.which("saper", path=folder / "lib/bin"), {"env": env, "cwd": folder}


def test_a_wheel_builds_the_very_same_site(files, tmp_path, cache):
    pip("wheel", "--wheel-dir", tmp_path, ROOT)
    saper, place = installed(next(tmp_path.glob("saper-*.whl")), tmp_path, cache)
    subprocess.run([saper, "build", "my site"], check=True, **place)
    built = read_site(tmp_path / "my site")
    assert built.keys() == files.keys()
    assert [path for path in files if built[path] != files[path]] == []
    subprocess.run([saper, "build", "with the guides.zip", "--format", "zip"], check=True, **place)


def test_a_git_url_serves_it(files, tmp_path, cache):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    repository = tmp_path / "saper.git"
    git = ["git", f"--git-dir={repository}", "-c", "user.name=Test", "-c", "user.email=t@t.test"]
    subprocess.run([*git, "init", "--quiet", "--bare"], check=True)
    for command in (["add", *SOURCES.split()], ["commit", "--quiet", "--no-gpg-sign", "-m", "All"]):
        subprocess.run([*git, f"--work-tree={ROOT}", *command], cwd=ROOT, check=True)
    saper, place = installed(f"git+{repository.as_uri()}", tmp_path, cache)

    command = [saper, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **place) as process:
        try:
            [url] = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == files["index.html"]
        finally:
            process.terminate()
