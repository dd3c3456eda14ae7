import random

from hypothesis import strategies as st

from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG


def scattered(width, height, mines, opened, seed, flagged=0.0):
    """A layout, and a position that opens a share of its safe cells at random."""
    chance, grid = random.Random(seed), grid_of(width, height)
    layout = Layout.of(grid, chance.sample(range(grid.size), mines))

    def tile(number):
        if number < COVERED and chance.random() < opened:
            return number
        return FLAG if chance.random() < flagged else COVERED

    return layout, Position(layout.shape, bytes(map(tile, layout.numbers())))


@st.composite
def small_positions(draw, flagged=0.15):
    width, height = draw(st.integers(2, 5)), draw(st.integers(1, 4))
    mines = draw(st.integers(1, min(6, width * height - 1)))
    opened = draw(st.sampled_from([0.3, 0.45, 0.6]))
    return scattered(width, height, mines, opened, draw(st.integers()), flagged)[1]
