"""`sweeper open`."""

from argparse import Namespace

from sweeper.cli.commands.analyze import print_analysis
from sweeper.cli.commands.review import print_review
from sweeper.cli.launch import explain, launch, open_window
from sweeper.cli.parser import Parser
from sweeper.controller.request import Request
from sweeper.controller.sharing import load_document
from sweeper.locale import N_
from sweeper.model.game import Deal
from sweeper.model.position import Position
from sweeper.solver.odds import Solver


def add_arguments(parser: Parser) -> None:
    parser.options.add_argument("file", metavar="FILE", help=".mbf, .mine, .avf, .evf, ...")
    parser.set_defaults(opens_window=True)


def run(arguments: Namespace) -> int:
    document = load_document(arguments.file, Solver())
    if isinstance(document, Deal):
        return launch(Request.on(document))
    if obstacle := open_window(document):
        explain(obstacle, N_("Sweeper prints the file instead."))
        if isinstance(document, Position):
            print_analysis(document, as_json=False)
        else:
            for index, recording in enumerate(document):
                if index:
                    print()
                print_review(recording, as_json=False)
    return 0
