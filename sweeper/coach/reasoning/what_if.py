"""Pages for a what-if: each forced cell in turn, up to the clue that breaks."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sweeper.coach.pages import Group, Mark, Page
from sweeper.coach.reasoning.sketch import Sketch, fitted, found, so_safe, written_sum
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.grid import Grid
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, TOTAL, Bound, Step, Supposition
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique


def what_if_pages(step: Step, sketch: Sketch) -> list[Page]:
    """A supposition, what follows from it, and the conclusion that it was wrong."""
    news = found(step.mines, step.safe)
    if not step.supposition:
        page = replace(sketch.page(step.clues, news), reduced={})
        text = gettext(
            "This proof is too long to draw. Sweeper tried every way to place the mines "
            "around the boxed numbers, and all agree."
        )
        return fitted(
            page, text, so_safe(page) if step.safe else gettext("So that cell is a mine.")
        )
    if step.safe:
        text = gettext(
            "That cannot be. So the circled cell is no mine: it is safe, and has a tick."
        )
    else:
        text = gettext("That cannot be. So the circled cell is not safe: it is a mine.")
    pages = _suppose(step.supposition, {}, sketch) + fitted(sketch.page((), news), text)
    return [replace(page, asked=step.supposition.cell) for page in pages]


def _supposed(mine: bool) -> Mark:
    return Mark.SUPPOSED_MINE if mine else Mark.SUPPOSED_SAFE


def _question(mine: bool, nested: bool) -> str:
    if nested and mine:
        return gettext("Nothing more is forced, so test the new diamond: what if it were a mine?")
    if nested:
        return gettext("Nothing more is forced, so test the new diamond: what if it were safe?")
    if mine:
        question = gettext("What if the circled cell were a mine?")
    else:
        question = gettext("What if the circled cell were safe?")
    # Translators: a diamond is the shape of the mark on a cell that is only supposed.
    key = gettext("Diamonds will show what follows: dark for a mine, light for a safe cell.")
    return join_sentences(question, key)


def _suppose(supposition: Supposition, before: dict[int, Mark], sketch: Sketch) -> list[Page]:
    """`before` has the diamonds of the suppositions that this one lies inside."""
    notes, tiles = sketch.notes, sketch.notes.position.tiles
    diamonds = before | {supposition.cell: _supposed(supposition.mine)}

    def page(
        text: str, focus: int, numbers: Collection[int], mark: Mark = Mark.LOOK, *groups: Bound
    ) -> Page:
        """Only the diamonds beside its numbers are lit."""
        drawn = sketch.page([notes.clue(cell) for cell in numbers])
        lit = drawn.lit(notes.grid) | {focus}
        marks = {**drawn.marks, **{at: diamonds[at] for at in lit if at in diamonds}}
        marks |= {cell: mark for cell in numbers if cell != TOTAL}
        earlier = {at: diamond for at, diamond in diamonds.items() if at not in lit}
        outlined = tuple(Group(*bound, lettered=False) for bound in groups)
        return replace(
            drawn, text=text, marks=marks, focus=focus, groups=outlined, reduced={}, earlier=earlier
        )

    def shared_page(clue: Clue, shared: Bound) -> Page:
        return page(_shared(tiles[clue.cell], shared), clue.cell, [clue.cell], Mark.LOOK, shared)

    pages = [page(_question(supposition.mine, nested=bool(before)), supposition.cell, ())]
    links = _without_detours(_one_way_at_a_time(supposition.chain, notes.grid), notes.grid)
    for at, step in enumerate(links):
        numbers, groups = step.numbers, []
        if step.supposition:
            pages += _suppose(step.supposition, diamonds, sketch)
            numbers, text = [], _test_failed(bool(step.mines))
        elif step.technique is Technique.TWO_NUMBERS:
            (greater,), (lesser,) = step.on_side(NEEDS), step.on_side(ALLOWS)
            first, second = (lesser, greater) if step.mines else (greater, lesser)
            groups = [_bound(first, second)]
            pages.append(shared_page(first, *groups))
            numbers, text = [second.cell], _forced_by_shared(tiles[second.cell], second, step)
        else:
            turns = at > 0 and not _bears_on(links[at - 1], step, notes.grid)
            # Translators: a chain of reasoning has forked, and one of its ways has been followed.
            turn = gettext("Keep that in mind, and go the other way.") if turns else ""
            text = join_sentences(turn, _forced(tiles[step.numbers[0]], step))
        new = step.decided
        diamonds |= dict.fromkeys(new, _supposed(bool(step.mines)))
        pages.append(replace(page(text, min(new), numbers, Mark.LOOK, *groups), new=new))
    first, last = supposition.broken[0], supposition.broken[-1]
    if first.cell == TOTAL:
        numbers = [clue.cell for clue in supposition.broken]
        groups = [Bound(covered, need, need) for _, covered, need in supposition.broken[1:]]
        ending = page(_broken_total(supposition), supposition.cell, numbers, Mark.LOOK, *groups)
        return [*pages, replace(ending, mines_left=first.need)]
    groups = [] if first == last else [_bound(first, last)]
    pages += [shared_page(first, shared) for shared in groups]
    text = _broken(tiles[last.cell], last, *groups)
    return [*pages, page(text, last.cell, [last.cell], Mark.BROKEN, *groups)]


def _alike(one: Step, other: Step) -> bool:
    """Whether each link is a single number, and both find mines or both safe cells."""
    plain = one.technique is other.technique is Technique.ONE_NUMBER
    return plain and bool(one.mines) == bool(other.mines)


def _without_detours(chain: Sequence[Step], grid: Grid) -> list[Step]:
    """Leave out a number if the next one would decide all its cells too."""
    links: list[Step] = []
    for link in chain:
        follows = links and _alike(links[-1], link)
        if follows and links[-1].decided.issubset(grid.neighbours(link.numbers[0])):
            last = links.pop()
            links.append(link._replace(mines=link.mines | last.mines, safe=link.safe | last.safe))
        else:
            links.append(link)
    return links


def _bears_on(link: Step, other: Step, grid: Grid) -> bool:
    """Whether a link decides a cell that the other's numbers touch."""
    around = (cell for number in other.numbers for cell in grid.neighbours(number))
    return other.uses_total or not link.decided.isdisjoint(around)


