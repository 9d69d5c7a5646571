"""The first tab of the statistics, and what the tasks say of each technique."""

MESSAGES = {
    "progress.counting": "Разбираем ваши партии.",
    "progress.left": "Осталось: {n}.",
    "progress.none": "Здесь будут ваши успехи.",
    "progress.begin": "Сыграйте {n} партий на одном уровне без подсказок — и станет видно, "
    "что уже получается.",
    "progress.too-few": "Партий пока мало.",
    "progress.play-on": "Ещё {n} на том же уровне без подсказок — и здесь появится график.",
    "progress.better": "Вы ошибаетесь реже.",
    "progress.worse": "Ошибок стало больше.",
    "progress.change": "Взрывов, которых можно было избежать: {now} в последних {games} партиях, "
    "а\u00a0было\u00a0{before}.",
    "progress.surer": "Вы реже гадаете.",
    "progress.misses": "Ходов наугад там, где был верный: {now} из {now_of} в последних {games} "
    "партиях, а\u00a0было {before}\u00a0из\u00a0{before_of}.",
    "progress.flawless": "Вы играете чисто.",
    "progress.no-losses": "В последних {games} партиях — ни одного взрыва, которого можно было "
    "избежать.",
    "progress.too-early": "Сравнивать пока рано.",
    "progress.steady": "Явных перемен пока нет.",
    "progress.losses": "Взрывов, которых можно было избежать: {now} в последних {games} партиях.",
    "progress.chart": "Взрывы по ошибке, на {games} партий",
    "progress.counted": "{level}: {n} {n:партия|партии|партий} без подсказок.",
    "progress.would-save": "Приём «{name}» спас бы {n} {n:партию|партии|партий} из "
    "последних\u00a0{games}.",
    "progress.would-save-one": "Одну партию спас бы приём «{name}».",
    "progress.missed": "Приём «{name}» помог бы не гадать {n}\u00a0{n:раз|раза|раз}.",
    "progress.practise": "Тренировать",
    "progress.learning": "учимся",
    "progress.in-games": "в партиях: {found} из {chances}",
    "progress.in-puzzles": "в задачах",
    "progress.run": "в задачах: {n} подряд",
    "progress.own-mistakes": "Разобрать свои ошибки",
}
