"""Pages for a count: one subtraction each, with the groups that it is about."""

from collections.abc import Sequence

from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning import count_words as words
from sweeper.coach.reasoning.sketch import Sketch, fits, fitted, found, ticks
from sweeper.solver.proofs.steps import Bound, Tally


def tally_pages(tallies: Sequence[Tally], sketch: Sketch) -> list[Page]:
    """A page for each tally, or two where its words are too many for one."""
    sketch.letters.claim_for(tallies)
    pages: list[Page] = []
    waiting: list[Bound] = []
    for tally in tallies:
        waiting = [bound for bound in waiting if bound not in tally.parts]
        pages += _subtraction(tally, tally is tallies[-1], waiting, sketch)
        waiting.append(tally.result)
    return pages


def _subtraction(tally: Tally, last: bool, waiting: list[Bound], sketch: Sketch) -> list[Page]:
    """What the sources need, what their groups and spare cells hold, and what that leaves."""
    sources, letters = tally.sources, sketch.letters
    news, outlined = dict.fromkeys(tally.spare, Mark.SPARE), [] if last else [tally.result]
    if last:
        cells = tally.result.cells
        news |= found(cells, ()) if tally.result.most else found((), cells)
    unlettered = [bound for bound in (*tally.parts, *outlined) if not letters.of(bound.cells)]

    def page(groups: Sequence[Bound], marks: dict[int, Mark]) -> Page:
        # Beside "the outlined cells", a waiting group would seem to be meant too.
        return sketch.page(sources, marks, groups, () if unlettered else waiting)

    whole = page([*tally.parts, *outlined], news)
    aside, needs = sketch.aside(sources), sketch.needs(sources)
    parts, spare = words.taken(tally, letters)
    ending = [
        spare,
        words.decided(tally, ticks(whole)) if last else words.new_group(tally, letters),
    ]
    if tally.result in unlettered[1:]:  # the words could not tell it from a part with no letter
        first = fitted(page(tally.parts, {}), aside, needs, parts)
        return first + fitted(page(outlined, news), *ending)
    if last and not tally.result.most:  # "the ticked cells are safe" takes in the earlier ticks
        aside = sketch.doubted_flags(sources)
    if fits(aside, needs, parts, *ending):
        return fitted(whole, aside, needs, parts, *ending)
    if fits(reminder := sketch.needs_in_short(sources), parts, *ending) or not parts:
        first = fitted(page((), {}), sketch.aside(sources), needs)
        return first + fitted(whole, reminder, parts, *ending)
    first = fitted(page(tally.parts, {}), sketch.aside(sources), needs, parts)
    return first + fitted(whole, *ending)
