import io
import json
import os
import random
import sqlite3
import sys
import zipfile
from contextlib import closing

import pytest

from sweeper.cli.arguments import build_parser
from sweeper.controller.core.history import importing
from sweeper.controller.core.history.importing import import_replays
from sweeper.formats import search
from sweeper.formats.replays.recognise import read_replay
from sweeper.model.errors import CancelledError
from sweeper.storage import database as database_module
from sweeper.storage.database import Database
from sweeper.storage.games.history import load_game
from tests.formats.encoders import PLAY, WRITERS, Play, avf, evf, evfs, rmv
from tests.support import sweeper

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


def game(number):
    return avf(Play(step=10 * (number + 1)))


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


class Shelf:
    """A folder of files, and the history that they are imported into."""

    def __init__(self, folder, home):
        self.folder, self.database = folder, Database(str(home))
        folder.mkdir()

    def put(self, files):
        for name, data in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(data)

    def run(self, files=(), progress=lambda done: None):
        self.put(dict(files))
        report = import_replays(self.database, [str(self.folder)], progress)
        self.report = report
        self.reasons = {
            os.path.relpath(file, self.folder).replace(os.sep, "/"): reason
            for file, reason in report.refused
        }
        return report.imported, report.duplicates, sorted(self.reasons)

    def players(self):
        return [player for (player,) in self.database.rows("SELECT player FROM games ORDER BY id")]


@pytest.fixture
def shelf(tmp_path, home):
    return Shelf(tmp_path / "replays", home)


def test_a_game_comes_back_as_it_was_read(shelf):
    assert shelf.run({"deep/er/GAME.TXT": avf()}) == (1, 0, [])
    assert load_game(shelf.database, 1) == read_replay(avf()).recording


def test_the_same_game_counts_once_in_any_file_zip_or_format(shelf):
    files = {name: write(PLAY) for name, write in WRITERS.items()}
    assert shelf.run({**files, "all.zip": zipped(files)}) == (1, 2 * len(files) - 1, [])
    assert shelf.run() == (0, 2 * len(files), [])


def test_another_time_layout_or_player_is_another_game(shelf):
    plays = (PLAY, Play(step=110), Play(mines="*.. ... .**"), Play(name=b"Bo"))
    assert shelf.run({str(n): avf(play) for n, play in enumerate(plays)}) == (4, 0, [])


@pytest.mark.parametrize("names", [(b"", b"Ann"), (b"Ann", b"")])
def test_a_copy_without_the_name_is_the_same_game(shelf, names):
    assert shelf.run({str(n): evf(Play(name=name)) for n, name in enumerate(names)}) == (1, 1, [])
    assert shelf.players() == ["Ann"]


def test_bad_replays_are_refused_and_other_files_passed_over(shelf):
    bad = {
        "cut.avf": avf()[:90],
        "cut-and-renamed": rmv()[:90],
        "empty.EVF": b"",
        "text.mvf": b"404 Not Found",
        "unplayed.evf": evf(Play(".1")),
        "cut.zip": zipped({"a": avf()})[:-30],
        "a.rar": b"Rar!\x1a\x07\x00",
        "renamed": b"7z\xbc\xaf\x27\x1c",
    }
    other = {
        "notes.txt": b"hello",
        "empty": b"",
        "board.mbf": bytes.fromhex("04 03 00 02 01 00 03 02"),
        ".DS_Store": b"\0\0\0\1Bud1" + bytes(99),
        "._good.avf": b"\0\5\x16\7" + bytes(99),
        "film.mp4": b"\0\0\0\x18ftypmp42" + bytes(5 * 2**20),
        "mac.zip": zipped({"__MACOSX/._a.avf": b"?", "folder.avf/": b""}),
    }
    assert shelf.run({**bad, **other, "good.avf": avf()}) == (1, 0, sorted(bad))
    assert "unpack" in shelf.reasons["a.rar"] and "unpack" in shelf.reasons["renamed"]
    assert shelf.report.summary == "1 game was imported. 8 files were refused."


def test_a_bad_game_in_an_evfs_file_costs_only_itself(shelf):
    data = evfs(evf(), evf(mode=11), evf(Play(step=20)), evf(Play(step=30)))[:-9]
    assert shelf.run({"games.evfs": data}) == (2, 0, ["games.evfs"])


