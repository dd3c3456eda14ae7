from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from sweeper.formats.boards.mine import rows_of
from sweeper.pictures import read_picture
from sweeper.pictures.counter.choice import Board, read_counter
from sweeper.pictures.counter.covers import stands_free
from sweeper.pictures.counter.digits import name_glyph
from sweeper.pictures.counter.writing import Sign
from sweeper.pictures.reading import Box
from tests.pictures.counters import COVERS, make_sample, partly_hidden
from tests.pictures.painting import make_rows, paint_board, paint_display
from tests.pictures.test_reading import ROWS, SKIN, changed, read, window
from tests.support import FIXTURES

# ROWS is 9x9 with 4 flags, and may hold 8 to 12 mines.


def total(header, rows=ROWS):
    reading = read(window(rows, header=header))
    assert rows_of(reading.position) == rows
    assert (reading.counter is None) == (reading.position.total is None)
    return reading.position.total


@pytest.mark.parametrize(
    ("header", "mines"),
    [
        (("006", "021", True), 10),
        (("008", "015", True), 12),
        (("4/12", "0:09"), 12),
        (("Time: 9", "Marked: 4 / 11"), 11),
        (("8/12", ""), 12),
        (("1:25", "7"), 11),
        (("6", "12"), 10),
        (("253", "7"), 11),  # no board of this size has 257
    ],
)
def test_the_counter_gives_the_total(header, mines):
    assert total(header) == mines


@pytest.mark.parametrize(
    "header",
    [
        ("7", "12"),  # either may be the timer
        ("12", "6"),
        ("008", "006", True),  # the right one gives the usual total
        ("4", "12"),  # a count of the flags, and a timer
        ("10", "0:35"),  # the total itself, perhaps
        ("Score 12", "0:35"),
        ("2/12", ""),  # not the flags
        ("001", "012", True),  # too few for the numbers
        ("", "012", True),
    ],
)
def test_in_doubt_the_total_is_not_read(header):
    assert total(header) is None


def test_a_counter_below_zero_is_read():
    rows = [*ROWS[:7], "F11112FFF", "FFFFFFFFF"]
    assert total(("-05", "100", True), rows) == 12


def test_a_narrow_one_does_not_split_a_display():
    image = Image.new("RGB", (256, 320), "silver")
    image.paste(paint_board([row.replace("F", "H") for row in ROWS], SKIN, 24), (20, 80))
    image.paste("black", (22, 33, 124, 67))
    for x, digit in zip(range(24, 100, 25), "0012", strict=True):
        image.paste(paint_display(digit, 34), (x, 33))
    assert read(image).position.total == 12


def test_a_face_close_to_the_displays_is_no_part_of_them():
    image = Image.new("RGB", (256, 320), "silver")
    image.paste(paint_board(ROWS, SKIN, 24), (20, 80))
    image.paste(paint_display("008", 30), (43, 35))
    image.paste(paint_display("025", 30), (161, 35))
    ImageDraw.Draw(image).ellipse((113, 35, 143, 65), "yellow", "black")
    assert read(image).position.total == 12


def displays(inks, count="008", padding=0):
    """A window with a count and a time, each on a panel in a white frame."""
    image = Image.new("RGB", (256, 316), "silver")
    image.paste(paint_board(ROWS, SKIN, 24), (20, 80))
    for x, text in ((24, count), (166, "015")):
        panel = ImageOps.expand(paint_display(text, 34, inks=inks), padding, inks[2])
        image.paste(ImageOps.expand(panel, 1, "white"), (x - padding, 34 - padding))
    return image


@pytest.mark.parametrize(
    "inks", [("white", "black", "black"), ("#111", "#ddd", "#eee"), ("#800", "#200", "black")]
)
def test_white_black_and_dim_segments_are_read(inks):
    assert read(displays(inks, "006")).position.total == 10
    assert read(displays(inks, "008", padding=7)).position.total == 12


def test_a_grey_window_over_a_white_display_makes_no_eight_of_a_six():
    image = displays(("white", "black", "black"), "006")
    image.paste("silver", (79, 30, 120, 74))
    assert read(image).position.total in (None, 10)


