"""Keeps the drawing of a proof still as its pages turn."""

from collections import Counter, defaultdict
from dataclasses import replace

from sweeper.coach.pages import HUES, Page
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
    company: defaultdict[_Cells, set[_Cells]] = defaultdict(set)
    marked: defaultdict[_Cells, set[int]] = defaultdict(set)
    for page in pages:
        groups = [group.cells for group in page.groups if group.cells]
        for cells in groups:
            company[cells].update(other for other in groups if other != cells)
            marked[cells].update(cells.intersection(page.marks))
    flags, neighbours = position.flags(), position.grid.neighbours
    homes: dict[_Cells, int] = {}
    hues: dict[_Cells, int] = {}
    for index, (cells, others) in enumerate(company.items()):
        # On a cell that is outlined alone, a badge seems to speak of that cell only.
        lone = {at for at in cells if cells.isdisjoint(neighbours(at))}
        homes[cells] = min((at in marked[cells], at in lone, at in flags, at) for at in cells)[-1]
        near = cells.union(*map(neighbours, cells))
        used = Counter(hues[other] for other in others if other in hues)
        beside = {hues[other] for other in others if other in hues and other & near}
        hues[cells] = min(range(HUES), key=lambda h: (h in beside, used[h], (h - index) % HUES))

    def pinned(page: Page) -> Page:
        groups = tuple(
            group._replace(home=homes[group.cells], hue=hues[group.cells]) if group.cells else group
            for group in page.groups
        )
        return replace(page, groups=groups)

    return list(map(pinned, pages))
