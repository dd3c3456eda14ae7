"""`sweeper daily`: plays a day's board in the console, or prints it."""

import json
import re
from argparse import ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import date

from sweeper.cli.commands.generate import describe_board
from sweeper.cli.parser import Parser
from sweeper.console.menu import run_console
from sweeper.controller.core.games.clock import local_date
from sweeper.dealing.daily import daily_deal
from sweeper.locale import gettext


def add_arguments(parser: Parser) -> None:
    text = gettext("the day whose board it is (default: today)")
    parser.options.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help=text)
    parser.add_json()
    parser.set_defaults(interactive=True)


def run(arguments: Namespace) -> int:
    day = arguments.date or local_date()
    if arguments.json:
        deal = daily_deal(day)._replace(forgiving=False)  # whose code opens in every release
        assert deal.grade
        print(json.dumps({"date": str(day), "grade": deal.grade.value, **describe_board(deal)}))
    else:
        run_console(day)
    return 0


def _date(text: str) -> date:
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):  # newer Pythons would take other forms too
        with suppress(ValueError):
            return date.fromisoformat(text)
    complaint = gettext("{value!r} is not a date written YYYY-MM-DD, such as 2027-03-14")
    raise ArgumentTypeError(complaint.format(value=text))
