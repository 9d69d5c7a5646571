"""The thumb's settings and the classic skin, each offered once."""

import pytest


def offered(tab):
    return [action.argument for action in tab.offered if action.command == "accept-offer"]


def after_three_games(tab):
    for _ in range(3):
        assert offered(tab.do("new")) == offered(tab.begin().lose()) == []
    return tab.do("new")


@pytest.mark.parametrize(("used", "offer"), [("touch", "thumb"), ("mouse", "classic")])
def test_an_offer_stands_by_one_fresh_field_and_is_declined_for_good(device, tab, used, offer):
    device.input = used
    assert offered(after_three_games(tab)) == [offer]
    assert offered(tab.begin()) == []
    assert offered(tab.lose().reload().do("new")) == []
    assert offered(after_three_games(device.tab().do("reset"))) == []


def test_one_press_accepts_and_each_device_has_its_own_offer(device, tab):
    settings = after_three_games(tab).press(tab.offered[-1]).context.settings
    assert (settings.skin, settings.dim_done, offered(tab)) == ("classic", False, [])
    device.input = "touch"
    settings = tab.do("new").press(tab.offered[-1]).context.settings
    assert (settings.flag_digits, settings.dim_done, offered(tab)) == (True, True, [])


def test_the_classic_skin_is_not_offered_to_one_who_has_left_it(tab):
    assert offered(after_three_games(tab.choose(skin="classic").choose(skin="modern"))) == []


def test_the_classic_skin_is_not_offered_to_one_who_has_seen_it_by_a_link(device):
    device.tab(skin="classic")
    assert offered(after_three_games(device.tab())) == []
