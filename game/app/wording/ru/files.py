"""Why a file or a link cannot be read."""

MESSAGES = {
    "format.refused": "Не удалось открыть: {cause}.",
    "format.refused-line": "Не удалось открыть, строка {line}: {cause}.",
    "format.empty": "здесь пусто",
    "format.too-big": "файл или текст больше 1 МБ",
    "format.unknown": "это не поле, не ссылка на него, не позиция и не запись партии",
    "format.replay": "записи {extension} игра не читает, только .avf, .rmv, .evf и .rawvf",
    "format.sides": "поле {width}×{height}, а каждая сторона должна быть от 1 до 100",
    "format.cells": "в поле {cells} {cells:клетка|клетки|клеток}, а можно не больше 5000",
    "format.mine-count": "мин {mines}, а клеток {cells}: безопасных не остаётся",
    "format.link-half": "в ссылке должны быть оба параметра, b и m",
    "format.link-size": "параметр b в ссылке — не размер поля",
    "format.link-length": "ссылка обрезана или изменена (в параметре m {found} "
    "{found:символ|символа|символов} вместо {wanted})",
    "format.link-character": "в параметре m недопустимый символ «{character}»",
    "format.link-padding": "одна из мин в ссылке лежит за краем поля",
    "format.link-start": "параметр start указывает не на безопасную клетку поля",
    "format.link-start-form": "параметр start в ссылке записан неверно",
    "format.mbf-length": "файл обрезан или изменён (в нём {found} {found:байт|байта|байт} вместо "
    "{wanted})",
    "format.mbf-outside": "мина в строке {row}, столбце {column} лежит за краем поля",
    "format.mbf-twice": "мина в строке {row}, столбце {column} указана дважды",
    "format.id-seed": "в коде Random Seed нет расстановки мин. Сделайте в Mines первый ход и "
    "скопируйте Game ID (меню Game → Specific)",
    "format.id-unplayed": "в этом Game ID ещё нет мин. Сделайте в Mines первый ход и скопируйте "
    "его заново",
    "format.id-length": "Game ID обрезан или изменён (в коде поля {found} "
    "{found:символ|символа|символов} вместо {wanted})",
    "format.id-character": "в Game ID недопустимый символ «{character}»",
    "format.id-padding": "одна из мин в Game ID лежит за краем поля",
    "format.id-mines": "в Game ID не сходится число мин: указано {wanted}, а на поле {found}",
    "format.id-start": "первый ход в Game ID попадает на мину или за край поля",
    "format.header": "нужен заголовок с шириной, высотой и числом мин, например 9x9x10",
    "format.row-length": "в ряду {found} {found:клетка|клетки|клеток} вместо {wanted}",
    "format.row-character": "в столбце {column} недопустимый символ «{character}»",
    "format.row-doubt": "непонятно, ряд это или посторонний текст. Оставьте только ряды поля и "
    "запишите их одинаково",
    "format.grid-large": "текст слишком длинный: в поле не больше 100 рядов по 100 клеток",
    "format.rows-missing": "текст обрывается: рядов {found} вместо {wanted}",
    "format.rows-extra": "рядов {found}, а в размерах указано {wanted}",
    "format.rows-gap": "поле разорвано пустой строкой. Уберите её, а если полей несколько, "
    "оставьте одно",
    "format.digit-room": "у цифры {digit} в столбце {column} слишком мало закрытых соседей",
    "format.digit-wrong": "цифра {digit} в столбце {column} не сходится с минами вокруг",
    "format.mines-marked": "мин отмечено {found}, а в заголовке указано {wanted}",
    "format.mines-room": "мин {mines}, а закрытых клеток только {cells}",
    "format.impossible": "к этим цифрам не подходит ни одна расстановка мин",
    # Replays from other programs
    "format.replay-too-big": "запись больше 10 МБ",
    "format.replay-long": "в записи больше 20\u00a0000 нажатий",
    "format.replay-version": "запись сделана в незнакомой версии формата ({version})",
    "format.replay-cut": "запись обрывается. Скачайте или сохраните её заново",
    "format.replay-damaged": "запись повреждена (байт {byte})",
    "format.replay-line": "запись повреждена",
    "format.replay-mines": "запись повреждена — поле не сходится с указанными размерами или "
    "числом мин",
    "format.replay-recursive": "партия сыграна по другим правилам — в рекурсивном режиме, где "
    "клетки открываются цепочкой",
    "format.replay-moved-mines": "партия сыграна в режиме, где мины переставляются по ходу игры, "
    "и оценить в ней риск нельзя",
    "format.replay-rules": "партия сыграна по другим правилам ({rule})",
    "format.replay-result": "ходы в записи не сходятся с исходом партии. Файл повреждён или "
    "партия шла по другим правилам",
    "format.replay-unplayed": "в записи не открыта ни одна клетка. Возможно, файл обрезан",
    "badge.replay": "Запись",
    "page.editor": "Нарисовать позицию",
    "hint.uncounted": "По одним цифрам безопасной клетки не найти. Задайте число мин: может, "
    "поможет подсчёт мин, а если нет, покажем шансы.",
    "chances.uncounted": "Без числа мин процентов нет: отмечено только то, что верно при любом.",
    "format.link-position": "ссылка на позицию обрезана или изменена",
}
