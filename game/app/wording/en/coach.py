"""Hints, proofs, verdicts, the review and lessons."""

MESSAGES = {
    # Hints
    "hint.first": "The first move is always safe: open any cell.",
    "hint.thinking": "Thinking…",
    "hint.wrong-flag": "{n:One of your flags is|Some of your flags are} wrong.",
    "hint.guess": "Nothing can be proven, so you have to guess. The cell {cell} is best: its "
    "chance of a mine is {risk:%}.",
    "hint.not-lowest": "Another cell is safer ({risk:%}), but looks no better for clearing the "
    "field.",
    "hint.all-mines": "No safe cell is left: every covered cell is a mine.",
    "hint.too-hard": "This position is too hard to work out in full, and simple steps prove "
    "nothing.",
    "hint.partial": "This position is too hard to work out in full, but something can be proven.",
    "hint.guess-flagged": "Your flag on it is not proven: take it off first.",
    "hint.supposing-title": "Suppose…",
    "hint.supposing": "trying the opposite",
    "chances.first": "The chances appear after the first move, which is always safe.",
    "chances.shown": "The figures on the cells are their chance of a mine, in percent.",
    "chances.too-hard": "This position is too hard: the exact chances could not be worked out.",
    "chances.inland": "The figures are the chance of a mine, in percent. Away from the numbers it "
    "is {risk:%}.",
    "chances.everywhere": "So far every cell has the same chance of a mine: {risk:%}.",
    # Verdicts
    "verdict.provable-mine": "That mine could have been worked out.",
    "verdict.needless-guess": "You did not have to guess: there was a safe cell.",
    "verdict.risk": "The move's risk was {risk:%}.",
    "verdict.forced-best": "Bad luck: you had to guess, and no cell was safer.",
    "verdict.slip": "That looks like a slip of the finger: a number right beside it showed this "
    "mine.",
    "verdict.forced-worse": "You had to guess, though there was a safer cell.",
    "verdict.safer-risk": "That cell's was {least:%}.",
    "verdict.forced-wise": "Bad luck: you had to guess, and yours was the best guess.",
    "verdict.safer-no-better": "A safer cell ({least:%}) looked no better for clearing the "
    "field.",
    "verdict.too-hard": "The position is too hard to say for sure whether there was a better move.",
    "verdict.flag-unproven": "The {n:flag|flags} {flags} {n:was|were} only a guess: no mine could "
    "be proven there.",
    "verdict.safest": "The safest cell was {cell}.",
    "verdict.misleading-flag": "{n:A flag|Flags} nearby may have misled you: the numbers showed "
    "that {n:it was|they were} wrong.",
    "verdict.none-safer": "No cell was safer.",
    # Review
    "review.flag.mine": "the flag is right: the cell {cell} is a mine.",
    "review.flag.safe": "the flag is wrong: the cell {cell} holds no mine.",
    "review.flag.unproven": "It was not proven: the chance of a mine here was {risk:%}.",
    "review.unflag.mine": "the flag {cell} was right: there is a mine.",
    "review.unflag.safe": "the flag {cell} was rightly taken off: there is no mine.",
    "review.unflag.unproven": "It had not been proven: the chance of a mine here was {risk:%}.",
    "review.unknown": "This position is too hard to judge.",
    "figure.bbbv": "3BV",
    "figure.speed": "3BV/s",
    "figure.efficiency": "Efficiency",
    "value.whole": "{n}",
    "value.part": "{n} of {whole}",
    "value.decimal": "{x:.2f}",
    "value.percent": "{x:%}",
    "value.none": "—",
    "value.ms": "{n} ms",
    "value.span": "{ms:span}",
    # Lessons
    "lesson.simple": "the simple rules",
    "lesson.subset": "subtraction",
    "lesson.one-two-one": "the 1-2-1 pattern",
    "lesson.counter": "counting mines",
    "lesson.overlap": "comparing two numbers",
    "lesson.cases": "trying cases",
    "tasks.about": "Lessons, and your own mistakes",
    "tasks.topic": "{name:Cap}",
    "tasks.mastered": "mastered",
    "chances.certain": "Everything here is certain: a tick means no mine.",
    "chances.inland-signs": "Next to the numbers everything is certain. Away from them the chance "
    "of a mine is {risk:%}.",
    "verdict.forced-anyway": "Bad luck: sooner or later you would have had to guess here.",
    "verdict.never-settled": "No safe move could have shown whether this cell held a mine.",
    "verdict.mine-given-away": "{by:Cap} gave this mine away.",
    "verdict.safe-given-away": "You did not have to guess: {by} showed a safe cell.",
    "verdict.flag-given-away": "A flag let you down: {by} showed that it had no mine under it.",
    "verdict.flag-guessed": "A guessed flag let you down.",
    "verdict.by.simple": "the numbers nearby",
    "verdict.by.subset": "subtraction",
    "verdict.by.overlap": "comparing two numbers",
    "verdict.by.one-two-one": "the 1-2-1 pattern",
    "verdict.by.counter": "counting mines",
    "verdict.by.cases": "trying cases",
    "action.practise": "Practise this place",
    "badge.mistake": "Puzzle",
    "verdict.doomed-chord": "The flags by {clue} could not all be right: at least one of the "
    "cells {zone} is a mine.",
    "hint.supposing-only": "a supposition",
    "hint.certain-title": "For certain",
}
