"""`sweeper console` plays in the terminal."""

from argparse import Namespace

from sweeper.cli.board_options import add_board_options
from sweeper.cli.parser import Parser
from sweeper.console.menu import run_console


def add_arguments(parser: Parser) -> None:
    add_board_options(parser)
    parser.set_defaults(interactive=True)


def run(arguments: Namespace) -> int:
    run_console(arguments.request)
    return 0
