"""Skins with grain, pictures or coordinates on the covered cells, odd flags, or small tiles."""

import math
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from sweeper.formats.boards.mine import rows_of
from sweeper.model.position import Edge
from sweeper.pictures import Box, NoBoardError, read_picture
from sweeper.pictures.attempt import read_cells
from sweeper.pictures.grid.lattice import Axis, Lattice
from sweeper.pictures.looks.cells import Cells
from sweeper.pictures.outline.cuts import find_cuts
from sweeper.pictures.outline.extent import Extent
from tests.pictures.painting import as_file, in_window, make_skin, paint_board, shaded

SKIN = replace(make_skin(1, "lines"), covered=(60, 130, 80))
PITCH = 32
ROWS = [
    "001F10001HH",
    "001110112HH",
    "0000001FHHH",
    "11100012HHH",
    "HF100001HHH",
    "H2101111HHH",
    "H1001F22HHH",
    "H11112HHHHH",
    "HHHHHHHHHHH",
    "HHHHHHHHHHH",
]


def repainted(sign, paint, rows=ROWS, skin=SKIN):
    """A board on which `paint` is given a covered tile and its place, for each cell with a sign."""
    board = paint_board(rows, skin, PITCH)
    for y, row in enumerate(rows):
        for x in (x for x, shown in enumerate(row) if shown == sign):
            tile = paint_board(["H"], skin, PITCH)
            paint(tile, x, y)
            board.paste(tile, (x * PITCH, y * PITCH))
    return board


def read(board, skin=SKIN):
    return read_picture(as_file(in_window(ImageOps.expand(board, 4, "white"), skin, 0), "BMP"))


def assert_is_read(board, rows=ROWS, skin=SKIN):
    position = read(board, skin).position
    assert (rows_of(position), position.cut_names()) == (rows, [])


def cells_of(board):
    return Cells(board, Lattice(Axis(0, PITCH), Axis(0, PITCH)), lambda: None)


def grainy_board(strength, blots):
    random, grain = Random(strength), Image.new("RGB", (blots, blots))
    changes = [random.randint(-strength, strength) for _ in range(blots**2)]
    grain.putdata([shaded(SKIN.covered, change) for change in changes])
    return repainted("H", lambda tile, *_: tile.paste(grain.resize(tile.size)))


@pytest.mark.parametrize(("strength", "blots"), [(14, 8), (22, 4), (35, 4)])
def test_no_row_of_grainy_cells_is_lost(strength, blots):
    assert_is_read(grainy_board(strength, blots))


def test_an_outline_that_stops_short_of_patterned_cells_is_cut():
    def dimple(tile, *_):
        tile.paste(SKIN.covered, (0, 0, PITCH, PITCH))
        ImageDraw.Draw(tile).ellipse((10, 10, 22, 22), shaded(SKIN.covered, 16))

    ruled = replace(SKIN, style="gaps", page=(0, 0, 0))  # so that a cell seems to need lines
    board = ImageOps.expand(repainted("H", dimple, skin=ruled), (0, 0, PITCH, PITCH), "white")
    cut, _ = find_cuts(cells_of(board), Extent(0, 0, 11, 9))
    assert cut == {Edge.BOTTOM}


def paint_clover(tile, *_):
    for x, y in ((9, 9), (23, 10), (8, 22), (21, 23)):
        ImageDraw.Draw(tile).ellipse((x - 8, y - 8, x + 8, y + 8), (8 * x, 200, 8 * y), "black")


def test_each_covered_cell_may_show_the_same_picture():
    board = repainted("H", paint_clover)
    assert_is_read(board.resize((board.width * 9 // 10, board.height * 9 // 10)))


def test_each_covered_cell_may_show_its_coordinates():
    def label(tile, x, y):
        text = f"{'ABCDEFGHIJ'[y]}{x % 9 + 1}"
        ImageDraw.Draw(tile).text((16, 16), text, "white", ImageFont.load_default(13), "mm")

    assert_is_read(repainted("H", label))


def paint_star(tile, *_):
    turns = [(12 - 6 * (corner % 2), corner * math.tau / 10) for corner in range(10)]
    corners = [(16 + reach * math.sin(turn), 16 - reach * math.cos(turn)) for reach, turn in turns]
    ImageDraw.Draw(tile).polygon(corners, "gold")


def paint_dot(tile, *_):
    ImageDraw.Draw(tile).ellipse((9, 9, 23, 23), "gold")


@pytest.mark.parametrize("paint", [paint_star, paint_dot])
def test_a_marker_on_only_some_of_the_mines_is_a_flag(paint):
    assert_is_read(repainted("F", paint))


def test_the_mines_of_a_lost_game_are_no_flags():
    rows = ["001*10000", "001110111", "0000001*H", "111000111", "H*1000000", "H11000000"]
    reading = read(paint_board(rows, SKIN, PITCH))
    assert rows_of(reading.position) == [row.replace("*", "H") for row in rows]


def test_the_gap_round_a_small_tile_is_not_the_ground_of_its_flag():
    board = Image.new("RGB", (3 * PITCH, 3 * PITCH), "white")
    draw = ImageDraw.Draw(board)
    draw.rectangle((38, 38, 57, 57), (175,) * 3)
    draw.line([(50, 53), (50, 42), (45, 49), (51, 49)], "#800", 2)
    assert math.dist(cells_of(board)[1, 1].background, (175,) * 3) < 20


LONE_NUMBER = ["H" * 12] * 4 + ["HHHHH3HHHHHH"] + ["H" * 12] * 5


def test_one_opened_cell_shows_a_board_of_any_size():
    assert_is_read(paint_board(LONE_NUMBER, SKIN, PITCH), LONE_NUMBER)


def test_one_number_in_a_table_is_no_board():
    with pytest.raises(NoBoardError):
        read(paint_board(LONE_NUMBER, replace(SKIN, covered=SKIN.opened), PITCH))


def test_far_more_flags_than_the_numbers_call_for_are_doubtful():
    rows = ["F" * 9, "HH2HHH2HH", "HFFFHFFFH"] + ["H" * 9] * 6
    board = paint_board(rows, SKIN, PITCH)
    attempt = read_cells(cells_of(board), Extent(0, 0, 9, 9), Box(0, 0, *board.size), lambda: None)
    assert attempt.reading.doubtful >= set(range(9))
