"""The numbers that a route might chord, and what any set of them costs.

A route is settled by the numbers that it chords. It takes a click for each of them, for each mine
beside them, for each chain of them, and for each target that they leave over. Two numbers are
linked, and so in one chain, if chording one opens the other.

Sets are integers here, with a bit for each member, because the search does little else than
intersect and count them.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sweeper.routes.targets import Targets


def members(bits: int) -> Iterator[int]:
    while bits:
        last = bits.bit_length() - 1
        yield last
        bits ^= 1 << last


def _as_bits(sets: Iterable[set[int]]) -> list[int]:
    """Give each distinct member a bit of its own, from the lowest up."""
    places: dict[int, int] = {}
    return [sum(1 << places.setdefault(key, len(places)) for key in sorted(keys)) for keys in sets]


class Choices:
    """The numbers of one part of a board. A choice is an index into each of the lists."""

    def __init__(self, targets: Targets, cells: list[int], settled: set[int]) -> None:
        """`settled` holds the mines and targets that other parts of the board have seen to."""
        self.cells = cells
        self.flags = _as_bits(targets.mines_beside(cell) - settled for cell in cells)
        self.opens = _as_bits(targets.done_by(cell) - settled for cell in cells)
        bit_of = {cell: 1 << choice for choice, cell in enumerate(cells)}
        borders: dict[int, int] = defaultdict(int)
        for cell in cells:
            for opening in targets.openings_beside(cell):
                borders[opening] |= bit_of[cell]
        self.links = []
        for cell in cells:
            linked = sum(bit_of.get(near, 0) for near in targets.grid.neighbours(cell))
            for opening in targets.openings_beside(cell):
                linked |= borders[opening]
            self.links.append(linked & ~bit_of[cell])

    def chains(self, some: int, chosen: int) -> int:
        """How many chains of `chosen` hold at least one of `some`."""
        links, count = self.links, 0
        while some:
            count += 1
            edge = some & -some
            some ^= edge
            chosen ^= edge
            while edge and some:
                last = edge.bit_length() - 1
                reached = links[last] & chosen
                chosen ^= reached
                some &= chosen
                edge ^= reached | 1 << last
        return count

    def cost(self, chosen: int) -> int:
        """The clicks that these chords add to a route without any. Negative is a saving."""
        flags = opens = 0
        for choice in members(chosen):
            flags |= self.flags[choice]
            opens |= self.opens[choice]
        clicks = chosen.bit_count() + flags.bit_count() + self.chains(chosen, chosen)
        return clicks - opens.bit_count()
