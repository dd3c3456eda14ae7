"""Plays a lesson: examples to read, exercises to solve, and a whole board."""

from collections.abc import Callable
from functools import partial

from sweeper.coach.pages import Page
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn.practice import Phase, Practice
from sweeper.locale import gettext
from sweeper.model.tiles import COVERED
from sweeper.training.course import Lesson
from sweeper.training.exercises.exercise import Answer
from sweeper.training.exercises.guided import Example


class LessonRun(Practice):
    """A lesson in play. A wrong move is explained and not made, so it cannot be failed."""

    def __init__(
        self, jobs: Jobs, lesson: Lesson, step: int, reached: Callable[[int], object]
    ) -> None:
        """`reached` is told each step as it begins, and at the end the number of steps."""
        self.lesson = lesson
        self._step = min(step, len(lesson.steps) - 1)
        self._game = lesson.steps[self._step].new_game()
        self._reached = reached
        super().__init__(jobs, self._game)
        self._begin()

    @property
    def title(self) -> str:
        return self.lesson.title

    @property
    def steps(self) -> tuple[int, int]:
        return self._step + 1, len(self.lesson.steps)

    def open(self, cell: int | None) -> None:
        """Open a cell or chord a number, whatever the setting, since the lessons say so."""
        if cell is not None and self.tiles[cell] < COVERED:
            self.chord(cell)
        else:
            super().open(cell)

    def _solved(self, answer: Answer) -> None:
        if self._is_last or self._plays_on:
            self._move_on()  # the board stays, and shows what the move did
        else:
            self._praise(answer)

    def _missed(self) -> None:
        pass

    def _move_on(self) -> None:
        if self._is_last:
            self._reached(len(self.lesson.steps))
            self._show(Phase.FINISHED, _ending)
            return
        if not self._plays_on:
            self._game = self.lesson.steps[self._step + 1].new_game()
        self._step += 1
        self._begin()

    @property
    def _is_last(self) -> bool:
        return self._step + 1 == len(self.lesson.steps)

    @property
    def _plays_on(self) -> bool:
        """Whether the next step begins with the board as it is now."""
        return self.lesson.steps[self._step + 1].position == self._game.position()

    def _begin(self) -> None:
        step = self.lesson.steps[self._step]
        self._reached(self._step)
        if isinstance(step, Example):
            self.field = self._game
            worked = partial(step.worked, step.position) if step.worked else None
            self._explain(Phase.READING, step.pages, worked)
        else:
            self._ask(step, self._game)


def _ending() -> Page:
    return Page(gettext("You won, and this lesson's star is yours. Now try it in a real game."))
