"""What each release stored opens whole, for ever."""

import shutil

from sweeper.controller.history.housekeeping import Housekeeping
from sweeper.controller.history.skills import skills_report
from sweeper.controller.jobs import Jobs
from sweeper.model.options import Grade, Level, Mode
from sweeper.model.played.metrics import figures_of
from sweeper.model.standing import Help
from sweeper.storage import connection, database, schema, training
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.history import load_game
from sweeper.storage.settings import PLAY_KEYS, Settings
from tests.sessions import figures, history
from tests.support import BEGINNER, EXPERT, FIXTURES


def install(version, home):
    home.mkdir()
    shutil.copy(FIXTURES / f"version-{version}.db", home / "sweeper.db")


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
        assert figures_of(load_game(session.database, game.id).game()) == game.figures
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
    assert all(figures_of(recordings[game.id].game()) == game.figures for game in games)
    assert list(recordings[1].path.events) == [(0, 70, 70, 1), (1000, 73, 74, 0)]
    assert recordings[2].help == Help(hints=(1,))
    (best,) = figures(session, Level(BEGINNER, Mode.NO_GUESS, Grade.EASY)).best_flagless
    assert (best.id, best.paused) == (1, True)

    assert training.finished_lessons(stored) == {"one-number"}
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
