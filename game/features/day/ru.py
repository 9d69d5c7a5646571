"""The calendar, in Russian."""

MESSAGES = {
    "day.weekdays": "пн вт ср чт пт сб вс",
    "day.month": "{month:Nom} {year}",
    "day.no-run": "Проходите поле каждый день — и начнётся серия.",
    "day.label.unplayed": "{date:date}",
    "day.label.begun": "{date:date}: начато",
    "day.label.lost": "{date:date}: взрыв",
    "day.label.assisted": "{date:date}: пройдено с подсказкой за {ms:span}",
    "day.label.won": "{date:date}: пройдено за {ms:span}",
    "calendar.back": "Предыдущий месяц",
    "calendar.forward": "Следующий месяц",
    "calendar.won": "пройдено",
    "calendar.assisted": "с подсказкой",
    "calendar.lost": "взрыв",
    "calendar.begun": "начато",
    "calendar.about": "Засчитывается только первая попытка. Прошлые дни тоже можно сыграть, но "
    "серию они не продлят.",
    "sheet.days": "Поле дня",
}
