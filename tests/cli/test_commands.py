import csv
import json
import multiprocessing
import shutil

import pytest

from sweeper import Game, __version__
from sweeper.autoplay import play_series
from sweeper.formats.boards.code import read_code
from sweeper.model.errors import SweeperError
from sweeper.model.options import Mode
from tests.support import EXPERT, FIXTURES, seeded, sweeper


def objects(*words, **options):
    result = sweeper(*words, "--json", **options)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_help_and_version():
    assert sweeper("--version").stdout == f"sweeper {__version__}\n"
    assert "--start" in sweeper("generate", "--help").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--level hard", "beginner"),
        ("console --mode easy", "no-guess"),
        ("--size 9 --mines 1", "WIDTHxHEIGHT"),
        ("--size 256x2 --mines 1", "255"),
        ("--size 2x2 --mines 4", "1 to 3"),
        ("--size 9x9", "--mines"),
        ("--level expert --mines 5", "either"),
        ("--seed x", "whole number"),
        ("--code nonsense", "not a board code"),
        ("--code SW1-A --seed 1", "leave out"),
        ("generate", "--start"),
        ("generate --start 10,1", "outside"),
        ("generate --start 1,1 --count 0", "from 1"),
        ("autoplay --games 1 --jobs 0", "from 1"),
        ("--seed 1 stats", "no board options"),
        ("stats --json --csv", "not allowed"),
        ("generate --mode classic --grade easy --start 1,1", "use --mode no-guess"),
        ("console --mode no-guess --grade tough", "easy, medium, hard"),
        ("--level expert drill", "no board options"),
        ("drill --technique luck", "1-2-1"),
        ("import", "PATH"),
        ("stats --language xx", "choose from en"),
        ("dance", "invalid choice"),
    ],
)
def test_a_bad_value_exits_2_with_one_line(words, cause):
    result = sweeper(*words.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.parametrize("mode", ["classic", "opening", "no-guess"])
def test_generate_prints_the_board_that_a_game_deals(mode):
    options = ("--size", "12x7", "--mines", 15, "--mode", mode, "--seed", 9, "--start", "2,11")
    first, second = objects("generate", *options, "--count", 2)
    game = Game(width=12, height=7, mines=15, mode=mode, seed=9)
    game.open(1, 10)
    game.cheat()
    mines = [[r + 1, c + 1] for r in range(7) for c in range(12) if game.cell(r, c) == "mine"]
    assert list(first) == ["width", "height", "start", "mines", "3bv", "code"]
    assert (first["width"], first["height"], first["start"], first["mines"]) == (
        12,
        7,
        [2, 11],
        mines,
    )
    assert second["mines"] != mines
    assert objects("generate", "--code", first["code"]) == [first]


def test_boards_are_generated_in_a_range_of_3bv_or_refused_in_a_sentence():
    options = ("generate", "--level", "expert", "--start", "5,5", "--seed", 1, "--3bv")
    boards = objects(*options, "120-135", "--count", 3)
    assert len(boards) == 3 and all(120 <= board["3bv"] <= 135 for board in boards)
    for wrong, advice in (("135-120", "120-135"), ("400-500", "nearer to")):
        refused = sweeper(*options, wrong)
        assert refused.returncode and advice in refused.stderr and refused.stderr.count("\n") == 1


def test_a_grade_alone_deals_a_no_guess_board():
    options = ("generate", "--grade", "hard", "--seed", 25, "--start", "5,5")
    assert objects(*options) == objects(*options, "--mode", "no-guess")


def test_a_grade_deals_the_same_board_in_generate_and_the_library():
    options = ("generate", "--mode", "no-guess", "--seed", 25, "--start", "5,5")
    (easy,), (hard,) = (objects(*options, "--grade", grade) for grade in ("easy", "hard"))
    game = Game(mode="no-guess", grade="easy", seed=25)
    game.open(4, 4)
    game.cheat()
    mines = [[r + 1, c + 1] for r in range(9) for c in range(9) if game.cell(r, c) == "mine"]
    assert hard["mines"] != easy["mines"] == mines
    with pytest.raises(SweeperError, match="no-guess"):
        Game(grade="easy")


def test_generate_exits_1_when_every_board_needs_a_guess():
    result = sweeper(
        *["generate", "--size", "2x2", "--mines", "1"], "--mode", "no-guess", "--start", "1,1"
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert "needs no guess" in result.stderr


def test_stats(home):
    assert objects("stats") == [{"played": 0, "won": 0, "levels": [], "players": []}]
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "sweeper.db")
    (report,) = objects("stats")
    assert (report["played"], report["won"]) == (3, 1)
    assert [level["level"] for level in report["levels"]] == ["beginner", "expert", "5x3/2"]
    assert report["levels"][0]["best_times"] == [12.345]
    rows = csv.DictReader(sweeper("stats", "--csv").stdout.splitlines())
    assert [(row["result"], row["seconds"]) for row in rows][:2] == [
        ("won", "12.345"),
        ("lost", "2.000"),
    ]
    assert "12.345 s" in sweeper("stats").stdout


def test_autoplay_is_the_same_for_any_number_of_jobs_and_keeps_no_history(home):
    options = (
        "autoplay",
        "--size",
        "8x8",
        "--mines",
        14,
        "--mode",
        "classic",
        "--seed",
        1,
        "--games",
        60,
    )
    (alone,), (shared,) = objects(*options, "--jobs", 1), objects(*options, "--jobs", 3)
    assert alone == shared
    assert (alone["games"], alone["rate"]) == (60, alone["won"] / 60)
    assert 0 < alone["ci95"][0] < alone["rate"] < alone["ci95"][1] < 1
    assert not home.exists()


def test_a_no_guess_code_loses_that_name_from_another_start():
    (dealt,) = objects("generate", "--mode", "no-guess", "--seed", 1, "--start", "5,5")
    (moved,) = objects("generate", "--code", dealt["code"], "--start", "5,6")
    assert [read_code(each["code"]).mode for each in (dealt, moved)] == [
        Mode.NO_GUESS,
        Mode.CLASSIC,
    ]


def test_autoplay_notices_a_killed_worker():
    results = play_series(seeded(1, EXPERT), 1000, jobs=2)
    next(results)
    for worker in multiprocessing.active_children():
        worker.kill()
    with pytest.raises(SweeperError, match="worker"):
        list(results)
