"""The window's size and place, and a board that stays under the pointer."""

import tkinter as tk
from datetime import date
from functools import partial

import pytest

from sweeper.dealing.daily import daily_deal
from sweeper.gui.board.viewport import MARGIN
from sweeper.gui.kit.artwork.stencils import TILE_SIZES
from sweeper.gui.kit.monitors import Box
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.room.sizing import LEFT_SIZES, WINDOW_PLACE
from sweeper.gui.shell.window import SHOW_COACH, SHOW_COUNTERS, ZOOM
from sweeper.model.options import STANDARD_SHAPES
from sweeper.storage.settings import store_setting
from tests.gui.hands import Hands
from tests.gui.widgets import bounds, middle_of, on_screen
from tests.sessions import WALL


@pytest.fixture
def open_managed(managed_display, open_window):
    def start():
        gui = open_window(managed_display)
        gui.until(gui.root.winfo_viewable)
        rest(gui)
        return gui

    return start


def rest(gui):
    """Until the window manager has answered all that was asked, which it does in order."""
    probe = tk.Toplevel(gui.root, width=1, height=1)
    probe.transient(gui.root)
    gui.until(probe.winfo_viewable)
    probe.destroy()
    gui.settle()


def resize(gui, width, height):
    gui.root.geometry(f"{width}x{height}")
    gui.until(lambda: bounds(gui.root)[2:] == (width, height) and tiles_are_largest(gui))


def tiles_are_largest(gui):
    """The board is whole in its area, and the next size would leave it no margin."""
    (*_, width, height), grid, size = bounds(gui.window.area), gui.game.grid, gui.board.sprites.size
    larger, margin = TILE_SIZES[TILE_SIZES.index(size) + 1], 2 * gui.window.theme.px(MARGIN)
    whole = gui.board.winfo_width() == size * grid.width <= width and size * grid.height <= height
    return whole and larger > min((width - margin) / grid.width, (height - margin) / grid.height)


def keeps_still(gui, level, wait):
    """Through all that makes the card appear, grow and go."""
    gui.menu("Difficulty", level)
    wait()
    before, seen = bounds(gui.board), []
    gui.board.bind("<Configure>", lambda event: seen.append(bounds(gui.board)))

    def look():
        wait()
        assert {bounds(gui.board), *seen} == {before}

    gui.click(40), look()
    gui.menu("Coach", "Hint"), gui.read_page(), look()
    gui.keys("n"), look()
    gui.card.show(Message("A long text. " * 60, asked_for=True)), look()
    gui.keys("Escape"), gui.menu("Game", "Pause"), look()
    gui.menu("Game", "Pause"), gui.lose(), gui.shortcut("c"), look()
    gui.menu("Coach", "Review"), gui.finish_review(), wait()  # its high card may take some room
    assert not Box(*bounds(gui.card)).overlap(Box(*bounds(gui.strip)))
    gui.press("Close"), wait(), gui.until(lambda: bounds(gui.board) == before), seen.clear()
    gui.keys("F2"), gui.click(40), gui.win(), gui.until_card("record"), look()


@pytest.mark.parametrize("coach", [True, False], ids=["coach", "no coach"])
@pytest.mark.parametrize("level", ["Beginner", "Expert"])
def test_the_board_never_moves(gui, level, coach):
    gui.session.settings[SHOW_COACH] = coach
    gui.session.settings[SHOW_COUNTERS] = coach
    keeps_still(gui, level, gui.settle)


@pytest.mark.parametrize(("level", "coach"), [("Intermediate", True), ("Beginner", False)])
def test_the_board_never_moves_under_a_window_manager(open_managed, level, coach):
    gui = open_managed()
    gui.session.settings[SHOW_COACH] = coach
    keeps_still(gui, level, lambda: rest(gui))


