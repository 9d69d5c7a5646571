"""What a proof draws over the field: the veil, the lit digit's box, and zones with their counts.

In the SVG paths a cell is 1 by 1.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise
from math import dist

from game.app.view.nodes import Element, element, region
from game.app.view.values import Board, Zone
from game.app.wording import say
from game.engine.grid import indices

Spot = tuple[int, int]

_BOX_INSET = 0.03
_ZONE_INSET = 0.02
_RIM = 0.22  # of a zone's fill, round a cell's own sign
_LONGEST_RUN = 3  # of cells under a zone's count


def overlay_regions(board: Board | None, turned: bool) -> list[Element]:
    if board is None:
        return [region("#outlines", []), region("#zone-counts", [])]
    grid = board.grid
    width, height = grid[1::-1] if turned else grid[:2]

    def spots(cells: Collection[int]) -> set[Spot]:
        return {(y, x) if turned else (x, y) for x, y in map(grid.cell, cells)}

    paths, counts = [], []
    if board.in_focus is not None:
        holes = "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(spots(board.in_focus)))
        paths.append(element("path", d=f"M0 0h{width}v{height}H0z{holes}", class_="veil"))
    for zone in board.zones:
        cells = spots(zone.cells)
        pieces = _pieces(cells)
        line = path_round(cells, _ZONE_INSET) + "".join(_tie(*pair) for pair in pairwise(pieces))
        bare = spots([at for at in zone.cells if board.marks.get(at) == zone.fill])
        if signed := cells - bare:  # such as the answer, which has its tick already
            rims = path_round(signed, 0) + "".join(path_round({each}, _RIM) for each in signed)
            paths.append(element("path", d=rims, class_="rim", data_fill=zone.fill))
        paths.append(element("path", d=line, data_fill=zone.fill))
        if zone.mines is not None:
            counts.append(_count(zone, _run_among(bare or cells), is_scattered=len(pieces) > 1))
    if board.lit is not None:
        paths.append(element("path", d=box_round(spots(neighbourhood(board))), class_="box"))
    return [
        region("#outlines", paths, viewBox=f"0 0 {width} {height}"),
        region("#zone-counts", counts, style=f"--across: {width}"),
    ]


def neighbourhood(board: Board) -> list[int]:
    """The lit digit and the cells round it."""
    return [] if board.lit is None else indices(board.grid.spread(1 << board.lit))


def box_round(spots: set[Spot]) -> str:
    return path_round(spots, _BOX_INSET)


def _count(zone: Zone, run: list[Spot], is_scattered: bool) -> Element:
    """On one piece of several, "1 mine" would seem to be about that piece alone."""
    bound = "in-all" if is_scattered and zone.bound == "exactly" else zone.bound
    (left, top), (right, bottom) = run[0], run[-1]
    box = f"--x: {left}; --y: {top}; --wide: {right - left + 1}; --high: {bottom - top + 1}"
    words = element("span", say(f"zone.{bound}", n=zone.mines or 0, cells=len(zone.cells)))
    return element("div", words, style=box, data_fill=zone.fill, data_narrow=left == right)


def _run_among(spots: set[Spot]) -> list[Spot]:
    """The longest row of the cells, as words are wide. If none is longer than one, a column."""

    def longest(dx: int, dy: int) -> list[Spot]:
        runs = []
        for x, y in sorted(spots):
            run = [(x, y)]
            while len(run) < _LONGEST_RUN and (x + dx * len(run), y + dy * len(run)) in spots:
                run.append((x + dx * len(run), y + dy * len(run)))
            runs.append(run)
        return max(runs, key=len)

    row = longest(1, 0)
    return row if len(row) > 1 else longest(0, 1)


def _pieces(spots: set[Spot]) -> list[list[Spot]]:
    """The groups of cells that are joined by their sides."""
    left, pieces = set(spots), []
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for x, y in piece:
            joined = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            left -= joined
            piece += sorted(joined)
        pieces.append(piece)
    return pieces


def _tie(one: list[Spot], other: list[Spot]) -> str:
    """A line between the nearest corners of two pieces. It runs along the grid, past any digit."""

    def corners(piece: list[Spot]) -> list[Spot]:
        return [(x + dx, y + dy) for x, y in piece for dx in (0, 1) for dy in (0, 1)]

    pairs = ((start, end) for start in corners(one) for end in corners(other))
    (x, y), (to_x, to_y) = min(pairs, key=lambda pair: dist(*pair))
    return f"M{x} {y}H{to_x}V{to_y}"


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
