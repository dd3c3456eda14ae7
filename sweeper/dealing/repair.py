"""Moves mines so that play which is stuck can go on."""

from sweeper.dealing.dice import Dice, opening_at, scatter
from sweeper.dealing.playthrough import Playthrough
from sweeper.model.options import Shape
from sweeper.solver.bitboard import bit_grid, lowest, mask_of, select, selector

_MINED = selector(1)
_MOST_WORK = 6_000_000
_WORK_PER_CELL = 1000


def work_limit(shape: Shape) -> int:
    """How long a search may go on, in units of roughly a microsecond."""
    return min(_MOST_WORK, _WORK_PER_CELL * shape.grid.size)


def step_cost(shape: Shape) -> int:
    return 6 + shape.grid.size // 1000


def draw_mines(shape: Shape, start: int, dice: Dice) -> tuple[int, int]:
    """Lay random mines around an opening. Returns them, and the cells that may take one."""
    opening = opening_at(shape, start, dice)
    mines = select(scatter(shape, dice, opening), _MINED)
    return mines, bit_grid(shape.grid).everything ^ mask_of(opening)


def unstick(play: Playthrough, movable: int, density: float, dice: Dice) -> bool:
    """Empty or fill one clue's undecided cells, so that play can go on. False if it cannot.

    The mines are swapped with cells as far from the opened ones as possible.
    """
    bits, unknown, mines = play.bits, play.unknown, play.mines
    size = bits.everything.bit_length()
    if clues := play.opened & bits.spread(unknown):
        cells = bits.spread(any_of(clues, size, dice)) & unknown
        # Always emptying would pile the mines up at the far end, so keep what is left as dense.
        crowded = (unknown & mines).bit_count() > density * unknown.bit_count()
        fill = crowded and dice.below(2) == 0
    else:  # mines wall the rest off, so make a door
        cells = any_of(bits.spread(unknown) & ~unknown & bits.spread(play.opened), size, dice)
        fill = False
    moving = cells & (~mines if fill else mines)
    partners = (mines if fill else ~mines) & movable & ~cells
    pools = (unknown & ~bits.spread(play.opened), unknown, bits.everything)
    for _ in range(moving.bit_count()):
        pool = next((pool & partners for pool in pools if pool & partners), 0)
        if not pool:
            return False
        partner = any_of(pool, size, dice)
        partners ^= partner
        moving |= partner
    play.flip(moving)
    return True


def any_of(mask: int, size: int, dice: Dice) -> int:
    """Pick one cell of a mask: the first from a random place on."""
    skip = dice.below(size)
    return 1 << (skip + lowest(mask >> skip) if mask >> skip else lowest(mask))
