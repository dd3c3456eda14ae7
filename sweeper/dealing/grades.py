"""Searches for no-guess boards whose reasoning is no harder than the player asked for."""

from collections.abc import Collection
from contextlib import suppress
from math import comb

from sweeper.dealing.dice import Dice
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import draw_mines, step_cost, unstick, work_limit
from sweeper.model.grid import Grid
from sweeper.model.options import NAMED_SHAPES, Grade, Shape
from sweeper.model.progress import OnProgress
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import Solver

_LEAST_WORK = 500_000
_WORK_BEFORE_REFUSAL = 1_500_000  # only a repair that is under way may go on past it
_LEVEL_WORK = 20_000_000  # a level has every grade, so its search must not give up
_WORK_BEFORE_REPAIRS = 100_000
_STEPS_TO_DRAW = 10
_MOST_PASSES = 30  # a layout that is still being repaired after so many is dropped
_FEW_LAYOUTS = 100  # few enough for the draws to meet every one
_DRAWS_PER_LAYOUT = 20


def won_at_once(grid: Grid, mines: int, start: int) -> bool:
    """Whether the first click alone clears the board."""
    play = Playthrough(grid, mines, 1 << start)
    play.spread_blanks()
    return play.won


class GradedSearch:
    """Looks for a layout that has one of some grades and is not won by its first click."""

    def __init__(
        self,
        shape: Shape,
        start: int,
        grades: Collection[Grade],
        dice: Dice,
        progress: OnProgress,
    ) -> None:
        self._shape = shape
        self._start = start
        self._grades = grades
        self._dice = dice
        self._progress = progress
        self._solver = Solver()
        self._work = 0
        self._limit, self._last_draw = max(_LEAST_WORK, work_limit(shape)), _WORK_BEFORE_REFUSAL
        if shape in NAMED_SHAPES.values():
            self._limit = self._last_draw = _LEVEL_WORK

    def find(self) -> int | None:
        """Return the mines of such a layout, or None if the work runs out.

        One that the first click wins is taken only where no other is possible.
        """
        layouts = self._count_layouts()
        draws = _DRAWS_PER_LAYOUT * layouts if layouts <= _FEW_LAYOUTS else self._limit
        last_resort = None
        with suppress(OutOfWorkError):
            for _ in range(draws):
                if mines := self._attempt():
                    if not won_at_once(self._shape.grid, mines, self._start):
                        return mines
                    last_resort = mines
                if self._work > self._last_draw:
                    break
        return last_resort if layouts <= _FEW_LAYOUTS else None

    def _count_layouts(self) -> int:
        """Count the ways to lay the mines. Past `_FEW_LAYOUTS` the count is too low."""
        grid, mines = self._shape.grid, self._shape.mines
        room = max(mines, grid.size - 1 - len(grid.neighbours(self._start)))
        return comb(room, min(mines, room - mines, _FEW_LAYOUTS))

    def _attempt(self) -> int | None:
        """Draw one layout, and return its mines if it has a wanted grade.

        Only later attempts repair it: plain draws favour no layout, but miss the rare ones.
        """
        shape = self._shape
        mines, movable = draw_mines(shape, self._start, self._dice)
        self._spend(_STEPS_TO_DRAW)
        may_repair = self._work > _WORK_BEFORE_REPAIRS
        for _ in range(_MOST_PASSES):
            play = Playthrough(shape.grid, mines, 1 << self._start)
            grade = self._play_on(play, Grade.EASY, may_count=True)
            if play.won:
                return mines if grade in self._grades else None
            while not play.won:
                density = shape.mines / shape.grid.size
                if not (may_repair and unstick(play, movable, density, self._dice)):
                    return None
                # Counting is slow, and one place that needs it makes a board hard.
                grade = self._play_on(play, grade, may_count=grade is not Grade.HARD)
            mines = play.mines
        return None

    def _play_on(self, play: Playthrough, grade: Grade, may_count: bool) -> Grade:
        """Play by the easiest rule that helps until won or stuck, and return the grade so far."""
        may_pair = Grade.MEDIUM in self._grades or Grade.HARD in self._grades
        may_count = may_count and Grade.HARD in self._grades
        while not play.won:
            if play.decide(play.by_one_number()):
                continue
            self._spend(play.take_steps())
            if may_pair and play.decide(play.by_neighbouring_pairs() or play.by_any_pair()):
                grade = Grade.HARD if grade is Grade.HARD else Grade.MEDIUM
            elif may_count and play.decide(play.by_counting(self._solver)):
                grade = Grade.HARD
            else:
                break
        self._spend(play.take_steps() + 3)
        return grade

    def _spend(self, steps: int) -> None:
        self._work += steps * step_cost(self._shape)
        self._progress(min(1.0, self._work / self._limit))
        if self._work > self._limit:
            raise OutOfWorkError
