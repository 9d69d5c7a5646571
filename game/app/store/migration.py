"""Brings forward what version 1 stored or exported. No other module knows how that looked.

The store calls it on meeting a record of an older version. The changes come in an order in which
it is safe to stop after any of them: the next visit meets what is left, and makes the rest.
A record that makes no sense is left as it is, and the store then sets it aside as damaged.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import reduce
from typing import Annotated, Any, NamedTuple, TypeAlias

from game.app.store import validate
from game.app.store.codec import AS_ROW, Identifier, Matching, from_json, spaced, to_json
from game.app.store.packed_moves import unpack
from game.app.store.tally import Result, Tally, Win, listing, merged, tally_of, total
from game.app.store.validate import Json
from game.engine.record import Record
from game.engine.rules import Game

Change: TypeAlias = tuple[str, Json | None]  # a key with its new value, or None to remove it

_NONSENSE = (ValueError, LookupError, TypeError, AttributeError)
_SECTIONS = {
    "tallies": "tally:",
    "lessons": "lesson:",
    "settings": "setting:",
    "days": "day:",
    "topics": "topic:",
    "puzzles": "puzzle:",
    "progress": "progress:",
    "sprints": "sprint:",
    "history": "past:",
}


def changes(values: dict[str, Json]) -> Iterator[Change]:
    """`values` is all that is stored, by key."""
    old = {key: data for key, data in values.items() if data.get("v") == 1}
    past_games = _converted(old, "past:", _past_game)
    yield from _without_needless_guesses(values, past_games)
    counted_until = yield from _tallies(values, old, past_games)
    yield from past_games.items()
    yield from _converted(old, "topic:", _topic).items()
    yield from _converted(old, "scene:", _scene).items()
    if "unknown" in old:  # it was for the data of later releases, and there were none
        yield "unknown", None
    # Every start reads these, so they go last, and set off the migration again if it was stopped.
    # The earliest saves do not say if their result is owed: it is, if no later game was counted.
    device = values.get("device", {}).get("id", "")

    def saved_game(data: Json) -> Json:
        return _match({"owed_to": device if data["saved_at"] > counted_until else ""} | data)

    yield from _converted(old, ("game:", "ending:"), saved_game).items()
    yield from _converted(old, "device", lambda data: {"id": data["id"]}).items()


def migrated_backup(file: Json) -> Json:
    """An exported file of any other version is returned as it is."""
    if file.get("v") != 1:
        return file
    sections = {title: file.get(title, {}) for title in _SECTIONS}
    lessons, settings = validate.items(file.get("lessons")), validate.mapping(file.get("settings"))
    sections["lessons"] = {validate.text(name): {} for name in lessons}
    sections["settings"] = {name: {"value": value} for name, value in settings.items()}
    values = {
        _SECTIONS[title] + name: validate.mapping(data) | {"v": 1}
        for title, section in sections.items()
        for name, data in validate.mapping(section).items()
    }
    values["streaks"] = {"v": 1, "best": file.get("streaks", {})}
    values |= dict(changes(values))  # type: ignore[arg-type]
    return {"format": file.get("format"), "v": 2} | {
        title: {
            key.removeprefix(prefix): data
            for key, data in values.items()
            if data and key.startswith(prefix)
        }
        for title, prefix in _SECTIONS.items()
    }


def _converted(
    old: dict[str, Json], prefix: str | tuple[str, ...], convert: Callable[[Json], Json]
) -> dict[str, Json]:
    return {key: {"v": 2} | data for key, data in _read(old, prefix, convert).items()}


def _read(
    values: dict[str, Json], prefix: str | tuple[str, ...], read: Callable[[Json], Any]
) -> dict[str, Any]:
    found = {}
    for key, data in values.items():
        if key.startswith(prefix):
            with suppress(*_NONSENSE):
                found[key] = read(data)
    return found


# Games


def _match(data: Json) -> Json:
    """A game was flat, and said its dealing, origin and shelf by several switches each."""
    size = {name: data[name] for name in ("width", "height")}
    first = size | {name: data[name] for name in ("count", "mines", "opened", "flags")}
    moves = data.get("moves", "").replace(" ", "")
    origin = data.get("origin", "file") if data["practice"] else "dealt"
    optional = {
        "origin": origin != "dealt" and origin,
        "shelf": "dropped" if data["dropped"] else data["abandoned"] and "left",
        "played_at": data["saved_at"],
        "played_in": data.get("seat"),
    }
    for name in ("ms", "assisted", "paused", "owed_to", "as_today", "rival_ms", "questions"):
        optional[name] = data.get(name)
    rules: Json = {"level": {"name": data["level"], **size, "mines": data["count"]}}
    if data["no_guess"]:
        rules["dealing"] = data.get("grade", "no-guess")
    return {
        "id": data["id"],
        "rules": rules,
        "record": _without_empty(
            {"first": first, "moves": moves, "unlogged": data.get("unlogged")}
        ),
        **{name: data[name] for name in ("start", "day") if data.get(name) is not None},
        **_without_empty(optional),
    }


def _past_game(data: Json) -> Json:
    old = data["game"]
    game, packed = _match(old | {"owed_to": ""}), old.get("packed", "")
    log = spaced(unpack(packed) if packed else game["record"].get("moves", ""))
    optional = {name: data[name] for name in ("won", "category", "bbbv", "cause", "topic")} | {
        "origin": game.get("origin"),
        "assisted": old["assisted"],
        "without_flags": data["won"] and _is_without_flags(game["record"]["first"], log),
        # A guess that no safe move could have spared was called needless, so these are judged anew.
        "judged": data["judged"] and data["cause"] != "needless-guess",
        "packed": packed,
    }
    past = {"id": old["id"], "at": old["saved_at"], "ms": old["ms"], "level": old["level"]}
    return past | {"game": game, "day": game.get("day")} | _without_empty(optional)


def _is_without_flags(first: Json, log: str) -> bool:
    field = from_json(Game, first)
    return not Record(field, field, log).has_set_a_flag()


def _without_needless_guesses(
    values: dict[str, Json], past_games: dict[str, Json]
) -> Iterator[Change]:
    """The games that are to be judged anew leave the progress, to be counted anew as well."""
    with suppress(*_NONSENSE):
        progress = values["progress:games"]
        lost = (past for past in past_games.values() if past.get("cause") == "needless-guess")
        ids = {past["id"][-8:] for past in lost}
        rows = [row for row in progress["games"] if row[1] not in ids]
        if rows != progress["games"]:
            yield "progress:games", progress | {"games": rows}


def _topic(data: Json) -> Json:
    run = data["run"]
    return {"run": run, "slips": data.get("slips", 0), "mastered": data.get("mastered", run >= 3)}


def _scene(data: Json) -> Json:
    """One scene was kept, and beside it the reviews from which the player had gone on to play."""
    levels: list[Json] = []
    for mark in data["bookmarks"]:
        match = _match(mark["game"])
        levels.append({"name": "review", "state": {"match": match, "move": mark["move"]}})
        levels.append({"name": "practice", "state": {"under": match}, "is_main_game": True})
    name, state = data["name"], data["state"]
    if name == "review":
        levels += [{"name": "stats", "state": {"tab": "history"}}] * state.get("from_list", False)
        state = {"match": _match(state["game"]), "move": state["move"]}
    elif name in ("lesson", "puzzle", "mistake"):
        state = _task(state)
    elif name in ("sprint", "sprint-ending"):
        page, state = state.get("page"), _sprint_round(state)
        if page:  # the score was page 0 of the review
            levels.append({"name": name, "state": state})
            name, state = "sprint-review", state | {"page": page - 1}
    levels += [{"name": name, "state": state}] * (name != "play")
    return {"link": data["link"], "levels": levels}


def _task(old: Json) -> Json:
    """The field lay flat among the rest, and its reader passes over the names that it lacks."""
    task: Json = {name: old[name] for name in ("answer", "stage", "helped") if name in old}
    if old.get("cell") is not None:
        task["sought"] = f"{1 << validate.whole_number(old['cell'], 0, 1 << 16):x}"
    own = {"stored_as": old.get("own", ""), "tried": old.get("counted", False)}
    return task | own | {"topic": old["lesson"], "field": old}


def _sprint_round(old: Json) -> Json:
    # A task's topic was not kept. It only decides whether the counter shows.
    topic = "simple" if old["topic"] == "all" else old["topic"]

    def task(answer: Json) -> Json:
        played = {"sought": answer["safe"], "answer": answer["cell"], "ms": answer["ms"]}
        return played | {"topic": topic, "field": answer}

    last = old.get("last")
    return old | {
        "notable": list(map(task, old["notable"])),
        "last": last and task(last),
        "page": 0,
    }


def _without_empty(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}


# Results


class _OldTally(NamedTuple):
    """A copied profile's tally had a new name, and the old one as its `origin`. Its counts left out
    the games from before the copy, which the other tally counted; `whole` had them too."""

    games: int
    wins: int
    assisted_wins: int
    streak: int
    best_streak: int
    last_at: int
    best: tuple[Annotated[Win, AS_ROW], ...]
    recent: tuple[Annotated[Win, AS_ROW], ...]
    ids: tuple[Identifier, ...]  # of the latest 100 games
    outcomes: Annotated[str, Matching("[lwa]*")] = ""  # of the last of those; at first not stored
    lost_at: int | None = None
    origin: Annotated[str, Matching("[0-9a-z]{0,32}")] = ""
    whole: tuple[int, int, int, int, int] | None = None

    def own_games(self) -> Tally:
        lost_at = self.lost_at
        if lost_at is None and self.games > self.wins:  # the latest that it can have been
            streak = self.recent[-self.streak :] if self.streak else ()
            lost_at = streak[0].at if streak else self.last_at
        return Tally(*self[:6], lost_at or 0, self.best, self.recent)

    def all_games(self) -> Tally:
        """The listed games had no dates, so each is stamped with its number among the games."""
        tally = (
            Tally._make((*self.whole, *self.own_games()[5:])) if self.whole else self.own_games()
        )
        latest = zip(range(tally.games, 0, -1), self.ids[::-1], self.outcomes[::-1], strict=False)
        listed = [listing(*game) for game in latest][::-1]
        return tally._replace(listed="".join(listed), forgotten=tally.games - len(listed))

    def check(self) -> None:
        self.own_games().check()
        self.all_games().check()


def _tallies(
    values: dict[str, Json], old: dict[str, Json], past_games: dict[str, Json]
) -> Generator[Change, None, int]:
    """Each device gets one tally in a category, which holds its copies, its results and the streak
    that had a key of its own. Returns the date of the latest game counted."""
    old_tallies: dict[str, _OldTally] = _read(
        old, "tally:", lambda data: from_json(_OldTally, data)
    )
    results = _read(old, ("result:", "graded:"), lambda data: from_json(Result, data))
    # First, as the ids that show them to be counted may not outlast the change of their tally.
    counted = {game_id for tally in old_tallies.values() for game_id in tally.ids}
    yield from ((key, None) for key, result in results.items() if result.id in counted)

    current = {key: data for key, data in values.items() if data.get("v") == 2}
    stored: dict[str, Tally] = _read(current, "tally:", lambda data: from_json(Tally, data))
    home = {
        key: f"tally:{tally.origin}:{key.rpartition(':')[2]}" if tally.origin else key
        for key, tally in old_tallies.items()
    }
    tallies = {
        key: _joined([tally for name, tally in old_tallies.items() if home[name] == key])
        for key in home.values()
    } | stored
    device = values.get("device", {}).get("id")
    for key, result in sorted(results.items(), key=lambda pair: pair[1]):
        if not (result.id in counted or any(tally.lists(result.id) for tally in tallies.values())):
            name = f"tally:{device or old[key].get('device') or 'unnamed'}:{result.category}"
            name = home.get(name, name)
            tally = tallies.get(name, Tally())
            tallies[name] = merged(tally, tally_of(result, tally.last_stamp + 1))

    streaks: dict[str, int] = {}
    with suppress(*_NONSENSE):
        if old["streaks"].get("device") == device:  # a reset could leave it behind
            streaks = from_json(dict[str, int], old["streaks"]["best"])
    wins = [*past_games.values(), *_read(current, "past:", dict).values()]
    flagless = [(past.get("at"), past.get("ms")) for past in wins if past.get("without_flags")]

    def marked(wins: tuple[Win, ...]) -> tuple[Win, ...]:
        return tuple(
            win._replace(without_flags=True) if win[:2] in flagless else win for win in wins
        )

    for key, tally in tallies.items():
        best_streak = max(tally.best_streak, streaks.get(key.rpartition(":")[2], 0))
        tally = tally._replace(
            best_streak=best_streak, best=marked(tally.best), recent=marked(tally.recent)
        )
        if tally != stored.get(key):
            yield key, {"v": 2} | to_json(tally)
    done_with = [*results, *old_tallies.keys() - tallies.keys(), *old.keys() & {"streaks"}]
    yield from ((key, None) for key in done_with)
    return max((tally.last_at for tally in tallies.values()), default=0)


def _joined(copies: list[_OldTally]) -> Tally:
    """The lists of all the copies. Only the old counts know of games that no list has."""
    listed = reduce(merged, (copy.all_games() for copy in copies))
    counted = total([copy.own_games() for copy in copies])
    if len(copies) == 1 or counted.games < listed.games:
        return listed
    best_streak = max(counted.best_streak, listed.best_streak)
    forgotten = max(copy.all_games().forgotten for copy in copies)
    return counted._replace(best_streak=best_streak, listed=listed.listed, forgotten=forgotten)
