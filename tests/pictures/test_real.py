"""Real screenshots of other programs. They are not ours, so these tests run only beside them."""

from functools import cache

import pytest

from sweeper.formats.boards.mine import parse_mine, rows_of
from sweeper.pictures import read_picture
from tests.pictures.real import REAL, Screenshot, crop_outcome, rough_copy, screenshots

pytestmark = pytest.mark.skipif(not REAL.is_dir(), reason="the real screenshots are not here")

ALL = {each.path.relative_to(REAL).with_suffix("").as_posix(): each for each in screenshots()}
# Each has a fault that a reader once had, or stands for a family of skins. `real.py` runs them all.
COUNTED = [
    *("android-antimine-1", "google-1", "windows-xp-3", "minesweeper-online-dark-1"),
    *("more/android-sowiemarkus-1", "more/microsoft-1", "more/tatham-1", "more/kmines-1"),
    "more/youtube-playables-1",
]
PARTIAL = ["windows-7-1", "more/minesweeper-online-6"]


@cache
def whole(name):
    return ALL[name].read()


@pytest.mark.parametrize("name", COUNTED + PARTIAL)
def test_cells_edges_and_counter_are_read(name):
    assert ALL[name].outcome(whole(name)) == "right"
    assert whole(name).position.total == ALL[name].mines


@pytest.mark.parametrize("name", COUNTED + PARTIAL)
def test_a_crop_near_the_lines_loses_no_cut_edge_and_is_not_wrong_in_silence(name):
    assert crop_outcome(ALL[name], whole(name), 0) in ("right", "wrong, with doubts")


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        ("gnome-mines-5", 4),  # a lone zero that the picture barely cuts
        ("android-antimine-3", 2),  # a chequer with gaps
        ("minesweeper-online-dark-1", 4),  # more flags than any one digit
    ],
)
def test_hard_crops(name, seed):
    assert crop_outcome(ALL[name], whole(name), seed) == "right"


@pytest.mark.parametrize("name", ["ace-of-penguins-2", "more/google-3"])
def test_a_small_and_rough_copy_is_not_wrong_in_silence(name):
    reading = read_picture(rough_copy(ALL[name], whole(name)))
    assert ALL[name].outcome(reading) in ("right", "wrong, with doubts")


@pytest.mark.parametrize(
    ("name", "shape"), [("evil-size", (30, 20, 130)), ("start-cross", (16, 16, 40))]
)
def test_a_total_with_no_counter_is_only_assumed(name, shape):
    position = read_picture((REAL / "traps" / f"{name}.png").read_bytes()).position
    assert (position.shape, position.total) == (shape, None)


def test_the_larger_of_two_boards_is_read():
    larger = parse_mine((REAL / "traps" / "two-boards.mine").read_text())
    picture = Screenshot(
        REAL / "traps" / "two-boards.png", rows_of(larger), larger.total, False, []
    )
    assert picture.outcome(picture.read()) == "right"
