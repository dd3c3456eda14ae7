import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from sweeper.formats.boards.mine import rows_of
from sweeper.pictures import read_picture
from sweeper.pictures.counter.choice import Board, read_counter
from sweeper.pictures.counter.digits import name_glyph
from sweeper.pictures.reading import Box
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


def displays(inks, pitch=24, page="silver"):
    """A window that shows 12 mines, with each display in a white frame."""
    image = Image.new("RGB", (9 * pitch + 40, 9 * pitch + 100), page)
    image.paste(paint_board(ROWS, SKIN, pitch), (20, 80))
    for x, text in ((24, "008"), (image.width - 90, "015")):
        display = paint_display(text, 34, inks=inks)
        image.paste(ImageOps.expand(display, 1, "white"), (x, 34))
    return image


@pytest.mark.parametrize(
    "inks", [("white", "black", "black"), ("#111", "#ddd", "#eee"), ("#800", "#200", "black")]
)
def test_white_black_and_dim_segments_are_read(inks):
    assert read(displays(inks)).position.total == 12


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


@pytest.mark.parametrize("radius", [10, 15])
def test_an_icon_close_to_the_count_is_no_part_of_it(radius):
    image = written(((60, 36), "7"), ((170, 36), "1:25"))
    ImageDraw.Draw(image).circle((56 - radius, 52), radius, "black")
    assert read(image).position.total == 11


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
