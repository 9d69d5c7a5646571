"""Players for the page's tests. Python takes seconds to start, so most tests share a page."""

import pytest
from playwright.sync_api import expect

from tests.support.player import DESKTOP, PHONE, TIDY, Player

expect.set_options(timeout=30_000)  # a wait ends with its condition, however busy the machine


def seat(browser, site_url, device, **options):
    context = browser.new_context(**device, **options, service_workers="block")
    context.set_default_timeout(30_000)
    return Player(context.new_page(), site_url)


def leave(player):
    player.page.context.close()


def tidy(player, device):
    page = player.page
    page.set_viewport_size(device["viewport"])
    page.emulate_media(color_scheme="light", forced_colors="none", reduced_motion="no-preference")
    page.evaluate(TIDY)
    player.errors.clear()
    return player


@pytest.fixture(scope="session")
def shared_desktop(browser, site_url):
    player = seat(browser, site_url, DESKTOP).visit()
    yield player
    leave(player)


@pytest.fixture(scope="session")
def shared_phone(browser, site_url):
    player = seat(browser, site_url, PHONE).visit()
    yield player
    leave(player)


@pytest.fixture
def desktop(shared_desktop):
    yield tidy(shared_desktop, DESKTOP)
    assert shared_desktop.errors == []


@pytest.fixture
def phone(shared_phone):
    yield tidy(shared_phone, PHONE)
    assert shared_phone.errors == []


@pytest.fixture
def newcomer(browser, site_url):
    """A player with empty storage, who has not opened the page yet."""
    player = seat(browser, site_url, DESKTOP)
    yield player
    leave(player)
    assert player.errors == []
