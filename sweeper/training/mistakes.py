"""Turns a mistake in a real game into a drill, and says when that drill comes back."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from sweeper.dealing.playthrough import Playthrough
from sweeper.model.grid import Grid
from sweeper.model.played.recording import Recording
from sweeper.model.tiles import COVERED
from sweeper.review.judgements import Judgement
from sweeper.solver.bitboard import mask_of
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.training.drills import TURNS, Drill, Frame, cut, drill_of

_FRAMES = ((6, 7), (7, 6), (5, 5), (8, 9), (4, 4), (11, 12))  # height and width, the best first
_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE
_SLACK = _DAY // 6  # so that whoever plays each evening finds yesterday's drills due
_AFTER_A_WRONG_ANSWER = 10 * _MINUTE
_GAPS = (1 * _DAY, 3 * _DAY, 7 * _DAY)  # one more right answer, and it is learnt
LONGEST_GAP = max(_GAPS)


class Mistake(NamedTuple):
    """A move at which a technique was missed, or was long looked for."""

    move: int
    cell: int  # the one that the technique would have decided
    technique: Technique


def mistake_in(recording: Recording, judgement: Judgement, solver: Solver) -> Mistake | None:
    """Find what a move missed. A slip, for one, or a forced guess missed nothing."""
    if judgement.missed_technique is None:
        return None
    cell = judgement.safe_cell
    if cell is None:
        cell = judgement.missed_cell(solver.odds(recording.game(judgement.move).position()))
    cell = judgement.opened if cell is None else cell
    return Mistake(judgement.move, cell, judgement.missed_technique)


def drill_from(recording: Recording, mistake: Mistake, solver: Solver) -> Drill | None:
    """Cut a drill from the place of a mistake, if a small piece of it needs the technique."""
    layout, tiles = recording.deal.layout, recording.game(mistake.move).tiles
    opened = mask_of(cell for cell, tile in enumerate(tiles) if tile < COVERED)
    play = Playthrough(layout.grid, mask_of(layout.mines()), opened)
    row, column = layout.grid.locate(mistake.cell)
    for frame in dict.fromkeys(_frames(layout.grid, row, column)):
        piece, cell = cut(play, frame, mistake.technique), frame.cell(row, column)
        drill = drill_of(piece, solver) if piece.unknown >> cell & 1 else None
        if drill and drill.technique is mistake.technique:
            odds = solver.odds(drill.position)
            if cell in odds.safe | odds.mines:
                return drill.with_mines_to_find()
    return None


def _frames(grid: Grid, row: int, column: int) -> Iterator[Frame]:
    """The frames around a cell, which is in the middle at first and then ever further off it."""
    for height, width in _FRAMES:
        shifts = product(range(-2, 3), repeat=2)
        for down, right in sorted(shifts, key=lambda shift: abs(shift[0]) + abs(shift[1])):
            top, left = row - height // 2 + down, column - width // 2 + right
            if top <= row < top + height and left <= column < left + width:
                yield Frame.inside(grid, top, left, height, width)


class Repetition(NamedTuple):
    """How far the player has got with one drill."""

    tries: int = 0
    streak: int = 0  # right answers in a row
    due: int | None = 0  # milliseconds since the Unix epoch; None once it is learnt

    @property
    def turn(self) -> int:
        """How to turn the drill: never as it was played, nor as it was last shown."""
        return 1 + self.tries % (TURNS - 1)

    def answered(self, right: bool, now: int) -> "Repetition":
        if not right:
            return Repetition(self.tries + 1, 0, now + _AFTER_A_WRONG_ANSWER)
        due = now + _GAPS[self.streak] - _SLACK if self.streak < len(_GAPS) else None
        return Repetition(self.tries + 1, self.streak + 1, due)
