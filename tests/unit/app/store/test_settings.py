import pytest

from game.app.store.settings import SETTINGS, Settings, choose, chosen
from tests.unit.app.store.tabs import Tab


def test_every_setting_can_be_chosen_and_comes_back():
    tab = Tab()
    assert chosen(tab.store) == {}
    defaults = {name: row.default for name, row in SETTINGS.items()}
    for name, value in defaults.items():
        choose(tab.store, name, value)
    assert chosen(Tab(tab.storage).store) == defaults


def test_two_tabs_do_not_undo_each_others_choices():
    tab = Tab()
    other = Tab(tab.storage)
    choose(tab.store, "theme", "dark")
    choose(other.store, "vibrate", False)
    assert chosen(tab.store) == {"theme": "dark", "vibrate": False}


@pytest.mark.parametrize(
    ("name", "value"),
    [("lang", "de"), ("hold", 149), ("hold", 1001), ("vibrate", 1), ("custom", [5, 5, 17])],
)
def test_a_value_out_of_range_is_not_stored(name, value):
    tab = Tab()
    with pytest.raises(ValueError, match=r"expected|not a custom field"):
        choose(tab.store, name, value)
    assert tab.storage.data == {}


def test_a_damaged_setting_leaves_the_others():
    tab = Tab()
    choose(tab.store, "lang", "en")
    tab.storage.data["saper:setting:custom"] = '{"v":1,"value":[5]}'
    assert (chosen(tab.store), tab.store.take_troubles()) == ({"lang": "en"}, ["damaged"])


def test_a_level_is_found_by_its_name():
    assert Settings().level_named("expert")[1:] == (30, 16, 99)
    assert Settings(custom=(6, 7, 8)).level_named("custom") == ("custom", 6, 7, 8)


def test_a_misspelt_setting_fails_loudly():
    with pytest.raises(KeyError):
        choose(Tab().store, "teme", "dark")


def test_a_later_releases_setting_is_left_alone_and_named():
    tab = Tab()
    tab.storage.data["saper:setting:music"] = raw = '{"v":1,"value":true}'
    assert (chosen(tab.store), tab.store.take_troubles()) == ({}, ["newer"])
    assert tab.storage.data == {"saper:setting:music": raw}
