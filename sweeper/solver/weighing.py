"""Joins the parts of the frontier through the mine total, in exact integers."""

from collections.abc import Sequence
from math import comb, factorial, lgamma, log, log2, perm
from operator import mul
from typing import NamedTuple

from sweeper.solver.budget import Budget
from sweeper.solver.counting import Part, Pick
from sweeper.solver.puzzle import ImpossibleError, Puzzle

_MANY_PARTS = 20
SAFE_CELLS_PER_MINE = 4  # what is assumed without a total: about as on an Expert board
_ODDS_ON_ASSUMED_TOTAL = 19  # to 1, that an assumed total is right, before any cell is seen


class Weights(NamedTuple):
    """What each layout of each part counts for, given the rest of the board.

    Only the ratios within one list, and of `mines_elsewhere` to `total`, have a meaning.
    """

    by_part: list[list[int]]  # what a part's layout weighs, for each of its mine counts
    total: int
    mines_elsewhere: int  # weighted sum of the mines that touch no clue
    log_layouts: float


def weigh(parts: Sequence[Part], elsewhere: int, mines: int, budget: Budget) -> Weights:
    """Weigh the parts by the ways to put the other mines in the `elsewhere` cells beyond them."""
    flexible = [part.layouts for part in parts if len(part.layouts) > 1]
    spare = mines - sum(part.fewest for part in parts)
    # With `extra` mines beyond the parts' fewest, `spare - extra` lie elsewhere.
    least, most = max(0, spare - _span(flexible) + 1), min(spare, elsewhere)
    if least > most:
        raise ImpossibleError(None)
    budget.require(_least_cost(flexible, int((lgamma(most + 1) - lgamma(least + 1)) / log(2))))
    joint = _product(flexible, budget)
    ways = _relative_binomials(elsewhere, least, most)
    weights = [ways.get(spare - extra, 0) for extra in range(len(joint))]
    budget.spend(_cost(len(joint), joint, weights))
    terms = list(map(mul, joint, weights))
    total = sum(terms)
    if not total:
        raise ImpossibleError(None)
    shares = iter(_share_out(flexible, weights, budget) if flexible else ())
    log_ways = lgamma(elsewhere + 1) - lgamma(least + 1) - lgamma(elsewhere - least + 1)
    log_rigid = sum(log(part.layouts[0]) for part in parts if len(part.layouts) == 1)
    return Weights(
        [next(shares) if len(part.layouts) > 1 else [1] for part in parts],
        total,
        sum(map(mul, terms, range(spare, -1, -1))),
        log(total) - log(ways[least]) + log_ways + log_rigid,
    )


def weigh_without_total(parts: Sequence[Part], elsewhere: int) -> Weights:
    """Weigh the parts as if each cell were a mine by the same chance, and so independently."""
    by_part = [
        [SAFE_CELLS_PER_MINE**spared for spared in reversed(range(len(part.layouts)))]
        for part in parts
    ]
    return Weights(by_part, 1 + SAFE_CELLS_PER_MINE, elsewhere, 0.0)


def weigh_with_assumed_total(
    parts: Sequence[Part], elsewhere: int, puzzle: Puzzle, budget: Budget
) -> Weights:
    """Weigh the parts as if the assumed total were very likely, and all others equally unlikely.

    Every layout keeps some weight, so a cell is certain only if it is so for every total. Where
    the numbers speak against the assumed total, the other totals outweigh it.
    """
    cells, assumed = puzzle.grid.size, puzzle.assumed_total or 0
    near = cells - elsewhere  # the open cells, the decided ones and those of the parts
    flexible = [part.layouts for part in parts if len(part.layouts) > 1]
    joint = _product(flexible, budget)
    fewest = len(puzzle.mines) + sum(part.fewest for part in parts)
    # Each weight is the chance of one way to put `mines` in the near cells, times (cells + 1)!.
    one_layout = (cells + 1) * factorial(assumed) * factorial(cells - assumed)
    weights, mines_elsewhere = [], 0
    for mines, layouts in enumerate(joint, fewest):
        ways = comb(elsewhere, assumed - mines) if mines <= assumed else 0
        if_right = _ODDS_ON_ASSUMED_TOTAL * ways * one_layout
        if_wrong = factorial(mines) * factorial(near - mines) * perm(cells + 1, elsewhere)
        weights.append(if_right + if_wrong)
        # With every total alike, Laplace's rule of succession gives the density elsewhere.
        mines_if_wrong = if_wrong * elsewhere * (mines + 1) // (near + 2)
        mines_elsewhere += layouts * (if_right * (assumed - mines) + mines_if_wrong)
    shares = iter(_share_out(flexible, weights, budget) if flexible else ())
    by_part = [next(shares) if len(part.layouts) > 1 else [1] for part in parts]
    return Weights(by_part, sum(map(mul, joint, weights)), mines_elsewhere, 0.0)


