"""Finds a short route through a board whose mines are known, by simulated annealing.

One set of chords is changed a number at a time. A change that costs clicks is taken now and then,
less often as the search cools. The wandering set is seldom at its best everywhere at once, so every
few sweeps each patch where it does better is grafted onto the best set so far.

The answer is the same everywhere: Python promises the sequence of `Random.random()` for a seed, and
the only arithmetic on floats is the four operations that IEEE 754 fixes.
"""

from itertools import pairwise, product
from random import Random

from sweeper.model.grid import Grid
from sweeper.model.layout import Layout
from sweeper.model.progress import OnProgress, ignore_progress
from sweeper.routes.choices import Choices, Targets, members
from sweeper.routes.route import Route, route_through

_SWEEPS = 400
_MOST_VISITS = 2_000_000  # sweeps times cells: a board past 5,000 cells gets fewer sweeps
_PART_SIDE = 32  # a larger board is searched in parts, which keeps the sets small
_HOT, _COLD = 0.05, 0.01  # the chance of taking a change that costs one click
_COOLING = 200  # sweeps from hot to cold, after which the search is heated again
_GRAFT_EVERY = 5  # sweeps
_ALIKE = 3  # neighbours are tried in each other's place if they share so many touches


def fewest_clicks(layout: Layout, progress: OnProgress = ignore_progress) -> Route:
    """The shortest route found. `progress` is told the share done, and may raise to cancel."""
    targets = Targets(layout)
    sweeps = min(_SWEEPS, _MOST_VISITS // layout.grid.size)
    parts = _parts(layout.grid)
    chords: set[int] = set()
    settled: set[int] = set()
    for index, part in enumerate(parts):
        numbers = Choices(targets, list(filter(targets.is_number, part)), settled)
        choices = Choices(targets, numbers.worth_trying(), settled)
        chosen = cheapest_chords(choices, sweeps, _share(progress, index, len(parts)))
        for choice in members(chosen):
            chords.add(choices.cells[choice])
            settled |= targets.touched_by(choices.cells[choice])
    return route_through(layout, targets, chords)


def _share(progress: OnProgress, index: int, count: int) -> OnProgress:
    return lambda done: progress((index + done) / count)


def _parts(grid: Grid) -> list[list[int]]:
    return [
        [grid.cell(row, column) for row, column in product(rows, columns)]
        for rows, columns in product(_spans(grid.height), _spans(grid.width))
    ]


def _spans(length: int) -> list[range]:
    """Cut a side into the fewest even spans that are short enough."""
    count = (length + _PART_SIDE - 1) // _PART_SIDE
    cuts = [length * index // count for index in range(count + 1)]
    return [range(start, end) for start, end in pairwise(cuts)]


def cheapest_chords(choices: Choices, sweeps: int, progress: OnProgress) -> int:
    """Search for the cheapest set of chords in so many sweeps. It is never dearer than none."""
    walk, best = _Walk(choices), _Best(choices)
    cooling = min(sweeps, _COOLING)
    for sweep in range(1, sweeps + 1):
        walk.sweep(_COLD + (_HOT - _COLD) * (-sweep % cooling) / cooling)
        if sweep % _GRAFT_EVERY == 0:
            best.graft(walk.chosen)
            progress(sweep / sweeps)
    return best.chosen


class _Walk:
    """The set that wanders, with enough counts to price a change without looking far from it."""

    def __init__(self, choices: Choices) -> None:
        self.chosen = 0
        self._choices = choices
        self._random = Random(0).random
        touches = choices.touches
        self._swaps = [
            [other for other in others if (own & touches[other]).bit_count() >= _ALIKE]
            for own, others in zip(touches, choices.beside, strict=True)
        ]
        self._touch_lists = [list(members(own)) for own in touches]
        self._times_touched = [0] * max(touches, default=0).bit_length()
        self._touched = self._touched_once = 0
        self._singles = choices.singles(0)

    def sweep(self, chance: float) -> None:
        """Try to add each number that is not chosen, and to drop or swap each one that is."""
        for choice in range(len(self._swaps)):
            draw = self._random()
            slack = 0 if draw > chance else 1 if draw > chance * chance else 2
            if self.chosen >> choice & 1:
                self._try_without(choice, slack)
            elif self._fits(choice, self.chosen, self._touched, self._singles + slack):
                self._change(choice, 1)

    def _try_without(self, choice: int, slack: int) -> None:
        choices = self._choices
        rest = self.chosen ^ 1 << choice
        touched = self._touched & ~(choices.touches[choice] & self._touched_once)
        # Its chord and its chain are saved, and each piece that the chain falls into costs one.
        limit = self._singles + slack + 2 - choices.chains(choices.links[choice] & rest, rest)
        if choices.singles(touched) <= limit:
            self._change(choice, -1)
        elif swaps := [
            other
            for other in self._swaps[choice]
            if not rest >> other & 1 and self._fits(other, rest, touched, limit)
        ]:
            self._change(choice, -1)
            self._change(swaps[int(self._random() * len(swaps))], 1)

    def _fits(self, choice: int, chosen: int, touched: int, limit: int) -> bool:
        """Whether adding this choice keeps the singles, chords and chains within the limit."""
        choices = self._choices
        # It costs a chord and a chain, and saves one click for each chain that it joins.
        must_join = choices.singles(touched | choices.touches[choice]) + 2 - limit
        linked = choices.links[choice] & chosen
        if must_join > linked.bit_count():
            return False
        return must_join <= 1 or must_join <= choices.chains(linked, chosen)

    def _change(self, choice: int, step: int) -> None:
        """Add a choice, with a step of 1, or drop it, with -1."""
        self.chosen ^= 1 << choice
        for touch in self._touch_lists[choice]:
            before = self._times_touched[touch]
            after = self._times_touched[touch] = before + step
            if before == 1 or after == 1:
                self._touched_once ^= 1 << touch
                if before == 0 or after == 0:
                    self._touched ^= 1 << touch
        self._singles = self._choices.singles(self._touched)


class _Best:
    """The cheapest set so far."""

    def __init__(self, choices: Choices) -> None:
        self.chosen, self._cost = 0, choices.cost(0)
        self._choices = choices
        touched_by: dict[int, int] = {}
        for choice, touches in enumerate(choices.touches):
            for touch in members(touches):
                touched_by[touch] = touched_by.get(touch, 0) | 1 << choice
        self._near = list(choices.links)  # the choices on which each one's worth depends
        for choice, touches in enumerate(choices.touches):
            for touch in members(touches):
                self._near[choice] |= touched_by[touch]

    def graft(self, other: int) -> None:
        """Take over each patch in which `other` differs and is no dearer."""
        differences = self.chosen ^ other
        while differences:
            patch = self._patch(differences)
            differences ^= patch
            self._offer(self.chosen ^ patch)
        self._offer(other)

    def _offer(self, chosen: int) -> None:
        cost = self._choices.cost(chosen)
        if cost <= self._cost:
            self.chosen, self._cost = chosen, cost

    def _patch(self, differences: int) -> int:
        """The lowest difference, and all that depend on it by way of others."""
        patch = edge = differences & -differences
        while edge:
            last = edge.bit_length() - 1
            reached = self._near[last] & differences & ~patch
            patch |= reached
            edge ^= reached | 1 << last
        return patch
