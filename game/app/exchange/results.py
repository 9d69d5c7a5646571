"""The player's results: exporting, importing and erasing them."""

from game.app.context import Context
from game.app.exchange import sections, unknown
from game.app.exchange.backup import BackupError, export_backup, import_backup
from game.app.scenes.scene import Scene
from game.app.store.lessons import forget_lessons
from game.app.wording import say


def export_results(scene: Scene, form: str) -> None:
    """The form "text" is for the browsers inside chat apps, which drop a download in silence."""
    context = scene.context
    text = export_backup(context.store, context.session.scores.ledger)
    if form == "text":
        context.outbox.ask("backup-text", text)
    else:
        context.outbox.ask("download", "saper-backup.json", data=text.encode())


def import_results(context: Context, text: str) -> None:
    context.session.count_owed_results()
    try:
        gained, changed = import_backup(text, context.store, context.session.scores.ledger)
    except BackupError as error:
        context.outbox.tell(say("backup.refused", cause=say(f"backup.{error}")))
        return
    context.session.scores.sync_from_storage()
    context.preferences.sync_from_storage()
    key = "backup.gained" if gained else "backup.loaded" if changed else "backup.same"
    context.outbox.tell(say(key, n=gained))


def reset_results(scene: Scene, _argument: str) -> None:
    store, scores = scene.context.store, scene.context.session.scores
    scores.ledger.reset()
    unknown.forget_all_but_settings(store)
    forget_lessons(store)
    sections.forget(store)
    scores.sync_from_storage()
    scene.context.outbox.tell(say("stats.erased"))
