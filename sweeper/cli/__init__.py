"""The command line. `gui/start.py` says why it imports late."""

import errno
import os
import sys
from collections.abc import Sequence

from sweeper.cli.launch import launch
from sweeper.cli.streams import hold_own_console, prepare_streams
from sweeper.locale import gettext

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import multiprocessing  # only a worker needs it, and it would delay the window

        multiprocessing.freeze_support()  # autoplay's workers start the executable again
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if arguments:
            from sweeper.cli.dispatch import run

            status = run(arguments)
        else:
            status = launch(None)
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
    from sweeper.controller.core.store import report_fault

    prepare_streams()
    print(report_fault(error), file=sys.stderr)
    return 1
