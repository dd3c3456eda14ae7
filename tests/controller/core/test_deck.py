"""Hard boards that are dealt ahead, and boards that are chosen by their 3BV."""

import pytest

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.play.play import Play
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.no_guess import has_grade
from sweeper.model.game import Status
from sweeper.model.options import Grade, Level, Mode, Shape
from sweeper.model.standing import Standing
from sweeper.solver.techniques import Technique
from sweeper.training.course import LESSONS
from sweeper.training.course.lesson import hardest_needed
from tests.support import BEGINNER

HARD = Level(BEGINNER, Mode.NO_GUESS, Grade.HARD)


def forbid_dealing(monkeypatch):
    monkeypatch.setattr("sweeper.dealing.dealer.deal_no_guess", lambda *args: pytest.fail("dealt"))


@pytest.mark.parametrize("mode", [Mode.NO_GUESS, Mode.FAIR])
def test_the_next_board_is_ready_begins_at_its_start_and_may_set_a_record(
    start, timers, monkeypatch, mode
):
    games = start(timers).games
    games.choose(HARD._replace(mode=mode))
    first = games.game
    timers.settle()
    forbid_dealing(monkeypatch)
    first.open(0)
    games.new_game()
    marked = games.game.marked_start
    assert marked is not None and games.game.known_layout() is None
    games.game.open(0)
    deal = games.game.deal
    assert (deal.start, games.game.tiles[marked], games.game.status) == (marked, 0, Status.PLAYING)
    assert has_grade(deal.layout, marked, Grade.HARD) and deal.layout != first.deal.layout
    assert games.autosave.standing is Standing.RANKED


def test_a_board_dealt_ahead_is_not_used_for_another_level(start, timers):
    games = start(timers).games
    games.choose(HARD)
    timers.settle()
    other = HARD._replace(shape=Shape(10, 10, 20))
    games.choose(other)
    assert games.game.level == other


def test_the_first_click_is_the_players_with_a_seed_or_an_easier_grade_and_in_the_console(
    start, timers
):
    games, console = start(timers).games, start()
    games.start(Request(HARD, seed=1))
    assert games.game.marked_start is None
    games.choose(HARD._replace(grade=Grade.MEDIUM))
    assert games.game.marked_start is None
    console.games.choose(HARD)
    assert console.games.game.marked_start is None


def test_the_what_if_lesson_gets_a_game_that_needs_one_and_deals_it_ahead(start, timers):
    games = start(timers).games
    games.choose(HARD, LESSONS["what-if"].dealer(HARD, seed=1))
    marked = games.game.marked_start
    timers.settle()
    games.game.open(0)
    assert hardest_needed(games.game.deal.layout, marked) is Technique.WHAT_IF


def test_a_refusal_waits_for_the_first_click(start, timers):
    session = start(timers)
    session.games.choose(HARD._replace(shape=Shape(3, 3, 5)))
    timers.settle()
    play = Play(session.games, session.settings, Jobs(timers))
    play.moves.open(0)
    timers.settle()
    assert "another grade" in play.moves.refusal


def test_a_range_of_3bv_is_remembered_and_sets_no_record(start, timers):
    session = start(timers)
    session.games.choose(Level(BEGINNER), bbbv=BbbvRange(20, 22))
    assert session.games.autosave.standing is Standing.CHOSEN
    session.close()
    games = start(timers).games
    assert (games.game.dealer.bbbv, games.autosave.standing) == ((20, 22), Standing.CHOSEN)
    games.new_game()
    assert (games.game.dealer.bbbv, games.autosave.standing) == ((20, 22), Standing.CHOSEN)
    games.choose(Level(BEGINNER))
    assert games.autosave.standing is Standing.RANKED


def test_a_click_on_a_flag_deals_nothing_and_a_flagged_start_still_opens(
    start, timers, monkeypatch
):
    session = start(timers)
    session.games.choose(HARD)
    game, moves = session.games.game, Play(session.games, session.settings, Jobs(timers)).moves
    marked = game.marked_start
    moves.flag(0), moves.flag(marked)
    with monkeypatch.context() as patch:
        forbid_dealing(patch)
        moves.open(0)
    moves.open(1)
    timers.until(lambda: game.deal)
    assert game.tiles[marked] == 0


def test_dealing_stops_when_the_level_is_left(start, timers):
    session = start(timers)
    session.games.choose(HARD)
    assert session.jobs.busy("deal in hand")
    session.games.choose(Level(BEGINNER))
    assert not session.jobs.busy("deal in hand")


def test_an_ordinary_board_after_a_refused_range_keeps_its_mode_and_may_set_a_record(start):
    session = start()
    session.games.choose(Level(BEGINNER, Mode.FAIR), bbbv=BbbvRange(500, 600))
    moves = Play(session.games, session.settings, Jobs()).moves
    moves.open(40)
    assert moves.refusal
    moves.play_ordinary_board()
    assert session.games.game.level == Level(BEGINNER, Mode.FAIR)
    assert session.games.autosave.standing is Standing.RANKED
