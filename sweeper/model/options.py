"""What a player chooses before a game: its size and how it is dealt."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeVar

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.grid import Grid, grid_of

T = TypeVar("T")
MIN_SIDE = 2
MAX_SIDE = 255


@dataclass(frozen=True)
class Promise:
    """What a mode promises the player. The first click is safe in every mode."""

    opening: bool  # the first click clears an area
    no_guess: bool  # logic alone clears the board
    fair: bool = False  # a guess that had to be made is safe, and any other guess is a mine

    @property
    def graded(self) -> bool:
        """Whether a grade may be chosen. A board that has one needs no guess."""
        return self.no_guess or self.fair


class Mode(Enum):
    """How a board is dealt and played. The values are in JSON and the history, and never change."""

    OPENING = "opening"
    CLASSIC = "classic"
    NO_GUESS = "no-guess"
    FAIR = "fair"

    @property
    def promise(self) -> Promise:
        """The one table of modes. Other code asks this, and not which mode it has."""
        match self:
            case Mode.OPENING:
                return Promise(opening=True, no_guess=False)
            case Mode.CLASSIC:
                return Promise(opening=False, no_guess=False)
            case Mode.NO_GUESS:
                return Promise(opening=True, no_guess=True)
            case Mode.FAIR:
                return Promise(opening=True, no_guess=False, fair=True)


class Grade(Enum):
    """How hard the reasoning is that a no-guess board needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    FIENDISH = "fiendish"

    @property
    def rank(self) -> int:
        return list(Grade).index(self)


class Shape(NamedTuple):
    """A board's size and its number of mines."""

    width: int
    height: int
    mines: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def name(self) -> str:
        """The name that JSON and CSV use: the level's, or for example `20x10/30`."""
        for name, shape in NAMED_SHAPES.items():
            if shape == self != SPEED_BEGINNER:
                return name
        return self.figures

    @property
    def figures(self) -> str:
        """The size and the mines, such as `20x10/30`, even for a level."""
        return f"{self.width}x{self.height}/{self.mines}"


class Level(NamedTuple):
    """A kind of game. Each has its own statistics and best times."""

    shape: Shape
    mode: Mode = Mode.OPENING
    grade: Grade | None = None

    @property
    def no_guess(self) -> bool:
        """Whether its boards are dealt so that logic alone clears them."""
        return self.mode.promise.no_guess or self.grade is not None

    @property
    def for_logic(self) -> bool:
        """Whether logic sets the pace, as it does on a graded board and in Fair mode."""
        return self.grade is not None or self.mode.promise.fair

    def with_grade(self, grade: Grade | None) -> "Level":
        """Change the grade. A mode that cannot have one gives way to No-Guess."""
        mode = Mode.NO_GUESS if grade and not self.mode.promise.graded else self.mode
        return Level(self.shape, mode, grade)


STANDARD_SHAPES = {
    "beginner": Shape(9, 9, 10),
    "intermediate": Shape(16, 16, 40),
    "advanced": Shape(24, 24, 99),
    "expert": Shape(30, 16, 99),
}
# Its name is for the eye and for --level. In JSON it stays 8x8/10, as it was released.
SPEED_BEGINNER = Shape(8, 8, 10)
EVIL = Shape(30, 20, 130)
NAMED_SHAPES = {"speed-beginner": SPEED_BEGINNER, **STANDARD_SHAPES, "evil": EVIL}


def custom_shape(width: int, height: int, mines: int) -> Shape:
    """Check a custom board's size and mines, and refuse them with a sentence if need be."""
    for side, complaint in (
        (width, gettext("The width must be from {least} to {most}, not {value}.")),
        (height, gettext("The height must be from {least} to {most}, not {value}.")),
    ):
        if not MIN_SIDE <= side <= MAX_SIDE:
            raise SweeperError(complaint.format(least=MIN_SIDE, most=MAX_SIDE, value=side))
    most = width * height - 1
    if not 1 <= mines <= most:
        text = gettext("On a {width}x{height} board the mines must be 1 to {most}, not {value}.")
        raise SweeperError(text.format(width=width, height=height, most=most, value=mines))
    return Shape(width, height, mines)


def shape_named(name: str) -> Shape:
    complaint = gettext("There is no level {name!r}; choose from {choices}.")
    return choose_by_name(name, NAMED_SHAPES, complaint)


def mode_named(name: str) -> Mode:
    complaint = gettext("There is no mode {name!r}; choose from {choices}.")
    return choose_by_name(name, {mode.value: mode for mode in Mode}, complaint)


def grade_named(name: str) -> Grade:
    complaint = gettext("There is no grade {name!r}; choose from {choices}.")
    return choose_by_name(name, {grade.value: grade for grade in Grade}, complaint)


def choose_by_name(name: str, choices: Mapping[str, T], complaint: str) -> T:
    if name.lower() not in choices:
        raise SweeperError(complaint.format(name=name, choices=", ".join(choices)))
    return choices[name.lower()]
