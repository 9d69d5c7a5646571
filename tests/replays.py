"""Writes replays for the tests, and invents the games in them.

An event is (ms, name, x, y), with .rawvf's names and 16 pixels to a cell.
"""

from random import Random

from game.engine.grid import grid_of, indices
from game.engine.rules import chord, click, field_of, toggle_flag

GESTURES = {
    "click": ["lc", "lr"],
    "flag": ["rc", "rr"],
    "chord": ["lc", "rc", "lr", "rr"],
    "chord-right-first": ["rc", "lc", "rr", "lr"],
    "middle": ["mc", "mr"],
}
CODES = {name: code for code, name in enumerate(["mv", "lc", "lr", "rc", "rr", "mc", "mr"], 1)}
AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 145, "mc": 33, "mr": 65, "sc": 11}


def events_of(field, script):
    """`script` is such as "lc24 lr24 rc1": an event and its cell each tenth of a second."""
    cells = (field.grid.cell(int(word[2:])) for word in script.split())
    return [
        (100 * at, word[:2], 16 * x + 8, 16 * y + 8)
        for at, (word, (x, y)) in enumerate(zip(script.split(), cells, strict=True))
    ]


def invented_game(seed, width=9, height=9, mines=10, slips=0.0, moves_between=1, step_ms=50):
    """A field and the events of a player who knows it, wastes presses, and `slips` onto mines."""
    rng, grid = Random(seed), grid_of(width, height)
    game = field = field_of(grid, grid.bits(rng.sample(range(grid.size), mines)))
    events = []
    while not game.over:
        covered = grid.full & ~game.opened
        edge = covered & grid.spread(game.opened)
        known = game.mines if not game.opened or rng.random() >= slips else 0
        gesture = rng.choice(["click", "click", *GESTURES]) if game.opened else "click"
        if gesture == "click":
            cell = rng.choice(indices(edge & ~known or covered & ~known))
            game = click(game, cell)
        elif gesture == "flag":
            cell = rng.choice(indices(edge & game.mines or game.opened))
            game = toggle_flag(game, cell)
        else:
            cell = rng.choice(indices(game.opened & grid.spread(covered & ~known) or game.opened))
            game = chord(game, cell)
        x, y = (16 * place + rng.randrange(16) for place in grid.cell(cell))
        for name in GESTURES[gesture]:
            events += [(name, x, y), *[("mv", x, y)] * moves_between]
    return field, [(step_ms * at, *event) for at, event in enumerate(events)]


def number(value, size):
    return value.to_bytes(size, "big", signed=value < 0)


def as_avf(field, events, marks=False, seconds=None):
    grid = field.grid
    size = bytes([6, grid.width - 1, grid.height - 1]) + number(field.mine_count, 2)
    mines = bytes(part + 1 for x, y in grid.cells(field.mines) for part in (y, x))
    began = next((ms for ms, name, *_ in events if name == "lr"), 0)
    time = 1 + ((events[-1][0] - began) / 1000 if seconds is None else seconds)
    dates = "1.2.2024.10:00:00:0000|1.10:00:05:0000"
    summary = f"[3|W{grid.width}H{grid.height}M{field.mine_count}|{dates}|B1T{time:.2f}]".encode()
    body = b""
    for ms, name, x, y in events:
        (s_high, s_low), (x_high, x_low) = number(ms // 1000 + 1, 2), number(x, 2)
        body += bytes([AVF_CODES[name], x_high, s_low, x_low, ms // 10 % 100, y >> 8, s_high])
        body += bytes([y & 255])
    head = b"4abcd" + size + mines + b"\7[\x08" * 6 + (b"\x11" if marks else b"\x7f") + b"9"
    tail = b"\1" + bytes(7) + b"cs=0\rSkin: 1\r\xc8\xe2\xe0\xed\r"
    return head + summary + b"\x0c\4\x0c\3" + body + tail


def as_rmv(field, events, version=2, ending=17, marks=False, mode=0, flags=(), pixels=16, **extras):
    grid = field.grid

    def listed(cells):
        return number(len(cells), 2) + bytes(part for cell in cells for part in cell)

    left, top = (12, 56) if version == 1 else (0, 0)
    body = b"".join(
        bytes([CODES[name], *number(ms, 3), 0])
        + number(x * pixels // 16 + left, 2)
        + number(y * pixels // 16 + top, 2)
        + b"\x09\0\0"
        for ms, name, x, y in events[events[0][1] == "lc" :]  # the first press is never written
    )
    body += bytes([ending]) + number(events[-1][0], 3)
    named = (bytes([len(name), *name.encode(), 1, value]) for name, value in extras.items())
    sections = [
        *[b"\n#\n"] * (version == 1),
        b"Sweeper",
        b"\0\1\3Ann",
        bytes([0, 0, 0, 0, grid.width, grid.height]) + listed(grid.cells(field.mines)),
        listed(flags) if flags else b"",
        bytes([marks, 0, mode, 3]) + (b"" if version == 1 else bytes([1, 0, pixels])),
        *[number(len(extras), 2) + b"".join(named)] * (version != 1),
    ]
    head = b"*rmv" + number(version, 2) + (b"" if version == 1 else b"\1\5") + bytes(4)
    sizes = b"".join(number(len(section), 2) for section in sections)
    return head + sizes + number(len(body), 4) + bytes(2) + b"".join(sections) + body


def as_evf(field, events, version=4, mode=0, won=False):
    grid, codes = field.grid, {**CODES, "pf": 8, "cc": 9, "l_": 10, "r_": 11, "m_": 12}
    head = bytes([version, 0x80 * won, *[0] * (version >= 3), grid.height, grid.width])
    head += number(field.mine_count, 2) + b"\x10" + number(mode, 2) + bytes(2)
    bits = grid.text(field.mines) + "0" * (-grid.size % 8)
    mines = number(int(bits, 2), len(bits) // 8)
    if version < 4:
        body = b"".join(
            bytes([codes[name]]) + number(ms, 3) + number(x, 2) + number(y, 2)
            for ms, name, x, y in events
        )
        return head + bytes(3) + b"Sweeper" + bytes(7 + (version >= 2)) + mines + body + b"\xff"
    body = b"".join(
        (b"\xff" + number(ms - was[0], 2) if ms - was[0] > 255 else b"")
        + bytes([codes[name], 0 if ms - was[0] > 255 else ms - was[0]])
        + number(x - was[2], 2)
        + number(y - was[3], 2)
        for was, (ms, name, x, y) in zip([(0, "", 0, 0), *events], events, strict=False)
    )
    names = b"XX" + bytes(16) + b"Sweeper" + bytes(6)
    return head + bytes(4) + names + mines + bytes(2) + body + bytes(3)


def as_rawvf(field, events, **options):
    grid = field.grid
    sizes = {"Width": grid.width, "Height": grid.height, "Mines": field.mine_count}
    cells = grid.text(field.mines).replace("1", "*")
    lines = [
        "RawVF_Version: Rev6",
        *(f"{name}: {value}" for name, value in (sizes | options).items()),
        "Board:",
        *(cells[start : start + grid.width] for start in range(0, grid.size, grid.width)),
        "Events:",
        *(
            f"{ms / 1000:.3f} {name} {x // 16 + 1} {y // 16 + 1} ({x} {y})"
            for ms, name, x, y in events
        ),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


WRITERS = {
    "avf": as_avf,
    "rawvf": as_rawvf,
    **{f"rmv{n}": lambda *game, n=n: as_rmv(*game, version=n) for n in (1, 2)},
    **{f"evf{n}": lambda *game, n=n: as_evf(*game, version=n) for n in range(5)},
}
