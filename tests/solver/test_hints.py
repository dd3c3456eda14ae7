import pytest
from hypothesis import given, settings

from sweeper.formats.files import read_document
from sweeper.model.options import Mode
from sweeper.model.tiles import COVERED
from sweeper.solver.guessing.guess import Guess
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import cell_technique, position_technique, prove
from sweeper.solver.techniques import Technique
from tests.solver.positions import fillings, small_positions, solved_positions
from tests.support import BEGINNER, FIXTURES, coached_positions, fitting_layouts, position


def hint_for(seen):
    solver = Solver()
    return find_hint(seen, solver.odds(seen), solver)


def decided_by(seen, numbers, known, total):
    """What the numbers force, by trying every filling of the cells that they touch."""
    covered = {cell for cell, tile in enumerate(seen.tiles) if tile >= COVERED} - known.keys()
    mines = {cell for cell in known if known[cell]}
    rules = [(set(seen.grid.neighbours(cell)), seen.tiles[cell]) for cell in numbers]
    rules += [(covered | mines, seen.shape.mines)] if total else []
    rules = [(cells & covered, need - len(cells & mines)) for cells, need in rules]
    found = fillings(rules)
    values = {cell: {cell in each for each in found} for cells, _ in rules for cell in cells}
    return {cell: either.pop() for cell, either in values.items() if len(either) == 1}


def check_proof(seen, flagged_mines, cell, steps):
    """Each step follows from its own clues and the steps before it."""
    known = dict.fromkeys(flagged_mines, 1)
    for step in steps:
        found = decided_by(seen, step.numbers, known, step.uses_total) | known
        assert step.decided - known.keys()
        assert all(found.get(at) == (at in step.mines) for at in step.decided)
        known |= {at: found[at] for at in step.decided}
    assert cell in steps[-1].decided


def check_hint(seen, layouts):
    hint, flags = hint_for(seen), seen.flags()
    covered = {cell for cell, tile in enumerate(seen.tiles) if tile >= COVERED}
    safe, mines = covered - set().union(*layouts), covered.intersection(*layouts)
    if covered == mines:
        assert hint is None
    elif safe:
        assert hint.cell in (safe & flags or safe)
        check_proof(seen, mines & flags, hint.cell, hint.steps)
    else:
        assert isinstance(hint.advice, Guess)
        assert hint.cell in covered - mines
    return hint and hint.technique


@settings(max_examples=200)
@given(small_positions())
def test_each_step_follows_from_its_own_clues(seen):
    check_hint(seen, fitting_layouts(seen))


def test_each_step_of_every_technique_follows_from_its_own_clues():
    met = {check_hint(seen, layouts) for seen, layouts in solved_positions()}
    assert met >= set(Technique)


@settings(max_examples=150)
@given(small_positions(flagged=0))
def test_a_mine_can_be_proven_too(seen):
    solver = Solver()
    odds = solver.odds(seen)
    for mine in odds.mines:
        proof = prove(seen, odds, frozenset([mine]), solver)
        check_proof(seen, (), mine, proof.steps)
        assert proof.technique is cell_technique(seen, mine, solver)


def test_the_easiest_reasoning_comes_first():
    for seed in range(12):
        for seen in coached_positions(BEGINNER._replace(mines=16), Mode.OPENING, seed):
            hint = hint_for(seen)
            assert (hint.technique is Technique.ONE_NUMBER) == bool(hint.odds.puzzle.safe)
            assert hint.technique is position_technique(seen, Solver())


@pytest.mark.parametrize(
    ("rows", "mines", "technique"),
    [
        ("1H1H 111H", 1, "one-number"),
        ("HHHHH 11111", 2, "1-1"),
        ("HHHHH 11211", 2, "1-2-1"),
        ("HHHHHHHH 11122111", 4, "1-2-2-1"),
        ("HHH H1H HHH HHH", 1, "mine-count"),
    ],
)
def test_a_positions_technique(rows, mines, technique):
    assert hint_for(position(rows, mines)).technique.value == technique


@pytest.mark.parametrize("number", range(1, 6))
@pytest.mark.parametrize(("name", "technique"), [("groups", "groups"), ("count", "mine-count")])
def test_hard_positions_from_real_games_are_proven_by_a_count(name, number, technique):
    seen = read_document(str(FIXTURES / "hints" / f"{name}-{number}.mine"))
    assert hint_for(seen).technique.value == technique


def test_a_proven_flag_saves_its_step():
    assert len(hint_for(position("1H1H 111H", 1)).steps) == 2
    assert len(hint_for(position("1F1H 111H", 1)).steps) == 1


def test_among_equals_the_hint_is_near_the_last_move():
    seen, solver = position("H1F101F1H H1110111H", 2), Solver()
    cells = [find_hint(seen, solver.odds(seen), solver, near).cell for near in (1, 16)]
    assert cells == [0, 8]