def test_the_page_round_a_tight_panel_is_not_its_ground():
    image = Image.new("RGB", (256, 320), "silver")
    digits = paint_display("008", 34, inks=("white", "black", "black"))
    image.paste(digits.crop(digits.point(lambda level: level > 99).getbbox()), (30, 30))
    sign = Sign("008", Box(*ImageOps.invert(image).point(lambda level: level > 99).getbbox()))
    assert not stands_free(image, [sign], (255, 255, 255))


def test_a_coloured_patch_makes_no_six_of_an_eight():
    image = displays(("red", "#400", "black"), "008")
    image.paste("#36c", (77, 40, 120, 50))
    assert read(image).position.total is None


def test_a_display_that_is_shorter_than_the_timer_may_have_lost_a_digit():
    image = Image.new("RGB", (256, 320), "silver")
    for x, text in ((24, "0125"), (150, "0007")):
        image.paste(paint_display(text, 34), (x, 34))
    board = Board(Box(20, 80, 236, 296), 24, 60, None, lambda total: total > 70)
    assert read_counter(image, board).total == 185
    image.paste("silver", (85, 30, 120, 74))
    assert read_counter(image, board) is None


@pytest.mark.parametrize("cover", ["#ffffe1", "#888", "black", "crop"])
def test_a_count_that_has_lost_a_whole_digit_is_not_read(cover):
    image = written(((60, 36), "25"), ((170, 36), "1:25"), page="silver")
    board = Board(Box(20, 80, 236, 296), 24, 30, None, lambda total: True)
    assert read_counter(image, board).total == 55
    if cover == "crop":
        image = image.crop((75, 0, *image.size))
        board = replace(board, box=board.box.scaled(1, -75))
    else:
        image.paste(cover, (30, 30, 75, 70))
    assert read_counter(image, board) is None


@pytest.mark.parametrize("form", ["segments", "icons", "fraction"])
@pytest.mark.parametrize("cover", COVERS)
def test_a_partly_hidden_counter_is_not_misread(form, cover):
    for seed in range(4):
        assert partly_hidden(make_sample(seed, form=form), seed, cover).outcome() != "misread"


@pytest.mark.parametrize("digit", "0123456789")
def test_lit_type_is_not_misread_as_segments(digit):
    image = Image.new("RGB", (256, 320), "black")
    font = ImageFont.load_default(26)
    ImageDraw.Draw(image).text((30, 40), f"0{digit}{digit}", "red", font, stroke_width=1)
    counter = read_counter(image, Board(Box(20, 80, 236, 296), 24, 0, None, lambda total: True))
    assert counter is None or counter.total == 11 * int(digit)


def test_a_digit_whose_halves_do_not_touch_is_read():
    image = displays(("red", "black", "black"))
    image.paste("black", (26, 49, 64, 55))
    assert read(image).position.total == 12


@pytest.mark.parametrize(("text", "hidden"), [("020", (84, 110)), ("040", (20, 42))])
def test_a_half_hidden_zero_is_no_one(text, hidden):
    image = Image.new("RGB", (256, 320), "silver")
    image.paste(paint_display(text, 46, inks=("red", "black", "black")), (24, 24))
    board = Board(Box(20, 80, 236, 296), 24, 0, int(text), lambda total: True)
    assert read_counter(image, board).total == int(text)
    image.paste("silver", (hidden[0], 24, hidden[1], 70))
    assert read_counter(image, board) is None


def test_the_timer_is_not_taken_when_the_counter_makes_no_sense():
    image = displays(("red", "#400", "black"))
    assert (
        read_counter(image, Board(Box(20, 80, 236, 296), 24, 0, None, lambda total: total > 12))
        is None
    )


@pytest.mark.parametrize(("ink", "mines"), [("red", 12), ("lime", None)])
def test_only_among_red_displays_is_the_first_taken_for_the_counter(ink, mines):
    board = Board(Box(20, 80, 236, 296), 24, 4, None, lambda total: True)
    counter = read_counter(displays((ink, "black", "black")), board)
    assert (counter and counter.total) == mines


def test_a_lone_display_at_the_right_is_the_timer():
    image = displays(("red", "#400", "black"))
    image.paste("silver", (20, 30, 120, 74))
    assert read_counter(image, Board(Box(20, 80, 236, 296), 24, 0, 15, lambda total: True)) is None


