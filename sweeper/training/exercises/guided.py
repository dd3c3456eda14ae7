"""The steps of a lesson that lead by the hand: pages to read, and moves to copy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from sweeper.coach.pages import Group, Mark, Page
from sweeper.locale import N_, gettext, join_sentences
from sweeper.model.game import Deal
from sweeper.model.moves import Action
from sweeper.model.position import Position
from sweeper.solver.odds import Solver
from sweeper.training.exercises.exercise import Answer, Exercise, Objection, PracticeGame

TRY_THE_CHORD = N_(
    "Yes, that cell is safe. This time, try the quick way: click the boxed 1, or press C on it, "
    "to open all the ticked cells at once."
)


@dataclass(frozen=True)
class Caption:
    """A text in English, and what it points at on the board."""

    text: str
    marks: Mapping[int, Mark] = field(default_factory=dict)
    groups: tuple[Group, ...] = ()
    reduced: Mapping[int, int] = field(default_factory=dict)

    def page(self) -> Page:
        """Translate it into a page, which dims the board only around a number or a group."""
        argues = bool(self.groups) or Mark.LOOK in self.marks.values()
        text = gettext(self.text)
        return Page(text, self.marks, groups=self.groups, reduced=self.reduced, spotlight=argues)


@dataclass(frozen=True)
class Example:
    """A position to read about. The coach may follow the captions with pages of its own."""

    position: Position
    captions: tuple[Caption, ...]
    worked: Callable[[Position, Solver], list[Page]] | None = None
    deal: Deal | None = None  # if the next step plays on from here

    def new_game(self) -> PracticeGame:
        return PracticeGame(self.position, self.deal)

    def pages(self) -> list[Page]:
        return [caption.page() for caption in self.captions]


@dataclass(frozen=True)
class Cue(Exercise):
    """Make the one move that the caption asks for."""

    deal: Deal
    caption: Caption
    action: Action
    cell: int

    @property
    def has_solution(self) -> bool:
        return False

    def new_game(self) -> PracticeGame:
        return PracticeGame(self.position, self.deal)

    def question(self, game: PracticeGame) -> Page:
        return self.caption.page()

    def objection(self, answer: Answer) -> Objection | None:
        if (answer.action, answer.cell) == (self.action, self.cell):
            return None
        page = self.caption.page()
        # A ticked cell is not the cue's own move only where the cue asks for a chord.
        if answer.action is Action.OPEN and page.marks.get(answer.cell) is Mark.SAFE:
            text = gettext(TRY_THE_CHORD)
        elif answer.action is Action.OPEN and page.marks.get(answer.cell) is Mark.MINE:
            text = gettext(
                "In a real game, opening that mine would lose. "
                "Flag it instead: right-click it, or press F on it."
            )
        else:
            text = join_sentences(gettext("Not quite."), page.text)
        return Objection(replace(page, text=text), is_wrong=False)

    def is_solved(self, game: PracticeGame, answer: Answer) -> bool:
        return True
