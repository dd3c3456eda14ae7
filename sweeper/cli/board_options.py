"""The options that say which board to deal."""

import argparse
from typing import Any

from sweeper.cli.parser import UsageError, board_size, whole_number
from sweeper.controller.core.games.sources import Request
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.formats.documents import read_board_text
from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.model.options import (
    NAMED_SHAPES,
    Grade,
    Level,
    Mode,
    Shape,
    custom_shape,
    grade_named,
    mode_named,
    shape_named,
)

_BOARD_OPTIONS = ("level", "size", "mines", "mode", "grade", "3bv", "seed", "code")


def add_board_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(deals=True)
    # Left unset unless given, so that they may stand before or after a command.
    group = parser.add_argument_group(gettext("board options"), argument_default=argparse.SUPPRESS)
    add, choice = group.add_argument, gettext("{choices} (default: {default})")
    levels = choice.format(choices=", ".join(NAMED_SHAPES), default="beginner")
    modes = choice.format(choices=", ".join(mode.value for mode in Mode), default="opening")
    grades = gettext("{choices}; the board needs no guess").format(
        choices=", ".join(grade.value for grade in Grade)
    )
    size = gettext("a custom board, 2x2 to 255x255")
    seed = gettext("the same seed and first click, the same board")
    add("--level", metavar="NAME", help=levels)
    add("--size", type=board_size, metavar="WIDTHxHEIGHT", help=size)
    add("--mines", type=whole_number(), metavar="N", help=gettext("the mines on a custom board"))
    add("--mode", metavar="NAME", help=modes)
    add("--grade", metavar="NAME", help=grades)
    add("--3bv", metavar="MIN-MAX", help=gettext("a board whose 3BV is in this range"))
    add("--seed", type=whole_number(), metavar="N", help=seed)
    add("--code", metavar="CODE", help=gettext("a shared board code, instead of the other options"))


def board_request(arguments: argparse.Namespace) -> Request | None:
    """The board that the options ask for, or None if none was given."""
    given = {
        name: getattr(arguments, name)
        for name in _BOARD_OPTIONS
        if name in arguments and name not in arguments.own_options
    }
    if given and not arguments.deals:
        complaint = gettext("{command} takes no board options; leave them out.")
        raise UsageError(complaint.format(command=arguments.command))
    try:
        return _request(given) if given else None
    except SweeperError as error:
        raise UsageError(str(error)) from None


def _request(given: dict[str, Any]) -> Request:
    if "code" in given:
        if len(given) > 1:
            raise SweeperError(
                gettext("--code names a whole board; leave out the other board options.")
            )
        return Request.on(read_board_text(given["code"]))
    grade = grade_named(given["grade"]) if "grade" in given else None
    usual = Mode.NO_GUESS if grade else Mode.OPENING
    mode = mode_named(given.get("mode", usual.value))
    if grade and not mode.promise.graded:
        raise SweeperError(
            gettext("Only no-guess boards have a grade; use --mode no-guess or fair.")
        )
    bbbv = BbbvRange.parse(given["3bv"]) if "3bv" in given else None
    return Request(Level(_shape(given), mode, grade), given.get("seed"), bbbv=bbbv)


def _shape(given: dict[str, Any]) -> Shape:
    if "size" not in given and "mines" not in given:
        return shape_named(given.get("level", "beginner"))
    if "level" in given or "size" not in given or "mines" not in given:
        raise SweeperError(gettext("Give either --level, or both --size and --mines."))
    width, height = given["size"]
    return custom_shape(width, height, given["mines"])
