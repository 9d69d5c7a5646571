"""The statistics: progress, records and past games."""

from game.app.feature import Feature, Parts, opens


def _load() -> Parts:
    from game.features.statistics.sheet import Statistics

    return Parts({"stats": opens(Statistics)}, (Statistics,))


FEATURE = Feature(("stats",), _load)
