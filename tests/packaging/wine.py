"""Plays Sweeper.exe under Wine. `.ci/windows` sets Wine up and runs this."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sweeper.gui.kit.artwork.palettes import PALETTES
from tests.packaging.commands import CHECKS
from tests.screen import Screen, wait_until
from tests.support import seeded, sweeper, winning_clicks

# Wine ignores the order of a shutdown that Sweeper asks for, so this tells its window first.
ASK_TO_END_SESSION = """\
from ctypes import windll
window, query_end_session = windll.user32.FindWindowW("TkTopLevel", None), 0x11
assert window and windll.user32.PostMessageW(window, query_end_session, 0, 0)
"""


def check(program, python, home, pictures, screen):
    environment = screen.environment(SWEEPER_HOME=f"Z:{home}")
    wine = ["wine", program]

    def output(*words):
        return sweeper(*words, command=wine, env=environment).stdout

    @contextmanager
    def window(*words):
        with subprocess.Popen([*wine, *words], env=environment) as process:
            try:
                yield screen.find_board(dealer.shape.grid)
                screen.xdotool("key", "ctrl+q")
                assert process.wait(60) == 0
            finally:
                process.terminate()

    def photograph(name):
        time.sleep(1)
        screen.image().save(pictures / f"{name}.png")

    dealer = seeded(3)
    first, *rest = winning_clicks(dealer, 40)
    with window("--seed", "3") as middle:
        screen.click(middle(first))
        photograph("playing")
    with window() as middle:
        photograph("resumed")
        screen.click(middle(0))
        screen.xdotool("key", "ctrl+h")
        screen.wait_for(PALETTES["light"].highlight)
        photograph("hint")
        for cell in rest:
            screen.click(middle(cell))
        photograph("won")
    report = json.loads(output("stats", "--json"))
    assert (report["played"], report["won"]) == (1, 1), report

    with subprocess.Popen([*wine, "--seed", "3"], env=environment) as process:
        screen.click(screen.find_board(dealer.shape.grid)(first))
        time.sleep(1)
        subprocess.run(["wine", python, "-c", ASK_TO_END_SESSION], env=environment, check=True)
        time.sleep(1)
        subprocess.run(["wineboot", "--end-session", "--kill"], env=environment, check=True)
        process.wait(60)
    assert list(home.glob("paused-*.lock")), "the end of the session left the game running"

    for words in (
        ("generate", "--level", "expert", "--mode", "no-guess", "--seed", 1, "--start", "3,3"),
        ("autoplay", "--level", "intermediate", "--seed", 1, "--games", 30, "--jobs", 2),
    ):
        assert output(*words) == sweeper(*words).stdout != ""

    # Started as from the desktop, without any stream, it has to open a console of its own.
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    words = ["start", "/wait", "/unix", program, "console", "--size", "2x2", "--mines", "3"]
    with subprocess.Popen(["wine", *words], env=environment, **quiet) as process:
        left, top, right, bottom = wait_until(lambda: screen.image().getbbox(), seconds=60)
        time.sleep(3)
        screen.click(((left + right) // 2, (top + bottom) // 2))
        screen.xdotool("type", "--delay", 100, "1 1\r")
        photograph("console")
        screen.xdotool("key", "Return")
        assert process.wait(60) == 0
    assert json.loads(output("stats", "--json"))["won"] == 2

    for command_check in CHECKS:
        command_check(partial(sweeper, command=wine, env=environment, cwd=home), home)
    assert not (home / "errors.log").exists()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Screen()) as private:
        place = Path(folder, "Mes jeux à 扫雷")
        place.mkdir()
        copy = shutil.copy(sys.argv[1], place)
        place.chmod(0o555)
        try:
            check(copy, sys.argv[2], Path(folder, "home"), Path(sys.argv[3]), private)
        finally:
            subprocess.run(["wineserver", "-k"], check=False)  # only this prefix's programs
        assert os.listdir(place) == ["Sweeper.exe"]
    print("Sweeper.exe played, resumed, kept its history, imported and drilled.")
