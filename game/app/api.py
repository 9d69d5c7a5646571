"""All that `game.web` knows of the game. Start at `App`."""

from game.app.app import App
from game.app.input.address import ANEW, FIELD_PARAMETERS, address_parameters
from game.app.input.custom_form import FIELDS, CustomForm, read_custom
from game.app.input.gestures import MIDDLE, Kind, Pointer
from game.app.input.keys import Key
from game.app.outbox import Effect
from game.app.platform import Platform
from game.app.store.json_store import PREFIX
from game.app.store.settings import Settings
from game.app.view.cell_looks import CellLooks, Look
from game.app.view.faces import DIMMED, NAMES
from game.app.view.header import Header
from game.app.view.outline_paths import shapes_of
from game.app.view.sheets import (
    BestTime,
    Calendar,
    CalendarDay,
    Card,
    Chart,
    Confirmation,
    Dialog,
    HistoryRow,
    Progress,
    SkillRow,
    Statistics,
    Tasks,
    TopicRow,
)
from game.app.view.values import (
    Action,
    Board,
    Controls,
    Figure,
    Palette,
    PressView,
    Proof,
    Spent,
    Status,
    Timeline,
    TimeSpent,
)
from game.app.view.view import View
from game.app.wording import Phrase, Ref, Words, say, sentences
from game.engine.formats.errors import MAX_REPLAY_BYTES
from game.engine.grid import indices
from game.engine.sight import UNCOUNTED
