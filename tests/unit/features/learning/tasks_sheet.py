"""Reading the sheet of tasks."""


def cards(tab):
    return {
        card["data-arg"]: card for card in tab.sheet("tasks").find(id="topics").find_all("button")
    }


def lesson_states(tab):
    return {lesson: card.find("small").text for lesson, card in cards(tab).items()}


def advice(tab):
    reason = tab.sheet("tasks").find(id="task-advice")
    return reason.text if reason else ""


def advises(tab, topic):
    return cards(tab)[topic].find(id="task-advice") is not None


def offers_a_mistake(tab):
    return bool(tab.sheet("tasks").find(id="own-puzzles").buttons)
