"""Deals a board from options, a seed and the first click."""

from functools import partial
from statistics import median_low

from sweeper.dealing.bbbv_range import BbbvRange, RangeSearch
from sweeper.dealing.dice import Dice, clear_and_refill, opening_at, scatter, series_seed
from sweeper.dealing.no_guess import deal_no_guess, has_grade
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.layout import Layout
from sweeper.model.options import Grade, Level, Mode, Shape
from sweeper.model.played.bbbv import three_bv
from sweeper.model.progress import OnProgress, ignore_progress

_CELLS_FOR_A_MEDIAN = 10_000


class NoDealError(SweeperError):
    """No board of the kind that was asked for was found within the work limit."""


class SeededDealer:
    """Deals the same layout for the same options, seed and first click."""

    def __init__(
        self,
        shape: Shape,
        mode: Mode,
        seed: int,
        grade: Grade | None = None,
        bbbv: BbbvRange | None = None,
    ) -> None:
        self.shape = shape
        self.mode = mode
        self.seed = seed
        self.grade = grade if mode.promise.graded else None
        self.no_guess = Level(shape, mode, self.grade).no_guess
        self.bbbv = bbbv
        self.start: int | None = None  # it deals for any first click
        self._preview: Layout | None = None
        self._dealt: dict[int, Layout] = {}
        self._refused: dict[int, str] = {}

    @property
    def searches(self) -> bool:
        """Whether it looks for a board once the first click is known, which can take a while."""
        return self.no_guess or self.bbbv is not None

    def nth(self, index: int) -> "SeededDealer":
        """Make the dealer of one board in this seed's series. The first is this seed's own."""
        seed = series_seed(self.seed, index)
        return SeededDealer(self.shape, self.mode, seed, self.grade, self.bbbv)

    def preview(self) -> Layout | None:
        if self._preview is None and not self.searches:
            self._preview = Layout(self.shape.grid, bytes(self._scatter()))
        return self._preview

    def lay_mines(self, start: int, progress: OnProgress = ignore_progress) -> Layout:
        """Deal for this first click. A layout or refusal is kept, so a worker can deal ahead."""
        if start in self._refused:
            raise NoDealError(self._refused[start])
        if start not in self._dealt:
            dice = Dice(self.seed, "first click")
            try:
                layout = self._deal(start, dice, progress)
                if self.bbbv:
                    layout = self._in_range(self.bbbv, layout, start, dice, progress)
            except NoDealError as refusal:
                self._refused[start] = str(refusal)
                raise
            self._dealt[start] = layout
        return self._dealt[start]

    def _deal(self, start: int, dice: Dice, progress: OnProgress) -> Layout:
        if self.no_guess:
            found = deal_no_guess(self.shape, start, self.grade, dice, progress)
            if found is None:
                raise NoDealError(self._refusal(start))
            return Layout(self.shape.grid, found)
        clear = opening_at(self.shape, start, dice) if self.mode.promise.opening else {start}
        mined = scatter(self.shape, dice) if self.bbbv else self._scatter()
        clear_and_refill(mined, self.shape.mines, clear, dice)
        return Layout(self.shape.grid, bytes(mined))

    def _in_range(
        self, wanted: BbbvRange, first: Layout, start: int, dice: Dice, progress: OnProgress
    ) -> Layout:
        search = RangeSearch(wanted, first, progress)
        if self.no_guess:
            search.climb(start, dice, partial(has_grade, start=start, grade=self.grade))
        else:
            search.draw(partial(self._deal, start, dice, progress))
            search.climb(start, dice, None)
        if not search.found:
            # Translators: {size} is like "30x16/99", {range} like "120-135", {usual} a 3BV.
            sentence = gettext(
                "No {size} board with a 3BV of {range} was found; choose a range nearer to {usual}."
            )
            usual = _usual_bbbv(self.shape)
            raise NoDealError(sentence.format(size=self.shape.figures, range=wanted, usual=usual))
        return search.found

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
        return sentence.format(size=self.shape.figures, cell=self.shape.grid.label(start))


def _usual_bbbv(shape: Shape) -> int:
    """The median of some random boards. Large ones differ little, so fewer will do."""
    dice, boards = Dice(0, "usual 3BV"), range(1 + _CELLS_FOR_A_MEDIAN // shape.grid.size)
    layouts = (Layout(shape.grid, bytes(scatter(shape, dice))) for _ in boards)
    return median_low(three_bv(layout)[0] for layout in layouts)
