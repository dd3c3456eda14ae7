"""What the board and the header draw, judged from the pixels of their images."""

import random
import tkinter as tk
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor

from sweeper.coach.pages import HUES, Group, Mark, OddsChart, Page
from sweeper.gui.board.view import BoardView
from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.kit.artwork.sprites import MOST_SPARE_IMAGES, Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.header import Header
from sweeper.model.field import Field
from sweeper.model.game import Game
from sweeper.model.input.pointer import LEFT_HELD, RIGHT_HELD, PointerEvent
from sweeper.model.options import Shape
from tests import support
from tests.gui.driver import new_root

COVERED_5X5 = "##### " * 5


@pytest.fixture(scope="module")
def theme(display):
    root = new_root(display)
    yield Theme(root, "light"), root
    root.update_idletasks()
    root.destroy()


@pytest.fixture
def window(theme):
    frame = tk.Frame(theme[1])
    frame.pack()
    yield frame
    frame.destroy()


@pytest.fixture
def show(window):
    made = []

    def show(field, theme="light", size=24, view=None):
        if isinstance(field, str):
            rows = field.split()
            field = Field(Shape(len(rows[0]), len(rows), 1))
            field.tiles[:] = map("012345678#F?*X!@".index, "".join(rows))
        made.append(Sprites(window, theme, size))
        board = BoardView(window, field, made[-1])
        board.show(field, made[-1], *(view or (field.grid.height, field.grid.width)))
        return board

    yield show
    for sprites in made:
        sprites.discard()


