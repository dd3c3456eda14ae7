"""Proves each lesson against the solver."""

import random
import re
from itertools import combinations

import pytest

from sweeper.coach.pages import Mark
from sweeper.model.game import Status
from sweeper.model.moves import Action
from sweeper.model.options import STANDARD_SHAPES, Grade, Level, Mode
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.guessing.coin_flips import witnesses
from sweeper.solver.guessing.guess import best_guess
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import easiest_way
from sweeper.solver.puzzle import ImpossibleError, read_position
from sweeper.solver.techniques import Technique
from sweeper.training.course import (
    FIFTY_FIFTY,
    FIRST_GAME,
    FLAG_PAYS,
    LESSONS,
    SAFEST_GUESS,
    lesson_after,
    next_lesson,
)
from sweeper.training.drills import Drill
from sweeper.training.exercises.guided import Cue, Example
from sweeper.training.exercises.one_move import FiftyFifty, FindSafe, SafestGuess
from sweeper.training.exercises.whole_board import WholeBoard
from tests.training.test_drills import check


def steps(name, kind):
    return [step for step in LESSONS[name].steps if isinstance(step, kind)]


def captions(name):
    for step in steps(name, Example):
        yield from ((step.position, caption) for caption in step.captions)
    yield from ((cue.position, cue.caption) for cue in steps(name, Cue))


def needs(board, seed):
    """Clear a whole board by the easiest way each time. Gives the techniques, None for a guess."""
    game, solver, dice, needed = board.new_game(), Solver(), random.Random(seed), []
    game.open(board.deal.start)
    while not game.over:
        odds = solver.odds(game.position())
        for mine in read_position(game.position()).mines if seed % 2 else ():
            if game.tiles[mine] == COVERED:
                game.flag(mine)
        way = easiest_way(game.position(), odds, solver)
        needed.append(way and way.technique)
        cell = dice.choice(sorted(way.cells)) if way else best_guess(odds, solver).cell
        answer = game.answer(Action.OPEN, cell)
        assert board.objection(answer) is None
        game.make(answer)
    assert game.status is Status.WON
    return needed


@pytest.mark.parametrize("technique", Technique)
def test_each_position_needs_its_lessons_technique(technique):
    lesson = LESSONS[technique.value]
    worked = [step for step in steps(lesson.name, Example) if step.worked]
    assert len(steps(lesson.name, FindSafe)) >= 2
    for step in (*worked, *steps(lesson.name, FindSafe)):
        check(Drill(step.position, technique, Solver().odds(step.position).safe))


@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_ends_in_a_whole_board(name):
    board = LESSONS[name].steps[-1]
    assert isinstance(board, WholeBoard) and board.position.grid.size <= 42


@pytest.mark.parametrize("technique", Technique)
def test_the_last_board_needs_the_technique_and_nothing_harder(technique):
    for seed in range(6):
        needed = needs(LESSONS[technique.value].steps[-1], seed)
        assert None not in needed and max(needed) is technique


@pytest.mark.parametrize("name", [SAFEST_GUESS, FIFTY_FIFTY])
def test_the_last_board_of_a_lesson_on_guessing_needs_a_guess(name):
    needed = needs(LESSONS[name].steps[-1], seed=0)
    assert None in needed and max(filter(None, needed)) <= Technique.TWO_NUMBERS


def test_the_groups_lesson_shows_exactly_at_most_and_at_least():
    badges = {group.badge for _, caption in captions("groups") for group in caption.groups}
    assert badges == {"1", "≤1", "≥1"}


