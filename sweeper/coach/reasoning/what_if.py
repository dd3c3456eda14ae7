"""Pages for a what-if: each forced cell in turn, up to the clue that breaks."""

from collections.abc import Collection
from dataclasses import replace

from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.sketch import Sketch, fitted, found, so_safe
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.solver.proofs.steps import TOTAL, Step, Supposition
from sweeper.solver.puzzle import Clue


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

    def page(text: str, focus: int, numbers: Collection[int], mark: Mark = Mark.LOOK) -> Page:
        """Only the diamonds beside its numbers are lit."""
        drawn = sketch.page([notes.clue(cell) for cell in numbers])
        lit = drawn.lit(notes.grid) | {focus}
        marks = {**drawn.marks, **{at: diamonds[at] for at in lit if at in diamonds}}
        marks |= {cell: mark for cell in numbers if cell != TOTAL}
        earlier = {at: diamond for at, diamond in diamonds.items() if at not in lit}
        return replace(drawn, text=text, marks=marks, focus=focus, reduced={}, earlier=earlier)

    pages = [page(_question(supposition.mine, nested=bool(before)), supposition.cell, ())]
    for step in supposition.chain:
        if step.supposition:
            pages += _suppose(step.supposition, diamonds, sketch)
        diamonds |= dict.fromkeys(step.decided, _supposed(bool(step.mines)))
        if step.supposition and step.mines:
            text = gettext("That test fails. So its cell would be a mine, and we go on from there.")
        elif step.supposition:
            text = gettext("That test fails. So its cell would be safe, and we go on from there.")
        else:
            text = _forced(tiles[step.numbers[0]], step)
        numbers = () if step.supposition else step.numbers
        pages.append(replace(page(text, min(step.decided), numbers), new=step.decided))
    first, *_ = broken = [clue.cell for clue in supposition.broken]
    if first == TOTAL:
        last = page(_broken_total(supposition), supposition.cell, broken)
        return [*pages, replace(last, mines_left=supposition.broken[0].need)]
    return [*pages, page(_broken(tiles[first], *supposition.broken), first, broken, Mark.BROKEN)]


def _forced(number: int, step: Step) -> str:
    if step.mines:
        text = ngettext(
            # Translators: {number} is a figure on the board, and {count} a number of mines.
            "Then the boxed {number} would need {count} more mine, with only {count} cell left. "
            "So the tinted cell would be a mine.",
            "Then the boxed {number} would need {count} more mines, with only {count} cells left. "
            "So the tinted cells would be mines.",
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


def _broken(number: int, clue: Clue) -> str:
    if clue.need < 0:
        # Translators: {count} is a number of mines.
        text = gettext("But then the crossed-out {number} would touch too many mines: {count}.")
        return text.format(number=number, count=number - clue.need)
    text = gettext(
        "But then the crossed-out {number} would have room for only {count} of its mines."
    )
    return text.format(number=number, count=number - clue.need + len(clue.covered))


def _broken_total(supposition: Supposition) -> str:
    total, *numbers = supposition.broken
    need = sum(clue.need for clue in numbers)
    if total.need < 0:
        return gettext("But then there would be more mines than the board has.")
    if need > total.need:
        # Translators: {count} and {left} are numbers of mines.
        return gettext(
            "But then the boxed numbers would still need {count} in all, in separate cells, "
            "with only {left} left on the whole board."
        ).format(count=need, left=total.need)
    room = len(total.covered) - sum(len(clue.covered) for clue in numbers)
    if not numbers:
        # Translators: {room} and {left} are numbers of mines.
        text = gettext(
            "But then the other cells could hold only {room}, with {left} left to place."
        )
    else:
        # Translators: {count}, {room} and {left} are numbers of mines.
        text = gettext(
            "But then the boxed numbers would take {count} more, and all other cells could hold "
            "only {room}, with {left} left to place."
        )
    return text.format(count=need, room=room, left=total.need)
