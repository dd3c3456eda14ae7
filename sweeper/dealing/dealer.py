"""Deals a board from options, a seed and the first click."""

from sweeper.dealing.dice import Dice, series_seed
from sweeper.dealing.no_guess import deal_no_guess
from sweeper.dealing.scatter import clear_and_refill, opening_at, scatter
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout
from sweeper.model.options import Grade, Level, Mode, Shape
from sweeper.model.progress import OnProgress, ignore_progress


class NoDealError(SweeperError):
    """No board that needs no guess was found within the work limit."""


class SeededDealer:
    """Deals the same layout for the same options, seed and first click."""

    def __init__(self, shape: Shape, mode: Mode, seed: int, grade: Grade | None = None) -> None:
        self.shape = shape
        self.mode = mode
        self.seed = seed
        self.grade = grade if mode.promise.graded else None
        self.no_guess = Level(shape, mode, self.grade).no_guess
        self._preview: Layout | None = None
        self._dealt: dict[int, Layout] = {}

    def nth(self, index: int) -> "SeededDealer":
        """Make the dealer of one board in this seed's series. The first is this seed's own."""
        return SeededDealer(self.shape, self.mode, series_seed(self.seed, index), self.grade)

    def preview(self) -> Layout | None:
        if self._preview is None and not self.no_guess:
            self._preview = Layout(self.shape.grid, bytes(self._scatter()))
        return self._preview

    def lay_mines(self, start: int, progress: OnProgress = ignore_progress) -> Layout:
        """Deal for this first click. The result is kept, so a worker can deal ahead."""
        if start not in self._dealt:
            dice = Dice(self.seed, "first click")
            mined: bytes | bytearray | None
            if self.no_guess:
                mined = deal_no_guess(self.shape, start, self.grade, dice, progress)
                if mined is None:
                    raise NoDealError(self._refusal(start))
            else:
                opening = self.mode.promise.opening
                clear = opening_at(self.shape, start, dice) if opening else {start}
                mined = self._scatter()
                clear_and_refill(mined, self.shape.mines, clear, dice)
            self._dealt[start] = Layout(self.shape.grid, bytes(mined))
        return self._dealt[start]

    def _scatter(self) -> bytearray:
        return scatter(self.shape, Dice(self.seed, "scatter"))

    def _refusal(self, start: int) -> str:
        if self.grade:
            sentence = gettext(
                "No {size} board of this grade was found from {cell}; "
                "choose another grade, size or number of mines."
            )
        else:
            sentence = gettext(
                "No {size} board that needs no guess was found from {cell}; "
                "use fewer mines or the opening mode."
            )
        size = "{}x{}/{}".format(*self.shape)
        return sentence.format(size=size, cell=self.shape.grid.label(start))
