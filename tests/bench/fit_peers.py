"""Fits the table of peers in `sweeper/training/speed/peers.py`, and shows what it tells them.

    python -m tests.bench.fit_peers WINS.csv

The file has a row for each win, with `player`, `level`, `seconds`, `3bv`, `clicks`,
`effective_clicks` and `flags`. Each player with enough wins at a level is one point, made of their
medians. For each level and style, the log of each factor is fitted to the log of 3BV/s.
"""

import csv
import sys
from collections import Counter, defaultdict
from math import exp, log
from random import Random
from statistics import linear_regression

from sweeper.model.options import NAMED_SHAPES
from sweeper.model.played.metrics import Figures, Result
from sweeper.training.speed.peers import Factor, Fit, pace_of, speed_of, style_of

FEWEST_WINS = 9


def read_wins(lines):
    """Each player's wins, by level and player."""
    wins = defaultdict(list)
    for row in csv.DictReader(lines):
        bbbv, flags = int(row["3bv"]), int(row["flags"])
        win = Figures(
            Result.WON,
            ms=round(1000 * float(row["seconds"])),
            bbbv=bbbv,
            solved=bbbv,
            left=int(row["clicks"]) - flags,  # only the sum of the three kinds matters
            right=flags,
            chord=0,
            flagless=not flags,
            effective=int(row["effective_clicks"]),
        )
        wins[row["level"], row["player"]].append(win)
    return wins


def fit_peers(wins):
    """The fit for each level and style, with the number of players behind it."""
    groups = defaultdict(list)
    for (level, _), games in wins.items():
        if len(games) >= FEWEST_WINS:
            style = style_of(games)
            groups[level, style].append(pace_of([win for win in games if style_of([win]) is style]))
    return {group: (_fit(paces), len(paces)) for group, paces in groups.items()}


def _fit(paces):
    speeds, curves = [pace.speed for pace in paces], []
    for factor in Factor:
        logs = [log(pace.factors[factor]) for pace in paces]
        power, level = linear_regression(list(map(log, speeds)), logs)
        curves.append((round(exp(level), 3), round(power, 3)))
    return Fit(round(min(speeds), 2), round(max(speeds), 2), tuple(curves))


def print_verdicts(wins):
    """Print what the shipped table names at each level, and how often a player's halves agree."""
    named, agreed = defaultdict(Counter), defaultdict(list)
    for (level, _), in_order in wins.items():
        games = Random(1).sample(in_order, len(in_order))  # the file may be sorted by time
        parts = (games, games[::2], games[1::2])
        whole, odd, even = (speed_of(part, NAMED_SHAPES[level]) for part in parts)
        if whole:
            named[level][whole.behind.value if whole.behind else "none"] += 1
        if odd and even:
            agreed[level].append(odd.behind is even.behind)
    for level, counts in named.items():
        print(f"{level}: {dict(counts)}; halves agree {sum(agreed[level])} of {len(agreed[level])}")


def main(path):
    with open(path, encoding="utf-8", newline="") as file:
        wins = read_wins(file)
    for (level, style), (fit, players) in fit_peers(wins).items():
        figures = f"{fit.slowest}, {fit.fastest}, {fit.curves}"
        print(f"(_{level.upper()}, Style.{style.name}): Fit({figures}),  # {players} players")
    print_verdicts(wins)


if __name__ == "__main__":
    main(sys.argv[1])
