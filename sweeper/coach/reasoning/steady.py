"""Keeps the drawing of a proof still as its pages turn."""

from collections import Counter, defaultdict
from dataclasses import replace

from sweeper.coach.pages import GREY, HUES, Page
from sweeper.model.grid import Grid
from sweeper.model.position import Position

_Cells = frozenset[int]


def steady(pages: list[Page], position: Position) -> list[Page]:
    """The same pages, with their mines, badges and colours held in place."""
    return _pin_groups(_keep_mines(pages, position.shape.mines), position)


def one_argument(pages: list[Page], grid: Grid) -> list[Page]:
    """The same pages, each knowing the cells of them all, so that a close-up can stay still."""
    argument = frozenset[int]().union(*(page.lit(grid) for page in pages))
    return [replace(page, argument=argument) for page in pages]


def _keep_mines(pages: list[Page], total: int) -> list[Page]:
    """A mine that was shown stays in view, and a counter that has begun to count goes on."""
    shown: _Cells = frozenset()
    kept: list[Page] = []
    for page in pages:
        if page.mines_left is None and kept and kept[-1].mines_left is not None:
            page = replace(page, mines_left=total - len(shown))
        shown |= page.mines
        kept.append(replace(page, earlier_mines=shown.difference(page.marks)))
    return kept


def _pin_groups(pages: list[Page], position: Position) -> list[Page]:
    """Give each group one cell for its badge, and one hue, to suit all the pages it is on."""
    homes, hues = _homes(pages, position), _hues(pages)

    def pinned(page: Page) -> Page:
        coloured = _coloured(page)
        groups = (
            group._replace(
                home=homes[group.cells], hue=hues[group.cells] if group.cells in coloured else GREY
            )
            if group.cells
            else group
            for group in page.groups
        )
        return replace(page, groups=tuple(groups))

    return list(map(pinned, pages))


def _homes(pages: list[Page], position: Position) -> dict[_Cells, int]:
    marked: defaultdict[_Cells, set[int]] = defaultdict(set)
    for page in pages:
        for cells in _drawn(page):
            marked[cells].update(cells.intersection(page.marks))
    flags, neighbours = position.flags(), position.grid.neighbours

    def home(cells: _Cells) -> int:
        # On a cell that is outlined alone, a badge seems to speak of that cell only.
        lone = {at for at in cells if cells.isdisjoint(neighbours(at))}
        return min((at in marked[cells], at in lone, at in flags, at) for at in cells)[-1]

    return {cells: home(cells) for cells in marked}


def _hues(pages: list[Page]) -> dict[_Cells, int]:
    """Give each group a hue that no other has on any of its pages, as far as the hues go."""
    company: defaultdict[_Cells, set[_Cells]] = defaultdict(set)
    beside_grey: set[_Cells] = set()
    for page in pages:
        coloured = _coloured(page)
        for cells in coloured:
            company[cells].update(coloured)
        if len(coloured) < len(_drawn(page)):
            beside_grey.update(coloured)
    hues: dict[_Cells, int] = {}
    for index, (cells, others) in enumerate(company.items()):
        used = Counter(hues[other] for other in others if other in hues)
        choices = range(GREY if cells in beside_grey else HUES)
        hues[cells] = min(choices, key=lambda hue: (used[hue], (hue - index) % HUES))
    return hues


def _drawn(page: Page) -> list[_Cells]:
    return [group.cells for group in page.groups if group.cells]


def _coloured(page: Page) -> list[_Cells]:
    """The groups that get a hue of their own.

    Two groups in one colour would look like one. So where there are too few hues, only the groups
    that are new get one, and all that have been counted are grey.
    """
    if len(_drawn(page)) <= HUES:
        return _drawn(page)
    spoken = [group.cells for group in page.groups if group.cells and not group.waiting]
    return spoken if len(spoken) < HUES else []
