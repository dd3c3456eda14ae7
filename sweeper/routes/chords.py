"""Whether a chord saves clicks, judged only from what the player can see."""

from dataclasses import dataclass

from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG


@dataclass(frozen=True)
class Trade:
    """What a chord on one number would open, and the flags that it still needs."""

    opens: int
    flags: int

    @property
    def saving(self) -> int:
        """The clicks saved against opening each cell singly. Negative if the chord costs more."""
        return self.opens - self.flags - 1

    @property
    def pays(self) -> bool:
        return self.saving > 0


def chord_trade(position: Position, cell: int) -> Trade | None:
    """Weigh a chord on a cell. None if it is no open number, or has nothing that it could open.

    The flags on the board are taken to be right. Whether the player can tell yet which cells
    need the other flags is a question for the solver.
    """
    number = position.tiles[cell]
    around = [position.tiles[other] for other in position.grid.neighbours(cell)]
    flags = number - around.count(FLAG)
    opens = around.count(COVERED) - flags
    return Trade(opens, flags) if number < COVERED and flags >= 0 and opens > 0 else None
