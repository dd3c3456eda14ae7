"""The command line: runs the command that was asked for, and words its failure."""

import errno
import multiprocessing
import os
import sys
from collections.abc import Sequence

from sweeper.cli.arguments import build_parser
from sweeper.cli.board_options import board_request
from sweeper.cli.launch import choose_language, launch
from sweeper.cli.parser import UsageError
from sweeper.cli.streams import complain, hold_own_console, prepare_streams
from sweeper.controller.core.notices import explain_trouble, report_fault
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.storage.errors import StorageError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()  # autoplay's workers start the executable again
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = _run(arguments) if arguments else launch(None)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try to flush again on exit, and complain.
        prepare_streams()
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = _explain(error)
    except Exception as error:
        status = _report(error)
    hold_own_console()
    return status


def _run(words: Sequence[str]) -> int:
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


def _explain(error: OSError) -> int:
    windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
    if isinstance(error, BrokenPipeError) or windows_pipe:
        return 0  # the reader has seen enough
    if error.errno == errno.ENOSPC:
        complaint = gettext("The disk is full; free some space and try again.")
        print(f"sweeper: {complaint}", file=sys.stderr)
        return 1
    return _report(error)


def _report(error: Exception) -> int:
    prepare_streams()
    print(report_fault(error), file=sys.stderr)
    return 1
