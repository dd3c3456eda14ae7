"""Pages that give the reason for an undecided cell's chance of a mine."""

from dataclasses import replace
from fractions import Fraction
from statistics import geometric_mean

from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.sketch import Sketch, fitted
from sweeper.coach.reasoning.steady import one_argument, steady
from sweeper.locale import gettext, ngettext
from sweeper.locale.figures import figure
from sweeper.model.position import Position
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.odds import Odds, Solver, percent
from sweeper.solver.proofs.steps import Bound, Notes
from sweeper.solver.ways import Way, Ways, find_ways

_MOST_WAYS = 5


def reason_pages(cell: int, position: Position, odds: Odds, solver: Solver) -> list[Page]:
    """Show the ways in which the cell's numbers can be met, or say that they are too many."""
    notes = Notes(position, odds.mines)
    notes.known |= dict.fromkeys(odds.safe, False)
    try:
        found = find_ways(cell, odds, solver, _MOST_WAYS)
    except OutOfWorkError:
        return []
    if not found.ways:
        explain = _many_ways
    elif len(found.ways) == 1:
        explain = _one_way
    else:
        explain = _few_ways
    pages = explain(cell, percent(odds.chance(cell)), found, Sketch(notes, None))
    return steady(one_argument(pages, position.grid), position)


def _one_way(cell: int, risk: int, found: Ways, sketch: Sketch) -> list[Page]:
    box, mines = next(item for item in found.ways[0].filling.items() if cell in item[0])
    # Translators: {mines} is a number of mines, and {count} a number of cells.
    text = gettext(
        "No number tells the outlined cells apart. They hold exactly {mines} in {count}, "
        "so each has a chance of {risk}%."
    ).format(mines=mines, count=len(box), risk=risk)
    page = sketch.page(found.clues, groups=[Bound(frozenset(box), mines, mines)])
    known = {at: mark for at, mark in page.marks.items() if mark is not Mark.LOOK}
    lit = page.lit(sketch.notes.grid)
    page = replace(page, marks=known, focus=cell, reduced={}, also_lit=lit, asked=cell)
    return fitted(page, sketch.aside(found.clues), text, _ruled_out(found))


def _few_ways(cell: int, risk: int, found: Ways, sketch: Sketch) -> list[Page]:
    ways, overview = found.ways, sketch.page(found.clues, {cell: Mark.CLICKED})
    count = ngettext(
        "The boxed numbers can be met in {count} way.",
        "The boxed numbers can be met in {count} ways.",
        len(ways),
    ).format(count=len(ways))
    taken_off = gettext("A tag shows what a number still needs.") if overview.reduced else ""
    pages = fitted(overview, sketch.aside(found.clues), taken_off, count, _ruled_out(found))
    for number, way in enumerate(ways, 1):
        pages += _way_pages(number, way, cell, found, sketch)
    return pages + fitted(overview, _weighing(found), _total(cell, risk, ways))


def _way_pages(number: int, way: Way, cell: int, found: Ways, sketch: Sketch) -> list[Page]:
    """Diamonds where the way decides a cell, and a group where it only says how many."""
    marks: dict[int, Mark] = {}
    groups = []
    for box, mines in sorted(way.filling.items()):
        if 0 < mines < len(box):
            groups.append(Bound(frozenset(box), mines, mines))
        else:
            marks |= dict.fromkeys(box, Mark.SUPPOSED_MINE if mines else Mark.SUPPOSED_SAFE)
    page = replace(sketch.page(found.clues, marks, groups), asked=cell, focus=cell)
    lead = ngettext(
        "Way {number} needs {count} mine, and has a chance of {chance}%.",
        "Way {number} needs {count} mines, and has a chance of {chance}%.",
        way.mines,
    ).format(number=number, count=way.mines, chance=percent(way.chance))
    key = gettext("Dark diamonds are mines.") if Mark.SUPPOSED_MINE in marks.values() else ""
    arranged = ngettext(
        "Its outlined groups allow {count} arrangement.",
        "Its outlined groups allow {count} arrangements.",
        way.arrangements,
    ).format(count=way.arrangements)
    share = _share(cell, way)
    if share == 1:
        verdict = gettext("The circled cell is a mine.")
    elif share:
        # Translators: {share} is a fraction, such as "1/3".
        verdict = gettext("The circled cell is a mine in {share} of them.").format(share=share)
    else:
        verdict = gettext("The circled cell is safe.")
    return fitted(page, lead, key, arranged if groups else "", verdict)


def _many_ways(cell: int, risk: int, found: Ways, sketch: Sketch) -> list[Page]:
    linked = frozenset(at for clue in found.clues for at in (clue.cell, *clue.covered))
    page = replace(sketch.page((), {cell: Mark.CLICKED}), also_lit=linked)
    share = percent(found.plain_share)
    # Translators: the rest of the board is dimmed.
    text = gettext(
        "The bright numbers can be met in too many ways to show. "
        "The circled cell is a mine in {share}% of them."
    ).format(share=share)
    pages = fitted(page, text)
    if share == risk:
        return pages
    costs = found.mine_costs
    if not (all(cost > 1 for cost in costs) or all(cost < 1 for cost in costs)):
        tendency = ""
    elif (risk > share) == (costs[0] > 1):
        tendency = gettext(
            "Those ways tend to need fewer mines, which brings its chance to {risk}%."
        )
    else:
        tendency = gettext(
            "Those ways tend to need more mines, which brings its chance to {risk}%."
        )
    return pages + fitted(page, tendency.format(risk=risk), _weighing(found))


def _weighing(found: Ways) -> str:
    """Why one arrangement is likelier than another."""
    costs = found.mine_costs
    if not costs:
        return gettext("All ways need as many mines, so every arrangement is equally likely.")
    if all(cost > 1 for cost in costs):
        # Translators: {times} is a figure such as "3.9".
        text = gettext(
            "Mines are scarcer than safe cells, so each extra mine makes an arrangement "
            "about {times} times less likely."
        )
        return text.format(times=figure(geometric_mean(costs), ".1f"))
    if all(cost < 1 for cost in costs):
        return gettext("The other cells are crowded with mines, so ways with more are likelier.")
    return gettext("A way is likelier if the mines that it leaves fit elsewhere in more ways.")


def _ruled_out(found: Ways) -> str:
    return gettext("The mine count rules out any other way.") if found.some_ruled_out else ""


def _share(cell: int, way: Way) -> Fraction:
    """The cell's chance of a mine, given this way."""
    return next(Fraction(mines, len(box)) for box, mines in way.filling.items() if cell in box)


def _total(cell: int, risk: int, ways: list[Way]) -> str:
    """How the ways add up to the cell's chance. Rounded terms may only come close."""
    shares = [_share(cell, way) for way in ways]
    if list(filter(None, shares)) == [1]:
        text = gettext("Only way {number} has a mine on the circled cell, hence its {risk}%.")
        return text.format(number=shares.index(Fraction(1)) + 1, risk=risk)
    terms = [(percent(way.chance), share) for way, share in zip(ways, shares, strict=True) if share]
    written = " + ".join(
        f"{chance}%" if share == 1 else f"{chance}%\N{MULTIPLICATION SIGN}{share}"
        for chance, share in terms
    )
    equals = "=" if sum(chance * share for chance, share in terms) == risk else "≈"
    # Translators: {sum} is like "60% + 21% = 81%".
    text = gettext("Add up the ways with a mine on the circled cell: {sum}.")
    return text.format(sum=f"{written} {equals} {risk}%")
