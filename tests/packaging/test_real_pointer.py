"""Whole games with real X events, from the source and from the executable."""

import csv
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import pytest

from sweeper.formats.boards.code import write_code
from sweeper.gui.kit.artwork.palettes import PALETTES
from tests.packaging.commands import CHECKS
from tests.support import ROOT, SWEEPER, board, seeded, sweeper, winning_clicks

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and xdotool")


@contextmanager
def window(screen, command, **options):
    options = {"cwd": ROOT, "env": screen.environment()} | options
    with subprocess.Popen(command, stderr=subprocess.PIPE, **options) as process:
        try:
            yield
            screen.xdotool("key", "ctrl+q")
            assert (process.wait(30), process.stderr.read()) == (0, b"")
        finally:
            process.terminate()


def test_speed_play_with_a_real_pointer(screen, home):
    dealt = board(".*.*.*. ....... .......")
    with window(screen, [*SWEEPER, "--code", write_code(dealt)]):
        middle = screen.find_board(dealt.layout.grid)

        def at(cell):
            return "mousemove {} {}".format(*middle(cell))

        gestures = (
            f"{at(1)} mousedown 1 mousemove 1 1 mouseup 1",  # released off the board
            f"{at(1)} mousedown 1 {at(17)} mouseup 1",  # released on another cell
            f"{at(1)} mousedown 3 {at(7)} mousedown 1 mouseup 1 mouseup 3",  # the 1.5 click
            f"{at(1)} click --repeat 2 --delay 5 1",  # a double click on a flag
            f"{at(3)} click 3 {at(10)} click 2",  # a chord with the middle button
            f"{at(6)} click 1",
        )
        screen.xdotool(*" ".join(gestures).split())
    (game,) = csv.DictReader(sweeper("stats", "--csv").stdout.splitlines())
    assert [game[name] for name in ("result", "left", "right", "chord")] == ["won", "4", "2", "2"]
    assert not (home / "errors.log").exists()


@pytest.fixture(scope="session")
def executable(tmp_path_factory):
    """In a read-only folder with an awkward name. CI passes in the one it has built."""
    folder = tmp_path_factory.mktemp("build")
    built = os.environ.get("SWEEPER_EXECUTABLE")
    if not built:
        command = [sys.executable, "-m", "PyInstaller", ROOT / "build.spec"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    place = folder / "Mes jeux à 扫雷"
    place.mkdir()
    path = shutil.copy(built or folder / "dist" / "sweeper", place / "sweeper")
    place.chmod(0o555)
    yield path
    assert os.listdir(place) == ["sweeper"]
    place.chmod(0o755)


def test_the_executable_plays_without_python_and_keeps_its_history(screen, executable, home):
    bare = {
        "cwd": executable.parent,
        "env": {"PATH": "", "SWEEPER_HOME": str(home), "DISPLAY": screen.name},
    }
    dealer = seeded(3)
    first, *rest = winning_clicks(dealer, 40)
    with window(screen, [executable, "--seed", "3"], **bare):
        middle = screen.find_board(dealer.shape.grid)
        screen.click(middle(first))
    with window(screen, [executable], **bare):
        screen.find_board(dealer.shape.grid)
        screen.xdotool("key", "ctrl+p", "ctrl+h")
        screen.wait_for(PALETTES["light"].highlight)
        for cell in rest:
            screen.click(middle(cell))
    report = json.loads(sweeper("stats", "--json", command=[executable], **bare).stdout)
    assert (report["played"], report["won"]) == (1, 1)
    assert not (home / "errors.log").exists()


@pytest.mark.parametrize("check", CHECKS)
def test_the_executable_has_all_that_its_commands_need(check, executable, home, tmp_path):
    bare = {"PATH": "", "SWEEPER_HOME": str(home)}
    check(partial(sweeper, command=[executable], cwd=tmp_path, env=bare), tmp_path)


def test_the_executable_autoplays_on_several_cores_as_the_source_does(executable):
    words = ("autoplay", "--level", "intermediate", "--seed", 1, "--games", 30, "--jobs", 2)
    assert sweeper(*words, command=[executable]).stdout == sweeper(*words).stdout != ""
