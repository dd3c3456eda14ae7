"""Pages for a count: each number in turn, with the groups that it draws its mines from."""

from collections.abc import Sequence

from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.sketch import (
    Letters,
    Sketch,
    fits,
    fitted,
    found,
    so_safe,
    written_sum,
)
from sweeper.locale import N_, gettext, join_names, join_sentences, ngettext
from sweeper.model.grid import Grid
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, TOTAL, Bound, Tally

_MOST_IN_A_SUM = 3  # groups; a mine count of more keeps a running total instead
_MOST_APART = 6  # groups; a longer count puts several on a page
_MOST_ON_A_PAGE, _PAGE_REACH = 3, 5  # its plain numbers, and the cells between them
_EXACTLY = 0  # beside NEEDS, for at least, and ALLOWS, for at most

_ONE_GIVES = {
    # Translators: "it" is the boxed number, {letter} names a group, {mines} is a number of mines.
    _EXACTLY: N_("Group {letter} gives it exactly {mines}."),
    NEEDS: N_("Group {letter} already gives it at least {mines}."),
    ALLOWS: N_("Group {letter} can give it only {mines}."),
}
_SEVERAL_GIVE = {
    # Translators: "it" is the boxed number. {letters} is like "A" or "A, B", {letter} like "C",
    # and {mines} like "2 + 1 = 3".
    _EXACTLY: N_("Groups {letters} and {letter} give it exactly {mines}."),
    NEEDS: N_("Groups {letters} and {letter} already give it at least {mines}."),
    ALLOWS: N_("Groups {letters} and {letter} can give it only {mines}."),
}
_ONE_HOLDS = {
    # Translators: {mines} is a number of mines, and {letter} names an outlined group.
    _EXACTLY: N_("Group {letter} holds exactly {mines}."),
    NEEDS: N_("Group {letter} holds at least {mines}."),
    ALLOWS: N_("Group {letter} holds at most {mines}."),
}
_SEVERAL_HOLD = {
    # Translators: {letters} is like "A" or "A, B", {letter} like "C", {mines} like "2 + 1 = 3".
    _EXACTLY: N_("Groups {letters} and {letter} hold exactly {mines}."),
    NEEDS: N_("Groups {letters} and {letter} hold at least {mines}."),
    ALLOWS: N_("Groups {letters} and {letter} hold at most {mines}."),
}
_ALL_HOLD = {
    # Translators: {mines} is a number of mines.
    _EXACTLY: N_("The outlined groups, as just counted, hold exactly {mines}."),
    NEEDS: N_("The outlined groups, as just counted, hold at least {mines}."),
    ALLOWS: N_("The outlined groups, as just counted, hold at most {mines}."),
}
_LEAVES = {
    # Translators: {mines} is a number of mines. Each cell of a group shows the group's letter.
    _EXACTLY: N_("That leaves exactly {mines} for the cells marked {letter}."),
    NEEDS: N_("So the cells marked {letter} must hold the rest: at least {mines}."),
    ALLOWS: N_("So the cells marked {letter} can hold at most {mines}."),
}


def tally_pages(tallies: Sequence[Tally], sketch: Sketch) -> list[Page]:
    """A page for each tally, or two where its words are too many for one."""
    sketch.letters.make_room(len(tallies))
    long_count = next(filter(_is_long_mine_count, tallies), None)
    summed = long_count.parts if long_count else ()
    pages: list[Page] = []
    waiting: list[Bound] = []
    for batch in _batches(tallies, summed, sketch.notes.grid):
        tally, results = batch[0], [each.result for each in batch]
        waiting = [bound for bound in waiting if bound not in tally.parts]
        progress = ""
        if long_count and tally.result in summed:
            progress = _running_total(long_count, [*waiting, *results])
        if len(batch) > 1:
            pages += _plain_groups(batch, waiting, progress, sketch)
        else:
            pages += _subtraction(tally, tally is tallies[-1], waiting, progress, sketch)
        waiting += results
    return pages


def _is_long_mine_count(tally: Tally) -> bool:
    return [clue.cell for clue in tally.sources] == [TOTAL] and len(tally.parts) > _MOST_IN_A_SUM


def _batches(tallies: Sequence[Tally], summed: Sequence[Bound], grid: Grid) -> list[list[Tally]]:
    """Each tally alone, but for those that only add one whole number to a long mine count.

    Where those are many, a few that lie close together share a page.
    """

    def is_plain(tally: Tally) -> bool:
        whole = tally.result.cells == tally.sources[0].covered
        return whole and tally.result in summed and len(summed) > _MOST_APART

    def has_room(batch: list[Tally], tally: Tally) -> bool:
        cell = tally.sources[0].cell
        return len(batch) < _MOST_ON_A_PAGE and all(
            is_plain(other) and grid.distance(other.sources[0].cell, cell) <= _PAGE_REACH
            for other in batch
        )

    batches: list[list[Tally]] = []
    for tally in tallies:
        if is_plain(tally) and (roomy := [batch for batch in batches if has_room(batch, tally)]):
            roomy[0].append(tally)
        else:
            batches.append([tally])
    return batches


def _running_total(count: Tally, bounds: Sequence[Bound]) -> str:
    so_far = sum(_mines(bound, -count.side) for bound in bounds if bound in count.parts)
    # Translators: both are numbers of mines, and {left} is all that the board has left.
    text = gettext("Counted so far: {count} of {left}.")
    return text.format(count=so_far, left=count.sources[0].need)


