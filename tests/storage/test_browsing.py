"""The history as a list, and what it adds up to."""

from dataclasses import replace

import pytest

from sweeper.controller.core.history.importing import import_replays
from sweeper.controller.features.records.headlines import record_line, trend
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.model.options import SPEED_BEGINNER, Grade, Level, Mode, Shape
from sweeper.model.played.metrics import Metric, Result
from sweeper.model.standing import Help, Origin
from sweeper.storage.database import Database
from sweeper.storage.games import statistics
from sweeper.storage.games.browsing import (
    Order,
    Selection,
    all_games,
    delete_games,
    games_with_ids,
    select_games,
)
from sweeper.storage.games.players import delete_player, imported_players
from sweeper.storage.games.statistics import level_statistics, levels_played
from tests.sessions import PLAIN, figures, history, store, win
from tests.support import BEGINNER, EXPERT

HOSTILE = "x'; DROP TABLE games; --"


@pytest.fixture
def database(home):
    return Database(str(home))


@pytest.fixture
def mixed(database):
    store(database, Level(EXPERT), "lost", 4000, started=30, bbbv=150, solved=6)
    store(database, PLAIN, "won", 5000, started=10, bbbv=25, solved=25)
    store(database, Level(BEGINNER, Mode.CLASSIC), "unfinished", 0, started=40, bbbv=9, solved=1)
    store(database, Level(SPEED_BEGINNER), "won", 9000, started=20, bbbv=15, solved=15)
    store(database, player=HOSTILE), store(database, player="")
    return database


def ids(games):
    return [game.id for game in games]


@pytest.mark.parametrize(
    ("order", "rising"),
    [
        (Order.DATE, [2, 4, 1, 3]),
        (Order.LEVEL, [4, 3, 2, 1]),
        (Order.RESULT, [1, 3, 2, 4]),
        (Metric.TIME, [3, 1, 2, 4]),
        (Metric.BBBV, [3, 4, 2, 1]),
        (Metric.SPEED, [3, 1, 4, 2]),
        (Metric.EFFICIENCY, [3, 1, 4, 2]),
    ],
)
def test_sorting(mixed, order, rising):
    assert select_games(mixed, Selection(order=order, descending=False)) == rising
    assert select_games(mixed, Selection(order=order)) == rising[::-1]


@pytest.mark.parametrize(
    ("selection", "found"),
    [
        (Selection(level=PLAIN), [2]),
        (Selection(level=Level(Shape(9, 9, 11))), []),
        (Selection(since=20), [3, 1, 4]),
        (Selection(result=Result.WON), [4, 2]),
        (Selection(level=PLAIN, result=Result.LOST), []),
        (Selection(HOSTILE), [5]),
        (Selection(""), [6]),
    ],
)
def test_filters(mixed, selection, found):
    assert select_games(mixed, selection) == found


@pytest.mark.parametrize(
    ("change", "hidden"),
    [
        ({}, True),
        ({"left": 12, "ms": 3000}, True),
        ({"left": 6}, False),
        ({"right": 1}, False),
        ({"chord": 1}, False),
        ({"result": "lost"}, False),
    ],
)
def test_games_given_up_in_their_opening_are_listed_only_if_asked_for(database, change, hidden):
    store(database, **{"result": "unfinished", "left": 5, "right": 0, "ms": 60_000} | change)
    assert select_games(database, Selection()) == ([] if hidden else [1])
    assert select_games(database, Selection(given_up=True)) == [1]


def test_a_page_keeps_its_order_and_leaves_out_what_is_gone(mixed):
    assert ids(games_with_ids(mixed, [4, 99, 1])) == [4, 1]
    assert games_with_ids(mixed, []) == []


def test_a_game_with_a_damaged_level_is_not_listed(mixed):
    mixed.write(lambda db: db.execute("UPDATE games SET mode = 'x' WHERE id = 1"))
    assert ids(games_with_ids(mixed, select_games(mixed, Selection()))) == [3, 4, 2]


