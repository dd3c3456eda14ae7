"""What the window shows around the board, and the choices of the View menu."""

import threading

from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.shell.window import DARK_DESKTOP
from sweeper.model.input.mouse import Button
from tests.gui.widgets import middle_of

HIDDEN_IN_PLAY = ("3BV", "3BV/s", "Est. time", "Efficiency", "RQP", "STNB")


def test_themes_and_zoom_leave_no_images_behind(gui):
    gui.click(40)
    for _ in range(2):
        images = len(gui.root.image_names())
        for name, palette in reversed(PALETTES.items()):
            gui.use_theme(name)
            assert str(gui.root.cget("background")) == palette.window
        size = gui.board.buttons[0].winfo_width()
        gui.menu("View", "Zoom Out")
        assert gui.board.buttons[0].winfo_width() < size
        gui.menu("View", "Fit")
    assert len(gui.root.image_names()) == images


def test_a_new_player_follows_the_desktop_until_a_theme_is_chosen(open_window, monkeypatch):
    monkeypatch.setattr("sweeper.gui.shell.shell.prefers_dark", lambda: True)
    gui = open_window()
    gui.until(lambda: gui.window.theme.name == "dark")
    monkeypatch.setattr("sweeper.gui.shell.shell.prefers_dark", lambda: False)
    gui.until(lambda: gui.root.event_generate("<FocusIn>") or gui.window.theme.name == "light")
    gui.use_theme("classic")
    gui.session.settings[DARK_DESKTOP] = True
    assert gui.window.theme.name == "classic"


def test_a_slow_desktop_does_not_hold_up_the_start(open_window, monkeypatch):
    answer = threading.Event()
    monkeypatch.setattr("sweeper.gui.shell.shell.prefers_dark", lambda: answer.wait(20))
    gui = open_window()
    gui.click(40)
    assert gui.game.running and gui.window.theme.name == "light"
    answer.set()
    gui.until(lambda: gui.window.theme.name == "dark")


def test_the_headline_says_how_a_win_compares(gui, clock):
    headlines = []
    for seconds in (10, 11, 12, 13, 14, 15.2):
        gui.keys("F2"), gui.click(40)
        gui.game.flag(gui.game.deal.layout.mines()[0])
        clock.now += seconds
        gui.win()
        headlines.append(gui.until(lambda: "·" in gui.headline and gui.headline))
    assert headlines[0] == "Won in 10.000 s · New record!"
    assert headlines[2] == "Won in 12.000 s · 3rd best"
    assert headlines[5] == "Won in 15.200 s · 5.2 s off your best"


def test_the_result_is_the_largest_text_and_outlasts_a_confirmation(wall):
    wall.lose()
    headline, label = wall.headline, wall.strip.headline
    wall.shortcut("c")
    assert wall.note == "Board code copied." and wall.headline == headline
    assert wall.root.winfo_containing(*middle_of(label)) is label
    size = int(wall.root.tk.call("font", "actual", label["font"], "-size"))
    assert size > int(wall.root.tk.call("font", "actual", "TkDefaultFont", "-size"))


def test_a_hidden_coach_still_shows_a_hint_that_is_asked_for(wall):
    wall.menu("View", "Show the Coach")
    assert not wall.card.winfo_viewable() and wall.window.header.winfo_viewable()
    wall.menu("Coach", "Hint")
    page = wall.read_page()
    wall.until(wall.card.label.winfo_viewable)
    assert str(wall.card.label["text"]) == page.text
    wall.keys("Escape")
    assert not wall.card.winfo_viewable()
    wall.lose()
    assert not wall.card.winfo_viewable() and wall.headline.startswith("Lost")


def counters(gui):
    return dict(gui.window.counters.lines)


def test_counters_run_in_play_and_keep_the_layout_secret_until_the_end(wall, clock):
    assert not wall.window.counters.winfo_viewable()
    wall.menu("View", "Show Counters")
    assert wall.window.counters.winfo_viewable()
    wall.click(1, Button.RIGHT)
    clock.now += 1.23
    wall.until(lambda: counters(wall)["Time"] == "1.23")
    assert counters(wall)["Clicks"] == "2" and int(counters(wall)["Path"]) > 0
    assert {counters(wall)[name] for name in HIDDEN_IN_PLAY} == {"-"}
    clock.now += 0.77
    wall.click(0), wall.click(2), wall.click(4)
    shown = [counters(wall)[name] for name in HIDDEN_IN_PLAY[:4]]
    assert shown == ["4", "2.00", "2.00", "80%"] and counters(wall)["RQP"] != "-"


def test_all_counters_run_in_a_replay(wall, clock):
    wall.menu("View", "Show Counters")
    for cell in (0, 2, 4):
        clock.now += 1
        wall.click(cell)
    wall.press("Review")
    wall.keys("Home", "Right", "Right")
    assert [counters(wall)[name] for name in ("Time", "3BV", "3BV/s")] == ["2.00", "2/4", "1.00"]
    wall.keys("Right")
    assert counters(wall)["3BV"] == "3/4"
