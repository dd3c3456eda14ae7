"""Quitting while games cannot be saved."""

import ctypes
import sys
import tkinter as tk

import pytest

from sweeper.gui.shell.quitting import quit_with_the_system


@pytest.fixture
def asked(home, open_window):
    """A window that was told to quit after a win, and whose data folder is a file."""
    home.write_text("a file where the folder should be")
    gui = open_window()
    gui.quits = []
    gui.shell.close = lambda: gui.quits.append(True)
    gui.session.games.game.open(40), gui.win()
    gui.shell.quit()
    dialog = gui.until(lambda: gui.root.children.get("dialog_unsaved"))
    assert "1 game could not be saved" in dialog.label["text"] and not gui.quits
    yield gui, dialog
    del gui.shell.close


def test_trying_again_quits_once_the_game_is_saved(asked, home):
    gui, dialog = asked
    gui.press_in(dialog, "Try Again")
    assert not gui.quits
    home.unlink()
    gui.press_in(gui.root.children["dialog_unsaved"], "Try Again")
    gui.until(lambda: gui.quits)
    assert (home / "sweeper.db").exists()


def test_the_games_can_go_to_another_folder(asked, tmp_path, monkeypatch):
    gui, dialog = asked
    monkeypatch.setattr("tkinter.filedialog.askdirectory", lambda **options: str(tmp_path))
    gui.press_in(dialog, "Save Elsewhere…")
    gui.until(lambda: "as a replay" in dialog.label["text"])
    assert len(list(tmp_path.glob("*.evf"))) == 1
    gui.press_in(dialog, "Quit")
    assert gui.quits


@pytest.mark.skipif(sys.platform != "win32", reason="the end of a Windows session")
def test_the_end_of_a_session_is_heard_early_and_saves_the_game_as_paused(gui, home, monkeypatch):
    monkeypatch.setattr("sweeper.gui.shell.quitting.on_shutdown", lambda action: None)
    quit_with_the_system(gui.root, gui.session, gui.shell.close)
    gui.click(40)
    query_end_session, level, flags = 0x11, ctypes.c_ulong(), ctypes.c_ulong()
    ctypes.windll.user32.PostMessageW(int(gui.root.frame(), 16), query_end_session, 0, 0)
    assert gui.until(lambda: gui.game.paused) and list(home.glob("paused-*.lock"))
    ctypes.windll.kernel32.GetProcessShutdownParameters(ctypes.byref(level), ctypes.byref(flags))
    assert level.value > 0x280  # the level of every other process


def test_a_timer_that_is_due_as_the_window_closes_is_dropped(gui):
    gui.root.after(0, gui.shell.close)
    gui.session.jobs.later("chore", 0, lambda: None)
    while gui.root.tk.dooneevent(tk._tkinter.DONT_WAIT):
        pass
    assert gui.shell.dialogs.closed and not gui.errors
