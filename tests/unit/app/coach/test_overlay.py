from game.app.view.overlay import overlay_regions, path_round
from game.app.view.values import Board, Zone, marked
from game.engine.grid import grid_of


def test_cells_joined_by_a_side_share_a_loop_and_those_by_a_corner_do_not():
    assert path_round({(0, 0), (1, 0)}, 0.1) == "M1.90 0.10L1.90 0.90L0.10 0.90L0.10 0.10z"
    assert path_round({(0, 0), (1, 1)}, 0.1).count("M") == 2
    ring = {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}
    assert path_round(ring, 0.1).count("M") == 2


def drawn(zone, turned=False, **marks):
    marks = marked(zone.cells, "zone") | {at: mark for mark, at in marks.items()}
    lines, counts = overlay_regions(
        Board(grid_of(3, 3), "", bytes(9), 0, marks, zones=(zone,)), turned
    )
    ((*_, line),), ((count,),) = lines.children, counts.children
    return line.attributes["d"], count.attributes["style"], count.children[0].children[0].key


def test_a_count_lies_on_its_zone_but_on_no_tick_and_turns_with_the_field():
    zone = Zone(frozenset({0, 1, 2}), 1)
    assert drawn(zone, target=0)[1:] == ("--x: 1; --y: 0; --wide: 2; --high: 1", "zone.exactly")
    assert drawn(zone, turned=True)[1] == "--x: 0; --y: 0; --wide: 1; --high: 3"


def test_a_scattered_zone_is_tied_together_and_counts_in_all():
    line, _, key = drawn(Zone(frozenset({0, 2}), 1))
    assert (line.endswith("M1 0H2V0"), key) == (True, "zone.in-all")