def test_a_review_gets_its_high_card_below_the_window_if_there_is_room(gui):
    gui.root.geometry("520x540+0+0")
    gui.until(lambda: gui.board.sprites.size == 32)
    gui.click(40), gui.lose()
    board, (*_, card_height) = bounds(gui.board), bounds(gui.card)
    gui.menu("Coach", "Review"), gui.finish_review()
    assert bounds(gui.board) == board and gui.card.winfo_height() > card_height
    gui.press("Close")
    gui.until(lambda: gui.root.winfo_height() == 540)


def test_an_event_from_before_the_card_came_out_does_not_move_the_board(gui):
    gui.menu("View", "Show the Coach")
    before = bounds(gui.board)
    gui.window.area.bind("<Configure>", (changes := []).append)
    gui.window.header.place(y=1)  # so that a new layout is due before the new size
    gui.window.need_card(True)
    gui.root.event_generate("<Map>")
    gui.settle()
    assert not changes and bounds(gui.board) == before


def test_the_tiles_take_the_largest_size_that_fits(gui):
    gui.menu("Difficulty", "Expert")
    sizes = []
    for size in ((800, 600), (990, 660), (600, 540)):
        resize(gui, *size)
        sizes.append(gui.board.sprites.size)
        assert len(gui.board.buttons) == STANDARD_SHAPES["expert"].grid.size
    assert sizes[1] > sizes[0] > sizes[2]
    gui.click(479)
    assert gui.shows(479, "0")


def test_a_dragged_edge_gets_new_tiles_only_once_it_rests(gui):
    gui.menu("Difficulty", "Expert")
    size, while_moving = gui.board.sprites.size, []
    gui.root.bind("<Configure>", lambda event: while_moving.append(gui.board.sprites.size))
    resize(gui, 600, 540)
    assert while_moving[0] == size > gui.board.sprites.size


def test_size_and_place_come_back_and_do_not_creep(open_managed):
    gui = open_managed()
    gui.root.geometry("+130+40")
    resize(gui, 640, 520)
    rest(gui)
    before = bounds(gui.root), bounds(gui.board)
    for _ in range(2):
        gui.close()
        gui = open_managed()
        assert (bounds(gui.root), bounds(gui.board)) == before


def test_a_window_as_high_as_the_screen_allows_comes_back_exactly(open_window):
    gui = open_window()
    gui.root.geometry("900x702+40+30")
    gui.until(lambda: gui.window.sizing.size == (900, 702))
    before = bounds(gui.root)
    gui.close()
    assert bounds(open_window().root) == before


def test_a_size_that_came_from_a_zoom_comes_back_too(open_window):
    gui = open_window()
    gui.menu("View", "Zoom Out"), gui.menu("View", "Fit to Window")
    before = bounds(gui.root)
    gui.close()
    assert bounds(open_window().root) == before


def test_a_size_that_an_earlier_release_stored_still_opens(start, open_window):
    session = start()
    session.store.saver.save(partial(store_setting, name="window_sizes", text="9x9=640x378"))
    session.store.saver.flush()
    assert bounds(open_window().root)[2:] == (640, 620)


def test_each_level_keeps_its_own_size(gui):
    resize(gui, 640, 520)
    gui.until(lambda: gui.session.settings[LEFT_SIZES])
    gui.menu("Difficulty", "Expert")
    gui.until(lambda: gui.root.winfo_width() > 640)
    gui.menu("Difficulty", "Beginner")
    gui.until(lambda: bounds(gui.root)[2:] == (640, 520))


@pytest.mark.parametrize("place", [(5000, 3000), (-4000, -900)])
def test_a_window_from_a_screen_that_is_gone_is_pulled_onto_this_one(start, open_window, place):
    session = start()
    session.settings[WINDOW_PLACE] = place
    session.store.saver.save(partial(store_setting, name="window_sizes", text="9x9=2400x1300"))
    session.store.saver.flush()
    gui = open_window()
    gui.until(lambda: on_screen(gui.root) and tiles_are_largest(gui))


