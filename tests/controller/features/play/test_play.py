"""One game, with its dealing, its demonstration and its debrief."""

import gc
import threading
import time
import weakref

import pytest

from sweeper.coach.pages import Mark
from sweeper.controller.core.games.sources import Restart
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.play.moves import QUESTION_MARKS
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.records.headlines import outcome
from sweeper.dealing.dealer import SeededDealer
from sweeper.model.game import Status
from sweeper.model.options import Level, Mode, Shape
from sweeper.model.tiles import COVERED, FLAG, QUESTION
from sweeper.solver.odds import Solver
from tests.sessions import WALL, begin, history, lose, results, win
from tests.support import BEGINNER, board

NO_GUESS = Level(BEGINNER, Mode.NO_GUESS)
IMPOSSIBLE = Level(Shape(2, 3, 1), Mode.NO_GUESS)  # from a corner it always ends in a 50/50
COIN_FLIP = board("*. .. ..")


@pytest.fixture
def session(start):
    return start()


@pytest.fixture
def played(session, timers):
    """Plays cells on a known board, and waits for the workers."""

    def play_cells(deal, *cells):
        session.games.start(deal)
        play = Play(session.games, session.settings, Jobs(timers))
        for cell in cells:
            play.moves.open(cell)
        timers.settle()
        return play

    return play_cells


@pytest.fixture
def slow(session, timers, monkeypatch):
    """A game whose first click has been made, and whose deal waits for `finish`."""
    go, lay_mines = threading.Event(), SeededDealer.lay_mines
    monkeypatch.setattr("sweeper.controller.features.play.moves._WAIT_SECONDS", 0.001)
    monkeypatch.setattr(SeededDealer, "lay_mines", lambda *args: go.wait(30) and lay_mines(*args))
    session.games.choose(NO_GUESS)
    session.games.new_game(seed=2)
    play = Play(session.games, session.settings, Jobs(timers))
    play.moves.open(40)
    play.finish = lambda: (go.set(), timers.settle())
    yield play
    go.set()


@pytest.fixture
def refused(session, timers):
    session.games.choose(IMPOSSIBLE)
    play = Play(session.games, session.settings, Jobs(timers))
    play.moves.open(0)
    timers.settle()
    assert "fewer mines" in play.moves.refusal
    return play


def test_a_slow_deal_tells_its_progress_and_then_opens_the_cell(slow, timers):
    timers.until(lambda: slow.moves.progress is not None)
    assert slow.game.status is Status.READY
    slow.finish()
    assert (slow.game.tiles[40], slow.moves.progress, slow.moves.busy) == (0, None, False)


def test_flagging_the_clicked_cell_during_a_slow_deal_leaves_nothing_stuck(slow, timers):
    timers.until(lambda: slow.moves.progress is not None)
    slow.moves.flag(40)
    slow.finish()
    assert (slow.game.tiles[40], slow.moves.progress, slow.moves.busy) == (FLAG, None, False)
    slow.moves.flag(40), slow.moves.open(40), timers.settle()
    assert slow.game.tiles[40] == 0


@pytest.mark.parametrize("stop", [lambda play: play.moves.cancel(), Play.suspend, Play.close])
def test_a_deal_that_is_given_up_opens_nothing(slow, stop):
    stop(slow)
    slow.finish()
    assert slow.game.status is Status.READY


def test_a_deal_that_ends_behind_a_dialog_does_not_start_the_clock(slow, session, clock):
    release = session.clock.hold()
    slow.finish()
    clock.now += 60
    assert slow.game.paused
    release()
    assert (slow.game.running, slow.game.ms) == (True, 0)


def test_after_a_refusal_an_ordinary_board_opens_at_the_same_cell(refused, session):
    refused.moves.play_ordinary_board()
    assert (session.games.game.level.mode, session.games.game.tiles[0]) == (Mode.OPENING, 0)
    assert session.games.level == IMPOSSIBLE and session.games.autosave.standing.value == "ranked"


def test_the_coach_tries_for_itself_after_a_refusal(refused, timers):
    refused.watch()
    assert refused.demo.page and not refused.moves.refusal
    timers.settle()
    assert refused.demo.page is None and (refused.game.over or refused.moves.refusal)


def test_the_coach_wins_a_no_guess_game_that_is_never_stored(session, timers):
    session.games.choose(NO_GUESS)
    session.games.new_game(seed=2)
    play = Play(session.games, session.settings, Jobs(timers))
    play.watch()
    timers.settle()
    assert (play.game.status, play.demo.page, history(session)) == (Status.WON, None, [])
    assert "Practice" in play.standing_note


def test_the_coach_takes_over_a_paused_game_and_lifts_wrong_flags(played, session, timers):
    play = played(WALL, 12)
    play.moves.flag(0), session.clock.pause(), play.watch()
    timers.settle()
    assert [(game.figures.result, game.assisted) for game in history(session)] == [("won", True)]


@pytest.mark.parametrize(("deal", "cell", "mark"), [(WALL, 12, "safe"), (COIN_FLIP, 5, "guess")])
def test_the_coach_points_first_and_a_click_stops_it(played, timers, deal, cell, mark):
    play = played(deal, cell)
    play.watch()
    page = timers.until(lambda: Mark(mark) in play.demo.page.marks.values() and play.demo.page)
    assert page.marks[page.focus] is Mark(mark)
    assert play.interrupt() and not play.interrupt()
    timers.settle()
    assert play.game.tiles[page.focus] == COVERED


