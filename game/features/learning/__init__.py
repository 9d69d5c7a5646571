"""Lessons, puzzles and the sprint, and how well each technique is known."""

from game.app.feature import Feature, Parts


def _load() -> Parts:
    from game.features.learning.guided.first_field import FirstField
    from game.features.learning.guided.first_steps import FirstSteps
    from game.features.learning.judging import judge_past_games
    from game.features.learning.lesson import Lesson, open_lesson
    from game.features.learning.mistake import Mistake, open_mistake, practise
    from game.features.learning.progress.rows import PROGRESS
    from game.features.learning.puzzle import Puzzle, open_puzzle
    from game.features.learning.puzzle_records import PUZZLES, TOPICS
    from game.features.learning.sprint.ending import SprintEnding, SprintReview
    from game.features.learning.sprint.rounds import SPRINT_SCORES
    from game.features.learning.sprint.running import Sprint, open_sprint
    from game.features.learning.tasks import Tasks, open_tasks

    return Parts(
        {
            "tasks": open_tasks,
            "lesson": open_lesson,
            "puzzle": open_puzzle,
            "mistake": open_mistake,
            "practise": practise,
            "sprint": open_sprint,
            "judge": judge_past_games,
        },
        (
            Tasks,
            FirstSteps,
            FirstField,
            Lesson,
            Puzzle,
            Mistake,
            Sprint,
            SprintEnding,
            SprintReview,
        ),
        (TOPICS, PUZZLES, PROGRESS, SPRINT_SCORES),
    )


_COMMANDS = ("tasks", "lesson", "puzzle", "mistake", "practise", "sprint", "judge")
FEATURE = Feature(
    (*_COMMANDS, "first-steps", "first-field", "sprint-ending", "sprint-review"), _load
)
