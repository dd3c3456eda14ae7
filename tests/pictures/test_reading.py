from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from sweeper.formats.boards.mine import rows_of
from sweeper.model.errors import CancelledError
from sweeper.pictures import Box, NoBoardError, read_picture
from tests.pictures.painting import (
    GLOWING,
    STYLES,
    as_file,
    desktop,
    in_window,
    make_rows,
    make_screenshot,
    make_skin,
    on_desktop,
    paint_board,
    paint_glyph,
    with_dialog,
)

SKIN = make_skin(1, "bevelled")
ROWS = [
    "001F10000",
    "001110111",
    "0000001FH",
    "11100012H",
    "HF100001H",
    "H2101111H",
    "H1001F22H",
    "H11112HHH",
    "HHHHHHHHH",
]


def window(rows=ROWS, skin=SKIN, pitch=24, header=()):
    return in_window(paint_board(rows, skin, pitch), skin, 0, *header)


def read(image, box=None):
    return read_picture(as_file(image, compress_level=1), box=box)


def changed(row, column, character):
    rows = list(ROWS)
    rows[row] = rows[row][:column] + character + rows[row][column + 1 :]
    return rows


@pytest.mark.parametrize(("seed", "style"), list(enumerate(sorted(set(STYLES) - {"round"}))))
def test_each_style_of_tile_is_read_with_no_doubt(seed, style):
    rows = make_rows(seed, 12, 10, 22)
    reading = read(window(rows, make_skin(seed, style), 27.4))
    assert (rows_of(reading.position), reading.doubtful) == (rows, set())


@pytest.mark.parametrize("seed", range(3, 11))
def test_made_up_screenshots_are_read(seed):
    data, rows, mines = make_screenshot(seed)
    position = read_picture(data).position
    assert (rows_of(position), bool(position.cut)) == (rows, mines is None)
    assert position.total in (mines, None)


