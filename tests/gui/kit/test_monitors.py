"""The window keeps to one monitor, and makes the best of a tiling window manager."""

import subprocess

import pytest

from sweeper.gui.kit.monitors import Box, monitors
from sweeper.gui.shell.room.plan import Side
from tests.gui.conftest import require
from tests.gui.widgets import bounds

LEFT, RIGHT, LOWER = Box(0, 0, 1280, 1080), Box(1280, 0, 1024, 768), Box(0, 1080, 1280, 1080)


@pytest.fixture(scope="session")
def three_monitors():
    """Tk never lets go of a display, so it lasts to the end."""
    require("Xvfb", "xrandr", "xdotool")
    from tests.screen import Screen

    screen = Screen(2304, 2160)
    for name, box, output in (("*a", LEFT, "screen"), ("b", RIGHT, "none"), ("c", LOWER, "none")):
        shape = f"{box.width}/300x{box.height}/200+{box.x}+{box.y}"
        command = ["xrandr", "--setmonitor", name, shape, output]
        subprocess.run(command, env=screen.environment(), check=True, capture_output=True)
    yield screen.name
    screen.close()


def lies_on(monitor, widget):
    box = Box(*bounds(widget))
    return monitor.overlap(box) == box.width * box.height


def test_the_first_window_opens_on_the_main_monitor_at_its_scale(three_monitors, open_window):
    gui = open_window(three_monitors)
    assert sorted(monitors(gui.root)) == [LEFT, LOWER, RIGHT]
    assert lies_on(LEFT, gui.root) and gui.window.theme.scale == 1


def test_the_window_and_its_dialogs_stay_on_their_monitor(three_monitors, open_window):
    gui = open_window(three_monitors)
    gui.root.geometry(f"+{RIGHT.x + 10}+10")
    gui.settle()
    gui.menu("Difficulty", "Expert")
    assert lies_on(RIGHT, gui.root) and lies_on(RIGHT, gui.preferences())
    before = bounds(gui.root)
    gui.close()
    assert bounds(open_window(three_monitors).root) == before


def test_a_hint_shrinks_no_cell_in_a_window_that_cannot_grow(gui, monkeypatch):
    gui.menu("Difficulty", "Expert")
    gui.root.geometry("679x450+0+0")
    gui.until(lambda: gui.window.arrangement.side is Side.NOWHERE and gui.board.sprites.size == 20)
    geometry, before = gui.root.geometry, bounds(gui.board)
    monkeypatch.setattr(gui.root, "geometry", lambda wanted=None: geometry())
    gui.click(200), gui.menu("Coach", "Hint"), gui.read_page()
    gui.until(lambda: not gui.window.sizing.borrowed)
    gui.window.area.refit(), gui.settle()
    assert bounds(gui.board) == before and lies_on(Box(*bounds(gui.root)), gui.card)


@pytest.mark.parametrize(("setting", "scale"), [("", 1), ("2", 2)])
def test_a_very_large_monitor_is_scaled_only_if_the_desktop_says_so(
    three_monitors, open_window, monkeypatch, setting, scale
):
    monkeypatch.setattr("sweeper.gui.kit.monitors._ask_system", lambda _: [Box(0, 0, 2304, 2160)])
    monkeypatch.setenv("GDK_SCALE", setting)
    assert open_window(three_monitors).window.theme.scale == scale
