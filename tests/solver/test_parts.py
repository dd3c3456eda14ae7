"""Parts of boards: cut edges and unknown totals."""

import random
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.formats.files import read_document
from sweeper.model.options import Mode
from sweeper.model.position import Edge, Position
from sweeper.model.tiles import COVERED
from sweeper.solver.clashes import clashing_numbers
from sweeper.solver.hints import find_hint, first_click, settled_by_assumed_total
from sweeper.solver.odds import Solver
from sweeper.solver.proofs import hard
from sweeper.solver.puzzle import ImpossibleError
from tests.solver.positions import every_layout, small_positions
from tests.support import EXPERT, FIXTURES, coached_positions, position, seeded


def cut_out(whole, top, left, height, width, total=None):
    """The part, and for each of its cells the same cell of the whole board."""
    grid = whole.grid
    cells = [grid.cell(top + row, left + at) for row in range(height) for at in range(width)]
    beyond = (top, grid.height - top - height, left, grid.width - left - width)
    cut = [edge for edge, lines in zip(Edge, beyond, strict=True) if lines]
    tiles = bytes(whole.tiles[cell] for cell in cells)
    return Position.of(width, height, total, tiles, cut), cells


def random_cuts(seed, count):
    chance = random.Random(seed)
    positions = list(coached_positions(EXPERT, Mode.OPENING, seed))
    for _ in range(count):
        height, width = chance.randint(1, 12), chance.randint(1, 16)
        top, left = chance.randint(0, 16 - height), chance.randint(0, 30 - width)
        total = chance.choice([None, 99])
        yield cut_out(chance.choice(positions), top, left, height, width, total)


def layout_of(seed):
    return seeded(seed, EXPERT).lay_mines(first_click(EXPERT, Mode.OPENING))


def fitting(seen, numbers):
    """Each set of mines beside these numbers that meets them all."""
    around = {number: set(seen.grid.neighbours(number)) for number in numbers}
    layouts, decided = [set()], set()
    for number, cells in around.items():
        new = [cell for cell in cells - decided if seen.tiles[cell] >= COVERED]
        decided |= cells
        layouts = [
            mines | set(more)
            for mines in layouts
            if (need := seen.tiles[number] - len(mines & cells)) >= 0
            for more in combinations(new, need)
        ]
    return layouts


def numbers_of(seen):
    return [cell for cell, tile in enumerate(seen.tiles) if tile < COVERED]


@pytest.mark.parametrize("seed", range(4))
def test_what_is_certain_in_a_cut_of_a_real_game_is_true(seed):
    mined, proven = layout_of(seed).mined, 0
    for part, cells in random_cuts(seed, 60):
        odds, framed = Solver().odds(part), part.with_margin()
        truth = {at: mined[cell] for at, cell in zip(framed.in_view(), cells, strict=True)}
        assert not any(truth.get(cell) for cell in odds.safe)
        assert all(truth.get(cell, True) for cell in odds.mines)
        assert not odds.exact and framed.without_margin() == part
        if hint := find_hint(part, odds, Solver()):
            assert hint.cell in truth
            assert not any(step.uses_total for step in hint.steps)
            assert not any(truth.get(cell) for step in hint.steps for cell in step.safe)
            assert bool(hint.steps) == bool(odds.safe_in_view)
            proven += bool(hint.steps)
    assert proven


@settings(max_examples=100)
@given(small_positions(), st.sets(st.sampled_from(Edge), max_size=1))
def test_a_cell_is_certain_exactly_when_every_layout_of_any_total_agrees(whole, cut):
    seen = Position.of(*whole.shape[:2], 3 if cut else None, whole.tiles, cut).with_margin()
    odds, layouts = Solver().odds(seen), fitting(seen, numbers_of(seen))
    touched = {cell for number in numbers_of(seen) for cell in seen.grid.neighbours(number)}
    weights = [0.25 ** len(mines) for mines in layouts]
    for cell, chance in enumerate(odds.table()):
        if chance is not None:
            mined = sum(w for w, mines in zip(weights, layouts, strict=True) if cell in mines)
            share = mined / sum(weights) if cell in touched else 0.2
            assert chance == pytest.approx(share)
            assert (cell in odds.safe, cell in odds.mines) == (share == 0, share == 1)


