import sqlite3
import threading
import time
import tkinter as tk
from contextlib import closing
from functools import partial

import pytest

from sweeper.dealing.dealer import SeededDealer
from sweeper.gui.board.viewport import MOST_BUTTONS
from sweeper.model.game import Status
from sweeper.model.input.mouse import Button
from sweeper.model.options import STANDARD_SHAPES, Mode, Shape
from tests.model.test_mouse import headline, load_real_game
from tests.sessions import WALL, begin, figures, store
from tests.support import REAL_GAMES, picture, seeded, winning_clicks


def test_a_button_for_each_cell_follows_the_game(gui):
    gui.play(WALL)
    assert [type(child) for child in gui.board.winfo_children()] == [tk.Button] * 15
    gui.game.open(12)
    gui.game.flag(1)
    assert all(map(gui.shows, (0, 1, 7, 12), ("covered", "flag", "2", "0")))
    assert str(gui.window.header.mines.cget("text")) == "1"


def test_the_pressed_look_follows_a_drag_and_the_release_decides(gui):
    gui.play(WALL)
    gui.mouse("down", 1)
    assert gui.shows(1, "pressed")
    gui.mouse("move", 0)
    assert gui.shows(0, "pressed") and gui.shows(1, "covered")
    gui.mouse("up", None)
    assert gui.shows(0, "covered") and gui.game.status is Status.READY
    gui.mouse("down", 1)
    gui.mouse("up", 0)
    assert picture(gui.game) == "1#### ##### #####"


def test_a_win_shows_its_time_and_celebrates_a_record_without_a_dialog(gui, clock):
    gui.click(40)
    clock.now += 20
    for cell in winning_clicks(gui.game.deal, 40)[1:]:
        gui.click(cell)
    gui.until_card("New record")
    assert gui.headline == "Won in 20.000 s · New record!"
    assert gui.detail.startswith("Beginner")
    assert not gui.dialogs()
    gui.window.header.face.invoke()
    assert gui.game.status is Status.READY and gui.shows(40, "covered")


def test_the_third_win_offers_the_next_level_and_the_choice_is_kept(gui):
    for started in (1, 2):
        store(gui.session.store.database, gui.game.level, started=started)
    begin(gui.session), gui.win()
    gui.until_card("That makes 3 wins without help. Ready for Intermediate?")
    assert gui.offers[-1] == "New game"
    gui.press("Step up")
    gui.menu("Game", "New Game")
    assert gui.game.shape == STANDARD_SHAPES["intermediate"]


def test_a_loss_is_explained_and_can_be_undone_or_restarted(gui):
    gui.play(WALL)
    gui.click(12), gui.click(0, Button.RIGHT), gui.click(5)
    assert picture(gui.game)[:5] == "!X#*#" and gui.shows(3, "mine")
    assert gui.headline.startswith("Lost")
    gui.until_card("flag")
    gui.shortcut("z")
    assert gui.shows(1, "covered") and gui.game.assisted
    gui.menu("Game", "Restart")
    assert (gui.game.deal, gui.game.status, gui.game.assisted) == (WALL, Status.READY, True)


def test_cheat_switches_on_and_off(gui):
    gui.play(WALL)
    menu, index = gui.find_entry("Cheat", "Show Mines")
    for look, ticked in (("peeked", 1), ("covered", 0)):
        gui.menu("Cheat", "Show Mines")
        assert gui.shows(1, look)
        assert int(gui.root.getvar(str(menu.entrycget(index, "variable")))) == ticked
    gui.menu("Difficulty", "No-Guess")
    gui.menu("Cheat", "Show Mines")
    assert "laid at the first click" in gui.card.text


@pytest.mark.parametrize(
    "pause", [lambda gui: gui.menu("Game", "Pause"), lambda gui: gui.root.event_generate("<Unmap>")]
)
def test_a_pause_hides_the_board_and_a_click_only_resumes(gui, pause):
    gui.play(WALL)
    gui.click(12)
    pause(gui)
    assert gui.game.paused and gui.shows(7, "covered")
    gui.click(1)
    assert gui.game.status is Status.PLAYING and gui.shows(7, "2")


def test_the_clock_passes_999(gui, clock):
    gui.play(WALL)
    gui.click(12)
    clock.now += 1234.5
    gui.click(0)
    assert str(gui.window.header.clock.cget("text")) == "1234"


def test_the_largest_board_scrolls_under_a_fixed_pool(gui):
    gui.play(seeded(1, Shape(255, 255, 13000)))
    buttons = list(gui.board.buttons)
    assert len(buttons) <= MOST_BUTTONS
    assert gui.root.winfo_width() <= gui.root.winfo_screenwidth()
    assert gui.root.winfo_height() <= gui.root.winfo_screenheight()
    buttons[0].event_generate("<MouseWheel>", delta=-120)
    assert gui.board.viewport.top > 0
    gui.keys(*["Next", "End"] * 25)
    gui.click(65024)
    assert gui.shows(65024, "0")
    for bar in gui.window.area.winfo_children():
        if bar.winfo_class() == "TScrollbar":
            gui.root.tk.call(bar.cget("command"), "moveto", 0)
    assert gui.board.viewport[2:] == (0, 0) and gui.shows(0, "covered")
    gui.session.games.new_game(), gui.play(seeded(2, Shape(255, 255, 13000)))
    assert len(gui.board.buttons) == len(buttons)


@pytest.mark.parametrize("level", STANDARD_SHAPES)
def test_each_level_fits_the_screen_whole(gui, level):
    gui.menu("Difficulty", level.capitalize())
    assert len(gui.board.buttons) == STANDARD_SHAPES[level].grid.size
    assert gui.root.winfo_height() + 50 <= gui.root.winfo_screenheight()


