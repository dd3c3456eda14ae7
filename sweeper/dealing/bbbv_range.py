"""Deals boards whose 3BV lies in a range."""

import re
from collections.abc import Callable
from typing import NamedTuple

from sweeper.dealing.dice import Dice
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout
from sweeper.model.played.bbbv import three_bv
from sweeper.model.progress import OnProgress

_RANGE = re.compile(r"\s*([0-9]{1,9})\s*(?:[-\u2010-\u2015\u2212]\s*([0-9]{1,9})\s*)?")
_WORK = 2_400_000  # in cells whose 3BV is counted
_CELLS_PER_COUNT = 100  # what a count costs on even the smallest board
_FEWEST_TRIES = 60
_TRIES_PER_DRAW = 16  # one try in so many goes to plain draws, which come first
_TRIES_PER_CHECK = 4  # what it costs to play a layout through


class BbbvRange(NamedTuple):
    """The least and the most 3BV that a board may have."""

    least: int
    most: int

    @classmethod
    def parse(cls, text: str) -> "BbbvRange":
        """Read a range such as `120-135`, or one number."""
        if not (match := _RANGE.fullmatch(text)):
            complaint = gettext("Give the 3BV as MIN-MAX, such as 120-135, not {value!r}.")
            raise SweeperError(complaint.format(value=text))
        return cls.checked(int(match[1]), int(match[2] or match[1]))

    @classmethod
    def checked(cls, least: int, most: int) -> "BbbvRange":
        if least > most:
            complaint = gettext("Give the lower 3BV first: {most}-{least}.")
            raise SweeperError(complaint.format(least=least, most=most))
        return cls(least, most)

    def __str__(self) -> str:
        return f"{self.least}-{self.most}"

    def distance(self, layout: Layout) -> int:
        """By how much a layout's 3BV misses the range."""
        bbbv, _ = three_bv(layout)
        return max(0, self.least - bbbv, bbbv - self.most)


class RangeSearch:
    """Looks for a layout in a range, within a limit on work."""

    def __init__(self, wanted: BbbvRange, first: Layout, progress: OnProgress) -> None:
        self._wanted = wanted
        self._layout, self._distance = first, wanted.distance(first)
        self._progress = progress
        self._tries = 0
        self._limit = max(_FEWEST_TRIES, _WORK // (first.grid.size + _CELLS_PER_COUNT))
        if wanted.most < 1 or wanted.least > first.grid.size - first.shape.mines:
            self._limit = 0

    @property
    def found(self) -> Layout | None:
        return None if self._distance else self._layout

    def draw(self, deal: Callable[[], Layout]) -> None:
        """Try whole new layouts, which favours none in the range. The nearest is kept."""
        while self._goes_on(self._limit // _TRIES_PER_DRAW):
            layout = deal()
            if (distance := self._wanted.distance(layout)) < self._distance:
                self._layout, self._distance = layout, distance

    def climb(self, start: int, dice: Dice, allowed: Callable[[Layout], bool] | None) -> None:
        """Move one mine at a time towards the range, but never to the start or beside it."""
        grid = self._layout.grid
        clear = {start, *grid.neighbours(start)}
        mines = self._layout.mines()
        while self._goes_on(self._limit):
            index, cell = dice.below(len(mines)), dice.below(grid.size)
            if cell in clear or self._layout.mined[cell]:
                continue
            mined = bytearray(self._layout.mined)
            mined[mines[index]], mined[cell] = 0, 1
            layout = Layout(grid, bytes(mined))
            distance = self._wanted.distance(layout)
            if distance > self._distance:
                continue
            if allowed:
                if distance == self._distance:
                    continue  # not worth playing it through
                self._tries += _TRIES_PER_CHECK
                if not allowed(layout):
                    continue
            self._layout, self._distance, mines[index] = layout, distance, cell

    def _goes_on(self, limit: int) -> bool:
        if not self._distance or self._tries >= limit:
            return False
        self._progress(self._tries / self._limit)
        self._tries += 1
        return True
