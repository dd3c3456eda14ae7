"""What each release stored opens whole, for ever."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

from sweeper.controller.core.history.analysis import analyse_waiting, skills_report, stored_route
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.model.options import Grade, Level, Mode
from sweeper.model.played.metrics import Result, figures_of
from sweeper.model.progress import ignore_progress
from sweeper.model.standing import Help
from sweeper.storage import connection, course, database, schema, training
from sweeper.storage.days import Attempt, read_attempts
from sweeper.storage.games import players
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.history import load_game
from sweeper.storage.settings import PLAY_KEYS, Settings
from sweeper.training.progress import Progress, Run
from tests.sessions import WALL, figures, history, win
from tests.support import BEGINNER, EXPERT, FIXTURES


def install(version, home):
    home.mkdir()
    shutil.copy(FIXTURES / f"version-{version}.db", home / "sweeper.db")


def plays_as_stored(recording, game):
    """An old game's effective clicks are 0 until it is analysed."""
    figures = figures_of(recording.game())
    return game.figures in (figures, replace(figures, effective=0))


def check_version_1(session):
    settings = session.settings
    assert (settings.level, settings.mode, settings.theme) == (EXPERT, Mode.NO_GUESS, "dark")
    assert (settings.zoom, settings.click_chords, settings.question_marks) == (48, False, True)
    assert settings.keys["flag"] == ("x",) and not settings.newcomer
    Housekeeping(session, Jobs()).hurry()
    games = history(session)
    assert [(g.figures.result, g.figures.ms, g.loss, g.fresh) for g in games] == [
        ("won", 12345, None, True),
        ("lost", 2000, "mistake", False),
        ("unfinished", 7500, None, False),
    ]
    for game in games:
        assert plays_as_stored(load_game(session.database, game.id), game)
    assert session.resume()
    assert (session.game.ms, session.game.assisted, session.game.mines_left) == (7500, True, 98)


def test_each_version_has_a_fixture():
    assert len([*FIXTURES.glob("version-*.db")]) == len(schema.MIGRATIONS)


def test_a_version_1_database_opens_whole(home, start):
    install(1, home)
    check_version_1(start())


def test_a_later_schema_migrates_it(home, start, monkeypatch):
    install(1, home)
    later = (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    monkeypatch.setattr(database, "MIGRATIONS", later)
    monkeypatch.setattr(connection, "MIGRATIONS", later)
    session = start()
    check_version_1(session)
    assert len(session.database.rows("SELECT note FROM games")) == 3
    assert session.database.rows("PRAGMA user_version")[0][0] == len(later)


def test_a_version_2_database_opens_whole(home, start):
    install(2, home)
    session = start()
    stored = session.database
    assert session.settings == Settings(
        level=EXPERT,
        mode=Mode.NO_GUESS,
        grade=Grade.MEDIUM,
        theme="classic",
        dark_desktop=True,
        language="de",
        zoom=48,
        coach=False,
        counters=True,
        click_chords=False,
        question_marks=True,
        keys=PLAY_KEYS | {"new": ("F5",)},
        newcomer=False,
        window_place=(-20, 30),
        window_sizes=(((30, 16), (1200, 800)),),
        window_state="maximised",
    )
    Housekeeping(session, Jobs()).hurry()
    games = history(session) + all_games(stored, "Ann")
    assert [(g.id, g.figures.result, g.figures.ms, g.loss, g.standing.value) for g in games] == [
        (1, "won", 11000, None, "ranked"),
        (2, "lost", 2000, "mistake", "unranked"),
        (3, "lost", 2000, "mistake", "unranked"),
        (5, "unfinished", 7500, None, "assisted"),
        (4, "won", 1000, None, "ranked"),
    ]
    recordings = {game.id: load_game(stored, game.id) for game in games}
    assert all(plays_as_stored(recordings[game.id], game) for game in games)
    assert list(recordings[1].path.events) == [(0, 70, 70, 1), (1000, 73, 74, 0)]
    assert recordings[2].help == Help(hints=(1,))
    (best,) = figures(session, Level(BEGINNER, Mode.NO_GUESS, Grade.EASY)).best_flagless
    assert (best.id, best.paused) == (1, True)

    assert course.finished_lessons(stored) == {"one-number"}
    learnt, *new = training.due_drills(stored, None, 5, 99)
    assert (learnt.game, learnt.mistake.move, learnt.repetition.streak) == (3, 1, 1)
    assert len(new) == 3  # two more were opening clicks
    assert skills_report(stored, "Ann").games == 1

    assert session.resume()
    assert (session.game.ms, session.game.help, session.game.mines_left) == (
        7500,
        Help(since=1),
        98,
    )
    session.close()
    assert not session.notices.take() and not list(home.glob("*damaged*"))


def test_an_upgrade_keeps_the_old_file_and_tidies_names(home, start):
    install(2, home)
    with closing(sqlite3.connect(home / "sweeper.db")) as old, old:
        old.execute("UPDATE games SET player = ? WHERE player = 'Ann'", ("\tAnn \xa0Lee",))
    assert players.imported_players(start().database) == ["Ann Lee"]
    with closing(sqlite3.connect(home / "sweeper-before-upgrade.db")) as kept:
        assert kept.execute("PRAGMA user_version").fetchone() == (2,)
        assert kept.execute("SELECT count(*) FROM games").fetchone() == (5,)


def test_an_unfinished_game_of_an_earlier_release_was_put_down_cleanly(home, start, clock):
    install(1, home)
    with closing(sqlite3.connect(home / "sweeper.db")) as old, old:
        old.execute("UPDATE games SET fresh = 1, assisted = 0 WHERE id = 3")
        old.execute("UPDATE plays SET moves = substr(moves, 1, 7)")  # without its undo
    session = start()
    assert session.resume() and win(session, clock, 1).record


def test_a_version_3_database_opens_whole(home, start):
    install(3, home)
    session = start()
    stored = session.database
    assert session.settings == Settings(
        timer=False,
        animations=False,
        hold_flags=True,
        player_name="Zoë",
        newcomer=False,
        left_sizes=(((9, 9), (900, 702)),),
    )
    games = history(session) + all_games(stored, "Anna")
    assert [(g.id, g.figures.result, g.figures.ms, g.standing.value) for g in games] == [
        (1, "won", 11000, "ranked"),
        (2, "won", 5047, "interrupted"),
        (3, "won", 20000, "unranked"),
        (5, "unfinished", 2000, "unranked"),
        (4, "lost", 3000, "unranked"),
    ]
    assert all(plays_as_stored(load_game(stored, game.id), game) for game in games)
    assert players.own_players(stored) == ["Anna"]
    assert stored.read(lambda connection: players.present_name(connection, "Ann")) == "Anna"
    analyse_waiting(stored, ignore_progress)
    assert skills_report(stored).games == 4
    assert all(game.figures.effective for game in history(session) if game.figures.result == "won")
    assert course.load_progress(stored) == Progress(
        finished=frozenset({"one-number"}),
        begun={"1-1": 2},
        solved={"one-number": 1},
        runs=(Run(7, "one-number", 10, 8, 42000),),
        declined=frozenset({739000}),
    )
    day, played_on = date(2026, 12, 21), date(2026, 12, 25)
    attempt = Attempt(day, False, games[2].started, played_on, Result.WON, 20000)
    assert stored.read(read_attempts) == {day: attempt}
    assert stored_route(stored, WALL.layout).clicks == 4
    assert session.resume() and session.game.deal.to_beat == 1234
