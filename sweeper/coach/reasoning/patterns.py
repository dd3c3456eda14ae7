"""Pages for two numbers, and for the patterns that are shown whole."""

from collections.abc import Sequence
from dataclasses import replace

from sweeper.coach.pages import Group, Mark, Page
from sweeper.coach.reasoning.counts import tally_pages
from sweeper.coach.reasoning.sketch import Sketch, fitted, found, so_safe
from sweeper.locale import gettext, join_sentences
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, Bound, Step, Tally
from sweeper.solver.puzzle import Clue
from sweeper.solver.techniques import Technique


def pair_pages(step: Step, sketch: Sketch, shown: Sequence[Group], named: bool) -> list[Page]:
    """Compare two numbers. The groups `shown` on the page before need no second proof."""
    (greater,), (lesser,) = step.on_side(NEEDS), step.on_side(ALLOWS)
    shared, pattern = greater.covered & lesser.covered, f"1-{greater.need}"
    if step.mines:
        limit = Bound(shared, 0 if step.safe else lesser.need, lesser.need)
        mines = len(step.mines)
        tallies = [
            Tally((lesser,), ALLOWS, (), frozenset(), limit),
            Tally((greater,), NEEDS, (limit,), frozenset(), Bound(step.mines, mines, mines)),
        ]
        pages = tally_pages(tallies, sketch)
        if not (named and step.technique is Technique.REDUCED) and tuple(shown) == pages[0].groups:
            pages = [page for page in pages if lesser.cell not in page.marks]
        if step.safe:
            notes = sketch.notes.copy()
            notes.known |= dict.fromkeys(step.mines, True)
            rest = Clue(greater.cell, shared, lesser.need)
            more = _filled(rest, lesser, Sketch(notes, step.technique, sketch.letters))
            pages += more
    else:
        pages = _filled(greater, lesser, sketch)
    if not named:
        return pages
    if step.technique is Technique.REDUCED:
        both = sketch.page(step.clues)
        return fitted(both, sketch.aside(step.clues), _name(step, pattern)) + pages
    return [*pages[:-1], *fitted(pages[-1], pages[-1].text, _name(step, pattern))]


def _filled(inner: Clue, outer: Clue, sketch: Sketch) -> list[Page]:
    """Pages for two numbers where the mines of the inner one are all that the outer needs."""
    filled = Bound(inner.covered, inner.need, inner.need)
    tallies = [
        Tally((inner,), NEEDS, (), frozenset(), filled),
        Tally((outer,), ALLOWS, (filled,), frozenset(), Bound(outer.covered - inner.covered, 0, 0)),
    ]
    return tally_pages(tallies, sketch)


def _name(step: Step, pattern: str) -> str:
    if step.technique is Technique.TWO_NUMBERS:
        return ""
    if step.technique is Technique.REDUCED:
        # Translators: {pattern} is like "1-2". Reduced: with the known mines taken off.
        return gettext(
            "With their known mines taken off, the boxed numbers make the {pattern} pattern. "
            "A tag shows what a number still needs."
        ).format(pattern=pattern)
    # Translators: {pattern} is like "1-2".
    return gettext("This is the {pattern} pattern.").format(pattern=pattern)


def whole_pattern_pages(step: Step, sketch: Sketch) -> list[Page]:
    """A 1-2-1 or a 1-2-2-1: why its mines lie where they do, and then its safe cells."""
    if len(step.clues) == 3:
        pattern, pages = "1-2-1", _one_two_one(step, sketch)
        rule = gettext("In a 1-2-1, the mines always lie beside the 1s.")
    else:
        pattern, pages = "1-2-2-1", _one_two_two_one(step, sketch)
        rule = gettext("In a 1-2-2-1, the mines always lie beside the 2s.")
    aside, name = sketch.aside(step.clues), _name(step, pattern)
    if step.technique is Technique.REDUCED:
        first = [*fitted(sketch.page(step.clues), aside, name), pages[0]]
    else:
        first = fitted(pages[0], aside, name, pages[0].text)
    last = sketch.page(step.clues, found(step.mines, step.safe))
    cleared = join_sentences(gettext("Now each 1 has its mine."), so_safe(last))
    return [*first, *pages[1:], *fitted(last, cleared, rule)]


def _one_two_one(step: Step, sketch: Sketch) -> list[Page]:
    (two,) = step.on_side(NEEDS)
    supposed = {
        cell: Mark.SUPPOSED_SAFE if cell in step.mines else Mark.SUPPOSED_MINE
        for cell in two.covered
    }
    texts = [
        gettext("The 2 needs two mines in the three outlined cells."),
        # Translators: a diamond is the shape of the mark on a cell that is only supposed.
        gettext(
            "Try a mine on the dark diamond. Both 1s would be full, so the light diamonds "
            "would be safe. But then the 2 would be a mine short."
        ),
        gettext("So the middle cell is no mine, and the 2 has its mines in the outer two."),
    ]
    pages = [
        sketch.page(step.clues, groups=[Bound(two.covered, 2, 2)]),
        sketch.page(step.clues, supposed),
        sketch.page(step.clues, found(step.mines, ())),
    ]
    return [replace(page, text=text) for page, text in zip(pages, texts, strict=True)]


def _one_two_two_one(step: Step, sketch: Sketch) -> list[Page]:
    ones, twos = step.on_side(ALLOWS), step.on_side(NEEDS)
    groups = [Bound(ones[end].covered & twos[end].covered, 0, 1) for end in (0, -1)]
    limits = gettext(
        "Each boxed 1 touches both outlined cells on its side. "
        "So each outlined pair holds at most one mine."
    )
    mines = gettext(
        "Each 2 needs two mines in three cells. The pair on its own side gives it at most "
        "one, so its third cell is a mine."
    )
    return [
        replace(sketch.page(step.clues, groups=groups), text=limits),
        replace(sketch.page(step.clues, found(step.mines, ()), groups), text=mines),
    ]
