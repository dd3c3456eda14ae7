"""The sentences of one subtraction in a count."""

from collections.abc import Sequence

from sweeper.coach.reasoning.groups import Letters
from sweeper.locale import N_, gettext, join_names, ngettext
from sweeper.solver.proofs.steps import ALLOWS, NEEDS, TOTAL, Bound, Tally

_MOST_TERMS = 8  # a longer sum is given by its result
_EXACTLY = 0  # beside NEEDS, for at least, and ALLOWS, for at most

_TOUCHES_ONE = {
    # Translators: "it" is the boxed number, {letter} names a group, {count} is a number of mines.
    _EXACTLY: N_("It touches group {letter}, which holds exactly {count}."),
    NEEDS: N_("It touches group {letter}, which holds at least {count}."),
    ALLOWS: N_("It touches group {letter}, which holds at most {count}."),
}
_TOUCHES_SEVERAL = {
    # Translators: {letters} is like "A" or "A, B", {last} like "C", {mines} like "2 + 1 = 3".
    _EXACTLY: N_("It touches groups {letters} and {last}, which hold exactly {mines}."),
    NEEDS: N_("It touches groups {letters} and {last}, which hold at least {mines}."),
    ALLOWS: N_("It touches groups {letters} and {last}, which hold at most {mines}."),
}
_ONE = {
    # Translators: {count} is a number of mines, and {letter} names an outlined group.
    _EXACTLY: N_("Group {letter} holds exactly {count}."),
    NEEDS: N_("Group {letter} holds at least {count}."),
    ALLOWS: N_("Group {letter} holds at most {count}."),
}
_SEVERAL = {
    # Translators: {letters} is like "A" or "A, B", {last} like "C", {mines} like "2 + 1 = 3".
    _EXACTLY: N_("Groups {letters} and {last} hold exactly {mines}."),
    NEEDS: N_("Groups {letters} and {last} hold at least {mines}."),
    ALLOWS: N_("Groups {letters} and {last} hold at most {mines}."),
}
_OUTLINED = {
    # Translators: {mines} is a number of mines, or a sum such as "2 + 1 = 3".
    _EXACTLY: N_("The cells outlined earlier hold exactly {mines}."),
    NEEDS: N_("The cells outlined earlier hold at least {mines}."),
    ALLOWS: N_("The cells outlined earlier hold at most {mines}."),
}
_LEAVES = {
    # Translators: {mines} is a number of mines, or a difference such as "3 - 1 = 2". Each cell of a
    # group shows the group's letter.
    _EXACTLY: N_("That leaves exactly {mines} for the cells marked {letter}."),
    NEEDS: N_("So the cells marked {letter} must hold at least {mines}."),
    ALLOWS: N_("So the cells marked {letter} can hold at most {mines}."),
}
_LEAVES_OUTLINED = {
    # Translators: {mines} is a number of mines, or a difference such as "3 - 1 = 2".
    _EXACTLY: N_("That leaves exactly {mines} for the outlined cells without a letter."),
    NEEDS: N_("So the outlined cells without a letter must hold at least {mines}."),
    ALLOWS: N_("So the outlined cells without a letter can hold at most {mines}."),
}


def taken(tally: Tally, letters: Letters) -> tuple[str, str]:
    """What the groups of earlier pages hold, and then what the spare cells can."""
    if len(tally.parts) == 1 and tally.spare and (letter := letters.of(tally.parts[0].cells)):
        if len(tally.spare) == 1:
            # Translators: {mines} is a sum of mines, such as "2 + 1 = 3".
            text = gettext("Group {letter} and the striped cell hold at most {mines}.")
        else:
            text = gettext("Group {letter} and the striped cells hold at most {mines}.")
        mines = written_sum([tally.parts[0].most, len(tally.spare)])
        return "", text.format(letter=letter, mines=mines)
    return _parts(tally, letters), _spare(tally)


