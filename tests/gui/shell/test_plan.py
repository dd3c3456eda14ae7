"""How the window is divided, without a window."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.gui.board.viewport import MARGIN, RIM, SCROLL_BAR, fit, fitting_size
from sweeper.gui.kit.monitors import Box
from sweeper.gui.shell.room.plan import Plan, Side
from sweeper.model.grid import grid_of
from sweeper.model.options import STANDARD_SHAPES

LAPTOP, SMALL, LARGE = (1350, 672), (1008, 672), (1904, 984)  # less the frame and the bars


def tile_in(plan, window):
    """The size of the tiles, or 0 if the board is not whole."""
    area, grid = plan.arrange(window).area, plan.grid
    room = area.width - 2 * plan.px(MARGIN), area.height - 2 * plan.px(RIM)
    tile = fitting_size(grid, *room, plan.scale)
    return tile if fit(grid, tile, *room, plan.px(SCROLL_BAR)) == (grid.height, grid.width) else 0


@pytest.mark.parametrize(
    ("level", "desktop", "side", "tile"),
    [
        ("beginner", LAPTOP, Side.BELOW, 40),
        ("advanced", LAPTOP, Side.BESIDE, 22),
        ("expert", LAPTOP, Side.BESIDE, 34),
        ("expert", SMALL, Side.BELOW, 28),
        ("expert", LARGE, Side.BELOW, 40),
    ],
)
def test_the_coach_stands_where_the_tiles_are_larger(level, desktop, side, tile):
    plan = Plan(STANDARD_SHAPES[level].grid)
    window = plan.window_for(desktop)
    assert (plan.arrange(window).side, tile_in(plan, window)) == (side, tile)


@pytest.mark.parametrize("window", [(679, 362), (679, 333), (679, 477)])
def test_the_board_wins_in_a_small_window(window):
    plan = Plan(STANDARD_SHAPES["expert"].grid)
    assert plan.arrange(window).side is Side.NOWHERE and tile_in(plan, window) >= 16


def test_a_lesson_keeps_its_card_in_a_small_window_and_with_the_coach_hidden():
    plan = Plan(STANDARD_SHAPES["expert"].grid, coach=False, exercise=True)
    assert plan.arrange((679, 477)).side is Side.BELOW


plans = st.builds(
    Plan,
    st.builds(grid_of, st.integers(2, 70), st.integers(2, 70)),
    scale=st.sampled_from([1, 1.25, 2]),
    zoom=st.sampled_from([0, 0, 16, 48]),
    coach=st.booleans(),
    counters=st.booleans(),
    picture=st.booleans(),
)


@given(plans, st.integers(340, 2000), st.integers(260, 1200))
def test_the_parts_lie_in_the_window_and_never_overlap(plan, width, height):
    window = Box(0, 0, plan.px(width), plan.px(height))
    parts = plan.arrange((window.width, window.height))
    boxes = [parts.area, parts.strip, parts.card, parts.picture]
    for index, box in enumerate(boxes):
        assert window.overlap(box) == box.width * box.height
        assert not any(box.overlap(other) for other in boxes[:index])


@given(plans, st.sampled_from([LAPTOP, SMALL, LARGE]))
def test_a_first_window_fits_the_desktop(plan, desktop):
    width, height = plan.window_for(desktop)
    assert width <= desktop[0] and height <= desktop[1]