def draw_counts(
    parts: Sequence[Part], elsewhere: int, mines: int, pick: Pick, budget: Budget
) -> list[int]:
    """Draw each part's number of mines, as an even draw among all the layouts would give."""
    layouts = [part.layouts for part in parts]
    spare = mines - sum(part.fewest for part in parts)
    least, most = max(0, spare - _span(layouts) + 1), min(spare, elsewhere)
    if least > most:
        raise ImpossibleError(None)
    joint, ways = _product(layouts, budget), _relative_binomials(elsewhere, least, most)
    weights = [count * ways.get(spare - extra, 0) for extra, count in enumerate(joint)]
    if not any(weights):
        raise ImpossibleError(None)
    extras = _draw_shares(layouts, pick(weights), pick, budget)
    return [part.fewest + extra for part, extra in zip(parts, extras, strict=True)]


def _draw_shares(parts: Sequence[list[int]], extra: int, pick: Pick, budget: Budget) -> list[int]:
    """Share out the `extra` mines that the parts have between them, beyond their fewest."""
    if len(parts) < 2:
        return [extra] * len(parts)
    first, second = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    theirs = dict(enumerate(_product(second, budget)))
    ours = enumerate(_product(first, budget))
    share = pick([count * theirs.get(extra - own, 0) for own, count in ours])
    return [
        *_draw_shares(first, share, pick, budget),
        *_draw_shares(second, extra - share, pick, budget),
    ]


def _relative_binomials(cells: int, least: int, most: int) -> dict[int, int]:
    """Work out `comb(cells, mines)` without its common factor, which can be enormous."""
    ways = 1
    for mines in range(least + 1, most + 1):
        ways *= mines
    result = {least: ways}
    for mines in range(least + 1, most + 1):
        result[mines] = ways = ways * (cells - mines + 1) // mines
    return result


def _cost(multiplications: int, these: list[int], those: list[int]) -> int:
    """The work of some multiplications, which grows with the length of the numbers."""
    return _cost_by_bits(multiplications, max(these).bit_length(), max(those).bit_length())


def _cost_by_bits(multiplications: int, bits: int, other_bits: int) -> int:
    return multiplications * (100_000 + (100 + bits) * (100 + other_bits)) // 800_000


def _span(parts: Sequence[list[int]]) -> int:
    """How many mine counts the parts can have between them."""
    return 1 + sum(map(len, parts)) - len(parts)


def _least_cost(parts: Sequence[list[int]], weight_bits: int) -> int:
    """Give a lower bound on the work of `_share_out`, so that hopeless work is not begun."""
    if len(parts) < _MANY_PARTS:
        return 0
    halves = parts[: len(parts) // 2], parts[len(parts) // 2 :]
    multiplications = _span(halves[0]) * _span(halves[1])
    bits = (int(sum(log2(max(part)) for part in half)) for half in halves)
    return sum(_cost_by_bits(multiplications, each, weight_bits) for each in bits)


def _product(polynomials: Sequence[list[int]], budget: Budget) -> list[int]:
    product = [1]
    for factor in polynomials:
        budget.spend(_cost(len(product) * len(factor), product, factor))
        result = [0] * (len(product) + len(factor) - 1)
        for shift, times in enumerate(factor):
            for index, term in enumerate(product, shift):
                result[index] += times * term
        product = result
    return product


def _share_out(parts: Sequence[list[int]], weights: list[int], budget: Budget) -> list[list[int]]:
    """Turn weights by the parts' joint mine count into weights by each part's own."""
    if len(parts) == 1:
        return [weights]
    middle = len(parts) // 2
    shares = []
    for half, other in ((parts[:middle], parts[middle:]), (parts[middle:], parts[:middle])):
        rest = _product(other, budget)
        length = len(weights) - len(rest) + 1
        budget.spend(_cost(length * len(rest), rest, weights))
        own = [sum(map(mul, rest, weights[extra:])) for extra in range(length)]
        shares += _share_out(half, own, budget)
    return shares
