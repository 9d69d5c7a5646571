"""All that `game.web` knows of the game. Start at `App`."""

from game.app.app import App
from game.app.input.address import ANEW, FIELD_PARAMETERS, address_parameters
from game.app.input.gestures import MIDDLE, Kind, Pointer
from game.app.input.keys import Key
from game.app.outbox import Effect
from game.app.platform import Platform
from game.app.sheets.sheet import NO_SHEET
from game.app.store.json_store import PREFIX
from game.app.store.settings import Settings
from game.app.view.cell_looks import CellLooks, Look
from game.app.view.narrator import Narrator
from game.app.view.regions import ChangedRegions
from game.app.view.values import Board, PressView
from game.app.view.view import View
from game.app.wording import Words
from game.engine.formats.errors import MAX_REPLAY_BYTES
from game.engine.grid import indices
