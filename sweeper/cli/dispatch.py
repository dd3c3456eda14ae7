"""Runs the command that was asked for, and words its failure."""

import os
from collections.abc import Sequence

from sweeper.cli.arguments import build_parser
from sweeper.cli.board_options import board_request
from sweeper.cli.language import choose_language
from sweeper.cli.parser import UsageError
from sweeper.cli.streams import complain, prepare_streams
from sweeper.controller.core.store import explain_trouble
from sweeper.model.errors import SweeperError
from sweeper.storage.errors import StorageError


def run(words: Sequence[str]) -> int:
    try:
        others = choose_language(words)
        if len(others) == 1 and "." in others[0] and os.path.isfile(others[0]):
            words = ["open", os.path.abspath(others[0])]  # a file dropped on the executable
        arguments = build_parser().parse_args(words)
        arguments.request = board_request(arguments)
        if not arguments.opens_window:
            prepare_streams(arguments.interactive and not getattr(arguments, "json", False))
        status: int = arguments.run(arguments)
        return status
    except SystemExit:  # after --help or --version
        return 0
    except StorageError as error:
        complain(SweeperError(explain_trouble(error)))
        return 1
    except SweeperError as error:
        complain(error)
        return 2 if isinstance(error, UsageError) else 1
