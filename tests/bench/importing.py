"""An import's processor time beside ms_toollib's, its size on the disk, and its memory."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import ms_toollib

from sweeper.controller.core.history.importing import import_replays
from sweeper.model.game import Deal, Game
from sweeper.model.tiles import COVERED
from sweeper.storage.database import Database
from tests.bench.timing import medians
from tests.formats.encoders import Play, avf, avf_of_events
from tests.support import EXPERT, ROOT, seeded

REAL_ARCHIVE = ROOT.parent / "shared" / "replays" / "archive"
MANY, FEW = 20_000, 1_000
PEAK_MEMORY = """
import sys
from sweeper.controller.core.history.importing import import_replays
from sweeper.storage.database import Database
report = import_replays(Database(sys.argv[1]), sys.argv[2:], lambda done: None)
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(report.imported, peak.split()[1])
"""


def _expert_win(seed):
    """Some 50 motions between clicks, as in Arbiter's files."""
    chance, layout = random.Random(seed), seeded(seed, EXPERT).lay_mines(0)
    game, events, ms, x, y = Game(Deal(layout)), [], 0, 8, 8
    for cell in range(layout.grid.size):
        if game.over or game.tiles[cell] != COVERED or layout.mined[cell]:
            continue
        to_y, to_x = (16 * index + 8 for index in layout.grid.locate(cell))
        for left in range(50 if events else 0, 0, -1):
            ms += chance.choice([0, 10, 10, 20])
            x = max(0, x + (to_x - x) // left + chance.randint(-1, 1))
            y = max(0, y + (to_y - y) // left + chance.randint(-1, 1))
            events.append((".", ms, x, y))
        events += [("L", ms, to_x, to_y), ("l", ms, to_x, to_y)]
        game.open(cell)
    return avf_of_events(layout, events)


def _archive(folder):
    if REAL_ARCHIVE.is_dir():
        return sorted(map(str, REAL_ARCHIVE.iterdir()))
    paths = [os.path.join(folder, f"{seed}.avf") for seed in range(40)]
    for seed, path in enumerate(paths):
        Path(path).write_bytes(_expert_win(seed))
    return paths


def _import(database, paths):
    assert import_replays(database, paths, lambda done: None).imported == len(paths)


def _empty_database(folder):
    database = Database(tempfile.mkdtemp(dir=folder))
    assert database.write(lambda connection: True)
    return database


def processor_time():
    """Milliseconds a file."""

    def per_file(action, *arguments):
        began = time.process_time()
        action(*arguments)
        return 1000 * (time.process_time() - began) / len(paths)

    def peer():
        for path in paths:
            video = ms_toollib.AvfVideo(path)
            video.parse()
            video.analyse()

    with tempfile.TemporaryDirectory() as folder:
        paths = _archive(folder)
        return medians(
            9, lambda _: per_file(_import, _empty_database(folder), paths), lambda _: per_file(peer)
        )


def size():
    """Megabytes by which the database grows, and those of the files."""
    with tempfile.TemporaryDirectory() as folder:
        paths, database = _archive(folder), _empty_database(folder)
        before = os.path.getsize(database.path)
        _import(database, paths)
        return (os.path.getsize(database.path) - before) / 1e6, sum(
            map(os.path.getsize, paths)
        ) / 1e6


def memory():
    """The peak in megabytes for 20,000 small games in one folder, and for 1,000."""

    def peak(count):
        with tempfile.TemporaryDirectory() as folder:
            games = Path(folder, "games")
            games.mkdir()
            for game in range(count):
                play = Play(step=10 + 10 * (game % 1000), name=b"Player %d" % (game // 1000))
                (games / f"{game}.avf").write_bytes(avf(play))
            command = [sys.executable, "-c", PEAK_MEMORY, folder, games]
            imported, kilobytes = map(int, subprocess.check_output(command, cwd=ROOT).split())
            assert imported == count
            return kilobytes / 1000

    return peak(MANY), peak(FEW)
