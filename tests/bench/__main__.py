import argparse
import json
import os
import sys
import tempfile
from contextlib import closing
from inspect import signature

from tests.bench import (
    coach,
    engine,
    importing,
    launch,
    limits,
    pictures,
    puzzles,
    routes,
    training,
    window,
)
from tests.screen import Screen

# name: (measurement, unit, the most that ours may be as a multiple of the baseline)
ROWS = {
    "odds": (engine.odds, "ms", 0.5),
    "odds-cold": (engine.odds_cold, "ms", 0.6),
    "no-guess": (engine.no_guess, "ms", 0.5),
    "no-guess-dense": (engine.no_guess_dense, "ms", 0.25),
    "fair": (engine.fair, "ms", 1.0),
    "click": (window.click, "ms", 1.35),
    "start": (launch.start, "ms", 2.5),
    "start-resume": (launch.start_with_a_game, "ms", 3.0),
    "large": (window.large, "ms", 1.5),
    "growth": (engine.growth, "us", 1.3),
    "frozen-size": (launch.frozen_size, "MB", 1.0),
    "frozen-start": (launch.frozen_start, "ms", 1.7),
    "start-history": (launch.start_with_history, "ms", 1.1),
    "statistics": (limits.statistics, "ms", 1.0),
    "history": (limits.history, "ms", 1.0),
    "tangle": (limits.tangle, "ms", 1.0),
    "memory": (launch.memory, "MB", 1.0),
    "memory-growth": (window.memory_growth, "MB", 1.01),
    "idle": (launch.idle, "ms", 0.0001),
    "idle-clock": (launch.idle_with_clock, "ms", 0.005),
    "hints": (coach.hints, "ms", 1.0),
    "review-growth": (coach.review_growth, "us", 1.5),
    "import": (importing.processor_time, "ms", 1.8),
    "import-size": (importing.size, "MB", 0.333),
    "import-memory": (importing.memory, "MB", 1.1),
    "clicks": (routes.clicks, "clicks", 1.0),
    "clicks-time": (routes.processor_time, "ms", 40),
    "picture": (pictures.reading, "ms", 1.0),
    "grades": (training.grades, "ms", 1.0),
    "fiendish": (training.fiendish, "ms", 1.0),
    "by-3bv": (training.by_3bv, "ms", 1.0),
    "puzzle": (puzzles.waiting, "ms", 1.0),
    "puzzle-making": (puzzles.making, "ms", 1.0),
    "drill": (training.drill, "ms", 1.0),
    "skills": (training.skills, "ms", 1.0),
    "analysis": (training.analysis, "ms", 1.0),
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench")
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()!r}")
    results = {}
    with tempfile.TemporaryDirectory() as folder, closing(Screen(1920, 1080)) as screen:
        for name in arguments.rows or ROWS:
            measure, unit, target = ROWS[name]
            os.environ["SWEEPER_HOME"] = os.path.join(folder, name)
            ours, baseline = measure(screen) if signature(measure).parameters else measure()
            ratio = ours / baseline
            results[name] = {"ours": ours, "baseline": baseline, "ratio": ratio, "target": target}
            print(
                f"{name:<15}{ours:9.3f} {unit}  baseline {baseline:9.3f} {unit}  {ratio:7.4f}x  "
                f"target {target}x  {'met' if ratio <= target else 'MISSED'}",
                file=sys.stderr if arguments.json else sys.stdout,
                flush=True,
            )
    if arguments.json:
        print(json.dumps(results))


if __name__ == "__main__":
    main()
