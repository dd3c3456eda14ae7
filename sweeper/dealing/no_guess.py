"""Deals boards that logic alone clears from the first click."""

from sweeper.dealing.dice import Dice
from sweeper.dealing.grades import GradedSearch, won_at_once
from sweeper.dealing.hard import HardSearch, is_early, moments_wanted
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import draw_mines, step_cost, unstick, work_limit
from sweeper.model.layout import Layout
from sweeper.model.options import STANDARD_SHAPES, Grade, Shape
from sweeper.model.progress import OnProgress
from sweeper.solver.bitboard import bytes_of, mask_of
from sweeper.solver.odds import Solver

_LEVEL_DRAWS = 5000  # about one Expert board in ten passes, even from a corner
_CUSTOM_DRAWS = 60
_MOST_CELLS_TO_REDRAW = 1000
_MOST_DENSITY_TO_REDRAW = 0.22


def deal_no_guess(
    shape: Shape, start: int, grade: Grade | None, dice: Dice, progress: OnProgress
) -> bytes | None:
    """Lay the mines, as a byte for each cell. None if the work limit is reached first."""
    if moments := moments_wanted(shape, grade):
        mines = HardSearch(shape, start, moments, dice, progress).find()
    elif grade:
        mines = GradedSearch(shape, start, {grade}, dice, progress).find()
    else:
        mines = _redraw(shape, start, dice) or _repair(shape, start, dice, progress)
        # On a level that is rare luck. Elsewhere it can be all that a repair ever arrives at.
        if (
            mines
            and shape not in STANDARD_SHAPES.values()
            and won_at_once(shape.grid, mines, start)
        ):
            mines = GradedSearch(shape, start, set(Grade), dice, progress).find()
    return bytes_of(mines, shape.grid.size) if mines else None


def has_grade(layout: Layout, start: int, grade: Grade | None) -> bool:
    """Whether logic clears a layout from `start`, and is as hard as the grade, if one is given."""
    hardest, moments = logic_needed(layout, start, Solver())
    if hardest is None:
        return False
    wanted = moments_wanted(layout.shape, grade)
    return moments >= wanted if wanted else grade in (None, hardest)


def logic_needed(layout: Layout, start: int, solver: Solver) -> tuple[Grade | None, int]:
    """Give a layout's hardest reasoning, or None if it needs a guess, and its early moments."""
    play = Playthrough(layout.grid, mask_of(layout.mines()), 1 << start)
    hardest, moments = Grade.EASY, 0
    while not play.won:
        solver.stop_if_cancelled()
        if play.decide(play.by_one_number()):
            continue
        if play.decide(play.by_two_numbers()):
            hardest = Grade.MEDIUM if hardest is Grade.EASY else hardest
            continue
        early = is_early(play.opened.bit_count(), layout.shape)
        if not play.decide(play.by_counting(solver)):
            return None, moments
        hardest, moments = Grade.HARD, moments + early
    return hardest, moments


def _redraw(shape: Shape, start: int, dice: Dice) -> int | None:
    """Draw layouts until one needs no guess, which gives each such layout the same chance."""
    size = shape.grid.size
    if size > _MOST_CELLS_TO_REDRAW or shape.mines > _MOST_DENSITY_TO_REDRAW * size:
        return None
    solver = Solver()
    for _ in range(_LEVEL_DRAWS if shape in STANDARD_SHAPES.values() else _CUSTOM_DRAWS):
        mines, _ = draw_mines(shape, start, dice)
        play = Playthrough(shape.grid, mines, 1 << start)
        if not play.hopeless and play.finish(solver):
            return mines
    return None


def _repair(shape: Shape, start: int, dice: Dice, progress: OnProgress) -> int | None:
    """Move mines wherever play gets stuck, until one whole pass needs no such help."""
    grid = shape.grid
    mines, movable = draw_mines(shape, start, dice)
    work, limit = 0, work_limit(shape)
    while work < limit:
        play = Playthrough(grid, mines, 1 << start)
        repaired = False
        while not play.advance():
            work += step_cost(shape) * (play.take_steps() + 3)
            progress(min(1.0, work / limit))
            if work > limit or not unstick(play, movable, shape.mines / grid.size, dice):
                return None
            repaired = True
        if not repaired:
            return mines
        mines = play.mines
    return None
