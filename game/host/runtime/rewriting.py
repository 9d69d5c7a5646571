"""Changes to the runtime's minified scripts, which stop the build unless they fit exactly once."""

import re
from pathlib import Path

from game.host.errors import HostError


def read_script(path: Path) -> str:
    return re.sub(r"^//# sourceMappingURL=.*", "", path.read_text(encoding="utf-8"), flags=re.M)


def find(code: str, pattern: str) -> str:
    """The pattern's last group, or with none the whole match."""
    matches = list(re.finditer(pattern, code))
    if len(matches) != 1:
        raise HostError(
            f"The runtime is not the one that the build knows: {pattern} matches {len(matches)} "
            "times. After changing a pin in package.json, bring that pattern in game/host/runtime/ "
            "up to date."
        )
    return matches[0][matches[0].lastindex or 0]


def replace_once(code: str, pattern: str, replacement: str) -> str:
    find(code, pattern)
    return re.sub(pattern, replacement, code)
