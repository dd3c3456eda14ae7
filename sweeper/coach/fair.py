"""What the coach says in Fair mode, where a cell's risk does not decide what happens."""

from sweeper.coach.hints import flag_pages, pages_of, why_pages
from sweeper.coach.pages import Mark, Page
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.position import Position
from sweeper.model.tiles import FLAG
from sweeper.solver.guessing.guess import safest_cell
from sweeper.solver.guessing.rulings import Ruling, rule_on
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Odds, Solver


def rule_text() -> str:
    return gettext("Fair mode: a guess that you have to make is safe. Any other guess is a mine.")


def spared_text(ruling: Ruling) -> str:
    """Say why a guess that has just been made was safe."""
    if ruling is Ruling.FIFTY_FIFTY:
        return gettext("Well judged: no number could ever settle that 50/50, so it was safe.")
    if ruling is Ruling.TOO_TANGLED:
        return gettext("That was too tangled to judge, so you got the benefit of the doubt.")
    return gettext("Well judged: you had to guess, so it was safe.")


def forced_guesses_text(count: int) -> str:
    """What a win says of its guesses."""
    if not count:
        return gettext("You proved every cell.")
    return ngettext(
        "You spotted {count} forced guess, and proved all the rest.",
        "You spotted {count} forced guesses, and proved all the rest.",
        count,
    ).format(count=count)


def fair_hint_pages(position: Position, solver: Solver, near: int | None = None) -> list[Page]:
    """The usual hint if a cell is safe, and otherwise the news that any guess will do."""
    odds = solver.odds(position)
    hint = find_hint(position, odds, solver, near) if odds.safe else None
    return pages_of(hint) if hint else any_guess_pages(position, odds)


def any_guess_pages(position: Position, odds: Odds) -> list[Page]:
    cell = safest_cell(odds)
    if odds.exact:
        lead = gettext("No cell is provably safe, so any guess will do.")
    else:
        lead = gettext("This is too tangled to count, so any guess will do.")
    # Translators: the target is the mark, like a gunsight, on the suggested cell.
    choice = gettext("Open the target, or any other cell that is not a certain mine.")
    unflag = gettext("Remove your flag from it first.") if position.tiles[cell] == FLAG else ""
    page = Page(join_sentences(lead, choice, unflag), {cell: Mark.GUESS}, cell, spotlight=False)
    return [*flag_pages(position, cell), page]


def fair_why_pages(position: Position, cell: int, solver: Solver) -> list[Page]:
    """A covered cell's proof if it has one, and otherwise what opening it would do."""
    match rule_on([cell], solver.odds(position), solver):
        case Ruling.SAFE | Ruling.MINE:
            return why_pages(position, cell, solver)
        case Ruling.NEEDLESS:
            text = gettext(
                "Nothing proves the circled cell either way, but another cell is provably safe. "
                "So in Fair mode, opening this one now would lose."
            )
        case Ruling.FORCED:
            text = gettext("No cell is provably safe, so in Fair mode you may guess this one.")
        case Ruling.FIFTY_FIFTY:
            text = gettext(
                "No number can ever settle this 50/50, so in Fair mode you may guess it now."
            )
        case Ruling.TOO_TANGLED:
            text = gettext("This is too tangled to count, so in Fair mode you may guess.")
    return [Page(text, {cell: Mark.CLICKED}, cell, spotlight=False)]
