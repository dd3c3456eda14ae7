"""The table of metrics in SQL, and the rankings that are made from it."""

from dataclasses import MISSING, fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.cli.commands.stats import csv_row
from sweeper.model.options import Level
from sweeper.model.played.metrics import Figures, Metric, Ratio, Result
from sweeper.model.standing import Help, Origin
from sweeper.storage.database import Database
from sweeper.storage.folder import connect
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.rankings import RANKED_METRICS, Wins, ranking, ranking_with_others
from sweeper.storage.games.rows import FIGURE_COLUMNS, in_sql
from sweeper.storage.games.statistics import level_statistics
from sweeper.storage.games.unfinished import store_clock
from tests.sessions import PLAIN, store
from tests.support import EXPERT

RATIOS = [metric for metric in Metric if isinstance(metric.value.formula, Ratio)]
COUNT = st.integers(0, 3) | st.integers(0, 10**6)


@pytest.fixture
def database(home):
    return Database(str(home))


def rankings(database, **only):
    return {
        metric: [game.id for game in ranking(database, Wins(PLAIN, **only), metric)]
        for metric in (*RANKED_METRICS, Metric.BBBV)
    }


@settings(max_examples=40)
@given(st.builds(Figures, **{each.name: COUNT for each in fields(Figures)} | {"bbbv": st.just(7)}))
def test_sql_and_python_agree_on_every_metric(figures):
    row = ", ".join(f"{getattr(figures, name)} AS {col}" for name, col in FIGURE_COLUMNS.items())
    connection = connect(":memory:")
    found = connection.execute(f"SELECT {', '.join(map(in_sql, RATIOS))} FROM (SELECT {row})")
    assert list(found.fetchone()) == pytest.approx([metric.of(figures) for metric in RATIOS])
    connection.close()


def test_every_ranked_metric_can_be_written_in_sql():
    assert set(RANKED_METRICS) <= set(RATIOS)


@pytest.mark.parametrize("field", fields(Figures), ids=lambda field: field.name)
def test_every_figure_is_measured_stored_and_exported(database, field):
    assert field.default is MISSING  # so that the type check finds each place that leaves it out
    store(database)
    (game,) = all_games(database)
    value = Result.LOST if field.name == "result" else getattr(game.figures, field.name) + 1
    column = FIGURE_COLUMNS[field.name]
    database.write(lambda db: db.execute(f"UPDATE games SET {column} = ?", (value,)))
    (changed,) = all_games(database)
    assert changed.figures == replace(game.figures, **{field.name: value})
    assert csv_row(changed) != csv_row(game)


def test_each_ranking_has_its_own_order_and_the_first_of_equals_stands(database):
    for ms, bbbv, left in ((9000, 45, 90), (5000, 20, 40), (8000, 20, 10), (5000, 20, 40)):
        store(database, ms=ms, bbbv=bbbv, solved=bbbv, left=left, right=0)
    assert rankings(database) == {
        Metric.TIME: [2, 4, 3, 1],
        Metric.SPEED: [1, 2, 4, 3],
        Metric.EFFICIENCY: [3, 1, 2, 4],
        Metric.BBBV: [2, 1],
    }


def test_only_a_players_clean_wins_on_the_level_compete(database):
    others = [{"help": Help(since=0)}, {"origin": Origin.KNOWN}, {"result": "lost"}]
    for row in ({}, *others, {"player": "A"}, {"level": Level(EXPERT)}):
        store(database, ms=10 if row else 9000, **row)
    assert all(games == [1] for games in rankings(database).values())


@pytest.mark.parametrize(("only", "games"), [({"flagless": True}, [2]), ({"since": 50}, [3])])
def test_rankings_without_flags_or_since_a_date(database, only, games):
    store(database, ms=1), store(database, ms=2, flagless=True), store(database, started=50)
    assert all(each == games for each in rankings(database, **only).values())


def test_a_win_with_no_time_has_no_speed(database):
    store(database, ms=0), store(database)
    found = rankings(database)
    assert (found[Metric.TIME], found[Metric.SPEED]) == ([1, 2], [2])


def test_the_csv_keeps_back_the_3bv_of_a_game_that_can_go_on(database):
    waiting, _ = store(database, result="unfinished"), store(database, result="unfinished")
    database.write(lambda connection: store_clock(connection, waiting, 9000, resumable=True))
    rows = map(csv_row, all_games(database))
    assert [(row["3bv"], row["solved_3bv"]) for row in rows] == [(None, None), (20, 20)]


def test_wins_that_set_no_record_are_listed_apart(database):
    helped, known = store(database, help=Help(since=0)), store(database, ms=5, origin=Origin.KNOWN)
    store(database, result="lost", origin=Origin.KNOWN)
    figures = level_statistics(database, PLAIN)
    assert [game.id for game in (*figures.other_wins, *figures.best_other)] == [
        helped,
        known,
        known,
    ]
    record = store(database)
    figures = level_statistics(database, PLAIN)
    assert (figures.won, figures.unranked, figures.other_wins) == (3, 2, [])
    games = ranking_with_others(database, Wins(PLAIN), Metric.TIME)
    assert [game.id for game in games] == [record, known, helped]
