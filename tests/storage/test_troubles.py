import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from sweeper.formats.boards.code import write_code
from sweeper.gui.shell.window import ZOOM
from sweeper.storage.folder import data_folder
from sweeper.storage.games.history import load_game
from tests.sessions import results
from tests.support import FIXTURES, ROOT, SWEEPER, board, sweeper

ONE_CLICK = ("console", "--size", "2x2", "--mines", "3")


@pytest.fixture
def version_1(home):
    home.mkdir()
    return shutil.copy(FIXTURES / "version-1.db", home / "sweeper.db")


@pytest.mark.parametrize(
    "moves",
    ["00000000 01 fffe", "00000000 07 0000", "00000009 01 0000 00000008 03 0001", "00"],
    ids=["off the board", "unknown action", "time runs back", "cut"],
)
def test_a_damaged_game_is_passed_over(version_1, start, moves):
    session = start()
    session.store.database.write(
        lambda db: db.execute("UPDATE plays SET moves = ?", [bytes.fromhex(moves)])
    )
    assert not session.games.resume()
    assert load_game(session.store.database, 1) is None


def test_a_newer_database_is_left_untouched(version_1, home):
    with closing(sqlite3.connect(version_1)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = version_1.read_bytes()
    output = sweeper(*ONE_CLICK, typed="1 1\n").stdout
    assert ("You won" in output, output.count("newer version")) == (True, 1)
    assert sweeper("stats", "--json").returncode == 1
    assert ([*home.iterdir()], version_1.read_bytes()) == ([version_1], before)


def test_an_unwritable_folder_is_told_once_and_saving_recovers(home, start):
    home.write_text("a file where the folder should be")
    session = start()
    session.settings[ZOOM] = 20
    for _ in range(2):
        session.games.start(board("*. .."))
        session.games.game.open(0)
        session.store.saver.flush()
    (notice,) = session.store.notices.take()
    assert "cannot save" in notice
    home.unlink()
    assert results(session) == ["lost", "lost"]
    assert start().settings[ZOOM] == 20


@pytest.mark.skipif(sys.platform == "win32", reason="needs a file size limit")
def test_a_full_disk():
    full = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", sys.executable, "-B", "-m", "sweeper"]
    result = sweeper(*ONE_CLICK, typed="1 1\n", command=full)
    assert (result.returncode, result.stdout.count("cannot save")) == (0, 1)
    assert "You won" in result.stdout and "1 game could not be saved" in result.stdout


def test_the_console_saves_elsewhere_what_it_could_not_save(home, tmp_path):
    home.write_text("a file where the folder should be")
    output = sweeper(*ONE_CLICK, typed=f"1 1\n\n{tmp_path}\n").stdout
    assert output.count("could not be saved") == 2
    (replay,) = tmp_path.glob("*.evf")
    assert json.loads(sweeper("review", replay, "--json").stdout)["result"] == "won"


def test_a_killed_process_loses_no_finished_game_and_little_of_the_current_one(start):
    code = write_code(board(".*.*. ..... ....."))
    for typed, seen, wait in (("3 3\n1 2\n", b"You lost", 0), ("3 3\n1 1\n", b"2 cells left", 2.5)):
        command = [*SWEEPER, "console", "--code", code]
        with subprocess.Popen(
            command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as process:
            process.stdin.write(typed.encode())
            process.stdin.flush()
            assert any(seen in line for line in process.stdout)
            time.sleep(wait)
            assert not start().games.resume()  # while the process lives, the game is its own
            process.kill()
    session = start()
    assert results(session) == ["lost", "unfinished"]
    assert session.games.resume()
    assert session.games.game.cells_left == 2
    assert session.games.game.ms >= 1000
    assert session.games.autosave.writer.claim.interrupted


def test_copies_running_at_once_lose_nothing():
    games = b"1\n5\n2\n2\n3\n1 1\n" * 15
    options = {"cwd": ROOT, "stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
    processes = [subprocess.Popen([*SWEEPER, "console"], **options) for _ in range(3)]
    for process in processes:
        process.stdin.write(games)
        process.stdin.close()
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert json.loads(sweeper("stats", "--json").stdout)["won"] == 45


@pytest.mark.parametrize(
    ("platform", "parts"),
    [
        ("linux", (".local", "share", "sweeper")),
        ("darwin", ("Library", "Application Support", "Sweeper")),
        ("win32", ("AppData", "Roaming", "Sweeper")),
    ],
)
def test_the_usual_data_folder(platform, parts, monkeypatch, tmp_path):
    for name in ("SWEEPER_HOME", "XDG_DATA_HOME", "APPDATA"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert data_folder(platform) == str(tmp_path.joinpath(*parts))
