"""Starts an installed or built Sweeper: `python -m tests.packaging.smoke PROGRAM`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from tests.formats.encoders import Play, avf
from tests.packaging.commands import CHECKS
from tests.support import BEGINNER, sweeper


def check(program, folder, stack):
    os.environ["SWEEPER_HOME"] = folder

    run = partial(sweeper, command=[program], cwd=folder)

    def output(*words, typed=""):
        return run(*words, typed=typed, check=True).stdout

    assert "You won" in output("console", "--size", "2x2", "--mines", "3", typed="1 1\n")
    assert json.loads(output("stats", "--json"))["won"] == 1
    assert "Won 8 of 8" in output("autoplay", "--mode", "no-guess", "--games", "8", "--jobs", "2")
    for command_check in CHECKS:
        command_check(run, Path(folder))

    screen = None
    if sys.platform == "linux":
        from tests.screen import Screen

        screen = stack.enter_context(closing(Screen()))
    process = subprocess.Popen([program], cwd=folder, env=screen and screen.environment())
    stack.callback(stop, process)
    if screen:
        from tests.drag_source import drop_files

        def is_imported():
            return "Dropped" in json.loads(output("stats", "--json"))["players"]

        (replays := Path(folder, "my {games 扫雷")).mkdir()
        (replays / "a.avf").write_bytes(avf(Play(name=b"Dropped")))
        drop_files(screen, [replays], screen.find_board(BEGINNER.grid)(40), is_imported)
    else:
        time.sleep(10)
    assert process.poll() is None, "the window did not stay open"
    assert not Path(folder, "errors.log").exists(), Path(folder, "errors.log").read_text()


def stop(process):
    if sys.platform == "win32":  # a one-file build runs as two processes
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process.pid)], check=False)
    process.terminate()
    process.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, ExitStack() as cleanup:
        check(os.path.abspath(sys.argv[1]), home, cleanup)
    print(f"{sys.argv[1]} plays, imports, drills, speaks its languages and opens its window.")
