import io
import json
from dataclasses import replace

import pytest

from sweeper.cli.commands.drill import drill_command
from sweeper.cli.commands.skills import skills_command
from sweeper.formats.boards.mine import parse_mine
from sweeper.formats.boards.puzzle_code import read_puzzle_code
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.model.errors import SweeperError
from sweeper.model.moves import Action
from sweeper.model.standing import Origin
from sweeper.model.tiles import COVERED
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.training.puzzles.puzzle import rate_board
from tests.support import board, sweeper
from tests.training.players import played, store
from tests.training.test_skills import WALL


def objects(*words):
    return [json.loads(line) for line in sweeper(*words).stdout.splitlines()]


@pytest.fixture
def listed(capsys):
    def drills(technique=None, count=3, seed=None, player=None):
        drill_command(technique, count, seed, True, player)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return drills


def test_analyze_agrees_with_each_listed_drill(listed, tmp_path, home):
    drills = listed(count=9, seed=1)
    assert [drill["technique"] for drill in drills] == [each.value for each in Technique][:-1]
    assert drills == listed(count=9, seed=1) != listed(count=9, seed=2)
    assert not home.exists()
    paths = [tmp_path / f"{index}.mine" for index in range(9)]
    for path, drill in zip(paths, drills, strict=True):
        path.write_text(drill["position"])
    lines = sweeper("analyze", "--json", *paths).stdout.splitlines()
    for drill, found in zip(drills, map(json.loads, lines), strict=True):
        assert drill["safe"] == [
            [row, column]
            for row, chances in enumerate(found["probabilities"], 1)
            for column, chance in enumerate(chances, 1)
            if chance == 0
        ]


def test_drills_are_played_at_the_prompt(listed, capsys, monkeypatch):
    first, second = listed("1-2", 2, 7)
    position = parse_mine(second["position"])
    cells = (
        position.grid.from_one(at) for at, tile in enumerate(position.tiles) if tile == COVERED
    )
    wrong = next(cell for cell in cells if cell not in second["safe"])
    typed = "what\n99 99\n{} {}\n{} {}\n".format(*first["safe"][0], *wrong)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    drill_command("1-2", 2, 7, False, None)
    said = capsys.readouterr().out
    parts = ["1 of 2", "Type the row", "outside", "Right!", "2 of 2", "Not that"]
    parts += ["Circled: ({}, {})".format(*wrong), "Ticked, and safe", "1 of 2 right"]
    assert sorted(parts, key=said.index) == parts


def test_a_hint_at_the_prompt_is_a_miss_and_its_pages_can_be_skipped(capsys, monkeypatch):
    monkeypatch.setattr("sweeper.console.practice.at_keyboard", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("hint\n\nskip\n"))
    drill_command("1-2", 1, 7, False, None)
    said = capsys.readouterr().out
    parts = ["There is a safe move", "Step 1 of", "0 of 1 right"]
    assert sorted(parts, key=said.index) == parts
    assert "Step 2" not in said


def test_drill_takes_its_options_and_a_seed_on_either_side(listed):
    expected = listed("groups", 2, 7)
    options = ("--technique", "Groups", "--count", 2, "--json")
    assert objects("drill", "--seed", 7, *options) == expected
    assert objects("--seed", 7, "drill", *options) == expected


def test_imported_games_reach_stats_and_skills_under_their_player(tmp_path):
    replay = tmp_path / "game.evf"
    replay.write_bytes(write_evf(replace(played(WALL, 0, 22), player="Ann")))
    (tmp_path / "cut.evf").write_bytes(replay.read_bytes()[:40])
    (report,) = objects("import", replay, tmp_path, "--json")
    assert (report["imported"], report["duplicates"], len(report["refused"])) == (1, 1, 1)
    assert sweeper("import", tmp_path / "cut.evf").returncode == 1
    for player, games in (((), 0), (("--player", "Ann"), 1)):
        (stats,), (skills,) = (objects(name, *player, "--json") for name in ("stats", "skills"))
        assert (stats["played"], skills["games"], stats["players"]) == (games, games, ["Ann"])


