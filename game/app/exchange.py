"""Opening, saving and sharing: what goes in and out of the game as files and links."""

from collections.abc import Generator

from game.app.context import Context
from game.app.platform import Effect
from game.app.scenes.analysis import Analysis
from game.app.scenes.play import Play
from game.app.scenes.scene import Scene
from game.app.store.backup import BackupError, export_backup, import_backup, is_backup
from game.app.wording import say
from game.app.wording.refusals import refusal
from game.engine.formats.detect import Field, read_any
from game.engine.formats.errors import FormatError
from game.engine.formats.link import write_link
from game.engine.formats.mbf import write_mbf
from game.engine.formats.mine import write_mine
from game.engine.formats.text import decode
from game.engine.sight import sight_of


def opening(context: Context, data: bytes) -> Generator[None, None, Scene | None]:
    """The scene for a field or a position. Anything else leaves the game as it is."""
    if is_backup(data):
        restore(context, data)
        return None
    try:
        found = read_any(data)
        if isinstance(found, Field):
            context.session.practise(*found)
            return Play(context)
        context.notices[:] = [say("notice.checking")]
        from game.solver.position import check_written

        yield from check_written(found, decode(data) or "")
    except FormatError as error:
        context.notices[:] = [refusal(error)]
        return None
    context.notices.clear()
    return Analysis(context, found)


def restore(context: Context, data: bytes) -> None:
    try:
        gained, changed = import_backup(data, context.store, context.scores.ledger)
    except BackupError as error:
        context.notices.append(say("backup.refused", cause=say(f"backup.{error}")))
        return
    context.scores.reload()
    context.reload_settings()
    key = "backup.gained" if gained else "backup.loaded" if changed else "backup.same"
    context.notices.append(say(key, n=gained))


def send_out(context: Context, scene: Scene, name: str) -> None:
    match = context.session.match
    if name == "export":
        text = export_backup(context.store, context.scores.ledger)
        context.effects.append(Effect("download", "saper-backup.json", data=text.encode()))
    elif name == "save-position" and scene.board().state != "paused":
        text = write_mine(scene.sight() or sight_of(match.game))
        context.effects.append(Effect("download", "position.mine", data=text.encode()))
    elif name == "save-field" and match.game.over:
        context.effects.append(Effect("download", "field.mbf", data=write_mbf(match.game)))
    elif name == "share" and match.game.over:
        context.effects.append(Effect("share", write_link(match.game, match.first_click)))
