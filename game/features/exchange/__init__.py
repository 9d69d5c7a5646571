"""What goes in and out of the game as a file or as text."""

from game.app.feature import Feature, Parts, opens


def _load() -> Parts:
    from game.features.exchange.files import open_anything, save_field, save_position
    from game.features.exchange.results import export_results, reset_results
    from game.features.exchange.sheets import AskReset, AsText, open_files

    return Parts(
        {
            "files": open_files,
            "save-position": save_position,
            "save-field": save_field,
            "export": export_results,
            "as-text": opens(AsText),
            "ask-reset": opens(AskReset),
            "reset": reset_results,
        },
        reader=open_anything,
    )


FEATURE = Feature(
    ("files", "save-position", "save-field", "export", "as-text", "ask-reset", "reset"), _load
)
