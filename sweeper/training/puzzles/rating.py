"""Rates a puzzle by a formula over the coach's proofs. docs/puzzles.md gives it in words."""

from collections.abc import Iterable
from dataclasses import dataclass

from sweeper.dealing.hard import is_early
from sweeper.dealing.playthrough import Playthrough
from sweeper.model.options import Shape
from sweeper.solver.bitboard import mask_of
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import prove
from sweeper.solver.proofs.steps import Step
from sweeper.solver.techniques import Technique
from sweeper.training.drills import position_of

LOWEST, HIGHEST = 600, 2400
_BASE = 480
_FOR_ONE_SAFE_CELL = 80  # shared among the safe cells, since more of them are easier to come upon
_FOR_A_FURTHER_STEP = 50  # in the same proof, unless it is plain
_FOR_A_NUMBER, _MOST_NUMBERS = 120, 6  # beyond two numbers; the mine total counts as one


@dataclass(frozen=True)
class Moment:
    """A point in a puzzle at which no single number gives a safe cell, and the way on."""

    points: int
    decided: int  # a mask of the cells
    is_tangled: bool  # its proof would be too long to follow


def _next_moment(play: Playthrough, solver: Solver) -> Moment | None:
    """Find the easiest way on, once the plain moves are made. None if no cell is safe."""
    position = position_of(play)
    odds = solver.odds(position)
    if not odds.safe:
        return None
    proof = prove(position, odds, odds.safe, solver)
    beyond_pairs = proof.technique >= Technique.GROUPS
    *others, points = sorted(filter(None, map(_points, proof.steps)))
    if not beyond_pairs or is_late(play):
        points = min(points, _technique_points(Technique.TWO_NUMBERS))
    points += _FOR_A_FURTHER_STEP * len(others) + _FOR_ONE_SAFE_CELL // len(odds.safe)
    # What one hard proof shows often takes the next with it, so all of that is one moment.
    cells = odds.safe | odds.mines if beyond_pairs else proof.steps[-1].decided
    return Moment(points, mask_of(cells), any(map(_is_tangled, proof.steps)))


def is_late(play: Playthrough) -> bool:
    """Whether so little is left that a hard step is mostly just a last look at the counter."""
    shape = Shape(play.grid.width, play.grid.height, play.mines.bit_count())
    return not is_early(play.opened.bit_count(), shape)


def play_plain_moves(play: Playthrough) -> None:
    while not play.won and play.decide(play.by_one_number()):
        pass


def moments_of(play: Playthrough, solver: Solver) -> list[Moment] | None:
    """Play to the end in the easiest way. None if that takes a guess."""
    moments = []
    play_plain_moves(play)
    while not play.won:
        if not (moment := _next_moment(play, solver)):
            return None
        moments.append(moment)
        play.decide(moment.decided)
        play_plain_moves(play)
    return moments


def rating_of(moments: Iterable[Moment]) -> int:
    """Add up the hardest moment's points, 2/3 of the next one's, then 2/4, and so on."""
    points = sorted((moment.points for moment in moments), reverse=True)
    rating = _BASE + sum(2 * each // rank for rank, each in enumerate(points, 2))
    return on_scale(rating // 10 * 10)


def on_scale(rating: int) -> int:
    return max(LOWEST, min(HIGHEST, rating))


def _is_tangled(step: Step) -> bool:
    """Whether it is a what-if that leans on the mine total, holds another, or was not found."""
    if step.technique is not Technique.WHAT_IF:
        return False
    if step.uses_total or not step.supposition:
        return True
    return any(link.supposition for link in step.supposition.chain)


def _points(step: Step) -> int:
    numbers = min(len(step.clues), _MOST_NUMBERS) if step.technique >= Technique.GROUPS else 0
    return _technique_points(step.technique) + _FOR_A_NUMBER * numbers


def _technique_points(technique: Technique) -> int:
    match technique:
        case Technique.ONE_NUMBER:
            return 0
        case Technique.ONE_ONE:
            return 100
        case Technique.ONE_TWO | Technique.ONE_TWO_ONE | Technique.ONE_TWO_TWO_ONE:
            return 150
        case Technique.REDUCED:
            return 280
        case Technique.TWO_NUMBERS:
            return 400
        case Technique.MINE_COUNT:
            return 520
        case Technique.GROUPS:
            return 640
        case Technique.WHAT_IF:
            return 660
