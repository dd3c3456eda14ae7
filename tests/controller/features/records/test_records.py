"""The history as the dialogs ask for it, its upkeep, and its words."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from sweeper.controller.core import labels
from sweeper.controller.core.history.analysis import judge_losses
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.labels import level_heading
from sweeper.controller.features.records.headlines import (
    headlines,
    other_results,
    outcome,
    statistics_lines,
)
from sweeper.controller.features.records.records import Listing, Records
from sweeper.dealing.daily import WEEK, daily_deal
from sweeper.gui.shell.window import THEME
from sweeper.model.errors import CancelledError
from sweeper.model.game import Game
from sweeper.model.options import SPEED_BEGINNER, Grade, Level, Mode, Shape
from sweeper.model.played.metrics import Metric, Result, figures_of
from sweeper.model.played.recording import record
from sweeper.model.standing import Help, Origin
from sweeper.solver.odds import Solver
from sweeper.storage.games.browsing import Selection
from sweeper.storage.games.players import edit_player
from sweeper.storage.games.rankings import Wins
from tests.sessions import PLAIN, WALL, begin, figures, history, insert, store
from tests.support import EXPERT, board, sweeper

MONDAY = daily_deal(date(2026, 1, 5))


@pytest.fixture
def session(start):
    return start()


def answer(question, *arguments):
    answers = []
    question(*arguments, answers.append)
    (only,) = answers
    return only


def test_a_listing_marks_each_levels_best_times(session):
    rows = [{"ms": 5}, {"ms": 9}, {"ms": 7, "flagless": True}, {"ms": 8, "flagless": True}]
    rows += [{"ms": 1, "origin": Origin.KNOWN}, {"level": Level(EXPERT)}, {"ms": 1, "player": "A"}]
    for row in rows:
        store(session.store.database, **row)
    records = Records(session.games, Jobs())
    assert answer(records.select, Selection()) == Listing([6, 5, 4, 3, 2, 1], {1, 3, 6})
    assert answer(records.select, Selection("A")) == Listing([7], {7})
    assert answer(records.players).names == ["A"]
    assert answer(records.levels, "A").won == [PLAIN]


def test_an_answer_includes_the_last_move(session):
    session.games.start(WALL), session.games.game.open(12)
    assert answer(Records(session.games, Jobs()).figures, WALL.level, None).played == 1


def test_a_newer_question_replaces_an_unanswered_one(session, timers):
    store(session.store.database)
    records, answers = Records(session.games, Jobs(timers)), []
    records.games([1], answers.append)
    records.select(Selection(), answers.append)
    records.select(Selection("nobody"), answers.append)
    assert records.loading
    timers.settle()
    assert answers == [Listing([], set())] and not records.loading


def test_the_game_in_progress_cannot_be_deleted_until_it_is_over(session):
    store(session.store.database)
    session.games.start(WALL), session.games.game.open(12), session.store.saver.flush()
    records = Records(session.games, Jobs())
    assert records.game_in_progress == 2
    records.delete([1, 2], lambda: None)
    assert [game.id for game in history(session)] == [2]
    session.games.game.open(1)
    records.delete([2], lambda: None)
    session.close()
    assert history(session) == []


@pytest.mark.parametrize(("doomed", "left"), [(2, [1]), (1, [2])])
def test_a_deleted_game_that_could_be_brought_back_stays_deleted(session, doomed, left):
    store(session.store.database)
    (
        session.games.start(WALL),
        session.games.game.open(12),
        session.games.new_game(),
        session.store.saver.flush(),
    )
    Records(session.games, Jobs()).delete([doomed], lambda: None)
    assert session.games.can_bring_back == (doomed == 1)
    session.close()
    assert [game.id for game in history(session)] == left


def test_a_game_that_cannot_be_replayed_is_refused_in_a_sentence(session):
    store(session.store.database), store(session.store.database)
    session.store.database.write(
        lambda db: db.execute("UPDATE plays SET moves = 'x' WHERE game = 2")
    )
    found, errors = [], []
    for game in (1, 2):
        Records(session.games, Jobs(), errors.append).recording(game, found.append)
    assert [recording.ms for recording in found] == [9000] and "damaged" in str(errors[0])


def unjudged_loss(session):
    (
        session.games.start(WALL),
        session.games.game.open(12),
        session.games.game.open(1),
        session.store.saver.flush(),
    )
    session.store.database.write(lambda db: db.execute("UPDATE games SET loss = NULL"))


def chores_done(session):
    (game,) = session.store.database.rows("SELECT loss, analysed FROM games WHERE id = 1")
    return (game["loss"], game["analysed"]) == ("mistake", 1)


def test_chores_wait_while_a_clock_runs(session, timers):
    unjudged_loss(session)
    housekeeping = Housekeeping(session.games, session.settings, Jobs(timers))
    housekeeping.reconsider()
    session.games.new_game(), begin(session)
    housekeeping.reconsider(), housekeeping.hurry()
    assert timers.idle and not chores_done(session)
    session.clock.pause()
    housekeeping.reconsider()
    timers.settle()
    assert chores_done(session) and housekeeping.progress is None
    housekeeping.reconsider()
    assert timers.idle


@pytest.mark.parametrize("player", [None, "A"])
def test_a_waiting_loss_is_filed_by_its_first_mine_whoever_played_it(session, player):
    game = Game(board("*. .. .. .. **"))
    game.open(4), game.open(0), game.undo(), game.open(8)  # a 50/50, and then a certain mine
    recording = replace(record(game), player=player)
    session.store.database.write(lambda db: insert(db, recording, figures_of(game)))
    Housekeeping(session.games, session.settings, Jobs()).hurry()
    assert session.store.database.rows("SELECT loss FROM games")[0]["loss"] == "luck"


def test_chores_that_were_postponed_are_taken_up_again(session, timers):
    unjudged_loss(session)
    housekeeping = Housekeeping(session.games, session.settings, Jobs(timers))
    housekeeping.reconsider(), housekeeping.postpone()
    assert timers.idle
    housekeeping.reconsider(), timers.settle()
    assert chores_done(session)


def test_settings_and_the_unfinished_game_arrive_when_a_lock_ends(start, timers, monkeypatch):
    first = start()
    first.settings[THEME] = "dark"
    first.games.start(WALL), first.games.game.open(12), first.close()
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **how: connect(path, **how | {"timeout": 0})
    )
    with closing(sqlite3.connect(first.store.database.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        session = start(timers)
        assert not session.games.resume()
        assert "other program" in timers.until(session.store.notices.take)[0]
    timers.until(lambda: session.settings.loaded)
    assert (session.settings[THEME], session.games.game.tiles) == ("dark", first.games.game.tiles)


def test_a_games_outcome_in_words(session):
    store(session.store.database, paused=True)
    store(session.store.database, result="unfinished", paused=True, origin=Origin.KNOWN)
    store(session.store.database, result="lost", help=Help(since=0))
    session.store.database.write(
        lambda db: db.execute("UPDATE games SET loss = 'luck' WHERE id = 3")
    )
    assert [[labels.game_time(game), outcome(game)] for game in history(session)] == [
        ["9.000 s (paused)", "Won"],
        ["9.000 s", "Unfinished, known board"],
        ["9.000 s", "Lost, bad luck, assisted"],
    ]


def test_a_levels_statistics_in_words(session):
    assert dict(statistics_lines(figures(session)))["Best time"] == "-"
    store(session.store.database, ms=10_000, flagless=True, right=0)
    store(session.store.database, ms=5000, paused=True)
    store(session.store.database, result="lost"), store(session.store.database, result="unfinished")
    assert dict(statistics_lines(figures(session))) == {
        "Played": "4",
        "Won": "2 (50%)",
        "Lost": "1 (0 by bad luck, 0 by mistake)",
        "Unfinished": "1",
        "Streak": "0 (best 2)",
        "Best time": "5.000 s (paused)",
        "No flags": "10.000 s",
        "3BV/s": "3.00 (best 4.00)",
        "Efficiency": "90%",
    }


@pytest.mark.parametrize(
    ("level", "title"),
    [
        (Level(SPEED_BEGINNER, Mode.CLASSIC), "Speed Beginner (classic)"),
        (Level(EXPERT, Mode.NO_GUESS, Grade.HARD), "Expert (hard no-guess)"),
        (Level(Shape(20, 10, 30)), "20x10/30"),
    ],
)
def test_a_levels_title(level, title):
    assert labels.level_title(level) == title


def test_judging_a_waiting_loss_can_be_cancelled_in_mid_game(session):
    unjudged_loss(session)
    with pytest.raises(CancelledError):
        judge_losses(session.store.database, None, Solver(lambda: True), lambda done: None)
    assert [game.loss for game in history(session)] == [None]


def test_an_archive_of_wins_is_told_with_no_rate_and_no_streak(start):
    database = start().store.database
    store(database, player="Ann"), store(database, player="Ann")
    text = sweeper("stats", "--player", "Ann").stdout
    assert "Best time" in text and "Streak" not in text and "(100%)" not in text


def test_a_daily_board_is_named_as_one_and_never_as_a_known_board(session):
    store(session.store.database, WEEK[0], origin=Origin.KNOWN, deal=MONDAY)
    monday = figures(session, WEEK[0])
    assert level_heading(monday.level, monday.daily) == "Daily board 9x9"
    assert answer(Records(session.games, Jobs()).levels, None).daily == {WEEK[0]}
    assert (headlines(monday)[0].remark, other_results(monday)) == ("daily board", "")
    assert "Streak" not in dict(statistics_lines(monday))
    assert list(map(outcome, history(session))) == ["Won"]


@pytest.mark.parametrize(
    ("origin", "said"),
    [
        (Origin.FRESH, "Won"),
        (Origin.KNOWN, "Won, known board"),
        (Origin.CHOSEN, "Won, chosen by 3BV"),
    ],
)
def test_a_custom_game_on_the_level_of_a_daily_board_is_no_daily_board(session, origin, said):
    store(session.store.database, WEEK[0], origin=Origin.KNOWN, deal=MONDAY)
    store(session.store.database, WEEK[0], origin=origin)
    listed = [(level_heading(game.level, game.daily), outcome(game)) for game in history(session)]
    assert listed == [("Daily board 9x9", "Won"), ("9x9/11 (easy no-guess)", said)]
    assert not figures(session, WEEK[0]).daily
    assert not answer(Records(session.games, Jobs()).levels, None).daily


def test_a_daily_board_from_before_they_forgave_is_known_by_its_days_attempt(session):
    database, strict = session.store.database, MONDAY._replace(forgiving=False)
    for started in (5, 6):  # the attempt, and a second try
        store(database, WEEK[0], started=started, origin=Origin.KNOWN, deal=strict)
    store(database, WEEK[0], started=7, origin=Origin.KNOWN)
    attempt = "INSERT INTO days (day, helped, started) VALUES ('2026-01-05', 0, 5)"
    database.write(lambda connection: connection.execute(attempt).rowcount)
    assert [game.daily for game in history(session)] == [True, True, False]


def test_my_games_include_those_of_a_player_who_is_me(session):
    database, records = session.store.database, Records(session.games, Jobs())
    for started, (ms, player) in enumerate([(9, None), (5, "Me"), (1, "Other"), (7, "Me too")], 1):
        store(database, ms=ms, player=player, started=started)
    store(database, Level(EXPERT), player="Me", started=5)
    store(database, ms=2, player="Me", started=1)  # a replay of the first, saved by Sweeper
    for name in ("Me", "Me too"):
        edit_player(database, name, name, own=True)
    assert answer(records.select, Selection()) == Listing([5, 4, 2, 1], {2, 5})
    assert answer(records.levels, None).played == [PLAIN, Level(EXPERT)]
    assert [game.id for game in answer(records.ranking, Wins(PLAIN), Metric.TIME)] == [2, 4, 1]
    assert [game.id for game in answer(records.ranking, Wins(PLAIN), Metric.BBBV)] == [2]
    assert [game.id for game in figures(session).recent_wins] == [1, 2, 4]
    assert [game.id for game in history(session)] == [1, 2, 4, 5]
    assert json.loads(sweeper("stats", "--json").stdout)["won"] == 4


def test_my_win_rate_and_streak_are_not_raised_by_another_programs_wins(session):
    database = session.store.database
    for started in range(10, 15):
        store(database, player="Me", started=started)
    store(database, player="Me", result="lost", started=15)
    edit_player(database, "Me", "Me", own=True)
    assert answer(Records(session.games, Jobs()).players).first is None
    shown = {each.name: each.remark for each in headlines(figures(session))}
    assert shown["Won"] == "" and "Streak" not in shown
    assert "Streak" not in dict(statistics_lines(figures(session)))
    store(database, result="lost", started=1), store(database, started=2)
    lines = dict(statistics_lines(figures(session)))
    assert (lines["Won"], lines["Streak"]) == ("6 (50% of 2 in Sweeper)", "1 (best 1)")
    assert figures(session).unranked == 0


def test_a_board_cleared_with_mistakes_is_enough_to_open_on(session):
    store(session.store.database, result=Result.LOST)
    store(session.store.database, WEEK[0], result=Result.CLEARED, origin=Origin.KNOWN)
    assert answer(Records(session.games, Jobs()).levels, None).won == [WEEK[0]]


def test_the_json_says_when_a_streak_is_only_that_of_an_archive_of_wins(session):
    for player in (None, "A"):
        store(session.store.database, player=player)
    for options, only_wins in (((), False), (("--player", "A"), True)):
        (level,) = json.loads(sweeper("stats", "--json", *options).stdout)["levels"]
        assert (level["streak"], level["only_wins"]) == (1, only_wins)