@pytest.mark.parametrize("name", LESSONS)
def test_each_caption_points_at_its_picture_and_is_true_of_it(name):
    assert list(captions(name))
    for position, caption in captions(name):
        assert caption.marks or caption.groups
        if min(position.tiles) >= COVERED:
            continue  # the very first click
        odds = Solver().odds(position)
        proven = {Mark.SAFE: odds.safe, Mark.MINE: odds.mines, Mark.KNOWN: odds.mines}
        boxed = [position.tiles[at] for at, mark in caption.marks.items() if mark is Mark.LOOK]
        assert all(cell in proven.get(mark, {cell}) for cell, mark in caption.marks.items())
        assert all(0 < number < COVERED for number in boxed)
        assert {int(each) for each in re.findall(r"boxed (\d)", caption.text)} <= set(boxed)
        assert ("outlined" in caption.text) <= bool(caption.groups)
        for group in caption.groups:
            assert all(group.fewest <= count <= group.most for count in holdings(position, group))
        for number, shown in caption.reduced.items():
            flags = [position.tiles[at] for at in position.grid.neighbours(number)].count(FLAG)
            assert shown == position.tiles[number] - flags


def holdings(position, group):
    """Every number of mines that the group can hold."""
    puzzle, solver = read_position(position), Solver()
    assert group.cells <= puzzle.unknown
    for count in range(len(group.cells) + 1):
        for mines in combinations(group.cells, count):
            try:
                solver.exact(puzzle.assume(group.cells - set(mines), mines), solver.budget())
            except ImpossibleError:
                continue
            yield count


@pytest.mark.parametrize("exercise", steps(SAFEST_GUESS, SafestGuess))
def test_the_safest_cells_are_clearly_the_safest_and_can_be_found_by_counting(exercise):
    position = exercise.position
    odds = Solver().odds(position)
    (least,) = {round(odds.chance(cell), 9) for cell in exercise.answers}
    assert not odds.safe
    assert min(map(odds.chance, odds.puzzle.unknown - exercise.answers)) > least + 0.05
    assert best_guess(odds, Solver()).cell in exercise.answers
    for number, tile in enumerate(position.tiles):
        if tile < COVERED:
            cells = position.grid.neighbours(number)
            assert all(odds.chance(cell) == pytest.approx(tile / len(cells)) for cell in cells)


@pytest.mark.parametrize("exercise", steps(FIFTY_FIFTY, FiftyFifty))
def test_the_fifty_fifty_can_never_be_settled_and_is_not_the_safest_guess(exercise):
    solver = Solver()
    odds = solver.odds(exercise.position)
    certain = {cell for cell in odds.puzzle.unknown if witnesses(cell, odds, solver) == set()}
    assert not odds.safe and certain == exercise.pair and exercise.wall <= odds.mines
    assert min(map(odds.chance, odds.puzzle.unknown)) < 0.4
    assert best_guess(odds, solver).cell in exercise.pair


def test_the_first_game_is_finished_with_one_number_at_a_time():
    game = LESSONS[FIRST_GAME].steps[-1].new_game()
    assert not game.over
    while not game.over:
        game.open(min(read_position(game.position()).safe))
    assert game.status is Status.WON


def test_no_caption_is_long():
    texts = [caption.text for name in LESSONS for _, caption in captions(name)]
    assert max(len(text.split()) for text in texts) <= 35


def test_a_lesson_leads_to_a_real_game_of_its_grade():
    usual = Level(STANDARD_SHAPES["expert"], Mode.NO_GUESS)
    games = {name: lesson.real_game(usual) for name, lesson in LESSONS.items()}
    grades = [games[name].grade for name in (FIRST_GAME, "one-number", "1-1", "two-numbers")]
    assert grades == [Grade.EASY, Grade.EASY, Grade.MEDIUM, Grade.MEDIUM]
    assert games["groups"] == Level(STANDARD_SHAPES["beginner"], Mode.NO_GUESS, Grade.HARD)
    assert games[SAFEST_GUESS] == Level(STANDARD_SHAPES["expert"], Mode.OPENING)


def test_the_next_lesson_is_the_first_unfinished_and_the_first_game_is_for_newcomers():
    assert next_lesson(set()).name == FIRST_GAME
    assert next_lesson({"1-2"}).name == "one-number"
    assert next_lesson(set(LESSONS) - {FIRST_GAME}) is None
    assert lesson_after("1-1", {"1-1", "1-2"}).name == "1-2-1"
    assert lesson_after(FLAG_PAYS, {FLAG_PAYS}).name == "one-number"