def test_a_dialog_stops_the_coach_and_it_does_not_start_behind_one(played, session):
    play = played(WALL, 12)
    play.watch(), session.clock.hold()
    assert play.demo.page is None
    play.watch()
    assert play.demo.page is None


def test_a_click_that_ends_a_pause_does_nothing_else(played, session):
    play = played(WALL, 12)
    session.clock.pause()
    assert not play.can_undo and play.interrupt() and play.game.running


def test_a_loss_by_mistake_comes_with_its_reasoning_and_an_undo_clears_it(played):
    play = played(WALL, 12, 1)
    debrief = play.debrief
    assert debrief.loss.mistake and "mistake" in debrief.page.text
    assert not debrief.forced_to_guess
    assert any(page.marks.get(1) is Mark.MINE for page in debrief.missed_reasoning(Solver()))
    play.undo()
    assert (play.figures, debrief.loss, debrief.page.text) == (None, None, "")


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.NO_GUESS])
def test_bad_luck_is_a_reason_for_no_guess_mode_unless_that_was_played(played, mode):
    debrief = played(COIN_FLIP._replace(mode=mode), 5, 0).debrief
    assert "Bad luck" in debrief.page.text
    assert debrief.forced_to_guess == (mode is Mode.CLASSIC)


def test_the_card_judges_the_last_mine_hit_and_the_history_the_first(played, session, timers):
    play = played(board("*. .. .. .. **"), 4, 0)
    play.undo(), play.moves.open(8), timers.settle()
    assert (play.debrief.loss.cell, play.debrief.loss.mistake) == (8, True)
    Housekeeping(session.games, session.settings, Jobs()).hurry()
    assert history(session)[-1].loss == "luck"


def test_a_win_tells_of_its_needless_guesses(played):
    assert "needless" not in played(WALL, 12, 0, 2, 4).debrief.page.text
    debrief = played(board("*.... .*.*. ..... ....."), 17, 5, 1, 4, 7, 9, 2, 3).debrief
    assert "needless guess" in debrief.page.text


def test_a_record_is_announced(session, clock, timers):
    begin(session)
    play = Play(session.games, session.settings, Jobs(timers))
    assert play.standing_note == ""
    win(session, clock, 5)
    timers.settle()
    assert play.debrief.comparison.record and "New record" in play.debrief.page.text


def test_a_game_that_becomes_assisted_says_so_at_once(session):
    begin(session)
    play, notes = Play(session.games, session.settings, Jobs()), []
    play.subscribe(lambda: notes.append(play.standing_note))
    play.hints.ask()
    assert "Assisted" in notes[-1]


def test_what_another_copy_shows_is_said_at_the_next_check(session, start, clock):
    game = begin(session)
    play = Play(session.games, session.settings, Jobs())
    session.store.saver.flush()
    other = start()
    other.games.record_help(game.deal.layout), other.close()
    clock.now += 1
    session.games.autosave.save(), session.store.saver.flush()
    play.games.store.fetch_news()
    assert "Assisted" in play.standing_note


def test_counters_that_give_the_layout_away_wait_for_the_end(played, clock):
    play = played(WALL, 12)
    clock.now += 1.239
    play.moves.flag(0), play.undo()
    hidden = dict.fromkeys(["3BV", "3BV/s", "Est. time", "Efficiency", "RQP", "STNB"], "-")
    clicks = {"Clicks": "2", "Left": "1", "Right": "1", "Chord": "0"}
    assert dict(play.counter_lines()) == {
        "Time": "1.23",
        "Path": "0",
        "Clicks/s": "1.61",
    } | clicks | hidden | {"Correctness": "-", "Throughput": "-"}
    play.moves.open(0), play.moves.open(2), play.moves.open(4)
    lines = dict(play.counter_lines())
    assert (lines["3BV"], lines["3BV/s"], lines["Efficiency"]) == ("4", "3.23", "80%")


def test_flags_follow_the_question_mark_setting(played, session):
    play = played(WALL, 12)
    session.settings[QUESTION_MARKS] = True
    play.moves.flag(0), play.moves.flag(0)
    assert play.game.tiles[0] == QUESTION


def test_undo_before_the_first_click_brings_the_last_game_back(played, session):
    game = played(WALL, 12).game
    session.games.new_game()
    play = Play(session.games, session.settings, Jobs())
    assert play.can_undo
    play.undo()
    assert (session.games.game, game.paused, results(session)) == (game, True, ["unfinished"])


@pytest.mark.parametrize(("asleep", "paused"), [(0, False), (3, False), (600, True)])
def test_a_computer_that_slept_wakes_to_a_pause(played, clock, monkeypatch, asleep, paused):
    play, now = played(WALL, 12), time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    play.games.clock.tick()
    now, clock.now = now + 20 + asleep, clock.now + 20
    play.games.clock.tick()
    assert (play.game.paused, play.game.ms) == (paused, 20000)
    now += 600 * paused
    play.interrupt(), play.games.clock.tick()
    assert play.game.running


def test_a_restart_is_called_a_known_board_everywhere(session, clock):
    begin(session)
    session.games.start(Restart())
    assert Play(session.games, session.settings, Jobs()).standing_note.startswith("A known board")
    assert "known board" in win(session, clock, 5).sentence
    (row,) = (game for game in history(session) if not game.fresh)
    assert outcome(row) == "Won, known board" and row.assisted


def test_a_finished_game_is_freed_without_the_garbage_collector(start, request):
    session = start()
    request.addfinalizer(gc.enable)
    gc.disable()
    play = Play(session.games, session.settings, Jobs())
    lose(session)
    game = weakref.ref(play.game)
    play.close(), session.games.new_game()
    del play
    assert game() is None
