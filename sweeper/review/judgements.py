"""What a move was worth, as data."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from sweeper.solver.odds import Odds
from sweeper.solver.techniques import Technique


class Verdict(Enum):
    """What the position said of a move. The values are in JSON, and never change."""

    SAFE = "safe"
    FORCED_GUESS = "forced_guess"
    NEEDLESS_GUESS = "needless_guess"
    BLUNDER = "blunder"


class Quality(Enum):
    """How well a forced guess was chosen."""

    BEST = "best"
    GOOD = "good"
    POOR = "poor"


class Cause(Enum):
    """Why a needless guess or a blunder was made. The values are in JSON, and never change."""

    OPENING = "opening"  # clicking around to open the board, before reading anything
    SLIP = "slip"  # the hand missed, or ran ahead
    EARLY = "early"  # guessing a stuck corner now, to save the trip back
    MISSED = "missed"  # looked, and did not see it


class WrongFlag(NamedTuple):
    """The flag that made a chord hit a mine."""

    cell: int
    move: int  # the one that placed it
    chance: float  # of a mine under it, from what was visible then


@dataclass(frozen=True, slots=True)
class Judgement:
    """The verdict on one move that opened cells."""

    move: int  # its place in the game's moves
    cell: int  # the cell that was clicked
    verdict: Verdict
    opened: int  # the riskiest cell that the move opened, which for a chord is another
    risk: float = 0.0
    least_risk: float = 0.0
    exact: bool = True
    safe_cell: int | None = None  # the one that a needless guess should have opened
    quality: Quality | None = None  # of a forced guess
    technique: Technique | None = None  # the easiest that would have spared a needless risk
    cause: Cause | None = None  # of a needless guess or a blunder, or a poor opening click
    missed_technique: Technique | None = None  # the one to practise, if the cause is MISSED
    safe_cells: int = 0  # how many were waiting
    coin_flip: bool = False  # a 50/50 that no safe move would have settled
    first_click: bool = False  # it hit a mine before any number was in view
    wrong_flag: WrongFlag | None = None
    fair: bool = False  # in Fair mode, where the verdict and not the risk decides what happens

    @property
    def needless(self) -> bool:
        """Whether the numbers offered a way round the risk."""
        match self.verdict:
            case Verdict.NEEDLESS_GUESS | Verdict.BLUNDER:
                return True
            case Verdict.SAFE | Verdict.FORCED_GUESS:
                return False

    @property
    def mistake(self) -> bool:
        """Whether losing to it is the player's fault, rather than bad luck."""
        match self.cause:
            case Cause.SLIP | Cause.EARLY | Cause.MISSED:
                return True
            case Cause.OPENING:
                return False
            case None:
                return self.quality is Quality.POOR

    @property
    def culprit(self) -> int:
        """The cell to point at: a chord's wrong flag, or else the cell that was opened."""
        return self.wrong_flag.cell if self.wrong_flag else self.opened

    @property
    def teaches(self) -> bool:
        """Whether there is any reasoning to show."""
        match self.cause:
            case Cause.MISSED:
                return not self.first_click
            case Cause.OPENING | Cause.EARLY:
                return False
            case Cause.SLIP | None:
                return self.mistake or self.wrong_flag is not None

    def missed_cell(self, odds: Odds) -> int | None:
        """The cell whose proof a needless guess or a blunder overlooked."""
        match self.verdict:
            case Verdict.SAFE | Verdict.FORCED_GUESS | Verdict.NEEDLESS_GUESS:
                return self.safe_cell
            case Verdict.BLUNDER:
                if self.wrong_flag and self.wrong_flag.cell in odds.safe:
                    return self.wrong_flag.cell
                return self.opened if self.opened in odds.mines else None
