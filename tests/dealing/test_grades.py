from hashlib import sha256
from itertools import permutations

import pytest

from sweeper.dealing.dealer import NoDealError, SeededDealer
from sweeper.model.errors import CancelledError
from sweeper.model.game import Deal, Game, Status
from sweeper.model.options import STANDARD_SHAPES, Grade, Mode, Shape
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import read_position


def graded(shape, grade, seed=1):
    return SeededDealer(shape, Mode.NO_GUESS, seed, grade)


def safe_by_pairs(puzzle):
    """Two numbers at a time, tried every way, until they give a safe cell."""
    while not puzzle.safe:
        for one, other in permutations(puzzle.clues.values(), 2):
            own = one.covered - other.covered
            overlap = one.covered & other.covered and one.covered != other.covered
            if overlap and one.need - other.need == len(own):
                puzzle = puzzle.assume(other.covered - one.covered, own)
                break
        else:
            break
    return puzzle.safe


def grade_in_play(layout, start):
    """What a player who cannot see the mines needs. None if that is a guess."""
    game, solver, needed = Game(Deal(layout)), Solver(), set()
    game.open(start)
    assert game.status is Status.PLAYING
    while not game.over:
        puzzle = read_position(game.position())
        grade, safe = Grade.EASY, puzzle.safe
        if not safe:
            grade, safe = Grade.MEDIUM, safe_by_pairs(puzzle)
        if not safe:
            grade, safe = Grade.HARD, solver.odds(game.position()).safe
        if not safe:
            return None
        needed.add(grade)
        for cell in safe:
            game.open(cell)
    return max(needed, key=list(Grade).index)


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize(
    ("shape", "seeds"),
    [
        (STANDARD_SHAPES["beginner"], 40),
        (STANDARD_SHAPES["intermediate"], 6),
        (STANDARD_SHAPES["expert"], 2),
        (Shape(9, 9, 35), 1),
    ],
    ids=str,
)
def test_a_board_needs_just_what_its_grade_says(shape, seeds, grade):
    for seed in range(seeds):
        start = 37 * seed % shape.grid.size
        layout = graded(shape, grade, seed).lay_mines(start)
        assert (layout.shape, grade_in_play(layout, start)) == (shape, grade)


def test_a_graded_seed_deals_the_same_board_again():
    first, second = (
        graded(STANDARD_SHAPES["beginner"], Grade.HARD).lay_mines(40) for _ in range(2)
    )
    assert first == second


@pytest.mark.parametrize(
    ("shape", "grade"), [(Shape(2, 2, 3), Grade.MEDIUM), (Shape(3, 3, 1), Grade.HARD)], ids=str
)
def test_a_grade_that_a_board_cannot_have_is_refused(shape, grade):
    with pytest.raises(NoDealError, match="another grade"):
        graded(shape, grade).lay_mines(0)


def test_only_no_guess_boards_have_a_grade():
    assert SeededDealer(STANDARD_SHAPES["beginner"], Mode.OPENING, 1, Grade.HARD).grade is None


def test_the_search_tells_its_progress_and_can_be_cancelled():
    told = []

    def cancel_soon(done):
        told.append(done)
        if len(told) == 50:
            raise CancelledError

    with pytest.raises(CancelledError):
        graded(Shape(30, 30, 1), Grade.HARD).lay_mines(0, cancel_soon)
    assert told == sorted(told)
    assert 0 < told[0] < told[-1] < 1


def test_a_series_keeps_its_grade():
    assert graded(STANDARD_SHAPES["beginner"], Grade.HARD).nth(2).grade is Grade.HARD


def test_graded_seeds_deal_the_same_boards_on_every_platform():
    dealers = (graded(STANDARD_SHAPES["expert"], Grade.HARD, seed) for seed in range(4))
    layouts = b"".join(dealer.lay_mines(40).mined for dealer in dealers)
    assert sha256(layouts).hexdigest()[:16] == "3d9c8bb9f3b2c226"
