"""`sweeper clicks`: the fewest clicks found for boards and replays."""

import json
from argparse import SUPPRESS, Namespace

from sweeper.cli.parser import Parser, UsageError
from sweeper.cli.streams import for_each_file
from sweeper.console.render import ProgressBar
from sweeper.controller.core.games.autosave import note_printed
from sweeper.formats.binary import FormatError
from sweeper.formats.documents import read_board_text, read_content
from sweeper.formats.files import about_file, complaint_about, ending_of, read_bytes
from sweeper.locale import gettext, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.model.played.bbbv import three_bv
from sweeper.routes.search import fewest_clicks


def add_arguments(parser: Parser) -> None:
    add = parser.options.add_argument
    add("files", nargs="*", metavar="FILE", help=gettext("a board or a replay"))
    add("--code", default=SUPPRESS, metavar="CODE", help=gettext("a shared board code"))
    parser.add_json()
    parser.set_defaults(own_options=("code",))


def run(arguments: Namespace) -> int:
    def print_file(path: str) -> None:
        for layout in _layouts_in(path):
            line = _line(layout, arguments.json)
            print(line if arguments.json else complaint_about(path, line), flush=True)

    if "code" in arguments:
        print(_line(_layout_of(arguments.code), arguments.json))
    elif not arguments.files:
        raise UsageError(gettext("clicks needs a board; name a file, or add --code CODE."))
    return for_each_file(arguments.files, print_file)


def _layout_of(code: str) -> Layout:
    try:
        return read_board_text(code).layout
    except SweeperError as error:
        raise UsageError(str(error)) from None


def _layouts_in(path: str) -> list[Layout]:
    with about_file(path):
        document = read_content(read_bytes(path), ending_of(path), prefer_board=True)
        if isinstance(document, Deal):
            return [document.layout]
        if isinstance(document, list):
            return [recording.deal.layout for recording in document]
        raise FormatError(gettext("A position does not show its mines; give a board or a replay."))


def _line(layout: Layout, as_json: bool) -> str:
    with ProgressBar(gettext("Searching")) as progress:
        route = fewest_clicks(layout, progress)
    note_printed(layout)
    bbbv = three_bv(layout)[0]
    if as_json:
        steps = [
            {"action": step.action.name.lower(), "cell": layout.grid.from_one(step.cell)}
            for step in route.steps
        ]
        return json.dumps({"3bv": bbbv, "clicks": route.clicks, "route": steps})
    text = ngettext(
        "3BV {bbbv}; the shortest route found takes {count} click.",
        "3BV {bbbv}; the shortest route found takes {count} clicks.",
        route.clicks,
    )
    return text.format(bbbv=bbbv, count=route.clicks)
