"""The groups of a proof: what each is called, and which of them a page draws."""

from collections.abc import Sequence

from sweeper.coach.pages import NO_GROUP, Group, group_letter
from sweeper.solver.proofs.steps import Bound, Tally
from sweeper.solver.proofs.tallies import MOST_GROUPS


class Letters:
    """Names the groups of one proof. A cell keeps its letter, and a letter keeps its cells.

    So a group that overlaps one with a letter goes without, and is called "the outlined cells"."""

    def __init__(self) -> None:
        self._claimed: list[frozenset[int]] = []
        self._named: list[frozenset[int]] = []  # in the order of the alphabet

    def claim_for(self, tallies: Sequence[Tally]) -> None:
        """Promise letters to a count's groups. The last tallies bring the most together."""
        for tally in reversed(tallies):
            for part in tally.parts:
                self._claim(part.cells)

    def of(self, cells: frozenset[int]) -> str:
        """The letter of these cells, or "" if they have none. The first to be asked for is A."""
        self._claim(cells)
        if cells not in self._claimed:
            return ""
        if cells not in self._named:
            self._named.append(cells)
        return group_letter(self._named.index(cells))

    def draw(self, spoken: Sequence[Bound], waiting: Sequence[Bound] = ()) -> tuple[Group, ...]:
        """A page's groups: each with a letter in that letter's place, and the others after them."""
        groups = [
            Group(*bound, lettered=bool(self.of(bound.cells)), waiting=bound not in spoken)
            for bound in (*spoken, *waiting)
        ]
        places = {self._named.index(group.cells): group for group in groups if group.lettered}
        lettered = (places.get(at, NO_GROUP) for at in range(max(places, default=-1) + 1))
        return (*lettered, *(group for group in groups if not group.lettered))

    def _claim(self, cells: frozenset[int]) -> None:
        if len(self._claimed) < MOST_GROUPS and all(map(cells.isdisjoint, self._claimed)):
            self._claimed.append(cells)
