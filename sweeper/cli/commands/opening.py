"""`sweeper open` shows a file of any kind in the window, or prints it if there is no display."""

from argparse import Namespace

from sweeper.cli.commands.analyze import print_study
from sweeper.cli.commands.puzzle import play_in_console
from sweeper.cli.commands.review import print_review
from sweeper.cli.launch import explain, launch, open_window
from sweeper.cli.parser import Parser
from sweeper.controller.core.documents import Replays
from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.jobs import Job
from sweeper.controller.features.learn.puzzles import PuzzleChoice
from sweeper.controller.features.study.opening import load_file
from sweeper.formats.files import about_file
from sweeper.locale import N_
from sweeper.model.game import Deal
from sweeper.model.position import Position
from sweeper.solver.odds import Solver
from sweeper.training.puzzles.puzzle import RatedPuzzle


def add_arguments(parser: Parser) -> None:
    parser.options.add_argument("file", metavar="FILE", help=".png, .mbf, .mine, .avf, .evf, ...")
    parser.set_defaults(opens_window=True)


def run(arguments: Namespace) -> int:
    opened = load_file(arguments.file, Job())
    if isinstance(opened, Deal):
        return launch(Request.on(opened))
    if isinstance(opened, Position):
        with about_file(arguments.file):
            Solver().odds(opened)  # a script learns from the exit status that no layout fits
    if not (obstacle := open_window(opened)):
        return 0
    if isinstance(opened, RatedPuzzle):
        explain(obstacle, N_("Sweeper starts in the console instead."), interactive=True)
        play_in_console(PuzzleChoice(opened))
        return 0
    explain(obstacle, N_("Sweeper prints the file instead."))
    if isinstance(opened, Replays):
        for index, recording in enumerate(opened.recordings):
            if index:
                print()
            print_review(recording, as_json=False)
    else:
        print_study(arguments.file, opened, as_json=False)
    return 0
