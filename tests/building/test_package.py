"""The same site from a wheel, a git URL and a copy of the checkout, in oddly named folders."""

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
ODD_NAME = "Мои игры & Bob's #2 [100%20]"


def pip(*arguments):
    flags = ("--quiet", "--no-build-isolation", "--no-index", "--disable-pip-version-check")
    subprocess.run([sys.executable, "-m", "pip", *arguments, *flags], check=True)


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """Empty for the first test, which so installs the runtime and builds from nothing."""
    return tmp_path_factory.mktemp("cache") / ODD_NAME


@pytest.fixture
def home(tmp_path):
    (tmp_path / ODD_NAME).mkdir()
    return tmp_path / ODD_NAME


def working_in(home, **variables):
    """The arguments of `subprocess.run` that put even the temporary files there."""
    variables |= dict.fromkeys(("TMPDIR", "TEMP"), home)
    return {"env": os.environ | {name: str(path) for name, path in variables.items()}, "cwd": home}


def installed(requirement, home, cache):
    pip("install", "--target", home / "lib", requirement)
    place = working_in(home, PYTHONPATH=home / "lib", XDG_CACHE_HOME=cache)
    return shutil.which("saper", path=home / "lib/bin"), place


def differences(folder, files):
    built = read_site(folder)
    return [path for path in built | files if built.get(path) != files.get(path)]


def test_a_wheel_builds_the_very_same_site(files, tmp_path, home, cache):
    pip("wheel", "--wheel-dir", tmp_path, ROOT)
    saper, place = installed(next(tmp_path.glob("saper-*.whl")), home, cache)
    subprocess.run([saper, "build", "my site", "--quick"], check=True, **place)
    assert differences(home / "my site", files) == []
    command = [saper, "build", "with the guides.zip", "--format", "zip", "--quick"]
    subprocess.run(command, check=True, **place)


def test_so_does_a_copy_of_the_checkout(files, home, cache):
    checkout = home / "saper (1)"
    checkout.mkdir()
    for name in [*SOURCES.split(), "serve.py"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, checkout / name)
    if cache.exists():
        shutil.copytree(cache / "saper", checkout / ".cache", symlinks=True)
    command = [sys.executable, checkout / "serve.py", "build", "мой сайт", "--quick"]
    subprocess.run(command, check=True, **working_in(home))
    assert differences(home / "мой сайт", files) == []


def test_a_git_url_serves_it(files, tmp_path, home, cache):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    repository = tmp_path / "saper.git"
    git = ["git", f"--git-dir={repository}", "-c", "user.name=Test", "-c", "user.email=t@t.test"]
    subprocess.run([*git, "init", "--quiet", "--bare"], check=True)
    for command in (["add", *SOURCES.split()], ["commit", "--quiet", "--no-gpg-sign", "-m", "All"]):
        subprocess.run([*git, f"--work-tree={ROOT}", *command], cwd=ROOT, check=True)
    saper, place = installed(f"git+{repository.as_uri()}", home, cache)

    command = [saper, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **place) as process:
        try:
            [url] = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            with build_opener(ProxyHandler({})).open(url) as response:
                assert response.read() == files["index.html"]
        finally:
            process.terminate()
