"""The 3BV of a layout, as things that a route must get open."""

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
