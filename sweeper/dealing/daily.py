"""The daily board: one no-guess board for each date, the same in every release.

Nothing here may change what a date deals. So it shares no rule and no randomness with the solver
or the other dealers, which are free to improve. A day's board is the first of its draws that has
the day's grade, and a grade is defined by arithmetic alone, with no limit on work.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from hashlib import shake_128
from itertools import chain, combinations, count
from struct import iter_unpack

from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.model.options import Grade, Level, Mode, Shape
from sweeper.solver.bitboard import bit_grid

# From Monday. No level has one of these shapes, so the statistics of the levels stay apart.
WEEK = tuple(
    Level(shape, Mode.NO_GUESS, grade)
    for shape, grade in (
        (Shape(9, 9, 11), Grade.EASY),
        (Shape(12, 10, 18), Grade.EASY),
        (Shape(14, 12, 27), Grade.MEDIUM),
        (Shape(16, 14, 38), Grade.MEDIUM),
        (Shape(20, 14, 50), Grade.MEDIUM),
        (Shape(22, 16, 68), Grade.HARD),
        (Shape(30, 16, 95), Grade.HARD),
    )
)
_WEEKDAYS = {level.shape: weekday for weekday, level in enumerate(WEEK)}
_NUMBERS_COMPARED = {Grade.EASY: 1, Grade.MEDIUM: 2, Grade.HARD: 3}
_DAYS_RECOGNISED = 3 * 366  # before and after today


@lru_cache(maxsize=8)
def daily_deal(day: date) -> Deal:
    level, start = WEEK[day.weekday()], _start(day)
    draws = (_mines(day, start, draw) for draw in count())
    mines = next(mines for mines in draws if _Logic(level, mines).suits(start))
    layout = Layout.of(level.shape.grid, mines)
    return Deal(layout, start, level.mode, level.grade, forgiving=True)


def day_of(deal: Deal, today: date) -> date | None:
    """The day whose board this is, if that is within three years of today.

    Only days with the same start are dealt to compare. A board that has lost its start, as in a
    file, is recognised within a week.
    """
    if deal.shape not in _WEEKDAYS:
        return None
    now = today.toordinal()
    first, last = max(1, now - _DAYS_RECOGNISED), min(date.max.toordinal(), now + _DAYS_RECOGNISED)
    every_day = map(date.fromordinal, sorted(range(first, last + 1), key=lambda at: abs(at - now)))
    days = [day for day in every_day if day.weekday() == _WEEKDAYS[deal.shape]]
    likely = chain((day for day in days if _start(day) == deal.start), days[:2])
    return next((day for day in likely if daily_deal(day).layout == deal.layout), None)


def _numbers(key: str) -> Iterator[int]:
    """Endless random numbers below 65,536."""
    for block in count():
        for (number,) in iter_unpack(">H", shake_128(f"daily {key} {block}".encode()).digest(64)):
            yield number


def _start(day: date) -> int:
    """Choose the day's start cell, which is never on the edge."""
    width, height, _ = WEEK[day.weekday()].shape
    numbers = _numbers(day.isoformat())
    return (1 + next(numbers) % (height - 2)) * width + 1 + next(numbers) % (width - 2)


def _mines(day: date, start: int, draw: int) -> set[int]:
    """One draw's mines, none of them on or beside the start."""
    shape = WEEK[day.weekday()].shape
    grid, numbers = shape.grid, _numbers(f"{day.isoformat()} {draw}")
    clear = {start, *grid.neighbours(start)}
    taken = set(clear)
    while len(taken) < len(clear) + shape.mines:
        taken.add(next(numbers) % grid.size)
    return taken - clear


class _Logic:
    """Plays a layout by comparing numbers. Sets of cells are integers, with a bit for each cell.

    Each comparison only adds to what is known, so where play ends does not depend on their order.
    """

    def __init__(self, level: Level, mines: set[int]) -> None:
        assert level.grade
        self._needed = _NUMBERS_COMPARED[level.grade]
        self._bits = bit_grid(level.shape.grid)
        self._mines = sum(1 << cell for cell in mines)
        self._safe = self._bits.everything ^ self._mines
        self._unknown = self._bits.everything

    def suits(self, start: int) -> bool:
        """Whether the first click leaves over half the work, and the rest has just the grade."""
        self._unknown ^= 1 << start
        blanks = ~self._bits.spread(self._mines)
        while opened := self._bits.spread(blanks & self._safe & ~self._unknown) & self._unknown:
            self._unknown ^= opened
        if 2 * (self._unknown & self._safe).bit_count() <= self._safe.bit_count():
            return False
        hardest = 1
        while self._unknown & self._safe:
            for numbers, rule in enumerate((self._by_one, self._by_two, self._by_three), 1):
                if numbers <= self._needed and (decided := rule()):
                    self._unknown ^= decided
                    hardest = max(hardest, numbers)
                    break
            else:
                return False
        return hardest == self._needed

    def _by_one(self) -> int:
        """Find the cells around each number whose unknown neighbours are all mines, or all safe."""
        spread, unknown = self._bits.spread, self._unknown
        mixed = spread(unknown & self._mines) & spread(unknown & self._safe)
        return spread(self._safe & ~unknown & ~mixed) & unknown

    def _by_two(self) -> int:
        decided = 0
        for first, second in combinations(self._groups(), 2):
            if first & second:
                decided |= self._forced(first & ~second, second & ~first)
        return decided

    def _by_three(self) -> int:
        """Find what one number decides when it is set against two others together."""
        groups, decided = self._groups(), 0
        for one in groups:
            others = [group for group in groups if group & one and group != one]
            for first, second in combinations(others, 2):
                both = first | second
                decided |= self._forced(one & ~both, both & ~one | first & second)
        return decided

    def _forced(self, ours: int, theirs: int) -> int:
        """Return both sets of cells if the comparison decides them, and otherwise none.

        Each set holds the cells that one side counts more often than the other side does. The
        numbers decide them just when one set is all mines and the other all safe.
        """
        return ours | theirs if (ours | theirs) & self._mines in (ours, theirs) else 0

    def _groups(self) -> set[int]:
        """The unknown neighbours of each open number that has some."""
        spread, groups = self._bits.spread, set()
        numbers = spread(self._unknown) & self._safe & ~self._unknown
        while numbers:
            lowest = numbers & -numbers
            numbers ^= lowest
            groups.add(spread(lowest) & self._unknown)
        return groups