def written(*texts, ink="black", page="white"):
    """A window with each text at its place."""
    image = Image.new("RGB", (256, 350), page)
    image.paste(paint_board(ROWS, SKIN, 24), (20, 80))
    for place, text in texts:
        ImageDraw.Draw(image).text(place, text, ink, ImageFont.load_default(26))
    return image


def test_white_type_is_not_trusted_as_a_display_is():
    image = written(page="black")
    draw = ImageDraw.Draw(image)
    for x in (24, 44, 64):  # 008 in square type
        draw.rectangle((x, 44, x + 14, 68), None, "white", 3)
    draw.rectangle((64, 55, 78, 57), "white")
    assert read_counter(image, Board(Box(20, 80, 236, 296), 24, 4, 10, lambda total: True)) is None


@pytest.mark.parametrize(("left", "right", "mines"), [("8", "6", 10), ("6", "8", None)])
def test_below_a_board_the_timer_comes_first(left, right, mines):
    assert read(written(((40, 305), left), ((190, 305), right))).position.total == mines


@pytest.mark.parametrize(
    ("left", "right", "mines"),
    [
        ("Mines: 6", "Time: 8", 10),
        ("Time: 8", "Mines: 6", 10),
        ("Time: 6", "Mines: 8", None),
        ("6", "008", 10),
        ("Mines: 6", "", 10),
    ],
)
@pytest.mark.parametrize("y", [36, 305])
def test_a_label_or_leading_zeros_tell_the_timer(left, right, mines, y):
    assert read(written(((8, y), left), ((156, y), right))).position.total == mines


@pytest.mark.parametrize("radius", [10, 15])
@pytest.mark.parametrize(("count", "gap", "mines"), [("6", 4, 10), ("7", 9, 11)])
def test_an_icon_close_to_the_count_is_no_part_of_it(radius, count, gap, mines):
    image = written(((60, 36), count), ((170, 36), "1:25"))
    ImageDraw.Draw(image).circle((60 - gap - radius, 52), radius, "black")
    assert read(image).position.total == mines


def test_a_zero_with_a_dot_is_no_clear_eight():
    glyph = Image.new("L", (20, 28))
    ImageDraw.Draw(glyph).rounded_rectangle((0, 0, 19, 27), 9, None, 255, 5)
    ImageDraw.Draw(glyph).rectangle((4, 11, 15, 16), 255)
    assert name_glyph(glyph) != ("8", True)


def test_flags_are_not_added_while_a_cell_may_be_one():
    assert read(window(changed(5, 0, "*"), header=("008", "015", True))).position.total is None


def test_a_part_of_a_board_has_no_total():
    image = window(header=("006", "021", True))
    part = read(image.crop((0, 0, image.width, read(image).box.bottom - 36)))
    assert (part.position.cut_names(), part.position.total) == (["bottom"], None)


def test_the_reading_says_where_the_counter_is():
    reading = read_picture((FIXTURES / "pictures" / "eleven-mines.png").read_bytes())
    assert (reading.position.total, reading.position.assumed_total) == (11, None)
    assert reading.counter.bottom < reading.box.top


def phone(rows):
    board = paint_board(rows, SKIN, 40)
    screen = Image.new("RGB", (board.width, 800), SKIN.page)
    screen.paste(board, (0, 120))
    return screen


def test_a_board_as_wide_as_a_phone_is_whole_if_its_counter_fits():
    rows = make_rows(2, 9, 14, 20)
    screen = phone(rows)
    assert read(screen).position.cut_names() == ["left", "right"]
    screen.paste(paint_display(f"{20 - ''.join(rows).count('F'):03}", 40), (10, 65))
    position = read(screen).position
    assert (position.cut_names(), position.total) == ([], 20)


def test_the_charge_beside_a_phones_clock_is_no_counter():
    screen = Image.new("RGB", (440, 800), SKIN.page)
    screen.paste(paint_board(ROWS, SKIN, 40), (40, 120))
    for x, text in ((50, "10:36"), (340, "15")):
        ImageDraw.Draw(screen).text((x, 8), text, "grey", ImageFont.load_default(18))
    assert read(screen).position.total is None
