"""Groups the cells that have the same thing drawn on them, and weighs what each may be.

A cost says how unlikely a name is: 1 more is roughly three times less likely.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, median

from sweeper.model.tiles import COVERED, FLAG, MINE, QUESTION
from sweeper.pictures.looks.cells import Cell
from sweeper.pictures.looks.ink import Ink, usual_contrast
from sweeper.pictures.looks.shapes import distances

_PER_DISTANCE = 30
_RARITY = {0: 3, 4: 0.3, 5: 0.8, 6: 1.2, 7: 2, 8: 2.6, QUESTION: 2, MINE: 2}
_UNLIKE_ANY = 0.46  # a shape that is this far from every sketch may be anything


@dataclass(eq=False)
class Group:
    """Cells with the same thing drawn on them. A name is a tile, such as 3, FLAG or QUESTION."""

    inks: dict[int, Ink]  # by cell
    costs: dict[int, float] = field(default_factory=dict)  # by name
    name: int = COVERED

    @property
    def first(self) -> Ink:
        return next(iter(self.inks.values()))

    @property
    def is_rare(self) -> bool:
        return len(self.inks) < 3

    def take_cheapest_name(self) -> None:
        self.name = min(self.costs, key=self.costs.__getitem__)

    def extra_cost(self, name: int) -> float:
        """The cost of renaming. The cells are copies, so many say little more than one."""
        return (self.costs[name] - self.costs[self.name]) * math.pow(len(self.inks), 0.3)


def find_groups(cells: Sequence[Cell]) -> list[Group]:
    """The groups among the cells that are not blank, each named by its ink alone."""
    inks = {index: cell.ink for index, cell in enumerate(cells) if cell.ink}
    usual = usual_contrast(inks.values())
    groups: list[Group] = []
    for cell, ink in inks.items():
        if ink.is_texture(usual):
            continue
        if group := next((group for group in groups if _belongs(cells, cell, group)), None):
            group.inks[cell] = ink
        else:
            groups.append(Group({cell: ink}))
    common = [group for group in groups if not group.is_rare]
    # On a small part of a board, the flags may be the only common group.
    tones = [group.first.two_tone for group in groups] or [0]
    usual_tone = min(median(tones), min((group.first.two_tone for group in common), default=0))
    for group in groups:
        _weigh(group, common, usual_tone)
        group.take_cheapest_name()
    return groups


def _belongs(cells: Sequence[Cell], cell: int, group: Group) -> bool:
    """The ink of a picture that fills its cell differs a little each time that it is lifted."""
    ink, first = cells[cell].ink, cells[next(iter(group.inks))]
    if ink and ink.is_like(group.first):
        return True
    return not group.first.is_digit and cells[cell].is_copy(first)


def _weigh(group: Group, common: list[Group], usual_tone: float) -> None:
    """Cost each name by the group's shape, and by what the common groups show of this skin."""
    ink = group.first
    shapes = [member.shape for member in group.inks.values()][:12]
    near = distances(tuple(map(fmean, zip(*shapes, strict=True))))
    near[1] += max(0, ink.width / ink.height - 0.85)

    # An unknown shape is this skin's flag, or else something that lies on a covered cell.
    near[QUESTION] = min(near[QUESTION], _UNLIKE_ANY)
    if _may_be_flag(group, [other.first for other in common if other.first.is_flag]):
        near[FLAG] = min(near[FLAG], _UNLIKE_ANY + 0.06 / len(group.inks))
    else:
        near[FLAG] += 0.1

    # Where each digit has a colour of its own, that helps with a blurred or shadowed one.
    digits = [other.first for other in common if other.first.is_digit]
    same_colour = {digit.nearest for digit in digits if math.dist(digit.colours, ink.colours) < 60}
    if group.is_rare and len(same_colour) == 1 < len({digit.nearest for digit in digits}):
        near[same_colour.pop()] -= 0.06

    group.costs = {name: _PER_DISTANCE * near[name] + _RARITY.get(name, 0) for name in near}
    tone = median(member.two_tone for member in group.inks.values()) - usual_tone
    for digit in range(COVERED):  # a digit has one colour, and a flag often two
        group.costs[digit] += min(6, 15 * max(0, tone - 0.15))


def _may_be_flag(group: Group, flags: list[Ink]) -> bool:
    """Whether it has the colours or the shape of the known flags, or is placed as a flag is."""
    ink = group.first
    if ink.two_tone > 0.4 and (flags or not group.is_rare):
        return True
    if not flags:
        is_like_one = ink.two_tone > 0.4 or ink.distances[FLAG] < 0.55  # or it may be a letter
        return not group.is_rare or (is_like_one and ink.is_central and not ink.spills)
    return any(
        math.dist(ink.colours, flag.colours) < 100 or math.dist(ink.shape, flag.shape) < 0.35
        for flag in flags
    )
