"""Finds what is wrong with a position: numbers that clash, a wrong total, or wrong flags."""

from dataclasses import dataclass

from sweeper.model.position import Position
from sweeper.solver.clashes import clashing_numbers
from sweeper.solver.hints import overflagged
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import ImpossibleError


@dataclass(frozen=True)
class Faults:
    """The cells are those of the position with its margin."""

    clash: frozenset[int] = frozenset()  # numbers that no layout meets together
    wrong_total: bool = False  # the numbers fit, but not with this many mines
    wrong_flags: frozenset[int] = frozenset()  # on cells that are provably safe
    overflagged: bool = False  # a number touches too many flags, though none is provably wrong

    @property
    def impossible(self) -> bool:
        return bool(self.clash) or self.wrong_total


def find_faults(position: Position, solver: Solver) -> Faults:
    position = position.with_margin()
    try:
        odds = solver.odds(position)
    except ImpossibleError as error:
        if error.cell is None:
            return Faults(wrong_total=True)
        return Faults(clash=frozenset(clashing_numbers(position, error.cell, solver)))
    wrong = odds.safe & position.flags()
    return Faults(wrong_flags=wrong, overflagged=not wrong and bool(overflagged(position)))
