"""Hints, proofs, verdicts, the review and lessons."""

MESSAGES = {
    # Hints
    "hint.first": "The first move is always safe: open any cell.",
    "hint.thinking": "Thinking…",
    "hint.wrong-flag": "{n:One of your flags is|Some of your flags are} wrong.",
    "hint.safe": "The framed cell with a tick is safe to open.",
    "hint.wrong-flag-here": "There is no mine under the framed flag. Take it off and open the "
    "cell.",
    "hint.mine": "The framed cell is a mine.",
    "hint.guess": "Nothing can be proven, so you have to guess. The framed cell is best: its "
    "chance of a mine is {risk:%}.",
    "hint.not-lowest": "Another cell is safer ({risk:%}), but looks no better for clearing the "
    "field.",
    "hint.all-mines": "No safe cell is left: every covered cell is a mine.",
    "hint.too-hard": "This position is too hard to work out in full, and simple steps prove "
    "nothing.",
    "hint.partial": "This position is too hard to work out in full, but something can be proven.",
    "hint.look.all-mines": "Look at the outlined {n:number|numbers}. When a number has just as "
    "many cells as it needs mines, each is a mine.",
    "hint.look.all-safe": "Look at the outlined {n:number|numbers}. When a number has all its "
    "mines, its other cells are safe.",
    "hint.look.subset": "Look at the outlined numbers. All the cells of one also touch another, "
    "so try subtraction.",
    "hint.look.overlap": "Compare the outlined numbers: how many mines fit in the cells that they "
    "share?",
    "hint.look.1-2-1": "The outlined numbers hold a 1-2-1 pattern. Remember where its mines lie?",
    "hint.look.counter": "Look at the counter: how many mines are left, and where can they be?",
    "hint.look.cases": "Imagine a mine beside the outlined numbers. Would they still add up?",
    "hint.guess-flagged": "Your flag on it is not proven: take it off first.",
    "hint.supposing-title": "Suppose",
    "hint.supposing": "only a supposition so far",
    "hint.supposing-safe": "to prove that it is safe",
    "chances.first": "The chances appear after the first move, which is always safe.",
    "chances.shown": "The cells show their chance of a mine, in percent.",
    "chances.too-hard": "This position is too hard: the exact chances could not be worked out.",
    "chances.inland": "The cells show their chance of a mine, in %. Away from the numbers it is "
    "{risk:%}.",
    "chances.everywhere": "So far every cell has the same chance of a mine: {risk:%}.",
    "technique.all-mines": "a simple rule",
    "technique.all-safe": "a simple rule",
    "technique.subset": "subtraction",
    "technique.overlap": "comparing two numbers",
    "technique.1-2-1": "the 1-2-1 pattern",
    "technique.counter": "the counter",
    "technique.cases": "going through the cases",
    # Proofs
    "digit.0": "blank",
    "digit.1": "1",
    "digit.2": "2",
    "digit.3": "3",
    "digit.4": "4",
    "digit.5": "5",
    "digit.6": "6",
    "digit.7": "7",
    "digit.8": "8",
    "digit.which": "{which} {digit}",
    "which.left": "left",
    "which.right": "right",
    "which.upper": "upper",
    "which.lower": "lower",
    "proof.all-mines": "The {clue} touches only {n} covered {n:cell|cells}, so {n:that cell|each} "
    "is a mine.",
    "proof.all-mines-rest": "{need:Cap} and has only {n} {n:cell|cells} left, so {n:that|each} is "
    "a mine.",
    "proof.all-mines-many": "Each outlined number has just as many cells left as it needs mines. "
    "That finds {n} {n:mine|mines}.",
    "proof.all-safe": "The {clue} already has {n:its mine|all its mines}, so its {rest:last cell "
    "is|other cells are} safe.",
    "proof.blank": "A blank has no mines around it, so all its neighbours are safe.",
    "proof.subset": "{inner_need:Cap}, which will also count for the {outer}. {outer_need:Cap}: "
    "{more}\u00a0−\u00a0{fewer}\u00a0=\u00a0{left}, so {outcome}.",
    "proof.rest-safe": "its other {n:cell is|cells are} safe",
    "proof.rest-mines": "its other {n:cell is a mine|cells are mines}",
    "proof.overlap": "{more_need:Cap}, but {fewer_need}. The cells that they share hold at most "
    "{shared}, so the other {own:cell|cells} of the {more} must be {own:a mine|mines}.",
    "proof.overlap-safe": "The shared cells then give the {fewer} all it needs, so {outcome}.",
    "proof.1-2-1": "This is the 1-2-1 pattern.",
    "proof.1-2-1-rest": "Take away the mines already found, and this is the 1-2-1 pattern.",
    "proof.1-2-1-why": "The middle number's two mines cannot lie side by side, or one outer number "
    "would get both. So the mines face the outer numbers, and the cell facing the middle is safe.",
    "proof.1-2-1-ends": "The other cells of the outer numbers are safe too.",
    "proof.count": "The field has {left} {left:mine|mines} in all.",
    "proof.count-rest": "There are {total} mines in all and {found} {found:is|are} found, which "
    "leaves {left}.",
    "proof.count-none": "All the other cells are safe.",
    "proof.count-full": "Just as many cells are left, so each is a mine.",
    "proof.count-one": "{need:Cap}.",
    "proof.count-disjoint": "The outlined numbers share no cells, and together take {sum} mines.",
    "proof.count-cover": "The outlined numbers have room for at most {sum}.",
    "proof.count-least": "However the mines lie, the outlined numbers take at least {bound}.",
    "proof.count-most": "However the mines lie, the outlined numbers take at most {bound}.",
    "proof.count-safe": "No mines are left for the other cells, so they are safe.",
    "proof.count-mines": "That leaves {n} for the other cells, and there {n:is just one of "
    "them|are just as many cells}.",
    "proof.so-safe": "That cannot be. So the cell that we tried is safe.",
    "proof.so-mine": "That cannot be. So the cell that we tried is a mine.",
    "proof.need": "the {clue} needs {n} {n:mine|mines}",
    "proof.need-more": "the {clue} needs {n} more {n:mine|mines} (it has {found})",
    "proof.uncounted-flag": "The {n:flag|flags} nearby {n:does|do} not count yet: {n:it is|they "
    "are} not proven.",
    "proof.flags-by-count": "{n:This flag is|These flags are} right in every layout that fits the "
    "numbers and the counter.",
    "proof.count-zero": "This field has no mines.",
    # Verdicts
    "verdict.wrong-flag": "A flag let you down: it stood on a safe cell, so clicking the number "
    "opened a mine.",
    "verdict.provable-mine": "That mine could have been worked out.",
    "verdict.needless-guess": "You did not have to guess: there was a safe cell.",
    "verdict.risk": "The move's risk was {risk:%}.",
    "verdict.forced-best": "Bad luck: you had to guess, and no cell was safer. The risk was "
    "{risk:%}.",
    "verdict.forced-worse": "You had to guess. The risk was {risk:%}, but there was a safer cell, "
    "at {least:%}.",
    "verdict.forced-wise": "Bad luck: you had to guess, and that was the best guess. Its risk was "
    "{risk:%}; a safer cell ({least:%}) looked no better for clearing the field.",
    "verdict.too-hard": "The position is too hard to say for sure whether there was a better move.",
    "verdict.flag-unproven": "The framed {n:flag was|flags were} only a guess: no mine could be "
    "proven there.",
    "verdict.safest": "The safest cell is framed.",
    "verdict.misleading-flag": "{n:A flag|Flags} nearby may have misled you: the numbers showed "
    "that {n:it was|they were} wrong.",
    "verdict.flag-was-wrong": "The framed flag has no mine under it, and that could be worked out.",
    "verdict.doomed-chord": "In every layout at least one of the dotted cells is a mine: the "
    "flags by this number could not all be right.",
    "verdict.none-safer": "No cell was safer.",
    # Review
    "review.move": "Move {n} of {total}",
    "review.watching": "Replay",
    "review.end": "The game in figures",
    "review.flag": "A flag.",
    "review.flag.mine": "It was proven: the framed cell is a mine.",
    "review.flag.safe": "It was wrong: the cell could be proven safe.",
    "review.flag.unproven": "It was not proven: the chance of a mine here was {risk:%}.",
    "review.unflag": "A flag removed.",
    "review.unflag.mine": "Yet it was right: the mine here could be proven.",
    "review.unflag.safe": "Rightly so: the cell could be proven safe.",
    "review.unflag.unproven": "It had not been proven: the chance of a mine here was {risk:%}.",
    "review.start": "The first move: nothing to reason about yet.",
    "review.pending": "Going through the moves…",
    "review.proven": "Proven: there was no risk.",
    "review.forced-guess": "Here you had to guess.",
    "review.needless-guess": "A needless guess: there was a safe cell.",
    "review.mistake": "This explosion could have been foreseen.",
    "review.unknown": "This position is too hard to judge.",
    "review.pause": "you thought for {ms:span}",
    "review.speed": "Speed: {n}×",
    "legend.proven": "Proven: {n}",
    "legend.forced-guess": "Forced guesses: {n}",
    "legend.needless-guess": "Needless guesses: {n}",
    "legend.mistake": "Mistakes: {n}",
    "legend.unknown": "Not judged: {n}",
    "legend.pause": "Long pauses: {n}",
    "figure.time": "Time",
    "figure.bbbv": "3BV",
    "figure.speed": "3BV/s",
    "figure.efficiency": "Efficiency",
    "figure.technique": "Hardest technique",
    "figure.luck": "Chance of surviving",
    "value.time": "{ms:time}",
    "value.whole": "{n}",
    "value.part": "{n} of {whole}",
    "value.decimal": "{x:.2f}",
    "value.percent": "{x:%}",
    "value.at-most": "at most {x:%}",
    "value.none": "—",
    "value.pending": "…",
    "value.ms": "{n} ms",
    "value.no-guesses": "No guesses were made",
    "value.span": "{ms:span}",
    # Lessons
    "lesson.simple": "the simple rules",
    "lesson.subset": "subtraction",
    "lesson.one-two-one": "the 1-2-1 pattern",
    "lesson.counter": "the counter",
    "lesson.title": "Lesson: {name}",
    "lesson.task": "Open a cell that is certain to be safe.",
    "lesson.tip.simple": "Start with a number that touches just as many covered cells as it says.",
    "lesson.tip.subset": "Compare two neighbouring numbers.",
    "lesson.tip.one-two-one": "Find 1-2-1 along a wall of covered cells.",
    "lesson.tip.counter": "Remember that the field has just {n} {n:mine|mines}.",
    "lesson.right": "Right!",
    "lesson.wrong": "Not that one",
    "lesson.lucky": "Lucky",
    "lesson.guess-safe": "There was no mine, but that was a guess with a {risk:%} risk. You could "
    "have been sure.",
    "lesson.guess-mine": "That was a guess with a {risk:%} risk, and it hit a mine. You could have "
    "been sure.",
    "lesson.instead": "A cell with a tick is safe to open.",
    "lesson.solved": "This one is solved. Take another.",
    "lesson.covered-only": "Pick a covered cell with no flag.",
    "analysis.about": "Where the mines lie is not known, so this position cannot be played. Hints "
    "and chances work.",
    "if.mine": "What would follow if the hatched cell were a mine?",
    "if.safe": "What would follow if the hatched cell held no mine?",
    "if.need": "the {clue} would need {n} {n:mine|mines}",
    "if.need-more": "the {clue} would need {n} more {n:mine|mines} (it would have {found})",
    "if.all-mines": "The {clue} would touch only {n} covered {n:cell|cells}, so {n:that|each} "
    "would be a mine.",
    "if.all-mines-rest": "Then {need} and have only {n} {n:cell|cells} left, so {n:that|each} "
    "would be a mine.",
    "if.all-safe": "Then the {clue} would have all its mines, so its {rest:last cell|other cells} "
    "would hold none.",
    "if.blank": "The blank would have no mines around it.",
    "if.subset": "{inner_need:Cap}, which would also count for the {outer}. {outer_need:Cap}: "
    "{more}\u00a0−\u00a0{fewer}\u00a0=\u00a0{left}, so {outcome}.",
    "if.rest-safe": "its other {n:cell|cells} would hold no mine",
    "if.rest-mines": "its other {n:cell would be a mine|cells would be mines}",
    "if.overlap": "Then {more_need}, but {fewer_need}. Their shared cells would hold at most "
    "{shared}, so the other {own:cell|cells} of the {more} would be {own:a mine|mines}.",
    "if.overlap-safe": "The shared cells would give the {fewer} all it needs, so {outcome}.",
    "if.1-2-1": "Then this would be the 1-2-1 pattern.",
    "if.1-2-1-rest": "Then, less the known mines, this would be the 1-2-1 pattern.",
    "if.1-2-1-why": "The mines would face the outer numbers, and none would face the middle one.",
    "if.1-2-1-ends": "The other cells of the outer numbers would hold none either.",
    "if.uncounted-flag": "The unproven {n:flag|flags} nearby would change nothing.",
    "if.excess": "But then the {clue} would touch {n} {n:mine|mines}, which is too many.",
    "if.shortage": "But then {need} and {rest}.",
    "if.no-room": "would have no cell left",
    "if.little-room": "would have room for only {n}",
    "if.no-layout": "Then one of the outlined numbers would come out wrong, wherever the other "
    "mines went.",
    "if.count-over": "Then the numbers would need at least {bound}, which is too many.",
    "if.count-under": "Then the field would hold at most {bound}, which is too few.",
    "if.count-never": "Then no layout would have exactly that many.",
}
