"""The statistics, their file, and the form for a custom field."""

MESSAGES = {
    "stats.no-guess": "{level}, без угадывания",
    "stats.empty": "Партий пока не было.",
    "stats.games": "Партий",
    "stats.wins": "Побед",
    "stats.assisted": "С подсказкой",
    "stats.rate": "Доля побед",
    "stats.streak": "Серия",
    "stats.best-streak": "Лучшая серия",
    "stats.best": "Лучшее время",
    "stats.recent": "Последние победы: от {fastest:time} до {slowest:time}",
    "stats.recent-one": "Последняя победа: {fastest:time}",
    "stats.hollow": "Пустые столбики — победы с подсказкой.",
    "stats.times": "{times:;}",
    "stats.assisted-time": "{ms:time}, с подсказкой",
    "stats.erased": "Статистика стёрта.",
    "backup.gained": "Данные загружены: {n:добавлена|добавлены|добавлено} {n} "
    "{n:партия|партии|партий}.",
    "backup.loaded": "Данные загружены.",
    "backup.same": "В файле нет ничего нового.",
    "backup.refused": "Файл не загружен: {cause}. Ничего не изменилось.",
    "backup.too-big": "он больше 1 МБ",
    "backup.foreign": "это не файл со статистикой «Сапёра»",
    "backup.cut-short": "он обрывается на середине",
    "backup.damaged": "данные в нём повреждены",
    "backup.unsaved": "браузеру негде его сохранить",
    "backup.newer": "его сохранила более новая версия игры",
    "custom.range": "Нужно целое число от {least} до {most}.",
    "custom.area": "При такой ширине — не больше {most} (всего до {cells} клеток).",
    "custom.density": "Плотность {share:%}: {mines} {mines:мина|мины|мин} на {cells} "
    "{cells:клетку|клетки|клеток}.",
}
