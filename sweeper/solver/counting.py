"""Counts the layouts of one connected part of the frontier, by their number of mines.

Cells that touch the same clues are one box. A sweep fills the boxes in turn; its state is how
many mines each clue has so far, and partial layouts with equal states are counted together.
"""

from collections.abc import Callable, Collection, Sequence
from math import comb
from typing import NamedTuple

from sweeper.solver.budget import Budget
from sweeper.solver.puzzle import Clue, ImpossibleError

# A state is one integer with five bits a clue. A sum that reaches 16 sets the field's top bit,
# which lets one addition compare every clue with its limit.
_FIELD = 5
_TOP = 16
_CHOICES = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]

Box = tuple[int, ...]
Layer = dict[int, list[tuple[int, int]]]  # state -> (mines in the box, next state)
Pick = Callable[[Sequence[int]], int]  # chooses an index at random, in proportion to its weight


class Part(NamedTuple):
    """The layouts of some linked clues, counted by their number of mines."""

    boxes: list[Box]
    fewest: int  # the fewest mines that any layout has
    layouts: list[int]  # layouts[i] have fewest + i mines
    tallies: list[list[int]]  # tallies[b][i] sums the mines in box b over those layouts


def count_part(part: Collection[Clue], budget: Budget) -> Part:
    """Count the layouts of some linked clues. Raises `ImpossibleError` if they have none."""
    clues = sorted(part)
    budget.spend(8 * len(clues))
    boxes = _ordered_boxes(clues, budget)
    layers, end, total = _sweep(clues, boxes, budget)
    return _tally([box for box, _ in boxes], layers, end, total, budget)


def draw_part(part: Collection[Clue], mines: int, pick: Pick, budget: Budget) -> dict[Box, int]:
    """Draw the mines in each box, as an even draw among the layouts with `mines` would give."""
    clues = sorted(part)
    ordered = _ordered_boxes(clues, budget)
    layers, end, total = _sweep(clues, ordered, budget)
    boxes, width = [box for box, _ in ordered], total.bit_length()
    endings = _endings(boxes, layers, end, width, budget)[-2::-1]
    filling, state, term = {}, 0, (1 << width) - 1
    for box, layer, later in zip(boxes, layers, endings, strict=True):
        moves = [(own, then) for own, then in layer[state] if own <= mines and then in later]
        weights = [
            comb(len(box), own) * (later[then] >> (mines - own) * width & term)
            for own, then in moves
        ]
        filling[box], state = moves[pick(weights)]
        mines -= filling[box]
    return filling


def _ordered_boxes(clues: list[Clue], budget: Budget) -> list[tuple[Box, tuple[int, ...]]]:
    """List each box with its clues' indexes, in an order that keeps few clues half filled."""
    owners: dict[int, tuple[int, ...]] = {}
    for index, clue in enumerate(clues):
        for cell in clue.covered:
            owners[cell] = (*owners.get(cell, ()), index)
    boxes: dict[tuple[int, ...], Box] = {}
    for cell, indexes in owners.items():
        boxes[indexes] = (*boxes.get(indexes, ()), cell)
    waiting: list[list[tuple[int, ...]]] = [[] for _ in clues]
    for indexes in boxes:
        for index in indexes:
            waiting[index].append(indexes)
    order = []
    begun = {0: len(waiting[0])}
    while begun:
        budget.spend(len(begun) // 64 * 8)  # the search for the least is slow only in a vast part
        for indexes in tuple(waiting[min(begun, key=begun.__getitem__)]):
            order.append((boxes[indexes], indexes))
            for index in indexes:
                waiting[index].remove(indexes)
                if waiting[index]:
                    begun[index] = len(waiting[index])
                else:
                    begun.pop(index, None)
    return order


def _sweep(
    clues: list[Clue], boxes: list[tuple[Box, tuple[int, ...]]], budget: Budget
) -> tuple[list[Layer], int, int]:
    """Fill the boxes in turn. Returns the layers, the final state and the number of layouts."""
    room = [len(clue.covered) for clue in clues]
    cost = 2 + len(clues) // 60  # states get longer with the clues
    layers = []
    counts = {0: 1}
    for box, indexes in boxes:
        size = len(box)
        budget.spend(cost * len(counts) * size)
        unit = too_many = enough = 0
        for index in indexes:
            room[index] -= size
            need, shift = clues[index].need, _FIELD * index
            unit += 1 << shift
            too_many += _TOP - 1 - need << shift
            enough += _TOP - need + room[index] << shift
        tops = unit * _TOP
        layer: Layer = {}
        following: dict[int, int] = {}
        for state, ways in counts.items():
            layer[state] = moves = []
            for mines, choices in enumerate(_CHOICES[size]):
                if state + too_many & tops:
                    break
                if state + enough & tops == tops:
                    moves.append((mines, state))
                    following[state] = following.get(state, 0) + ways * choices
                state += unit
        if not following:
            raise ImpossibleError(clues[min(indexes, key=room.__getitem__)].cell)
        layers.append(layer)
        counts = following
    ((end, total),) = counts.items()
    return layers, end, total


def _endings(
    boxes: list[Box], layers: list[Layer], end: int, width: int, budget: Budget
) -> list[dict[int, int]]:
    """Count the ways to finish from each state, by their number of mines, from the last box back.

    Such counts are polynomials, packed into integers at `width` bits a term.
    """
    endings = [{end: 1}]
    for box, layer in zip(reversed(boxes), reversed(layers), strict=True):
        choices, later = _CHOICES[len(box)], endings[-1]
        ways_on = {}
        ways = 0
        for state, moves in layer.items():
            ways = 0
            for mines, following in moves:
                if following in later:
                    ways += later[following] * choices[mines] << mines * width
            if ways:
                ways_on[state] = ways
        budget.spend(len(ways_on) * (1 + max(ways_on.values()).bit_length() // 400))
        endings.append(ways_on)
    return endings


def _tally(boxes: list[Box], layers: list[Layer], end: int, total: int, budget: Budget) -> Part:
    """Count the layouts, and each box's mines in them, by the layouts' number of mines."""
    width = total.bit_length() + 3  # a box holds at most 8 mines
    endings = _endings(boxes, layers, end, width, budget)
    whole = endings.pop()[0]
    fewest = ((whole & -whole).bit_length() - 1) // width
    multiplying = 1 + whole.bit_length() ** 2 // 8_000_000

    tallies = []
    beginnings = {0: 1}
    for box, layer in zip(boxes, layers, strict=True):
        budget.spend(multiplying * len(beginnings))
        choices, later = _CHOICES[len(box)], endings.pop()
        tally = 0
        reached: dict[int, int] = {}
        for state, ways in beginnings.items():
            for mines, following in layer[state]:
                if following in later:
                    onward = ways * choices[mines] << mines * width
                    reached[following] = reached.get(following, 0) + onward
                    if mines:
                        tally += mines * onward * later[following]
        tallies.append(tally >> fewest * width)
        beginnings = reached

    whole >>= fewest * width
    shifts, term = range(0, whole.bit_length(), width), (1 << width) - 1
    layouts, *by_box = ([packed >> at & term for at in shifts] for packed in (whole, *tallies))
    return Part(boxes, fewest, layouts, by_box)
