import sys
from dataclasses import replace
from datetime import datetime

import pytest

from sweeper.coach.hints import hint_pages
from sweeper.formats.files import read_document
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.model.played.recording import record
from sweeper.solver.odds import Solver
from tests.cli.test_commands import objects
from tests.review.test_verdicts import needless_guess, played
from tests.support import FIXTURES, sweeper

POSITIONS = FIXTURES / "positions"


def test_analyze():
    files = (POSITIONS / "count-decides.mine", POSITIONS / "fifty-fifty.mine", "-")
    total, guess, done = objects("analyze", *files, typed="2x1x1\n1H\n")
    (step,) = total["hint"]["steps"]
    assert total["exact"] is True
    assert total["probabilities"][1] == [0.125, None, 0.125]
    assert (total["hint"]["kind"], total["hint"]["cell"]) == ("safe", [4, 1])
    assert "(2, 2)" in step.pop("text")
    assert step == {
        "clues": [[2, 2]],
        "uses_total": True,
        "mines": [],
        "safe": [[4, 1], [4, 2], [4, 3]],
        "technique": "mine-count",
    }
    seen = read_document(str(files[0]))
    assert set(total) == {"exact", "probabilities", "hint"}
    assert set(total["hint"]) == {"kind", "cell", "text", "steps", "technique", "pages"}
    assert total["hint"]["text"].startswith("There is a safe move.")
    assert total["hint"]["technique"] == "mine-count"
    assert total["hint"]["pages"] == [page.text for page in hint_pages(seen, Solver())]
    assert set(guess["hint"]) == set(total["hint"])
    assert guess["hint"]["technique"] is None
    assert "50%" in guess["hint"]["text"]
    assert (guess["hint"]["kind"], guess["hint"]["steps"], done["hint"]) == ("guess", [], None)


def test_analyze_goes_on_after_a_bad_file_and_exits_1():
    files = (
        POSITIONS / "impossible-clues.mine",
        "no\x1bwhere.mine",
        POSITIONS / "one-two-one.mine",
    )
    result = sweeper("analyze", *files)
    impossible, missing = result.stderr.splitlines()
    assert result.returncode == 1
    assert "clue 1 at row 2" in impossible
    assert r"no\x1bwhere" in missing
    assert "1-2-1" in result.stdout


@pytest.fixture
def replay(tmp_path):
    path = tmp_path / "lost.evf"
    path.write_bytes(write_evf(record(played("*. .. ..", 5, 0))))
    return path


def test_review(replay):
    (report,) = objects("review", replay)
    assert report.pop("seconds") < 1
    forced = {
        "cell": [1, 1],
        "verdict": "forced_guess",
        "odds": 0.5,
        "best_odds": 0.5,
        "exact": True,
        "quality": "best",
    }
    moves = [{"cell": [3, 2], "verdict": "safe"}, forced]
    figures = {"result": "lost", "3bv": 2, "left": 2, "right": 0, "chord": 0}
    about = {"width": 2, "height": 3, "mines": 1, "player": report["player"], "date": None}
    assert list(report.pop("time")) == ["stalls", "no_effect", "idle_flags", "jumps", "work"]
    assert report == figures | about | {"moves": moves}
    assert "A forced guess" in sweeper("review", replay).stdout


def test_a_slow_game_is_reviewed_in_plain_words_unless_details_are_asked_for(replay):
    plain, details = (sweeper("review", replay, *more).stdout for more in ((), ["--details"]))
    assert "One thing to try" in plain and "3BV" not in plain and "Idle" not in plain
    assert "3BV" in details and "Idle flags" in details


def test_review_of_a_mistake_names_the_player_and_what_was_missed(tmp_path):
    path = tmp_path / "lost.evf"
    path.write_bytes(write_evf(replace(needless_guess(), player="Zoë", started=1_700_000_000_000)))
    (report,) = objects("review", path)
    assert report["player"] == "Zoë"
    assert datetime.fromisoformat(report["date"]).timestamp() == 1_700_000_000
    assert report["moves"][-1] == {
        "cell": [1, 16],
        "verdict": "needless_guess",
        "odds": pytest.approx(0.2455, abs=1e-4),
        "best_odds": 0,
        "exact": True,
        "technique": "one-number",
        "cause": "missed",
    }
    assert "Ticked, and safe: (7, 12)" in sweeper("review", path).stdout


@pytest.mark.parametrize("command", ["review", "open"])
def test_a_truncated_replay_exits_1(command, replay):
    replay.write_bytes(replay.read_bytes()[:-4])
    result = sweeper(command, replay)
    assert result.returncode == 1
    assert "lost.evf: The file is truncated" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_open_without_a_display(replay, tmp_path):
    (tmp_path / "a.MBF").write_bytes(b"\2\2\0\1\0\0")
    assert "You lost" in sweeper("open", tmp_path / "a.MBF", typed="1 1\n").stdout
    assert "forced guess" in sweeper(replay).stdout
    assert "50%" in sweeper("open", POSITIONS / "fifty-fifty.mine").stdout
