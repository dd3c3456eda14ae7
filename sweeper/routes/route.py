"""A route: clicks that clear a board."""

from dataclasses import dataclass
from typing import NamedTuple

from sweeper.model.game import Deal
from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Origin


class Step(NamedTuple):
    """One click of a route. Its action is OPEN, FLAG or CHORD."""

    action: Action
    cell: int


@dataclass(frozen=True)
class Route:
    """The clicks that clear a board, in the order in which to make them."""

    steps: tuple[Step, ...]

    @property
    def clicks(self) -> int:
        return len(self.steps)

    def recording(self, deal: Deal, pace_ms: int = 400) -> Recording:
        """The route as a game that can be played back, with a click every `pace_ms`."""
        moves = tuple(Move(index * pace_ms, *step) for index, step in enumerate(self.steps))
        return Recording(deal._replace(start=None), moves, moves[-1].ms, origin=Origin.PRACTICE)
