"""Makes a puzzle of a given rating.

It begins as a real game on a small board, played up to its first interesting moment. Then it
climbs: one covered mine moves, and the move is kept unless the puzzle gets further from the plan.
Proofs are slow, so the climb only counts moments, and rates a puzzle once those are as planned.
Every limit counts tries and not time, so a seed gives the same puzzle on any machine.
"""

from dataclasses import dataclass

from sweeper.dealing.dice import Dice
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import draw_mines
from sweeper.model.options import Shape
from sweeper.solver.bitboard import cells_of
from sweeper.solver.odds import Solver
from sweeper.training.puzzles.puzzle import RatedPuzzle
from sweeper.training.puzzles.rating import (
    is_late,
    moments_of,
    on_scale,
    play_plain_moves,
    rating_of,
)

_TOLERANCE = 120
FIRST_HARD, _TWICE_HARD = 1620, 2280  # the ratings from which a puzzle has such moments
_FEWEST_TO_OPEN, _MOST_TO_OPEN = 12, 34
_CELLS_PER_MOMENT = 5  # beyond the fewest, so that few plain moves lie between the moments
_PATIENCE = 50  # moves without progress, after which another game is dealt
_MOVES_PER_RATING = 8  # what working out a rating costs of that patience
_MOVES_PER_FAR_MOVE = 3  # the others stay where play got stuck


@dataclass(frozen=True)
class _Plan:
    """The board that a rating gets, and how many moments it takes to reach that rating."""

    shape: Shape
    hard: int
    comparisons: int  # of two numbers


def shape_for(rating: int) -> Shape:
    if rating < FIRST_HARD:
        return Shape(7, 6, 8) if rating < 900 else Shape(8, 7, 12)
    return Shape(8, 8, 13)


def suits(rating: int, wanted: int) -> bool:
    """Whether a puzzle is near the rating that is wanted, or the nearest that puzzles have."""
    return abs(rating - on_scale(wanted)) <= _TOLERANCE


def _plan_for(rating: int) -> _Plan:
    shape = shape_for(rating)
    if rating < FIRST_HARD:
        return _Plan(shape, hard=0, comparisons=max(1, (rating - 450) // 220))
    if rating < _TWICE_HARD:
        return _Plan(shape, hard=1, comparisons=min(3, (rating - 1560) // 180))
    return _Plan(shape, hard=2, comparisons=0)


@dataclass(frozen=True)
class _Draft:
    """A layout and its open cells, and how they play. The cells are masks."""

    mines: int
    opened: int
    hard: int
    comparisons: int
    unsolved: int  # the cells that are undecided where play gets stuck, or none if it is won


def make_puzzle(rating: int, seed: int, solver: Solver) -> RatedPuzzle:
    """Make a puzzle that `suits` the rating."""
    rating = on_scale(rating)
    dice = Dice(seed, f"puzzle {rating}")
    while True:
        solver.stop_if_cancelled()
        if puzzle := _Climb(rating, dice, solver).run():
            return puzzle


class _Climb:
    """One attempt at a puzzle, from one game."""

    def __init__(self, rating: int, dice: Dice, solver: Solver) -> None:
        self._rating = rating
        self._plan = _plan_for(rating)
        self._grid = self._plan.shape.grid
        self._dice = dice
        self._solver = solver
        self._counted: dict[tuple[int, int], int] = {}

    def run(self) -> RatedPuzzle | None:
        draft, idle = self._first_draft(), 0
        while draft and idle < _PATIENCE:
            idle += 1
            moved = self._play(self._move_a_mine(draft), draft.opened)
            if not moved or self._progress(moved) < self._progress(draft):
                continue
            if self._progress(moved) > self._progress(draft):
                idle = 0
            draft = moved
            if self._is_as_planned(draft):
                if puzzle := self._rated(draft):
                    return puzzle
                idle += _MOVES_PER_RATING
        return None

    def _first_draft(self) -> _Draft | None:
        """Deal a game. A hard puzzle must find its first hard moment there, and begins at it."""
        click = self._dice.below(self._grid.size)
        mines, _ = draw_mines(self._plan.shape, click, self._dice)
        play = Playthrough(self._grid, mines, 1 << click)
        if not self._plan.hard:
            return self._play(mines, play.opened)
        play.advance()
        draft = self._play(mines, play.opened)
        return draft if draft and draft.hard else None

    def _progress(self, draft: _Draft) -> tuple[int, int]:
        """Rank a draft. The hard moments come first, since they are by far the rarest."""
        plan = self._plan
        solved = draft.hard >= plan.hard and not draft.unsolved
        return min(draft.hard, plan.hard), min(draft.comparisons, plan.comparisons) + solved

    def _move_a_mine(self, draft: _Draft) -> int:
        covered = (1 << self._grid.size) - 1 ^ draft.opened
        stays_near = draft.unsolved & draft.mines and self._dice.below(_MOVES_PER_FAR_MOVE)
        zone = draft.unsolved if stays_near else covered
        source = self._dice.take(cells_of(zone & draft.mines))
        target = self._dice.take(cells_of(zone & ~draft.mines))
        return draft.mines ^ 1 << source ^ 1 << target

    def _play(self, mines: int, opened: int) -> _Draft | None:
        """Play as far as the plan allows. None if there is too little to open, or too much."""
        play = Playthrough(self._grid, mines, opened)
        play_plain_moves(play)
        opened, hard, comparisons = play.opened, 0, 0
        if not _FEWEST_TO_OPEN <= _left_to_open(play) <= _MOST_TO_OPEN:
            return None
        while not play.won:
            before, late = play.opened, is_late(play)
            cells, beyond_pairs = self._way_on(play)
            if beyond_pairs and not hard and _left_to_open(play) < _FEWEST_TO_OPEN:
                return None  # or nearly every hard puzzle would be a mine count at its end
            if not play.decide(cells):
                break
            play_plain_moves(play)
            if beyond_pairs and not late:
                hard += 1
            elif play.opened != before:
                comparisons += 1
        return _Draft(mines, opened, hard, comparisons, 0 if play.won else play.unknown)

    def _way_on(self, play: Playthrough) -> tuple[int, bool]:
        """Find the cells that the easiest rule decides, and whether it goes beyond two numbers."""
        if (cells := play.by_two_numbers()) or not self._plan.hard:
            return cells, False
        # Most moves of a mine leave the numbers at an earlier moment as they were.
        seen = play.unknown, play.mines & play.bits.spread(play.opened)
        if seen not in self._counted:
            self._counted[seen] = play.by_counting(self._solver)
        return self._counted[seen], True

    def _is_as_planned(self, draft: _Draft) -> bool:
        return self._progress(draft) == (self._plan.hard, self._plan.comparisons + 1)

    def _rated(self, draft: _Draft) -> RatedPuzzle | None:
        """Give a draft as a puzzle, if it has clear proofs, few plain moves and the rating."""
        play = Playthrough(self._grid, draft.mines, draft.opened)
        to_open = _left_to_open(play)
        moments = moments_of(play, self._solver)
        if not moments or any(moment.is_tangled for moment in moments):
            return None
        if to_open > _FEWEST_TO_OPEN + _CELLS_PER_MOMENT * len(moments):
            return None
        rating = rating_of(moments)
        if not suits(rating, self._rating):
            return None
        return RatedPuzzle.of(Playthrough(self._grid, draft.mines, draft.opened), rating)


def _left_to_open(play: Playthrough) -> int:
    return (play.unknown & ~play.mines).bit_count()
