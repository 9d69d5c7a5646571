"""What the editor says of a drawing: how it was read, and why it cannot be."""

from game.app.view.speech import place_of
from game.app.view.values import Action
from game.app.wording import Phrase, say, sentences
from game.engine.formats.posted import Posted
from game.engine.formats.signs import DIGITS
from game.engine.sight import Sight
from game.features.editor.draft import MEANINGS
from game.solver.conflict import Conflict

_LISTED_PLACES = 6


def reading_of(posted: Posted) -> tuple[Phrase, tuple[Action, ...]]:
    """A note, and a button for each sign that could mean something else."""
    skipped = say("editor.skipped", n=posted.skipped) if posted.skipped else None
    buttons = tuple(
        Action("reread", say(f"editor.sign.{letter}", sign=sign), sign)
        for sign, letter in posted.meanings.items()
        if sign not in DIGITS and letter in MEANINGS
    )
    return sentences(skipped, say("editor.edge")), buttons


def conflict_text(sight: Sight, conflict: Conflict) -> Phrase:
    if conflict.is_cramped:
        return say("editor.cramped", n=len(conflict.digits))
    if conflict.digits:
        return say("editor.at-odds")
    if sight.mine_count < conflict.fewest:
        return say("editor.too-few", n=conflict.fewest)
    if sight.mine_count > conflict.most:
        return say("editor.too-many", n=conflict.most)
    return say("editor.not-so-many", n=sight.mine_count)


def conflict_places(sight: Sight, conflict: Conflict) -> Phrase | None:
    """For those who cannot see the digits light up."""
    places = [place_of(sight.grid, at) for at in conflict.digits[:_LISTED_PLACES]]
    return say("editor.places", places=places) if places else None
