"""What a lesson is made of, and the real game that follows it."""

from dataclasses import dataclass

from sweeper.coach.pages import technique_name
from sweeper.dealing.dealer import SeededDealer
from sweeper.locale import gettext
from sweeper.model.game import Deal, Game
from sweeper.model.layout import Layout
from sweeper.model.options import STANDARD_SHAPES, Grade, Level, Mode
from sweeper.model.progress import OnProgress, ignore_progress
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import easiest_way
from sweeper.solver.techniques import Technique
from sweeper.training.exercises.exercise import Exercise
from sweeper.training.exercises.guided import Example
from sweeper.training.progress import Star

Step = Example | Exercise
_MOST_TRIES = 300  # for a board that needs a lesson's technique


@dataclass(frozen=True)
class Lesson:
    """Examples to read and exercises to solve, ending in a whole board."""

    name: str  # it is stored, so it never changes; a technique's lesson has the technique's
    emblem: Example  # the small picture of it on the Learn page
    steps: tuple[Step, ...]
    heading: str = ""  # in English, for a lesson that is not on a technique
    grade: Grade | None = None  # of the no-guess game that follows it
    has_drills: bool = False

    @classmethod
    def on(cls, technique: Technique, emblem: Example, *steps: Step) -> "Lesson":
        """Make the lesson on a technique."""
        if technique is Technique.ONE_NUMBER:
            grade = Grade.EASY
        else:
            grade = Grade.MEDIUM if technique <= Technique.TWO_NUMBERS else Grade.HARD
        return cls(technique.value, emblem, steps, grade=grade, has_drills=True)

    @property
    def technique(self) -> Technique | None:
        return None if self.heading else Technique(self.name)

    @property
    def title(self) -> str:
        return technique_name(self.technique) if self.technique else gettext(self.heading)

    @property
    def stars(self) -> list[Star]:
        """The stars that it has to give."""
        offered = {
            Star.SEEN: True,
            Star.PRACTISED: self.has_drills,
            Star.RELIABLE: self.technique is not None,
        }
        return [star for star in Star if offered[star]]

    def real_game(self, usual: Level) -> Level:
        """The game to try it in: a small board of its grade, or else an ordinary board."""
        if self.grade:
            return Level(STANDARD_SHAPES["beginner"], Mode.NO_GUESS, self.grade)
        return Level(usual.shape, Mode.OPENING)

    def dealer(self, level: Level, seed: int) -> SeededDealer | None:
        """Who deals that game, if the lesson has a technique for it to need."""
        return TailoredDealer(level, seed, self.technique) if self.technique else None


class TailoredDealer(SeededDealer):
    """Deals a board that needs a technique and nothing harder, or else its seed's first."""

    def __init__(self, level: Level, seed: int, technique: Technique) -> None:
        super().__init__(level.shape, level.mode, seed, level.grade)
        self._technique = technique

    def lay_mines(self, start: int, progress: OnProgress = ignore_progress) -> Layout:
        if start not in self._dealt:
            for index in range(_MOST_TRIES):
                progress(index / _MOST_TRIES)
                layout = self.nth(index).lay_mines(start)
                if hardest_needed(layout, start) is self._technique:
                    self._dealt[start] = layout
                    break
        return super().lay_mines(start, progress)


def hardest_needed(layout: Layout, start: int) -> Technique:
    """The hardest technique that it takes to clear a no-guess board in the easiest way."""
    game, solver, hardest = Game(Deal(layout)), Solver(), Technique.ONE_NUMBER
    game.open(start)
    while not game.over:
        way = easiest_way(game.position(), solver.odds(game.position()), solver)
        assert way
        hardest = max(hardest, way.technique)
        for cell in way.cells:
            game.open(cell)
    return hardest
