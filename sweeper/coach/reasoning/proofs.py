"""Lays a proof out as pages."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, groupby, takewhile

from sweeper.coach.pages import Group, Mark, Page
from sweeper.coach.reasoning.counts import tally_pages
from sweeper.coach.reasoning.patterns import pair_pages, whole_pattern_pages
from sweeper.coach.reasoning.sketch import Letters, Sketch, fitted, found, so_safe, ticks
from sweeper.coach.reasoning.steady import one_argument, steady
from sweeper.coach.reasoning.what_if import what_if_pages
from sweeper.locale import gettext, ngettext
from sweeper.model.position import Position
from sweeper.solver.proofs.prover import Proof
from sweeper.solver.proofs.steps import ALLOWS, TOTAL, Notes, Step
from sweeper.solver.techniques import Technique

_MOST_PLAIN_STEPS_APART = 3  # when they are the lesson; before a harder step they share a page
_MOST_BOXES = 4


def proof_pages(proof: Proof, position: Position) -> list[Page]:
    """The pages that lead from the position to the proof's cell."""
    notes, letters = Notes(position, proof.flagged_mines), Letters()
    most_apart = _MOST_PLAIN_STEPS_APART if proof.technique is Technique.ONE_NUMBER else 0
    hard = [step for step in proof.steps if step.technique is not Technique.ONE_NUMBER]
    main = main_step(proof)
    groundwork = list(takewhile(lambda step: step is not main, hard))
    pages: list[Page] = []
    for plain, run in groupby(proof.steps, lambda step: _finds_plain_mines(step, proof)):
        steps = list(run)
        if plain and len(steps) > most_apart:
            pages += _plain_mines(steps, notes, proof.cell)
            continue
        for step in steps:
            if groundwork and step is groundwork[0]:
                text = gettext("This takes more than one stage. Begin with the boxed numbers.")
                pages.append(_signpost(text, step))
            elif groundwork and step is main and not step.uses_total:
                pages.append(
                    _signpost(
                        gettext("Now back to the boxed numbers, for the main argument."), step
                    )
                )
            shown = pages[-1].groups if pages else ()
            pages += step_pages(step, notes, shown, letters, named=step not in groundwork)
    pages[-1] = replace(pages[-1], focus=proof.cell)
    return steady(pages, position)


def main_step(proof: Proof) -> Step:
    """The step that gives the proof its technique."""
    return next(step for step in reversed(proof.steps) if step.technique is proof.technique)


def _signpost(text: str, step: Step) -> Page:
    """Says why the proof moves to other numbers, and boxes them."""
    boxes = dict.fromkeys(step.numbers, Mark.LOOK)
    return Page(text, boxes, min(boxes, default=None), technique=step.technique)


def step_pages(
    step: Step,
    notes: Notes,
    shown: Sequence[Group] = (),
    letters: Letters | None = None,
    named: bool = True,
) -> list[Page]:
    """The pages of one step, with its pattern `named` or not. It adds its findings to the notes."""
    sketch = Sketch(notes, step.technique, letters)
    if step.technique is Technique.WHAT_IF:
        pages = what_if_pages(step, sketch)
    elif step.tallies:
        pages = tally_pages(step.tallies, sketch)
    elif len(step.clues) == 1:
        pages = _single(step, sketch)
    elif len(step.clues) == 2:
        pages = pair_pages(step, sketch, shown, named)
    else:
        pages = whole_pattern_pages(step, sketch)
    if step.uses_total:
        pages = _mines_left(step, sketch) + pages
    notes.learn(step)
    return one_argument(pages, notes.grid)


def _mines_left(step: Step, sketch: Sketch) -> list[Page]:
    """Opens a step that uses the mine count, so that its groups have a purpose."""
    total, mines = sketch.notes.clue(TOTAL), sketch.notes.position.shape.mines
    if total.need == mines:
        text = ngettext(
            "The whole board has only {count} mine.", "The whole board has {count} mines.", mines
        )
    else:
        # Translators: all three are numbers of mines. A known mine is one that has been proven.
        text = gettext("Now count the mines: {total} in all, {known} known, so {count} left.")
    count = text.format(total=mines, known=mines - total.need, count=total.need)
    # Translators: the rest of the board is dimmed.
    where = gettext("Only the bright cells are still undecided.")
    page = replace(sketch.page([total]), focus=min(total.covered))
    if len(step.tallies) <= 1:
        plan = ""
    elif step.clues[total] == ALLOWS:
        plan = gettext("If the numbers need all of those mines, any other cell is safe.")
    else:
        plan = gettext("Next, see how many the numbers have room for.")
    return fitted(page, count, where, sketch.aside([total]), plan)


