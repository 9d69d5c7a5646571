"""The player's results: exporting, importing and erasing them."""

from collections.abc import Iterator

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.session.days import DAYS
from game.app.store.history import HISTORY
from game.app.store.ledger import DEVICE, RESULTS, TALLIES
from game.app.store.lessons import PASSED_LESSONS
from game.app.store.settings import CHOSEN_SETTINGS
from game.app.wording import say
from game.features.exchange.backup import (
    BackupError,
    Kinds,
    export_backup,
    import_backup,
    read_backup,
    reset,
)

_OWN_RECORDS: Kinds = (TALLIES, RESULTS, DEVICE, CHOSEN_SETTINGS, PASSED_LESSONS, DAYS, HISTORY)


def records_of(context: Context) -> Kinds:
    return (*_OWN_RECORDS, *context.feature_records())


def export_results(scene: Scene, _argument: str) -> None:
    context = scene.context

    def exporting() -> Iterator[None]:
        yield
        text = export_backup(context.store, records_of(context))
        context.outbox.ask("download", "saper-backup.json", data=text.encode())
        context.outbox.tell()

    context.outbox.tell(say("backup.exporting"))
    context.jobs.start("export", exporting(), lasting=True)


def import_results(context: Context, text: str) -> None:
    """The player may go on meanwhile, even to import another file."""
    context.outbox.tell(say("backup.importing"))
    context.jobs.start(f"import-{hash(text)}", _importing(context, text), lasting=True)


def _importing(context: Context, text: str) -> Iterator[None]:
    scores, kinds = context.session.scores, records_of(context)
    try:
        records = yield from read_backup(text, kinds)
        context.session.count_owed_results()
        scores.sync_from_storage()
        games_before = sum(scores.score)
        has_changed, left_out = import_backup(records, context.store, kinds)
    except BackupError as error:
        context.outbox.tell(say("backup.refused", cause=say(f"backup.{error}")))
        return
    scores.sync_from_storage()
    context.preferences.sync_from_storage()
    gained = sum(scores.score) - games_before
    key = "backup.gained" if gained else "backup.loaded" if has_changed else "backup.same"
    notices = [say(key, n=gained)] if has_changed or not left_out else []
    if left_out:
        notices.append(say("backup.left-out", n=left_out))
    context.outbox.tell(*notices)


def reset_results(scene: Scene, _argument: str) -> None:
    context = scene.context
    reset(context.store, records_of(context))
    context.session.scores.sync_from_storage()
    context.outbox.tell(say("stats.erased"))
