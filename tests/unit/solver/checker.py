"""An independent check of a proof: each step from its own clues and the earlier steps alone."""

from tests.unit.solver.plain import around, covered_of, digits_of, totals


class Board:
    """The position, and what the steps so far have settled."""

    def __init__(self, position):
        self.position = position
        self.digits = digits_of(position)
        self.covered = covered_of(position)
        self.known = {}

    def clue(self, at):
        cells = around(self.position, at) & self.covered
        need = self.digits[at] - sum(self.known.get(cell, False) for cell in cells)
        return need, cells - self.known.keys()

    def take(self, step):
        concluded = [*step.mines, *step.safe]
        assert concluded
        assert len(set(concluded)) == len(concluded)
        assert set(concluded) <= self.covered - self.known.keys()
        assert len(set(step.clues)) == len(step.clues)
        check = getattr(self, step.technique.replace("-", "_"))
        mines, safe = check(step, [self.clue(at) for at in step.clues])
        assert set(step.mines) <= mines
        assert set(step.safe) <= safe
        self.known |= dict.fromkeys(step.mines, True) | dict.fromkeys(step.safe, False)

    def all_mines(self, step, clues):
        [(need, rest)] = clues
        assert need == len(rest)
        return rest, set()

    def all_safe(self, step, clues):
        [(need, rest)] = clues
        assert need == 0
        return set(), rest

    def subset(self, step, clues):
        (inner_need, inner), (outer_need, outer) = clues
        assert set() < inner < outer
        assert 0 <= inner_need <= len(inner)
        assert outer_need - inner_need in (0, len(outer - inner))
        return (outer - inner, set()) if outer_need > inner_need else (set(), outer - inner)

    def overlap(self, step, clues):
        if step.detail == "1-2-1":
            return self.one_two_one(step, clues)
        (more_need, more), (fewer_need, fewer) = clues
        assert more & fewer
        assert fewer_need >= 0
        assert more - fewer
        assert fewer - more
        assert more_need - fewer_need == len(more - fewer)
        return more - fewer, fewer - more

    def one_two_one(self, step, clues):
        assert [need for need, _ in clues] == [1, 2, 1]
        (x, y), middle, last = step.clues
        dx, dy = middle[0] - x, middle[1] - y
        assert abs(dx) + abs(dy) == 1
        assert last == (x + 2 * dx, y + 2 * dy)
        walls = [[(x + dy * side, y + dx * side) for x, y in step.clues] for side in (-1, 1)]
        [wall] = [wall for wall in walls if set(wall) == clues[1][1]]
        assert (step.mines, step.safe) == ((wall[0], wall[2]), (wall[1],))
        return set(step.mines), set(step.safe)

    def counter(self, step, clues):
        kind, left, bound = step.detail
        assert left == self.position.mine_count - sum(self.known.values())
        touched = set().union(*(rest for _, rest in clues))
        others = self.covered - self.known.keys() - touched
        if kind == "suppose":
            [cell] = [*step.mines, *step.safe]
            free = len(others - {cell})
            reach = {total + bool(step.safe) for total in totals(self.opposite(step, clues))}
            assert not any(total <= left <= total + free for total in reach)
            least, most = min(reach), max(reach) + free
            assert bound == (least if least > left else most if most < left else -1)
            return set(step.mines), set(step.safe)
        if kind in ("least", "most"):
            assert bound == {"least": min, "most": max}[kind](totals(clues))
        else:
            assert bound == sum(need for need, _ in clues)
            assert kind == "cover" or len(touched) == sum(len(rest) for _, rest in clues)
        if step.safe:
            assert kind in ("disjoint", "least")
            assert left == bound
            return set(), others
        assert kind in ("disjoint", "cover", "most")
        assert left - bound == len(others)
        return others, set()

    def cases(self, step, clues):
        [cell] = [*step.mines, *step.safe]
        assert not totals(self.opposite(step, clues))
        chain, broken, excess = step.detail
        if broken is None:
            assert not chain
        else:
            before = self.known
            self.known = before | {cell: bool(step.safe)}
            for link in chain:
                assert link.technique not in ("counter", "cases")
                self.take(link)
            need, rest = self.clue(broken)
            assert need < 0 if excess else need > len(rest)
            assert set(step.clues) == {broken, *(at for link in chain for at in link.clues)}
            self.known = before
        return set(step.mines), set(step.safe)

    @staticmethod
    def opposite(step, clues):
        [cell] = [*step.mines, *step.safe]
        return [(need - (cell in rest and bool(step.safe)), rest - {cell}) for need, rest in clues]


def check_proof(position, steps):
    """Check every step, and that a later one reads each. Returns the settled cells."""
    board = Board(position)
    for step in steps:
        board.take(step)
    read = set()
    for place, step in enumerate(reversed(steps)):
        assert place == 0 or read & {*step.mines, *step.safe}, "a step that nothing depends on"
        read.update(*(around(position, at) for at in step.clues))
        if step.technique == "counter":
            read = set(board.covered)
    return board.known
