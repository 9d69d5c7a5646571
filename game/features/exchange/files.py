"""Opening and saving fields and positions, and opening replays."""

from collections.abc import Iterator

from game.app.context import Context
from game.app.day import open_day
from game.app.input.address import Address, read_address, refusal
from game.app.scenes.scene import Scene
from game.app.scenes.taking_out import may_take_out
from game.app.wording import say
from game.engine.formats.detect import Field, Link, Replay, read_any
from game.engine.formats.errors import FormatError
from game.engine.formats.mbf import write_mbf
from game.engine.formats.mine import write_mine
from game.engine.formats.posted import Posted
from game.engine.formats.text import source_of
from game.engine.sight import sight_of
from game.features.editor.editor import Editor, open_posted
from game.features.editor.study import PositionStudy, Studied
from game.features.exchange.backup import is_backup
from game.features.exchange.results import import_results
from game.solver.position import check_written


def open_anything(context: Context, given: bytes | str, as_results: bool) -> Iterator[None]:
    """A field, a position, a link, a replay or exported results. The rest changes nothing."""
    source = source_of(given)
    # No level is live if another file has just opened a game, in this same slice of work.
    on_top = [level.name for level in context.stack.live[-1:]]
    if as_results or on_top in (["stats"], ["as-text"]) or is_backup(source.text):
        import_results(context, source.text)
        return
    yield
    try:
        found = read_any(source)
        if isinstance(found, Link):
            yield from _open_link(context, read_address(found.parameters))
            return
        if isinstance(found, Replay):
            from game.features.exchange.replays import open_replay

            yield from open_replay(context, source, found.extension)
        elif isinstance(found, Posted):
            open_posted(context, found)
        elif isinstance(found, Field):
            context.session.practise(found.game, "file", found.start)
            context.stack.clear()
        else:
            context.outbox.tell(say("notice.checking"))
            yield from check_written(found, source.text)
            context.outbox.tell()
            context.stack.open(PositionStudy(context, Studied(found)))
    except FormatError as error:
        context.outbox.tell(refusal(error))


def _open_link(context: Context, link: Address) -> Iterator[None]:
    context.outbox.tell(*link.faults)
    if link.field:
        context.session.practise(link.field, "file", link.start)
        context.session.set_rival(link.rival)
        context.stack.clear()
    elif link.position:
        context.stack.open(Editor(context, link.position))
    elif link.day:
        yield from open_day(context, link.day, link.rival)
    elif lesson := link.choices.get("lesson"):
        context.outbox.run("lesson", lesson)


def save_position(scene: Scene, argument: str) -> None:
    context = scene.context
    if not scene.is_paused() and may_take_out(scene, "save-position", argument):
        text = write_mine(scene.sight() or sight_of((scene.match() or context.session.match).game))
        context.outbox.ask("download", "position.mine", data=text.encode())


def save_field(scene: Scene, _argument: str) -> None:
    context = scene.context
    if (match := scene.match()) and match.has_ended:
        context.outbox.ask("download", "field.mbf", data=write_mbf(match.game))
        context.outbox.tell(say("notice.field-saved"))
