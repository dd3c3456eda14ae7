"""Pages for cells that nothing proves: the suggested guess, and a cell's chance of a mine."""

from dataclasses import replace

from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.chances import reason_pages
from sweeper.coach.reasoning.sketch import fitted
from sweeper.locale import gettext
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.guessing.guess import Guess, Reason, safer_than
from sweeper.solver.odds import Odds, Solver, percent


def guess_pages(guess: Guess, position: Position, odds: Odds) -> list[Page]:
    """The cell to guess, its risk, and why it was chosen."""
    if odds.exact:
        # Translators: the target is the mark, like a gunsight, on the suggested cell.
        text = gettext("No cell is provably safe. Guess the target, where the risk is {risk}%.")
    elif odds.partial and not position.cut:
        text = gettext(
            "No cell is provably safe while the mine total is not known. "
            "If you must guess, take the target, where the risk is an estimated {risk}%."
        )
    elif odds.partial:
        text = gettext(
            "No cell here is provably safe, but the whole board and its mine total may show one. "
            "If you must guess, take the target, where the risk is an estimated {risk}%."
        )
    else:
        text = gettext(
            "This is too tangled to count, and no safe cell was found. "
            "Guess the target, where the risk is an estimated {risk}%."
        )
    around = frozenset(position.grid.neighbours(guess.cell))
    flagged = position.tiles[guess.cell] == FLAG
    return fitted(
        Page("", {guess.cell: Mark.GUESS}, guess.cell, also_lit=around),
        text.format(risk=percent(odds.chance(guess.cell))),
        _reason(guess, odds),
        gettext("Remove your flag from it first.") if flagged else "",
    )


def _reason(guess: Guess, odds: Odds) -> str:
    """Why this guess and no other. On a part of a board, nothing can be said for it."""
    if odds.partial:
        return ""
    if (safest := safer_than(guess.cell, odds)) is not None:
        least = percent(odds.chance(safest))
        if least < percent(odds.chance(guess.cell)):
            return _worth_the_risk(guess.reason).format(least=least)
    if guess.win_chance is not None:
        return gettext(
            "With the best play, this guess wins {percent}% of the time, and none wins more."
        ).format(percent=percent(guess.win_chance))
    if guess.reason is Reason.UNAVOIDABLE:
        return gettext("No number can ever settle this 50/50, so waiting gains nothing.")
    if safest is not None:
        return gettext("Another cell is a shade safer, but the target promises more.")
    return gettext("No cell has a lower risk.")


def _worth_the_risk(reason: Reason) -> str:
    """Why the best guess is not the safest cell, in one sentence."""
    match reason:
        case Reason.ENDGAME:
            # Translators: {least} is the lowest risk of any cell, in percent.
            return gettext(
                "Another cell risks only {least}%, but leaves riskier guesses for later: "
                "no cell wins more games than the target."
            )
        case Reason.UNAVOIDABLE:
            return gettext(
                "Another cell risks only {least}%, but no number can ever settle this 50/50, "
                "so you must face it anyway."
            )
        case Reason.COIN_FLIP_RISK:
            return gettext(
                "Another cell risks only {least}%, but this spot may become a 50/50, "
                "which is better faced now."
            )
        case Reason.SAFEST | Reason.INFORMATIVE:
            return gettext(
                "Another cell risks only {least}%, "
                "but the target is likelier to open up safe cells."
            )


def odds_pages(
    cell: int, position: Position, odds: Odds, solver: Solver | None = None
) -> list[Page]:
    """An undecided cell's chance of a mine, and then the reason for it."""
    around = frozenset(position.grid.neighbours(cell))
    page = Page("", {cell: Mark.CLICKED}, cell, also_lit=around)
    if odds.exact:
        text = gettext(
            "Nothing proves the circled cell either way. Its chance of a mine is {risk}%."
        )
    elif odds.partial:
        text = gettext(
            "Nothing here proves the circled cell either way. "
            "Its chance of a mine is an estimated {risk}%."
        )
    else:
        text = gettext(
            "This is too tangled to count. The circled cell's chance of a mine "
            "is an estimated {risk}%."
        )
    text = text.format(risk=percent(odds.chance(cell)))
    if not odds.partial and all(position.tiles[at] >= COVERED for at in around):
        reason = gettext(
            "No number touches it, so it has an even share of the mines that no number needs."
        )
        return fitted(page, text, reason)
    reasons = reason_pages(cell, position, odds, solver or Solver()) if odds.exact else []
    return fitted(replace(page, argument=reasons[0].argument) if reasons else page, text) + reasons
