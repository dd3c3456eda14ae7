"""Groups the cells that look alike, and names each group by its shape and by the rules."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import fmean, median

from sweeper.model.tiles import COVERED, FLAG, MINE, QUESTION
from sweeper.pictures.blanks import Samples, name_blanks
from sweeper.pictures.cells import Cell
from sweeper.pictures.ink import Ink, usual_contrast
from sweeper.pictures.rules import Rules
from sweeper.pictures.shapes import distances

# A cost says how unlikely something is: 1 more is roughly three times less likely.
_PER_DISTANCE = 30
_RARITY = {
    0: 3,
    1: 0,
    2: 0,
    3: 0,
    4: 0.3,
    5: 0.8,
    6: 1.2,
    7: 2,
    8: 2.6,
    FLAG: 0,
    QUESTION: 2,
    MINE: 2,
}
_CLASH, _ODDITY = 4, 1.2
_SURE = 1.5
_UNLIKE_ANY = 0.46  # a shape that is this far from every sketch may be anything


@dataclass(frozen=True)
class Naming:
    """What each cell is taken for."""

    tiles: bytes
    looks: tuple[int, ...]
    doubtful: set[int]
    clashes: set[int]


@dataclass(eq=False)
class _Group:
    """Cells with the same thing drawn on them."""

    inks: dict[int, Ink]  # by cell
    costs: dict[int, float] = field(default_factory=dict)  # of each name
    name: int = COVERED

    @property
    def first(self) -> Ink:
        return next(iter(self.inks.values()))


def name_cells(cells: Sequence[Cell], rules: Rules, tick: Callable[[], object]) -> Naming:
    return _Namer(cells, rules, tick).name()


class _Namer:
    def __init__(self, cells: Sequence[Cell], rules: Rules, tick: Callable[[], object]) -> None:
        self.cells, self.rules, self.tick = cells, rules, tick
        self.groups = _group(_clear_inks(cells))
        self.blanks = set(range(len(cells))).difference(*(group.inks for group in self.groups))
        self.zeros: set[int] = set()

    def name(self) -> Naming:
        self._weigh_shapes()
        self._drop_ornaments()
        self._name_blanks()
        self._weigh_backgrounds()
        self._name_blanks()
        if self._follow_rules():
            self._name_blanks()
            self._follow_rules()
        doubtful = self._name_blanks()
        tiles = self._tiles()
        clashes = self.rules.clashes(tiles)
        for group in self.groups:
            if self._is_doubtful(group):
                doubtful.update(group.inks)
        return Naming(bytes(tiles), self._looks(tiles), doubtful | clashes, clashes)

    def _weigh_shapes(self) -> None:
        """Cost each name by shape, and by colours: a digit has one, and a flag often two."""
        tones = {
            group: median(ink.two_tone for ink in group.inks.values()) for group in self.groups
        }
        usual = min((tone for group, tone in tones.items() if len(group.inks) > 2), default=0)
        flags = [
            group.first
            for group in self.groups
            if len(group.inks) > 2
            and group.first.distances[FLAG] < 0.36
            and not group.first.is_digit
        ]
        for group in self.groups:
            self.tick()
            shapes = [ink.shape for ink in group.inks.values()][:12]
            near = distances(tuple(map(fmean, zip(*shapes, strict=True))))
            # An unknown shape is this skin's flag, or else something that lies on a covered cell.
            near[QUESTION] = min(near[QUESTION], _UNLIKE_ANY)
            if _may_be_flag(group, flags):
                near[FLAG] = min(near[FLAG], _UNLIKE_ANY + 0.06 / len(group.inks))
            else:
                near[FLAG] += 0.1
            near[1] += max(0, group.first.width / group.first.height - 0.85)
            group.costs = {name: _PER_DISTANCE * near[name] + _RARITY[name] for name in near}
            for digit in range(9):
                group.costs[digit] += min(6, 15 * max(0, tones[group] - usual - 0.15))
            group.name = min(group.costs, key=group.costs.__getitem__)

    def _drop_ornaments(self) -> None:
        """Flags stand beside numbers. What fills the area away from them is on every blank."""
        numbers = [cell for group in self.groups if 0 < group.name < COVERED for cell in group.inks]
        beside = set(numbers).union(*(self.rules.near[cell] for cell in numbers))
        for group in list(self.groups):
            apart = len(group.inks.keys() - beside)
            if group.name != MINE and apart > max(8, len(self.cells) / 8, len(group.inks) / 3):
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
            for name in group.costs:
                against = leaning if name < COVERED else -leaning
                group.costs[name] += min(6, 5 * max(0, against - 0.3))
        for group in self.groups:
            group.name = min(group.costs, key=group.costs.__getitem__)

    def _name_blanks(self) -> set[int]:
        self.zeros = set()
        self.zeros, doubtful = name_blanks(self.cells, self._tiles(), self.blanks, self.rules)
        return doubtful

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
            for group in sorted(groups, key=lambda group: -len(suspects.intersection(group.inks)))[
                :12
            ]:
                for name in sorted(group.costs, key=group.costs.__getitem__)[:5]:
                    extra = _extra_cost(group, name)
                    if name != group.name and now - extra > gain:
                        saved = now - extra - self._penalty_with(group, name, tiles)
                        if saved > gain:
                            best, gain = (group, name), saved
            if not best:
                break
            best[0].name, renamed = best[1], True
        return renamed

    def _is_doubtful(self, group: _Group) -> bool:
        """Whether the shape is strange, or another name would do nearly as well."""
        tiles = self._tiles()
        strange = group.first.spills or group.first.strangeness > 0.41
        if group.name == MINE or (strange and len(group.inks) < 3):
            return True
        rivals = [
            name
            for name in group.costs
            if _tile(name) != _tile(group.name) and _extra_cost(group, name) < _SURE
        ]
        return any(
            _extra_cost(group, name) + self._penalty_with(group, name, tiles)
            < self._penalty(tiles) + _SURE
            for name in rivals
        )

    def _penalty_with(self, group: _Group, name: int, tiles: list[int]) -> float:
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


def _may_be_flag(group: _Group, flags: list[Ink]) -> bool:
    """Whether it has the colours or the shape of the known flags, or is placed as a flag is."""
    ink = group.first
    if len(group.inks) > 2 and ink.two_tone > 0.4:
        return True
    if not flags:
        return len(group.inks) > 2 or (ink.is_central and not ink.spills)
    return any(
        math.dist(ink.colours, flag.colours) < 100 or math.dist(ink.shape, flag.shape) < 0.35
        for flag in flags
    )


def _tile(name: int) -> int:
    """A question mark is on a covered cell, and so was a mine that a lost game shows."""
    return COVERED if name in (QUESTION, MINE) else name


def _extra_cost(group: _Group, name: int) -> float:
    """Of renaming a group. Its cells are copies, so many are little more evidence than one."""
    return (group.costs[name] - group.costs[group.name]) * math.pow(len(group.inks), 0.3)


def _clear_inks(cells: Sequence[Cell]) -> dict[int, Ink]:
    inks = {index: cell.ink for index, cell in enumerate(cells) if cell.ink}
    usual = usual_contrast(inks.values())
    return {index: ink for index, ink in inks.items() if not ink.is_texture(usual)}


def _group(inks: dict[int, Ink]) -> list[_Group]:
    groups: list[_Group] = []
    for cell, ink in inks.items():
        group = next((group for group in groups if ink.is_like(group.first)), None)
        if group:
            group.inks[cell] = ink
        else:
            groups.append(_Group({cell: ink}))
    return groups