def _one_way_at_a_time(chain: Sequence[Step], grid: Grid) -> list[Step]:
    """Where a chain forks, follow one way as far as it goes before the other."""

    def must_wait(link: Step, earlier: Sequence[Step]) -> bool:
        return any(_bears_on(one, link, grid) or _bears_on(link, one, grid) for one in earlier)

    left, links = list(chain), list[Step]()
    while left:
        free = [link for at, link in enumerate(left) if not must_wait(link, left[:at])]
        onward = (link for link in free if links and _bears_on(links[-1], link, grid))
        links.append(next(onward, free[0]))
        left.remove(links[-1])
    return links


def _bound(clue: Clue, other: Clue) -> Bound:
    """What a number says of the cells that it shares with another."""
    shared = clue.covered & other.covered
    return Bound(shared, clue.need if shared == clue.covered else 0, clue.need)


def _shared(number: int, shared: Bound) -> str:
    if shared.fewest:
        # Translators: {number} is a figure on the board, and {count} a number of mines.
        text = gettext("Then the boxed {number} would still need {count}, in the outlined cells.")
    else:
        text = gettext(
            "Then the boxed {number} would still need {count}. "
            "So the outlined cells could hold at most {count}."
        )
    return text.format(number=number, count=shared.most)


def _forced_by_shared(number: int, clue: Clue, step: Step) -> str:
    if step.safe:
        # Translators: {number} is a figure on the board.
        text = gettext(
            "That would fill the boxed {number} too. So its other neighbours would be safe."
        )
        return text.format(number=number)
    return ngettext(
        # Translators: {need} and {shared} are numbers of mines.
        "The boxed {number} would still need {need}, and get only {shared} from the outlined "
        "cells. So its other cell would be a mine.",
        "The boxed {number} would still need {need}, and get only {shared} from the outlined "
        "cells. So its other cells would be mines.",
        len(step.mines),
    ).format(number=number, need=clue.need, shared=clue.need - len(step.mines))


def _test_failed(mine: bool) -> str:
    if mine:
        return gettext("That test fails. So its cell would be a mine, and we go on from there.")
    return gettext("That test fails. So its cell would be safe, and we go on from there.")


def _forced(number: int, step: Step) -> str:
    if step.mines:
        text = ngettext(
            # Translators: {number} is a figure on the board, and {count} a number of mines.
            "Then the boxed {number} would need {count} more mine, with only {count} cell left. "
            "So that cell would be a mine.",
            "Then the boxed {number} would need {count} more mines, with only {count} cells left. "
            "So those cells would be mines.",
            len(step.mines),
        )
        return text.format(number=number, count=len(step.mines))
    text = ngettext(
        # Translators: {count} is both the figure on the board and its number of mines.
        "Then the boxed {count} would have its {count} mine. "
        "So its other neighbours would be safe.",
        "Then the boxed {count} would have its {count} mines. "
        "So its other neighbours would be safe.",
        number,
    )
    return text.format(count=number)


def _broken(number: int, clue: Clue, shared: Bound | None = None) -> str:
    if clue.need < 0:
        # Translators: {count} is a number of mines.
        text = gettext("But then the crossed-out {number} would touch too many mines: {count}.")
        return text.format(number=number, count=number - clue.need)
    room = number - clue.need + len(clue.covered)
    if shared:
        room -= len(shared.cells) - shared.most
    if room:
        text = gettext(
            "But then the crossed-out {number} would have room for only {count} of its mines."
        )
    else:
        text = gettext("But then the crossed-out {number} would have no room for any mine.")
    return text.format(number=number, count=room)


def _broken_total(supposition: Supposition) -> str:
    total, *numbers = supposition.broken
    need = sum(clue.need for clue in numbers)
    if total.need < 0:
        return gettext("But then there would be more mines than the board has.")
    if need > total.need:
        # Translators: {left} is a number of mines, and {count} a sum such as "2 + 1 = 3".
        return gettext(
            "But then the boxed numbers would still need {count} in the outlined cells, "
            "with only {left} left on the whole board."
        ).format(count=written_sum([clue.need for clue in sorted(numbers)]), left=total.need)
    room = len(total.covered) - sum(len(clue.covered) for clue in numbers)
    if not numbers:
        # Translators: {room} and {left} are numbers of mines.
        text = gettext(
            "But then the other cells could hold only {room}, with {left} left to place."
        )
    else:
        # Translators: {count}, {room} and {left} are numbers of mines.
        text = gettext(
            "But then the boxed numbers would take {count} more in the outlined cells, and all "
            "other cells could hold only {room}, with {left} left to place."
        )
    return text.format(count=need, room=room, left=total.need)
