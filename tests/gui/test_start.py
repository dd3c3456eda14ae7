"""The window's first moments."""

import shutil
import sys
import tkinter as tk

import pytest

from sweeper.gui.shell.window import empty_window
from sweeper.model.options import Level
from tests.gui.driver import new_root
from tests.sessions import WALL
from tests.support import EXPERT, sweeper


def test_the_saved_level_is_painted_early_unless_a_game_waits(display, start):
    root, session = new_root(display), start()
    assert empty_window(root) is None  # there are no settings yet
    session.choose(Level(EXPERT)), session.change_settings(language="en"), session.saver.flush()
    assert empty_window(root).board.field.shape == EXPERT
    session.play(WALL), session.game.open(12), session.close()
    assert empty_window(root) is None
    root.destroy()


@pytest.mark.skipif(sys.platform != "linux" or tk.TkVersion >= 9, reason="spoils Tcl 8's scripts")
def test_a_tk_that_cannot_find_its_scripts_says_so(screen, tmp_path):
    library = shutil.copytree(tk.Tcl().eval("info library"), tmp_path / "tcl")
    with open(library / "init.tcl", "a") as script:
        script.write("proc tcl_findLibrary args {error {no usable tk.tcl}}\n")
    result = sweeper(env=screen.environment(TCL_LIBRARY=str(library)), timeout=30)
    assert "The window cannot open: no usable tk.tcl" in result.stderr
