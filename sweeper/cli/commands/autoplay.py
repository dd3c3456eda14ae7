"""`sweeper autoplay`."""

import json
import os
import sys
from argparse import Namespace
from contextlib import closing

from sweeper.autoplay import interval_95, play_series
from sweeper.cli.board_options import add_board_options
from sweeper.cli.parser import COUNT, Parser, whole_number
from sweeper.console.progress import ProgressBar
from sweeper.controller.request import Request
from sweeper.locale import gettext, pgettext

_MOST_JOBS = 60  # Windows cannot wait on many more processes


def add_arguments(parser: Parser) -> None:
    add_board_options(parser)
    add, jobs = parser.options.add_argument, gettext("processes (default: one for each core)")
    add("--games", type=COUNT, required=True, metavar="N", help=gettext("how many games"))
    add("--jobs", type=whole_number(1, _MOST_JOBS), metavar="J", help=jobs)
    parser.add_json()


def run(arguments: Namespace) -> int:
    autoplay(arguments.request or Request(), arguments.games, arguments.jobs, arguments.json)
    return 0


def autoplay(request: Request, games: int, jobs: int | None, as_json: bool) -> None:
    won = 0
    results = play_series(request.dealer(), games, jobs or min(_cores(), _MOST_JOBS))
    with ProgressBar(pgettext("progress", "Playing")) as progress, closing(results):
        for played, result in enumerate(results, 1):
            won += result
            progress(played / games)
    low, high = interval_95(won, games)
    if as_json:
        print(json.dumps({"games": games, "won": won, "rate": won / games, "ci95": [low, high]}))
    else:
        text = gettext("Won {won} of {games}: {rate} (95% interval {low} to {high}).")
        shares = {"rate": f"{won / games:.2%}", "low": f"{low:.2%}", "high": f"{high:.2%}"}
        print(text.format(won=won, games=games, **shares))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
