"""Files that are dropped on the window, and the names in the replays among them."""

import subprocess
import sys
import zipfile

import pytest

from sweeper.gui.features.study import opener
from sweeper.storage.database import Database
from sweeper.storage.games.players import imported_players
from tests.formats.encoders import Play, avf
from tests.gui.conftest import require
from tests.gui.widgets import texts_in
from tests.support import BEGINNER, ROOT

ODD_NAME = "{扫雷 [games] $x 100%20"


def test_a_real_drop_imports_a_folder_with_an_odd_name(screen, tmp_path, home):
    require("xdotool")
    from tests.drag_source import drop_files  # it needs X11

    (tmp_path / ODD_NAME).mkdir()
    (tmp_path / ODD_NAME / "a.avf").write_bytes(avf())

    def is_imported():
        return imported_players(Database(str(home))) == ["Ann"]

    command = [sys.executable, "-m", "sweeper"]
    with subprocess.Popen(command, cwd=ROOT, env=screen.environment()) as window:
        try:
            cell = screen.find_board(BEGINNER.grid)(40)
            drop_files(screen, [tmp_path / ODD_NAME], cell, is_imported)
        finally:
            window.terminate()


@pytest.mark.parametrize("kind", ["zip", "several"])
def test_a_zip_or_several_replays_are_imported(gui, tmp_path, kind):
    paths = [tmp_path / "a.avf", tmp_path / "b.avf"]
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for path in paths:
            path.write_bytes(avf(Play(name=path.stem.encode())))
            archive.write(path, path.name)
    gui.opener.load(*map(str, paths if kind == "several" else [tmp_path / "all.zip"]))
    (dialog,) = gui.until(gui.dialogs)
    gui.until(lambda: "2 games were imported." in texts_in(dialog))


def test_another_code_page_corrects_only_the_names_beside_it(gui, tmp_path):
    for name in ("Müller".encode(), "Пётр Ч".encode("cp1251")):
        (tmp_path / f"{name.hex()}.avf").write_bytes(avf(Play(name=name)))
    gui.opener.load(str(tmp_path))
    (dialog,) = gui.until(gui.dialogs)
    gui.until(lambda: "Müller" in texts_in(dialog))
    gui.choose(dialog.code_pages["cp1252"], "Cyrillic (cp1251)")
    gui.until(lambda: "Пётр Ч" in texts_in(dialog))
    assert imported_players(gui.session.store.database) == ["Müller", "Пётр Ч"]


@pytest.mark.parametrize("missing", [True, False])
def test_all_else_works_when_tkdnd_is_missing_or_will_not_load(gui, monkeypatch, missing):
    if missing:
        monkeypatch.setattr(opener, "tkinterdnd2", None)
    else:
        monkeypatch.setattr("platform.machine", lambda: "an unknown processor")
    gui.opener.accept_drops()
    gui.click(40)
    assert gui.game.moves
