"""What one frame of one tab shows, so that a reload or the Back button can show it again."""

from game.app.session.match import Match
from game.app.session.saved_games import game_id_in, pointer_to
from game.app.store.json_store import JsonStore, Kind
from game.app.store.validate import Json


def _names_games(_name: str, seat: Json) -> bool:
    return all(game_id_in(pointer) for pointer in (seat, seat.get("before") or seat))


_SEATS: Kind[Json] = Kind("seat:", dict, is_sound=_names_games)
_SCENES: Kind[Json] = Kind("scene:", dict, version=2)


class Seat:
    def __init__(self, tab: JsonStore, name: str) -> None:
        """`tab` lasts as long as the browser's tab; `name` tells that tab's frames apart."""
        self._tab = tab
        self.name = name
        self.link = ""  # the field in the page's address, for as long as that field is on show

    @property
    def is_a_frame(self) -> bool:
        return self.name != "top"

    def game_id(self) -> str | None:
        """The game last shown here. Back from a link, the one that was shown before it."""
        seat = self._read()
        if seat.get("link") and not self.link:
            seat = seat.get("before") or {}
        return seat.get("id")

    def unlinked_game_id(self) -> str | None:
        """The game last shown here, unless it was the one that the address named."""
        seat = self._read()
        return None if seat.get("link") else seat.get("id")

    def take(self, match: Match, is_saved: bool) -> None:
        old = self._read()
        shown = pointer_to(match) if is_saved else {"id": match.id, "field": None}
        before = old.get("before") if old.get("link") else _pointer_in(old)
        self._write(old | shown | {"link": self.link, "before": before if self.link else None})

    def overruled(self, parameter: str) -> object:
        """A parameter's value in the address, if the player has since chosen otherwise."""
        return self._read().get(f"overruled-{parameter}")

    def overrule(self, parameter: str, value: str | None) -> None:
        if (seat := self._read()) and seat.get(f"overruled-{parameter}") != value:
            self._write(seat | {f"overruled-{parameter}": value})

    def scene(self) -> Json | None:
        """What was on the field in place of the game, as `remember_scene` was given it."""
        scene = self._tab.read(_SCENES, self._scene_key)
        return scene if scene and scene.get("link") == self.link else None

    def remember_scene(self, scene: Json | None) -> None:
        if scene:
            self._tab.write(_SCENES, self._scene_key, scene | {"link": self.link})
        else:
            self._tab.remove(_SCENES, self._scene_key)

    @property
    def _scene_key(self) -> str:
        """A link's page has a key of its own, so that Back finds the earlier scene untouched."""
        return f"{self.name}:link" if self.link else self.name

    def _read(self) -> Json:
        return self._tab.read(_SEATS, self.name) or {}

    def _write(self, seat: Json) -> None:
        if seat != self._read():
            self._tab.write(_SEATS, self.name, seat)


def _pointer_in(seat: Json) -> Json | None:
    return {name: seat[name] for name in ("id", "field") if name in seat} or None
