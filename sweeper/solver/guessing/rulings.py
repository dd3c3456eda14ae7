"""Whether a guess had to be made. The review, Fair mode and puzzles all go by this rule."""

from collections.abc import Collection
from enum import Enum, auto
from math import exp

from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.guessing.coin_flips import witnesses
from sweeper.solver.odds import Odds, Solver, uncertain
from sweeper.solver.puzzle import ImpossibleError


class Ruling(Enum):
    """What the numbers and the mine total say of opening some cells. Flags play no part."""

    SAFE = auto()  # provably
    MINE = auto()  # certainly: one of the cells is a mine in every layout
    FORCED = auto()  # undecided, while no cell is provably safe
    FIFTY_FIFTY = auto()  # no number can ever settle it, so waiting gains nothing
    NEEDLESS = auto()  # undecided, while some cell is provably safe
    TOO_TANGLED = auto()  # the solver reached its limit before it could tell

    @property
    def spared(self) -> bool:
        """Whether Fair mode makes the cells safe."""
        match self:
            case Ruling.SAFE | Ruling.FORCED | Ruling.FIFTY_FIFTY | Ruling.TOO_TANGLED:
                return True
            case Ruling.MINE | Ruling.NEEDLESS:
                return False


def rule_on(cells: Collection[int], odds: Odds, solver: Solver) -> Ruling:
    """Judge opening one covered cell, or all the cells of a chord at once."""
    doubtful = [cell for cell in cells if cell not in odds.safe]
    if not doubtful:
        return Ruling.SAFE
    if risk_of(doubtful, odds, solver) == 1:
        return Ruling.MINE
    if not odds.exact:
        return Ruling.TOO_TANGLED
    if len(doubtful) == 1 and witnesses(doubtful[0], odds, solver) == frozenset():
        return Ruling.FIFTY_FIFTY
    return Ruling.NEEDLESS if odds.safe else Ruling.FORCED


def risk_of(cells: Collection[int], odds: Odds, solver: Solver) -> float:
    """The chance that any of the cells is a mine. A chord loses if just one is."""
    doubtful = [cell for cell in cells if cell not in odds.safe]
    worst = max(map(odds.chance, cells))
    if len(doubtful) < 2 or worst == 1 or not odds.exact:
        return worst
    try:
        unharmed = solver.exact(odds.puzzle.assume(doubtful), solver.budget())
    except ImpossibleError:
        return 1.0
    except OutOfWorkError:
        return worst
    return max(worst, uncertain(1 - exp(unharmed.log_layouts - odds.log_layouts)))
