"""Plays exercises one after another: what lessons, drills and puzzles have in common."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Generic, TypeVar

from sweeper.coach.pages import Mark, Page
from sweeper.controller.core.hints import Pager
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.locale import gettext
from sweeper.model.field import Field
from sweeper.model.grid import Grid
from sweeper.model.moves import Action
from sweeper.solver.odds import Solver
from sweeper.training.exercises.exercise import Answer, Exercise, Objection, PracticeGame

T = TypeVar("T")
_COACH, _MOVE_ON, _SUPPLY = "coach", "move on", "supply"
_COACH_WAIT_SECONDS = 0.02  # its pages for so small a board are nearly always ready by then
_RIGHT_STAYS_MS = 900


class Phase(Enum):
    """What is on show."""

    WAITING = auto()  # for a drill or a puzzle that is not yet made
    READING = auto()  # an example
    ASKING = auto()
    RIGHT = auto()  # the answer, for a moment
    WRONG = auto()  # the answer, with the reasons on later pages
    SHOWING = auto()  # the move that was there to find
    FINISHED = auto()


class Supply(Generic[T]):
    """Makes exercises on a worker, in the order asked for and before they are needed."""

    def __init__(self, jobs: Jobs, made: Callable[[], object] = lambda: None) -> None:
        """`made` is told whenever one is ready that nobody waits for."""
        self._jobs = jobs
        self._made = made
        self._orders: deque[Callable[[Job], T]] = deque()
        self._ready: deque[T] = deque()
        self._waiting: Callable[[T], object] | None = None

    @property
    def upcoming(self) -> T | None:
        return self._ready[0] if self._ready else None

    def order(self, make: Callable[[Job], T]) -> None:
        self._orders.append(make)
        self._work()

    def clear(self) -> None:
        self._jobs.cancel(_SUPPLY)
        self._orders.clear()
        self._ready.clear()

    def take(self, use: Callable[[T], object]) -> bool:
        """Hand the next one to `use`. False if that must wait until it is made."""
        if not self._ready:
            self._waiting = use
            return False
        use(self._ready.popleft())
        return True

    def _work(self) -> None:
        if self._orders and not self._jobs.busy(_SUPPLY):
            self._jobs.start(_SUPPLY, self._orders.popleft(), self._receive)

    def _receive(self, made: T) -> None:
        use, self._waiting = self._waiting, None
        if use:
            use(made)
        else:
            self._ready.append(made)
            self._made()
        self._work()


class Practice(Pager, ABC):
    """A board and a page to show beside it. Nothing played here is recorded as a game."""

    has_large_boards = False

    def __init__(self, jobs: Jobs, field: Field) -> None:
        super().__init__()
        self.field = field
        self.phase = Phase.WAITING
        self.pages = [Page("")]
        self._jobs = jobs.separate()
        self._asked: tuple[Exercise, PracticeGame] | None = None  # while it awaits its answer
        self._say_again: Callable[[], None] = self.notify

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def steps(self) -> tuple[int, int]:
        """The number of the step on show, from 1, and how many there are."""

    @property
    def progress(self) -> str:
        number, count = self.steps
        # Translators: how far a lesson or a run of drills has got.
        return gettext("{number} of {count}").format(number=number, count=count)

    @property
    def ms(self) -> int | None:
        """The time on the clock, where there is one."""
        return None

    @property
    def grid(self) -> Grid:
        return self.field.grid

    @property
    def tiles(self) -> bytearray:
        return self.field.tiles

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    @property
    def finished(self) -> bool:
        return self.phase is Phase.FINISHED

    @property
    def takes_moves(self) -> bool:
        return self._asked is not None

    @property
    def asks_again(self) -> bool:
        """Whether leaving an explanation goes back to its question."""
        return self.takes_moves

    @property
    def can_hint(self) -> bool:
        return self.phase is Phase.ASKING and bool(self._asked and self._asked[0].has_solution)

    @property
    def can_leave_pages(self) -> bool:
        """Whether the player can move on without a move on the board."""
        return self.phase in (Phase.READING, Phase.RIGHT, Phase.WRONG, Phase.SHOWING)

    @property
    def can_go_on(self) -> bool:
        return self.has_next_page or (self.can_leave_pages and not self._jobs.busy(_COACH))

    def open(self, cell: int | None) -> None:
        self._try(Action.OPEN, cell)

    def flag(self, cell: int | None) -> None:
        self._try(Action.FLAG, cell)

    def chord(self, cell: int) -> None:
        self._try(Action.CHORD, cell)

    def hint(self) -> None:
        """Show the move that is there to find."""
        if self._asked and self.can_hint:
            exercise, game = self._asked
            self._missed()
            self._explain(Phase.SHOWING, list, partial(exercise.solution, game.position()))

    def go_on(self) -> None:
        if self.has_next_page:
            super().go_on()
        elif self.can_go_on:
            self.leave_pages()

    def leave_pages(self) -> None:
        """Go back to the question if it is still open, and otherwise on to the next step."""
        if self.can_leave_pages:
            self._jobs.cancel(_MOVE_ON)
            if self._asked and self.asks_again:
                self._ask(*self._asked)
            else:
                self._asked = None
                self._move_on()

    def retranslate(self) -> None:
        """Show the same page in the language that is now in use."""
        self._say_again()

    def close(self) -> None:
        """Stop what is being prepared. Results are saved all the same."""
        self._jobs.cancel_all()

    @abstractmethod
    def _solved(self, answer: Answer) -> None:
        """Act on a right answer, which has just been played."""

    @abstractmethod
    def _missed(self) -> None:
        """Act on a wrong answer or a hint, before it is explained."""

    @abstractmethod
    def _move_on(self) -> None:
        """Begin the next step, or finish."""

    def _try(self, action: Action, cell: int | None) -> None:
        if not self._asked or cell is None:
            return
        exercise, game = self._asked
        answer = game.answer(action, cell)
        if answer is None:
            return
        if objection := exercise.objection(answer):
            self._object(exercise, answer, objection)
            return
        game.make(answer)
        if exercise.is_solved(game, answer):
            self._asked = None
            self._solved(answer)
        elif self.asks_again or self.phase is Phase.ASKING:
            self._ask(exercise, game)

    def _ask(self, exercise: Exercise, game: PracticeGame) -> None:
        self._asked, self.field = (exercise, game), game
        self._show(Phase.ASKING, partial(self._question, exercise, game))

    def _question(self, exercise: Exercise, game: PracticeGame) -> Page:
        return exercise.question(game)

    def _object(self, exercise: Exercise, answer: Answer, objection: Objection) -> None:
        def page() -> Page:
            return (exercise.objection(answer) or objection).page

        if not objection.is_wrong:
            self._show(Phase.ASKING, page)
            return
        self._missed()
        reasons = None
        if objection.doubted is not None:
            reasons = partial(exercise.correction, answer.position, objection.doubted)
        self._explain(Phase.WRONG, lambda: [page()], reasons)

    def _praise(self, answer: Answer) -> None:
        """Leave the right answer on show for a moment, and then move on."""
        marks = dict.fromkeys(answer.opens or [answer.cell], Mark.RIGHT)
        self._jobs.later(_MOVE_ON, _RIGHT_STAYS_MS, self.leave_pages)
        # Translators: the answer is correct.
        self._show(Phase.RIGHT, lambda: Page(gettext("Right!"), marks, spotlight=False))

    def _show(self, phase: Phase, page: Callable[[], Page]) -> None:
        self._explain(phase, lambda: [page()])

    def _explain(
        self,
        phase: Phase,
        lead: Callable[[], Sequence[Page]],
        coach: Callable[[Solver], Sequence[Page]] | None = None,
        index: int = 0,
    ) -> None:
        """Show the `lead` at once, and the coach's pages behind it when a worker has made them.

        Pages are given as the way to make them, so that they can be made in another language.
        """
        first = lead()

        def add(pages: Sequence[Page]) -> None:
            self.pages = [*first, *pages]
            self._turn_to(min(max(index, self.index), len(self.pages) - 1))

        self._jobs.cancel(_COACH)
        self._say_again = lambda: self._explain(phase, lead, coach, self.index)
        self.phase, self.index = phase, 0
        self.pages = first or [Page(gettext("Thinking…"))]
        if coach is None:
            add(())
            return
        self._jobs.start(_COACH, lambda job: coach(job.solver), add, wait=_COACH_WAIT_SECONDS)
        if self._jobs.busy(_COACH):
            self.notify()
