import threading

from sweeper.dealing.rules import PendingMove
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.model.field import WhatIf
from sweeper.model.game import Deal, Status
from sweeper.model.options import Grade, Mode
from tests.dealing.test_grades import dealt, reasoning_needed
from tests.support import BEGINNER, board

NEEDLESS = board("...*. ..... ...*. .*.*.", start=0)._replace(mode=Mode.FAIR)
GUESS = 8  # no mine lies there, but nothing proves it, and another cell is safe


def test_the_menu_chooses_fair_mode_and_the_card_gives_its_rule(gui):
    gui.menu("Difficulty", "Fair")
    gui.until_card("Any other guess is a mine")
    assert gui.headline == "Beginner (fair)"


def test_a_fair_board_from_a_friend_gives_its_rule_before_the_first_click(gui):
    gui.play(NEEDLESS)
    assert "the cell with the arrow" in gui.card.text
    assert "Any other guess is a mine" in gui.card.text


def test_a_hint_says_that_any_guess_will_do_and_the_guess_is_ticked(gui):
    gui.play(board("*. .. .. .. *.", start=4)._replace(mode=Mode.FAIR))
    gui.click(4)
    gui.scene.ask()
    assert "any guess will do" in gui.read_page().text
    gui.click(0)
    assert (gui.game.status, gui.headline) == (Status.PLAYING, "A forced guess: safe!")
    assert "Well judged" in gui.card.text and gui.shows(0, Look("1", ("right",)))
    gui.click(8)
    gui.until_card("You spotted 2 forced guesses")


def test_a_needless_guess_loses_and_the_coach_proves_the_safe_cell(gui):
    gui.play(NEEDLESS)
    gui.click(NEEDLESS.start)
    gui.click(GUESS)
    gui.until_card("You did not have to guess")
    assert gui.game.status is Status.LOST and "provably safe" in gui.card.text
    gui.press("Show me why")
    gui.finish_review()
    assert gui.board.page.marks


def test_the_card_says_how_to_start_a_what_if_and_then_how_to_finish_it(gui):
    gui.play(NEEDLESS)
    gui.click(NEEDLESS.start)
    gui.until_card("To try a what-if")
    gui.game.pencil(GUESS, WhatIf.MINE)
    gui.until_card("Pencil what must follow")


def test_a_win_without_help_is_told_the_hard_moments_of_its_board(gui):
    ((layout, start),) = dealt(BEGINNER, Grade.FIENDISH, 1)
    _, moments = reasoning_needed(layout, start)
    for helped in (False, True):
        gui.play(Deal(layout, start, Mode.NO_GUESS, Grade.FIENDISH))
        gui.click(start)
        if helped:
            gui.game.mark_assisted()
        gui.win()
        gui.until_card("needless guess")
        assert (f"a board with {len(moments)} hard moments" in gui.card.text) != helped


def test_the_window_goes_on_during_a_slow_ruling_which_can_be_cancelled(gui, monkeypatch):
    decide, go_on = PendingMove.decide, threading.Event()
    monkeypatch.setattr(PendingMove, "decide", lambda *both: go_on.wait(20) and decide(*both))
    gui.play(NEEDLESS)
    gui.click(NEEDLESS.start)
    gui.click(GUESS)
    gui.until_card("Checking whether")
    gui.press("Cancel")
    assert (len(gui.game.moves), gui.scene.play.moves.busy) == (1, False)
    gui.click(GUESS)
    go_on.set()
    gui.until(lambda: gui.game.status is Status.LOST)


def test_the_odds_and_why_this_cell_warn_that_a_guess_would_lose(gui):
    gui.play(NEEDLESS)
    gui.click(NEEDLESS.start)
    gui.menu("Coach", "Show Odds")
    gui.until_card("a guess now loses")
    gui.scene.explain(GUESS)
    assert "would lose" in gui.read_page().text
