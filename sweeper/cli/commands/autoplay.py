"""`sweeper autoplay` lets the coach play many games, and counts its wins."""

import json
import os
import sys
from argparse import Namespace
from contextlib import closing

from sweeper.autoplay import interval_95, play_series
from sweeper.cli.board_options import add_board_options
from sweeper.cli.parser import COUNT, Parser, whole_number
from sweeper.console.render import ProgressBar
from sweeper.controller.core.games.sources import Request
from sweeper.locale import gettext, pgettext
from sweeper.locale.figures import figure

_MOST_JOBS = 60  # Windows cannot wait on many more processes


def add_arguments(parser: Parser) -> None:
    add_board_options(parser)
    add, jobs = parser.options.add_argument, gettext("processes (default: one for each core)")
    add("--games", type=COUNT, required=True, metavar="N", help=gettext("how many games"))
    add("--jobs", type=whole_number(1, _MOST_JOBS), metavar="J", help=jobs)
    parser.add_json()


def run(arguments: Namespace) -> int:
    request, games, won = arguments.request or Request(), arguments.games, 0
    results = play_series(request.dealer(), games, arguments.jobs or min(_cores(), _MOST_JOBS))
    with ProgressBar(pgettext("progress", "Playing")) as progress, closing(results):
        for played, result in enumerate(results, 1):
            won += result
            progress(played / games)
    low, high = interval_95(won, games)
    if arguments.json:
        print(json.dumps({"games": games, "won": won, "rate": won / games, "ci95": [low, high]}))
    else:
        text = gettext("Won {won} of {games}: {rate} (95% interval {low} to {high}).")
        rate, least, most = (figure(share, ".2%") for share in (won / games, low, high))
        print(text.format(won=won, games=games, rate=rate, low=least, high=most))
    return 0


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
