"""The course: every lesson, in order. Tests prove each against the solver."""

from collections.abc import Container

from sweeper.solver.techniques import Technique
from sweeper.training.course import counting, first_game, judgement, patterns
from sweeper.training.course.first_game import FIRST_GAME
from sweeper.training.course.judgement import FIFTY_FIFTY, FLAG_PAYS, SAFEST_GUESS
from sweeper.training.course.lesson import Lesson

__all__ = ["FIFTY_FIFTY", "FIRST_GAME", "FLAG_PAYS", "LESSONS", "SAFEST_GUESS", "Lesson"]

LESSONS = {
    lesson.name: lesson
    for lesson in (first_game.LESSON, *patterns.LESSONS, *counting.LESSONS, *judgement.LESSONS)
}


def next_lesson(finished: Container[str]) -> Lesson | None:
    """The first unfinished lesson. The first game is only for those who have finished none."""
    waiting = [lesson for name, lesson in LESSONS.items() if name not in finished]
    if len(waiting) < len(LESSONS):
        waiting = [lesson for lesson in waiting if lesson.name != FIRST_GAME]
    return waiting[0] if waiting else None


def lesson_after(name: str, finished: Container[str]) -> Lesson | None:
    """The first unfinished lesson after this one, or else the first of all."""
    later = list(LESSONS.values())[list(LESSONS).index(name) + 1 :]
    return next((each for each in later if each.name not in finished), next_lesson(finished))


def techniques_reached(finished: Container[str]) -> list[Technique]:
    """The techniques of the finished lessons and of the next one, in the course's order."""
    following = next_lesson(finished)
    reached = (each for each in LESSONS.values() if each.name in finished or each is following)
    return [lesson.technique for lesson in reached if lesson.technique]
