"""Files and exported results, in English."""

MESSAGES = {
    "replay.reading": "Reading the replay…",
    "replay.won": "A replay: won in {ms:span}. It does not count in your results.",
    "replay.lost": "A replay: lost after {ms:span}. It does not count in your results.",
    "replay.playing": "The replay stops in mid-game, after {ms:span}: the game was left, or the "
    "file is cut short.",
    "files.about": "The game opens fields (.mbf, .abf, or rows of * and .), positions "
    "(.mine), game IDs from Simon Tatham's Mines, and links from other Minesweepers. Replays "
    "(.avf, .rmv, .evf, .rawvf) open in the review. You can also drop a file on the page.",
    "files.pick": "Choose a file",
    "files.paste": "Or paste a link, a field or a position:",
    "files.open": "Open",
    "files.opening": "Open a field, a position or a replay",
    "files.saving": "Save the position or the field",
    "files.save-position": "Position (.mine)",
    "files.save-field": "Field (.mbf)",
    "files.save-note": "The position is what you see now. The field, mines and all, can be "
    "saved once the game is over.",
    "files.results": "Your results",
    "files.export": "Export to a file",
    "files.import": "Import a file",
    "files.as-text": "Copy or paste as text…",
    "files.reset": "Erase…",
    "sheet.ask-reset": "Erase your results?",
    "reset.cost": "The score, progress, records, past games, calendar and puzzles will be gone. "
    "Only an exported file can bring them back.",
    "reset.yes": "Erase",
    "sheet.as-text": "Your results as text",
    "as-text.copy": "If no file is saved, copy this text and keep all of it, say in your notes.",
    "as-text.paste": "To bring results back, paste the text that you kept here.",
    "as-text.import": "Import",
    "notice.checking": "Checking the position…",
    "notice.field-saved": "The field is saved as a file, which the game's menu can open.",
    "stats.erased": "Your results have been erased.",
    "backup.exporting": "Preparing the file…",
    "backup.importing": "Importing…",
    "backup.gained": "Imported: {n} {n:game|games} added.",
    "backup.loaded": "Imported.",
    "backup.same": "There is nothing new in it.",
    "backup.left-out": "There was no room for {n} past {n:game|games} in the history, but the "
    "score and the best times are all here.",
    "backup.refused": "The data was not imported: {cause}. Nothing has changed.",
    "backup.too-big": "it is over 1 MB",
    "backup.foreign": "it is not this game's statistics",
    "backup.cut-short": "it is cut short",
    "backup.damaged": "it is damaged",
    "backup.unsaved": "the browser has no room to keep it",
    "backup.newer": "it was saved by a newer version of the game",
    "sheet.files": "Files and results",
}
