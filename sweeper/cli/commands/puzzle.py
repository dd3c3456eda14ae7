"""`sweeper puzzle`: plays rated puzzles at a prompt, or prints them as JSON."""

import json
from argparse import SUPPRESS, Namespace

from sweeper.cli.commands.drill import console_trainer
from sweeper.cli.parser import COUNT, Parser, whole_number
from sweeper.cli.streams import open_history
from sweeper.console.practice import play_puzzles
from sweeper.controller.features.learn.puzzles import PuzzleChoice
from sweeper.dealing.dice import fresh_seed, series_seed
from sweeper.formats.boards.mine import write_mine
from sweeper.formats.boards.puzzle_code import read_puzzle_code
from sweeper.locale import gettext
from sweeper.solver.odds import Solver
from sweeper.storage.course import load_attempts
from sweeper.training.puzzles.making import make_puzzle
from sweeper.training.puzzles.player import PlayerRating
from sweeper.training.puzzles.puzzle import RatedPuzzle, rate_board
from sweeper.training.puzzles.rating import HIGHEST, LOWEST


def add_arguments(parser: Parser) -> None:
    add = parser.options.add_argument
    rating = gettext("from {least} to {most} (default: your own rating)")
    count = gettext("how many puzzles (default: until you quit, or one as JSON)")
    seed = gettext("the same seed and rating, the same puzzles")
    rating = rating.format(least=LOWEST, most=HIGHEST)
    add("puzzle_code", nargs="?", metavar="CODE", help=gettext("begin with a friend's puzzle"))
    add("--rating", type=whole_number(LOWEST, HIGHEST), metavar="N", help=rating)
    add("--count", type=COUNT, metavar="N", help=count)
    add("--seed", type=whole_number(), default=SUPPRESS, metavar="N", help=seed)
    add("--json", action="store_true", help=gettext("print the puzzles as JSON, and play nothing"))
    parser.set_defaults(interactive=True, own_options=("seed",))


def run(arguments: Namespace) -> int:
    code, seed = arguments.puzzle_code, getattr(arguments, "seed", None)
    first = None if code is None else rate_board(read_puzzle_code(code), Solver())
    choice = PuzzleChoice(first, arguments.rating, seed, arguments.count)
    if arguments.json:
        _print_puzzles(choice)
    else:
        play_in_console(choice)
    return 0


def play_in_console(choice: PuzzleChoice) -> None:
    with console_trainer(open_history()) as trainer:
        play_puzzles(trainer.puzzles(choice))


def _print_puzzles(choice: PuzzleChoice) -> None:
    rating = choice.rating or PlayerRating.after(load_attempts(open_history()).values()).now
    seed = fresh_seed() if choice.seed is None else choice.seed
    for index in range(choice.count or 1):
        given = None if index else choice.first
        puzzle = given or make_puzzle(rating, series_seed(seed, index), Solver())
        print(json.dumps(_describe(puzzle)), flush=True)


def _describe(puzzle: RatedPuzzle) -> dict[str, object]:
    return {
        "position": write_mine(puzzle.position).decode(),
        "mines": [puzzle.position.grid.from_one(cell) for cell in puzzle.board.layout.mines()],
        "rating": puzzle.rating,
        "code": puzzle.code,
    }
