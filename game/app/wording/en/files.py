"""Why a file or a link cannot be read."""

MESSAGES = {
    "format.refused": "Could not open it: {cause}.",
    "format.refused-line": "Could not open it, line {line}: {cause}.",
    "format.empty": "there is nothing to read",
    "format.too-big": "the file or text is over 1 MB",
    "format.unknown": "this does not look like a field, a link to one, a position or a replay",
    "format.replay": "the game does not read {extension} replays, only .avf, .rmv, .evf and .rawvf",
    "format.sides": "the field is {width}×{height}, and each side must be from 1 to 100",
    "format.cells": "the field has {cells} cells, and the most is 5,000",
    "format.mine-count": "{mines} {mines:mine|mines} in {cells} {cells:cell|cells} would leave "
    "none safe",
    "format.link-half": "the link needs both b and m",
    "format.link-size": "b in the link is not a field size",
    "format.link-length": "the link is cut short or altered: m has {found} "
    "{found:character|characters}, not {wanted}",
    "format.link-character": "m cannot hold the character “{character}”",
    "format.link-padding": "the link puts a mine outside the field",
    "format.link-start": "start is not a safe cell of the field",
    "format.link-start-form": "start in the link is neither x,y nor the number of a cell",
    "format.mbf-length": "the file is cut short or altered: it has {found} {found:byte|bytes}, not "
    "{wanted}",
    "format.mbf-outside": "the mine at row {row}, column {column} is outside the field",
    "format.mbf-twice": "the mine at row {row}, column {column} is listed twice",
    "format.id-seed": "a random seed does not say where the mines are. Make the first move in "
    "Mines, then copy the game ID (Game → Specific)",
    "format.id-unplayed": "this game ID has no mines yet. Make the first move in Mines, then copy "
    "the ID again",
    "format.id-length": "the game ID is cut short or altered: its layout has {found} "
    "{found:character|characters}, not {wanted}",
    "format.id-character": "a game ID cannot hold the character “{character}”",
    "format.id-padding": "the game ID puts a mine outside the field",
    "format.id-mines": "the game ID names {wanted} {wanted:mine|mines}, but its layout has {found}",
    "format.id-start": "the first move in the game ID is not a safe cell of the field",
    "format.header": "it needs a header with the width, height and mines, such as 9x9x10",
    "format.row-length": "the row has {found} {found:cell|cells}, not {wanted}",
    "format.row-character": "“{character}” in column {column} is not a cell",
    "format.row-doubt": "this may be a row of the field or some other text. Keep only the rows, "
    "all written alike",
    "format.grid-large": "the text is too long for one field, which has at most 100 rows of 100 "
    "cells",
    "format.rows-missing": "the text ends after {found} of {wanted} rows",
    "format.rows-extra": "there are {found} rows, but the size line says {wanted}",
    "format.rows-gap": "an empty line splits the field. Remove it, or keep just one field if "
    "there are several",
    "format.digit-room": "the {digit} in column {column} has too few covered neighbours",
    "format.digit-wrong": "the {digit} in column {column} does not match the mines around it",
    "format.mines-marked": "the header says {wanted} {wanted:mine|mines}, but {found} are marked",
    "format.mines-room": "there are more mines ({mines}) than covered cells ({cells})",
    "format.impossible": "no layout of mines fits these numbers",
    # Replays from other programs
    "format.replay-too-big": "the replay is over 10 MB",
    "format.replay-long": "the replay has over 20,000 clicks",
    "format.replay-version": "the replay is in an unknown version of its format ({version})",
    "format.replay-cut": "the replay is cut short. Download or save it again",
    "format.replay-damaged": "the replay is damaged at byte {byte}",
    "format.replay-line": "the replay is damaged",
    "format.replay-mines": "the replay is damaged, and its field does not fit the size or the "
    "number of mines that it states",
    "format.replay-recursive": "the game was played by other rules, in a recursive mode where "
    "cells open in a chain",
    "format.replay-moved-mines": "the game was played in a mode that moves the mines, so its "
    "guesses cannot be judged",
    "format.replay-rules": "the game was played by other rules ({rule})",
    "format.replay-result": "the moves in the replay do not lead to its ending. The file is "
    "damaged, or the game had other rules",
    "format.replay-unplayed": "no cell is opened in the replay. It may be cut short",
    "badge.replay": "Replay",
    "page.editor": "Draw a position",
    "hint.uncounted": "The numbers alone prove no cell safe. Set the mine count: it may give a "
    "move, and if not, the chances.",
    "chances.uncounted": "With no mine count there are no percentages, only what holds for any.",
    "format.link-position": "the link to the position is cut short or altered",
}
