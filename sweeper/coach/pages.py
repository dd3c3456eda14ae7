"""What the coach shows: pages of a few words with their marks on the board, and the odds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from sweeper.locale import N_, gettext
from sweeper.model.grid import Grid
from sweeper.solver.odds import Odds, percent
from sweeper.solver.techniques import Technique

HUES = 5  # the colours for groups that are unlike each other, a tick, a mine and a box
GREY = HUES - 1  # the last of them
_TOLERANCE = 1e-9  # chances that differ by less are equal
_TECHNIQUE_NAMES = {
    Technique.ONE_NUMBER: N_("One number"),
    Technique.ONE_ONE: N_("The 1-1 pattern"),
    Technique.ONE_TWO: N_("The 1-2 pattern"),
    Technique.ONE_TWO_ONE: N_("The 1-2-1 pattern"),
    Technique.ONE_TWO_TWO_ONE: N_("The 1-2-2-1 pattern"),
    Technique.REDUCED: N_("Reduced numbers"),
    Technique.TWO_NUMBERS: N_("Two numbers"),
    Technique.GROUPS: N_("Groups"),
    Technique.MINE_COUNT: N_("The mine count"),
    Technique.WHAT_IF: N_("What if"),
}


class Mark(Enum):
    """What is drawn on one cell. Each has one meaning everywhere, and a shape of its own."""

    LOOK = "look"  # a number to look at: a box, with a frame round the cells that it touches
    MINE = "mine"  # proven on this page: a large, dark mine
    KNOWN = "known"  # a mine that was proven before: a small one, or the player's own flag
    SAFE = "safe"  # proven: a tick on a light disc
    SPARE = "spare"  # a cell that counts only as room for one mine: stripes
    CLICKED = "clicked"  # the cell that was clicked or asked about: a circle
    GUESS = "guess"  # the suggested guess: a target
    SUPPOSED_MINE = "supposed-mine"  # in a what-if: a diamond
    SUPPOSED_SAFE = "supposed-safe"
    BROKEN = "broken"  # a number that cannot be met: crossed out
    RIGHT = "right"  # a right answer: a light tile with a tick in its corner
    WRONG = "wrong"  # a wrong answer: a dark tile with a large cross
    DOUBTFUL = "doubtful"  # a cell that may have been misread: dashes and a question mark
    WASTED = "wasted"  # a click that was not needed: a minus in the corner


class Group(NamedTuple):
    """Outlined cells, with a badge for the mines that they hold. It is called A, B, ... by its
    place on the page."""

    cells: frozenset[int]
    fewest: int
    most: int
    home: int | None = None  # the cell for its badge; without one, the view chooses
    hue: int | None = None  # without one, its place on the page decides
    lettered: bool = True
    waiting: bool = False  # kept in view for a later page, outside the spotlight

    @property
    def badge(self) -> str:
        if self.fewest == self.most:
            return str(self.most)
        return f"≥{self.fewest}" if self.fewest else f"≤{self.most}"


NO_GROUP = Group(frozenset(), 0, 0)  # keeps an erased group's place, so that no letter changes


def group_letter(index: int) -> str:
    return chr(ord("A") + index)


@dataclass(frozen=True)
class Page:
    """One idea: a text, and the marks to draw with it."""

    text: str
    marks: Mapping[int, Mark] = field(default_factory=dict)
    focus: int | None = None  # the cell to keep in view
    groups: tuple[Group, ...] = ()
    reduced: Mapping[int, int] = field(default_factory=dict)  # numbers drawn less their known mines
    technique: Technique | None = None  # the one that this page teaches
    earlier_mines: frozenset[int] = frozenset()  # still drawn, though the words have moved on
    spotlight: bool = True  # whether a page with marks dims the rest of the board
    also_lit: frozenset[int] = frozenset()  # unmarked cells that the words are about
    argument: frozenset[int] = frozenset()  # lit on the pages beside it, to hold a close-up still
    mines_left: int | None = None  # what the counter shows, when the page counts the mines left
    earlier: Mapping[int, Mark] = field(
        default_factory=dict
    )  # other marks that stay, outside the light
    new: frozenset[int] = frozenset()  # tinted, to tell their marks from older ones beside them
    asked: int | None = None  # keeps its circle, round whatever else is on it

    @property
    def mines(self) -> frozenset[int]:
        """All the proven mines that it draws."""
        marked = (cell for cell, mark in self.marks.items() if mark in (Mark.MINE, Mark.KNOWN))
        return self.earlier_mines.union(marked)

    @property
    def all_marks(self) -> dict[int, Mark]:
        """Its own marks, and those that stay from earlier pages."""
        return {**dict.fromkeys(self.earlier_mines, Mark.KNOWN), **self.earlier, **self.marks}

    @property
    def numbers(self) -> list[int]:
        """The numbers that it boxes or crosses out."""
        return [cell for cell, mark in self.marks.items() if mark in (Mark.LOOK, Mark.BROKEN)]

    @property
    def dims(self) -> bool:
        """Whether the cells that are not lit are dimmed. A page that marks nothing dims nothing."""
        return self.spotlight and bool(self.marks or self.groups or self.also_lit)

    def lit(self, grid: Grid) -> frozenset[int]:
        """The cells that it talks about: its marks, its groups and all that its numbers touch."""
        groups = (group.cells for group in self.groups if not group.waiting)
        return self.also_lit.union(self.marks, *groups, *map(grid.neighbours, self.numbers))


def technique_name(technique: Technique) -> str:
    """The technique's name, as a heading. In a sentence, other languages would inflect it."""
    return gettext(_TECHNIQUE_NAMES[technique])


class OddsChart(NamedTuple):
    """The odds as they are written on the board, in whole percents."""

    percents: dict[int, int]  # the certain cells, and those that touch a number
    inner: int | None  # each of the other covered cells, if there are any
    safest: frozenset[int]  # among `percents`, when no cell is certainly safe
    exact: bool
    partial: bool = False  # the estimates come of a cut edge or a total that is no fact
    total_assumed: bool = False

    @property
    def caption(self) -> str:
        if self.total_assumed:
            return gettext("The mine total is only assumed, so figures with a ~ are an estimate.")
        if self.partial:
            return gettext("The mines cannot be counted here, so figures with a ~ are an estimate.")
        if self.inner is None and self.exact:
            return gettext("Each figure is the chance of a mine, in percent.")
        if self.inner is None:
            return gettext("Too tangled to count: figures with a ~ are an estimate.")
        if self.exact:
            text = gettext(
                "Each figure is the chance of a mine. Cells without one have {percent}%."
            )
        else:
            text = gettext(
                "Too tangled to count: figures with a ~ are an estimate. "
                "Cells without one have about {percent}%."
            )
        return text.format(percent=self.inner)


def chart_odds(odds: Odds) -> OddsChart:
    cells = {*odds.frontier, *odds.safe, *odds.mines} - odds.puzzle.margin
    has_inner = not odds.puzzle.unknown <= cells | odds.puzzle.margin
    frontier = {cell: chance for cell, chance in odds.frontier.items() if cell in cells}
    lowest = min([*frontier.values(), odds.elsewhere if has_inner else 1])
    safest = (cell for cell, chance in frontier.items() if chance <= lowest + _TOLERANCE)
    return OddsChart(
        {cell: percent(odds.chance(cell)) for cell in cells},
        percent(odds.elsewhere) if has_inner else None,
        frozenset(() if odds.safe_in_view else safest),
        odds.exact,
        odds.partial,
        odds.puzzle.assumed_total is not None,
    )
