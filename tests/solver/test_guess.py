from functools import cache

import pytest
from hypothesis import assume, given, settings

from sweeper.autoplay import interval_95, play_series
from sweeper.coach.hints import hint_pages, pages_of
from sweeper.coach.pages import Mark
from sweeper.model.game import Game
from sweeper.model.options import STANDARD_SHAPES, Mode
from sweeper.model.position import empty_position
from sweeper.model.tiles import COVERED
from sweeper.solver.guessing.guess import Guess, Reason, best_guess, rivals_best_guess, safer_than
from sweeper.solver.hints import find_hint, next_moves
from sweeper.solver.odds import Solver, percent
from tests.solver.positions import small_positions
from tests.support import BEGINNER, EXPERT, fitting_layouts, position, seeded


@settings(max_examples=150)
@given(small_positions(flagged=0))
def test_the_endgame_search_agrees_with_plain_recursion(seen):
    layouts, odds = frozenset(map(frozenset, fitting_layouts(seen))), Solver().odds(seen)
    assume(not odds.safe and 1 < len(layouts) <= 30)
    covered = [cell for cell, tile in enumerate(seen.tiles) if tile >= COVERED]

    def after(cell, group):
        outcomes = {}
        for mines in group:
            if cell not in mines:
                number = len(mines.intersection(seen.grid.neighbours(cell)))
                outcomes.setdefault(number, set()).add(mines)
        return sum(wins(frozenset(part)) for part in outcomes.values() if part != group)

    @cache
    def wins(group):
        return 1 if len(group) == 1 else max(after(cell, group) for cell in covered)

    guess = best_guess(odds, Solver())
    assert guess.win_chance == pytest.approx(wins(layouts) / len(layouts))
    assert after(guess.cell, layouts) == wins(layouts)
    for cell in odds.frontier:
        assert rivals_best_guess(cell, odds, Solver()) == (after(cell, layouts) == wins(layouts))


def test_an_endgame_hint_gives_the_chance_of_winning():
    (page,) = hint_pages(position("HH 11 00", 1), Solver())
    assert "the risk is 50%" in page.text
    assert "wins 50%" in page.text


def test_every_guess_says_why_this_cell():
    words = {
        Reason.SAFEST: "No cell has a lower risk",
        Reason.ENDGAME: "wins more",
        Reason.UNAVOIDABLE: "number can ever settle",
        Reason.COIN_FLIP_RISK: "may become a 50/50",
        Reason.INFORMATIVE: "likelier to open up",
    }
    solver, reasons = Solver(), set()
    for seed in range(60):
        game = Game(seeded(seed, EXPERT, Mode.CLASSIC))
        game.open(0)
        while not game.over:
            seen = game.position()
            choice = next_moves(seen, solver)
            if not choice.safe:
                odds = solver.odds(seen)
                hint = find_hint(seen, odds, solver)
                (page,), reason = pages_of(hint), hint.advice.reason
                assert words[reason] in page.text or "a shade safer" in page.text
                assert f"risk is {percent(odds.chance(hint.cell))}%" in page.text
                assert page.marks == {choice.cells[0]: Mark.GUESS}
                reasons.add(reason)
            for cell in choice.cells:
                game.open(cell)
        if reasons == set(Reason):
            return
    pytest.fail(f"met only {reasons}")


def test_the_look_ahead_passes_over_a_safer_cell_that_leads_nowhere():
    game = Game(seeded(1076, BEGINNER, Mode.CLASSIC))
    for row, column in ((0, 0), (2, 2), (1, 3), (3, 1)):
        game.open(game.grid.cell(row, column))
    odds = Solver().odds(game.position())
    assert best_guess(odds, Solver()) == Guess(game.grid.cell(0, 8), Reason.INFORMATIVE)
    assert odds.chance(safer_than(8, odds)) < odds.chance(8) / 2


@pytest.mark.parametrize("level", STANDARD_SHAPES)
def test_the_coach_wins_every_no_guess_game(level):
    assert all(play_series(seeded(3, STANDARD_SHAPES[level], Mode.NO_GUESS), 15, jobs=1))


def test_the_interval_is_wilsons():
    assert interval_95(40, 100) == pytest.approx((0.3094, 0.4980), abs=1e-4)
    assert interval_95(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    "shape", [(20, 20, 1), (255, 3, 1), (54, 55, 2969), (2, 1, 1), (255, 255, 1), (255, 255, 65024)]
)
def test_a_covered_board_of_any_size_and_density_gets_a_guess(shape):
    covered, solver = empty_position(*shape), Solver()
    hint = find_hint(covered, solver.odds(covered), solver)
    assert isinstance(hint.advice, Guess)
    assert hint.odds.chance(hint.cell) == pytest.approx(shape[2] / len(covered.tiles))
