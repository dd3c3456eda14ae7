"""Puzzles in the window, new stars, and the room that the Learn page and a lesson take."""

from itertools import combinations

from sweeper.controller.features.learn.puzzles import PuzzleChoice
from sweeper.model.field import WhatIf
from sweeper.solver.odds import Solver
from sweeper.training.puzzles.making import make_puzzle
from tests.gui.features.learn.test_learning import open_learn, safe_cells, until_task
from tests.sessions import history
from tests.training.players import simulated_game, store


def test_a_puzzle_is_solved_with_the_pointer_and_the_page_shows_the_new_rating(gui, hands):
    page = open_learn(gui)
    hands.click(page.body.puzzles.button)
    until_task(gui)
    run = gui.scene.practice
    assert not gui.window.header.clock.winfo_ismapped()
    while run.takes_moves:
        hands.click(min(safe_cells(gui)))
    assert gui.headline == "Solved!"
    assert gui.detail == f"Your rating: {run.rating} (+{run.rating - 800})"
    hands.press("Next puzzle")
    until_task(gui)
    hands.click(min(set(run.puzzle.board.layout.mines()) - run.field.position().flags()))
    assert "Not that one" in gui.headline and "(-" in gui.detail
    hands.press("Try again")
    assert "Show me" in gui.offers
    hands.press("Leave")
    gui.until(lambda: page.body.puzzles.rating["text"] == run.rating)
    assert len(page.body.puzzles.chart.coords("curve")) == 2 * 3
    assert not history(gui.session)


def test_a_copied_puzzle_opens_when_it_is_pasted(gui):
    puzzle = make_puzzle(1000, 1, Solver())
    gui.learn.begin(gui.learn.trainer.puzzles(PuzzleChoice(puzzle)))
    gui.card.message.link.run()
    gui.press("Leave")
    gui.shortcut("v")
    gui.until(lambda: not gui.stage.at_game)
    assert gui.board.field.position() == puzzle.position
    assert gui.headline == f"Puzzle rated {puzzle.rating}"


def test_what_if_marks_cost_nothing_in_a_puzzle_and_outlast_a_move(gui, hands):
    puzzle = make_puzzle(1800, 1, Solver())
    gui.learn.begin(run := gui.learn.trainer.puzzles(PuzzleChoice(puzzle)))
    gui.settle()
    mine = min(set(puzzle.board.layout.mines()) - puzzle.position.flags())
    hands.click(mine, holding="shift")
    hands.click(min(safe_cells(gui)))
    assert run.field.what_if(mine) is WhatIf.SAFE and run.change is None
    assert "what must follow" in gui.card.text
    gui.card.message.link.run()
    assert not run.field.has_what_ifs and "Shift-click" in gui.card.text


def test_escape_puts_an_explanation_away_before_it_leaves_the_puzzle(gui, hands):
    puzzle = make_puzzle(1000, 1, Solver())
    gui.learn.begin(gui.learn.trainer.puzzles(PuzzleChoice(puzzle)))
    gui.settle()
    mine = min(set(puzzle.board.layout.mines()) - puzzle.position.flags())
    for ask in (lambda: hands.click(mine), lambda: hands.press("Show me")):
        ask()
        assert "Show me" not in gui.offers
        gui.keys("Escape")
        assert "Show me" in gui.offers
    gui.keys("Escape")
    assert gui.stage.at_game


def test_in_a_wide_window_the_card_of_a_lesson_stands_by_its_board(gui):
    gui.root.geometry("1020x720+0+0")
    gui.learn.begin(gui.learn.trainer.lesson("1-2"))
    gui.until(lambda: gui.root.winfo_width() == 1020 and gui.card.winfo_x() > 0)
    assert gui.card.winfo_x() + gui.card.winfo_width() < 1020 - 100
    assert gui.card.winfo_y() + gui.card.winfo_height() < 720 - 100


def test_a_star_from_real_games_is_announced_once_they_are_analysed(gui):
    gui.until(lambda: gui.learn.loaded)
    store(gui.session.store.database, *map(simulated_game, range(20)))
    gui.shell.housekeeping.hurry()
    gui.until(lambda: "star" in gui.note)


def test_the_pictures_on_the_learn_page_stay_apart_in_a_small_window(gui):
    path = open_learn(gui).body.path
    gui.root.geometry("700x440")
    gui.until(lambda: gui.root.winfo_width() == 700)
    gui.settle()
    for one, other in combinations(path.pictures.values(), 2):
        assert (
            abs(one.winfo_x() - other.winfo_x()) >= one.winfo_width() + 12
            or abs(one.winfo_y() - other.winfo_y()) >= one.winfo_height() + 12
        )
