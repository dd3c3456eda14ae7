import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.model.game import Game
from sweeper.model.recording import record
from sweeper.model.tiles import COVERED
from sweeper.review import explain_loss, judge_loss, judge_moves, missed_deduction
from sweeper.solver.odds import Solver
from tests.support import board, boards, fitting_layouts, random_play

WALL = ".*.*. ..... ....."


def played(rows, *cells):
    game = Game(board(rows))
    for cell in cells:
        game.open(cell)
    return game


@given(boards(longest=4), st.integers())
def test_verdicts_agree_with_brute_force(dealt, seed):
    recording, expected = record(random_play(dealt, seed, undo=True)), []
    for index, move in enumerate(recording.moves):
        game = recording.game(index)
        if move.cell is None or not (targets := game.targets(move.action, move.cell)):
            continue
        layouts = fitting_layouts(game.position())
        covered = {cell for cell, tile in enumerate(game.tiles) if tile >= COVERED}
        safe = covered - set().union(*layouts)
        if game.untouched or safe.issuperset(targets):
            expected.append("safe")
        elif set.intersection(*layouts).intersection(targets):
            expected.append("blunder")
        else:
            expected.append("needless_guess" if safe else "forced_guess")
    judgements = list(judge_moves(recording, Solver()))
    assert [judgement.verdict.value for judgement in judgements] == expected
    for judgement in judgements:
        assert bool(missed_deduction(judgement, recording, Solver(), True)) == judgement.mistake


@pytest.mark.parametrize(
    ("rows", "cells", "line"),
    [
        ("*. .. ..", (5, 0), "Bad luck. A forced guess: no cell was safe. The risk was 50%, the"),
        (WALL, (12, 1), "A mistake: the numbers proved that (1, 2) was a mine."),
        ("*.. ... ... ...", (4, 0), "A needless guess at 12% risk: (4, 1) was provably safe."),
        (WALL, (1,), "Bad luck: this board's mines were fixed"),
    ],
)
def test_the_line_after_a_loss(rows, cells, line):
    recording = record(played(rows, *cells))
    assert explain_loss(judge_loss(recording, Solver()), recording, located=True).startswith(line)


def test_a_chord_on_a_wrong_flag_is_explained_by_that_flag():
    game = played(WALL, 12)
    game.flag(0)
    game.chord(5)
    recording = record(game)
    judgement = judge_loss(recording, Solver())
    assert "wrong flag" in explain_loss(judgement, recording, located=True)
    assert "safe: (1, 1)" in missed_deduction(judgement, recording, Solver(), True)[-1].text


def test_a_won_game_has_no_loss():
    assert judge_loss(record(played(WALL, 12, 0, 2, 4)), Solver()) is None
