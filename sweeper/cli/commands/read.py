"""`sweeper read` prints the position in a screenshot."""

import json
import sys
from argparse import Namespace

from sweeper.cli.parser import Parser
from sweeper.cli.streams import complain, for_each_file
from sweeper.formats.binary import FormatError
from sweeper.formats.boards.mine import rows_of, write_mine
from sweeper.formats.files import about_file, complaint_about, read_limited, unreadable
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.text import printable
from sweeper.pictures import Reading, is_picture, read_picture

_MOST_LISTED = 12


def add_arguments(parser: Parser) -> None:
    text = gettext("- is standard input")
    parser.options.add_argument("files", nargs="+", metavar="FILE", help=text)
    parser.add_json()


def run(arguments: Namespace) -> int:
    titled = len(arguments.files) > 1
    return for_each_file(arguments.files, lambda path: _print_file(path, arguments.json, titled))


def _print_file(path: str, as_json: bool, titled: bool) -> None:
    name = gettext("standard input") if path == "-" else path
    with about_file(name):
        data = _read_bytes(path)
        if not is_picture(data):
            raise FormatError(gettext("This is not a picture; use PNG, JPEG, WebP, GIF or BMP."))
        reading = read_picture(data)
    if as_json:
        print(json.dumps(_describe(reading)))
        return
    if titled:
        print(f"== {printable(name)}")
    print(write_mine(reading.position).decode(), end="", flush=True)
    for caution in _cautions(reading):
        complain(SweeperError(complaint_about(name, caution)))


def _read_bytes(path: str) -> bytes:
    if path == "-":
        return read_limited(sys.stdin.buffer)
    try:
        with open(path, "rb") as file:
            return read_limited(file)
    except OSError as error:
        raise unreadable(error) from None


def _describe(reading: Reading) -> dict[str, object]:
    position = reading.position
    return {
        "width": position.shape.width,
        "height": position.shape.height,
        "rows": rows_of(position),
        "mines": position.total,
        "cut": position.cut_names(),
        "doubtful": [position.grid.from_one(cell) for cell in sorted(reading.doubtful)],
    }


def _cautions(reading: Reading) -> list[str]:
    """What the player should check, which `.mine` text has no place for."""
    cautions = []
    if reading.total_assumed:
        text = gettext("The total of {mines} mines is assumed from the board's size.")
        cautions.append(text.format(mines=reading.position.total))
    if reading.doubtful:
        labels = [reading.position.grid.label(cell) for cell in sorted(reading.doubtful)]
        if len(labels) > _MOST_LISTED:
            labels[_MOST_LISTED:] = ["…"]
        text = gettext("Check these cells, which may be misread: {cells}")
        cautions.append(text.format(cells=" ".join(labels)))
    return cautions
