"""Each preference counts at once, and is kept."""

import pytest

from sweeper.controller.core.jobs import Job
from sweeper.controller.features.play.sharing import PLAYER_NAME
from sweeper.controller.features.study.opening import load_file
from sweeper.gui.features.play.scene import SHOW_TIMER
from sweeper.gui.shell.window import SHOW_COUNTERS, THEME
from sweeper.model.tiles import COVERED, FLAG
from tests.gui.driver import Driver


def test_preferences_are_kept(open_window):
    gui = open_window()
    dialog = gui.preferences()
    for switch in dialog.switches.values():
        switch.invoke()
    dialog.themes.choices["dark"].invoke()
    dialog.names["player_name"].insert(0, "\t[exit]  $x ")
    gui.close()
    gui = open_window()
    settings, dialog = gui.session.settings, gui.preferences()
    assert (settings[THEME], settings[PLAYER_NAME]) == ("dark", "[exit] $x")
    on = {name for name, switch in dialog.switches.items() if switch.instate(["selected"])}
    assert on == {"fade_finished", "flag_from_number", "hold_flags", "question_marks"}


@pytest.mark.parametrize("typed", ["x" * 41, "a\x1bb"])
def test_a_name_that_could_not_be_used_is_not_taken(gui, typed):
    dialog = gui.preferences()
    dialog.names["player_name"].insert(0, typed)
    assert dialog.names["player_name"].get() == gui.session.settings[PLAYER_NAME] == ""


@pytest.mark.parametrize("theme", ["light", "classic"])
def test_a_hidden_timer_shows_only_when_the_game_is_over(wall, clock, theme):
    wall.session.settings[SHOW_TIMER] = False
    wall.session.settings[SHOW_COUNTERS] = True
    wall.session.settings[THEME] = theme
    clock.now += 7
    wall.click(0)
    assert wall.window.header.shown == (2, None)
    assert dict(wall.window.counters.lines)["Time"] == "-"
    wall.win()
    assert wall.window.header.shown == (0, 7)


@pytest.fixture
def touch(wall, monkeypatch):
    monkeypatch.setattr("sweeper.gui.board.input.pointer._HOLD_MS", 1)
    wall.flip("hold_flags")
    return wall


def hold(gui, cell):
    gui.mouse("down", cell)
    gui.until(lambda: not gui.shell.pointer.timers.busy("hold"))
    gui.mouse("up", cell)


def test_a_long_press_flags_and_unflags_and_opens_nothing(touch):
    hold(touch, 0)
    assert touch.game.tiles[0] == FLAG
    hold(touch, 0)
    assert touch.game.tiles[0] == COVERED
    touch.click(0)
    assert touch.game.tiles[0] == 1


def test_a_replay_keeps_a_long_press_as_a_flag(touch, clock, choose_file, tmp_path):
    for press, cell in ((hold, 1), (Driver.click, 0), (Driver.click, 2), (Driver.click, 4)):
        clock.now += 1
        press(touch, cell)
    choose_file(path := tmp_path / "game.evf")
    touch.shortcut("s")
    touch.until(lambda: touch.note)
    (saved,) = load_file(str(path), Job()).recordings
    assert [move[1:] for move in saved.moves] == [move[1:] for move in touch.game.moves]


def test_a_long_press_on_a_number_still_chords(touch):
    hold(touch, 1), hold(touch, 5)
    assert touch.game.tiles[0] == 1


def test_a_press_that_slides_to_another_cell_flags_nothing(touch):
    touch.mouse("down", 1), touch.mouse("move", 0)
    touch.until(lambda: not touch.shell.pointer.timers.busy("hold"))
    touch.mouse("up", 0)
    assert (touch.game.tiles[0], touch.game.tiles[1]) == (1, COVERED)


def test_a_long_press_opens_by_default(wall, monkeypatch):
    monkeypatch.setattr("sweeper.gui.board.input.pointer._HOLD_MS", 1)
    hold(wall, 0)
    assert wall.game.tiles[0] == 1
