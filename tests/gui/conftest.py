import os
import shutil
import subprocess
import sys
import tkinter as tk
from itertools import count

import pytest

from sweeper.formats.boards.code import read_code
from sweeper.gui.kit import file_dialogs
from sweeper.gui.kit.platform import Platform
from sweeper.locale import ENGLISH, use_language
from tests.gui.driver import Driver
from tests.gui.hands import Hands
from tests.sessions import WALL

# With SWEEPER_TEST_AS=macos, the window takes itself for a Mac's, and X11's tests are skipped.
AS_MACOS = os.environ.get("SWEEPER_TEST_AS") == "macos"


def require(*commands):
    if sys.platform != "linux" or AS_MACOS:
        pytest.skip(f"{commands[0]} is for X11")
    if not all(map(shutil.which, commands)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"install {' and '.join(commands)}")


@pytest.fixture
def open_window(display, clock, monkeypatch):
    """Each window fails its test if any Tk callback raised. Nothing depends on the desktop's
    language or colours, or on luck."""
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    monkeypatch.setattr("sweeper.gui.shell.shell.prefers_dark", lambda: False)
    monkeypatch.setattr("sweeper.controller.core.games.sources.fresh_seed", count(1).__next__)
    if AS_MACOS:
        monkeypatch.setattr(Platform, "of", lambda widget: Platform("aqua", tk.TkVersion))
        monkeypatch.setattr(
            "sweeper.gui.board.input.keys._MAC_KEYS", {}
        )  # these key codes are X11's
        # A Mac's 13 points are as many pixels as 10 points here.
        monkeypatch.setattr("sweeper.gui.kit.theme.screen_scale", lambda root, platform: (1, 10))
    drivers = []

    def start(display=display):
        drivers.append(Driver(display, clock))
        return drivers[-1]

    yield start
    use_language(ENGLISH)
    while drivers:
        drivers.pop().close()


@pytest.fixture
def gui(open_window):
    driver = open_window()
    driver.root.clipboard_clear()  # Tk still serves what the last test's window copied
    driver.root.update()  # or the X server may hear of that after another program has copied
    return driver


@pytest.fixture
def wall(gui):
    """Mines on cells 1 and 3, behind a row of 1 1 2 1 1."""
    gui.play(WALL)
    gui.click(12)
    return gui


@pytest.fixture
def begun(gui):
    """A Beginner board, opened in the middle."""
    gui.play(read_code("SW1-BEEQACQAFAA6Q6KBZU4MBNT7ZM2A"))
    gui.click(40)
    return gui


@pytest.fixture
def hands(display, request):
    require("xdotool", "setxkbmap")
    hands = Hands(request.getfixturevalue("gui"))
    yield hands
    hands.rest()


@pytest.fixture(scope="session")
def managed_display(tmp_path_factory):
    """A screen with a window manager. Tk never lets go of a display, so it lasts to the end."""
    require("openbox", "Xvfb", "xdotool")
    from tests.screen import Screen, wait_until

    folder, screen = tmp_path_factory.mktemp("openbox"), Screen(1024, 768)
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(folder))
    manager = subprocess.Popen(
        ["openbox", "--sm-disable", "--startup", "touch ready"],
        cwd=folder,
        env=screen.environment(**homes),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        wait_until((folder / "ready").exists)
        yield screen.name
    finally:
        manager.terminate()
        manager.wait()
        screen.close()


@pytest.fixture
def choose_file(monkeypatch):
    """Answers the system's file dialogs, and returns the list of what they were asked."""

    def choose(path):
        asked = []
        for name in ("askopenfilename", "askopenfilenames", "asksaveasfilename", "askdirectory"):
            answer = (str(path),) if name.endswith("names") else str(path)
            monkeypatch.setattr(
                file_dialogs.filedialog,
                name,
                lambda answer=answer, **how: asked.append(how) or answer,
            )
        return asked

    return choose
