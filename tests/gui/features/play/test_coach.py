from sweeper.coach.pages import Mark
from sweeper.formats.files import read_document
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.model.game import Status
from sweeper.model.input.mouse import Button
from tests.support import FIXTURES, board, picture, seeded


def marked(gui, mark):
    return sorted(cell for cell, each in gui.board.page.marks.items() if each is mark)


def read_on_to(gui, mark):
    while not marked(gui, mark):
        assert gui.scene.hints.can_go_on
        gui.keys("n")
    return marked(gui, mark)


def test_a_hint_points_then_explains_and_a_move_puts_it_away(wall):
    wall.press("Hint")
    wall.read_page()
    assert "safe" in wall.card.text and set(wall.board.page.marks.values()) == {Mark.LOOK}
    assert wall.game.assisted and "A known board" in wall.detail
    wall.menu("Coach", "Hint")
    assert wall.scene.hints.index == 1 and "1-2-1" in wall.card.message.link.label
    safe = read_on_to(wall, Mark.SAFE)[0]
    assert wall.board.page.marks[safe] is Mark.SAFE and not wall.shows(safe, "covered")
    wall.click(safe)
    assert not wall.board.page and wall.game.status is Status.PLAYING


def test_a_hint_is_paged_by_button_and_by_key(wall):
    wall.press("Hint")
    wall.read_page()
    pages, seen = wall.scene.hints.pages, []
    assert len(pages) > 2 and "Back" not in wall.offers
    for turn in ("Show me why", "Next", "Back", "b", "b", "n", "n"):
        (wall.keys if len(turn) == 1 else wall.press)(turn)
        assert wall.card.text == wall.board.page.text
        seen.append(pages.index(wall.board.page))
    assert seen == [1, 2, 1, 0, 0, 1, 2]
    wall.keys(*"n" * len(pages))
    wall.press("Got it")
    assert not wall.board.page


def test_a_hint_can_be_put_away_on_its_first_page(wall):
    wall.press("Hint")
    wall.read_page()
    wall.press("Got it")
    assert not wall.board.page


def test_the_card_says_why_the_game_waits_while_help_is_open(wall):
    wall.keys("F1")
    wall.until_card("close the other window")


def test_flagging_a_mine_that_the_hint_shows_keeps_it_going(wall):
    wall.press("Hint")
    wall.read_page()
    mine, page = read_on_to(wall, Mark.MINE)[0], wall.board.page
    wall.click(mine, Button.RIGHT)
    assert wall.game.mines_left == 1 and (wall.board.page, wall.card.text) == (page, page.text)
    wall.click(2, Button.RIGHT)
    assert not wall.board.page


def test_why_this_cell_asks_for_a_cell_and_opens_none(wall):
    wall.press("Why this cell?")
    wall.click(3)
    wall.read_page()
    assert wall.scene.hints.pages[-1].marks[3] is Mark.MINE
    assert picture(wall.game) == "##### 11211 00000" and wall.game.assisted


def test_why_this_cell_by_key_asks_about_the_one_under_the_pointer(wall, hands):
    hands.move(2)
    hands.type("y")
    wall.read_page()
    assert wall.scene.hints.pages[-1].marks[2] is Mark.SAFE and len(wall.game.moves) == 1


def test_the_odds_follow_play(gui):
    gui.play(board("*.. ... ... ..."))
    gui.menu("Coach", "Show Odds")
    gui.until_card("8%")
    assert gui.shows(0, "covered")  # the inner cells' chance is stated once
    gui.click(4)
    gui.until(lambda: gui.shows(9, Look("covered", percent=0)))
    assert gui.shows(0, Look("covered", percent=12))
    gui.click(0, Button.RIGHT)
    gui.until(lambda: gui.shows(0, Look("flag", percent=12)))
    gui.menu("Coach", "Show Odds")
    assert gui.shows(9, "covered") and gui.game.assisted


def test_the_odds_assist_a_game_only_once_they_show(gui):
    gui.menu("Coach", "Show Odds")
    assert not gui.game.assisted and not gui.board.odds
    gui.click(40)
    gui.until(lambda: gui.board.odds)
    assert gui.game.assisted and "Assisted" in gui.detail


def test_the_odds_go_off_with_a_new_game_which_can_set_a_record(begun):
    begun.menu("Coach", "Show Odds")
    begun.until(lambda: begun.board.odds)
    begun.keys("F2")
    begun.click(40)
    assert not (begun.scene.hints.wants_odds or begun.board.odds or begun.game.assisted)


def test_watching_it_play_wins_past_a_wrong_flag(wall, monkeypatch):
    monkeypatch.setattr("sweeper.controller.features.play.demo._WORD_MS", 0)
    wall.click(2, Button.RIGHT)
    wall.menu("Coach", "Watch")
    wall.until(lambda: wall.game.over)
    assert (wall.game.status, wall.game.assisted) == (Status.WON, True)


def test_any_click_stops_it_and_opens_nothing(gui):
    gui.play(seeded(3))
    gui.menu("Coach", "Watch")
    gui.until(lambda: gui.game.moves)
    gui.click(gui.game.deal.layout.mines()[0])
    assert gui.game.status is Status.PLAYING
    assert not gui.scene.play.demo.stop() and not gui.board.page


def test_enter_turns_the_page_and_never_opens_the_cell_that_was_asked_about(wall):
    wall.board.set_cursor(1)
    wall.keys("y")
    wall.read_page()
    wall.keys("Return")
    assert wall.scene.hints.index == 1 and wall.game.status is Status.PLAYING


def study(gui, name):
    gui.session.documents.show(read_document(str(FIXTURES / "hints" / f"{name}.mine")))
    gui.settle()
    gui.press("Hint")
    gui.read_page()


def test_the_counter_shows_the_mines_that_the_page_says_are_left(gui):
    study(gui, "count-5")
    counter = gui.window.header.mines
    while "so 5 left" not in gui.card.text:
        assert str(counter["text"]) == "99"
        gui.keys("n")
    assert str(counter["text"]) == "5"
    gui.keys("Escape")
    assert str(counter["text"]) == "99"


def test_a_close_up_enlarges_the_argument_within_its_room_or_stays_away(gui):
    study(gui, "count-5")
    gui.keys("n", "n", "n")
    close_up, size, view = gui.card.close_up, gui.board.sprites.size, gui.board.viewport
    width, height = close_up.fit(260, 200)
    assert 0 < width <= 260 and 0 < height <= 200
    assert width * height / len(close_up.find_all()) > size**2
    assert close_up.fit(3 * size, 2 * size) == (0, 0)
    assert gui.board.viewport == view
