"""`sweeper analyze` prints the odds and the hint for a position or a screenshot."""

import json
from argparse import SUPPRESS, Namespace
from dataclasses import replace

from sweeper.cli.commands.read import print_cautions
from sweeper.cli.parser import Parser, whole_number
from sweeper.cli.streams import complain, for_each_file
from sweeper.coach.hints import hint_pages, nudge, pages_of
from sweeper.coach.legend import text_with_legend
from sweeper.coach.pages import Page
from sweeper.coach.reasoning.proofs import step_pages
from sweeper.console.pages import draw_page
from sweeper.console.render import draw_odds
from sweeper.controller.core.games.autosave import note_printed
from sweeper.controller.core.jobs import Job
from sweeper.controller.features.study.opening import Screenshot, load_file
from sweeper.formats.documents import POSITION_ENDING
from sweeper.formats.files import about_file, complaint_about, name_of
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.options import MAX_SIDE
from sweeper.model.position import Position
from sweeper.model.text import printable
from sweeper.solver.clashes import clashing_numbers
from sweeper.solver.hints import Hint, find_hint, settled_by_assumed_total
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.prover import Proof
from sweeper.solver.proofs.steps import Notes
from sweeper.solver.puzzle import ImpossibleError


def add_arguments(parser: Parser) -> None:
    parser.add_files()
    parser.options.add_argument(
        "--mines",
        type=whole_number(0, MAX_SIDE * MAX_SIDE),
        default=SUPPRESS,  # so that it may stand before the command too
        metavar="N",
        help=gettext("the board's mine total, flagged mines included"),
    )
    parser.add_json()
    parser.set_defaults(own_options=("mines",))


def run(arguments: Namespace) -> int:
    def print_file(path: str) -> None:
        opened = load_file(path, Job(), POSITION_ENDING)
        if not isinstance(opened, Position | Screenshot):
            text = gettext("This is not a position; analyze reads positions and screenshots.")
            raise SweeperError(complaint_about(path, text))
        if len(arguments.files) > 1 and not arguments.json:
            print(f"== {printable(name_of(path))}")
        print_study(path, opened, arguments.json, getattr(arguments, "mines", None))

    return for_each_file(arguments.files, print_file)


def print_study(
    path: str, source: Position | Screenshot, as_json: bool, total: int | None = None
) -> None:
    """Print the odds and the hint. What a reading leaves in doubt goes to standard error.

    A `total` replaces the one that the source gives or assumes.
    """
    position = source.reading.position if isinstance(source, Screenshot) else source
    if total is not None:
        position = position.with_total(total)
    if isinstance(source, Screenshot):
        print_cautions(path, replace(source.reading, position=position))
    position, solver = position.with_margin(), Solver()
    with about_file(path):
        odds = _odds(position, solver)
    note_printed(position)
    _print_analysis(position, odds, solver, as_json)
    if settled := settled_by_assumed_total(position, odds, solver):
        text = ngettext(
            "If this board has {mines} mines, {count} more cell is certain. "
            "State its total with: {command}",
            "If this board has {mines} mines, {count} more cells are certain. "
            "State its total with: {command}",
            len(settled),
        )
        mines = position.assumed_total
        command = f"sweeper analyze FILE --mines {mines}"
        advice = text.format(mines=mines, count=len(settled), command=command)
        complain(SweeperError(complaint_about(path, advice)))


def _print_analysis(position: Position, odds: Odds, solver: Solver, as_json: bool) -> None:
    hint = find_hint(position, odds, solver)
    if as_json:
        table, width = odds.table(), position.without_margin().shape.width
        table = [table[cell] for cell in position.in_view()]
        rows = [table[start : start + width] for start in range(0, len(table), width)]
        advice = hint and _describe(hint)
        print(json.dumps({"exact": odds.exact, "probabilities": rows, "hint": advice}))
    else:
        print(draw_odds(position, odds))
        for page in pages_of(hint) if hint else hint_pages(position, solver):
            print(f"\n{draw_page(page, position)}")


def _odds(position: Position, solver: Solver) -> Odds:
    """The odds, or else a refusal that names the numbers that clash."""
    try:
        return solver.odds(position)
    except ImpossibleError as error:
        clash = [] if error.cell is None else clashing_numbers(position, error.cell, solver)
        if len(clash) < 2:
            raise
        cells = ", ".join(map(position.grid.label, clash))
        named = gettext("These numbers clash: {cells}.").format(cells=cells)
        raise SweeperError(join_sentences(str(error), named)) from None


def _describe(hint: Hint) -> dict[str, object]:
    position, advice, pages = hint.position, hint.advice, pages_of(hint)
    proof = advice if isinstance(advice, Proof) else None
    return {
        "kind": "safe" if proof else "guess",
        "cell": position.grid.from_one(hint.cell),
        "text": _in_words([nudge(proof, position)] if proof else pages, position),
        "technique": proof.technique.value if proof else None,
        "pages": [page.text for page in pages],
        "steps": _describe_steps(proof, position) if proof else [],
    }


def _describe_steps(proof: Proof, position: Position) -> list[dict[str, object]]:
    notes, from_one = Notes(position, proof.flagged_mines), position.grid.from_one
    return [
        {
            "clues": [from_one(cell) for cell in step.numbers],
            "uses_total": step.uses_total,
            "mines": [from_one(cell) for cell in sorted(step.mines)],
            "safe": [from_one(cell) for cell in sorted(step.safe)],
            "technique": step.technique.value,
            "text": _in_words(step_pages(step, notes), position),
        }
        for step in proof.steps
    ]


def _in_words(pages: list[Page], position: Position) -> str:
    return join_sentences(*(text_with_legend(page, position) for page in pages))