def _parts(tally: Tally, letters: Letters) -> str:
    if not tally.parts:
        return ""
    kind = _kind(tally.parts, -tally.side)
    named = sorted((letters.of(part.cells), _mines(part, kind)) for part in tally.parts)
    *others, last = names = [letter for letter, _ in named]
    mines = written_sum([count for _, count in named])
    if not all(names):
        return gettext(_OUTLINED[kind]).format(mines=mines)
    if others:
        text = (_TOUCHES_SEVERAL if _one_number(tally) else _SEVERAL)[kind]
        return gettext(text).format(letters=join_names(*others), last=last, mines=mines)
    text = (_TOUCHES_ONE if _one_number(tally) else _ONE)[kind]
    return gettext(text).format(letter=last, count=mines)


def _spare(tally: Tally) -> str:
    if not tally.spare:
        return ""
    if len(tally.spare) == 1:
        # Translators: one mine.
        return gettext("The striped cell, like any, can hold only one.")
    return ngettext(
        # Translators: each cell holds one mine at most.
        "The {count} striped cell can hold only {count}.",
        "The {count} striped cells can hold only {count}.",
        len(tally.spare),
    ).format(count=len(tally.spare))


def new_group(tally: Tally, letters: Letters) -> str:
    """What the subtraction leaves for the group that it makes."""
    letter, kind = letters.of(tally.result.cells), _kind([tally.result], tally.side)
    count = _mines(tally.result, kind)
    if tally.parts or tally.spare:
        text = gettext((_LEAVES if letter else _LEAVES_OUTLINED)[kind])
        mines = count if kind == _EXACTLY else _difference(tally, count)
        return text.format(mines=mines, letter=letter)
    if not letter and kind == _EXACTLY:
        # Translators: {count} is a number of mines.
        text = gettext("So the outlined cells hold exactly {count} in all.")
    elif not letter:
        text = gettext("So the outlined cells hold at most {count} in all.")
    elif kind == _EXACTLY:
        text = ngettext(
            # Translators: {count} is a number of mines. Each cell of a group shows its letter.
            "That mine is in one of the cells marked {letter}. "
            "So group {letter} holds exactly {count}.",
            "Those mines are among the cells marked {letter}. "
            "So group {letter} holds exactly {count}.",
            count,
        )
    elif _one_number(tally):
        # Translators: {count} is a number of mines, and "the number" is the boxed one.
        text = gettext(
            "So the cells marked {letter} hold at most {count}. "
            "They may hold fewer, since the number has other cells too."
        )
    else:
        text = gettext("So group {letter} holds at most {count}.")
    return text.format(count=count, letter=letter)


def decided(tally: Tally, ticks: int) -> str:
    """The last subtraction, which leaves no mine for its cells, or one for each."""
    if mines := tally.result.most:
        if _kind(tally.parts, tally.side) != _EXACTLY:
            return ngettext(
                # Translators: {mines} is a difference such as "3 - 1 = 2".
                "So the only other cell must hold {mines}: a mine.",
                "So the other {count} cells must hold {mines}: all are mines.",
                mines,
            ).format(count=mines, mines=_difference(tally, mines))
        return ngettext(
            "That leaves {count} for the only other cell, so it is a mine.",
            "That leaves {count} for the other {count} cells, so they are mines.",
            mines,
        ).format(count=mines)
    if ticks == 1:
        return gettext("That leaves none, so the ticked cell is safe.")
    return gettext("That leaves none, so the ticked cells are safe.")


def written_sum(terms: Sequence[int]) -> str:
    """Such as "2 + 1 = 3"."""
    if 1 < len(terms) <= _MOST_TERMS:
        return f"{' + '.join(map(str, terms))} = {sum(terms)}"
    return str(sum(terms))


def _difference(tally: Tally, left: int) -> str:
    need = sum(clue.need for clue in tally.sources)
    return f"{need} - {need - left} = {left}"


def _one_number(tally: Tally) -> bool:
    return len(tally.sources) == 1 and tally.sources[0].cell != TOTAL


def _kind(bounds: Sequence[Bound], side: int) -> int:
    return _EXACTLY if all(bound.fewest == bound.most for bound in bounds) else side


def _mines(bound: Bound, kind: int) -> int:
    return bound.fewest if kind == NEEDS else bound.most
