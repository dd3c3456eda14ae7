"""Clicks from the X server itself, with its grabs, modifiers and times."""

import pytest

from sweeper.model.game import Status
from sweeper.model.input.pointer import CELL_PIXELS, LEFT_HELD, RIGHT_HELD
from sweeper.model.options import Mode, Shape
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.games.history import load_game
from tests.gui.widgets import middle_of
from tests.sessions import history
from tests.support import board, picture, seeded

MINE = 23  # of the `begun` board


def test_ctrl_click_flags_and_shift_click_never_opens_a_covered_cell(begun, hands):
    assert begun.game.deal.layout.mined[MINE]
    hands.click(MINE, holding="shift")
    assert (begun.game.tiles[MINE], begun.game.status) == (COVERED, Status.PLAYING)
    hands.click(MINE, holding="ctrl")
    assert (begun.game.tiles[MINE], begun.game.status) == (FLAG, Status.PLAYING)


def test_shift_click_middle_click_and_both_buttons_chord(wall, hands):
    wall.flip("click_chords")
    hands.click(1, 3), hands.click(3, 3), hands.click(5)
    assert picture(wall.game)[:5] == "#F#F#"
    hands.click(5, holding="shift")
    assert picture(wall.game)[:5] == "1F#F#"
    hands.click(9, 2)
    assert picture(wall.game)[:5] == "1F#F1"
    hands.down(7), hands.down(7, 3), hands.up(), hands.up(3)
    assert wall.game.status is Status.WON


def test_a_drag_opens_the_cell_where_it_ends(wall, hands):
    hands.drag(1, 3, 2)
    hands.drag(1, wall.card)
    assert picture(wall.game)[:5] == "##2##"


@pytest.fixture
def slow_double_click(monkeypatch):
    monkeypatch.setattr("sweeper.gui.board.input.pointer._LONGEST_MS", 60_000)  # on a busy machine


def test_a_double_click_on_new_game_presses_nothing_else(
    gui, hands, slow_double_click, monkeypatch
):
    gui.click(40), gui.lose()
    lost, spot = gui.game, middle_of(gui.button("New game"))
    hands.click(spot), hands.click(spot)
    assert gui.root.winfo_containing(*spot) is gui.button("Try no-guess mode")
    assert gui.game is not lost and gui.game.level.mode is Mode.OPENING
    monkeypatch.setattr("sweeper.gui.board.input.pointer._LONGEST_MS", 0)
    hands.click(spot)
    assert gui.game.level.mode is Mode.NO_GUESS


@pytest.mark.parametrize("item", ["Game/Pause", "Coach/Why This Cell"])
def test_a_double_click_that_resumes_or_asks_opens_no_cell(begun, hands, slow_double_click, item):
    begun.menu(*item.split("/"))
    hands.click(MINE), hands.click(MINE)
    assert begun.game.running and begun.game.tiles[MINE] == COVERED


def test_a_double_click_on_a_dialogs_button_opens_no_cell_behind_it(
    begun, hands, slow_double_click
):
    dialog = begun.open_dialog("Help", "About")
    (x, y), spot = middle_of(dialog.buttons[-1]), begun.point(MINE)
    dialog.geometry(f"+{dialog.winfo_x() + spot[0] - x}+{dialog.winfo_y() + spot[1] - y}")
    begun.until(lambda: middle_of(dialog.buttons[-1]) == spot)
    hands.click(spot), hands.click(spot)
    assert not begun.dialogs() and begun.game.tiles[MINE] == COVERED


def test_a_double_click_answers_one_drill(gui, hands, slow_double_click):
    gui.learn.begin(drills := gui.learn.trainer.drills(Technique.ONE_NUMBER))
    gui.until(lambda: drills.takes_moves)
    first = drills.field
    spot = gui.point(min(Solver().odds(first.position()).safe))
    hands.click(spot)
    gui.until(lambda: drills.field is not first and drills.takes_moves)
    second, page = drills.field, drills.page
    hands.click(spot)
    assert (drills.field, drills.page) == (second, page)


def test_a_button_that_stays_takes_quick_clicks(gui, hands):
    gui.learn.begin(gui.learn.trainer.lesson("groups"))
    gui.until(lambda: gui.scene.practice.can_go_on)
    gui.settle()
    spot, pages = middle_of(gui.button("Next")), {gui.card.text}
    for _ in range(2):
        hands.click(spot)
        pages.add(gui.card.text)
    assert len(pages) == 3


def test_the_wheel_scrolls_a_large_board_and_thumb_buttons_do_nothing(gui, hands):
    gui.play(seeded(1, Shape(100, 100, 1000)))
    for button in (5, 5, 4, 7, 8, 9):
        hands.click(gui.board, button)
    assert gui.board.viewport[2:] == (3, 3) and not gui.game.moves


def test_the_pointers_path_is_recorded_and_shown_in_the_replay(gui, hands, clock):
    gui.play(board(".*.*. ..... ....."))
    for act in (
        lambda: hands.click(12),
        lambda: hands.move(9),
        lambda: hands.click(3, 3),
        lambda: hands.click(1),
    ):
        act()
        clock.now += 1
    events = load_game(gui.session.store.database, history(gui.session)[0].id).path.events
    seen = {(at.ms, 5 * (at.y // CELL_PIXELS) + at.x // CELL_PIXELS, at.buttons) for at in events}
    assert {(0, 12, LEFT_HELD), (1000, 9, 0), (2000, 3, RIGHT_HELD), (3000, 1, LEFT_HELD)} <= seen
    gui.menu("Coach", "Review")
    gui.finish_review().seek_time(1500)
    gui.settle()
    assert not gui.shows(9, "1") and gui.shows(5, "1")
    gui.press("Close")
    assert gui.shows(9, "1")
