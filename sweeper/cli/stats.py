"""`sweeper stats`."""

import csv
import json
import sys
import time

from sweeper.model.errors import SweeperError
from sweeper.model.text import printable
from sweeper.storage.database import Database
from sweeper.storage.folder import data_folder
from sweeper.storage.statistics import (
    GameRow,
    LevelStatistics,
    games_before,
    level_statistics,
    levels_played,
)

_COLUMNS = (
    *("id", "started", "level", "width", "height", "mines", "mode", "result", "seconds", "3bv"),
    *("solved_3bv", "left", "right", "chord", "assisted", "fresh", "loss"),
)


def print_statistics(as_json: bool, as_csv: bool) -> None:
    database = Database(data_folder())
    games = games_before(database, None, -1) if as_csv else []
    played = [] if as_csv else levels_played(database)
    levels = [level_statistics(database, *level) for level in played]
    for notice in database.take_notices():
        if database.unreadable:
            raise SweeperError(notice)
        print(printable(notice), file=sys.stderr)
    if as_csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(_COLUMNS)
        writer.writerows(map(_row, reversed(games)))
        return
    totals = {name: sum(getattr(level, name) for level in levels) for name in ("played", "won")}
    if as_json:
        print(json.dumps({**totals, "levels": [_describe(level) for level in levels]}))
        return
    print("Played {played}, won {won}.".format(**totals))
    for level in levels:
        print(f"\n{printable(level.shape.title(level.mode))}")
        for name, value in level.lines():
            print(f"  {name:<12}{value}")


def _describe(level: LevelStatistics) -> dict[str, object]:
    return {
        "level": level.shape.name,
        **level.shape._asdict(),
        "mode": level.mode,
        "played": level.played,
        "won": level.won,
        "lost": level.lost,
        "bad_luck": level.bad_luck,
        "mistakes": level.mistakes,
        "streak": level.streak,
        "best_streak": level.best_streak,
        "best_times": [game.figures.ms / 1000 for game in level.best],
        "best_3bv_per_second": level.best_speed,
        "mean_3bv_per_second": level.mean_speed,
        "mean_efficiency": level.mean_efficiency,
    }


def _row(game: GameRow) -> tuple[object, ...]:
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(game.started // 1000))
    result, ms, *counts = game.figures
    kind = (game.shape.name, *game.shape, game.mode)
    marks = (int(game.assisted), int(game.fresh), game.loss)
    return game.id, started, *kind, result, f"{ms / 1000:.3f}", *counts, *marks
