"""The program as a process, watched from outside through the screen's own memory."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.session import Session
from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.model.options import Level
from tests.bench.limits import make_history
from tests.bench.timing import medians
from tests.screen import wait_until
from tests.support import EXPERT, ROOT, SWEEPER

BUTTON_GREY = "#d9d9d9"
BARE = """\
import tkinter as tk
root = tk.Tk()
for index in range(81):
    tk.Button(root, width=1).grid(row=index // 9, column=index % 9)
root.mainloop()
"""
MOST_MEGABYTES = 60
MOST_FROZEN_MEGABYTES = 17
IDLE_SECONDS = 10


@contextmanager
def _running(screen, command):
    process = subprocess.Popen(command, cwd=ROOT, env=screen.environment())
    try:
        yield process
    finally:
        process.terminate()
        process.wait()
        wait_until(lambda: not screen.image().getbbox())


def _launch_timer(screen, command, colour):
    """Times until the board's last row of Buttons looks as it does when all has settled."""
    compileall.compile_dir(ROOT / "sweeper", quiet=1)
    with _running(screen, command):
        screen.wait_for(colour)
        time.sleep(1)
        y = screen.bounds_of(colour)[3] - 8
        painted = screen.row(y)

    def measure(index):
        began = time.perf_counter()
        with _running(screen, command):
            wait_until(lambda: screen.row(y) == painted, pause=0.0005)
            return 1000 * (time.perf_counter() - began)

    return measure


def _race(screen, ours, bare):
    covered = PALETTES["light"].covered
    timers = _launch_timer(screen, ours, covered), _launch_timer(screen, bare, BUTTON_GREY)
    return medians(31, *timers)


def start(screen):
    """A returning player's start: the bytecode is cached and the database exists."""
    make_history(os.environ["SWEEPER_HOME"], games=1)
    return _race(screen, SWEEPER, [sys.executable, "-c", BARE])


def start_with_a_game(screen):
    """The same with an Expert game to resume."""
    make_history(os.environ["SWEEPER_HOME"], games=1)
    with closing(Session()) as session:
        session.games.start(Request(Level(EXPERT), seed=1))
        session.games.game.open(255)
    return _race(screen, SWEEPER, [sys.executable, "-c", BARE])


def start_with_history(screen):
    """With 100,000 games beside with one."""
    home, timers = os.environ["SWEEPER_HOME"], []
    make_history(home + "-long")
    make_history(home, games=1)
    for folder in (home + "-long", home):
        command = ["env", f"SWEEPER_HOME={folder}", *SWEEPER]
        timers.append(_launch_timer(screen, command, PALETTES["light"].covered))
    return medians(31, *timers)


@cache
def _builds():
    folder = tempfile.TemporaryDirectory()
    bare = Path(folder.name, "bare.py")
    bare.write_text("import sqlite3\n" + BARE)
    for words in ([ROOT / "build.spec"], ["--onefile", "--strip", "--noupx", bare]):
        command = [sys.executable, "-m", "PyInstaller", *words]
        subprocess.run(command, cwd=folder.name, check=True, capture_output=True)
    return folder, Path(folder.name, "dist", "sweeper"), Path(folder.name, "dist", "bare")


def frozen_size():
    return _builds()[1].stat().st_size / 1e6, MOST_FROZEN_MEGABYTES


def frozen_start(screen):
    _, ours, bare = _builds()
    make_history(os.environ["SWEEPER_HOME"], games=1)
    return _race(screen, [ours], [bare])


def resident_megabytes(process):
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def _expert_game(screen):
    with _running(screen, [*SWEEPER, "--level", "expert", "--seed", "1"]) as process:
        screen.click(screen.find_board(EXPERT.grid)(255))
        yield process


def memory(screen):
    """An Expert game with the odds and a hint showing, beside the limit."""
    with _expert_game(screen) as process:
        screen.xdotool("key", "ctrl+d", "ctrl+h")
        screen.wait_for(PALETTES["light"].highlight)
        time.sleep(1)
        return resident_megabytes(process.pid), MOST_MEGABYTES


def idle_with_clock(screen):
    return idle(screen, pause=False)


def idle(screen, pause=True):
    """Processor time beside wall time, in mid-game."""

    def used():
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e6

    with _expert_game(screen) as process:
        if pause:
            screen.xdotool("key", "ctrl+p")
        time.sleep(2)
        before = used()
        time.sleep(IDLE_SECONDS)
        return used() - before, 1000 * IDLE_SECONDS
