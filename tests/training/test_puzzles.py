import os
import subprocess
import sys
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.formats.binary import FormatError
from sweeper.formats.boards.code import sealed_text
from sweeper.formats.boards.mine import parse_mine, write_mine
from sweeper.formats.boards.puzzle_code import PuzzleBoard, read_puzzle_code
from sweeper.model.errors import CancelledError, SweeperError
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.moves import Action
from sweeper.model.tiles import COVERED
from sweeper.solver.odds import Solver
from sweeper.training.puzzles.making import make_puzzle
from sweeper.training.puzzles.player import FIRST_RATING, PlayerRating, PuzzleAttempt
from sweeper.training.puzzles.puzzle import rate_board

PUZZLE = make_puzzle(1200, 1, Solver())


def safe_by(game, most_numbers):
    """The safe cells that one or two numbers prove. It shares no code with the solver."""
    tiles, mines, safe = game.tiles, set(), set()
    while not safe:
        clues = []
        for cell in (cell for cell, tile in enumerate(tiles) if tile < COVERED):
            around = {at for at in game.grid.neighbours(cell) if tiles[at] >= COVERED}
            if around - mines:
                clues.append((around - mines, tiles[cell] - len(around & mines)))
        pairs = [pair for clue in clues for pair in permutations([clue, (set(), 0)])]
        known = len(mines)
        for (cells, need), (others, allowed) in pairs + [*permutations(clues, 2)] * (
            most_numbers - 1
        ):
            if need - allowed == len(cells - others):
                mines, safe = mines | cells - others, safe | others - cells
        if len(mines) == known:
            break
    return safe


def hard_moments(puzzle):
    """Clear a puzzle by proofs alone. Give the share that was open at each hard moment."""
    game, shares = puzzle.new_game(), []
    while not game.over:
        if not (cells := safe_by(game, 2)):
            shares.append(1 - game.cells_left / (game.grid.size - game.shape.mines))
            cells = Solver().odds(game.position()).safe
        assert cells
        for answer in filter(None, (game.answer(Action.OPEN, cell) for cell in cells)):
            assert puzzle.objection(answer) is None
            game.make(answer)
    assert game.deal.layout == puzzle.board.layout
    return shares


@pytest.mark.parametrize(
    ("rating", "hard"), [(600, 0), (900, 0), (1200, 0), (1500, 0), (1800, 1), (2100, 1), (2400, 2)]
)
def test_a_puzzle_is_near_its_rating_and_as_hard_as_that_says(rating, hard):
    puzzles = [make_puzzle(rating, seed, Solver()) for seed in range(3)]
    assert len({puzzle.code for puzzle in puzzles}) == 3
    for puzzle in puzzles:
        assert abs(puzzle.rating - rating) <= 150
        assert 600 <= puzzle.rating <= 2400
        assert parse_mine(write_mine(puzzle.position).decode()) == puzzle.position
        assert puzzle.position.grid.size <= 64
        assert puzzle.position.flags() <= Solver().odds(puzzle.position).mines
        assert not safe_by(puzzle.new_game(), 1)
        shares = hard_moments(puzzle)
        assert sum(share < 0.9 for share in shares) >= hard if hard else not shares
        assert rate_board(read_puzzle_code(puzzle.code), Solver()) == puzzle


def test_a_seed_gives_the_same_puzzle_in_another_process():
    program = (
        "from sweeper.training.puzzles.making import *;print(make_puzzle(2000, 3, Solver()).code)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == make_puzzle(2000, 3, Solver()).code


def test_making_a_puzzle_can_be_cancelled():
    with pytest.raises(CancelledError):
        make_puzzle(2400, 1, Solver(lambda: True))


def test_a_safe_cell_that_is_not_proven_is_refused_and_a_flag_never_is():
    game, odds = PUZZLE.new_game(), Solver().odds(PUZZLE.position)
    lucky = min(odds.puzzle.unknown - odds.safe - set(PUZZLE.board.layout.mines()))
    assert PUZZLE.objection(game.answer(Action.OPEN, lucky)).doubted == lucky
    assert PUZZLE.objection(game.answer(Action.FLAG, lucky)) is None


def test_a_code_survives_a_chat():
    code = PUZZLE.code
    message = f"> try SWP1 puzzles:\n> `{code[:20].lower()}\n> {code[20:]}` it took me ages"
    assert read_puzzle_code(message) == PUZZLE.board


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("hello", "not a puzzle's code"),
        (PUZZLE.code[:-3], "incomplete"),
        (PUZZLE.code[:12] + PUZZLE.code[13:], "mistyped"),
        ("SWP1-" + sealed_text(bytes([2, 2, 0x80, 0x80])), "mistyped"),  # an open mine
        ("SWP2-AAAA", "newer version"),
    ],
)
def test_a_bad_code_gets_one_sentence(text, complaint):
    with pytest.raises(FormatError, match=complaint):
        read_puzzle_code(text)


@given(st.integers(0, 4), st.integers(0, 4), st.binary(max_size=4))
def test_any_code_gives_a_puzzle_or_a_sentence(width, height, bitmaps):
    try:
        board = read_puzzle_code("SWP1-" + sealed_text(bytes([width, height]) + bitmaps))
        puzzle = rate_board(board, Solver())
    except SweeperError as error:
        assert str(error).endswith(".")
    else:
        hard_moments(puzzle)


def test_a_board_that_needs_a_guess_is_no_puzzle():
    fifty_fifty = PuzzleBoard(Layout.of(grid_of(2, 2), [0]), frozenset([2, 3]))
    with pytest.raises(SweeperError, match="without a guess"):
        rate_board(fifty_fifty, Solver())


def rating_after(results):
    """Play puzzles at the player's own rating. `results` tells whether one is solved cleanly."""
    attempts = []
    for solves in results:
        rating = min(2400, PlayerRating.after(attempts).now)
        attempts.append(PuzzleAttempt(rating, missed=not solves(rating), solved=True))
    return PlayerRating.after(attempts).now


@pytest.mark.parametrize("level", [700, 1200, 1800, 2300])
def test_ten_puzzles_find_a_players_level(level):
    assert abs(rating_after([lambda rating: rating <= level] * 10) - level) <= 150


def test_one_early_slip_does_not_hold_a_strong_player_back():
    assert rating_after([lambda rating: False] + [lambda rating: True] * 9) > 2200


def test_a_miss_costs_little_and_a_puzzle_far_below_earns_little():
    assert rating_after([lambda rating: False]) == FIRST_RATING - 25
    assert rating_after([lambda rating: False] * 30) == 600
    assert PlayerRating(curve=(1800,)).if_solved(600) == 1801