def _plain_groups(
    batch: list[Tally], waiting: list[Bound], progress: str, sketch: Sketch
) -> list[Page]:
    """Several numbers, each with all its undecided cells as a group."""
    clues, groups = [tally.sources[0] for tally in batch], [tally.result for tally in batch]
    return fitted(
        sketch.page(clues, None, groups, waiting),
        sketch.aside(clues),
        gettext("Each boxed number has its missing mines in a group of its own."),
        _listed(groups, _SEVERAL_HOLD[_EXACTLY], _EXACTLY, sketch.letters),
        progress,
    )


def _subtraction(
    tally: Tally, last: bool, waiting: list[Bound], progress: str, sketch: Sketch
) -> list[Page]:
    """What the sources need, what the earlier groups give them, and what that leaves."""
    sources, cells = tally.sources, tally.result.cells
    news = dict.fromkeys(tally.spare, Mark.SPARE)
    if last:
        news |= found(cells, ()) if tally.result.most else found((), cells)
    whole = sketch.page(sources, news, [*tally.parts, *([] if last else [tally.result])], waiting)
    aside, needs, given = (
        sketch.aside(sources),
        sketch.needs(sources),
        _given(tally, sketch.letters),
    )
    ending = _decided(tally, whole) if last else _new_group(tally, sketch.letters)
    if last and not tally.result.most:  # "the ticked cells are safe" takes in the earlier ticks
        aside = sketch.doubted_flags(sources)
    if fits(aside, needs, given, ending, progress):
        return fitted(whole, aside, needs, given, ending, progress)
    first = fitted(sketch.page(sources, None, (), waiting), sketch.aside(sources), needs)
    return first + fitted(whole, sketch.needs_in_short(sources), given, ending, progress)


def _given(tally: Tally, letters: Letters) -> str:
    """What the groups of earlier pages hold."""
    if not tally.parts:
        return ""
    kind = _kind(tally.parts, -tally.side)
    if _is_long_mine_count(tally):
        return gettext(_ALL_HOLD[kind]).format(mines=sum(_mines(at, kind) for at in tally.parts))
    if len(tally.parts) == 1:
        sentences = _ONE_GIVES if _one_number(tally) else _ONE_HOLDS
    else:
        sentences = _SEVERAL_GIVE if _one_number(tally) else _SEVERAL_HOLD
    touched = gettext("They touch all the outlined cells.") if len(tally.sources) > 1 else ""
    return join_sentences(touched, _listed(tally.parts, sentences[kind], kind, letters))


def _listed(groups: Sequence[Bound], sentence: str, kind: int, letters: Letters) -> str:
    """Translate a sentence, and fill in the groups' letters and the sum of their mines."""
    named = sorted((letters.of(group.cells), _mines(group, kind)) for group in groups)
    *others, last = (letter for letter, _ in named)
    mines = written_sum([count for _, count in named])
    return gettext(sentence).format(letters=join_names(*others), letter=last, mines=mines)


def _new_group(tally: Tally, letters: Letters) -> str:
    """What the subtraction leaves for the group that it makes."""
    kind = _kind([tally.result], tally.side)
    mines = _mines(tally.result, kind)
    elsewhere = sum(clue.need for clue in tally.sources) - mines
    if tally.spare and not tally.parts:
        text = ngettext(
            # Translators: "them" are the mines that the boxed number still needs.
            "Only {count} of them fits in the striped cell. "
            "So the cells marked {letter} hold at least {mines}.",
            "Only {count} of them fit in the striped cells. "
            "So the cells marked {letter} hold at least {mines}.",
            elsewhere,
        )
    elif len(tally.spare) == 1:
        # Translators: {count} and {mines} are numbers of mines. A group's cells show its letter.
        text = gettext(
            "Even with a mine in the striped cell, that makes only {count}. "
            "So the cells marked {letter} hold at least {mines}."
        )
    elif tally.spare:
        text = gettext(
            "Even with mines in all the striped cells, that makes only {count}. "
            "So the cells marked {letter} hold at least {mines}."
        )
    elif tally.parts:
        text = gettext(_LEAVES[kind])
    elif kind == _EXACTLY:
        text = ngettext(
            # Translators: {mines} is a number of mines. Each cell of a group shows its letter.
            "That mine is in one of the cells marked {letter}. Together they hold exactly {mines}.",
            "Those mines are among the cells marked {letter}. Together they hold exactly {mines}.",
            mines,
        )
    elif _one_number(tally):
        # Translators: "it" is the boxed number, and {mines} a number of mines.
        text = gettext(
            "It touches every cell marked {letter}, so together they hold at most {mines}."
        )
    else:
        text = gettext(_LEAVES[ALLOWS])
    return text.format(mines=mines, count=elsewhere, letter=letters.of(tally.result.cells))


def _decided(tally: Tally, page: Page) -> str:
    """The last subtraction, which leaves no mine for its cells, or one for each."""
    if mines := tally.result.most:
        return ngettext(
            "That leaves {count} for the only other cell, so it is a mine.",
            "That leaves {count} for the other {count} cells, so they are mines.",
            mines,
        ).format(count=mines)
    if _one_number(tally):
        # Translators: "it" is the boxed number, which has all its mines now.
        return join_sentences(gettext("That is all it needs."), so_safe(page))
    # Translators: no mine is left.
    return join_sentences(gettext("That leaves none."), so_safe(page))


def _one_number(tally: Tally) -> bool:
    return len(tally.sources) == 1 and tally.sources[0].cell != TOTAL


def _kind(bounds: Sequence[Bound], side: int) -> int:
    return _EXACTLY if all(bound.fewest == bound.most for bound in bounds) else side


def _mines(bound: Bound, kind: int) -> int:
    return bound.fewest if kind == NEEDS else bound.most
