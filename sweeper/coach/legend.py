"""A page's marks in words, with coordinates, for where they cannot be seen."""

from collections.abc import Collection

from sweeper.coach.pages import NO_GROUP, Group, Mark, Page, group_letter
from sweeper.locale import N_, gettext, join_sentences
from sweeper.model.position import Position

_LONGEST_LIST = 12
# Translators: {cells} is a list of coordinates, such as "(2, 3), (2, 4)".
_MARKS = {
    Mark.LOOK: N_("Boxed: {cells}."),
    Mark.BROKEN: N_("Crossed out: {cells}."),
    Mark.CLICKED: N_("Circled: {cells}."),
    Mark.SUPPOSED_MINE: N_("Diamonds, supposed mines: {cells}."),
    Mark.SUPPOSED_SAFE: N_("Diamonds, supposed safe: {cells}."),
    Mark.MINE: N_("Mines: {cells}."),
    Mark.KNOWN: N_("Known mines: {cells}."),
    Mark.SPARE: N_("Striped: {cells}."),
    Mark.RIGHT: N_("Right: {cells}."),
    Mark.WRONG: N_("Wrong: {cells}."),
    Mark.DOUBTFUL: N_("In doubt: {cells}."),
    Mark.WASTED: N_("Wasted clicks: {cells}."),
    Mark.SAFE: N_("Ticked, and safe: {cells}."),
    Mark.GUESS: N_("The target: {cells}."),
}


def legend(page: Page, position: Position) -> list[tuple[Mark | int | None, str]]:
    """List a page's marks in sentences, each with its key: a mark, a group's index, or None."""

    def listed(cells: Collection[int]) -> str:
        grid, focus = position.grid, page.focus or 0
        nearest = sorted(cells, key=lambda cell: (grid.distance(cell, focus), cell))
        text = ", ".join(map(grid.label, sorted(nearest[:_LONGEST_LIST])))
        if len(cells) <= _LONGEST_LIST:
            return text
        # Translators: ends a list of coordinates that is too long to give in full.
        more = gettext("{cells} and {count} more")
        return more.format(cells=text, count=len(cells) - _LONGEST_LIST)

    lines: list[tuple[Mark | int | None, str]] = []
    for mark, text in _MARKS.items():
        cells = [cell for cell, its_mark in page.marks.items() if its_mark is mark]
        if mark is Mark.CLICKED and page.asked is not None:
            cells.append(page.asked)
        if cells:
            lines.append((mark, gettext(text).format(cells=listed(cells))))
    for cell, need in sorted(page.reduced.items()):
        # Translators: a number with its known mines taken off. {cell} is like "(2, 3)".
        text = gettext("The {number} at {cell} counts as {count}.")
        label = position.grid.label(cell)
        lines.append((None, text.format(number=position.tiles[cell], cell=label, count=need)))
    for index, group in enumerate(page.groups):
        if group is not NO_GROUP and not group.waiting:
            fields = {"letter": group_letter(index), "count": group.fewest or group.most}
            lines.append(
                (index, _group_sentence(group).format(cells=listed(group.cells), **fields))
            )
    return lines


def text_with_legend(page: Page, position: Position) -> str:
    return join_sentences(page.text, *(text for _, text in legend(page, position)))


def _group_sentence(group: Group) -> str:
    if not group.lettered:
        return gettext("Outlined: {cells}.")
    if group.fewest == group.most:
        # Translators: {count} is a number of mines, and {cells} lists the group's coordinates.
        return gettext("Group {letter} holds exactly {count}: {cells}.")
    if group.fewest:
        return gettext("Group {letter} holds at least {count}: {cells}.")
    return gettext("Group {letter} holds at most {count}: {cells}.")
