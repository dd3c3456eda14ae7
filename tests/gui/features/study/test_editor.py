"""Pasting, checking and editing a position in the window."""

import os
import shutil
import subprocess
import sys
import threading
import tkinter as tk
from contextlib import suppress

import pytest
from PIL import Image

from sweeper.controller.features.study import opening as screenshots
from sweeper.formats.boards.mine import rows_of
from sweeper.gui.features.study.scene import PositionScene
from sweeper.model.input.mouse import Button
from sweeper.model.position import Edge
from tests.pictures.painting import as_file, desktop, in_window, make_rows, make_skin, paint_board
from tests.support import FIXTURES, picture, position

ROWS = make_rows(3, 9, 9, 10)
needs_xclip = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("xclip"), reason="xclip holds the picture"
)


@pytest.fixture(scope="module")
def png():
    skin = make_skin(1, "bevelled")
    return as_file(in_window(paint_board(ROWS, skin, 24), skin, 0))


@pytest.fixture
def copy(gui, display, monkeypatch):
    """Puts bytes on the X clipboard, as another program would."""
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    owners = []

    def kinds():
        with suppress(tk.TclError):  # between one owner and the next
            return gui.root.clipboard_get(type="TARGETS").split()
        return []

    def hold(data, kind):
        command = ["xclip", "-quiet", "-selection", "clipboard", "-t", kind]
        owner = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        owners.append(owner)
        owner.stdin.write(data), owner.stdin.close()
        gui.until(lambda: kind in kinds())

    yield hold
    for owner in owners:
        owner.terminate(), owner.wait()


def paste_text(gui, text):
    gui.root.clipboard_clear()
    gui.root.clipboard_append(text)
    return paste(gui)


def paste(gui):
    before = gui.scene
    gui.shortcut("v")
    gui.until(lambda: gui.scene is not before)
    return gui.scene.editor


def open_picture(gui, tmp_path, data):
    (tmp_path / "shot").write_bytes(data)
    gui.opener.load(str(tmp_path / "shot"))


def drag(gui, view, start, end):
    view.event_generate("<ButtonPress-1>", x=start[0], y=start[1])
    view.event_generate("<B1-Motion>", x=end[0], y=end[1])
    view.event_generate("<ButtonRelease-1>", x=end[0], y=end[1])


@needs_xclip
@pytest.mark.parametrize("with_helper", [True, False])
def test_a_screenshot_is_pasted_and_its_hint_is_one_press_away(
    gui, copy, png, monkeypatch, with_helper
):
    copy(png, "image/png")
    if not with_helper:
        monkeypatch.setenv("PATH", os.devnull)
    editor = paste(gui)
    assert rows_of(editor.position) == ROWS
    gui.until(lambda: gui.scene.pane.view.shown)
    gui.keys("Return")
    gui.until(lambda: editor.hints.page)


@needs_xclip
def test_a_file_that_was_copied_in_a_file_manager_is_pasted(gui, copy, tmp_path):
    (path := tmp_path / "my böard").write_text("2x2x1\nHH\n11\n")
    copy(path.as_uri().encode() + b"\r\n", "text/uri-list")
    assert picture(paste(gui).field) == "## 11"


def test_a_position_is_edited_by_click_and_by_key(wall):
    editor = paste_text(wall, "Help!\n5x3x2\nHHHHH\n11711\n00000")
    wall.until_card("No layout fits")
    wall.click(7)
    picker = wall.scene.picker
    picker.event_generate("<Motion>", x=0, y=0)
    x, y = map(int, picker.coords(picker.find_withtag("tile-2")[0]))
    picker.event_generate("<Motion>", x=x, y=y + 4), wall.tap(picker, x, y + 4)
    assert picture(editor.field) == "##### 11211 00000" and editor.can_hint
    wall.keys("Down", "Delete", "Left", "f"), wall.click(1, Button.RIGHT)
    assert picture(editor.field) == "#F### 11211 0F#00"


def test_the_number_of_the_hinted_cell_is_typed_at_once(gui):
    editor = paste_text(gui, "5x3x2\nHHHHH\n11211\n00000")
    gui.menu("Game", "Set Up")
    gui.press("Hint")
    gui.until(lambda: editor.hints.page)
    while editor.hints.can_go_on:
        gui.keys("n")
    cell = gui.until(lambda: gui.board.cursor is not None and [gui.board.cursor])[0]
    assert cell in editor.to_open
    gui.keys("1")
    assert editor.field.tiles[cell] == 1 and not editor.hints.page


