"""A shutdown, a logout or a lost display leaves the game in play with its record."""

import signal
import subprocess
import sys
from contextlib import closing

import pytest

from sweeper.storage.database import Database
from sweeper.storage.games.unfinished import resumable_games
from tests.screen import Screen, wait_until
from tests.sessions import win
from tests.support import EXPERT, ROOT, SWEEPER

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and signals")
ON_EXPERT = ("--level", "expert")


def wait_for_a_save(home):
    wait_until(lambda: (home / "sweeper.db").exists() and Database(home).read(resumable_games))


def can_set_a_record(start, clock):
    session = start()
    assert session.games.resume()
    return win(session, clock, 1).record


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "display", "SIGKILL"])
def test_the_window(home, start, clock, ending, display):
    with closing(Screen()) as screen:
        options = {"cwd": ROOT, "env": screen.environment(), "stderr": subprocess.PIPE}
        with subprocess.Popen([*SWEEPER, *ON_EXPERT], **options) as process:
            try:
                screen.click(screen.find_board(EXPERT.grid)(255))
                wait_for_a_save(home)
                if ending == "display":
                    screen.close()
                else:
                    process.send_signal(signal.Signals[ending])
                process.wait(30)
            finally:
                process.kill()
            assert b"Traceback" not in process.stderr.read()
    assert can_set_a_record(start, clock) == (ending != "SIGKILL")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_the_console(home, start, clock, ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SWEEPER, "console", *ON_EXPERT], cwd=ROOT, **pipes) as process:
        process.stdin.write(b"9 15\n"), process.stdin.flush()
        wait_for_a_save(home)
        process.send_signal(signal.Signals[ending])
        assert (process.wait(30), process.stderr.read()) == (0, b"")
    assert can_set_a_record(start, clock)