def test_closing_keeps_the_game_and_the_settings(open_window):
    gui = open_window()
    gui.use_theme("dark")
    gui.flip("question_marks")
    gui.play(WALL)
    gui.click(12), gui.click(1, Button.RIGHT), gui.click(1, Button.RIGHT)
    gui.close()
    gui = open_window()
    assert (gui.game.paused, gui.window.theme.name) == (True, "dark")
    gui.press("Resume")
    assert gui.shows(1, "question") and gui.shows(7, "2")


def test_an_impossible_no_guess_board_offers_an_ordinary_one(gui):
    gui.play(seeded(1, Shape(3, 3, 1), Mode.NO_GUESS))
    gui.click(4)
    gui.until_card("needs no guess was found")
    assert gui.game.status is Status.READY
    gui.press("Play an ordinary board")
    assert gui.shows(4, "1") and "no-guess" not in gui.headline


def test_slow_dealing_shows_progress_and_can_be_cancelled(gui):
    gui.play(seeded(1, Shape(255, 255, 40000), Mode.NO_GUESS))
    gui.click(257)
    gui.until_card("Looking for a board")
    gui.press("Cancel")
    assert gui.game.status is Status.READY and not gui.scene.play.moves.busy


def test_flagging_the_clicked_cell_during_a_slow_deal_leaves_no_card_stuck(gui, monkeypatch):
    go_on, lay_mines = threading.Event(), SeededDealer.lay_mines
    monkeypatch.setattr(SeededDealer, "lay_mines", lambda *how: go_on.wait(20) and lay_mines(*how))
    gui.menu("Difficulty", "No-Guess")
    gui.click(40)
    gui.until_card("Looking for a board")
    gui.click(40, Button.RIGHT)
    go_on.set()
    gui.until(lambda: "Looking" not in gui.card.text)
    assert gui.card.message.progress is None and gui.shows(40, "flag")
    gui.click(40, Button.RIGHT), gui.click(40)
    gui.until(lambda: gui.shows(40, "0"))


def test_a_locked_database_does_not_delay_the_board(open_window, home, monkeypatch):
    monkeypatch.setattr("sweeper.controller.core.settings._RETRY_MS", 10)
    first = open_window()
    first.use_theme("dark")
    first.play(WALL), first.click(12), first.close()
    patience, connect = [], sqlite3.connect

    class Watched(sqlite3.Connection):
        """Notes how long the window's thread would wait for a lock."""

        def execute(self, *statement):
            try:
                return super().execute(*statement)
            except sqlite3.OperationalError:
                if threading.current_thread() is threading.main_thread():
                    patience.append(super().execute("PRAGMA busy_timeout").fetchone()[0])
                raise

    with closing(connect(home / "sweeper.db", isolation_level=None)) as other:
        monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Watched))
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        gui = open_window()
        assert gui.board.winfo_viewable() and not gui.session.settings.loaded
        assert patience and sum(patience) <= 300
    gui.until(lambda: gui.game.paused and gui.window.theme.name == "dark")
    assert picture(gui.game) == "##### 11211 00000"


def test_an_unexpected_error_is_logged_and_shown_once_with_the_game_kept(gui, home):
    gui.play(WALL)
    gui.click(12)
    gui.root.report_callback_exception = gui.report
    for _ in range(3):
        gui.root.after(0, lambda: 1 / 0)
    gui.settle()
    assert len(gui.dialogs()) == 1
    assert str(home / "errors.log") in gui.message()
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    gui.click(0)
    assert picture(gui.game) == "1#### 11211 00000"


def test_trouble_saving_is_told_once_however_late_it_shows(home, open_window):
    home.write_text("not a folder")
    gui = open_window()
    gui.play(WALL)
    gui.click(12)
    assert "cannot save" in gui.message()
    gui.click(0)
    gui.session.store.saver.flush(), gui.session.store.fetch_news()
    assert not gui.shell.jobs.busy("notices") and not gui.dialogs()


@pytest.mark.parametrize("path", REAL_GAMES, ids=lambda path: path.stem)
def test_real_games_through_the_window(gui, clock, path):
    dealt, events, expected = load_real_game(path)
    gui.flip("click_chords")
    gui.play(dealt)
    for clock.now, action, button, cell in events:
        gui.mouse(action, cell, button)
    assert headline(gui.game) == expected


def test_undo_brings_back_a_game_lost_to_new_game_with_its_streak(gui, clock):
    gui.click(40), gui.win(), gui.keys("F2")
    gui.click(40)
    game, seen = gui.game, picture(gui.game)
    clock.now += 5
    gui.keys("F2")
    clock.now += 60
    gui.shortcut("z")
    assert gui.game is game and gui.board.field is game
    assert (game.paused, game.assisted, game.ms) == (True, False, 5000)
    gui.press("Resume")
    assert picture(game) == seen
    gui.win()
    assert figures(gui.session).streak == 2


def test_the_next_first_click_gives_the_old_game_up(gui):
    gui.click(40)
    old = gui.game
    gui.keys("F2")
    assert "Back to my game" in gui.offers
    gui.click(40)
    assert "Back to my game" not in gui.offers
    gui.shortcut("z")
    assert gui.game is not old


def test_time_asleep_is_not_play_time(wall, monkeypatch):
    before = time.time()
    monkeypatch.setattr(time, "time", lambda: before + 3600)
    wall.until(lambda: wall.game.paused)
    assert wall.game.ms == 0 and wall.shows(7, "covered")