@pytest.mark.parametrize("name", sorted(path.name for path in (FIXTURES / "hints").glob("groups*")))
def test_no_proof_falls_back_on_a_total_that_is_unknown(name, monkeypatch):
    monkeypatch.setattr(hard, "_WORK", 0)  # so that groups are not found first
    whole = read_document(str(FIXTURES / "hints" / name))
    seen = Position.of(*whole.shape[:2], None, whole.tiles)
    steps = find_hint(seen, Solver().odds(seen), Solver()).steps
    assert steps and not any(step.uses_total for step in steps)


@settings(max_examples=60)
@given(small_positions().filter(lambda seen: len(seen.tiles) <= 12), st.integers(1, 2))
def test_an_assumed_total_weighs_the_odds_and_proves_nothing(whole, assumed):
    cells = len(whole.tiles)
    weights = {
        mines: (19 * (total == assumed) + 1 / (cells + 1)) / comb(cells, total)
        for total in range(cells + 1)
        for mines in every_layout(whole.with_total(total))
    }
    odds = Solver().odds(whole.assuming(assumed))
    assert not odds.exact
    for cell, chance in enumerate(odds.table()):
        if chance is not None:
            mined = [mines for mines in weights if cell in mines]
            assert chance == pytest.approx(sum(map(weights.get, mined)) / sum(weights.values()))
            assert (chance == 0, chance == 1) == (not mined, len(mined) == len(weights))


def test_the_cells_that_an_assumed_total_would_settle_are_found():
    def settled(seen):
        return settled_by_assumed_total(seen, Solver().odds(seen), Solver())

    seen = position("#1###", 1)
    assert settled(seen.assuming(1)) == {3, 4}
    assert not settled(seen) and not settled(seen.assuming(2)) and not settled(seen.assuming(5))


def test_a_position_gives_away_its_game_whatever_total_it_has():
    layout = layout_of(1)
    whole = list(coached_positions(EXPERT, Mode.OPENING, 1))[-1]
    assert layout.gives(whole.assuming(90)) and layout.gives(whole.with_total(90))
    assert not layout_of(2).gives(whole.assuming(99))
    one = numbers_of(whole)[0]
    tiles = bytes(tile if cell == one else COVERED for cell, tile in enumerate(whole.tiles))
    assert not layout.gives(Position.of(30, 16, 90, tiles))


def test_rows_and_columns_keep_their_numbers_inside_a_margin():
    for top, left in product((0, 1), repeat=2):
        framed = cut_out(position("### ### ###", 1), top, left, 2, 2)[0].with_margin()
        labels = [framed.grid.label(cell) for cell in framed.in_view()]
        assert labels == ["(1, 1)", "(1, 2)", "(2, 1)", "(2, 2)"]


def test_a_part_gives_away_its_own_layout_and_no_other():
    layout, other = layout_of(1), layout_of(2)
    whole = list(coached_positions(EXPERT, Mode.OPENING, 1))[-1]
    part, _ = cut_out(whole, 1, 2, 8, 9)
    assert layout.gives(part) and layout.gives(part.with_margin()) and not other.gives(part)
    assert layout.gives(Position.of(30, 16, None, whole.tiles))
    slip = numbers_of(part)[0]
    misread = part._replace(tiles=part.tiles[:slip] + b"\x08" + part.tiles[slip + 1 :])
    assert layout.gives(misread)
    assert not layout.gives(Position.of(2, 1, None, b"\1\1", Edge))


@settings(max_examples=200)
@given(small_positions(), st.integers(0, 19), st.integers(0, 5))
def test_clashing_numbers_clash_and_none_is_spare(seen, cell, number):
    tiles = bytearray(seen.tiles)
    tiles[cell % len(tiles)] = number
    seen = seen._replace(tiles=bytes(tiles), total_known=False)
    try:
        Solver().odds(seen)
    except ImpossibleError as error:
        clash = clashing_numbers(seen, error.cell, Solver())
        assert not fitting(seen, clash)
        assert all(fitting(seen, set(clash) - {spare}) for spare in clash)
    else:
        assert fitting(seen, numbers_of(seen))
