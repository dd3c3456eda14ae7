import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from sweeper.controller.core.games.in_hand import MODE, SHAPE
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import Setting
from sweeper.controller.features.play.moves import QUESTION_MARKS
from sweeper.gui.board.input.keys import KEYS
from sweeper.gui.board.input.target import CLICK_CHORDS
from sweeper.gui.shell.window import THEME, ZOOM
from sweeper.model.game import Status
from sweeper.model.options import Level, Mode
from sweeper.storage.games.history import load_game
from tests.sessions import WALL, changed_settings, every_setting, figures, history, results, win
from tests.support import EXPERT, board


def test_an_unfinished_game_resumes_paused_with_its_clock_and_mark(start, clock):
    first = start()
    first.games.new_game(seed=3)
    first.games.game.flag(0)
    first.games.game.open(40)
    first.games.game.set_cheat(True)
    clock.now += 12.345
    first.close()
    second = start()
    assert second.games.resume()
    game = second.games.game
    assert (game.tiles, game.ms, game.paused, game.assisted) == (
        first.games.game.tiles,
        12345,
        True,
        True,
    )
    game.set_paused(False)
    win(second, clock, 1)
    assert [(g.figures.result, g.figures.ms) for g in history(second)] == [("won", 13345)]
    assert not start().games.resume()


def test_an_abandoned_game_stays_in_the_history_and_is_not_resumed(start):
    session = start()
    session.games.new_game(seed=3)
    session.games.game.open(40)
    recording = session.games.autosave.recording()
    session.games.new_game()
    session.close()
    assert results(session) == ["unfinished"]
    assert load_game(session.store.database, 1) == replace(recording, paused=True)
    assert not start().games.resume()


def test_undoing_a_loss_does_not_erase_it(start):
    session = start()
    session.games.start(board(".*.*. ..... ....."))
    game = session.games.game
    game.open(12), game.open(1), game.undo()
    session.close()
    session = start()
    assert session.games.resume()
    session.games.game.set_paused(False)
    for cell in (0, 2, 4):
        session.games.game.open(cell)
    assert session.games.game.status is Status.WON
    Housekeeping(session.games, session.settings, Jobs()).hurry()
    assert [(g.figures.result, g.loss) for g in history(session)] == [("lost", "mistake")]


def test_the_causes_of_losses(start):
    session, dealt = start(), board("*. .. ..")
    for cells in ([5, 1], [5, 1], [5, 0], [5, 1], [5], [5, 1], [5]):
        session.games.start(dealt)
        for cell in cells:
            session.games.game.open(cell)
    assert figures(session, dealt.level).bad_luck == 0  # saving a game does not judge it
    session.clock.pause()
    Housekeeping(session.games, session.settings, Jobs()).hurry()
    level = figures(session, dealt.level)
    assert (level.played, level.won, level.lost, level.bad_luck, level.mistakes) == (7, 4, 1, 1, 0)


def test_settings_are_remembered_and_two_copies_keep_each_others(start):
    first, second = start(), start()
    keys = first.settings[KEYS] | {"flag": ("semicolon", "equal")}
    in_first = {KEYS: keys, THEME: "x'); DROP TABLE games; --", SHAPE: EXPERT, MODE: Mode.NO_GUESS}
    in_second = {ZOOM: 48, CLICK_CHORDS: False, QUESTION_MARKS: True}
    for session, chosen in ((first, in_first), (second, in_second)):
        for setting, value in chosen.items():
            session.settings[setting] = value
    first.close(), second.close()
    assert changed_settings(start()) == in_first | in_second


def test_a_setting_needs_only_its_declaration(start):
    volume, first, heard = Setting("volume", 5, int), start(), []
    first.settings.watch(lambda: heard.append(first.settings[volume]), volume)
    first.settings[volume] = 5
    first.settings[volume] = 9
    first.close()
    assert heard == [9] and start().settings[volume] == 9


def test_no_two_settings_share_a_name():
    names = [setting.name for setting in every_setting()]
    assert len(names) == len(set(names)) > 20


@pytest.mark.parametrize(
    "name", ["level", "mode", "window_sizes", "zoom", "keys", "click_chords", "unknown"]
)
def test_a_senseless_setting_gives_way_to_its_default(start, name):
    session = start()
    session.store.database.write(
        lambda db: db.execute("INSERT INTO settings VALUES (?, '1x2')", [name])
    )
    assert changed_settings(start()) == {}


def test_the_game_in_hand_outlives_damage_to_the_database(start, home):
    session = start()
    session.games.new_game(seed=3)
    session.games.game.open(40)
    session.store.saver.flush()
    (home / "sweeper.db").write_bytes(b"damage" * 999)
    session.close()
    assert start().games.resume()


def test_of_two_unfinished_games_the_one_left_last_is_resumed(start):
    first, second = start(), start()
    for session, seed in ((first, 3), (second, 4)):
        session.games.new_game(seed), session.games.game.open(40), session.store.saver.flush()
    second.close(), first.close()
    third = start()
    assert third.games.resume() and third.games.game.deal == first.games.game.deal


def test_settings_that_come_late_do_not_replace_a_game_that_has_begun(start, home, timers):
    first = start()
    first.games.choose(Level(EXPERT)), first.close()
    with closing(sqlite3.connect(home / "sweeper.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        session = start(timers)
        assert not session.settings.loaded and not session.games.resume()
        game = session.games.game
        game.open(40)
    timers.until(lambda: session.settings.loaded)
    assert session.settings[SHAPE] == EXPERT and session.games.game is game and not game.paused


def test_the_pointer_is_followed_only_while_the_clock_runs(start, clock):
    session = start()
    session.games.start(WALL)
    track = session.games.autosave.track_pointer
    track(1, 1, 0), track(40, 40, 1), session.games.game.open(12)
    clock.now += 1
    track(43, 44, 0), session.clock.pause(), track(99, 99, 0), session.clock.resume()
    session.games.game.open(1), track(7, 7, 0)
    session.store.saver.flush()
    assert list(load_game(session.store.database, 1).path.events) == [
        (0, 40, 40, 1),
        (1000, 43, 44, 0),
    ]
    assert session.games.autosave.pointer_travel == 5
