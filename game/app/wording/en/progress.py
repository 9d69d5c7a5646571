"""The first tab of the statistics, and what the tasks say of each technique."""

MESSAGES = {
    "progress.counting": "Going through your games.",
    "progress.left": "{n} to go.",
    "progress.none": "Your progress will show here.",
    "progress.begin": "Play {n} games on one level without hints to see what you can already do.",
    "progress.too-few": "Too few games so far.",
    "progress.play-on": "Play {n} more on the same level without hints, and a chart will appear.",
    "progress.better": "You make fewer mistakes.",
    "progress.worse": "Mistakes have gone up.",
    "progress.change": "Losses you could have avoided: {now} in the last {games} games, "
    "against {before} before.",
    "progress.surer": "You guess less often.",
    "progress.misses": "Sure moves missed: {now} of {now_of} in the last {games} games, against "
    "{before} of {before_of} before.",
    "progress.flawless": "You are playing cleanly.",
    "progress.no-losses": "None of your last {games} games was lost to a mistake.",
    "progress.too-early": "It is too early to compare.",
    "progress.steady": "No clear change yet.",
    "progress.losses": "Losses you could have avoided: {now} in the last {games} games.",
    "progress.chart": "Avoidable losses in {games} games",
    "progress.counted": "{level}: {n} {n:game|games} without hints.",
    "progress.would-save": "{name:Cap} would have saved {n} of your last {games} games.",
    "progress.would-save-one": "{name:Cap} would have saved a game.",
    "progress.missed": "{name:Cap} would have spared you {n} {n:guess|guesses}.",
    "progress.practise": "Practise",
    "progress.learning": "learning",
    "progress.in-games": "in games: {found} of {chances}",
    "progress.in-puzzles": "in puzzles",
    "progress.run": "in puzzles: {n} in a row",
    "progress.own-mistakes": "Go over your mistakes",
}
