"""One running copy owns an unfinished game, and only one saved or paused keeps its standing."""

import sqlite3
from contextlib import contextmanager

import pytest

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.quitting import save_elsewhere, unsaved_games
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.records.records import Records
from sweeper.formats.files import read_replays
from sweeper.gui.shell.window import ZOOM
from sweeper.model.errors import SweeperError
from sweeper.model.standing import Standing
from sweeper.storage.games.browsing import Selection
from sweeper.storage.games.claims import Claim
from tests.sessions import WALL, begin, figures, history, kill, lose, results, win


@pytest.fixture
def full_disk(monkeypatch):
    """While it is entered, SQLite refuses to change the history."""
    connect = sqlite3.connect

    def refusing(path, **options):
        connection = connect(path, **options)
        if path.endswith("sweeper.db"):
            connection.execute("PRAGMA query_only = ON")
        return connection

    @contextmanager
    def filled():
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", refusing)
            yield

    return filled


def listed(session):
    listings = []
    Records(session.games, Jobs()).select(Selection(), listings.append)
    return listings[0].ids


def test_another_copy_neither_resumes_nor_lists_the_game(start, clock):
    first = start()
    begin(first), first.clock.pause(), first.store.saver.flush()
    second = start()
    assert not second.games.resume()
    assert (listed(first), listed(second)) == ([1], [])
    second.close()
    assert win(first, clock, 1).record and listed(second) == [1]


def test_a_game_that_was_put_down_goes_to_one_copy_with_its_standing(start, clock, home):
    first = start()
    begin(first), first.close()
    second, third = start(), start()
    assert second.games.resume() and not third.games.resume()
    second.close()
    assert third.games.resume() and win(third, clock, 1).record
    assert not list(home.glob("*.lock"))


@pytest.mark.parametrize("route", ["replay", "position", "code"])
def test_what_a_second_copy_shows_counts_in_the_first(start, clock, route):
    first = start()
    game = begin(first)
    first.clock.pause(), first.store.saver.flush()
    second = start()
    if route == "code":
        second.games.start(game.deal), second.games.game.open(40)
    else:
        second.games.record_help(game.deal.layout if route == "replay" else game.position())
    second.close()
    assert not win(first, clock, 1).record and not figures(first).best


@pytest.mark.parametrize("later", ["won at once", "put down", "killed"])
def test_a_killed_game_resumes_whole_sets_no_record_and_says_why(start, clock, later):
    first = start()
    game = begin(first)
    first.store.saver.flush(), kill(first)
    session = start()
    assert session.games.resume() and session.games.game.tiles == game.tiles
    if later != "won at once":
        (kill if later == "killed" else type(session).close)(session)
        session = start()
        assert session.games.resume()
    assert (
        "crash" in Play(session.games, session.settings, Jobs()).standing_note
        and not session.games.game.assisted
    )
    comparison = win(session, clock, 1)
    assert not comparison.record and "crash" in comparison.sentence
    assert history(session)[0].standing is Standing.INTERRUPTED and not figures(session).best


@pytest.mark.parametrize("filled", ["in play", "before the start"])
def test_a_loss_on_a_full_disk_cannot_be_turned_into_a_record(start, clock, full_disk, filled):
    session = start()
    begin(session), session.store.saver.flush()
    if filled == "before the start":
        session.close()
    with full_disk():
        if filled == "before the start":
            session = start()
            assert session.games.resume()
        session.clock.resume()
        session.games.game.open(session.games.game.deal.layout.mines()[0])
        session.close()
        session.store.saver.save = lambda *write, **how: None
    later = start()
    assert later.games.resume() and not win(later, clock, 1).record


def test_a_full_disk_costs_a_game_nothing_while_it_stays_paused(start, clock, full_disk):
    first = start()
    begin(first), first.close()
    with full_disk():
        second = start()
        assert second.games.resume() and not unsaved_games(second.store.saver)
        second.close()
    third = start()
    assert third.games.resume() and win(third, clock, 1).record


