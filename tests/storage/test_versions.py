"""What each release stored opens whole, for ever."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

from sweeper.controller.core.games.in_hand import BBBV, GRADE, MODE, SHAPE
from sweeper.controller.core.history.analysis import analyse_waiting, skills_report, stored_route
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import LANGUAGE, NEWCOMER
from sweeper.controller.features.play.moves import FLAG_FROM_NUMBER, QUESTION_MARKS
from sweeper.controller.features.play.sharing import PLAYER_NAME
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.formats.boards.puzzle_code import read_puzzle_code
from sweeper.gui.board.input.keys import KEYS, PLAY_KEYS
from sweeper.gui.board.input.pointer import HOLD_FLAGS
from sweeper.gui.board.input.target import CLICK_CHORDS
from sweeper.gui.board.motion.animator import ANIMATIONS
from sweeper.gui.board.view import FADE_FINISHED
from sweeper.gui.features.play.scene import SHOW_TIMER
from sweeper.gui.shell.room.sizing import AREA_SIZES, LEFT_SIZES, WINDOW_PLACE, WINDOW_STATE
from sweeper.gui.shell.window import DARK_DESKTOP, SHOW_COACH, SHOW_COUNTERS, THEME, ZOOM
from sweeper.model.field import WhatIf
from sweeper.model.options import EVIL, Grade, Level, Mode
from sweeper.model.played.metrics import Result, figures_of
from sweeper.model.progress import ignore_progress
from sweeper.model.standing import Help
from sweeper.storage import course, database, errors, following, schema, skills, training
from sweeper.storage.days import Attempt, read_attempts
from sweeper.storage.games import players
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.history import load_game
from sweeper.training.progress import Progress, Run
from sweeper.training.puzzles.player import PuzzleAttempt
from tests.sessions import WALL, changed_settings, figures, history, win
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
    assert (settings[SHAPE], settings[MODE], settings[THEME]) == (EXPERT, Mode.NO_GUESS, "dark")
    assert (settings[ZOOM], settings[CLICK_CHORDS], settings[QUESTION_MARKS]) == (48, False, True)
    assert settings[KEYS]["flag"] == ("x",) and not settings[NEWCOMER]
    Housekeeping(session.games, session.settings, Jobs()).hurry()
    games = history(session)
    assert [(g.figures.result, g.figures.ms, g.loss, g.fresh) for g in games] == [
        ("won", 12345, None, True),
        ("lost", 2000, "mistake", False),
        ("unfinished", 7500, None, False),
    ]
    for game in games:
        assert plays_as_stored(load_game(session.store.database, game.id), game)
    assert session.games.resume()
    assert (session.games.game.ms, session.games.game.assisted, session.games.game.mines_left) == (
        7500,
        True,
        98,
    )


def test_each_version_has_a_fixture():
    assert len([*FIXTURES.glob("version-*.db")]) == len(schema.MIGRATIONS)


def test_a_version_1_database_opens_whole(home, start):
    install(1, home)
    check_version_1(start())


def test_a_later_schema_migrates_it(home, start, monkeypatch):
    install(1, home)
    later = (*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",))
    for module in (database, errors, schema):
        monkeypatch.setattr(module, "MIGRATIONS", later)
    session = start()
    check_version_1(session)
    assert len(session.store.database.rows("SELECT note FROM games")) == 3
    assert session.store.database.rows("PRAGMA user_version")[0][0] == len(later)


def test_a_version_2_database_opens_whole(home, start):
    install(2, home)
    session = start()
    stored = session.store.database
    assert changed_settings(session) == {
        SHAPE: EXPERT,
        MODE: Mode.NO_GUESS,
        GRADE: Grade.MEDIUM,
        THEME: "classic",
        DARK_DESKTOP: True,
        LANGUAGE: "de",
        ZOOM: 48,
        SHOW_COACH: False,
        SHOW_COUNTERS: True,
        CLICK_CHORDS: False,
        QUESTION_MARKS: True,
        KEYS: PLAY_KEYS | {"new": ("F5",)},
        NEWCOMER: False,
        WINDOW_PLACE: (-20, 30),
        AREA_SIZES: (((30, 16), (1200, 800)),),
        WINDOW_STATE: "maximised",
    }
    Housekeeping(session.games, session.settings, Jobs()).hurry()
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

    assert session.games.resume()
    assert (session.games.game.ms, session.games.game.help, session.games.game.mines_left) == (
        7500,
        Help(since=1),
        98,
    )
    session.close()
    assert not session.store.notices.take() and not list(home.glob("*damaged*"))


def test_an_upgrade_keeps_the_old_file_and_tidies_names(home, start):
    install(2, home)
    with closing(sqlite3.connect(home / "sweeper.db")) as old, old:
        old.execute("UPDATE games SET player = ? WHERE player = 'Ann'", ("\tAnn \xa0Lee",))
    assert players.imported_players(start().store.database) == ["Ann Lee"]
    with closing(sqlite3.connect(home / "sweeper-before-upgrade.db")) as kept:
        assert kept.execute("PRAGMA user_version").fetchone() == (2,)
        assert kept.execute("SELECT count(*) FROM games").fetchone() == (5,)


def test_an_unfinished_game_of_an_earlier_release_was_put_down_cleanly(home, start, clock):
    install(1, home)
    with closing(sqlite3.connect(home / "sweeper.db")) as old, old:
        old.execute("UPDATE games SET fresh = 1, assisted = 0 WHERE id = 3")
        old.execute("UPDATE plays SET moves = substr(moves, 1, 7)")  # without its undo
    session = start()
    assert session.games.resume() and win(session, clock, 1).record


def test_a_version_3_database_opens_whole(home, start):
    install(3, home)
    session = start()
    stored = session.store.database
    assert changed_settings(session) == {
        SHOW_TIMER: False,
        ANIMATIONS: False,
        HOLD_FLAGS: True,
        PLAYER_NAME: "Zoë",
        NEWCOMER: False,
        LEFT_SIZES: (((9, 9), (900, 702)),),
    }
    games = history(session)
    assert [(g.id, g.figures.result, g.figures.ms, g.standing.value) for g in games] == [
        (1, "won", 11000, "ranked"),
        (2, "won", 5047, "interrupted"),
        (3, "won", 20000, "unranked"),
        (4, "lost", 3000, "unranked"),
        (5, "unfinished", 2000, "unranked"),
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
    assert session.games.resume() and session.games.game.deal.to_beat == 1234


def test_a_version_4_database_opens_whole(home, start):
    install(4, home)
    session = start()
    stored = session.store.database
    assert changed_settings(session) == {
        SHAPE: EVIL,
        MODE: Mode.FAIR,
        BBBV: BbbvRange(150, 250),
        FLAG_FROM_NUMBER: True,
        FADE_FINISHED: True,
    }
    games = history(session)
    assert [(g.id, g.figures.result, g.figures.ms, g.standing.value) for g in games] == [
        (1, "won", 11000, "ranked"),
        (3, "won", 12000, "ranked"),
        (4, "cleared", 20000, "unranked"),
        (5, "won", 5000, "assisted"),
        (6, "unfinished", 3000, "chosen"),
    ]
    assert all(figures_of(load_game(stored, game.id).game()) == game.figures for game in games)
    assert load_game(stored, 5).game().mines_shown
    assert figures(session).best_streak == 1  # a loss between the two wins was deleted
    assert stored.read(read_attempts)[date(2026, 12, 28)].mistakes == 1
    assert skills.load_past(stored, None, BEGINNER).games[0].advised == ["stalls"]
    assert following.followed_folder(stored) == "/replays/扫雷"
    assert following.known_files(stored, "/replays") == {"/replays/扫雷/a.avf": (100, 200)}

    progress = course.load_progress(stored)
    assert [*progress.attempts.values()] == [
        PuzzleAttempt(970, missed=False, solved=True),
        PuzzleAttempt(910, missed=True, solved=False),
    ]
    assert progress.reliable == {"1-1"}
    assert read_puzzle_code(progress.next_puzzle).layout.mines()[:3] == [2, 5, 14]

    assert session.games.resume()
    game = session.games.game
    assert game.may_move_mines and game.flagged_by_number and game.deal.seed == 3690266269137148473
    assert game.what_ifs == {0: WhatIf.MINE, 1: WhatIf.SAFE}
