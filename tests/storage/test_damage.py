"""Damage costs only what is damaged."""

import json
import os
import random
import shutil
import sqlite3
import threading
import time
from contextlib import closing
from pkgutil import resolve_name

import pytest

from sweeper.cli import main
from sweeper.controller.core import labels
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.records.headlines import outcome, statistics_lines
from sweeper.gui.shell.window import THEME, ZOOM
from sweeper.model.options import Level, Shape
from sweeper.storage import schema
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError, Trouble
from sweeper.storage.games.browsing import Order, Selection, games_with_ids, select_games
from sweeper.storage.games.history import load_game
from sweeper.storage.games.statistics import level_statistics, levels_played
from tests.sessions import WALL, begin, history, results, store, win
from tests.support import FIXTURES, sweeper

VERSIONS = sorted(FIXTURES.glob("version-*.db"))
NONSENSE = ("9e999", "-9e999", "-1", "1.5", "'x'", "''", "x'00ff'", "CAST(x'c3' AS TEXT)", "1e30")


@pytest.fixture
def path(home):
    home.mkdir()
    return shutil.copy(FIXTURES / "version-1.db", home / "sweeper.db")


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def use_everything(session):
    """Returns the games that can still be listed."""
    if not session.settings.loaded:  # it passes for a newer version's file
        return []
    if session.games.resume():
        session.clock.resume()
        session.games.game.flag(0)
    for level in levels_played(session.store.database):
        statistics_lines(level_statistics(session.store.database, level))
    for order in Order:
        ids = select_games(session.store.database, Selection(order=order))
    games = games_with_ids(session.store.database, ids)
    for game in games:
        assert labels.date(game.started) and outcome(game)
        if recording := load_game(session.store.database, game.id):
            recording.game()
    session.close()
    assert not any("went wrong" in notice for notice in session.store.notices.take())
    return games


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda fixture: fixture.stem)
def test_no_flipped_byte_stops_the_game(home, path, start, fixture):
    original, chance = fixture.read_bytes(), random.Random(1)
    used = [at for at, byte in enumerate(original) if byte]
    for at, byte in [
        (2984, 0xC3),
        *((chance.choice(used), chance.randrange(256)) for _ in range(15)),
    ]:
        shutil.rmtree(home), home.mkdir()
        path.write_bytes(original[:at] + bytes([byte]) + original[at + 1 :])
        use_everything(start())
        newer = at == 63  # the last byte of the schema's version
        assert newer or store(start().store.database) in [game.id for game in history(start())], at


def test_with_a_backup_no_flipped_byte_costs_more_than_a_row(home, path, start):
    whole = len(use_everything(start()))
    files, chance = {each: each.read_bytes() for each in home.iterdir()}, random.Random(1)
    used = [at for at, byte in enumerate(files[path]) if byte and at != 63]
    for at in chance.sample(used, 40):
        shutil.rmtree(home), home.mkdir()
        for each, data in files.items():
            each.write_bytes(data)
        path.write_bytes(files[path][:at] + chance.randbytes(1) + files[path][at + 1 :])
        use_everything(start())
        assert len(history(start())) >= whole - 1, at


def test_no_nonsense_in_a_value_costs_more_than_its_row(path, start, capsys):
    start().close()
    original, chance = path.read_bytes(), random.Random(1)
    columns = [
        (table, column[1])
        for table in ("games", "plays", "settings")
        for column in run_sql(path, f"PRAGMA table_info({table})")
        if not column[5]
    ]
    for table, column in columns:
        for value in chance.sample(NONSENSE, 2):
            path.write_bytes(original)
            run_sql(path, f"UPDATE {table} SET {column} = {value} WHERE rowid = 3")
            assert main(["stats", "--json"]) == 0
            report = json.loads(capsys.readouterr().out, parse_constant=pytest.fail)
            assert report["played"] >= 2 and report["won"] == 1
            assert {1, 2} <= {game.id for game in use_everything(start())}, (column, value)
    assert not list(path.parent.glob("sweeper-damaged*"))


def test_a_bad_row_is_reported(path, start):
    run_sql(path, "UPDATE games SET ms = 9e999 WHERE id = 3")
    result = sweeper("stats", "--json")
    assert json.loads(result.stdout)["played"] == 2 and "1 game" in result.stderr
    session = start()
    assert not session.games.resume()
    assert "cannot be resumed" in session.store.notices.take()[0]
    session.close()
    later = start()
    assert not later.games.resume() and not later.store.notices.take()


