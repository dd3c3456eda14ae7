"""`sweeper read` prints the position in a screenshot."""

import json
from argparse import Namespace

from sweeper.cli.parser import Parser
from sweeper.cli.streams import complain, for_each_file
from sweeper.formats.binary import FormatError
from sweeper.formats.boards.mine import rows_of, write_mine
from sweeper.formats.files import about_file, complaint_about, name_of, read_bytes
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.text import printable
from sweeper.pictures import Reading, is_picture, read_picture

_MOST_LISTED = 12


def add_arguments(parser: Parser) -> None:
    parser.add_files()
    parser.add_json()


def run(arguments: Namespace) -> int:
    titled = len(arguments.files) > 1
    return for_each_file(arguments.files, lambda path: _print_file(path, arguments.json, titled))


def _print_file(path: str, as_json: bool, titled: bool) -> None:
    with about_file(path):
        data = read_bytes(path)
        if not is_picture(data):
            raise FormatError(gettext("This is not a picture; use a screenshot, as PNG or JPEG."))
        reading = read_picture(data)
    if as_json:
        print(json.dumps(_describe(reading)))
        return
    if titled:
        print(f"== {printable(name_of(path))}")
    print(write_mine(reading.position).decode(), end="", flush=True)
    print_cautions(path, reading)


def print_cautions(path: str, reading: Reading) -> None:
    """Say on standard error what should be checked against the picture."""
    position = reading.position
    if position.assumed_total:
        text = gettext(
            "The total of {mines} mines is assumed from the board's size, so it proves nothing."
        )
        complain(SweeperError(complaint_about(path, text.format(mines=position.assumed_total))))
    if reading.doubtful:
        labels = [position.grid.label(cell) for cell in sorted(reading.doubtful)]
        if len(labels) > _MOST_LISTED:
            labels[_MOST_LISTED:] = ["…"]
        text = gettext("Check these cells, which may be misread: {cells}")
        complain(SweeperError(complaint_about(path, text.format(cells=" ".join(labels)))))


def _describe(reading: Reading) -> dict[str, object]:
    position = reading.position
    return {
        "width": position.shape.width,
        "height": position.shape.height,
        "rows": rows_of(position),
        "mines": position.assumed_total or position.total,
        "mines_assumed": position.assumed_total is not None,
        "cut": position.cut_names(),
        "doubtful": [position.grid.from_one(cell) for cell in sorted(reading.doubtful)],
    }
