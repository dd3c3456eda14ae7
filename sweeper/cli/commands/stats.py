"""`sweeper stats` prints the statistics of each level, or every game as CSV."""

import csv
import json
import sys
import time
from argparse import Namespace

from sweeper.cli.parser import Parser
from sweeper.cli.streams import open_history, print_imported_players, warn
from sweeper.console.render import ProgressBar, draw_table
from sweeper.controller.core.history.analysis import judge_losses
from sweeper.controller.core.history.players import find_player
from sweeper.controller.core.labels import level_heading
from sweeper.controller.features.records.headlines import statistics_lines
from sweeper.controller.features.records.records import damage_report
from sweeper.locale import gettext
from sweeper.model.text import printable
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.players import imported_players
from sweeper.storage.games.rows import GameRow
from sweeper.storage.games.statistics import (
    LevelStatistics,
    level_statistics,
    levels_played,
)

# As released: programs rely on the order.
_CSV_COLUMNS = (
    *("id", "started", "level", "width", "height", "mines", "mode", "result", "seconds", "3bv"),
    *("solved_3bv", "left", "right", "chord", "assisted", "fresh", "loss"),
    *("paused", "no_flag", "grade", "player", "effective_clicks"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def add_arguments(parser: Parser) -> None:
    parser.add_player()
    add = parser.options.add_mutually_exclusive_group().add_argument
    add("--csv", action="store_true", help=gettext("print a row for each game"))
    add("--json", action="store_true", help=gettext("print JSON"))


def run(arguments: Namespace) -> int:
    database = open_history()
    player = find_player(database, arguments.player)
    with ProgressBar(gettext("Reviewing")) as progress:
        judge_losses(database, player, Solver(), progress)
    if damage := damage_report(database):
        warn(damage)
    if arguments.csv:
        rows = [csv_row(game) for game in all_games(database, player)]
        writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    else:
        _print_levels(database, player, arguments.json)
    return 0


def _print_levels(database: Database, player: str | None, as_json: bool) -> None:
    players = imported_players(database)
    levels = [level_statistics(database, each, player) for each in levels_played(database, player)]
    levels = [figures for figures in levels if figures.played]
    totals = {name: sum(getattr(level, name) for level in levels) for name in ("played", "won")}
    if as_json:
        print(json.dumps({**totals, "levels": list(map(_describe, levels)), "players": players}))
        return
    print(gettext("Played {played}, won {won}.").format(**totals))
    for figures in levels:
        print(f"\n{level_heading(figures.level, figures.daily)}")
        print(draw_table(statistics_lines(figures)))
    if player is None:
        print_imported_players(players)


def _describe(figures: LevelStatistics) -> dict[str, object]:
    shape, mode, grade = figures.level
    counts = ("played", "won", "lost", "bad_luck", "mistakes", "streak", "best_streak")
    return {
        "level": shape.name,
        **shape._asdict(),
        "mode": mode.value,
        **{name: getattr(figures, name) for name in counts},
        "best_times": [game.figures.ms / 1000 for game in figures.best],
        "best_3bv_per_second": figures.best_speed,
        "mean_3bv_per_second": figures.mean_speed,
        "mean_efficiency": figures.mean_efficiency,
        "grade": grade and grade.value,
        "cleared": figures.cleared,
        "only_wins": figures.only_wins,
        "best_times_paused": [game.paused for game in figures.best],
        "best_no_flag_times": [game.figures.ms / 1000 for game in figures.best_flagless],
        "best_no_flag_times_paused": [game.paused for game in figures.best_flagless],
    }


def csv_row(game: GameRow) -> dict[str, object]:
    level, figures, name = game.level, game.figures, printable(game.player or "")
    return {
        "id": game.id,
        "started": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(game.started // 1000)),
        "level": level.shape.name,
        **level.shape._asdict(),
        "mode": level.mode.value,
        "result": figures.result.value,
        "seconds": f"{figures.ms / 1000:.3f}",
        "3bv": None if game.in_play else figures.bbbv,
        "solved_3bv": None if game.in_play else figures.solved,
        "left": figures.left,
        "right": figures.right,
        "chord": figures.chord,
        "assisted": int(game.assisted),
        "fresh": int(game.fresh),
        "loss": game.loss,
        "paused": int(game.paused),
        "no_flag": int(figures.flagless),
        "grade": level.grade and level.grade.value,
        "player": "'" + name if name.lstrip().startswith(_FORMULA_STARTS) else name,
        "effective_clicks": None if game.in_play else figures.effective or None,
    }
