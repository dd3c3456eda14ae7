from hashlib import sha256
from itertools import pairwise, permutations

import pytest

from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.dealer import NoDealError, SeededDealer
from sweeper.dealing.hard import moments_wanted
from sweeper.model.errors import CancelledError
from sweeper.model.game import Deal, Game, Status
from sweeper.model.options import EVIL, SPEED_BEGINNER, STANDARD_SHAPES, Grade, Mode, Shape
from sweeper.model.played.bbbv import three_bv
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import position_technique
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from tests.support import BEGINNER, EXPERT

INTERMEDIATE, DENSE = STANDARD_SHAPES["intermediate"], Shape(9, 9, 35)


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


def reasoning_needed(layout, start):
    """Play without seeing the mines. Gives the hardest grade used, and each early hard moment."""
    game, solver, needed, moments = Game(Deal(layout)), Solver(), set(), []
    safe_cells = game.cells_left
    game.open(start)
    assert game.status is Status.PLAYING
    while not game.over:
        puzzle = read_position(game.position())
        grade, safe = Grade.EASY, puzzle.safe
        if not safe:
            grade, safe = Grade.MEDIUM, safe_by_pairs(puzzle)
        if not safe:
            grade, safe = Grade.HARD, solver.odds(game.position()).safe
            assert safe, "it needs a guess"
            if game.cells_left > safe_cells / 10:
                moments.append(game.position())
        needed.add(grade)
        for cell in safe:
            game.open(cell)
    return max(needed, key=list(Grade).index), moments


def dealt(shape, grade, seeds, bbbv=None):
    for seed in range(seeds):
        start = 37 * seed % shape.grid.size
        layout = SeededDealer(shape, Mode.NO_GUESS, seed, grade, bbbv).lay_mines(start)
        assert layout.shape == shape
        assert not any(layout.mined[cell] for cell in (start, *shape.grid.neighbours(start)))
        yield layout, start


@pytest.mark.parametrize("grade", [Grade.EASY, Grade.MEDIUM, Grade.HARD])
@pytest.mark.parametrize(
    ("shape", "seeds"), [(BEGINNER, 20), (INTERMEDIATE, 6), (EXPERT, 2), (DENSE, 1)], ids=str
)
def test_a_board_needs_just_what_its_grade_says(shape, seeds, grade):
    for board in dealt(shape, grade, seeds):
        hardest, moments = reasoning_needed(*board)
        assert (hardest, bool(moments)) == (grade, grade is Grade.HARD)


@pytest.mark.parametrize(
    ("shape", "least"),
    [
        (SPEED_BEGINNER, 2),
        (BEGINNER, 2),
        (INTERMEDIATE, 3),
        (STANDARD_SHAPES["advanced"], 5),
        (EXPERT, 5),
        (EVIL, 5),
        (DENSE, 2),
        (Shape(40, 30, 240), 6),
        (Shape(20, 20, 40), 2),
    ],
    ids=str,
)
def test_a_fiendish_board_has_its_hard_moments_before_nine_tenths_are_open(shape, least):
    assert moments_wanted(shape, Grade.FIENDISH) == least
    for board in dealt(shape, Grade.FIENDISH, 1):
        assert len(reasoning_needed(*board)[1]) >= least


def test_some_fiendish_boards_need_a_what_if_and_none_one_that_leans_on_the_total():
    solver = Solver()
    boards = dealt(Shape(10, 10, 22), Grade.FIENDISH, 5)
    moments = [moment for board in boards for moment in reasoning_needed(*board)[1][:2]]
    what_ifs = [each for each in moments if position_technique(each, solver) is Technique.WHAT_IF]
    assert what_ifs
    assert all(solver.odds(each.assuming(22)).safe for each in what_ifs)


@pytest.mark.parametrize("grade", [None, *Grade])
def test_a_range_of_3bv_keeps_the_grade(grade):
    for layout, start in dealt(INTERMEDIATE, grade, 1, BbbvRange(40, 42)):
        hardest, moments = reasoning_needed(layout, start)
        assert 40 <= three_bv(layout)[0] <= 42
        assert len(moments) >= moments_wanted(INTERMEDIATE, grade)
        assert hardest is grade or grade in (None, Grade.FIENDISH)


def test_a_graded_seed_deals_the_same_board_again():
    first, second = (graded(BEGINNER, Grade.HARD).lay_mines(40) for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    ("shape", "grade"), [(Shape(2, 2, 3), Grade.MEDIUM), (Shape(3, 3, 1), Grade.HARD)], ids=str
)
def test_a_grade_that_a_board_cannot_have_is_refused(shape, grade):
    with pytest.raises(NoDealError, match="another grade"):
        graded(shape, grade).lay_mines(0)


@pytest.mark.parametrize("shape", [Shape(3, 255, 153), Shape(255, 255, 58_000)], ids=str)
def test_a_refusal_comes_when_the_progress_is_full_whatever_was_gained_on_the_way(shape):
    told = [0.0]
    with pytest.raises(NoDealError, match="another grade"):
        graded(shape, Grade.FIENDISH, 0).lay_mines(shape.grid.size // 2, told.append)
    steps = [later - earlier for earlier, later in pairwise([*told, 1.0])]
    assert min(steps) >= 0 and max(steps) < 0.1
    assert told.count(1.0) <= 1


def test_a_refusal_is_repeated_without_another_search():
    dealer, told = graded(Shape(255, 255, 65_015), Grade.HARD), []
    with pytest.raises(NoDealError):
        dealer.lay_mines(0)
    with pytest.raises(NoDealError, match="another grade"):
        dealer.lay_mines(0, told.append)
    assert not told


def test_repairs_that_spoil_its_moment_do_not_use_up_the_search_for_the_largest_board():
    assert graded(Shape(255, 255, 13_005), Grade.HARD, 2).lay_mines(255 * 255 // 2)


def test_only_no_guess_boards_have_a_grade():
    assert SeededDealer(BEGINNER, Mode.OPENING, 1, Grade.HARD).grade is None


@pytest.mark.parametrize("grade", [Grade.MEDIUM, Grade.FIENDISH])
def test_the_search_tells_its_progress_and_can_be_cancelled(grade):
    told = []

    def cancel_soon(done):
        told.append(done)
        if len(told) == 50:
            raise CancelledError

    with pytest.raises(CancelledError):
        graded(Shape(30, 30, 1), grade).lay_mines(0, cancel_soon)
    assert told == sorted(told)
    assert 0 <= told[0] <= told[-1] < 1


def test_a_series_keeps_its_grade():
    assert graded(BEGINNER, Grade.HARD).nth(2).grade is Grade.HARD


@pytest.mark.parametrize(
    ("grade", "seeds", "digest"),
    [
        (Grade.EASY, 2, "db0ff7c49167183a"),
        (Grade.MEDIUM, 4, "7dc075735a0780ef"),
        (Grade.HARD, 4, "298b6afb29457e92"),
        (Grade.FIENDISH, 1, "13a70b02b6bfaec8"),
    ],
)
def test_graded_seeds_deal_the_same_boards_on_every_platform(grade, seeds, digest):
    layouts = b"".join(graded(EXPERT, grade, seed).lay_mines(40).mined for seed in range(seeds))
    assert sha256(layouts).hexdigest()[:16] == digest
