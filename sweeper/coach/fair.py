"""What the coach says in Fair mode, where a cell's risk does not decide what happens."""

from collections.abc import Iterable

from sweeper.coach.hints import flag_pages, pages_of, why_pages
from sweeper.coach.pages import Mark, Page
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.position import Position
from sweeper.model.tiles import FLAG
from sweeper.review.judgements import Judgement, Verdict
from sweeper.solver.guessing.guess import safest_cell
from sweeper.solver.guessing.rulings import Ruling, rule_on
from sweeper.solver.hints import find_hint
from sweeper.solver.odds import Odds, Solver


def rule_text(graded: bool) -> str:
    if graded:
        return gettext("Fair mode: logic alone clears this board, so any guess is a mine.")
    return gettext("Fair mode: a guess that you have to make is safe. Any other guess is a mine.")


def spared_page(ruling: Ruling, cell: int | None) -> Page:
    """Tick a guess that has just been made, and say why it was safe."""
    if ruling is Ruling.FIFTY_FIFTY:
        text = gettext("Well judged: no number could ever settle that 50/50, so it was safe.")
    elif ruling is Ruling.TOO_TANGLED:
        text = gettext("That was too tangled to judge, so you got the benefit of the doubt.")
    else:
        text = gettext("Well judged: you had to guess, so it was safe.")
    return Page(text, {} if cell is None else {cell: Mark.RIGHT}, spotlight=False)


def forced_guesses_text(judgements: Iterable[Judgement]) -> str:
    """What a win says of its forced guesses, if it had any."""
    count = sum(judgement.verdict is Verdict.FORCED_GUESS for judgement in judgements)
    if not count:
        return ""
    return ngettext(
        "You spotted {count} forced guess.",
        "You spotted {count} forced guesses.",
        count,
    ).format(count=count)


def fair_odds_caption(odds: Odds) -> str:
    if odds.safe:
        return gettext("Open a ticked cell: in Fair mode a guess now loses, however low its risk.")
    return gettext("No cell is provably safe, so Fair mode makes any guess safe, however risky.")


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
