"""static/page/foresee.js paints the field that Python then shows: one table, run on both sides."""

import json
import subprocess
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from game.engine.formats.link import link_parameters, write_link
from game.host.page import page_data
from tests.fields import YARD
from tests.unit.app.device import Device, Tab
from tests.unit.app.fakes import MemoryStorage

SCRIPT = Path(__file__).parents[4] / "static/page/foresee.js"
RUN = """
const {data, areas, script, page} = JSON.parse(require("fs").readFileSync(0, "utf8"));
const storage = (items) => ({getItem: (key) => items[key] ?? null});
globalThis.window = {localStorage: storage(areas.local), sessionStorage: storage(areas.session)};
import(script).then(({foresee}) => console.log(JSON.stringify(foresee(page, data))));
"""
LINK = write_link(YARD)


def fresh(tab):
    return tab


def expert_going(tab):
    return tab.do("level", "expert").open(0)


def on_a_link(tab):
    return expert_going(tab).visit(**dict(parse_qsl(LINK)))


def left_the_day(tab):
    return expert_going(tab.device.frame("frame", day="today"))


# What the tab did, the address that it then goes to, whether it returns, and its seat.
CASES = {
    "first visit": (fresh, "", False, "top"),
    "a level": (fresh, "?level=expert", False, "top"),
    "a bad level": (fresh, "?level=constructor", False, "top"),
    "a level with a stop after it": (fresh, "?level=expert).", False, "top"),
    "the chosen level": (lambda tab: tab.do("level", "intermediate"), "", False, "top"),
    "a custom field": (
        lambda tab: tab.choose(custom=(7, 8, 9)).do("level", "custom"),
        "",
        True,
        "top",
    ),
    "an overruled level": (
        lambda tab: tab.visit(level="expert").do("level", "intermediate"),
        "?level=expert",
        True,
        "top",
    ),
    "a link": (fresh, f"?{LINK}", False, "top"),
    "a link after the hash": (fresh, f"#/play?{LINK}", False, "top"),
    "a link of a level": (fresh, "?b=2&m=" + "0" * 52, False, "top"),
    "a drawn position": (expert_going, "?position=3x2-HHH121", False, "top"),
    "a game in progress": (expert_going, "", False, "top"),
    "a reload of it": (expert_going, "", True, "top"),
    "a visit after a loss": (lambda tab: expert_going(tab).lose(), "", False, "top"),
    "a reload after a loss": (lambda tab: expert_going(tab).lose(), "", True, "top"),
    "a reload after leaving": (lambda tab: expert_going(tab).do("new"), "", True, "top"),
    "back from a link": (on_a_link, "", True, "top"),
    "a frame of another level": (expert_going, "?level=beginner", True, "frame"),
    "a frame whose day was left": (left_the_day, "?day=today", True, "frame"),
    "a frame of its level": (expert_going, "?level=expert", True, "frame"),
}


@pytest.mark.parametrize("name", CASES)
def test_the_page_foresees_the_field(name):
    arrange, address, returning, seat = CASES[name]
    device = Device()
    before = arrange(device.tab())
    tab_storage = before.tab_storage if returning else MemoryStorage()
    search, hash_mark, after_hash = address.partition("#")
    job = {
        "data": page_data(),
        "areas": {"local": device.storage.data, "session": tab_storage.data},
        "script": SCRIPT.as_uri(),
        "page": {
            "search": search,
            "hash": hash_mark + after_hash,
            "returning": returning,
            "seat": seat,
        },
    }
    done = subprocess.run(
        ["node", "-e", RUN], input=json.dumps(job), capture_output=True, text=True
    )
    assert done.stderr == ""
    foreseen = json.loads(done.stdout)
    parameters = dict(parse_qsl(search[1:])) | link_parameters(after_hash)
    tab = Tab(device, tab_storage, parameters, returning, seat)
    assert foreseen["size"][:2] == list(tab.board.grid[:2])
    assert bool(foreseen["coming"]) == (tab.match.practice or bool(tab.match.record.log))
    if foreseen["coming"] != "link":
        assert (foreseen["level"], foreseen["size"][2]) == (
            tab.view.controls.level,
            tab.game.mine_count,
        )
