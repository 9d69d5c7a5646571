"""Everything that the page shows."""

from typing import NamedTuple

from game.app.session.race import Race
from game.app.store.settings import Settings
from game.app.view.header import Header
from game.app.view.nodes import Element
from game.app.view.values import Board, Controls, Panel
from game.app.wording import Phrase, Words


class ScriptState(NamedTuple):
    """What the page's scripts are told. static/page/state.js has these names in camel case."""

    field: str  # ready, playing, paused, won or lost
    mines_left: int
    time: str
    is_main_game: bool
    is_drill: bool
    is_fresh: bool  # no score and no move in a dealt game yet, or a lesson at its first step
    has_title: bool  # and a cross, in place of the choice of a game
    may_turn: bool
    is_flag_mode: bool
    takes_arrows: bool  # the scene has a use for them, so they move no focus
    panel: str  # a mere "line", or "full"
    verdict: str  # on a loss, as in data-verdict
    proof: str  # its layout; empty with no proof on show
    proof_place: str  # the cells that any of its frames needs in sight, with commas between
    frame_place: str  # those of the frame on show, its lit digit first
    lit_cell: int | None
    answer_cell: int | None
    depth: int  # how many times Back closes something before it leaves the page


class View(NamedTuple):
    words: Words
    settings: Settings
    scene: str  # its name, for the style sheets
    board: Board
    header: Header
    controls: Controls
    panel: Panel
    notices: tuple[Phrase, ...]
    sheet: list[Element]
    state: ScriptState
    race: Race | None
