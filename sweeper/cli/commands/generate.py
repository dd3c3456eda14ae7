"""`sweeper generate`: prints boards with their mines."""

import json
from argparse import Namespace

from sweeper.cli.board_options import add_board_options
from sweeper.cli.parser import COUNT, Parser, UsageError
from sweeper.console.prompts import parse_cell
from sweeper.console.render import ProgressBar, draw_tiles
from sweeper.controller.core import labels
from sweeper.controller.core.games.autosave import note_printed
from sweeper.controller.core.games.sources import Request
from sweeper.dealing.dealer import SeededDealer
from sweeper.formats.boards.code import write_code
from sweeper.locale import ENGLISH, current_language, gettext
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal
from sweeper.model.options import Shape
from sweeper.model.played.bbbv import three_bv


def add_arguments(parser: Parser) -> None:
    add_board_options(parser)
    add, count = parser.options.add_argument, gettext("how many boards (default: 1)")
    add("--start", metavar="ROW,COL", help=gettext("the first click"))
    add("--count", type=COUNT, default=1, metavar="K", help=count)
    parser.add_json()


def run(arguments: Namespace) -> int:
    generate(arguments.request or Request(), arguments.start, arguments.count, arguments.json)
    return 0


def generate(request: Request, start_text: str | None, boards: int, as_json: bool) -> None:
    start, source = _start(request, start_text), request.dealer()
    if request.deal:
        note_printed(request.deal.layout)
    for index in range(boards):
        if isinstance(source, SeededDealer):
            with ProgressBar(gettext("Dealing")) as progress:
                board = Deal(
                    source.nth(index).lay_mines(start, progress), start, source.mode, source.grade
                )
        else:  # what a mode promises holds only from the board's own start
            board = source if start == source.start else Deal(source.layout, start)
        print(json.dumps(describe_board(board)) if as_json else _draw(board, start))


def describe_board(board: Deal) -> dict[str, object]:
    """The JSON keys of a board that has a start."""
    assert board.start is not None
    grid = board.layout.grid
    return {
        "width": grid.width,
        "height": grid.height,
        "start": grid.from_one(board.start),
        "mines": [grid.from_one(mine) for mine in board.layout.mines()],
        "3bv": three_bv(board.layout)[0],
        "code": write_code(board),
    }


def _draw(board: Deal, start: int) -> str:
    layout = board.layout
    heading = gettext("{level}, start {cell}, 3BV {bbbv}, code {code}").format(
        level=_level_name(layout.shape),
        cell=layout.grid.label(start),
        bbbv=three_bv(layout)[0],
        code=write_code(board),
    )
    return f"{heading}\n{draw_tiles(layout.grid, layout.numbers().__getitem__)}\n"


def _level_name(shape: Shape) -> str:
    """Name the level. In English that is what `--level` takes, since a script may read it."""
    return shape.name if current_language() == ENGLISH else labels.shape_name(shape)


def _start(request: Request, text: str | None) -> int:
    if text is None:
        if request.deal and request.deal.start is not None:
            return request.deal.start
        raise UsageError(gettext("generate needs the first click; add --start ROW,COL."))
    try:
        start = parse_cell(text, request.level.shape.grid)
    except SweeperError as error:
        raise UsageError(f"--start {error}") from None
    if start is None:
        raise UsageError(
            gettext("--start must be ROW,COL, such as 3,4, not {value!r}.").format(value=text)
        )
    if request.deal and request.deal.layout.mined[start]:
        raise UsageError(gettext("--start is a mine on that code's board; leave it out."))
    return start
