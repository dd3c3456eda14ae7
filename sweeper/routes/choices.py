"""What a route must get open, the numbers that it might chord, and what any set of them costs.

A route is settled by the numbers that it chords. It takes a click for each of them, for each mine
beside them, for each chain of them, and for each target that they leave over. Two numbers are
linked, and so in one chain, if chording one opens the other.

Sets are integers here, with a bit for each member, because the search does little else than
intersect and count them.
"""

from collections import defaultdict
from collections.abc import Iterator

from sweeper.model.layout import Layout
from sweeper.model.tiles import MINE


class Targets:
    """Finds the targets: each opening, named by its first blank, and each lone number."""

    def __init__(self, layout: Layout) -> None:
        self.grid = layout.grid
        self.numbers = numbers = layout.numbers()
        self.opening_of: dict[int, int] = {}  # for each blank
        self.lone: set[int] = set()
        for cell, number in enumerate(numbers):
            if number == 0 and cell not in self.opening_of:
                self._spread(cell)
            elif self.is_number(cell) and all(numbers[near] for near in self.grid.neighbours(cell)):
                self.lone.add(cell)

    def _spread(self, first: int) -> None:
        self.opening_of[first] = first
        queue = [first]
        for cell in queue:
            for near in self.grid.neighbours(cell):
                if self.numbers[near] == 0 and near not in self.opening_of:
                    self.opening_of[near] = first
                    queue.append(near)

    def all(self) -> set[int]:
        return self.lone | set(self.opening_of.values())

    def is_mine(self, cell: int) -> bool:
        return self.numbers[cell] == MINE

    def is_number(self, cell: int) -> bool:
        return 0 < self.numbers[cell] < MINE

    def mines_beside(self, cell: int) -> set[int]:
        return set(filter(self.is_mine, self.grid.neighbours(cell)))

    def openings_beside(self, cell: int) -> set[int]:
        opening_of = self.opening_of
        return {opening_of[near] for near in self.grid.neighbours(cell) if near in opening_of}

    def done_by(self, cell: int) -> set[int]:
        """The targets that are open once this number has been opened and chorded."""
        lone = self.lone.intersection([cell, *self.grid.neighbours(cell)])
        return lone | self.openings_beside(cell)

    def touched_by(self, cell: int) -> set[int]:
        """The mines that a chord here needs flagged, and the targets that it gets open."""
        return self.mines_beside(cell) | self.done_by(cell)


def members(bits: int) -> Iterator[int]:
    while bits:
        last = bits.bit_length() - 1
        yield last
        bits ^= 1 << last


class Choices:
    """Some numbers of a board. A choice is an index into `cells` and each of the other lists."""

    def __init__(self, targets: Targets, cells: list[int], settled: set[int]) -> None:
        """List what chords on these cells do. Chords elsewhere have seen to the `settled` cells."""
        self.cells = cells
        choice_at = {cell: choice for choice, cell in enumerate(cells)}
        self.beside = [
            [choice_at[near] for near in targets.grid.neighbours(cell) if near in choice_at]
            for cell in cells
        ]
        # The mines that a chord needs flagged and the targets that it opens are its touches.
        touches = [targets.touched_by(cell) - settled for cell in cells]
        bit_of = {cell: 1 << at for at, cell in enumerate(sorted(set().union(*touches)))}
        self.touches = [sum(bit_of[cell] for cell in touched) for touched in touches]
        self.wanted = sum(bit for cell, bit in bit_of.items() if not targets.is_mine(cell))
        self.links = self._links(targets)

    def _links(self, targets: Targets) -> list[int]:
        links = [sum(1 << other for other in others) for others in self.beside]
        borders: dict[int, int] = defaultdict(int)
        for choice, cell in enumerate(self.cells):
            for opening in targets.openings_beside(cell):
                borders[opening] |= 1 << choice
        for border in borders.values():
            for choice in members(border):
                links[choice] |= border ^ 1 << choice
        return links

    def cost(self, chosen: int) -> int:
        """The clicks that these numbers' part of the board takes, if `chosen` are chorded."""
        touched = 0
        for choice in members(chosen):
            touched |= self.touches[choice]
        return chosen.bit_count() + self.singles(touched) + self.chains(chosen, chosen)

    def singles(self, touched: int) -> int:
        """Count the flags on the touched mines, and the clicks on the untouched targets."""
        return (touched ^ self.wanted).bit_count()

    def chains(self, some: int, chosen: int) -> int:
        """How many chains of `chosen` hold at least one of `some`."""
        count = 0
        while some:
            count += 1
            edge = some & -some  # its lowest member, from which the chain is followed
            some ^= edge
            chosen ^= edge
            while edge and some:
                last = edge.bit_length() - 1
                reached = self.links[last] & chosen
                chosen ^= reached
                some &= chosen
                edge ^= reached | 1 << last
        return count

    def worth_trying(self) -> list[int]:
        """The cells, without those whose whole work a neighbour does with no more flags."""
        left = (1 << len(self.cells)) - 1
        for choice, others in enumerate(self.beside):
            if any(left >> other & 1 and self._replaces(other, choice, left) for other in others):
                left ^= 1 << choice
        return sorted(self.cells[choice] for choice in members(left))

    def _replaces(self, other: int, choice: int, left: int) -> bool:
        more_flags = self.touches[other] & ~self.touches[choice] & ~self.wanted
        lost_targets = self.touches[choice] & ~self.touches[other] & self.wanted
        lost_links = self.links[choice] & left & ~self.links[other] & ~(1 << other)
        return not (more_flags or lost_targets or lost_links)
