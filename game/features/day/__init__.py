"""The field of the day: choosing one, and the calendar."""

from game.app.feature import Feature, Parts, opens


def _load() -> Parts:
    from game.features.day.calendar import Calendar, choose_day

    return Parts({"day": choose_day, "days": opens(Calendar)})


FEATURE = Feature(("day", "days"), _load)
