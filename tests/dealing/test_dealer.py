from collections import Counter
from hashlib import sha256
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.autoplay import play
from sweeper.dealing.dealer import NoDealError
from sweeper.dealing.dice import Dice
from sweeper.dealing.playthrough import Playthrough
from sweeper.dealing.repair import draw_mines
from sweeper.model.errors import CancelledError
from sweeper.model.game import Deal, Game, Status
from sweeper.model.options import STANDARD_SHAPES, Mode, Shape
from sweeper.solver.bitboard import lowest, mask_of
from sweeper.solver.hints import find_hint, next_moves
from sweeper.solver.odds import Solver
from tests.support import EXPERT, boards, seeded


@st.composite
def openings(draw):
    width, height = draw(st.integers(2, 14)), draw(st.integers(2, 14))
    shape = Shape(width, height, draw(st.integers(1, width * height - 1)))
    return shape, draw(st.integers(0, width * height - 1)), draw(st.integers())


@given(openings())
def test_classic_moves_only_the_mine_that_was_clicked(case):
    shape, start, seed = case
    dealer = seeded(seed, shape, Mode.CLASSIC)
    layout = dealer.lay_mines(start)
    assert (layout.shape, layout.mined[start]) == (shape, 0)
    assert set(dealer.preview().mines()) - set(layout.mines()) <= {start}


@given(openings())
def test_opening_clears_as_much_as_the_mine_count_allows(case):
    shape, start, seed = case
    layout, around = seeded(seed, shape).lay_mines(start), shape.grid.neighbours(start)
    assert (layout.shape, layout.mined[start]) == (shape, 0)
    clear = sum(not layout.mined[cell] for cell in around)
    assert clear == min(len(around), shape.grid.size - shape.mines - 1)


@pytest.mark.parametrize(
    ("shape", "mode", "layouts"),
    [
        (Shape(3, 3, 2), Mode.CLASSIC, comb(8, 2)),
        (Shape(4, 3, 3), Mode.OPENING, comb(8, 3)),
        (Shape(6, 6, 34), Mode.CLASSIC, 35),
    ],
)
def test_every_layout_is_equally_likely(shape, mode, layouts):
    each = 150
    seen = Counter(seeded(seed, shape, mode).lay_mines(0) for seed in range(each * layouts))
    chi_squared = sum((count - each) ** 2 / each for count in seen.values())
    assert len(seen) == layouts
    assert chi_squared < layouts + 4 * (2 * layouts) ** 0.5


@pytest.mark.parametrize(
    ("mode", "mines"),
    [
        (Mode.CLASSIC, [20, 24, 27, 31, 35, 39, 49, 60, 71, 73]),
        (Mode.OPENING, [20, 24, 25, 27, 35, 38, 55, 60, 71, 73]),
        (Mode.NO_GUESS, [0, 6, 11, 12, 55, 56, 62, 65, 77, 79]),
    ],
)
def test_a_seed_gives_the_same_board_on_every_platform(mode, mines):
    assert seeded(5, mode=mode).lay_mines(40).mines() == mines


@pytest.mark.parametrize(
    ("shape", "digest"),
    [
        (Shape(16, 16, 40), "bacc65b21c2a"),
        (Shape(30, 16, 99), "ae0104f47d94"),
        (Shape(9, 9, 35), "e08f20786f62"),
        (Shape(40, 40, 300), "1eaffb1d4443"),
    ],
)
def test_seeds_deal_the_no_guess_boards_of_the_first_release(shape, digest):
    layouts = [seeded(seed, shape, Mode.NO_GUESS).lay_mines(7 * seed) for seed in range(4)]
    assert sha256(b"".join(layout.mined for layout in layouts)).hexdigest()[:12] == digest


def logic_clears(layout, start):
    game, solver = Game(Deal(layout)), Solver()
    game.open(start)
    while not game.over and (moves := next_moves(game.position(), solver)).safe:
        for cell in moves.cells:
            game.open(cell)
    return game.status is Status.WON


