"""The trimmed, deferred library in the page itself."""

from tests.browser.hosting.visitor import wait_for

RUN = """async (code) => {
  const pyodide = await saper.loader.interpreter.loadPyodide();
  return pyodide.runPython(code);
}"""
LOADED = "import sys; ' '.join(n for n, m in sys.modules.items() if type(m) is type(sys))"
IMPORT_THE_GAME = """
import importlib, zipimport
paths = [path for path in zipimport.zipimporter("/lib/game.zip")._get_files() if ".pyc" in path]
for path in paths:
    importlib.import_module(path[:-4].removesuffix("/__init__").replace("/", "."))
" ".join(paths)
"""
TRACEBACK = """
import json, traceback
try:
    json.lods
except AttributeError as error:
    text = traceback.format_exc()
text
"""
NOTE_FIELD = """const {instantiate} = WebAssembly;
WebAssembly.instantiate = (...values) => {
  window.cellsBeforePython ??= document.querySelectorAll("[role=gridcell]").length;
  return instantiate(...values);
}"""
PROMISE = "import js; js.Promise.resolve(20).then(lambda n: n + 1)"


def test_the_start_is_light_and_all_that_was_put_off_still_loads(site_url, new_page):
    page = new_page(service_workers="block")
    page.add_init_script(NOTE_FIELD)
    page.goto(site_url)
    wait_for(page, "ready")
    assert page.evaluate("cellsBeforePython") == 81
    assert page.evaluate(RUN, "import gc; gc.isenabled() and gc.get_freeze_count() > 0")
    loaded = set(page.evaluate(RUN, LOADED).split())
    assert "game.main" in loaded
    assert loaded.isdisjoint({"asyncio", "logging", "shutil", "traceback", "pyscript"})

    shipped = page.evaluate(RUN, IMPORT_THE_GAME)
    assert "game/solver/__init__.pyc" in shipped
    assert "game/host" not in shipped
    assert "Did you mean: 'loads'?" in page.evaluate(RUN, TRACEBACK)
    assert page.evaluate(RUN, PROMISE) == 21
