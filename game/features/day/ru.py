"""The calendar, in Russian."""

MESSAGES = {
    "day.weekdays": "пн вт ср чт пт сб вс",
    "day.month": "{month:Nom} {year}",
    "day.no-run": "Играйте каждый день — и начнётся серия.",
    "day.label.unplayed": "{date:date}",
    "day.label.begun": "{date:date}: начато",
    "day.label.lost": "{date:date}: взрыв",
    "day.label.assisted": "{date:date}: пройдено с подсказкой за {ms:span}",
    "day.label.won": "{date:date}: пройдено за {ms:span}",
    "page.days.back": "Предыдущий месяц",
    "page.days.forward": "Следующий месяц",
    "page.days.won": "пройдено",
    "page.days.assisted": "с подсказкой",
    "page.days.lost": "взрыв",
    "page.days.begun": "начато",
    "page.days.about": "Засчитывается только первая попытка. Прошлые дни тоже можно сыграть, но "
    "серию они не продлят.",
}
