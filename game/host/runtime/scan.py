"""What the game's code can import, read from its text: in functions and error paths too."""

import ast
import codecs
import re
from collections.abc import Iterator, Mapping
from importlib.util import resolve_name
from typing import NamedTuple

from game.host.errors import HostError

_IMPORTERS = ("import_module", "__import__")
_CODEC_NAME = re.compile(r"[A-Za-z][\w-]{2,20}", re.ASCII)


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]  # of `from module import names`: each may be a submodule
    place: str


def outside_imports(modules: Mapping[str, str]) -> list[Import]:
    """The imports that the library has to satisfy. Those of the game's own are checked here."""
    own = {_module_name(path) for path in modules}
    found = [each for path, text in modules.items() for each in _imports(path, text)]
    for each in found:
        package = each.module.partition(".")[0]
        name = "game.host" if each.module == "game" and "host" in each.names else each.module
        if package == "asyncio" or (package == "game" and name not in own):
            raise HostError(f"{each.place} imports {name}, which the browser does not get.")
    return [each for each in found if each.module not in own]


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(path: str, text: str) -> Iterator[Import]:
    try:
        tree = ast.parse(text, path)
    except SyntaxError as error:
        raise HostError(f"{path}:{error.lineno}: {error.msg}") from error
    package = path.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(tree):
        place = f"{path}:{getattr(node, 'lineno', 0)}"
        match node:
            case ast.Import(names=names):
                yield from (Import(alias.name, (), place) for alias in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                name = resolve_name("." * level + (module or ""), package)
                yield Import(name, tuple(alias.name for alias in names), place)
            case ast.Call(
                func=ast.Name(id=called) | ast.Attribute(attr=called), args=[argument, *_]
            ) if called in _IMPORTERS:
                yield Import(resolve_name(_named_module(argument, place), package), (), place)
            case ast.Attribute(attr="strptime") | ast.alias(name="strptime"):
                yield Import("_strptime", (), place)  # the C code imports it at the first call
            case ast.Constant(value=str(word)) if codec := _codec_module(word):
                yield Import(codec, (), place)


def _named_module(argument: ast.expr, place: str) -> str:
    match argument:
        case ast.Constant(value=str(name)):
            return name
        case ast.JoinedStr(values=[ast.Constant(value=str(start)), *_]) if start[:5] == "game.":
            return start.rpartition(".")[0]
    raise HostError(
        f"{place} imports a module that the build cannot name. "
        'Write the name out, or as an f-string that starts with "game.".'
    )


def _codec_module(word: str) -> str | None:
    """`decode("cp1251")` imports a module, so any string that names a codec counts as one."""
    if not _CODEC_NAME.fullmatch(word):
        return None
    try:
        codec = codecs.lookup(word)
    except LookupError:
        return None
    return codec.incrementaldecoder.__module__ if codec.incrementaldecoder else None
