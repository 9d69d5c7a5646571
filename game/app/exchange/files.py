"""Opening and saving fields and positions, and opening replays."""

from collections.abc import Iterator

from game.app import late
from game.app.context import Context
from game.app.exchange.backup import is_backup
from game.app.exchange.results import import_results
from game.app.input.address import Address, read_address
from game.app.scenes.scene import Scene
from game.app.scenes.taking_out import may_take_out
from game.app.wording import say
from game.app.wording.refusals import refusal
from game.engine.formats.detect import Field, Link, Replay, read_any
from game.engine.formats.errors import FormatError
from game.engine.formats.mbf import write_mbf
from game.engine.formats.mine import write_mine
from game.engine.formats.posted import Posted
from game.engine.formats.text import source_of
from game.engine.sight import sight_of
from game.solver.position import check_written


def open_anything(context: Context, given: bytes | str, as_results: bool) -> Iterator[None]:
    """A field, a position, a link, a replay or exported results. The rest changes nothing."""
    source = source_of(given)
    if as_results or is_backup(source.text):
        import_results(context, source.text)
        return
    yield
    try:
        found = read_any(source)
        if isinstance(found, Link):
            yield from _open_link(context, read_address(found.parameters))
            return
        if isinstance(found, Replay):
            open_replay = yield from late.load(late.replays.open_replay)
            yield from open_replay(context, source, found.extension)
        elif isinstance(found, Posted):
            (yield from late.load(late.editor.open_posted))(context, found)
        elif isinstance(found, Field):
            context.session.practise(found.game, "file", found.start)
            context.show_another_game()
        else:
            context.outbox.tell(say("notice.checking"))
            yield from check_written(found, source.text)
            context.outbox.tell()
            context.go_to(late.position.PositionStudy, found)
    except FormatError as error:
        context.outbox.tell(refusal(error))
    else:
        context.outbox.ask("close-dialog")


def _open_link(context: Context, link: Address) -> Iterator[None]:
    context.outbox.tell(*link.faults)
    if link.field:
        context.session.practise(link.field, "file", link.start)
        context.session.set_rival(link.rival_ms)
        context.show_another_game()
    elif link.position:
        context.go_to(late.editor.Editor, link.position)
    elif link.day:
        yield from (yield from late.load(late.opening.open_day))(context, link.day, link.rival_ms)
    elif lesson := link.choices.get("lesson"):
        (yield from late.load(late.lesson.show_lesson))(context, lesson)
    else:
        return
    context.outbox.ask("close-dialog")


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
