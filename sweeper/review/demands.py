"""Tells which technique each move of a game called for."""

from collections.abc import Iterator
from dataclasses import dataclass

from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.review.judgements import Judgement, Verdict
from sweeper.review.verdicts import Referee
from sweeper.solver.difficulty import cell_technique, position_technique
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique


@dataclass(frozen=True, slots=True)
class Demand:
    """What one move asked of the player."""

    move: int
    ms: int  # since the last move that opened cells, so with the flags before a chord
    judgement: Judgement
    cell: int  # the hardest to prove of those that it opened
    needed: Technique | None  # if it was provably safe; the reasoning behind its flags included
    easiest: Technique | None  # the position's technique


def move_demands(recording: Recording, solver: Solver) -> Iterator[Demand]:
    """Yield what each move that opened cells asked of the player, but for the first click."""
    referee = Referee(recording, solver)
    game, plain = referee.game, referee.plain
    opened_ms = 0
    for click in referee.clicks():
        now = recording.moves[click.move].ms
        ms, opened_ms = now - opened_ms, now
        if game.untouched:
            continue
        judgement, plainly_safe = referee.judge(click), plain.safe()
        needed, cell = None, click.targets[0]
        if judgement.verdict is Verdict.SAFE:
            harder = [cell for cell in click.targets if cell not in plainly_safe]
            needed = Technique.ONE_NUMBER
            if harder:
                needed, cell = _hardest(game.position(), harder, solver)
        easiest: Technique | None = Technique.ONE_NUMBER
        if not plainly_safe:
            easiest = position_technique(game.position(), solver)
        yield Demand(click.move, ms, judgement, cell, needed, easiest)


def _hardest(position: Position, cells: list[int], solver: Solver) -> tuple[Technique, int]:
    """The hardest of these safe cells to prove, with its technique.

    Flags are left out: otherwise a player who flags a 1-2 and chords would never meet it.
    """
    bare = position._replace(tiles=position.tiles.replace(bytes([FLAG]), bytes([COVERED])))
    return max((cell_technique(bare, cell, solver) or Technique.WHAT_IF, cell) for cell in cells)
