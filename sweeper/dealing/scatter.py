"""Lays mines uniformly at random, as a byte for each cell: 1 for a mine, otherwise 0."""

from collections.abc import Collection

from sweeper.dealing.dice import Dice
from sweeper.model.options import Shape

_SPARSE = 16  # below one candidate in this many cells, listing beats trial and error


def scatter(shape: Shape, dice: Dice, clear: Collection[int] = ()) -> bytearray:
    """Lay the mines outside `clear`: toss a coin for every cell, then correct the count."""
    size = shape.width * shape.height
    threshold = round(256 * shape.mines / size)
    mined = bytearray(dice.bytes(size).translate(b"\1" * threshold + b"\0" * (256 - threshold)))
    clear_and_refill(mined, shape.mines, clear, dice)
    return mined


def clear_and_refill(mined: bytearray, mines: int, clear: Collection[int], dice: Dice) -> None:
    """Empty the `clear` cells, then add or remove mines elsewhere until there are `mines`."""
    for cell in clear:
        mined[cell] = 0
    size, present = len(mined), mined.count(1)
    wanted = int(present < mines)
    missing = abs(mines - present)
    left_over = size - len(clear) - mines if wanted else mines
    if missing and left_over * _SPARSE < size:
        candidates = [cell for cell in range(size) if mined[cell] != wanted and cell not in clear]
        for _ in range(missing):
            mined[dice.take(candidates)] = wanted
        return
    while missing:
        cell = dice.below(size)
        if mined[cell] != wanted and cell not in clear:
            mined[cell] = wanted
            missing -= 1


def opening_at(shape: Shape, start: int, dice: Dice) -> set[int]:
    """Choose the cells to keep clear: the start, and as many neighbours as the mines allow."""
    around = shape.grid.neighbours(start)
    while len(around) >= shape.grid.size - shape.mines:
        dice.take(around)
    return {start, *around}
