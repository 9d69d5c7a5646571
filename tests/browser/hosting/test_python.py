"""The trimmed, deferred library in the page itself."""

from tests.browser.hosting.releases import changed_release
from tests.browser.hosting.visitor import RUN, wait_for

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
  const isPython = values[1]?.env; // and not the decoder, which comes sooner
  if (isPython) window.cellsBeforePython ??= document.querySelectorAll("[role=gridcell]").length;
  return instantiate(...values);
}"""
UNHEARD_PROMISE = "import js; js.eval('Promise.resolve().then(() => (window.settled = true))'); 1"
NOTE_PROBE = "WebAssembly.compile = () => (window.compiledInBackground = true)"


def test_the_start_is_light_and_all_that_was_put_off_still_loads(site_url, new_page):
    page = new_page(service_workers="block")
    page.add_init_script(NOTE_FIELD)
    page.add_init_script(NOTE_PROBE)
    page.goto(site_url)
    wait_for(page, "ready")
    assert page.evaluate("cellsBeforePython") == 81
    assert not page.evaluate("window.compiledInBackground"), "Firefox would queue the probe"
    # A call that returns a promise must work, and not bring asyncio in.
    assert page.evaluate(RUN, UNHEARD_PROMISE) == 1
    page.wait_for_function("window.settled")
    loaded = set(page.evaluate(RUN, LOADED).split())
    assert {"game.main", "pyscript", "pyscript.events"} <= loaded
    assert loaded.isdisjoint({"asyncio", "logging", "shutil", "traceback", "html", "tempfile"})

    shipped = page.evaluate(RUN, IMPORT_THE_GAME)
    assert "game/solver/__init__.pyc" in shipped
    assert "game/host" not in shipped
    assert "Did you mean: 'loads'?" in page.evaluate(RUN, TRACEBACK)
    assert "game/app/api.py" in page.evaluate(RUN, "import game.app.api as m; m.__file__")


def test_a_game_that_imports_what_was_left_out_gets_it(server, new_page, tmp_path):
    late = "def rarely():\n    import base64, html.parser"
    page = new_page(service_workers="block")
    page.goto(server.upload(changed_release(tmp_path, late)))
    wait_for(page, "ready")
    assert page.evaluate(RUN, "import html; html.escape('<')") == "&lt;"
