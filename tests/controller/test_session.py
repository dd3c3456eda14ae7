from dataclasses import replace

import pytest

from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.model.game import Status
from sweeper.model.options import Level, Mode
from sweeper.storage.games.history import load_game
from tests.sessions import WALL, figures, history, results, win
from tests.support import EXPERT, board


def test_an_unfinished_game_resumes_paused_with_its_clock_and_mark(start, clock):
    first = start()
    first.new_game(seed=3)
    first.game.flag(0)
    first.game.open(40)
    first.game.set_cheat(True)
    clock.now += 12.345
    first.close()
    second = start()
    assert second.resume()
    game = second.game
    assert (game.tiles, game.ms, game.paused, game.assisted) == (
        first.game.tiles,
        12345,
        True,
        True,
    )
    game.set_paused(False)
    win(second, clock, 1)
    assert [(g.figures.result, g.figures.ms) for g in history(second)] == [("won", 13345)]
    assert not start().resume()


def test_an_abandoned_game_stays_in_the_history_and_is_not_resumed(start):
    session = start()
    session.new_game(seed=3)
    session.game.open(40)
    recording = session.kept.recording()
    session.new_game()
    session.close()
    assert results(session) == ["unfinished"]
    assert load_game(session.database, 1) == replace(recording, paused=True)
    assert not start().resume()


def test_undoing_a_loss_does_not_erase_it(start):
    session = start()
    session.play(board(".*.*. ..... ....."))
    game = session.game
    game.open(12), game.open(1), game.undo()
    session.close()
    session = start()
    assert session.resume()
    session.game.set_paused(False)
    for cell in (0, 2, 4):
        session.game.open(cell)
    assert session.game.status is Status.WON
    Housekeeping(session, Jobs()).hurry()
    assert [(g.figures.result, g.loss) for g in history(session)] == [("lost", "mistake")]


def test_the_causes_of_losses(start):
    session, dealt = start(), board("*. .. ..")
    for cells in ([5, 1], [5, 1], [5, 0], [5, 1], [5], [5, 1], [5]):
        session.play(dealt)
        for cell in cells:
            session.game.open(cell)
    assert figures(session, dealt.level).bad_luck == 0  # saving a game does not judge it
    session.pause()
    Housekeeping(session, Jobs()).hurry()
    level = figures(session, dealt.level)
    assert (level.played, level.won, level.lost, level.bad_luck, level.mistakes) == (7, 4, 1, 1, 0)


def test_settings_are_remembered_and_two_copies_keep_each_others(start):
    first, second = start(), start()
    keys = first.settings.keys | {"flag": ("semicolon", "equal")}
    first.choose(Level(EXPERT, Mode.NO_GUESS))
    first.change_settings(keys=keys, theme="x'); DROP TABLE games; --")
    second.change_settings(zoom=48, click_chords=False, question_marks=True)
    first.close(), second.close()
    expected = replace(first.settings, zoom=48, click_chords=False, question_marks=True)
    assert start().settings == expected


@pytest.mark.parametrize(
    "name", ["level", "mode", "window_sizes", "zoom", "keys", "click_chords", "unknown"]
)
def test_a_senseless_setting_gives_way_to_its_default(start, name):
    session = start()
    session.database.write(lambda db: db.execute("INSERT INTO settings VALUES (?, '1x2')", [name]))
    assert start().settings == session.settings


def test_the_game_in_hand_outlives_damage_to_the_database(start, home):
    session = start()
    session.new_game(seed=3)
    session.game.open(40)
    session.saver.flush()
    (home / "sweeper.db").write_bytes(b"damage" * 999)
    session.close()
    assert start().resume()


def test_of_two_unfinished_games_the_one_left_last_is_resumed(start):
    first, second = start(), start()
    for session, seed in ((first, 3), (second, 4)):
        session.new_game(seed), session.game.open(40), session.saver.flush()
    second.close(), first.close()
    third = start()
    assert third.resume() and third.game.deal == first.game.deal


def test_settings_that_come_late_do_not_replace_a_game_that_has_begun(start):
    session = start()
    session.loaded = False
    session.resume()
    game = session.game
    game.open(40)
    session.load_late(replace(session.settings, level=EXPERT))
    assert session.game is game and not game.paused


def test_the_pointer_is_followed_only_while_the_clock_runs(start, clock):
    session = start()
    session.play(WALL)
    track = session.kept.track_pointer
    track(1, 1, 0), track(40, 40, 1), session.game.open(12)
    clock.now += 1
    track(43, 44, 0), session.pause(), track(99, 99, 0), session.pause(False)
    session.game.open(1), track(7, 7, 0)
    session.saver.flush()
    assert list(load_game(session.database, 1).path.events) == [(0, 40, 40, 1), (1000, 43, 44, 0)]
    assert session.kept.pointer_travel == 5