@given(boards(longest=9))
def test_the_walk_accepts_exactly_what_the_blind_solver_clears(dealt):
    layout = dealt.layout
    start = min(range(layout.grid.size), key=layout.numbers().__getitem__)
    walk = Playthrough(layout.grid, mask_of(layout.mines()), 1 << start)
    assert walk.finish(Solver()) == logic_clears(layout, start)


@pytest.mark.parametrize(
    "shape",
    [
        *STANDARD_SHAPES.values(),
        Shape(9, 9, 35),
        Shape(30, 16, 170),
        Shape(30, 30, 240),
        Shape(3, 40, 20),
    ],
    ids=lambda shape: shape.name,
)
def test_no_guess_boards_need_no_guess(shape):
    for seed, start in enumerate(range(0, shape.grid.size, shape.grid.size // 9)):
        layout = seeded(seed, shape, Mode.NO_GUESS).lay_mines(start)
        assert layout.shape == shape
        assert logic_clears(layout, start)


@given(boards(longest=9))
def test_the_quick_pair_rule_decides_only_what_the_solvers_does(dealt):
    layout = dealt.layout
    start = min(range(layout.grid.size), key=layout.numbers().__getitem__)
    play = Playthrough(layout.grid, mask_of(layout.mines()), 1 << start)
    while not play.won:
        if not play.decide(play.by_one_number()):
            assert not play.by_neighbouring_pairs() & ~play.by_any_pair()
            play.decide(play.by_any_pair() or 1 << lowest(play.unknown & ~play.mines))


@pytest.mark.parametrize("shape", [Shape(9, 9, 1), Shape(6, 6, 2), Shape(60, 3, 40)], ids=str)
def test_a_no_guess_board_is_not_won_by_its_first_click(shape):
    for seed in range(6):
        game = Game(seeded(seed, shape, Mode.NO_GUESS))
        game.open(9)
        assert game.status is Status.PLAYING
        assert logic_clears(game.deal.layout, 9)


def test_a_strip_that_can_hold_no_real_game_is_refused():
    with pytest.raises(NoDealError, match="255x2/100"):
        seeded(1, Shape(255, 2, 100), Mode.NO_GUESS).lay_mines(0)


@pytest.mark.parametrize("shape", [Shape(2, 2, 3), Shape(9, 9, 77), Shape(3, 2, 2)], ids=str)
def test_a_first_click_may_win_where_nothing_else_is_possible(shape):
    game = Game(seeded(1, shape, Mode.NO_GUESS))
    game.open(0)
    assert game.status is Status.WON


def test_a_large_no_guess_board():
    assert play(Game(seeded(1, Shape(100, 100, 2000), Mode.NO_GUESS)))


@given(openings())
def test_a_no_guess_board_is_sound_or_refused(case):
    shape, start, seed = case
    try:
        layout = seeded(seed, shape, Mode.NO_GUESS).lay_mines(start)
    except NoDealError as error:
        assert "fewer mines" in str(error)
    else:
        assert layout.shape == shape
        assert logic_clears(layout, start)


@pytest.mark.parametrize("shape", [EXPERT, Shape(9, 9, 35)], ids=lambda shape: shape.name)
def test_following_hints_wins(shape):
    game, solver = Game(seeded(2, shape, Mode.NO_GUESS)), Solver()
    game.open(0)
    while not game.over:
        hint = find_hint(game.position(), solver.odds(game.position()), solver)
        assert hint.steps
        game.open(hint.cell)
    assert game.status is Status.WON


def test_dealing_can_be_cancelled():
    def cancel(done):
        raise CancelledError

    with pytest.raises(CancelledError):
        seeded(1, Shape(100, 100, 3000), Mode.NO_GUESS).lay_mines(0, cancel)


def test_a_board_that_is_passed_over_as_hopeless_could_not_have_been_cleared():
    hopeless = 0
    for seed in range(600):
        shape = Shape(2 + seed % 6, 2 + seed % 5, 1 + seed % 3)
        mines, _ = draw_mines(shape, 0, Dice(seed, "test"))
        play = Playthrough(shape.grid, mines, 1)
        if play.hopeless:
            hopeless += 1
            assert not play.finish(Solver())
    assert hopeless > 50
