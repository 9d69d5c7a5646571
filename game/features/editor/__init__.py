"""The position editor, and the study of a position from a file."""

from game.app.feature import Feature, Parts


def _load() -> Parts:
    from game.features.editor.editor import Editor, open_editor, open_linked
    from game.features.editor.study import PositionStudy

    return Parts({"edit": open_editor, "edit-linked": open_linked}, (Editor, PositionStudy))


FEATURE = Feature(("edit", "edit-linked", "editor", "analysis"), _load)
