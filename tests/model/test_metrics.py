import pytest

from sweeper.model.game import Game
from sweeper.model.options import SPEED_BEGINNER, STANDARD_SHAPES
from sweeper.model.played.metrics import Figures, Metric, Result, figures_of, visible_figures
from tests.support import BEGINNER, EXPERT, board

# 25 of 100 3BV in 10 s with 50 clicks. 10 to the power of 1.7 is 50.1187.
QUARTER = Figures(Result.LOST, 10_000, 100, 25, 30, 12, 8, flagless=False, effective=40)


def test_every_metric_of_one_game():
    assert {metric.name: metric.of(QUARTER, EXPERT, 700) for metric in Metric} == {
        "TIME": 10,
        "CLICKS": 50,
        "LEFT": 30,
        "RIGHT": 12,
        "CHORD": 8,
        "CLICK_RATE": 5,
        "PATH": 700,
        "BBBV": 100,
        "SPEED": 2.5,
        "ESTIMATE": 40,
        "EFFICIENCY": 0.5,
        "CORRECTNESS": 0.8,
        "THROUGHPUT": 0.625,
        "RQP": 4,
        "STNB": pytest.approx(108.492, abs=0.001),
    }


@pytest.mark.parametrize(
    ("shape", "stnb"),
    [(SPEED_BEGINNER, 8.979), (STANDARD_SHAPES["intermediate"], 40.404), (BEGINNER, None)],
)
def test_stnb(shape, stnb):
    assert Metric.STNB.of(QUARTER, shape) == pytest.approx(stnb, abs=0.001)


def test_no_metric_divides_by_zero():
    nothing = Figures(Result.UNFINISHED, 0, 100, 0, 0, 0, 0, flagless=True, effective=0)
    assert {metric.of(nothing, EXPERT, 0) for metric in Metric} == {None, 0, 100}


def test_no_metric_of_a_game_in_play_depends_on_where_the_mines_are(clock):
    game = Game(board(".*.*. ..... ....."), clock)
    game.open(12)
    clock.now += 2
    seen, whole = visible_figures(game), figures_of(game)
    for metric in Metric:
        expected = None if metric.value.needs_layout else metric.of(whole, EXPERT, 5)
        assert metric.of(seen, EXPERT, 5) == expected


def test_every_click_counts_even_if_wasted_and_an_undo_is_none(clock):
    game = Game(board(".*.*. ..... ....."), clock)
    game.open(12), game.open(12), game.open(None), game.chord(5), game.open(0)
    assert figures_of(game) == Figures(Result.UNFINISHED, 0, 4, 2, 4, 0, 1, True, effective=2)
    clock.now += 2
    for _ in range(3):
        game.flag(1, question_marks=True)
    game.undo(), game.open(3)
    assert figures_of(game) == Figures(Result.LOST, 2000, 4, 2, 5, 3, 1, False, effective=4)


def test_a_flag_is_effective_once_and_only_on_a_mine():
    game = Game(board(".*.*. ..... ....."))
    game.open(12)
    for cell in (0, 1, 1, 1):
        game.flag(cell)
    assert (figures_of(game).clicks, figures_of(game).effective) == (5, 2)


def test_the_flags_that_a_win_plants_are_not_the_players():
    game = Game(board("*.. ... ..."))
    game.open(8), game.flag(8)
    assert game.mines_left == 0 and figures_of(game).flagless