def test_zeros_may_look_like_neither_numbers_nor_covered_cells():
    skin = replace(make_skin(1, "lines"), opened=(255, 255, 255), covered=(210, 210, 210))
    board = paint_board(ROWS, skin, 24)
    zero = paint_board(["0"], replace(skin, opened=(110, 110, 110)), 24)
    for cell, sign in enumerate("".join(ROWS)):
        if sign == "0":
            board.paste(zero, (cell % 9 * 24, cell // 9 * 24))
    assert rows_of(read(in_window(board, skin, 0)).position) == ROWS


def test_a_flag_may_be_the_letter_f():
    board = paint_board([row.replace("F", "H") for row in ROWS], SKIN, 32)
    board.paste("red", (3 * 32 + 11, 8), paint_glyph("F", replace(SKIN, digit_size=(1, 16))))
    assert rows_of(read(in_window(board, SKIN, 0)).position)[0] == "001F10000"


@pytest.mark.parametrize("pitch", [13, 17.5, 150])
def test_cells_may_be_of_any_size(pitch):
    assert rows_of(read(window(pitch=pitch)).position) == ROWS


def test_a_board_is_found_on_a_desktop():
    assert rows_of(read(on_desktop(window(), 2)).position) == ROWS


def test_cells_may_be_wider_than_they_are_high():
    image = window()
    assert rows_of(read(image.resize((image.width * 5 // 4, image.height))).position) == ROWS


def test_the_rarer_digits_are_told_apart():
    rows = ["HHHHHHHHH", "H8H7H6H5H", "HHHHHHHHH", "H5H6H7H8H", "HHHHHHHHH", "H4H3H2H4H", "H" * 9]
    assert rows_of(read(window(rows)).position) == rows


def test_the_total_is_assumed_only_at_a_standard_size():
    reading = read(window())
    assert (reading.position.total, reading.position.assumed_total) == (None, 10)
    other = read(window([*ROWS, "H" * 9]))
    assert (other.position.total, other.position.assumed_total) == (None, None)
    assert not other.position.cut


def test_a_total_that_cannot_be_is_not_assumed():
    rows = make_rows(4, 9, 9, 30)
    position = read(window(rows)).position
    assert (rows_of(position), position.total) == (rows, None)


def test_a_tight_crop_of_a_standard_board_is_whole():
    assert read(paint_board(ROWS, SKIN, 24)).position.assumed_total == 10


def test_cut_edges_are_found_and_cut_cells_left_out():
    image = window()
    left, top, *_ = read(image).box
    position = read(image.crop((left + 36, top + 36, *image.size))).position
    assert rows_of(position) == [row[2:] for row in ROWS[2:]]
    assert (position.cut_names(), position.total) == (["top", "left"], None)


@pytest.mark.parametrize("style", ["bevelled", "gaps", "lines"])
@pytest.mark.parametrize("edge", ["top", "bottom", "left", "right"])
def test_cells_that_a_bar_partly_hides_are_left_out(edge, style):
    skin = make_skin(1, style)
    board = paint_board(ROWS, skin, 30)
    bar, rows = {
        "top": ((0, 0, 270, 6), ROWS[1:]),
        "bottom": ((0, 263, 270, 270), ROWS[:-1]),
        "left": ((0, 0, 6, 270), [row[1:] for row in ROWS]),
        "right": ((263, 0, 270, 270), [row[:-1] for row in ROWS]),
    }[edge]
    ImageDraw.Draw(board).rectangle(bar, skin.page)
    position = read(ImageOps.expand(board, 40, skin.page)).position
    assert (rows_of(position), position.cut_names(), position.total) == (rows, [edge], None)


def test_a_part_of_a_standard_size_is_not_taken_for_a_board():
    rows = ["H" * 11] * 4 + ["HHHH212HHHH", "HHHH101HHHH", "HHHH212HHHH"] + ["H" * 11] * 4
    image = paint_board(rows, SKIN, 24).crop((12, 12, 252, 252))
    position = read(image).position
    assert (position.shape[:2], len(position.cut), position.total) == ((9, 9), 4, None)


@pytest.mark.parametrize("character", "?*")
def test_question_marks_and_shown_mines_are_covered_cells(character):
    reading = read(window(changed(5, 0, character)))
    assert rows_of(reading.position) == ROWS
    assert reading.doubtful == ({45} if character == "*" else set())


@pytest.mark.parametrize("mark", "xTN")
def test_a_mark_on_a_covered_cell_is_no_flag(mark):
    rows = [row.replace("F", "H") for row in ROWS]
    marked = [*rows[:7], mark + rows[7][1:], rows[8]]
    assert rows_of(read(window(marked)).position) == rows


def test_a_new_game_may_have_a_cross_on_its_start():
    reading = read(window(["H" * 9] * 4 + ["HHxHHHHHH"] + ["H" * 9] * 4))
    assert (rows_of(reading.position), reading.doubtful) == (["H" * 9] * 9, set())


@pytest.mark.parametrize("seed", [0, 2])
def test_a_glow_is_no_mine(seed):
    reading = read(window(ROWS, make_skin(seed, GLOWING), 40))
    assert (rows_of(reading.position), reading.doubtful) == (ROWS, set())


def test_leaning_digits_are_read():
    skin = replace(SKIN, font="type", slant=0.3, digit_size=(1, 40))
    rows = make_rows(1, 10, 10, 25)
    assert rows_of(read(window(rows, skin, 30)).position) == rows


@pytest.mark.parametrize("dialog", [(-9, -9, 130, 130), (60, 100, 330, 250), (200, 230, 350, 400)])
def test_a_part_beside_a_dialog_is_read_and_called_cut(dialog):
    rows, image = make_rows(3), window(make_rows(3))
    board = read(image).box
    reading = read(with_dialog(image, map(round, Box(*dialog).scaled(1, board.left, board.top))))
    left, top, right, bottom = (
        round(at / 24) for at in reading.box.scaled(1, -board.left, -board.top)
    )
    pairs = zip(
        "".join(rows_of(reading.position)),
        "".join(row[left:right] for row in rows[top:bottom]),
        strict=True,
    )
    assert {cell for cell, (got, true) in enumerate(pairs) if got != true} <= reading.doubtful
    assert len(reading.doubtful) <= 16
    goes_on = {"top": top > 0, "bottom": bottom < 16, "left": left > 0, "right": right < 16}
    assert reading.position.cut_names() == [edge for edge, cut in goes_on.items() if cut]


@pytest.mark.parametrize("style", ["bevelled", "gaps", "lines", "chequered", "lineless"])
@pytest.mark.parametrize("past", [0, 0.2, 0.45])
def test_a_crop_on_or_near_the_lines_loses_no_cut_edge(style, past):
    board = paint_board(ROWS, make_skin(2, style), 24)
    crop = board.crop([24 * line for line in (1 - past, 2 - past, 8 + past, 8 + past)])
    assert len(read(crop).position.cut) == 4


def test_a_part_of_a_standard_size_that_is_cut_on_the_lines_is_no_board():
    rows = ["H" * 9] * 3 + ["HHH212HHH", "HHH101HHH", "HHH212HHH"] + ["H" * 9] * 3
    position = read(paint_board(rows, SKIN, 24)).position
    assert (len(position.cut), position.assumed_total) == (4, None)


def test_the_larger_of_two_boards_is_read_though_the_smaller_is_plainer():
    large, small = window(ROWS, make_skin(2, "chequered"), 50), window(make_rows(3), pitch=16)
    both = Image.new("RGB", (large.width + small.width, large.height), "white")
    both.paste(small, (0, 0))
    both.paste(large, (small.width, 0))
    assert rows_of(read(both).position) == ROWS


def test_a_wrong_flag_is_read_as_it_is():
    rows = changed(5, 0, "F")
    assert rows_of(read(window(rows)).position) == rows


def test_a_number_that_breaks_the_rules_is_doubtful():
    reading = read(window(changed(1, 2, "4")))
    assert 11 in reading.doubtful
    assert reading.position.assumed_total == 10


def test_a_cell_under_something_else_is_doubtful():
    board = paint_board(ROWS, SKIN, 24)
    ImageDraw.Draw(board).line([(100, 197), (116, 212), (100, 212), (116, 197)], "purple", 2)
    assert read(in_window(board, SKIN, 0)).doubtful == {76}


def test_cells_that_look_alike_are_known():
    flags = [cell for cell, character in enumerate("".join(ROWS)) if character == "F"]
    assert read(window()).alike(flags[0]) == flags


def test_a_dragged_box_chooses_among_boards():
    other = window(make_rows(3))
    both = Image.new("RGB", (other.width + 400, other.height), "white")
    both.paste(window(), (0, 0))
    both.paste(other, (400, 0))
    assert rows_of(read(both).position) == make_rows(3)
    left, top, right, bottom = read(window()).box
    reading = read(both, Box(right + 5, bottom - 4, left + 4, top - 5))
    assert (rows_of(reading.position), reading.position.cut) == (ROWS, set())


def test_a_dragged_box_is_believed():
    rows = ["H" * 7] * 5
    with pytest.raises(NoBoardError):
        read(window(rows))
    reading = read(paint_board(rows, SKIN, 24), Box(0, 0, 168, 120))
    assert (rows_of(reading.position), len(reading.doubtful)) == (rows, 35)


def test_a_blurred_board_in_a_dragged_box_is_read_with_doubts():
    image = window(pitch=16)
    reading = read(image.filter(ImageFilter.GaussianBlur(2.2)), read(image).box)
    assert reading.position.shape[:2] == (9, 9)
    assert reading.doubtful


def test_noise_is_given_up_after_few_steps():
    noise, steps = Image.frombytes("RGB", (1920, 1080), Random(1).randbytes(3 * 1920 * 1080)), []
    with pytest.raises(NoBoardError):
        read_picture(as_file(noise, "BMP"), steps.append)
    assert len(steps) < 900


def test_a_new_game_is_read_with_no_doubt():
    reading = read(window(["H" * 9] * 9))
    assert (rows_of(reading.position), reading.doubtful) == (["H" * 9] * 9, set())


@pytest.mark.parametrize("seed", [144, 286])
def test_round_cells_are_found_by_their_gaps(seed):
    data, rows, _ = make_screenshot(seed)
    assert rows_of(read_picture(data).position) == rows


def calendar():
    image = Image.new("RGB", (320, 240), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(20)
    for day in range(31):
        x, y = 20 + day % 7 * 40, 20 + day // 7 * 40
        draw.rectangle((x, y, x + 40, y + 40), outline="grey")
        draw.text((x + 20, y + 20), str(day + 1), "black", font, "mm")
    return image


@pytest.mark.parametrize(
    "paint",
    [
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (3000, 17), "white"),
        lambda: Image.new("RGB", (300, 200), "white"),
        lambda: desktop(1, (700, 500)),
        calendar,
    ],
)
def test_a_picture_with_no_board_is_refused(paint):
    with pytest.raises(NoBoardError, match="No board"):
        read(paint())


def test_progress_rises_and_can_cancel():
    data, shares = as_file(window()), []
    read_picture(data, shares.append)
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1) and len(shares) > 50

    def cancel(done):
        if done > 0.2:
            raise CancelledError

    with pytest.raises(CancelledError):
        read_picture(data, cancel)


def test_a_puzzle_of_numbers_in_a_grid_is_no_board():
    rows = ["500300200", "030040050", "002000600"] * 3
    with pytest.raises(NoBoardError):
        read(paint_board(rows, make_skin(1, "lines"), 24))
