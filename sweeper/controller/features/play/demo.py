"""Watch It Play: the coach plays on, and says why it makes each move that is not plain."""

from collections.abc import Sequence
from dataclasses import dataclass

from sweeper.coach.fair import any_guess_pages
from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.guesses import guess_pages
from sweeper.coach.reasoning.proofs import proof_pages
from sweeper.coach.reasoning.sketch import word_count
from sweeper.controller.core.hints import promised_start
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.play.moves import Moves
from sweeper.locale import gettext
from sweeper.model.game import Game
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.guessing.guess import Guess, safest_cell
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique

_PACE_MS = 350
_WORD_MS = 200  # the time to read a word of an explanation


@dataclass(frozen=True)
class _Turn:
    """A cell to open, with the reason if it is not plain, and what else that reason proves."""

    cell: int
    reasons: Sequence[Page] = ()
    safe: frozenset[int] = frozenset()
    mines: frozenset[int] = frozenset()


def _next_turn(
    position: Position, solver: Solver, near: int, proven: frozenset[int], fair: bool
) -> _Turn:
    """The nearest cell that is plain or already `proven` safe, or else what a hint would offer."""
    still_covered = (cell for cell in proven if position.tiles[cell] >= COVERED)
    if safe := read_position(position).safe.union(still_covered):
        return _Turn(min(safe, key=lambda cell: (position.grid.distance(cell, near), cell)))
    odds = solver.odds(position)
    if fair and not odds.safe:
        return _Turn(safest_cell(odds), any_guess_pages(position, odds)[-1:])
    hint = find_hint(position, odds, solver, near)
    assert hint  # a game that is not over has a cell to open
    if isinstance(hint.advice, Guess):
        return _Turn(hint.cell, guess_pages(hint.advice, position, hint.odds))
    if hint.technique is Technique.ONE_NUMBER:  # beside a flag from an earlier turn
        return _Turn(hint.cell)
    hard = (step for step in hint.steps if step.technique is not Technique.ONE_NUMBER)
    mines = frozenset(cell for step in hard for cell in step.mines)
    return _Turn(hint.cell, proof_pages(hint.advice, position), hint.steps[-1].safe, mines)


class Demo(Observable):
    """Points at a cell or explains it, waits, and opens it. `page` is None unless it is running."""

    def __init__(self, game: Game, moves: Moves, jobs: Jobs) -> None:
        super().__init__()
        self.page: Page | None = None
        self._game = game
        self._moves = moves
        self._jobs = jobs
        self._last = 0
        self._proven: frozenset[int] = frozenset()

    def start(self) -> None:
        self._proven = frozenset()
        self._show(_playing({}))
        self._think()

    def stop(self) -> bool:
        """Stop playing. Returns whether it was running."""
        if not self.page:
            return False
        self._jobs.cancel("demo")
        self._show(None)
        return True

    def _think(self) -> None:
        if self._moves.refusal:
            self.stop()
        elif self._moves.busy:
            self._jobs.later("demo", _PACE_MS, self._think)
        elif (start := promised_start(self._game)) is not None:
            self._take(_Turn(start))
        else:
            position, near, proven = self._game.position(), self._last, self._proven
            fair = self._game.may_move_mines
            self._jobs.start(
                "demo", lambda job: _next_turn(position, job.solver, near, proven, fair), self._take
            )

    def _take(self, turn: _Turn) -> None:
        self._last, self._proven = turn.cell, self._proven | turn.safe
        if turn.reasons:
            self._explain(turn, turn.reasons)
        else:
            self._show(_playing({turn.cell: Mark.SAFE}))
            self._jobs.later("demo", _PACE_MS, lambda: self._play(turn))

    def _explain(self, turn: _Turn, unread: Sequence[Page]) -> None:
        if unread:
            self._show(unread[0])
            reading_ms = _PACE_MS + round(_WORD_MS * word_count(unread[0].text))
            self._jobs.later("demo", reading_ms, lambda: self._explain(turn, unread[1:]))
        else:
            self._play(turn)

    def _play(self, turn: _Turn) -> None:
        """Flag the mines that took an explanation, so that it is not given twice. Then open."""
        for mine in sorted(turn.mines):
            if self._game.tiles[mine] == COVERED:
                self._game.flag(mine)
        if self._game.tiles[turn.cell] == FLAG:
            self._game.flag(turn.cell)
        self._moves.open(turn.cell)
        if self.page:
            self._think()

    def _show(self, page: Page | None) -> None:
        self.page = page
        self.notify()


def _playing(marks: dict[int, Mark]) -> Page:
    text = gettext("The coach is playing. Click anywhere to take over.")
    return Page(text, marks, min(marks, default=None), spotlight=False)
