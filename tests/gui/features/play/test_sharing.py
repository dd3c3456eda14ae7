"""Codes, files and imports."""

import re
import sys
import threading

import pytest

from sweeper.controller.core.history import importing
from sweeper.controller.features.records import records
from sweeper.gui.features.review.scene import ReplayScene
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.model.input.mouse import Button
from sweeper.storage.games.players import imported_players
from tests.formats.encoders import Play, avf, evf
from tests.gui.widgets import texts_in
from tests.support import FIXTURES, ROOT, picture, seeded

tks_own_dialog = pytest.mark.skipif(sys.platform != "linux", reason="the dialog is the system's")


def test_a_board_code_goes_through_the_clipboard_and_marks_the_start(gui):
    gui.play(seeded(3))
    gui.click(40)
    dealt = gui.game.deal
    gui.shortcut("c")
    gui.menu("Difficulty", "Expert")
    gui.menu("Game", "Paste")
    gui.until(lambda: gui.game.deal == dealt)
    assert gui.shows(40, Look("covered", ("start",)))
    gui.root.clipboard_clear()
    gui.root.clipboard_append("[exit] $x")
    gui.menu("Game", "Paste")
    assert "holds no board" in gui.message() and gui.game.deal == dealt


@pytest.mark.parametrize(
    ("item", "name"), [("Board", "a.mbf"), ("Position", "a.mine"), ("Replay", "a.evf")]
)
def test_files_are_saved_and_opened(wall, choose_file, tmp_path, item, name):
    choose_file(tmp_path / f"[é] $x {{{name}")
    wall.save_or_share(f"Save {item}…")
    wall.until(lambda: "was saved" in wall.note)
    assert not wall.game.assisted
    before = wall.scene
    wall.menu("Game", "Open File")
    wall.until(lambda: wall.scene is not before)
    if isinstance(wall.scene, ReplayScene):
        wall.keys("End")
    elif item == "Board":
        wall.click(12)
    assert picture(wall.board.field) == "##### 11211 00000"


def test_a_position_is_studied_while_the_game_waits(wall, choose_file):
    game = wall.game
    choose_file(FIXTURES / "positions" / "fifty-fifty.mine")
    wall.menu("Game", "Open File")
    wall.until(lambda: "Studying" in wall.headline)
    wall.click(0), wall.keys("Escape"), wall.click(1, Button.RIGHT)
    assert picture(wall.board.field) == "#F 11 00"
    wall.press("Hint")
    wall.until_card("50%")
    wall.keys("Escape", "Escape")
    assert wall.board.field is game and game.paused and not game.assisted


def test_a_bad_file_or_an_undo_gets_a_sentence_and_leaves_the_game(wall, choose_file):
    scene = wall.scene
    choose_file(ROOT / "pyproject.toml")
    wall.menu("Game", "Open File")
    assert "unsupported" in wall.message()
    wall.click(0)
    wall.menu("Game", "Undo")
    wall.shortcut("s")
    assert "undo" in wall.message()
    assert wall.scene is scene and not wall.game.paused


def test_a_saved_replay_is_named_for_its_level_time_and_date(begun, clock, choose_file):
    clock.now += 12.5
    begun.win()
    asked = choose_file("")
    begun.shortcut("s")
    assert re.fullmatch(r"beginner_12\.500s_\d{4}-\d\d-\d\d\.evf", asked[0]["initialfile"])


def once_a_file_dialog_is_up(root, act):
    def look():
        if dialog := root.tk.eval("grab current"):
            act(dialog)
        else:
            root.after(5, look)

    root.after(5, look)


@tks_own_dialog
@pytest.mark.parametrize("button", ["ok", "cancel"])
def test_tks_own_dialog_picks_one_replay_to_import_or_none(wall, tmp_path, button):
    (path := tmp_path / "my game.avf").write_bytes(avf())

    def answer(dialog):
        wall.root.tk.call(f"{dialog}.contents.f2.ent", "insert", 0, (str(path),))
        wall.root.tk.call(f"{dialog}.contents.f2.{button}", "invoke")

    once_a_file_dialog_is_up(wall.root, answer)
    wall.import_replays("Replays or Zip Files…")
    assert wall.game.running and len(wall.dialogs()) == (button == "ok")
    for dialog in wall.dialogs():
        wall.until(lambda dialog=dialog: "1 game was imported." in texts_in(dialog))


@tks_own_dialog
@pytest.mark.parametrize(
    "command", ["Open File", "Save or Share/Save Position…", "Import/A Whole Folder…"]
)
def test_closing_the_window_under_a_file_dialog_keeps_the_game(wall, open_window, command):
    root, paused = wall.root, []

    def close_the_window(dialog):
        paused.append(wall.game.paused)
        root.tk.call(root.protocol("WM_DELETE_WINDOW"))

    once_a_file_dialog_is_up(root, close_the_window)
    entry, _, label = command.partition("/")
    menu, index = wall.find_entry("Game", entry)
    if label:
        (button,) = (
            each for each in wall.open_dialog("Game", entry).buttons if each["text"] == label
        )
    root.after(0, button.invoke if label else lambda: menu.invoke(index))
    root.mainloop()
    wall.close()
    assert paused == [True] and picture(open_window().game) == "##### 11211 00000"


@pytest.fixture
def archive(tmp_path, choose_file):
    folder = tmp_path / "[archive] $x"
    folder.mkdir()
    for name, data in {
        "a.avf": avf(),
        "b.EVF": evf(Play(name=b"Bob")),
        "c.avf": avf()[:40],
    }.items():
        (folder / name).write_bytes(data)
    choose_file(folder)
    return folder


@pytest.fixture
def slow_import(monkeypatch):
    """It waits half way for `go_on`, and sets `ended` however it ends."""
    go_on, ended, real = threading.Event(), threading.Event(), importing.import_replays

    def slowly(database, paths, progress, *code_pages):
        try:
            while not go_on.wait(0.005):
                progress(0.5)
            return real(database, paths, progress)
        finally:
            ended.set()

    monkeypatch.setattr(records, "import_replays", slowly)
    return go_on, ended


def test_the_game_goes_on_during_an_import(wall, archive, slow_import):
    dialog = wall.import_replays("A Whole Folder…")
    wall.until(lambda: dialog.bar["value"] == 0.5)
    wall.click(0)
    assert wall.game.running and wall.shows(0, "1")
    slow_import[0].set()
    wall.until(lambda: "2 games were imported. 1 file was refused." in texts_in(dialog))
    assert "c.avf" in dialog.refusals.get("1.0", "end")
    wall.press_in(dialog, "Close")
    assert imported_players(wall.session.store.database) == ["Ann", "Bob"]
    assert wall.game.running and not wall.game.assisted


def test_an_import_can_be_cancelled(gui, archive, slow_import):
    gui.press_in(gui.import_replays("Replays or Zip Files…"), "Cancel")
    gui.until(slow_import[1].is_set)
    assert not gui.dialogs() and not imported_players(gui.session.store.database)


def test_copying_the_code_of_a_running_game_keeps_its_record(gui):
    gui.click(40)
    gui.shortcut("c")
    assert gui.note == "Board code copied." and not gui.game.assisted
