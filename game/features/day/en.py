"""The calendar, in English."""

MESSAGES = {
    "day.weekdays": "Mo Tu We Th Fr Sa Su",
    "day.month": "{month} {year}",
    "day.no-run": "Clear the field every day to begin a run.",
    "day.label.unplayed": "{date:date}",
    "day.label.begun": "{date:date}: begun",
    "day.label.lost": "{date:date}: lost",
    "day.label.assisted": "{date:date}: cleared with help in {ms:span}",
    "day.label.won": "{date:date}: cleared in {ms:span}",
    "calendar.back": "Previous month",
    "calendar.forward": "Next month",
    "calendar.won": "cleared",
    "calendar.assisted": "with help",
    "calendar.lost": "lost",
    "calendar.begun": "begun",
    "calendar.about": "Only the first attempt counts. Earlier days can be played too, but do "
    "not extend the run.",
    "sheet.days": "Daily field",
}
