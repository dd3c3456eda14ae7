"""Chooses the one thing that would help a player most, and what to do about it."""

from dataclasses import dataclass
from enum import Enum

from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake


class Finding(Enum):
    """What a player's games show. The first that holds becomes the advice."""

    LOSES_TO_TECHNIQUE = "loses to a technique"
    MISSES_TECHNIQUE = "misses a technique"
    LOSES_TIME = "loses time to an item of the account"
    GUESSES_BADLY = "loses to poor or early guesses"
    SLOW_TECHNIQUE = "is slow at a technique"
    SLOW_PACE = "is slow at plain moves"
    CLICKS = "makes more clicks than the fewest"


class Remedy(Enum):
    """The one thing to do about a piece of advice."""

    TECHNIQUE = "technique"  # the lesson or the drills of `Advice.technique`
    STALL_DRILLS = "stall drills"  # cut from `Advice.stalls`
    FLAG_LESSON = "flag lesson"  # "When a flag pays"
    GUESS_LESSON = "guess lesson"
    REVIEW = "review"  # of `Advice.game`, opened on `Advice.item`


@dataclass(frozen=True)
class Spot:
    """A place in a stored game from which to cut a drill."""

    game: int
    mistake: Mistake


@dataclass(frozen=True)
class Advice:
    """A finding with its evidence, which is `amount` set against `beside`."""

    finding: Finding
    remedy: Remedy
    amount: float
    beside: float
    technique: Technique | None = None
    item: Item | None = None
    game: int | None = None
    stalls: tuple[Spot, ...] = ()  # the longest first
