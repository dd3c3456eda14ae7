"""A game's counts, and the table of the metrics that speed players make of them.

The counters, the rankings, the sorting of the history and the explanations all come from `Metric`.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import sqrt

from sweeper.locale import N_
from sweeper.model.game import Game, Status
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.options import SPEED_BEGINNER, STANDARD_SHAPES, Shape
from sweeper.model.played.bbbv import three_bv

_FLAG = Action.FLAG  # looking up an enum's member is slow, and an import makes millions of moves
_STNB_FACTORS = {
    SPEED_BEGINNER: 36,
    STANDARD_SHAPES["intermediate"]: 162,
    STANDARD_SHAPES["expert"]: 435,
}


class Result(str, Enum):
    """How a game ended. The values are in JSON and the history, and never change."""

    WON = "won"
    CLEARED = "cleared"  # with mistakes, on a board that forgives them
    LOST = "lost"
    UNFINISHED = "unfinished"

    @property
    def cleared(self) -> bool:
        """Whether every safe cell was opened, with mistakes or without."""
        return self in (Result.WON, Result.CLEARED)


class Loss(str, Enum):
    """What a lost game is put down to. The values are in CSV and the history, and never change."""

    LUCK = "luck"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class Figures:
    """What was counted in a game. The history has a column for each field."""

    result: Result
    ms: int
    bbbv: int  # 3BV: the fewest left clicks that clear the board. 0 while it is unknown.
    solved: int  # the part of the 3BV that is done
    left: int
    right: int
    chord: int
    flagless: bool  # no flag was ever placed
    # The clicks that opened cells, and each mine's first flag. 0 while it is unknown.
    effective: int

    @property
    def clicks(self) -> int:
        return self.left + self.right + self.chord

    def at(self, ms: int) -> "Figures":
        """The same counts, with the clock at another time."""
        return replace(self, ms=ms)


@dataclass(frozen=True)
class Facts:
    """All that a formula may use."""

    figures: Figures
    shape: Shape | None
    path: float | None


@dataclass(frozen=True)
class Ratio:
    """A sum of fields of `Figures`, divided by another sum if there is one.

    It is data and not code, so that the history can write the same formula in SQL.
    """

    top: tuple[str, ...]
    bottom: tuple[str, ...] = ()
    scale: float = 1

    def __call__(self, facts: Facts) -> float | None:
        top: int = sum(getattr(facts.figures, field) for field in self.top)
        bottom: int = sum(getattr(facts.figures, field) for field in self.bottom)
        if not self.bottom:
            return self.scale * top
        return self.scale * top / bottom if bottom else None


@dataclass(frozen=True)
class Definition:
    """A row of the table of metrics. Its texts are translated when they are shown."""

    label: str
    meaning: str
    formula: Callable[[Facts], float | None]  # a Ratio, if the history is to sort or rank by it
    style: str = ".0f"  # for `format`
    needs_layout: bool = False  # so in play it waits for the end, or it would give the mines away
    ranked: bool = False  # the records list the best wins by it
    more_is_better: bool = False


def _estimated_seconds(facts: Facts) -> float | None:
    figures = facts.figures
    return figures.ms / 1000 * figures.bbbv / figures.solved if figures.solved else None


def _rqp(facts: Facts) -> float | None:
    figures = facts.figures
    return (figures.ms / 1000) ** 2 / figures.solved if figures.solved else None


def _stnb(facts: Facts) -> float | None:
    figures = facts.figures
    if facts.shape not in _STNB_FACTORS or not figures.ms or not figures.bbbv:
        return None
    pace: float = figures.solved / (figures.ms / 1000) ** 1.7
    return _STNB_FACTORS[facts.shape] * pace * sqrt(figures.solved / figures.bbbv)


class Metric(Enum):
    """Every figure that a player is shown about a game, in the order of the counters."""

    TIME = Definition(
        N_("Time"),
        N_("Seconds since the first cell was opened."),
        Ratio(("ms",), scale=1 / 1000),
        ".2f",
        ranked=True,
    )
    CLICKS = Definition(
        N_("Clicks"),
        N_("All clicks, even those that changed nothing."),
        Ratio(("left", "right", "chord")),
    )
    # Translators: Left, Right and Chord are counts of clicks, in a narrow column.
    LEFT = Definition(N_("Left"), N_("Clicks to open a cell."), Ratio(("left",)))
    RIGHT = Definition(N_("Right"), N_("Clicks to place or remove a flag."), Ratio(("right",)))
    CHORD = Definition(
        N_("Chord"), N_("Clicks on a number, to open the cells around it."), Ratio(("chord",))
    )
    CLICK_RATE = Definition(
        # Translators: clicks per second, in a narrow column.
        N_("Clicks/s"),
        N_("Clicks per second. Multiplied by correctness and throughput, it gives 3BV/s."),
        Ratio(("left", "right", "chord"), ("ms",), scale=1000),
        ".2f",
        more_is_better=True,
    )
    PATH = Definition(
        # Translators: how far the pointer has travelled.
        N_("Path"),
        N_("How far the pointer has moved. A cell is 16 wide."),
        lambda facts: facts.path,
    )
    BBBV = Definition(
        "3BV",
        N_("The fewest left clicks that clear this board. 40/120 means that 40 are done."),
        Ratio(("bbbv",)),
        needs_layout=True,
        more_is_better=True,
    )
    SPEED = Definition(
        "3BV/s",
        N_("Speed: the 3BV done in a second. It compares easy and hard boards fairly."),
        Ratio(("solved",), ("ms",), scale=1000),
        ".2f",
        needs_layout=True,
        ranked=True,
        more_is_better=True,
    )
    ESTIMATE = Definition(
        N_("Est. time"),
        N_("The seconds that the whole board takes at this speed."),
        _estimated_seconds,
        ".2f",
        needs_layout=True,
    )
    EFFICIENCY = Definition(
        N_("Efficiency"),
        N_("The 3BV done for each click. Good chords can lift it above 100%."),
        Ratio(("solved",), ("left", "right", "chord")),
        ".0%",
        needs_layout=True,
        ranked=True,
        more_is_better=True,
    )
    CORRECTNESS = Definition(
        # Translators: a speed players' term: effective clicks divided by all clicks.
        N_("Correctness"),
        N_("The share of the clicks that were effective: they opened cells, or flagged a mine."),
        Ratio(("effective",), ("left", "right", "chord")),
        ".2f",
        needs_layout=True,
        more_is_better=True,
    )
    THROUGHPUT = Definition(
        # Translators: a speed players' term: 3BV divided by effective clicks.
        N_("Throughput"),
        N_("The 3BV done for each effective click."),
        Ratio(("solved",), ("effective",)),
        ".2f",
        needs_layout=True,
        more_is_better=True,
    )
    RQP = Definition(
        "RQP", N_("Time divided by 3BV/s. Lower is better."), _rqp, ".2f", needs_layout=True
    )
    STNB = Definition(
        "STNB",
        N_("One score for Speed Beginner, Intermediate and Expert. Higher is better."),
        _stnb,
        ".1f",
        needs_layout=True,
        more_is_better=True,
    )

    def of(
        self, figures: Figures, shape: Shape | None = None, path: float | None = None
    ) -> float | None:
        """Work the metric out. None if it would divide by zero, or needs what is not known."""
        if self.value.needs_layout and not figures.bbbv:
            return None
        return self.value.formula(Facts(figures, shape, path))


def figures_of(game: Game) -> Figures:
    return _measure_game(game, game.deal.layout if game.deal else None)


def visible_figures(game: Game) -> Figures:
    """Count the time and the clicks, but not the 3BV, which would give the layout away."""
    return _measure_game(game, None)


def _measure_game(game: Game, layout: Layout | None) -> Figures:
    flagless = not game.ever_flagged
    return measure(layout, game.tiles, game.moves, result_of(game), game.ms, flagless, game.reveals)


def measure(
    layout: Layout | None,
    tiles: bytes | bytearray,
    moves: Sequence[Move],
    result: Result,
    ms: int,
    flagless: bool,
    reveals: int,
) -> Figures:
    counts = Counter(move.action for move in moves)
    bbbv, solved = three_bv(layout, tiles) if layout else (0, 0)
    return Figures(
        result=result,
        ms=ms,
        bbbv=bbbv,
        solved=solved,
        left=counts[Action.OPEN],
        right=counts[Action.FLAG] + counts[Action.QUESTION] + counts[Action.UNMARK],
        chord=counts[Action.CHORD],
        flagless=flagless,
        effective=reveals + _mines_flagged(layout, moves) if layout else 0,
    )


def _mines_flagged(layout: Layout, moves: Sequence[Move]) -> int:
    flagged = {move.cell for move in moves if move.action is _FLAG}
    return sum(layout.mined[cell] for cell in flagged if cell is not None)


def result_of(game: Game) -> Result:
    match game.status:
        case Status.WON:
            return Result.CLEARED if game.forgiving and game.mistakes else Result.WON
        case Status.LOST:
            return Result.LOST
        case Status.READY | Status.PLAYING:
            return Result.UNFINISHED
