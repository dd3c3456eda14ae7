"""Gives each group of cells its cheapest name, and renames one where that mends broken rules."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from sweeper.model.tiles import COVERED, FLAG, MINE, QUESTION
from sweeper.pictures.looks.cells import Cell
from sweeper.pictures.looks.ink import Ink, usual_contrast
from sweeper.pictures.naming.blanks import Samples, name_blanks
from sweeper.pictures.naming.groups import Group, find_groups
from sweeper.pictures.naming.rules import Rules

# These are costs, as in `groups`.
_CLASH, _ODDITY = 4, 1.2
_SURE = 1.5  # by how much a name must beat the next best

_MOST_SMUDGES = 3
_LEAST_LABELS = 10
_SAME_TILE = 40  # how far apart the looks of two cells may be


@dataclass(frozen=True)
class Naming:
    """What each cell is taken for."""

    tiles: bytes
    looks: tuple[int, ...]
    doubtful: set[int]
    clashes: set[int]


def name_cells(cells: Sequence[Cell], rules: Rules, tick: Callable[[], object]) -> Naming:
    return _Namer(cells, rules, tick).name()


class _Namer:
    """The names so far, and the steps that improve them."""

    def __init__(self, cells: Sequence[Cell], rules: Rules, tick: Callable[[], object]) -> None:
        self.cells, self.rules, self.tick = cells, rules, tick
        self.groups = find_groups(cells)
        self.blanks = set(range(len(cells))).difference(*(group.inks for group in self.groups))
        self.zeros: set[int] = set()

    def name(self) -> Naming:
        self._drop_labels()
        self._drop_ornaments()
        self._name_blanks()
        self._weigh_backgrounds()
        self._name_blanks()
        if self._follow_rules():
            self._name_blanks()
            self._follow_rules()
        self._take_markers_for_flags()
        doubtful = self._name_blanks() | self._smudges()
        tiles = self._tiles()
        clashes = self.rules.clashes(tiles)
        for group in self.groups:
            if self._is_doubtful(group):
                doubtful.update(group.inks)
        return Naming(bytes(tiles), self._looks(tiles), doubtful | clashes, clashes)

    def _drop_labels(self) -> None:
        """Chat bots write coordinates on covered cells. All have one colour, height and ground."""
        wide = [
            (self.cells[cell], ink)
            for group in self.groups
            for cell, ink in group.inks.items()
            if ink.width > 1.2 * ink.height and not (ink.is_digit or ink.is_flag)
        ]
        if len(wide) < max(_LEAST_LABELS, len(self.cells) / 8):
            return
        height = median(ink.height for _, ink in wide)
        colours = [median(levels) for levels in zip(*(ink.colours for _, ink in wide), strict=True)]
        labelled = Samples(cell for cell, _ in wide)

        def is_label(cell: int, ink: Ink) -> bool:
            is_alike = ink.height <= height + 2 and math.dist(ink.colours, colours) < 100
            return is_alike and labelled.distance(self.cells[cell]) < _SAME_TILE

        labels = [group for group in self.groups if is_label(next(iter(group.inks)), group.first)]
        if len(labels) >= _LEAST_LABELS:  # and not one wide flag
            for group in labels:
                self._drop(group)

    def _drop_ornaments(self) -> None:
        """Flags stand beside numbers. What fills the area away from them is on every blank."""
        numbers = [cell for group in self.groups if 0 < group.name < COVERED for cell in group.inks]
        beside = set(numbers).union(*(self.rules.near[cell] for cell in numbers))
        for group in list(self.groups):
            apart = len(group.inks.keys() - beside)
            if group.name != MINE and apart > max(8, len(self.cells) / 8, len(group.inks) / 3):
                self._drop(group)

    def _drop(self, group: Group) -> None:
        self.groups.remove(group)
        self.blanks.update(group.inks)

    def _weigh_backgrounds(self) -> None:
        """A flag stands on a covered cell, and a digit on an open one."""
        covered = Samples(self.cells[cell] for cell in self.blanks - self.zeros)
        digits = [group for group in self.groups if group.name < COVERED]
        for group in self.groups:
            others = [cell for other in digits if other.name != group.name for cell in other.inks]
            if not (others or self.zeros) or self.blanks == self.zeros:
                continue
            opened = Samples(self.cells[cell] for cell in [*others, *self.zeros])
            leaning = median(
                math.log(opened.distance(self.cells[cell]) / covered.distance(self.cells[cell]))
                for cell in list(group.inks)[:9]
            )
            first = self.cells[next(iter(group.inks))]
            if group.is_rare and group.first.strangeness > 0.38 and opened.distance(first) > 100:
                leaning = max(leaning, 1.3)  # a letter on a cell that a hint has coloured
            for name in group.costs:
                against = leaning if name < COVERED else -leaning
                group.costs[name] += min(6, 5 * max(0, against - 0.3))
        for group in self.groups:
            group.take_cheapest_name()

    def _take_markers_for_flags(self) -> None:
        """A star or a dot is like a mine. But a lost game shows enough mines for each number."""
        if any(group.name == FLAG for group in self.groups):
            return
        tiles = self._tiles()
        mines = {cell for group in self.groups if group.name == MINE for cell in group.inks}
        is_met = [
            len(mines.intersection(self.rules.near[cell])) + self.rules.unseen[cell] >= tile
            for cell, tile in enumerate(tiles)
            if 0 < tile < COVERED
        ]
        for group in self.groups:
            if group.name == MINE and len(mines) > 1 and sum(is_met) < 0.8 * len(is_met):
                group.name = FLAG
                group.costs[FLAG] = group.costs[MINE] - _SURE

    def _name_blanks(self) -> set[int]:
        self.zeros = set()
        self.zeros, doubtful = name_blanks(self.cells, self._tiles(), self.blanks, self.rules)
        return doubtful

    def _smudges(self) -> set[int]:
        """The odd blanks that may show a faded digit. A skin's own grain is on many."""
        least = 0.35 * usual_contrast(cell.ink for cell in self.cells if cell.ink)
        inks = {cell: ink for cell in self.blanks if (ink := self.cells[cell].ink)}
        marked = {cell for cell, ink in inks.items() if ink.contrast > least and ink.height > 12}
        if len(marked) > _MOST_SMUDGES:
            return set()
        return {cell for cell in marked if not (inks[cell].spills or inks[cell].is_ground)}

    def _follow_rules(self) -> bool:
        """Rename the groups near a broken rule while that pays. Says whether any was renamed."""
        renamed = False
        for _ in range(12):
            tiles = self._tiles()
            broken = {*self.rules.clashes(tiles), *self.rules.oddities(tiles)}
            suspects = broken.union(*(self.rules.near[cell] for cell in broken))
            groups = [group for group in self.groups if not suspects.isdisjoint(group.inks)]
            now = self._penalty(tiles)
            best, gain = None, 0.0
            groups.sort(key=lambda group: -len(suspects.intersection(group.inks)))
            for group in groups[:12]:
                for name in sorted(group.costs, key=group.costs.__getitem__)[:5]:
                    extra = group.extra_cost(name)
                    if name != group.name and now - extra > gain:
                        saved = now - extra - self._penalty_with(group, name, tiles)
                        if saved > gain:
                            best, gain = (group, name), saved
            if not best:
                break
            best[0].name, renamed = best[1], True
        return renamed

    def _is_doubtful(self, group: Group) -> bool:
        """Whether the shape is strange, or another name would do nearly as well."""
        tiles = self._tiles()
        ink = group.first
        usual = 0.3 if group.name == QUESTION else 0.41  # any scribble is a little like a cross
        strange = ink.spills or ink.strangeness > usual
        if group.name == FLAG:  # perhaps the colour of a hint, or a digit that touches its frame
            strange |= ink.is_ground or (ink.is_digit and ink.nearest != 1)
        elif group.name < COVERED:  # perhaps a flag that a blur has changed
            flags = (other.first for other in self.groups if other.name == FLAG)
            strange |= any(ink.is_like(flag, 1.5) for flag in flags)
        if group.name == MINE or (strange and group.is_rare):
            return True
        rivals = [
            name
            for name in group.costs
            if _tile(name) != _tile(group.name) and group.extra_cost(name) < _SURE
        ]
        return any(
            group.extra_cost(name) + self._penalty_with(group, name, tiles)
            < self._penalty(tiles) + _SURE
            for name in rivals
        )

    def _penalty_with(self, group: Group, name: int, tiles: list[int]) -> float:
        changed = list(tiles)
        for cell in group.inks:
            changed[cell] = _tile(name)
        return self._penalty(changed)

    def _penalty(self, tiles: list[int]) -> float:
        self.tick()
        clashes, oddities = self.rules.clashes(tiles), self.rules.oddities(tiles)
        return _CLASH * len(clashes) + _ODDITY * len(oddities)

    def _tiles(self) -> list[int]:
        tiles = [0 if cell in self.zeros else COVERED for cell in range(len(self.cells))]
        for group in self.groups:
            for cell in group.inks:
                tiles[cell] = _tile(group.name)
        return tiles

    def _looks(self, tiles: list[int]) -> tuple[int, ...]:
        """Groups share a look if they have one name and much the same ink."""
        looks = [-1 - tile for tile in tiles]
        for group in self.groups:
            look = next(
                index
                for index, other in enumerate(self.groups)
                if other.name == group.name and other.first.is_like(group.first, 1.5)
            )
            for cell in group.inks:
                looks[cell] = look
        return tuple(looks)


def _tile(name: int) -> int:
    """A question mark is on a covered cell, and so was a mine that a lost game shows."""
    return COVERED if name in (QUESTION, MINE) else name
