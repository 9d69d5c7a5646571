from game.app.store.lessons import pass_lesson, passed_lessons
from tests.unit.app.store.tabs import Tab


def test_passed_lessons_are_remembered_until_forgotten():
    tab = Tab()
    for name in ("counter", "simple", "counter"):
        pass_lesson(tab.store, name)
    assert passed_lessons(Tab(tab.storage).store) == ["simple", "counter"]
    tab.reset()
    assert tab.storage.data == {}