def test_a_part_is_set_up_from_an_empty_board_and_not_lost_to_a_key(gui):
    dialog = gui.open_dialog("Game", "Set Up")
    for name, value in (("width", "0"), ("height", "2"), ("mines", "")):
        dialog.fields[name].set(value)
    dialog.edges[Edge.RIGHT].invoke()
    gui.press_in(dialog, "OK")
    assert "from 1 to 255" in dialog.complaint["text"]
    dialog.fields["width"].set("5")
    gui.press_in(dialog, "OK")
    gui.click(6)
    gui.keys("1", "Right", "1", "Right", "2", "Right", "1", "Right", "1", "Right", "1")
    assert picture(gui.board.field) == "###### 11211#" and gui.window.header.shown == (None, None)
    gui.keys("Escape")
    assert "will be lost" in gui.message() and isinstance(gui.scene, PositionScene)


def test_a_box_dragged_in_the_picture_is_read_again(gui, png, tmp_path):
    open_picture(gui, tmp_path, png)
    gui.until(lambda: isinstance(gui.scene, PositionScene) and gui.scene.pane.view.shown)
    editor, view = gui.scene.editor, gui.scene.pane.view
    left, top, right, bottom = view.bbox("all")
    drag(gui, view, (right, bottom), (left, (top + bottom) // 2))
    gui.until(lambda: gui.board.field.grid.height < 9)
    rows = rows_of(editor.position)
    assert rows == ROWS[-len(rows) :]


def test_the_picture_shows_the_counter_and_a_box_chooses_the_other_board(gui, tmp_path):
    skin, other = make_skin(1, "bevelled"), make_rows(4, 9, 9, 10)
    left = f"{10 - ''.join(ROWS).count('F'):03}"
    both = Image.new("RGB", (720, 480), "white")
    both.paste(in_window(paint_board(ROWS, skin, 32), skin, 0, left, "100", lit=True), (0, 0))
    both.paste(in_window(paint_board(other, skin, 20), skin, 0), (420, 0))
    open_picture(gui, tmp_path, as_file(both))
    shown = gui.until(lambda: isinstance(gui.scene, PositionScene) and gui.scene.pane.view.shown)
    assert (rows_of(gui.scene.editor.position), gui.scene.editor.position.total) == (ROWS, 10)
    assert shown.part.top < 104  # where the display begins, 38 pixels above the board
    gui.scene.pane.link.event_generate("<ButtonRelease-1>")
    (dialog,) = gui.until(gui.dialogs)
    gui.until(lambda: dialog.view.shown)
    left, top, right, bottom = dialog.view.bbox("all")
    drag(gui, dialog.view, (left + (right - left) * 3 // 5, top), (right, bottom))
    gui.until(lambda: rows_of(gui.scene.editor.position) == other)


def test_a_picture_without_a_board_gets_a_sentence_and_leaves_the_game(wall, tmp_path):
    scene = wall.scene
    open_picture(wall, tmp_path, as_file(desktop(1, (600, 400))))
    assert "No board was found" in wall.message() and wall.scene is scene


def test_reading_shows_its_progress_and_can_be_cancelled(gui, png, tmp_path, monkeypatch):
    ended = threading.Event()

    def endlessly(data, progress, box):
        try:
            while not ended.wait(0.005):
                progress(0.5)
        finally:
            ended.set()

    monkeypatch.setattr(screenshots, "read_picture", endlessly)
    open_picture(gui, tmp_path, png)
    (dialog,) = gui.until(gui.dialogs)
    gui.press_in(dialog, "Cancel")
    gui.until(ended.is_set)
    assert gui.stage.at_game and not gui.dialogs()


def test_one_click_states_an_assumed_total_and_enter_does_not(gui):
    gui.session.documents.show(position("#2### #2###", 2).assuming(2))
    gui.until_card("Does this board have 2 mines?")
    gui.keys("Return")
    gui.until_card("while the mine total is not known")
    gui.press("Got it")
    gui.press("Yes")
    assert gui.scene.editor.position.total == 2
    gui.press("Hint")
    gui.until_card("There is a safe move")


def test_a_spoiler_grid_opens_as_a_covered_game(gui):
    gui.root.clipboard_clear()
    gui.root.clipboard_append((FIXTURES / "pasted" / "discord-spoilers.txt").read_text())
    gui.shortcut("v")
    gui.until(lambda: gui.game.shape == (5, 4, 3))
    assert picture(gui.game) == "##### ##### ##### #####" and gui.game.marked_start == 15
