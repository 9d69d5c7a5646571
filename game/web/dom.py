"""Small helpers over the browser's objects, as PyScript hands them over."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

import pyscript
from pyodide.ffi import create_once_callable  # PyScript has no proxy that frees itself
from pyscript import when
from pyscript.ffi import create_proxy, to_js

from game.web import guard

if TYPE_CHECKING:
    from game.web.scripts import PageScripts

Js: TypeAlias = Any  # any object of the browser's

document: Js = pyscript.document
window: Js = pyscript.window
root: Js = document.documentElement
saper: "PageScripts" = window.saper


@cache
def by_id(name: str) -> Js:
    """For index.html's own, which are never replaced. A call into the browser is not free."""
    return document.getElementById(name)


def guarded(handler: Callable[..., object]) -> Js:
    """A callback that lasts as long as the page: its proxy is never freed."""
    return create_proxy(guard.around(handler))


def listen(target: Js, kind: str, handler: Callable[[Js], object]) -> None:
    # In a list, because `when` refuses a target that is false, as a <select> is to Pyodide.
    when(kind, [target])(guard.around(handler))


def after_the_next_frame(work: Callable[[], None]) -> None:
    """Once what has just been drawn is on the screen."""

    def before_painting(_time: float) -> None:
        window.setTimeout(create_once_callable(guard.around(work)))

    window.requestAnimationFrame(create_once_callable(before_painting))


def options(**values: object) -> Js:
    return to_js(values)


def call_then(
    target: Js, method: str, argument: Js, done: Callable[[Js], None], failed: Callable[[Js], None]
) -> None:
    """Call a method that returns a promise. static/page/promises.js says why not directly."""

    def settled(value: Js, rejected: bool) -> None:
        (failed if rejected else done)(value)

    saper.call(target, method, argument, create_once_callable(guard.around(settled)))


def open_dialog() -> Js:
    return document.querySelector("dialog[open]")