def test_unsaved_games_are_known_and_can_go_elsewhere_or_be_tried_again(
    start, clock, full_disk, tmp_path
):
    session = start()
    win(session, clock, 9), session.store.saver.flush()
    with full_disk():
        session.games.new_game()
        assert not win(session, clock, 5).record
        (
            session.games.start(WALL),
            session.games.game.open(12),
            session.games.game.open(1),
            session.games.game.undo(),
        )
        session.clock.pause()
        games = unsaved_games(session.store.saver)
    assert len(games) == 2 and len(session.store.notices.take()) == 1
    with pytest.raises(SweeperError, match="another place"):
        save_elsewhere(games, str(tmp_path / "absent"))
    assert "2 games" in save_elsewhere(games, str(tmp_path))
    saved = [read_replays(str(path))[0].game() for path in sorted(tmp_path.glob("*.evf"))]
    assert [game.status.value for game in saved] == ["won", "lost"]
    assert not unsaved_games(session.store.saver) and results(session) == ["won", "won", "lost"]


@pytest.mark.parametrize("fault", [lambda db: 1 / 0, lambda db: db.execute("nonsense")])
def test_a_write_that_raises_costs_only_itself(start, clock, fault):
    session = start()
    session.store.saver.save(fault, delay=60)
    session.settings[ZOOM] = 20
    lose(session)
    assert results(session) == ["lost"] and start().settings[ZOOM] == 20
    assert len(session.store.notices.take()) == 1 and not unsaved_games(session.store.saver)


def test_a_game_with_undos_is_saved_elsewhere_to_its_end(start, clock, tmp_path):
    session = start()
    session.games.start(WALL)
    game = session.games.game
    game.flag(0), game.undo(), game.open(12), game.flag(1), game.open(12), game.undo()
    win(session, clock, 1, flag=False)
    assert "1 game" in save_elsewhere([session.games.autosave.recording()], str(tmp_path))
    (path,) = tmp_path.glob("*.evf")
    assert read_replays(str(path))[0].game().tiles == game.tiles


def test_a_read_that_fails_while_resuming_costs_no_record(start, clock, monkeypatch):
    first = start()
    begin(first), first.close()

    def locked(connection, game):
        raise sqlite3.OperationalError("database is locked")

    with monkeypatch.context() as patch:
        patch.setattr("sweeper.storage.games.history.read_recording", locked)
        assert not start().games.resume()
    session = start()
    assert session.games.resume() and win(session, clock, 1).record


def test_a_game_that_ends_just_before_it_is_claimed_is_not_called_damaged(start, monkeypatch):
    first, take = start(), Claim.take
    begin(first), first.clock.pause(), first.store.saver.flush()

    def take_after_the_loss(claim):
        monkeypatch.setattr(Claim, "take", take)
        first.clock.resume(), lose(first), first.store.saver.flush()
        return take(claim)

    second = start()
    monkeypatch.setattr(Claim, "take", take_after_the_loss)
    assert not second.games.resume() and not second.store.notices.take()


def test_a_fault_after_a_write_does_not_end_the_saving(start):
    session = start()
    session.store.saver.save(lambda db: None, done=lambda result: 1 / 0)
    session.store.saver.flush(), lose(session)
    assert results(session) == ["lost"] and len(session.store.notices.take()) == 1


@pytest.mark.parametrize("resumed_first", [False, True])
def test_a_game_that_is_paused_and_saved_survives_a_kill_with_its_standing(
    start, clock, home, resumed_first
):
    first = start()
    begin(first), first.clock.pause(), first.store.saver.flush(), kill(first)
    if resumed_first:
        second = start()
        assert second.games.resume()
        kill(second)
    session = start()
    assert session.games.resume() and win(session, clock, 1).record
    assert not list(home.glob("*.lock"))


@pytest.mark.parametrize("resumed_first", [False, True])
def test_a_pause_that_has_ended_protects_nothing(start, clock, resumed_first):
    first = start()
    begin(first), first.clock.pause(), first.store.saver.flush()
    if resumed_first:
        first.close()
        first = start()
        assert first.games.resume()
    first.store.saver.save = lambda *write, **how: None  # the kill comes before the next write
    first.clock.resume(), kill(first)
    session = start()
    assert session.games.resume() and not win(session, clock, 1).record


def test_a_pause_does_not_give_an_interrupted_game_its_standing_back(start, clock):
    first = start()
    begin(first), first.store.saver.flush(), kill(first)
    second = start()
    assert second.games.resume()
    second.clock.resume(), second.clock.pause(), second.store.saver.flush(), kill(second)
    session = start()
    assert session.games.resume() and not win(session, clock, 1).record
