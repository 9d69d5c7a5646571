"""The browser's clock, storage and address."""

import json
from collections.abc import Callable
from random import Random
from time import localtime, monotonic, time

import js
from pyodide.ffi import JsException

from game.app.api import ANEW, FIELD_PARAMETERS, Platform, address_parameters
from game.web.dom import Js, root, saper, window


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._area: Js = None

    def get(self, key: str) -> str | None:
        value = self._use(lambda area: area.getItem(key))
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        self._use(lambda area: area.setItem(key, value))

    def remove(self, key: str) -> None:
        self._use(lambda area: area.removeItem(key))

    def entries(self, prefix: str) -> dict[str, str]:
        text = self._use(lambda area: saper.storedEntries(area, prefix))
        found: dict[str, str] = json.loads(text)
        return found

    def _use(self, use: Callable[[Js], Js]) -> Js:
        """Even naming the storage can throw, and in some web views it is null."""
        try:
            if self._area is None:
                self._area = getattr(window, self._name)
            return use(self._area)
        except (JsException, AttributeError) as error:
            raise OSError(self._name) from error


def browser_platform() -> Platform:
    return Platform(
        now=lambda: 1000 * monotonic(),
        date=lambda: round(1000 * time()),
        rng=Random(),
        storage=WebStorage("localStorage"),
        tab_storage=WebStorage("sessionStorage"),
        seat=saper.seat,
        utc_offset=lambda: localtime().tm_gmtoff // 60,
        has_address=not root.hasAttribute("data-single-file"),
        input_device=lambda: saper.inputDevice,
    )


def own_parameters() -> dict[str, str]:
    return address_parameters(window.location.search, window.location.hash)


def page_link(query: str) -> str:
    """To the owner's page, if the element names one, and otherwise to the game's own."""
    page = saper.host.page or f"{window.location.origin}{window.location.pathname}"
    if not query:
        return page
    address, mark, anchor = page.partition("#")
    return f"{address}{'&' if '?' in address else '?'}{query}{mark}{anchor}"


def drop_field_from_address() -> None:
    """Once the linked field is left, a reload must not bring it back."""
    if not own_parameters().keys().isdisjoint(FIELD_PARAMETERS):
        _drop_from_address(FIELD_PARAMETERS)
        saper.tellHost("saper-unlink")


def drop_lesson_from_address() -> None:
    """The tab remembers an open lesson by itself, so the link has done its work."""
    _drop_from_address(("lesson", ANEW))
    saper.tellHost("saper-unlink-lesson")


def _drop_from_address(names: tuple[str, ...]) -> None:
    address = js.URL.new(window.location.href)
    if not address_parameters("", address.hash).keys().isdisjoint(names):
        address.hash = ""
    for name in list(address.searchParams.keys()):
        if name.rpartition(";")[2] in names:  # "amp;time" too
            address.searchParams.delete(name)
    saper.replaceAddress(address.href)