@pytest.mark.parametrize("way", ["maximised", "full screen"])
def test_it_fills_the_screen_also_after_a_restart_and_comes_back(open_managed, way):
    def toggle(on):
        if way == "maximised":
            gui.root.attributes("-zoomed", on)
        else:
            gui.until(lambda: gui.root.focus_get() is gui.root)
            Hands(gui).type("F11")
        rest(gui)

    def fills():
        return gui.root.winfo_width() > 1000 and tiles_are_largest(gui)

    gui = open_managed()
    before, size = bounds(gui.root), gui.board.sprites.size
    toggle(True)
    gui.until(fills)
    assert gui.board.sprites.size > size
    gui.close()
    gui = open_managed()
    gui.until(fills)
    toggle(False)
    gui.until(lambda: bounds(gui.root)[2:] == before[2:] and gui.board.sprites.size == size)


def test_minimising_pauses_the_game(open_managed):
    gui = open_managed()
    gui.play(WALL), gui.click(12)
    gui.root.iconify()
    gui.until(lambda: gui.game.paused)


def test_a_dialog_takes_the_keys_and_gives_them_back(open_managed):
    gui = open_managed()
    hands = Hands(gui)
    gui.play(WALL), gui.click(12), rest(gui)
    gui.until(lambda: gui.root.focus_get() is gui.root)
    hands.type("ctrl+y")
    (dialog,) = gui.until(gui.dialogs)
    gui.until(lambda: str(gui.root.focus_get()).startswith(str(dialog)))
    hands.type("Escape")
    gui.until(lambda: not gui.dialogs() and gui.root.focus_get() is gui.root)
    hands.move(1), hands.type("f")
    gui.until(lambda: gui.shows(1, "flag"))


def test_a_window_that_moved_for_a_large_board_moves_back(open_managed):
    gui = open_managed()
    gui.root.geometry("+20+10")
    rest(gui)
    before = bounds(gui.root)
    for level in ("Expert", "Beginner"):
        gui.menu("Difficulty", level)
        rest(gui)
    assert bounds(gui.root) == before


def test_a_window_that_is_closed_on_a_large_board_opens_where_the_small_one_was(open_managed):
    gui = open_managed()
    before = bounds(gui.root)
    gui.session.games.start(daily_deal(date(2027, 1, 3)))
    gui.until(lambda: gui.root.winfo_width() > before[2])
    rest(gui)
    gui.close()
    assert bounds(open_managed().root) == before


def test_a_window_that_was_widened_after_a_change_of_level_opens_as_it_was_left(open_managed):
    gui = open_managed()
    gui.menu("Difficulty", "Speed Beginner"), rest(gui)
    resize(gui, 700, 520), rest(gui)
    before = bounds(gui.root)
    gui.close()
    assert bounds(open_managed().root) == before


def test_the_counters_are_whole_beside_the_smallest_board(gui):
    gui.session.settings[ZOOM] = TILE_SIZES[0]
    gui.session.settings[SHOW_COUNTERS] = True
    gui.menu("Difficulty", "Speed Beginner")
    gui.until(lambda: gui.window.counters.lines)
    _, top, _, height = bounds(gui.window.counters)
    assert top + height <= bounds(gui.strip)[1]


def test_a_double_click_on_new_game_under_a_window_manager(open_managed, monkeypatch):
    monkeypatch.setattr("sweeper.gui.board.input.pointer._LONGEST_MS", 60_000)  # on a busy machine
    gui = open_managed()
    gui.click(40), gui.lose()
    hands, lost, spot = Hands(gui), gui.game, middle_of(gui.button("New game"))
    hands.click(spot)
    gui.until(lambda: gui.game is not lost and "Try no-guess mode" in gui.offers)
    hands.click(spot), rest(gui)
    assert gui.game.level == lost.level


def test_a_board_that_is_only_too_high_scrolls_only_downwards(gui):
    gui.session.settings[ZOOM] = 48
    gui.menu("Difficulty", "Intermediate")
    gui.until(lambda: gui.board.viewport.columns == 16 > gui.board.viewport.rows)
