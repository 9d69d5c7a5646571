"""A sprint on the built page, answered from what its field shows."""

from game.engine.grid import grid_of, indices
from game.engine.sight import Sight
from game.solver.proving.proofs import Prover
from game.solver.work import finish

_HAS_DIGITS = "saper.cells.length === 36 && saper.cells.some((cell) => cell.dataset.cell > 0)"


def start_sprint(player):
    player.press("#open-tasks")
    player.page.click("#sprint")
    player.page.wait_for_selector("#own-gauges .figure")


def gauges(player):
    return player.page.locator("#own-gauges .figure").all_text_contents()


def certain(player, mine=False):
    """The cells that the digits plainly settle. It waits out the guard against a double tap."""
    player.wait_on_the_pages_clock(500)
    player.page.wait_for_function(_HAS_DIGITS)
    grid, faces = grid_of(6, 6), player.faces()
    opened = grid.bits(at for at, face in enumerate(faces) if face.isdigit())
    digits = bytes(int(face) if face.isdigit() else 0 for face in faces)
    return indices(finish(Prover(Sight(grid, 0, opened, digits)).plainly_proven(mine)))


def no_answer(player):
    """A covered cell that is a mine, or else as far as can be from being proven safe."""
    mines, faces, grid = certain(player, mine=True), player.faces(), grid_of(6, 6)
    opened = grid.bits(at for at, face in enumerate(faces) if face.isdigit())
    return (mines or indices(grid.full & ~grid.spread(opened)) or [faces.index("closed")])[0]
