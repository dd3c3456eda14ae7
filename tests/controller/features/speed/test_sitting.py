import pytest

from sweeper.controller.features.speed.sitting import read_sitting
from sweeper.model.options import Grade, Level, Mode
from sweeper.model.played.metrics import Metric
from sweeper.model.standing import Help, Origin
from sweeper.storage.database import Database
from tests.sessions import store
from tests.support import BEGINNER, EXPERT

HOUR = 3600_000
NOW = 500_000 * HOUR


@pytest.fixture
def database(home):
    database = Database(str(home))
    for hours in range(24, 30):
        store(database, ms=10_000, started=NOW - hours * HOUR)
    return database


def test_a_sitting_runs_back_to_a_long_break_and_is_set_beside_the_wins_before(database):
    first = store(database, ms=8000, started=NOW - 5 * HOUR)
    fastest = store(database, ms=9000, bbbv=30, solved=30, started=NOW - 3 * HOUR)
    store(database, ms=1000, help=Help(since=0), started=NOW - 2 * HOUR)
    assert "three wins" in read_sitting(database, {}, NOW).comparison()
    store(database, ms=10_000, started=NOW - HOUR)
    store(database, Level(EXPERT), result="lost", started=NOW)
    store(database, player="Rival", started=NOW)
    store(database, result="unfinished", started=NOW)
    sitting = read_sitting(database, {}, NOW)
    assert (len(sitting.games), len(sitting.wins), sitting.over) == (5, 3, False)
    bests = [sitting.best(metric)[sitting.shape].id for metric in (Metric.TIME, Metric.SPEED)]
    assert bests == [first, fastest]
    assert [sitting.lead(game) for game in sitting.games[:3]] == [None, 0, None]
    assert sitting.comparison() == "This sitting is 25% above your usual speed."


def test_each_level_has_its_best_and_of_equals_it_is_the_first(database):
    expert = store(database, Level(EXPERT), ms=90_000, started=NOW - 2 * HOUR)
    first = store(database, ms=8000, started=NOW - HOUR)
    store(database, ms=8000, started=NOW)
    best = read_sitting(database, {}, NOW).best(Metric.TIME)
    assert {game.id for game in best.values()} == {expert, first}


def test_without_games_today_it_is_the_last_sitting(database):
    store(database, started=0), store(database, started=NOW + 999 * HOUR)
    sitting = read_sitting(database, {}, NOW)
    assert (len(sitting.games), sitting.over) == (6, True)
    assert "too few earlier wins" in sitting.comparison()


def test_a_game_that_arrives_is_of_this_sitting_whatever_its_date(database):
    undated = store(database, started=0)
    assert [game.id for game in read_sitting(database, {undated: NOW}, NOW).games] == [undated]


def test_there_is_no_sitting_without_a_game(home):
    assert read_sitting(Database(str(home)), {}, NOW) is None


def test_a_known_or_graded_or_fair_board_is_not_the_best_of_a_sitting(database):
    fresh = store(database, ms=9000, started=NOW - HOUR)
    store(database, ms=1000, origin=Origin.KNOWN, started=NOW - 1)
    store(database, Level(BEGINNER, Mode.NO_GUESS, Grade.EASY), ms=1000, started=NOW)
    store(database, Level(BEGINNER, Mode.FAIR), ms=1000, started=NOW)
    assert read_sitting(database, {}, NOW).best(Metric.TIME)[BEGINNER].id == fresh


def test_a_sitting_of_wins_that_are_left_out_says_so(database):
    store(database, Level(BEGINNER, Mode.FAIR), started=NOW)
    assert "are left out" in read_sitting(database, {}, NOW).comparison()


def test_a_win_without_flags_is_held_against_others_like_it_once_there_are_five(database):
    for minutes in range(3):
        store(database, ms=20_000, flagless=True, started=NOW - minutes)
    assert "50% below" in read_sitting(database, {}, NOW).comparison()
    for hours in range(40, 45):
        store(database, ms=20_000, flagless=True, started=NOW - hours * HOUR)
    store(database, ms=10_000, started=NOW - HOUR)
    sitting = read_sitting(database, {}, NOW)
    assert "about your usual" in sitting.comparison()
    assert list(map(sitting.lead, sitting.games)) == [0] * 4
