"""The shapes that a proof draws over the field, as SVG paths in which a cell is 1 by 1."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.app.view.nodes import Element, element, region
from game.app.view.values import Board

Spot = tuple[int, int]

_OUTERMOST = 0.05  # how far inside its cells a line runs
_GAP = 0.11  # between lines that share a cell
_DOUBLE_PEN = 3


class Shape(NamedTuple):
    path: str
    pen: int | None  # None for the veil
    is_filled: bool = False


def shapes_of(board: Board, turned: bool) -> list[Shape]:
    def spots(cells: Collection[int]) -> set[Spot]:
        return {(y, x) if turned else (x, y) for x, y in map(board.grid.cell, cells)}

    shapes = []
    if board.is_veiled:
        lit = spots(board.marks.keys() - board.faded)
        side = max(board.grid.width, board.grid.height)
        holes = "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(lit))
        shapes.append(Shape(f"M0 0h{side}v{side}H0z{holes}", None))
    outlined = {at for outline in board.outlines for at in outline.digits}
    if others := [at for at, mark in board.marks.items() if mark == "clue" and at not in outlined]:
        shapes.append(Shape(path_round(spots(others), _OUTERMOST), 0, is_filled=True))
    depths: dict[int, set[int]] = {}  # of the lines that already pass through each cell
    for pen, digits, cells, is_lit in sorted(board.outlines, key=lambda each: -len(each.cells)):
        taken = {depth for at in cells for depth in depths.get(at, ())}
        depth = min({0, 1} - taken, default=1)  # a third line inside would cross the cell's sign
        for at in cells:
            depths.setdefault(at, set()).add(depth)
        for shift in (-0.03, 0.04) if pen == _DOUBLE_PEN else (0,):
            own = "".join(path_round({spot}, _OUTERMOST + shift) for spot in spots(digits))
            around = path_round(spots(cells), _OUTERMOST + shift + depth * _GAP)
            shapes += Shape(around, pen), Shape(own, pen, is_lit and shift >= 0)
    return shapes


def path_round(spots: set[Spot], inset: float) -> str:
    """One loop for each group of cells that are joined by their sides."""
    edges = set(_edges(spots))
    path = ""
    while edges:
        start = edge = min(edges)
        corners: list[str] = []
        while not corners or edge != start:
            (x, y), (dx, dy) = edge
            end = x + dx, y + dy
            # Turning right first keeps apart two cells that touch only at a corner.
            turns = ((-dy, dx), (dx, dy), (dy, -dx))
            ex, ey = next(way for way in turns if (end, way) in edges)
            edge = end, (ex, ey)
            edges.remove(edge)
            if (ex, ey) != (dx, dy):  # the inside is to the right of both edges
                corners.append(f"{end[0] - inset * (dy + ey):.2f} {end[1] + inset * (dx + ex):.2f}")
        path += "M" + "L".join(corners) + "z"
    return path


def _edges(spots: set[Spot]) -> Iterator[tuple[Spot, Spot]]:
    """The start and the direction of each outer side, going clockwise."""
    for x, y in spots:
        if (x, y - 1) not in spots:
            yield (x, y), (1, 0)
        if (x + 1, y) not in spots:
            yield (x + 1, y), (0, 1)
        if (x, y + 1) not in spots:
            yield (x + 1, y + 1), (-1, 0)
        if (x - 1, y) not in spots:
            yield (x, y + 1), (0, -1)


def outline_regions(board: Board | None, turned: bool) -> list[Element]:
    if board is None:
        return [region("#outlines", [])]
    paths = [
        element("path", d=path, data_pen=pen, class_="veil" if pen is None else "lit" * is_filled)
        for path, pen, is_filled in shapes_of(board, turned)
    ]
    width, height = board.grid[1::-1] if turned else board.grid[:2]
    return [region("#outlines", paths, viewBox=f"0 0 {width} {height}")]
