"""Tells why a player took a needless risk, from the pace and the place of the click."""

from collections.abc import Sequence

from sweeper.model.field import Change
from sweeper.model.grid import Grid
from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED
from sweeper.review.judgements import Cause, Judgement, Verdict
from sweeper.solver.odds import Odds
from sweeper.solver.puzzle import plainly_safe

QUICK_MS = 400  # too short to read anything in
LONG_THINK_MS = 2000
FAR = 4  # cells; a player who is looking at one place does not see this far
_QUICKEST_HAND_MS = 10  # a move; a quicker game was played by a program, which cannot slip
_OPENING_CLICKS = 8  # in 237 wins by six tournament players, no run was longer than seven
_STRAY_CLICKS = 2  # that anyone may make before their first plain move


class Conduct:
    """Follows how a game is being played, move by move. It needs no solver."""

    def __init__(self, recording: Recording) -> None:
        self._moves = recording.moves
        self._grid = recording.deal.layout.grid
        self._opening = True
        self._clicks = 0  # that opened cells
        self._plain_moves = 0
        self._stray_clicks = 0  # after the opening, made while a plain move waited
        self._opened_ms = 0  # when cells were last opened
        self._changed_ms = 0  # when a cell was last opened or marked
        self._waited = 0  # before the click in hand
        self._flag_waits: dict[int, int] = {}  # by cell

    def notice(self, change: Change) -> None:
        """Observe the game, for the flags between its clicks."""
        move = change.move
        if move and change.cells:
            if move.action is Action.FLAG and move.cell is not None:
                self._flag_waits[move.cell] = move.ms - self._changed_ms
            self._opening &= move.action is Action.OPEN
            self._changed_ms = move.ms

    def approach(
        self, index: int, targets: Sequence[int], tiles: bytearray, plain: set[int]
    ) -> None:
        """Take note of a click that is about to open cells. `plain` are the plainly safe ones."""
        move = self._moves[index]
        chord = move.action is Action.CHORD
        # The thinking behind a chord comes before its flags.
        self._waited = move.ms - (self._opened_ms if chord else self._changed_ms)
        self._opened_ms = move.ms
        self._clicks += 1
        if self._opening:
            around = self._grid.neighbours(targets[0])
            blind = self._waited <= LONG_THINK_MS and all(tiles[at] >= COVERED for at in around)
            unread = self._clicks == 1 or self._waited < QUICK_MS or blind
            self._opening = unread and not chord and self._clicks <= _OPENING_CLICKS
        if plain.issuperset(targets):
            self._plain_moves += 1
        elif plain and not self._opening:
            self._stray_clicks += 1

    @property
    def reading(self) -> bool:
        """Whether the player has been following the numbers, and not clicking at random."""
        return self._stray_clicks <= max(_STRAY_CLICKS, self._plain_moves)

    def _by_hand(self, move: int) -> bool:
        return self._moves[move].ms >= _QUICKEST_HAND_MS * move

    def opens_the_board(self, move: int) -> bool:
        """Whether the click in hand is one of those made before reading anything."""
        return self._opening and self._by_hand(move)

    def cause(self, risk: Judgement, position: Position, odds: Odds) -> Cause:
        """Tell why the click in hand was made, given that it is a needless guess or a blunder."""
        if self.opens_the_board(risk.move):
            return Cause.OPENING
        # It is the flag that went wrong, however long ago, when a chord relies on a wrong one.
        waited = self._flag_waits[risk.wrong_flag.cell] if risk.wrong_flag else self._waited
        plain = plainly_safe(position, odds.mines & position.flags())
        if waited > LONG_THINK_MS or not (plain and self.reading and self._by_hand(risk.move)):
            return Cause.MISSED
        if waited < QUICK_MS and _distance(self._grid, risk.culprit, plain) <= 1:
            return Cause.SLIP
        far = _distance(self._grid, risk.culprit, list(odds.safe)) >= FAR
        return Cause.EARLY if far and risk.verdict is Verdict.NEEDLESS_GUESS else Cause.MISSED


def _distance(grid: Grid, cell: int, others: Sequence[int]) -> int:
    return min((grid.distance(cell, other) for other in others), default=0)
