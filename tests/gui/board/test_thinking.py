"""What-if marks, faded numbers and flags from a number."""

from sweeper.controller.features.learn.puzzles import PuzzleChoice
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.formats.replays.readers.evf_reader import read_evf
from sweeper.gui.board.input.keys import KEYS, with_key
from sweeper.gui.kit.artwork.tiles import Look
from sweeper.model.field import WhatIf
from sweeper.model.input.mouse import Button
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import record
from sweeper.model.standing import Origin
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.odds import Solver
from sweeper.training.puzzles.making import make_puzzle
from tests.support import board, picture

SHIFT = 1


def shift_click(gui, cell, button=Button.LEFT):
    for action in ("down", "up"):
        gui.root.tk.call(*gui.mouse_command(action, cell, button), "-state", SHIFT)
    gui.settle()


def test_what_ifs_by_mouse(wall):
    before = picture(wall.game)
    shift_click(wall, 1)
    shift_click(wall, 0, Button.RIGHT)
    assert wall.shows(1, Look("covered", ("what-if-safe",)))
    assert wall.shows(0, Look("covered", ("what-if-mine",)))
    assert (picture(wall.game), len(wall.game.moves), wall.game.assisted) == (before, 1, False)
    shift_click(wall, 12, Button.RIGHT)
    assert wall.shows(0, "covered") and wall.shows(1, "covered")
    shift_click(wall, 2)
    wall.press("Wipe the what-ifs")
    assert wall.shows(2, "covered")


def test_what_ifs_by_keyboard_leave_a_hint_open(wall):
    wall.scene.ask()
    page = wall.read_page()
    wall.keys("Up", "m", "Left", "v")
    assert wall.game.what_ifs == {2: WhatIf.MINE, 1: WhatIf.SAFE}
    wall.keys("x")
    assert not wall.game.what_ifs and wall.scene.hints.page is page


def test_a_what_if_gives_way_to_the_letter_of_a_hints_group(gui):
    gui.play(board("*..* .... ...."))
    gui.click(9)
    gui.scene.ask()
    gui.read_page()
    gui.keys("n")
    cell, look = next(each for each in gui.board._page_looks.items() if each[1].tag)
    gui.game.pencil(cell, WhatIf.MINE)
    gui.settle()
    assert gui.shows(cell, look._replace(base="covered"))


def test_what_ifs_in_a_puzzle_are_no_answer(gui):
    gui.learn.begin(gui.learn.trainer.puzzles(PuzzleChoice(make_puzzle(1000, 1, Solver()))))
    gui.until(lambda: gui.scene.takes_moves)
    before, cell = picture(gui.board.field), gui.board.field.tiles.index(COVERED)
    shift_click(gui, cell)
    assert gui.shows(cell, Look("covered", ("what-if-safe",)))
    assert picture(gui.board.field) == before


def test_what_ifs_come_back_with_the_game(open_window):
    first = open_window()
    first.play(board(".*.*. ..... ....."))
    first.click(12)
    shift_click(first, 1, Button.RIGHT)
    first.close()
    assert open_window().game.what_ifs == {1: WhatIf.MINE}


def test_keys_can_be_changed_though_an_earlier_choice_took_a_what_ifs_key():
    keys = KEYS.parse("flag=x")
    assert (keys["wipe"], with_key(keys, "chord", "q")["chord"]) == ((), ("q",))


def test_finished_numbers_fade_until_the_game_ends(wall):
    faded = Look("1", faded=True, kept=True)
    wall.click(0)
    wall.click(1, Button.RIGHT)
    assert wall.shows(5, "1")
    wall.flip("fade_finished")
    assert wall.shows(5, faded) and wall.shows(6, "1")
    wall.click(2)
    assert wall.shows(6, faded)
    wall.click(1, Button.RIGHT)
    assert wall.shows(6, "1")
    wall.click(1, Button.RIGHT)
    wall.click(4)
    assert wall.game.over and wall.shows(5, "1")


def test_a_number_flags_its_mines_and_each_flag_counts_as_a_click(gui):
    gui.play(board("**... ..... ...*."))
    gui.click(10)
    gui.click(5, Button.RIGHT)
    assert FLAG not in gui.game.tiles
    gui.flip("flag_from_number")
    gui.click(5, Button.RIGHT)
    assert picture(gui.game).startswith("FF#")
    gui.win()
    data = write_evf(record(gui.game, Origin.FRESH))
    assert read_evf(data).figures == figures_of(gui.game)
    assert (figures_of(gui.game).right, data[1] & (evf.WON | evf.FAIR)) == (3, evf.WON)
