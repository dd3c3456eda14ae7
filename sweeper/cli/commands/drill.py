"""`sweeper drill`: plays drills at a prompt, or prints them as JSON."""

import json
from argparse import SUPPRESS, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice

from sweeper.cli.commands.skills import analyse_games
from sweeper.cli.parser import COUNT, Parser, whole_number
from sweeper.cli.streams import open_history, warn
from sweeper.console.practice import play_drills
from sweeper.controller.core.history.players import find_player
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.notices import Notices
from sweeper.controller.features.learn import plan
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.dealing.dice import fresh_seed
from sweeper.formats.boards.mine import write_mine
from sweeper.locale import gettext
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.drills import Drill


def add_arguments(parser: Parser) -> None:
    add, names = parser.options.add_argument, [technique.value for technique in Technique]
    count = gettext("how many drills (default: 10)")
    seed = gettext("the same seed, the same drills")
    add("--technique", type=str.lower, choices=names, metavar="NAME", help=", ".join(names))
    add("--count", type=COUNT, default=10, metavar="N", help=count)
    add("--seed", type=whole_number(), default=SUPPRESS, metavar="N", help=seed)
    parser.add_player()
    add("--json", action="store_true", help=gettext("print the drills as JSON, and play nothing"))
    parser.set_defaults(interactive=True, own_options=("seed",))


def run(arguments: Namespace) -> int:
    seed = getattr(arguments, "seed", None)
    drill_command(arguments.technique, arguments.count, seed, arguments.json, arguments.player)
    return 0


def drill_command(
    name: str | None, count: int, seed: int | None, as_json: bool, player: str | None
) -> None:
    """Play or list drills. A technique or a seed chooses them, or else the player's games do."""
    technique = Technique(name) if name else None
    personal = technique is None and seed is None
    database = open_history()
    player = find_player(database, player)
    if personal:
        analyse_games(database, player)
    if as_json:
        if personal:
            tasks = plan.personal_tasks(database, player, count, fresh_seed(), Solver())
        else:
            tasks = plan.fresh_tasks(technique, fresh_seed() if seed is None else seed, Solver())
        for task in islice(tasks, count):
            print(json.dumps(_describe(task.drill)), flush=True)
    else:
        with console_trainer(database) as trainer:
            if personal:
                play_drills(trainer.practise(player, count))
            else:
                play_drills(trainer.drills(technique, count, seed))


@contextmanager
def console_trainer(database: Database) -> Iterator[Trainer]:
    """Lend a trainer. Afterwards its results are saved, and any trouble with that is told."""
    notices = Notices()
    trainer = Trainer(database, Jobs(notices=notices), Saver(database, notices.add_error))
    with closing(trainer.saver):
        yield trainer
    for notice in notices.take():
        warn(notice)


def _describe(drill: Drill) -> dict[str, object]:
    return {
        "position": write_mine(drill.position).decode(),
        "technique": drill.technique.value,
        "safe": [drill.position.grid.from_one(cell) for cell in sorted(drill.safe)],
    }
