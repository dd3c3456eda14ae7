import pytest

from sweeper.coach.pages import Mark, Page
from sweeper.controller.core.games.standing import Aid
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.jobs import Jobs
from sweeper.model.errors import SweeperError
from sweeper.model.field import Study
from sweeper.model.game import Game
from sweeper.model.options import Mode
from sweeper.model.standing import Help
from tests.sessions import WALL
from tests.support import board, position, seeded

# After the first click the top row is covered, over 1 1 2 1 1.
MINE, SAFE = 1, 2
PAGES = [Page("look"), Page("mine", {MINE: Mark.MINE}), Page("safe", {SAFE: Mark.SAFE})]


@pytest.fixture
def game():
    game = Game(WALL)
    game.open(12)
    return game


def helper(game):
    """Records help in a game that no session holds."""
    return lambda aid: game.note_hint() if aid is Aid.HINT else game.mark_assisted()


def marked(hints, mark):
    return {cell for page in hints.pages for cell in page.marks if page.marks[cell] is mark}


def test_a_hint_marks_the_game_when_it_appears_and_not_before(game, timers):
    hints = Hints(game, Jobs(timers), helper(game))
    hints.ask()
    assert hints.active and not game.assisted
    timers.settle()
    assert game.help == Help(hints=(1,))
    assert set() < marked(hints, Mark.SAFE) <= {0, 2, 4}


@pytest.mark.parametrize("column", [0, 8])
def test_a_hint_is_near_the_last_move(column):
    game = Game(board(".*.*.*.*. ......... ........."))
    game.open(22), game.open(9 + column)
    hints = Hints(game, Jobs(), helper(game))
    hints.ask()
    assert column in marked(hints, Mark.SAFE) and 8 - column not in marked(hints, Mark.SAFE)


def test_a_hint_that_a_move_overtakes_is_dropped_and_costs_nothing(game, timers):
    hints = Hints(game, Jobs(timers), helper(game))
    hints.ask()
    game.open(0)
    timers.settle()
    assert (hints.page, hints.active, game.assisted) == (None, False, False)


def test_pages_turn_both_ways_and_asking_starts_over(game):
    hints = Hints(game, Jobs(), helper(game))
    hints.explain(lambda solver: PAGES)
    seen = []
    for turn in (hints.back, hints.ask, hints.go_on, hints.go_on, hints.back, hints.ask, hints.ask):
        turn()
        seen.append((hints.page.text, hints.page_number))
    look, mine, safe = ("look", ""), ("mine", "Step 1 of 2"), ("safe", "Step 2 of 2")
    assert seen == [look, mine, safe, safe, mine, safe, look]


@pytest.mark.parametrize(
    ("before", "move", "goes_on"),
    [
        (None, lambda game: game.flag(MINE), True),
        (SAFE, lambda game: game.flag(SAFE), True),
        (SAFE, lambda game: game.flag(SAFE, question_marks=True), True),
        (None, lambda game: game.open(12), True),
        (None, lambda game: game.set_paused(True), True),
        (None, lambda game: game.flag(SAFE), False),
        (MINE, lambda game: game.flag(MINE), False),
        (None, lambda game: game.flag(3), False),
        (None, lambda game: game.open(SAFE), False),
        (None, lambda game: game.undo(), False),
    ],
)
def test_which_moves_keep_a_hint_going(game, before, move, goes_on):
    game.flag(before)
    hints = Hints(game, Jobs(), helper(game))
    hints.explain(lambda solver: PAGES)
    hints.go_on()
    move(game)
    assert hints.page == (PAGES[1] if goes_on else None)


@pytest.mark.parametrize(
    "dealer", [seeded(1), seeded(1, mode=Mode.NO_GUESS), WALL._replace(start=12)]
)
def test_nothing_before_the_promised_first_click_is_assistance(dealer):
    game = Game(dealer)
    hints = Hints(game, Jobs(), helper(game))
    hints.want_odds(True)
    hints.why(3)
    hints.dismiss(), hints.ask()
    assert len(marked(hints, Mark.SAFE)) == 1
    assert (hints.odds, game.assisted) == (None, False) and "first click" in hints.odds_note


def test_odds_mark_the_game_once_they_are_shown(timers):
    game = Game(WALL._replace(start=12))
    hints = Hints(game, Jobs(timers), helper(game))
    hints.want_odds(True)
    game.open(12)
    assert not game.assisted
    timers.settle()
    assert (hints.odds.safe, game.help) == ({0, 2, 4}, Help(since=1))
    game.open(0)
    timers.settle()
    assert hints.odds.safe == {2, 4}
    hints.want_odds(False)
    assert (hints.odds, hints.chart, hints.odds_note) == (None, None, "")


def test_a_paused_game_gets_no_help_until_it_goes_on(game):
    hints = Hints(game, Jobs(), helper(game))
    game.set_paused(True)
    hints.want_odds(True), hints.ask(), hints.why(0), hints.choose_cell()
    assert (hints.active, hints.odds, game.assisted) == (False, None, False)
    game.set_paused(False)
    assert hints.odds and game.assisted
    game.set_paused(True)
    assert hints.odds is None


def test_a_finished_game_gets_no_help(game):
    hints = Hints(game, Jobs(), helper(game))
    hints.want_odds(True)
    game.open(MINE)
    hints.ask()
    assert (hints.active, hints.odds) == (False, None)


def test_why_explains_the_chosen_cell_and_refuses_an_open_one(game):
    hints = Hints(game, Jobs(), helper(game))
    hints.choose_cell()
    with pytest.raises(SweeperError, match="covered"):
        hints.why(12)
    assert hints.choosing and not game.assisted
    hints.why(3)
    assert 3 in marked(hints, Mark.MINE) and not hints.choosing and game.assisted


def test_asking_again_finds_the_same_pages_anew(game):
    hints, texts = Hints(game, Jobs(), helper(game)), iter(["one", "eins"])
    hints.explain(lambda solver: [Page(next(texts))])
    hints.ask_again()
    assert hints.page.text == "eins"


def test_a_position_under_study_has_hints_and_odds():
    hints = Hints(Study(position("HHHHH 11211 00000", 2)), Jobs())
    hints.want_odds(True), hints.ask()
    assert hints.odds.mines == {1, 3} and marked(hints, Mark.SAFE)


def test_closed_hints_mark_nothing(game, timers):
    hints = Hints(game, Jobs(timers), helper(game))
    hints.want_odds(True), hints.ask(), hints.close()
    game.open(0)
    timers.settle()
    assert not game.assisted