DAMAGE = {
    "replaced": lambda data: b"not a database" * 99,
    "emptied": lambda data: b"",
    "cut": lambda data: data[:-5000],
    "first page": lambda data: bytes(4096) + data[4096:],
    "renamed column": lambda data: data.replace(b"bbbv INTEGER", b"bbbw INTEGER"),
    "column type": lambda data: data.replace(b"id INTEGER PRIMARY", b"id INTEGEX PRIMARY"),
    "encoding": lambda data: data[:59] + b"\x02" + data[60:],
    "page type": lambda data: data[:12288] + b"\xea" + data[12289:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_corrupt_file_is_set_aside_and_its_backup_restored(path, home, start, damage):
    start().close()
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    start_up = start()
    start_up.close()
    (kept,) = home.glob("sweeper-damaged-*.db")
    (notice,) = start_up.store.notices.take()
    assert kept.name in notice and "3 games were recovered" in notice
    assert kept.read_bytes() == damaged
    session = start()
    assert (len(history(session)), session.settings[THEME]) == (
        3,
        "dark",
    ) and session.games.resume()


@pytest.mark.parametrize("letters", [b"CREATE TABLE games", b"bbbv INTEGER", b"CREATE TABLE plays"])
def test_a_garbled_table_costs_no_game_even_without_a_backup(path, start, letters):
    path.write_bytes(path.read_bytes().replace(letters, b"(" + letters[1:]))
    session = start()
    assert len(history(session)) == 3 and "Nothing was lost" in session.store.notices.take()[0]


def set_version(path, number):
    data = path.read_bytes()
    path.write_bytes(data[:60] + number.to_bytes(4, "big") + data[64:])


@pytest.mark.parametrize("version", range(1, len(VERSIONS) + 1))
def test_a_damaged_version_number_costs_no_game(home, path, version):
    fixture = FIXTURES / f"version-{version}.db"
    lower_or_known = {*range(len(VERSIONS) + 1)} - {version}
    for number in (*lower_or_known, *(version + 2**bit for bit in (8, 16, 31)), 0x7A7A7A7A):
        shutil.rmtree(home), home.mkdir(), shutil.copy(fixture, path)
        games, recoveries = run_sql(path, "SELECT id, ms FROM games"), []
        set_version(path, number)
        found = Database(str(home), recoveries.append).rows("SELECT id, ms, effective FROM games")
        assert [game[:2] for game in found] == games and recoveries[0].complete, number


@pytest.mark.parametrize(
    ("number", "change"),
    [
        (len(VERSIONS) + 1, "SELECT 1"),
        (999, "SELECT 1"),
        (257, "CREATE TABLE later (value)"),
        (99, "UPDATE sqlite_master SET sql = sql || ' LATER SYNTAX' WHERE name = 'plays'"),
    ],
)
def test_a_file_that_may_be_newer_is_never_touched(home, path, number, change):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA writable_schema = ON; {change}")
    set_version(path, number)
    before = path.read_bytes()
    with pytest.raises(StorageError) as refusal:
        store(Database(str(home)))
    assert refusal.value.trouble is Trouble.NEWER
    assert ([*home.iterdir()], path.read_bytes()) == ([path], before)


def test_a_damaged_file_with_a_newer_backup_is_left_to_the_newer_release(home, path):
    set_version(shutil.copy(path, home / "sweeper-backup.db"), 99)
    path.write_bytes(b"not a database" * 99)
    before = {file: file.read_bytes() for file in home.iterdir()}
    with pytest.raises(StorageError) as refusal:
        store(Database(str(home)))
    assert refusal.value.trouble is Trouble.NEWER
    assert {file: file.read_bytes() for file in home.iterdir()} == before


def test_a_deleted_file_comes_back_from_its_backup(path, start):
    start().close()
    path.unlink()
    assert len(history(start())) == 3


def test_without_a_backup_the_loss_is_told(path, home):
    path.write_bytes(b"not a database" * 99)
    result = sweeper("stats", "--json")
    assert json.loads(result.stdout)["played"] == 0 and "no backup" in result.stderr


def test_newer_rows_on_both_sides_of_a_bad_page_are_added_to_the_backup(path, start):
    start().close()
    database = start().store.database
    for number in range(4, 301):
        store(database, ms=0x7A0000 + number)
    data = bytearray(path.read_bytes())
    page = next(
        at
        for at in range(0, len(data), 4096)
        if data[at] == 13 and (0x7A0000 + 150).to_bytes(3, "big") in data[at : at + 4096]
    )
    data[page : page + 4096] = bytes(4096)
    path.write_bytes(data)
    session = start()
    ids = {game.id for game in history(session)}
    assert {1, 2, 3, 4, 300} <= ids and 150 not in ids and len(ids) > 200
    assert all(load_game(session.store.database, game) for game in ids)
    assert "after the backup" in session.store.notices.take()[0]


def test_a_damaged_file_never_replaces_a_good_backup(path, home, start):
    start().close()
    (root,) = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'plays'")[0]
    data = bytearray(path.read_bytes())
    data[4096 * (root - 1)] = 0xEA
    path.write_bytes(data)
    Database(str(home)).back_up(closing_down=True)
    assert run_sql(home / "sweeper-backup.db", "SELECT count(layout) FROM plays") == [(3,)]


def test_a_game_from_a_backup_sets_no_record(home, start, clock):
    first = start()
    begin(first), first.close()
    (home / "sweeper.db").write_bytes(b"")
    session = start()
    assert session.games.resume() and not win(session, clock, 1).record


def test_a_game_that_was_recovered_whole_keeps_its_record(home, start, clock):
    first, path = start(), home / "sweeper.db"
    begin(first), first.close()
    path.write_bytes(DAMAGE["renamed column"](path.read_bytes()))
    session = start()
    assert history(session) and list(home.glob("*damaged*"))
    assert session.games.resume() and win(session, clock, 1).record


@pytest.mark.parametrize("step", ["database.is_locked", "safety.recovery._add_newer_rows"])
def test_two_copies_that_meet_the_damage_at_once_recover_it_once(home, path, monkeypatch, step):
    path.write_bytes(DAMAGE["renamed column"](path.read_bytes()))
    name = f"sweeper.storage.{step}"
    go_on = resolve_name(name)

    def let_the_other_copy_go_first(*arguments):
        monkeypatch.setattr(name, go_on)
        store(Database(str(home)))
        return go_on(*arguments)

    monkeypatch.setattr(name, let_the_other_copy_go_first)
    assert len(Database(str(home)).rows("SELECT bbbv FROM games")) == 4
    assert len([*home.glob("*damaged*")]) == 1


def test_the_backup_is_renewed_once_on_each_day_with_a_change(home, start):
    database, backup = start().store.database, home / "sweeper-backup.db"

    def backed_up():
        session = start()
        Housekeeping(session.games, session.settings, Jobs()).hurry()
        return run_sql(backup, "SELECT count(*) FROM games")[0][0]

    store(database)
    assert backed_up() == 1
    store(database)
    assert backed_up() == 1
    for days, games in ((-1, 2), (4000, 3)):  # and after a clock that was far ahead
        os.utime(backup, (0, time.time() + 86400 * days))
        assert backed_up() == games
        store(database)


def test_a_mistake_in_our_own_sql_is_not_damage(path, home, start, monkeypatch):
    before = path.read_bytes()
    broken = (*schema.MIGRATIONS, ("ALTER TABLE absent ADD COLUMN x",))
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", broken)
        assert "no such table" in start().store.notices.take()[0]
    assert path.read_bytes() == before
    session = start()
    with pytest.raises(StorageError, match="no such column"):
        session.store.database.rows("SELECT nonsense FROM games")
    assert not list(home.glob("*damaged*")) and len(history(session)) == 3


def test_a_garbled_default_is_found_before_it_marks_every_game(path, start, clock):
    history(start())
    column = b"shown INTEGER NOT NULL DEFAULT "
    path.write_bytes(path.read_bytes().replace(column + b"0", column + b"1"))
    session = start()
    session.games.choose(Level(Shape(9, 9, 11)))
    begin(session), session.store.saver.flush()
    assert win(session, clock, 5).record and len(history(session)) == 4


def test_a_locked_database_is_not_waited_for_and_loads_late(path, start, monkeypatch, timers):
    waits, connect = [], sqlite3.connect

    def watched_connect(path, **options):
        waits.append(options.get("timeout", 0))
        return connect(path, **options)

    monkeypatch.setattr(sqlite3, "connect", watched_connect)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        session = start(timers)
        assert not session.games.resume() and not session.settings.loaded
        assert sum(waits) <= 0.1 and not session.store.notices.take()
    session.settings[ZOOM] = 20
    timers.until(lambda: session.settings.loaded)
    assert (session.games.game.ms, session.settings[THEME], session.settings[ZOOM]) == (
        7500,
        "dark",
        20,
    )


def test_a_loss_that_was_never_judged_gets_its_cause(start, home):
    session = start()
    session.games.start(WALL)
    session.games.game.open(12), session.games.game.open(1)
    assert results(session) == ["lost"]
    run_sql(home / "sweeper.db", "UPDATE games SET loss = NULL")
    assert json.loads(sweeper("stats", "--json").stdout)["levels"][0]["mistakes"] == 1


def test_the_console_waits_out_a_short_lock(path, start):
    start().close()
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN EXCLUSIVE")
        release = threading.Timer(0.4, other.rollback)
        release.start()
        session = start()
        release.join()
    assert session.settings[THEME] == "dark" and session.games.resume()


def test_games_are_saved_while_a_backup_is_checked(start, monkeypatch):
    database = start().store.database
    store(database)
    monkeypatch.setattr(
        "sweeper.storage.safety.backups.require_sound", lambda copy: store(database)
    )
    database.back_up()
    assert len(select_games(database, Selection())) == 2


def test_the_draft_of_a_backup_that_was_cut_short_is_removed(home, start):
    database = start().store.database
    store(database)
    old, new = home / "sweeper-backup.db.00.part", home / "sweeper-backup.db.01.part"
    old.touch(), new.touch(), os.utime(old, (0, time.time() - 86400))
    database.back_up()
    assert list(home.glob("*.part")) == [new]
