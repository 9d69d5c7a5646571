"""The sentences of a proof, and the questions that lead to them. `clue` is a digit's picture."""

MESSAGES = {
    "number.1": "one",
    "number.2": "two",
    "number.3": "three",
    "number.4": "four",
    "number.5": "five",
    "number.6": "six",
    "number.7": "seven",
    "number.8": "eight",
    "number.9": "nine",
    "number.10": "ten",
    "ref.cell": "({place})",
    "ref.digit": "{digit} ({place})",
    # What a proof shows
    "claim.so": "So {claim}",
    "claim.ahead": "The answer: {claim}",
    "claim.safe": "the cell {cell} is safe to open.",
    "claim.was-safe": "the cell {cell} was safe to open.",
    "claim.mine": "the cell {cell} must stay shut: it is a mine.",
    "claim.wrong-flag": "the flag {cell} has no mine under it. Take it off and open the cell.",
    "claim.flag-was-wrong": "the flag {cell} had no mine under it.",
    "proof.technique": "Technique: {name}",
    # Several cells, as they are read out, and the count on a zone
    "ref.cells": "({places:;})",
    "ref.many-cells": "({places:;} and others)",
    "zone.exactly": "{n} {n:mine|mines}",
    "zone.in-all": "{n}\u00a0of\u00a0{cells}",
    "zone.at-most": "at most {n}",
    "zone.at-least": "at least {n}",
    "proof.lines": "{lines:\n}",
    # One digit
    "proof.only": "This {clue} has just {n:word} covered {n:cell|cells} next to it.",
    "proof.all-mines": "{n:It|Each} is a mine: {mines}.",
    "proof.obvious": "First the obvious {n:mine|mines} {mines}: the ringed numbers have no other "
    "cells for {n:it|them}.",
    "proof.has": "This {clue} already has {n:its mine|all its mines}: {mines}.",
    "proof.no-more": "Its other cells hold none.",
    "proof.blank": "No mine ever lies next to a blank cell {clue}.",
    "proof.need": "This {clue} needs {n:word} {n:mine|mines}.",
    "proof.need-more": "This {clue} already has {found:word} {found:mine|mines} {mines} and needs "
    "{n:word} more.",
    "proof.ruled-out": "The {n:cell|cells} {cells} {n:holds|hold} none.",
    "proof.room": "The only room left for {n:it|them} is here: {mines}.",
    "proof.uncounted-flag": "Leave the {n:flag|flags} {flag} aside for now: {n:it|they} may be "
    "wrong.",
    "proof.flags-by-count": "{n:This flag is|These flags are} right in every layout that fits the "
    "numbers and the counter.",
    # Two digits, and the 1-2-1
    "proof.somewhere": "{n:It is|They are} in {n:word} of the {cells:word} cells {zone}.",
    "proof.there": "{n:It is in the cell|They are in the cells} {zone}.",
    "proof.has-in-zone": "This {clue} already has {n:its mine: that very one|its mines: those "
    "very ones}, in the cells {zone}.",
    "proof.has-both": "This {clue} already has {value:word} mines: {found:word} here {mines} and "
    "{n:word} in the cells {zone}.",
    "proof.the-rest": "The cells {zone} hold only {n:word}. The {own:other|others} can only be "
    "here: {mines}.",
    "proof.and-this": "And {need:low}",
    "proof.places": "There are {n:word} cells for them. Keep an eye on the cells {zone}.",
    "proof.touch": "{more:Both|All the} cells {zone} touch this {clue}. So they hold at most "
    "{n:word} {n:mine|mines}.",
    "proof.limit": "So the cells {zone} hold at most {n:word}.",
    "proof.one-way": "Back to this {clue}. The {need:word} mines it needs fit only one way: "
    "{n:word} in the cells {zone}, and {own:word} here: {mines}.",
    "proof.hidden-1-2-1": "The three numbers lack 1, 2 and 1. The two that this {clue} lacks lie "
    "at the ends {mines}: side by side, both would touch one of the ringed numbers.",
    "proof.1-2-1": "In a 1-2-1, the two mines of this {clue} lie at the ends {mines}. Were one in "
    "the middle, one of the 1s would touch two mines.",
    # The counter
    "count.zero": "This field has no mines.",
    "count.whole": "The whole field has {left:word} {left:mine|mines}.",
    "count.all": "Mines found: {total} of {total}. The field has no more.",
    "count.rest": "Mines found by the numbers: {found} of {total}. That leaves {left:word}.",
    "count.rest-unflagged": "Mines found: {found} of {total}, counting {bare} with no flag. That "
    "leaves {left:word}.",
    "count.reminder": "Mines not yet found: {n}",
    "count.none": "The other cells hold no mine.",
    "count.full": "Just as many cells are left, so each is a mine.",
    "count.groups": "Each ringed number has cells of its own. They show how many more mines it "
    "needs.",
    "count.at-least": "Try every way to lay mines by the ringed numbers. The cells {zone} always "
    "take at least {bound:word}.",
    "count.at-most": "Try every way to lay mines by the ringed numbers. The cells {zone} never "
    "take more than {bound:word}.",
    "count.safe": "Mines in the outlined cells: {sum}. That is {left:the last one|all that are "
    "left}, so the other cells have none.",
    "count.mines": "Mines in the outlined cells: {sum}. That leaves {n:word} for just {n:one "
    "other cell, so it|as many other cells, so each} is a mine.",
    # A supposition
    "if.ahead": "To check the answer, we will imagine the opposite.",
    "if.mine": "Imagine a mine in the cell {cell}. Let us see if the numbers add up.",
    "if.safe": "Imagine no mine in the cell {cell}. Let us see if the numbers add up.",
    "if.then": "Then {text:low}",
    "if.excess": "But then {clue} touches {n:word} {n:mine|mines} {mines}, which is more than it "
    "shows.",
    "if.no-room": "But there is no room for {n:it|them}: every cell by this number is ruled out.",
    "if.marked-safe": "A dot {cell} marks a cell with no mine.",
    "if.little-room": "But there is room left for only {n:word}: its other cells are ruled out.",
    "if.no-layout": "Then one of the ringed numbers comes out wrong, wherever the other mines go.",
    "if.count-over": "Then it takes at least {bound:word}, but only {left} {left:is|are} left.",
    "if.count-under": "Then the field holds {bound} at most, but it needs {left}.",
    "if.count-never": "Then no layout has exactly that many.",
    "if.so-safe": "It does not add up, so what we imagined cannot be. The cell {cell} holds no "
    "mine.",
    "if.so-mine": "It does not add up, so what we imagined cannot be. The cell {cell} is a mine.",
    # Leading questions
    "ask.all-mines": "What is in {n:it|them}?",
    "ask.obvious": "Count the covered cells by the ringed numbers. Where are their mines?",
    "ask.room": "Where can {n:it|they} be?",
    "ask.all-safe": "Can it have any more?",
    "ask.blank": "The cell {clue} is blank. Can a mine lie next to it?",
    "ask.subset": "The {inner} shows that the cells {zone} hold {n:word} {n:mine|mines}. What "
    "does that leave for the other cells by {clue}?",
    "ask.overlap": "The cells {zone} touch both {other} and {clue}. How many mines fit in them?",
    "ask.1-2-1": "This {clue} needs two mines in three cells. Can they stand side by side?",
    "ask.counter": "How many more {n:does the ringed number|do the ringed numbers} need?",
    "ask.the-rest": "What does that leave for the other cells?",
    "ask.if-mine": "Imagine a mine in the cell {cell}. Do the numbers add up?",
    "ask.if-safe": "Imagine no mine in the cell {cell}. Do the numbers add up?",
}
