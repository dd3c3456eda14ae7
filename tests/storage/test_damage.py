"""Damage costs only what is damaged."""

import json
import random
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from sweeper.cli import main
from sweeper.controller import labels
from sweeper.model.options import Level, Shape
from sweeper.storage import database, schema
from sweeper.storage.games.browsing import Order, Selection, games_with_ids, select_games
from sweeper.storage.games.history import load_game
from sweeper.storage.games.statistics import level_statistics, levels_played
from tests.sessions import WALL, begin, history, results, win
from tests.support import FIXTURES, seeded, sweeper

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
    if session.resume():
        session.pause(False)
        session.game.flag(0)
    for level in levels_played(session.database):
        labels.statistics_lines(level_statistics(session.database, level))
    for order in Order:
        ids = select_games(session.database, Selection(order=order))
    games = games_with_ids(session.database, ids)
    for game in games:
        assert labels.date(game.started) and labels.outcome_phrases(game)
        if recording := load_game(session.database, game.id):
            recording.game()
    session.close()
    assert not any("went wrong" in notice for notice in session.notices.take())
    return games


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda fixture: fixture.stem)
def test_no_flipped_byte_stops_the_game_or_costs_more_than_a_row(home, path, start, fixture):
    original, chance = fixture.read_bytes(), random.Random(1)
    path.write_bytes(original)
    whole = len(use_everything(start()))
    used = [at for at, byte in enumerate(original) if byte]
    for at, byte in [
        (2984, 0xC3),
        *((chance.choice(used), chance.randrange(256)) for _ in range(45)),
    ]:
        shutil.rmtree(home), home.mkdir()
        path.write_bytes(original[:at] + bytes([byte]) + original[at + 1 :])
        games = use_everything(start())
        in_a_header = at % 4096 < 8 or 60 <= at < 64  # a page's own, or the schema's version
        assert len(games) >= whole - 1 or in_a_header, (at, byte)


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
        for value in chance.sample(NONSENSE, 3):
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
    assert not session.resume()
    assert "cannot be resumed" in session.notices.take()[0]
    later = start()
    assert not later.resume() and not later.notices.take()


@pytest.mark.parametrize(
    ("damage", "games"),
    [
        (lambda data: b"not a database" * 99, 0),
        (lambda data: data[:-5000], 3),
        (lambda data: bytes(4096) + data[4096:], 3),
        (lambda data: data.replace(b"bbbv INTEGER", b"bbbw INTEGER"), 3),
        (lambda data: data.replace(b"id INTEGER PRIMARY", b"id INTEGEX PRIMARY"), 3),
        (lambda data: data[:59] + b"\x18" + data[60:], 3),
        (lambda data: data[:12288] + b"\xea" + data[12289:], 3),
    ],
    ids=["replaced", "cut", "first page", "renamed column", "column type", "encoding", "page type"],
)
def test_a_corrupt_file_is_set_aside_and_its_games_carried_over(path, home, damage, games):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    result = sweeper("stats", "--json")
    (kept,) = home.glob("sweeper-damaged-*.db")
    assert result.stderr.count(kept.name) == 1
    assert json.loads(result.stdout)["played"] == games
    if games == 0:
        assert kept.read_bytes() == damaged


def test_a_garbled_default_is_found_before_it_marks_every_game(path, start, clock):
    history(start())
    column = b"shown INTEGER NOT NULL DEFAULT "
    path.write_bytes(path.read_bytes().replace(column + b"0", column + b"1"))
    session = start()
    session.choose(Level(Shape(9, 9, 11)))
    begin(session), session.saver.flush()
    assert win(session, clock, 5).record and len(history(session)) == 4


def test_deleted_games_do_not_come_back_with_a_rescue(path, start):
    history(start())
    names = ", ".join(column[1] for column in run_sql(path, "PRAGMA table_info(games)")[1:])
    for _ in range(8):
        run_sql(path, f"INSERT INTO games ({names}) SELECT {names} FROM games")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA secure_delete = OFF")  # some builds wipe what they delete
        connection.execute("DELETE FROM games WHERE id > 3")
    data = path.read_bytes()
    path.write_bytes(data[:100] + bytes(3996) + data[4096:])
    assert [game.id for game in history(start())] == [1, 2, 3]


def test_long_rows_and_settings_are_carried_over_whole(home, start):
    session = start()
    session.choose(Level(Shape(200, 200, 9000)))
    session.play(seeded(1, Shape(200, 200, 9000)))
    session.game.open(0)
    for _ in range(2001):
        session.game.flag(39999)
    session.close()
    before = load_game(session.database, 1)
    data = (home / "sweeper.db").read_bytes()
    (home / "sweeper.db").write_bytes(data[:100] + bytes(3996) + data[4096:])
    rescued = start()
    assert (load_game(rescued.database, 1), rescued.level) == (before, session.level)


def test_a_mistake_in_our_own_sql_is_not_damage(path, home, start, monkeypatch):
    before = path.read_bytes()
    broken = (*schema.MIGRATIONS, ("ALTER TABLE absent ADD COLUMN x",))
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", broken)
        assert "no such table" in start().notices.take()[0]
    assert path.read_bytes() == before
    session = start()
    assert session.database.rows("SELECT nonsense FROM games") == []
    assert [*home.iterdir()] == [path] and len(history(session)) == 3


def test_a_locked_database_is_not_waited_for_and_loads_late(path, start, monkeypatch):
    waits, connect = [], sqlite3.connect

    def watched_connect(path, **options):
        waits.append(options.get("timeout", 0))
        return connect(path, **options)

    monkeypatch.setattr(sqlite3, "connect", watched_connect)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        session = start()
        assert not session.resume() and not session.loaded
        assert sum(waits) <= 0.1 and not session.notices.take()
    session.change_settings(zoom=20)
    session.load_late(start().settings)
    assert (session.game.ms, session.settings.theme, session.settings.zoom) == (7500, "dark", 20)


def test_a_loss_that_was_never_judged_gets_its_cause(start, home):
    session = start()
    session.play(WALL)
    session.game.open(12), session.game.open(1)
    assert results(session) == ["lost"]
    run_sql(home / "sweeper.db", "UPDATE games SET loss = NULL")
    assert json.loads(sweeper("stats", "--json").stdout)["levels"][0]["mistakes"] == 1


def test_the_console_waits_out_a_short_lock(path, start):
    start().close()
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN EXCLUSIVE")
        release = threading.Timer(0.4, other.rollback)
        release.start()
        session = start(in_view=True)
        release.join()
    assert session.settings.theme == "dark" and session.resume()
