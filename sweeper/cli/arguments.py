"""The list of commands. Each one's module adds its own options, and has a `run`."""

from sweeper.cli.board_options import add_board_options
from sweeper.cli.commands import (
    analyze,
    autoplay,
    clicks,
    console,
    daily,
    drill,
    generate,
    importing,
    opening,
    puzzle,
    read,
    review,
    skills,
    stats,
)
from sweeper.cli.launch import launch
from sweeper.cli.parser import Parser
from sweeper.locale import N_, gettext
from sweeper.locale.choice import languages
from sweeper.version import VERSION

_COMMANDS = {
    "console": (console, N_("play in the terminal")),
    "daily": (daily, N_("play the daily board in the terminal")),
    "drill": (drill, N_("practise a technique, or your own mistakes")),
    "puzzle": (puzzle, N_("solve rated puzzles in the terminal")),
    "open": (opening, N_("open a board, a position or a replay")),
    "generate": (generate, N_("print boards")),
    "analyze": (analyze, N_("print the odds and a hint for .mine positions")),
    "read": (read, N_("print the position in a screenshot")),
    "review": (review, N_("give each move of a replay a verdict")),
    "clicks": (clicks, N_("find the fewest clicks that clear a board")),
    "import": (importing, N_("add replays to the history")),
    "stats": (stats, N_("print your statistics")),
    "skills": (skills, N_("print how you do at each technique")),
    "autoplay": (autoplay, N_("let the coach play, and count its wins")),
}


def build_parser() -> Parser:
    parser = Parser(
        prog="sweeper",
        description=gettext("Minesweeper with a coach. Without a command it opens the window."),
        epilog=gettext("A cell is ROW,COL, counted from 1."),
    )
    _add_common(parser)
    add_board_options(parser)
    parser.options.add_argument(
        "--version",
        action="version",
        version=f"sweeper {VERSION}",
        help=gettext("print the version"),
    )
    parser.set_defaults(run=lambda arguments: launch(arguments.request), opens_window=True)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title=gettext("commands"))
    for name, (module, text) in _COMMANDS.items():
        command = commands.add_parser(name, help=gettext(text), description=gettext(text))
        _add_common(command)
        command.set_defaults(run=module.run)
        module.add_arguments(command)
    return parser


def _add_common(parser: Parser) -> None:
    add = parser.options.add_argument
    add("-h", "--help", action="help", help=gettext("print this help"))
    text = gettext("the language to speak: {choices}").format(choices=", ".join(languages()))
    add("--language", metavar="CODE", help=text)
    # What a command may change with `set_defaults`:
    parser.set_defaults(
        deals=False,  # it takes the board options, which reach it as `request`
        own_options=(),  # named like board options, but with a meaning of its own
        opens_window=False,  # so Windows gives it no console
        interactive=False,  # it reads what the player types, unless it prints JSON
    )
