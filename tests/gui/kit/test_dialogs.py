"""What all dialogs share, and the small ones."""

import pytest

from sweeper.gui.board.input.keys import KEYS
from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.shell.window import THEME
from sweeper.model.options import Shape
from tests.gui.widgets import DIALOGS, misfits, texts_in


@pytest.mark.parametrize("path", DIALOGS)
def test_a_dialog_fits_follows_the_theme_holds_the_game_and_closes_on_escape(wall, clock, path):
    wall.menu(*path.split("/")), wall.menu(*path.split("/"))
    (dialog,) = wall.dialogs()
    clock.now += 60
    wall.click(0)
    assert wall.shows(7, "covered") and len(wall.game.moves) == 1
    assert not wall.offers
    wall.session.settings[THEME] = "dark"
    assert str(dialog.cget("background")) == PALETTES["dark"].window
    assert not misfits(dialog)
    wall.keys("Escape", widget=dialog)
    assert not wall.dialogs()
    assert wall.game.running and wall.game.ms == 0 and wall.shows(7, "2")


def test_the_game_waits_for_the_last_of_two_dialogs(wall):
    first, second = wall.open_dialog("Help", "Keys"), wall.open_dialog("Help", "About")
    first.close()
    wall.menu("Game", "Pause")
    assert wall.game.paused
    second.close()
    assert wall.game.running


def test_a_dialog_does_not_end_the_players_own_pause(wall):
    wall.menu("Game", "Pause")
    dialog = wall.open_dialog("Help", "About")
    wall.until(lambda: not wall.offers)
    dialog.close()
    assert wall.game.paused
    wall.until(lambda: wall.offers == ["Resume"])


def test_the_custom_dialog_validates_as_you_type(gui):
    dialog = gui.open_dialog("Difficulty", "Custom")
    for text, words in (("[exit]", "whole number"), ("256", "2 to 255"), ("10", "11.1%")):
        dialog.fields["width"].delete(0, "end")
        dialog.fields["width"].insert(0, text)
        assert words in str(dialog.verdict.cget("text"))
        assert dialog.buttons[-1].instate(["disabled"]) == (text != "10")
    gui.keys("Return", widget=dialog.fields["width"])
    assert gui.game.shape == Shape(10, 9, 10) and not gui.dialogs()


def test_the_keys_dialog_lists_todays_keys(gui):
    gui.session.settings[KEYS] = gui.session.settings[KEYS] | {"flag": ("x",)}
    dialog = gui.open_dialog("Help", "Keys")
    texts = texts_in(dialog)
    assert texts[texts.index("Flag a cell") + 1] == "X"
    assert texts[texts.index("Custom") + 1].endswith("5")
    gui.keys("Right", widget=dialog.tabs)
    assert dialog.tabs.tab("current", "text") == "Difficulty"
