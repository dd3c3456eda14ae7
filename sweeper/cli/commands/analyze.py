"""`sweeper analyze`."""

import json
import sys
from argparse import Namespace

from sweeper.cli.parser import Parser
from sweeper.cli.streams import for_each_file
from sweeper.coach.hints import hint_pages, nudge, pages_of
from sweeper.coach.legend import text_with_legend
from sweeper.coach.pages import Page
from sweeper.coach.reasoning.proofs import step_pages
from sweeper.console.pages import draw_page
from sweeper.console.render import draw_odds
from sweeper.formats.binary import FormatError
from sweeper.formats.boards.mine import read_mine
from sweeper.formats.files import about_file, read_document, read_limited
from sweeper.locale import gettext, join_sentences
from sweeper.model.position import Position
from sweeper.model.text import printable
from sweeper.solver.hints import Hint, find_hint
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import Proof
from sweeper.solver.proofs.steps import Notes


def add_arguments(parser: Parser) -> None:
    text = gettext("- is standard input")
    parser.options.add_argument("files", nargs="+", metavar="FILE", help=text)
    parser.add_json()


def run(arguments: Namespace) -> int:
    titled = len(arguments.files) > 1
    return for_each_file(arguments.files, lambda path: analyze_file(path, arguments.json, titled))


def analyze_file(path: str, as_json: bool, titled: bool) -> None:
    name = gettext("standard input") if path == "-" else path
    with about_file(name):
        if path == "-":
            position = read_mine(read_limited(sys.stdin.buffer))
        elif isinstance(document := read_document(path, ".mine"), Position):
            position = document
        else:
            raise FormatError(gettext("This is not a position; analyze reads .mine files."))
        if titled and not as_json:
            print(f"== {printable(name)}")
        print_analysis(position, as_json)


def print_analysis(position: Position, as_json: bool) -> None:
    solver = Solver()
    odds = solver.odds(position)
    hint = find_hint(position, odds, solver)
    if as_json:
        table, width = odds.table(), position.shape.width
        rows = [table[start : start + width] for start in range(0, len(table), width)]
        advice = hint and _describe(hint)
        print(json.dumps({"exact": odds.exact, "probabilities": rows, "hint": advice}))
    else:
        print(draw_odds(position, odds))
        for page in pages_of(hint) if hint else hint_pages(position, solver):
            print(f"\n{draw_page(page, position)}")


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
