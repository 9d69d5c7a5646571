import pytest

from game.host.errors import HostError
from game.host.runtime.scan import outside_imports


def imported(code):
    modules = {"game/__init__.py": "", "game/app/__init__.py": "", "game/app/x.py": code}
    return {each.module for each in outside_imports(modules)}


@pytest.mark.parametrize(
    ("code", "modules"),
    [
        ("import json, os.path as p", {"json", "os.path"}),
        ("def f():\n try: pass\n except OSError:\n  from csv import reader", {"csv"}),
        ("importlib.import_module('heapq'); __import__('bisect')", {"heapq", "bisect"}),
        ("import_module(f'game.app.{name}'); import_module('.x', 'game.app')", set()),
        ("from . import x\nfrom .x import y\nfrom .. import app", set()),
        ("time.strptime(text, form)", {"_strptime"}),
        ("data.decode('windows-1251'); 'a word'", {"encodings.cp1251"}),
        ("for name in ('utf-16-le', 'koi8-r'): pass", {"encodings.utf_16_le", "encodings.koi8_r"}),
    ],
)
def test_finds_what_the_code_can_import(code, modules):
    assert imported(code) == modules


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import game.host.site", "imports game.host.site, which the browser does not get"),
        ("from game import host", "imports game.host, which"),
        ("from asyncio import sleep", "imports asyncio, which"),
        ("from .gone import y", "imports game.app.gone, which"),
        ("import_module(name)", "imports a module that the build cannot name"),
        ("def (", "invalid syntax"),
    ],
)
def test_names_the_line_that_cannot_work(code, message):
    with pytest.raises(HostError, match=f"game/app/x.py:2:? {message}"):
        imported(f"\n{code}")
