"""The rules once more, on plain sets of cells, to check the bitboards against."""


class NaiveGame:
    def __init__(self, field):
        self.cells = {(x, y) for x in range(field.grid.width) for y in range(field.grid.height)}
        self.mines = {(x, y) for x, y in self.cells if field.mines >> y * field.grid.width + x & 1}
        self.opened, self.flags, self.exploded = set(), set(), set()

    @property
    def state(self):
        if self.exploded:
            return "lost"
        if self.opened == self.cells - self.mines:
            return "won"
        return "playing" if self.opened else "ready"

    def around(self, cell):
        x, y = cell
        return {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & self.cells - {cell}

    def digit(self, cell):
        return len(self.around(cell) & self.mines)

    def play(self, act, cell):
        if self.state in ("won", "lost"):
            return
        if cell not in self.opened:
            if act == "flag":
                self.flags ^= {cell}
            elif act == "open":
                self.open(cell)
        elif act != "flag" and len(self.around(cell) & self.flags) == self.digit(cell):
            for neighbour in self.around(cell):
                self.open(neighbour)
        if self.state == "won":
            self.flags = set(self.mines)

    def open(self, cell):
        if cell in self.opened or cell in self.flags:
            return
        if cell in self.mines:
            self.exploded.add(cell)
            return
        self.opened.add(cell)
        if not self.digit(cell):
            for neighbour in self.around(cell):
                self.open(neighbour)

    def fewest_clicks(self):
        """Clear the field, blank cells first, and count the clicks."""
        clicks = 0
        for cell in sorted(self.cells - self.mines, key=self.digit):
            clicks += cell not in self.opened
            self.open(cell)
        return clicks
