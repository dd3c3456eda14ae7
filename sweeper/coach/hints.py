"""Hints, and the answer to "why this cell?", as pages."""

from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.guesses import guess_pages, odds_pages
from sweeper.coach.reasoning.proofs import main_step, proof_pages
from sweeper.coach.reasoning.sketch import fitted
from sweeper.locale import N_, gettext, join_sentences, ngettext
from sweeper.model.position import Position
from sweeper.model.tiles import FLAG
from sweeper.solver.guessing.guess import Guess
from sweeper.solver.hints import Hint, find_hint, overflagged
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.prover import Proof, prove
from sweeper.solver.techniques import Technique

_BESIDE = 2  # cells; so near, two cells can touch the same number
# Translators: each follows "Look at the boxed numbers."
_NUDGES = {
    Technique.ONE_NUMBER: N_("One number at a time is enough."),
    Technique.ONE_ONE: N_("They make the 1-1 pattern."),
    Technique.ONE_TWO: N_("They make the 1-2 pattern."),
    Technique.ONE_TWO_ONE: N_("They make the 1-2-1 pattern."),
    Technique.ONE_TWO_TWO_ONE: N_("They make the 1-2-2-1 pattern."),
    Technique.REDUCED: N_("Reduce them by the mines that you can find, and a pattern appears."),
    Technique.TWO_NUMBERS: N_("Compare them: how many mines can their shared cells hold?"),
    Technique.GROUPS: N_("Split their cells into groups, and count the mines in each."),
    Technique.MINE_COUNT: N_("Use the mine count: after all the obvious mines, how many are left?"),
    Technique.WHAT_IF: N_("Pick a cell and ask: what if it were a mine, or safe?"),
}


def hint_pages(position: Position, solver: Solver, near: int | None = None) -> list[Page]:
    """The pages of the easiest hint, or of the one nearest to `near` among equals."""
    hint = find_hint(position, solver.odds(position), solver, near)
    if hint is None and position.cut:
        text = gettext("No cell in view is left to open; show more of the board.")
        return [*flag_pages(position, near), Page(text)]
    if hint is None:
        return [*flag_pages(position, near), Page(gettext("No cell is left to open."))]
    return pages_of(hint)


def pages_of(hint: Hint) -> list[Page]:
    """A hint as pages. A proof begins with one that spoils little."""
    position, pages = hint.position, flag_pages(hint.position, hint.cell)
    if isinstance(hint.advice, Guess):
        return pages + guess_pages(hint.advice, position, hint.odds)
    pages += [nudge(hint.advice, position), *proof_pages(hint.advice, position)]
    return pages + _wrong_flag(hint.advice, position)


def start_pages(cell: int, anywhere: bool) -> list[Page]:
    """The hint before the first click, which is safe either `anywhere` or on this cell."""
    if anywhere:
        text = gettext("The first click is always safe. The ticked cell is a good place to start.")
    else:
        text = gettext("The ticked cell is the safe place to start.")
    return [Page(text, {cell: Mark.SAFE}, cell, spotlight=False)]


def why_pages(position: Position, cell: int, solver: Solver) -> list[Page]:
    """A covered cell's proof if it has one, otherwise its odds and the reason for them."""
    asked = {cell: Mark.CLICKED}
    odds = solver.odds(position)
    if cell not in odds.safe and cell not in odds.mines:
        return _undecided_pages(cell, position, odds, solver)
    proof = prove(position, odds, frozenset([cell]), solver)
    if cell in odds.safe:
        text = gettext("The circled cell is safe. Here is why.")
    else:
        text = gettext("The circled cell is a mine. Here is why.")
    reasons = proof_pages(proof, position)
    around = frozenset(position.grid.neighbours(cell))
    answer = Page(text, asked, cell, technique=proof.technique, also_lit=around)
    return [answer, *reasons, *(_wrong_flag(proof, position) if cell in odds.safe else ())]


def _undecided_pages(cell: int, position: Position, odds: Odds, solver: Solver) -> list[Page]:
    """A cell's chance and the reasons for it. A safe move beside it comes before those."""
    chance, *reasons = odds_pages(cell, position, odds, solver)
    grid = position.grid
    beside = frozenset(at for at in odds.safe_in_view if grid.distance(at, cell) <= _BESIDE)
    if not beside or not reasons:
        return [chance, *reasons]
    proof = prove(position, odds, beside, solver, cell)
    if proof.technique > Technique.TWO_NUMBERS:
        return [chance, *reasons]
    no_need = gettext("But there is no need to guess: a cell near it is safe.")
    back = gettext(
        "So open the ticked cell. The next pages only explain the circled cell's chance."
    )
    return [
        *fitted(chance, chance.text, no_need),
        *proof_pages(proof, position),
        Page(back, {cell: Mark.CLICKED, proof.cell: Mark.SAFE}, cell),
        *reasons,
    ]


def flag_pages(position: Position, near: int | None) -> list[Page]:
    """Points out the nearest number with too many flags, if there is one."""
    numbers = overflagged(position)
    if not numbers:
        return []
    cell = min(numbers, key=lambda at: 0 if near is None else position.grid.distance(at, near))
    if position.tiles[cell]:
        text = ngettext(
            "The crossed-out {number} touches {count} flag, which is too many. A flag is wrong.",
            "The crossed-out {number} touches {count} flags, which is too many. A flag is wrong.",
            len(numbers[cell]),
        ).format(number=position.tiles[cell], count=len(numbers[cell]))
    else:
        text = gettext("The crossed-out blank touches no mine, so any flag beside it is wrong.")
    return [Page(text, {cell: Mark.BROKEN}, cell)]


def nudge(proof: Proof, position: Position) -> Page:
    """Says where to look and what for, and spoils no more."""
    numbers = main_step(proof).numbers
    if proof.technique is Technique.ONE_NUMBER:  # the last one may prove nothing without the others
        numbers = sorted({cell for step in proof.steps for cell in step.numbers})
    if position.tiles[proof.cell] == FLAG:
        lead = gettext("One of your flags is wrong.")
    else:
        lead = gettext("There is a safe move.")
    if len(numbers) == 1:
        look = gettext("Look at the boxed number.")
    else:
        look = gettext("Look at the boxed numbers.")
    text = join_sentences(lead, look if numbers else "", gettext(_NUDGES[proof.technique]))
    marks = dict.fromkeys(numbers, Mark.LOOK)
    focus = min(numbers, default=proof.cell)
    whole_board = any(step.uses_total for step in proof.steps)  # its mines must all be counted
    return Page(text, marks, focus, technique=proof.technique, spotlight=not whole_board)


def _wrong_flag(proof: Proof, position: Position) -> list[Page]:
    if position.tiles[proof.cell] != FLAG:
        return []
    text = gettext("So the ticked flag is wrong: remove it, and open the cell.")
    return [Page(text, {proof.cell: Mark.SAFE}, proof.cell, technique=proof.technique)]
