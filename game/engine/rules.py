"""A game as an immutable value, and the moves as pure functions of it."""

from typing import Literal, NamedTuple, TypeAlias

from game.engine.grid import Bits, Grid

State: TypeAlias = Literal["ready", "playing", "won", "lost"]


class Game(NamedTuple):
    grid: Grid
    mine_count: int
    mines: Bits = 0
    digits: bytes = b""  # empty until the mines are laid
    opened: Bits = 0  # safe cells only
    flags: Bits = 0
    exploded: Bits = 0
    floods_take_flags: bool = False  # the rule of some other programs, for their replays

    @property
    def laid(self) -> bool:
        return bool(self.digits)

    @property
    def state(self) -> State:
        if self.exploded:
            return "lost"
        if not self.opened:
            return "ready"
        return "won" if self.opened | self.mines == self.grid.full else "playing"

    @property
    def over(self) -> bool:
        return self.state in ("won", "lost")

    @property
    def mines_left(self) -> int:
        return self.mine_count - self.flags.bit_count()

    @property
    def blanks(self) -> Bits:
        """The safe cells with no mine around them."""
        return self.grid.full & ~self.grid.spread(self.mines)


def lay(game: Game, mines: Bits) -> Game:
    """Put the mines under a game that has none yet. Flags already set stay."""
    if game.laid:
        raise ValueError("the mines are already laid")
    if mines.bit_count() != game.mine_count or mines & ~game.grid.full:
        raise ValueError(f"the layout is not {game.mine_count} mines inside the field")
    return game._replace(mines=mines, digits=game.grid.counts(mines))


def field_of(grid: Grid, mines: Bits) -> Game:
    """A covered game on a given layout."""
    return lay(Game(grid, mines.bit_count()), mines)


def flood(grid: Grid, seeds: Bits, blanks: Bits, allowed: Bits) -> Bits:
    """The seeds, and all allowed cells that their blank regions reach."""
    reached = edge = seeds
    while edge := grid.spread(edge & blanks) & allowed & ~reached:
        reached |= edge
    return reached


def open_cells(game: Game, cells: Bits) -> Game:
    """Open those of the cells that are covered and unflagged, flooding from the blank ones."""
    allowed = game.grid.full & ~game.opened & ~game.flags
    cells &= allowed
    if game.over or not cells:
        return game
    if not game.laid:
        raise ValueError("no cell can open before the mines are laid")
    if game.floods_take_flags:
        allowed |= game.flags
    opened = game.opened | flood(game.grid, cells & ~game.mines, game.blanks, allowed)
    game = game._replace(opened=opened, flags=game.flags & ~opened, exploded=cells & game.mines)
    return game._replace(flags=game.mines) if game.state == "won" else game


def toggle_flag(game: Game, index: int) -> Game:
    if game.over or game.opened >> index & 1:
        return game
    return game._replace(flags=game.flags ^ 1 << index)


def targets(game: Game, index: int) -> Bits:
    """What a click opens before any flood: a covered cell itself, or a digit's chord."""
    if not game.opened >> index & 1:
        return 1 << index & ~game.flags
    around = game.grid.neighbours(index)
    if (around & game.flags).bit_count() != game.digits[index]:
        return 0
    return around & ~game.flags & ~game.opened


def evident_mines(game: Game, index: int) -> Bits:
    """The unflagged neighbours of an open digit that has no more covered cells than mines."""
    covered = game.grid.neighbours(index) & ~game.opened
    is_full = game.opened >> index & 1 and covered.bit_count() == game.digits[index]
    return covered & ~game.flags if is_full else 0


def click(game: Game, index: int) -> Game:
    """Open a covered cell, or chord on an open one."""
    return open_cells(game, targets(game, index))


def chord(game: Game, index: int) -> Game:
    """Open the unflagged neighbours of a digit that has exactly its number of flags."""
    return click(game, index) if game.opened >> index & 1 else game