def _finds_plain_mines(step: Step, proof: Proof) -> bool:
    """Whether a step only finds mines from one number, on the way to something else."""
    plain = step.technique is Technique.ONE_NUMBER and bool(step.mines)
    return plain and step is not proof.steps[-1]


def _plain_mines(steps: list[Step], notes: Notes, near: int) -> list[Page]:
    """Many mines on one page, drawn quietly. If they would crowd, one number is the example."""
    sketch, clues = Sketch(notes, Technique.ONE_NUMBER), [c for step in steps for c in step.clues]
    mines = frozenset(cell for step in steps for cell in step.mines)
    lead = gettext("First, the obvious mines.")
    apart = (notes.grid.distance(a.cell, b.cell) > 2 for a, b in combinations(clues, 2))
    if 1 < len(clues) <= _MOST_BOXES and all(apart):  # so that each can have its frame
        page = sketch.page(clues)
        text = gettext(
            "Each boxed number touches only as many covered cells as it needs mines. "
            "So those cells are all mines."
        )
    else:
        example = min(clues, key=lambda clue: notes.grid.distance(clue.cell, near))
        page = sketch.page([example])
        text = _just_enough_room(notes.position.tiles[example.cell], bool(ticks(page)))
        if len(clues) > 1:
            # Translators: {count} is a number of mines. An obvious one follows from one number.
            lead = gettext("First, the obvious mines: {count} in all. Here is one example.")
        clues = [example]
    lit = mines & page.lit(notes.grid)
    marks = {**page.marks, **dict.fromkeys(lit, Mark.KNOWN)}
    page = replace(page, marks=marks, reduced={}, earlier_mines=mines - lit)
    aside = sketch.aside(clues) if ticks(page) else ""
    for step in steps:
        notes.learn(step)
    return fitted(page, aside, lead.format(count=len(mines)), text)


def _single(step: Step, sketch: Sketch) -> list[Page]:
    (clue,) = step.clues
    position = sketch.notes.position
    page = replace(sketch.page([clue], found(step.mines, step.safe)), reduced={})
    count = 0 if step.uses_total else position.tiles[clue.cell]
    if step.mines and step.uses_total:
        text = ngettext(
            "Only {count} other covered cell is left, so it is a mine.",
            "Only {count} other covered cells are left, so they are all mines.",
            clue.need,
        ).format(count=clue.need)
        return fitted(page, sketch.aside([clue]), sketch.needs([clue]), text)
    if step.mines:
        return fitted(page, _just_enough_room(count, ticked=bool(ticks(page))))
    if step.uses_total:
        text = gettext("No mine is left.")
    elif count:
        text = ngettext(
            # Translators: {count} is both the figure on the board and its number of mines.
            "The boxed {count} already touches {count} mine, which is all that it needs.",
            "The boxed {count} already touches {count} mines, which is all that it needs.",
            count,
        )
    else:
        text = gettext("The boxed blank touches no mine.")
    return fitted(page, text.format(count=count), so_safe(page))


def _just_enough_room(number: int, ticked: bool) -> str:
    if ticked:
        text = ngettext(
            # Translators: a tick marks a covered cell that is already proven safe.
            "The boxed {count} touches only {count} covered cell without a tick, so it is a mine.",
            "The boxed {count} touches only {count} covered cells without a tick, "
            "so they are all mines.",
            number,
        )
    else:
        text = ngettext(
            # Translators: {count} is both the figure on the board and its number of cells.
            "The boxed {count} touches only {count} covered cell, so that cell is a mine.",
            "The boxed {count} touches only {count} covered cells, so they are all mines.",
            number,
        )
    return text.format(count=number)