def test_zip_files_nest_three_deep(shelf):
    data = zipped({"4.avf": game(4)})
    for depth in (3, 2, 1):
        data = zipped({"in.zip": data, f"{depth}.avf": game(depth)})
    assert shelf.run({"a.zip": data}) == (3, 0, ["a.zip/in.zip/in.zip/in.zip"])
    assert os.listdir(shelf.folder) == ["a.zip"]


def test_a_zip_file_that_shows_a_replay_through_is_still_a_zip_file(shelf):
    data = bytearray(zipped({"a": game(1), "b": game(2)}, zipfile.ZIP_STORED))
    data[5] = 3  # as p7zip writes it, and as AVF gives its level
    assert shelf.run({"a.zip": data}) == (2, 0, [])


def test_a_refused_member_keeps_its_chinese_name(shelf):
    data = zipped({"NAME.avf": game(1)[:40]}).replace(b"NAME", "高级".encode("gbk"))
    assert shelf.run({"a.zip": data}) == (0, 0, ["a.zip/高级.avf"])


def test_members_that_cannot_be_unpacked(shelf):
    locked = bytearray(zipped({"a.avf": game(1), "b.avf": game(2)}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    flipped = zipped({"a.avf": game(3), "b.avf": game(4)}, zipfile.ZIP_STORED)
    files = {
        "locked.zip": locked,
        "bzip.zip": zipped({"a.avf": game(5)}, zipfile.ZIP_BZIP2),
        "flipped.zip": flipped.replace(b"Skin", b"Skim", 1),
        "large.zip": zipped({"a.avf": game(6) + bytes(4 * 2**20)}),
    }
    assert shelf.run(files) == (2, 0, sorted(f"{name}/a.avf" for name in files))
    assert "4 MB" in shelf.reasons["large.zip/a.avf"]


def test_a_zip_bomb_is_left_early(shelf, monkeypatch):
    monkeypatch.setattr(search, "FREE_MEGABYTES", 1)
    data = zipped({str(n): bytes(10**6) for n in range(10)})
    for _ in range(2):
        data = zipped({f"{n}.zip": data for n in range(30)})
    steps = []
    assert shelf.run({"bomb.zip": data, "good": avf()}, steps.append) == (1, 0, ["bomb.zip"])
    assert len(steps) < 100


def test_the_limits_on_inner_zips_and_lists_of_names(shelf, monkeypatch):
    monkeypatch.setattr(search, "MOST_INNER_ZIP_MEGABYTES", 1)
    monkeypatch.setattr(search, "MOST_LISTING_MEGABYTES", 1)
    inner = zipped({"a": bytes(2**21)}, zipfile.ZIP_STORED)
    files = {
        "a.zip": zipped({"in.zip": inner}),
        "b.zip": zipped({f"{n:60000}": b"" for n in range(20)}),
    }
    assert shelf.run(files) == (0, 0, ["a.zip/in.zip", "b.zip"])


def test_damaged_zip_files_stop_nothing(shelf):
    chance, files = random.Random(1), {}
    whole = zipped({"a.avf": avf(), "é.zip": zipped({"b.rmv": rmv()})})
    for number in range(400):
        data = bytearray(whole)
        data[-chance.choice([chance.randint(1, 140), chance.randint(1, len(data))])] ^= (
            chance.randint(1, 255)
        )
        files[f"{number}.zip"] = data
    imported, duplicates, refused = shelf.run(files)
    assert imported == 1 and duplicates and refused


@posix_only
def test_loops_pipes_and_lost_files(shelf):
    shelf.put({"sub/a.avf": avf()})
    os.symlink(shelf.folder, shelf.folder / "sub" / "loop")
    os.symlink("self", shelf.folder / "self")
    os.symlink("nowhere", shelf.folder / "lost.avf")
    os.mkfifo(shelf.folder / "pipe.avf")
    assert shelf.run() == (1, 0, ["lost.avf"])


def test_a_file_that_vanishes_is_refused(shelf):
    def remove_once_reached(done):
        if done:
            (shelf.folder / "b.avf").unlink(missing_ok=True)

    assert shelf.run({"a.avf": game(1), "b.avf": game(2)}, remove_once_reached) == (1, 0, ["b.avf"])


def test_progress_only_rises(shelf):
    steps = []
    shelf.run(
        {"a": game(0), "b.zip": zipped({str(n): game(n) for n in range(9)}), "c": game(9)},
        steps.append,
    )
    assert steps == sorted(steps) and steps[0] == 0 and 0.8 < steps[-1] <= 1
    assert len(set(steps)) > 9


def test_cancelling_keeps_what_was_stored_and_a_second_run_finishes(shelf, monkeypatch):
    def cancel(done):
        if done > 0.55:
            raise CancelledError

    monkeypatch.setattr(importing, "_BATCH_GAMES", 4)
    with pytest.raises(CancelledError):
        shelf.run({"a.zip": zipped({str(n): game(n) for n in range(10)})}, cancel)
    assert shelf.run() == (6, 4, [])


def test_a_full_disk_stops_it_with_true_counts(shelf, monkeypatch):
    def connect_to_small_disk(path, connect=sqlite3.connect, **options):
        connection = connect(path, **options)
        connection.execute(f"PRAGMA max_page_count = {pages}")
        return connection

    shelf.run({"first": game(0)})
    pages = os.path.getsize(shelf.database.path) // 4096
    with monkeypatch.context() as patch:
        patch.setattr(importing, "_BATCH_GAMES", 5)
        patch.setattr(sqlite3, "connect", connect_to_small_disk)
        imported, _, _ = shelf.run({f"game {n}": game(n) for n in range(1, 100)})
    assert 0 < imported == len(shelf.players()) - 1 < 99
    assert "full" in shelf.report.summary
    assert shelf.run() == (99 - imported, 1 + imported, [])


def test_a_lock_is_told_every_time(shelf, monkeypatch):
    shelf.run({"a": avf()})
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(shelf.database.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(2):
            assert shelf.run() == (0, 0, [])
            assert "again to finish" in shelf.report.trouble


def test_an_import_into_a_locked_history_says_so(shelf, monkeypatch):
    shelf.run({"a": avf()})
    monkeypatch.setattr(database_module, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(shelf.database.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        shelf.run()
    assert "other program" in shelf.report.trouble


def import_command(path, *options):
    arguments = build_parser().parse_args(["import", str(path), *options])
    return arguments.run(arguments)


def test_the_command(shelf, capsys):
    shelf.put({"a": avf(), "b": avf(), "c.avf": b""})
    assert import_command(shelf.folder, "--json") == 0
    report = json.loads(capsys.readouterr().out)
    (refusal,) = report.pop("refused")
    assert report == {"imported": 1, "duplicates": 1}
    assert list(refusal) == ["file", "reason"] and refusal["file"].endswith("c.avf")
    assert import_command(shelf.folder / "a") == 0
    assert "1 game was already" in capsys.readouterr().out
    assert import_command(shelf.folder / "\x1b[2J") == 1
    assert "\\x1b[2J: " in capsys.readouterr().err


def test_the_command_takes_a_code_page_and_refuses_an_unknown_one(shelf):
    shelf.put({"a.avf": avf(Play(name="\tGröße  2".encode("cp1252")))})
    refused = sweeper("import", shelf.folder, "--encoding", "klingon")
    assert refused.returncode and refused.stderr.count("\n") == 1 and "cp1252" in refused.stderr
    assert import_command(shelf.folder, "--encoding", "cp1252") == 0
    report = json.loads(sweeper("stats", "--player", "Größe\t2", "--json").stdout)
    assert (report["players"], report["played"]) == (["Größe 2"], 1)


def test_the_command_names_an_assumed_code_page_and_what_it_gave(tmp_path, capsys):
    for name in ("Müller".encode(), "Иван".encode("cp1251"), b"Ann"):
        (tmp_path / f"{name.hex()}.avf").write_bytes(avf(Play(name=name)))
    import_command(tmp_path)
    assert "Unicode (utf-8) was assumed for these names: Müller." in capsys.readouterr().out
    import_command(tmp_path, "--json")
    assumed = json.loads(capsys.readouterr().out)["assumed_encodings"]
    assert assumed == {"utf-8": ["Müller"], "gbk": ["Иван".encode("cp1251").decode("gbk")]}
    import_command(tmp_path, "--encoding", "cp1251")
    assert "assumed" not in capsys.readouterr().out