@pytest.mark.parametrize("typed", ["", "quit\n"])
def test_a_run_can_be_left(capsys, monkeypatch, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    drill_command(None, 10, None, False, None)
    said = capsys.readouterr().out
    assert "1 of 10" in said
    assert "2 of 10" not in said


def test_without_options_the_players_own_mistake_comes_first(listed, home):
    store(Database(str(home)), replace(played(WALL, 0, 22), player="Ann"))
    assert [drill["technique"] for drill in listed(count=2, player="Ann")] == [
        "1-2-1",
        "one-number",
    ]
    assert listed(count=1)[0]["technique"] == "one-number"


def test_skills_analyses_what_is_waiting_and_reports_it(capsys, home):
    store(Database(str(home)), played(WALL, 0, 22), played(WALL, 0, 12))
    skills_command(None, True)
    techniques = json.loads(capsys.readouterr().out)["techniques"]
    figures = [
        [each[key] for key in ("technique", "met", "missed", "median_ms")] for each in techniques
    ]
    assert figures[2:4] == [["1-2", 0, 0, None], ["1-2-1", 2, 1, 3000]]
    skills_command(None, False)
    said = capsys.readouterr().out
    assert "Met 2, missed 1. Median 3000 ms." in said
    assert "getting to know you" in said


def test_an_unknown_player_gets_one_sentence():
    with pytest.raises(SweeperError, match="Nobody"):
        skills_command("Nobody", False)
    with pytest.raises(SweeperError, match="Nobody"):
        drill_command(None, 1, None, True, "Nobody")


def test_skills_for_one_level_gives_the_mean_time_of_its_wins_and_the_advice(home):
    idle = played(WALL, 0, 0, 0, 0, 0, 12, 10, 14, 15, 16, 17, 18, 19, 21, 22, 23, wait=0.3)
    store(Database(str(home)), *[idle] * 5)
    (report,) = objects("skills", "--level", "5x5/4", "--json")
    assert (report["games"], report["advice"]) == (5, "no_effect")
    assert sum(report["time"].values()) == pytest.approx(idle.ms / 1000)
    (report,) = objects("--level", "expert", "skills", "--json")
    assert (report["games"], report["time"], report["advice"]) == (0, None, None)
    refused = sweeper("skills", "--level", "huge")
    assert refused.returncode == 2 and "expert" in refused.stderr


@pytest.mark.parametrize("name", ["evil", "30x20/130"])
def test_games_of_evils_size_are_found_by_its_name_and_by_its_figures(home, name):
    mines = ".*" + "." * 469 + "*" * 129
    evil = board(" ".join(mines[at : at + 30] for at in range(0, 600, 30)))
    store(Database(str(home)), played(evil, 200, 0, wait=0.3))
    assert objects("skills", "--level", name, "--json")[0]["games"] == 1
    assert objects("stats", "--json")[0]["levels"][0]["level"] == "evil"


def test_skills_without_games_names_the_imported_players(capsys, home):
    store(Database(str(home)), replace(played(WALL, 0, 22), player="Ann"))
    skills_command(None, False)
    assert "--player: Ann" in capsys.readouterr().out


def test_skills_gives_the_speed_of_the_main_level_and_remembers_its_advice(capsys, home):
    database = Database(str(home))
    moves = (12, 10, 14, 15, 16, 17, 18, 19, 21, 22, 23)
    idle, clean = (
        replace(played(WALL, *[0] * clicks, *moves, wait=0.2), origin=Origin.FRESH)
        for clicks in (11, 1)
    )
    store(database, *[idle] * 4, played(board("*. .. .."), 5, 0))
    assert objects("skills", "--json")[0]["speed"] is None
    store(database, idle)
    skills_command(None, True)
    speed = json.loads(capsys.readouterr().out)["speed"]
    assert (speed["level"], speed["style"], speed["behind"]) == ("5x5/4", "no-flag", None)
    product = speed["clicks_per_second"] * speed["correctness"] * speed["throughput"]
    assert product == pytest.approx(speed["3bv_per_second"], abs=0.01)
    store(database, *[clean] * 10)
    skills_command(None, False)
    said = capsys.readouterr().out
    assert "Over your last 10 wins, correctness rose from" in said
    assert "no figures for peers" in said and "your last 15 wins without flags." in said


def test_the_average_win_is_of_the_level_whose_speed_is_shown(capsys, home):
    win = played(WALL, 0, 12, 10, 14, 15, 16, 17, 18, 19, 21, 22, 23, wait=0.5)
    store(Database(str(home)), *[win] * 5, played(board("*. .. .."), 5, 1))
    skills_command(None, False)
    assert f"Average win  {win.ms / 1000:.1f} s" in capsys.readouterr().out


def test_puzzles_are_listed_with_their_mines_and_can_be_played_from_that_list(home):
    options = ("puzzle", "--rating", "1300", "--seed", "4", "--count", "2")
    puzzles = objects(*options, "--json")
    assert [set(each) for each in puzzles] == [{"position", "mines", "rating", "code"}] * 2
    assert objects("puzzle", puzzles[1]["code"], "--json") == puzzles[1:]
    assert not home.exists()
    lines = ["", "flag", "99 1", "{} {}".format(*first_covered_mine(puzzles[0]))]
    for puzzle in (rate_board(read_puzzle_code(each["code"]), Solver()) for each in puzzles):
        game = puzzle.new_game()
        while not game.over:
            cell = min(Solver().odds(game.position()).safe)
            game.make(game.answer(Action.OPEN, cell))
            lines.append("open {} {}".format(*game.grid.from_one(cell)))
    said = sweeper(*options, typed="\n".join(lines) + "\n").stdout
    assert said.count("Not that one") == 1
    assert said.count("Solved!") == 2 and "outside the board" in said
    (skills,) = objects("skills", "--json")
    assert skills["puzzles"]["solved"] == 2
    assert f"Your puzzle rating is {skills['puzzles']['rating']}," in said


def first_covered_mine(puzzle):
    rows = puzzle["position"].split()[1:]
    return next(
        (row, column) for row, column in puzzle["mines"] if rows[row - 1][column - 1] == "H"
    )


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [(["--rating", "2500"], 2, "from 600 to 2400"), (["SWP1-AAAAAA"], 1, "mistyped")],
)
def test_a_bad_rating_or_code_gets_one_sentence(words, status, complaint):
    result = sweeper("puzzle", *words)
    assert result.returncode == status and complaint in result.stderr
