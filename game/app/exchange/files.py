"""Opening and saving fields and positions, and opening replays."""

from collections.abc import Iterator

from game.app import late
from game.app.context import Context
from game.app.exchange.backup import is_backup
from game.app.exchange.results import import_results
from game.app.input.address import read_address
from game.app.scenes.scene import Scene
from game.app.scenes.taking_out import may_take_out
from game.app.wording import say
from game.app.wording.refusals import refusal
from game.engine.formats.detect import Field, Replay, read_any
from game.engine.formats.errors import MAX_BYTES, FormatError
from game.engine.formats.link import link_parameters
from game.engine.formats.mbf import write_mbf
from game.engine.formats.mine import has_header, write_mine
from game.engine.formats.posted import GAP, Posted, read_posted
from game.engine.formats.replay import is_text_replay
from game.engine.formats.text import decode
from game.engine.sight import Sight, sight_of
from game.solver.position import check_written

_LONGEST_LINK = 6000  # with the words around it; the largest position takes 5,000
_BAD_LESSON = say("notice.parameter", name="lesson")
_BAD_POSITION = refusal(FormatError("link-position"))


def open_anything(context: Context, data: bytes, as_results: bool) -> Iterator[None]:
    """A field, a position, a link, a replay or exported results. The rest changes nothing."""
    if as_results or is_backup(data):
        import_results(context, data)
        return
    yield
    head = "" if is_text_replay(data) else decode(data[: 4 * _LONGEST_LINK]) or ""
    link = read_address(link_parameters(head[:_LONGEST_LINK]))
    if link.position:
        context.go_to(late.editor.Editor, link.position)
        context.outbox.ask("close-dialog")
        return
    if _BAD_POSITION in link.faults:
        context.outbox.tell(_BAD_POSITION)
        return
    if link.day or say("day.no-such") in link.faults:
        context.outbox.tell(*link.faults)
        if link.day:
            open_day = yield from late.load(late.opening.open_day)
            yield from open_day(context, link.day, link.rival_ms)
            context.outbox.ask("close-dialog")
        return
    if not link.field and ("lesson" in link.choices or _BAD_LESSON in link.faults):
        context.outbox.tell(*link.faults)
        if lesson := link.choices.get("lesson"):
            (yield from late.load(late.lesson.show_lesson))(context, lesson)
        return
    try:
        found = _read(data)
        if isinstance(found, Replay):
            open_replay = yield from late.load(late.replays.open_replay)
            yield from open_replay(context, data, found.extension)
        elif isinstance(found, Posted):
            (yield from late.load(late.editor.open_posted))(context, found)
        elif isinstance(found, Field):
            context.session.practise(found.game, "file", found.start)
            if link.field:
                context.session.set_rival(link.rival_ms)
                context.outbox.tell(*link.faults)
            elif _has_more_rows(data, found):
                context.outbox.tell(say("editor.read-as-field"))
            context.show_another_game()
        else:
            context.outbox.tell(say("notice.checking"))
            yield from check_written(found, decode(data) or "")
            context.outbox.tell()
            context.go_to(late.position.PositionStudy, found)
    except FormatError as error:
        context.outbox.tell(refusal(error))
    else:
        context.outbox.ask("close-dialog")


def _read(data: bytes) -> Field | Sight | Replay | Posted:
    """A posted grid comes last: it takes nothing that a stricter format can read."""
    try:
        return read_any(data)
    except FormatError:
        if len(data) <= MAX_BYTES and (posted := read_posted(decode(data) or "")):
            return posted
        raise


def _has_more_rows(data: bytes, field: Field) -> bool:
    """Rows of `x` and `0` at the top of a position pass for a field, and the rest for remarks."""
    text = decode(data) or ""
    try:
        posted = None if has_header(text[:_LONGEST_LINK]) else read_posted(text)
    except FormatError:
        return False
    # With gaps, the other rows are the sizes and fields that may follow a typed one.
    return bool(posted and GAP not in posted.signs and posted.grid.height > field.game.grid.height)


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
