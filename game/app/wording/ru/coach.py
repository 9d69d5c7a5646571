"""Hints, proofs, verdicts, the review and lessons."""

MESSAGES = {
    # Hints
    "hint.first": "Первый ход всегда безопасен: открывайте любую клетку.",
    "hint.thinking": "Думаем…",
    "hint.wrong-flag": "{n:Один флажок стоит|Несколько флажков стоят} неверно.",
    "hint.guess": "Наверняка тут не сыграть — придётся гадать. Лучше всего открыть клетку {cell}: "
    "вероятность мины {risk:%}.",
    "hint.not-lowest": "Есть клетка и с риском {risk:%}, но до победы с неё, похоже, не ближе.",
    "hint.all-mines": "Безопасных клеток не осталось: под всеми закрытыми — мины.",
    "hint.too-hard": "Позиция слишком сложна для полного расчёта, а простые приёмы ничего не дают.",
    "hint.partial": "Позиция слишком сложна для полного расчёта, но кое-что доказать можно.",
    "hint.guess-flagged": "На ней ваш флажок, но он не доказан: сначала снимите его.",
    "hint.supposing-title": "Допустим…",
    "hint.supposing": "проверим от обратного",
    "chances.first": "Шансы появятся после первого хода: он всегда безопасен.",
    "chances.shown": "Числа на клетках — вероятность мины в процентах.",
    "chances.too-hard": "Позиция слишком сложна: точные шансы посчитать не вышло.",
    "chances.inland": "Числа — вероятность мины в процентах. Вдали от цифр везде {risk:%}.",
    "chances.everywhere": "Пока вероятность мины везде одна: {risk:%}.",
    # Verdicts
    "verdict.provable-mine": "Эту мину можно было вычислить.",
    "verdict.needless-guess": "Можно было не гадать: на поле была безопасная клетка.",
    "verdict.risk": "Риск хода\u00a0— {risk:%}.",
    "verdict.forced-best": "Не повезло: пришлось гадать, и клетки безопаснее не было. Риск — "
    "{risk:%}.",
    "verdict.forced-worse": "Пришлось гадать, но можно было рискнуть меньше: {least:%} вместо "
    "{risk:%}.",
    "verdict.forced-wise": "Не повезло: пришлось гадать, и ход был лучшим. Риск — {risk:%}; клетка "
    "безопаснее ({least:%}) шансов на победу не прибавляла.",
    "verdict.too-hard": "Позиция слишком сложна: нельзя точно сказать, можно ли было сыграть "
    "лучше.",
    "verdict.flag-unproven": "{n:Флажок|Флажки} {flags} {n:стоял|стояли} наугад: доказать {n:мину "
    "под ним|мины под ними} было нельзя.",
    "verdict.safest": "Безопаснее всего была клетка {cell}.",
    "verdict.misleading-flag": "{n:Возможно, сбил с толку флажок рядом: цифры показывали, что он "
    "стоит неверно|Возможно, сбили с толку флажки рядом: цифры показывали, что они стоят неверно}.",
    "verdict.none-safer": "Клетки безопаснее не было.",
    # Review
    "review.flag.mine": "флажок поставлен верно: в клетке {cell} мина.",
    "review.flag.safe": "флажок поставлен зря: в клетке {cell} мины нет.",
    "review.flag.unproven": "Он не доказан: вероятность мины здесь была {risk:%}.",
    "review.unflag.mine": "флажок {cell} стоял верно: там мина.",
    "review.unflag.safe": "флажок {cell} снят правильно: мины там нет.",
    "review.unflag.unproven": "Он не был доказан: вероятность мины здесь была {risk:%}.",
    "review.unknown": "Позиция слишком сложна для оценки.",
    "figure.bbbv": "3BV",
    "figure.speed": "3BV/с",
    "figure.efficiency": "Эффективность",
    "value.whole": "{n}",
    "value.part": "{n} из {whole}",
    "value.decimal": "{x:.2f}",
    "value.percent": "{x:%}",
    "value.none": "—",
    "value.ms": "{n} мс",
    "value.span": "{ms:span}",
    # Lessons
    "lesson.simple": "простые правила",
    "lesson.subset": "вычитание",
    "lesson.one-two-one": "узор 1-2-1",
    "lesson.counter": "подсчёт мин",
    "lesson.overlap": "сравнение двух цифр",
    "lesson.cases": "перебор вариантов",
    "tasks.about": "Уроки и ваши ошибки",
    "tasks.topic": "{name:Cap}",
    "tasks.mastered": "освоено",
    "chances.certain": "Здесь всё известно наверняка: под галочками мин нет.",
    "chances.inland-signs": "Возле цифр всё известно наверняка. Вдали от цифр вероятность мины — "
    "{risk:%}.",
    "verdict.forced-anyway": "Не повезло: здесь всё равно пришлось бы гадать, раньше или позже. "
    "Риск\u00a0— {risk:%}.",
    "verdict.never-settled": "Ни один верный ход не подсказал бы, есть ли здесь мина.",
    "verdict.mine-given-away": "Эту мину можно было найти {by}.",
    "verdict.safe-given-away": "Можно было не гадать, а найти безопасную клетку {by}.",
    "verdict.flag-given-away": "Подвёл флажок: мины под ним не было. Это можно было понять {by}.",
    "verdict.flag-guessed": "Подвёл флажок, поставленный наугад.",
    "verdict.by.simple": "по соседним цифрам",
    "verdict.by.subset": "вычитанием",
    "verdict.by.overlap": "сравнением двух цифр",
    "verdict.by.one-two-one": "по узору 1-2-1",
    "verdict.by.counter": "подсчётом мин",
    "verdict.by.cases": "перебором вариантов",
    "action.practise": "Потренироваться на этом месте",
    "badge.mistake": "Задача",
    "verdict.doomed-chord": "Флажки возле {clue} не могли быть верны все сразу: хотя бы в одной "
    "из клеток {zone} мина.",
    "hint.supposing-only": "предположение",
    "hint.certain-title": "Наверняка",
}
