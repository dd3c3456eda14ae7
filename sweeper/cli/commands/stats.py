"""`sweeper stats`."""

import csv
import json
import sys
import time
from argparse import Namespace

from sweeper.cli.open_history import open_history, warn
from sweeper.cli.parser import Parser
from sweeper.console.progress import ProgressBar
from sweeper.console.render import draw_table
from sweeper.controller import labels
from sweeper.controller.history.housekeeping import judge_losses
from sweeper.controller.history.records import damage_report
from sweeper.locale import gettext
from sweeper.model.text import printable
from sweeper.solver.odds import Solver
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.rows import GameRow
from sweeper.storage.games.statistics import (
    LevelStatistics,
    imported_players,
    level_statistics,
    levels_played,
)

_COLUMNS = (
    *("id", "started", "level", "width", "height", "mines", "mode", "result", "seconds", "3bv"),
    *("solved_3bv", "left", "right", "chord", "assisted", "fresh", "loss"),
    *("paused", "no_flag", "grade", "player"),
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def add_arguments(parser: Parser) -> None:
    parser.add_player()
    add = parser.options.add_mutually_exclusive_group().add_argument
    add("--csv", action="store_true", help=gettext("print a row for each game"))
    add("--json", action="store_true", help=gettext("print JSON"))


def run(arguments: Namespace) -> int:
    stats_command(arguments.player, arguments.json, arguments.csv)
    return 0


def stats_command(player: str | None, as_json: bool, as_csv: bool) -> None:
    database = open_history(player)
    players = imported_players(database)
    with ProgressBar(gettext("Reviewing")) as progress:
        judge_losses(database, player, Solver(), progress)
    if damage := damage_report(database):
        warn(damage)
    games = all_games(database, player) if as_csv else []
    played = [] if as_csv else levels_played(database, player)
    levels = [level_statistics(database, level, player) for level in played]
    levels = [figures for figures in levels if figures.played]
    totals = {name: sum(getattr(level, name) for level in levels) for name in ("played", "won")}
    if as_csv:
        csv.writer(sys.stdout, lineterminator="\n").writerows([_COLUMNS, *map(_row, games)])
    elif as_json:
        print(json.dumps({**totals, "levels": list(map(_describe, levels)), "players": players}))
    else:
        print(gettext("Played {played}, won {won}.").format(**totals))
        for figures in levels:
            print(f"\n{labels.level_title(figures.level)}")
            print(draw_table(labels.statistics_lines(figures)))
        if players and player is None:
            names = ", ".join(printable(name) or '""' for name in players)
            print("\n" + gettext("Imported players, for --player: {names}").format(names=names))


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
        "best_times_paused": [game.paused for game in figures.best],
        "best_no_flag_times": [game.figures.ms / 1000 for game in figures.best_flagless],
        "best_no_flag_times_paused": [game.paused for game in figures.best_flagless],
    }


def _row(game: GameRow) -> tuple[object, ...]:
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(game.started // 1000))
    (shape, mode, grade), (result, ms, *counts, flagless) = game.level, game.figures
    name = printable(game.player or "")
    return (
        *(game.id, started, shape.name, *shape, mode.value, result.value, f"{ms / 1000:.3f}"),
        *(*counts, int(game.assisted), int(game.fresh), game.loss),
        *(int(game.paused), int(flagless), grade and grade.value),
        "'" + name if name.lstrip().startswith(_FORMULA_STARTS) else name,
    )