def pixels_of(widget):
    name = widget.tk.call(widget, "cget", "-image")
    rows = widget.tk.eval(f"join [{name[0] if isinstance(name, tuple) else name} data] \\n").split(
        "\n"
    )
    data = bytes.fromhex("".join(rows).replace("#", ""))
    return Image.frombytes("RGB", (len(data) // 3 // len(rows), len(rows)), data)


def photo(board):
    size, view = board.sprites.size, board.viewport
    whole = Image.new("RGB", (view.columns * size, view.rows * size))
    for slot, button in enumerate(board.buttons):
        whole.paste(pixels_of(button), (slot % view.columns * size, slot // view.columns * size))
    return whole


def points_in(image, colour):
    wanted, pixels = ImageColor.getrgb(colour), image.load()
    every = ((x, y) for x in range(image.width) for y in range(image.height))
    return {point for point in every if pixels[point] == wanted}


def reachable(start, allowed):
    found, queue = {start}, [start]
    for x, y in queue:
        fresh = ({(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & allowed) - found
        found |= fresh
        queue += fresh
    return found


def differ_without_colour(first, second):
    difference = ImageChops.difference(first.convert("L"), second.convert("L"))
    return sum(difference.histogram()[40:]) >= 12


def changed_pixels(first, second):
    return sum(ImageChops.difference(first, second).convert("L").histogram()[20:])


def group(*cells, fewest=1, most=1):
    return Group(frozenset(cells), fewest, most)


@pytest.mark.parametrize("name", PALETTES)
@pytest.mark.parametrize("tile", "#F*X!3")
def test_every_mark_has_a_shape_of_its_own_on_any_tile(show, name, tile):
    marks = [mark for mark in Mark if tile == "#" or mark is not Mark.KNOWN]
    board = show(" ".join([tile * (len(marks) + 1)] * 2), name, 20)
    board.show_page(Page("", dict(enumerate(marks)), spotlight=False))
    for first, second in combinations(map(pixels_of, board.buttons[: len(marks) + 1]), 2):
        assert differ_without_colour(first, second)


@pytest.mark.parametrize("mark", Mark)
def test_a_mark_leaves_a_flag_or_a_mine_in_sight(show, mark):
    board = show("#F* ###")
    board.show_page(Page("", dict.fromkeys(range(3), mark)))
    for first, second in combinations(map(pixels_of, board.buttons[:3]), 2):
        assert differ_without_colour(first, second)


@pytest.mark.parametrize("name", PALETTES)
def test_a_reduced_number_looks_like_no_real_one_and_shows_its_original(show, name):
    board = show("2345 0000", name, 20)
    board.show_page(Page("", reduced={1: 2, 2: 0, 3: 2}))
    real, three_as_two, four_as_none, five_as_two, empty = map(pixels_of, board.buttons[:5])
    assert differ_without_colour(real, three_as_two)
    assert differ_without_colour(empty, four_as_none)
    assert three_as_two != five_as_two


@pytest.mark.parametrize("seed", range(8))
def test_an_outline_parts_its_cells_from_all_others(show, seed):
    chance = random.Random(seed)
    cells = set(chance.sample(range(25), chance.randint(3, 18)))
    name = list(PALETTES)[seed % 4]
    board = show(COVERED_5X5, name, 20)
    board.show_page(Page("", groups=(group(*cells),)))
    image, colours = photo(board), PALETTES[name]
    line = points_in(image, colours.group_lines.split()[0])
    free = {(x, y) for x in range(100) for y in range(100)} - line
    inner = {cell: (cell % 5 * 20 + 10, cell // 5 * 20 + 16) for cell in range(25)}
    inside = set().union(*(reachable(inner[cell], free) for cell in cells))
    assert {cell for cell in range(25) if inner[cell] in inside} == cells


@pytest.mark.parametrize(("cells", "joined"), [((6, 12), True), ((8, 12), True), ((6, 9), False)])
def test_cells_that_touch_at_a_corner_are_joined(show, cells, joined):
    board = show(COVERED_5X5)
    board.show_page(Page("", groups=(group(*cells),)))
    line = points_in(photo(board), PALETTES["light"].group_lines.split()[0])
    assert (max(line) in reachable(min(line), line)) == joined


def test_equal_groups_are_both_outlined(show):
    board = show(COVERED_5X5)
    board.show_page(Page("", groups=(group(*range(10)), group(*range(10)))))
    last_cell = pixels_of(board.buttons[9])
    assert all(points_in(last_cell, line) for line in PALETTES["light"].group_lines.split()[:2])


@pytest.mark.parametrize("name", PALETTES)
@pytest.mark.parametrize("size", [20, 32])
def test_a_cell_in_two_groups_carries_one_tag(show, name, size):
    board, colours = show("###### ######", name, size), PALETTES[name]
    groups = (group(0, 1, 2)._replace(home=0), group(2, 4, 11)._replace(home=11))
    board.show_page(Page("", groups=groups))
    lines, middle = colours.group_lines.split(), [size * n // 10 for n in (3, 3, 7, 7)]
    middles = [pixels_of(button).crop(middle) for button in board.buttons]
    inked = [[bool(points_in(middles[at], line)) for line in lines[:2]] for at in (1, 2, 3, 4)]
    assert inked == [[True, False], [False, True], [False, False], [False, True]]
    assert len(lines) == len(colours.group_washes.split()) == HUES


def test_a_badge_stays_put_when_its_neighbours_change(show):
    board, first = show("##### #####"), group(1, 2, 3)._replace(home=2)
    board.show_page(Page("", groups=(first,)))
    alone = pixels_of(board.buttons[2])
    board.show_page(Page("", {0: Mark.SAFE, 7: Mark.MINE}, groups=(first, group(4, 9))))
    assert pixels_of(board.buttons[2]) == alone
    board.show_page(Page("", groups=(first._replace(home=1),)))
    assert pixels_of(board.buttons[2]) != alone


def test_an_earlier_mine_is_drawn_quietly(show):
    board = show("#### ####")
    marks = {0: Mark.MINE, 1: Mark.KNOWN}
    board.show_page(Page("", marks, earlier_mines=frozenset({2}), spotlight=False))
    proven, known, earlier, plain = map(pixels_of, board.buttons[:4])
    assert known == earlier != plain
    assert 2 * changed_pixels(known, plain) < changed_pixels(proven, plain)


@pytest.mark.parametrize("name", PALETTES)
def test_the_spotlight_dims_all_but_the_marks_and_what_a_boxed_number_touches(show, name):
    board = show("###### #1#### ###### ######", name)

    def middles():
        return [pixels_of(button).getpixel((8, 17)) for button in board.buttons]

    plain, page = middles(), Page("", {7: Mark.LOOK}, also_lit=frozenset({23}))
    board.show_page(page)
    lit = [cell for cell, colour in enumerate(middles()) if colour == plain[cell]]
    assert lit == [0, 1, 2, 6, 7, 8, 12, 13, 14, 23]
    for undimmed in (replace(page, spotlight=False), Page("Only words.")):
        board.show_page(undimmed)
        assert middles() == plain


def test_a_boxed_number_has_a_frame_round_its_neighbours(show):
    board = show("##### ##### ##1## ##### #####")
    board.show_page(Page("", {12: Mark.LOOK}))
    line = points_in(photo(board), PALETTES["light"].highlight)
    inside = reachable((36, 36), {(x, y) for x in range(120) for y in range(120)} - line)
    reached = {cell for cell in range(25) if (cell % 5 * 24 + 12, cell // 5 * 24 + 12) in inside}
    assert reached == set(board.field.grid.neighbours(12))


def test_cut_edges_are_torn(show):
    board = show("111 111 111")
    plain = pixels_of(board.buttons[4])
    board.show_cut(("top", "right"))
    torn = [cell for cell, button in enumerate(board.buttons) if pixels_of(button) != plain]
    assert torn == [0, 1, 2, 5, 8]


def test_each_badge_is_drawn_and_keeps_off_marks(show):
    board, images = show("### 111"), []
    marks = {0: Mark.SAFE, 2: Mark.MINE}
    for fewest, most in ((1, 1), (2, 2), (1, 2), (0, 1)):
        board.show_page(Page("", marks, groups=(group(0, 1, 2, fewest=fewest, most=most),)))
        edge = board.sprites.size // 6  # a tag with a letter may reach over a neighbour's edge
        middle = (edge, edge, board.sprites.size - edge, board.sprites.size - edge)
        images.append([pixels_of(button).crop(middle).tobytes() for button in board.buttons[:3]])
    assert [len(set(cell)) for cell in zip(*images, strict=True)] == [1, 4, 1]


@pytest.mark.parametrize("size", [20, 32])
def test_the_tag_of_a_marked_cell_lies_inside_it(show, size):
    board, images = show("### ### ###", size=size), []
    for groups in ((), (group(4),), (group(), group(4)._replace(hue=0))):
        board.show_page(Page("", {4: Mark.MINE}, groups=groups))
        images.append([pixels_of(button).tobytes() for button in board.buttons])
    assert [len(set(cell)) for cell in zip(*images, strict=True)] == [1, 1, 1, 1, 3, 1, 1, 1, 1]


def test_a_badge_stays_in_view_as_the_board_scrolls(show):
    board = show("######## ########", view=(2, 3))
    board.show_page(Page("", groups=(group(*range(8)),)))
    board.scroll_to(0, 5)
    before = photo(board)
    board.show_page(Page("", groups=(group(*range(8), fewest=2, most=2),)))
    assert photo(board) != before


@pytest.mark.parametrize("size", [TILE_SIZES[0], 24, TILE_SIZES[-1]])
def test_any_page_is_drawn_and_then_leaves_no_trace(show, size):
    chance = random.Random(size)
    board = show("#F1 2*# X!?", chance.choice(list(PALETTES)), size)
    plain = photo(board)
    for count in (1, 3, 9, 30):
        groups = [
            group(*chance.sample(range(9), chance.randint(1, 9)), most=99) for _ in range(count)
        ]
        marks = {chance.randrange(9): mark for mark in Mark}
        board.show_page(Page("", marks, 4, tuple(groups), {2: 0, 3: -1, 0: 1}))
    assert photo(board) != plain
    board.show_page(None)
    assert photo(board) == plain


@pytest.mark.parametrize("name", PALETTES)
def test_odds_mark_the_frontier_and_leave_inner_cells_plain(show, name):
    board = show("#### ####", name)
    plain = pixels_of(board.buttons[7])
    board.show_odds(OddsChart({0: 0, 1: 100, 2: 12, 3: 12, 4: 80}, 20, frozenset({2}), True))
    images = list(map(pixels_of, board.buttons))
    assert images[5:] == [plain] * 3
    assert all(differ_without_colour(*pair) for pair in combinations(images[:6], 2))


def test_a_paused_board_shows_nothing(show):
    game = Game(support.board("*.. ... ..*"))
    board = show(game)
    covered = photo(board)
    game.open(4)
    board.show_page(Page("", {4: Mark.LOOK}, groups=(group(0, 1),)))
    board.show_odds(OddsChart({2: 25}, None, frozenset(), True))
    board.show_pointer([PointerEvent(0, 8, 8)])
    playing = photo(board)
    game.set_paused(True)
    assert photo(board) == covered
    game.set_paused(False)
    assert photo(board) == playing != covered


@pytest.mark.parametrize("name", PALETTES)
def test_mines_do_not_sit_on_the_colour_of_opened_cells(show, name):
    mine, opened = map(pixels_of, show("*0 00", name).buttons[:2])
    assert mine.getpixel((20, 3)) != opened.getpixel((20, 3)) == opened.getpixel((12, 12))


def test_classic_numbers_have_their_traditional_colours(show):
    board = show("1234 5678", "classic", 16)
    names = ("blue", "green", "red", "navy", "maroon", "teal", "black", "gray")
    for button, colour in zip(board.buttons, names, strict=True):
        assert points_in(pixels_of(button).crop((2, 2, 16, 16)), colour)


def test_the_pointer_follows_the_viewport_and_adds_no_widget(show):
    board = show("###### " * 6, size=32, view=(3, 3))
    plain = photo(board)
    board.show_pointer([PointerEvent(0, 72, 68)])
    assert photo(board) == plain
    board.scroll_to(3, 3)
    left, top, _, _ = ImageChops.difference(photo(board), plain).getbbox()
    assert abs(left - 48) <= 3 and abs(top - 40) <= 3
    assert board.winfo_children() == board.buttons
    board.show_pointer([])
    assert photo(board) == plain


def test_presses_and_the_trail_can_be_told_apart(show):
    board, images = show("### #1# ###"), []
    trails = [[PointerEvent(0, 24, 24, held)] for held in (0, LEFT_HELD, RIGHT_HELD, 5)]
    for trail in (*trails, [PointerEvent(0, -500, 9000), PointerEvent(9, 24, 24)]):
        board.show_pointer(trail)
        images.append(photo(board))
    assert all(differ_without_colour(*pair) for pair in combinations(images, 2))


def test_a_long_replay_keeps_few_images_and_all_that_are_shown(show, window):
    board = show(COVERED_5X5)
    board.show_page(Page("", {24: Mark.SAFE}))
    before, images = photo(board), len(window.image_names())
    for step in range(400):
        board.show_pointer([PointerEvent(0, step % 20, step // 20)])
    assert len(window.image_names()) < images + MOST_SPARE_IMAGES + 30
    board.show_pointer([])
    assert photo(board) == before


def test_the_header_keeps_its_height_and_its_numbers_in_every_theme(theme, window):
    header, heights = Header(window, theme[0]), set()
    header.show(-7, 1_234_999)
    for name in PALETTES:
        theme[0].use(name)
        header.restyle()
        window.update_idletasks()
        heights.add(header.winfo_reqheight())
        assert header.shown == (-7, 1234)
    assert len(heights) == 1


def test_classic_counters_show_any_number(theme, window):
    theme[0].use("classic")
    header, images = Header(window, theme[0]), []
    for number in (*range(10), -7, -123, 999, 1999):
        header.show(number, 0)
        images.append(pixels_of(header.mines))
    assert len({image.tobytes() for image in images}) == len(images)
    assert images[0].width == images[-2].width < images[-1].width
