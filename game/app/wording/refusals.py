"""Why a file or a link was not opened, in the player's language."""

from game.app.wording import Phrase, say
from game.engine.formats.errors import FormatError


def refusal(error: FormatError) -> Phrase:
    cause = say(f"format.{error.cause}", **error.facts)
    if error.line is None:
        return say("format.refused", cause=cause)
    return say("format.refused-line", line=error.line, cause=cause)