def test_levels_and_players_come_in_order(mixed):
    hard, easy = (Level(BEGINNER, Mode.NO_GUESS, grade) for grade in (Grade.HARD, Grade.EASY))
    custom = Level(Shape(3, 3, 1))
    for level in (custom, hard, easy):
        store(mixed, level)
    beginner = [Level(BEGINNER, Mode.CLASSIC), easy, hard, PLAIN]
    assert levels_played(mixed) == [Level(SPEED_BEGINNER), *beginner, Level(EXPERT), custom]
    store(mixed, player="Y"), store(mixed, player="a")
    assert imported_players(mixed) == ["", "a", HOSTILE, "Y"]


def test_deleting_takes_all_that_belongs_to_a_game_and_nothing_else(mixed):
    for fill in (
        "INSERT INTO skills SELECT id, 'groups', 1, 0, x'' FROM games",
        "INSERT INTO drills (game, move, cell, technique) SELECT id, 1, 1, 'groups' FROM games",
    ):
        mixed.write(lambda db, fill=fill: db.execute(fill))
    delete_games(mixed, [2, 99]), delete_player(mixed, HOSTILE)
    assert (ids(all_games(mixed)), imported_players(mixed)) == ([1, 3, 4], [""])
    for table in ("plays", "skills", "drills"):
        assert {row["game"] for row in mixed.rows(f"SELECT game FROM {table}")} == {1, 3, 4, 6}


def test_best_times_are_five_ranked_wins_and_the_first_of_equals_stands(database):
    store(database, ms=1, help=Help(hints=(3,)), flagless=True)
    store(database, ms=1, origin=Origin.KNOWN, flagless=True)
    store(database, ms=1, result="lost", flagless=True)
    for ms in (70, 20, 60, 20, 50, 40):
        store(database, ms=ms, flagless=ms > 50)
    level = level_statistics(database, PLAIN)
    assert (ids(level.best), ids(level.best_flagless)) == ([5, 7, 9, 8, 6], [6, 4])
    assert level.best_speed == 1000
    delete_games(database, [5, 6])
    level = level_statistics(database, PLAIN)
    assert (ids(level.best), ids(level.best_flagless)) == ([7, 9, 8, 4], [4])


def test_the_means_weigh_each_win_alike_and_count_every_kind_of_click(database):
    store(database, ms=10_000, left=10, right=10, chord=20)
    store(database, ms=5000, left=20, right=0, chord=0)
    level = level_statistics(database, PLAIN)
    assert (level.mean_speed, level.best_speed, level.mean_efficiency) == (3, 4, 0.75)


def test_streaks_follow_the_dates_and_not_the_order_of_storing(database):
    outcomes = ["won", "won", "won", "unfinished", "won", "lost", "won", "won"]
    for started in (5, 2, 7, 0, 3, 6, 1, 4):
        store(database, result=outcomes[started], started=started, player="A")
    level = level_statistics(database, PLAIN, "A")
    assert (level.streak, level.best_streak, ids(level.recent_wins)) == (2, 3, [4, 7, 2, 8, 6, 3])


@pytest.mark.parametrize(("first", "line"), [(45, [45, 40, 40, 30, 30]), (0, [0] * 5)])
def test_the_chart_begins_with_the_record_that_stood(database, monkeypatch, first, line):
    monkeypatch.setattr(statistics, "_CHARTED_WINS", 5)
    for started, ms in enumerate([first, 80, 50, 40, 900, 30, 35]):
        store(database, ms=ms, started=started)
    level = level_statistics(database, PLAIN)
    assert (record_line(level), trend(level)) == (line, [50, 50, 40, 40, 35])


@pytest.mark.parametrize("player", [None, "A"])
def test_an_import_never_changes_the_records_set_here(start, clock, tmp_path, player):
    session = start()
    win(session, clock, 30)
    own, games, recording = figures(session), history(session), session.games.autosave.recording()
    faster = tuple(move._replace(ms=move.ms // 2) for move in recording.moves)
    path = tmp_path / "faster.evf"
    path.write_bytes(write_evf(replace(recording, moves=faster, ms=15_000, player=player)))
    assert import_replays(session.store.database, [str(path)], lambda done: None).imported == 1
    assert (figures(session), history(session)) == (own, games)
    (name,) = imported_players(session.store.database)
    (level,) = levels_played(session.store.database, name)
    assert level_statistics(session.store.database, level, name).best[0].figures.ms == 15_000
    session.games.new_game()
    assert win(session, clock, 20).record
