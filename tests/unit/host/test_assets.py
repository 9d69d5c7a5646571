import re

import pytest

from game.host.assets import BOM, Assets, link_assets
from game.host.errors import HostError
from game.host.sources import Sources


@pytest.fixture
def sources(tmp_path):
    (tmp_path / "static").mkdir()
    for name in ("a.css", "b.css", "c.js", "mine.png"):
        (tmp_path / "static" / name).write_text(f"ё {name}", "utf-8")
    return Sources(tmp_path, tmp_path, tmp_path)


def test_neighbours_are_joined_in_order_and_text_gets_a_bom(sources):
    assets = Assets()
    page = link_assets(
        """<link rel="stylesheet" href="static/b.css">
        <link rel="stylesheet" href="static/a.css" />
        <script src="static/c.js"></script><img src="static/mine.png">""",
        sources,
        assets,
    )
    assert [assets.files[path].decode() for path in re.findall(r'(?:src|href)="(.+?)"', page)] == [
        f"{BOM}ё b.css\nё a.css",
        f"{BOM}ё c.js",
        "ё mine.png",
    ]


def test_a_missing_file_is_named(sources):
    with pytest.raises(HostError, match=r"static/gone\.js, which does not exist"):
        link_assets('<script src="static/gone.js"></script>', sources, Assets())
