import json
from datetime import date

import pytest

from sweeper.dealing.daily import daily_deal
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.mbf import write_mbf
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.routes.search import fewest_clicks
from tests.support import board, sweeper, winning_clicks

RING = board("... .*. ...")
MONDAY = date(2021, 3, 1)


def moves(deal):
    cells = winning_clicks(deal, deal.start)
    return "".join("{} {}\n".format(*deal.layout.grid.from_one(cell)) for cell in cells)


def test_clicks_prints_a_line_for_each_board_and_goes_on_past_a_bad_file(tmp_path):
    mbf, evf, mine = (tmp_path / name for name in ("a.mbf", "b.evf", "c.mine"))
    mbf.write_bytes(write_mbf(RING.layout))
    evf.write_bytes(write_evf(fewest_clicks(RING.layout).recording(RING)))
    mine.write_text("2x2x1\n1H\nHH\n")
    result = sweeper("clicks", mbf, mine, evf, "--code", write_code(RING), "--json")
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert result.returncode == 1 and "c.mine: A position does not show" in result.stderr
    assert lines == [lines[0]] * 3
    assert (lines[0]["3bv"], lines[0]["clicks"], len(lines[0]["route"])) == (8, 5, 5)
    assert {"action": "flag", "cell": [2, 2]} in lines[0]["route"]
    assert "takes 5 clicks" in sweeper("clicks", mbf).stdout


def test_daily_json_is_the_board_as_generate_prints_it(home):
    day = json.loads(sweeper("daily", "--date", MONDAY, "--json").stdout)
    generated = json.loads(sweeper("generate", "--code", day["code"], "--json").stdout)
    assert day == {"date": "2021-03-01", "grade": "easy", **generated}
    assert day["code"].startswith("SW1-")
    assert not home.exists()


def test_daily_goes_on_after_quitting_and_ends_with_a_message_that_starts_a_race():
    first, rest = moves(daily_deal(MONDAY)).split("\n", 1)
    assert "This attempt is late" in sweeper("daily", "--date", MONDAY, typed=first).stdout
    output = sweeper("daily", "--date", MONDAY, "--language", "de", typed=rest).stdout
    message = output[output.index("Sweeper 2021") :]
    assert len(message.splitlines()) == 3
    race = sweeper("console", "--code", f"look:\n{message}fun!", typed=f"{first}\n{rest}").stdout
    assert "Time to beat" in race and "rival" in race


def test_in_the_console_a_mine_is_a_mistake_and_play_goes_on():
    deal = daily_deal(MONDAY)
    first, rest = moves(deal).split("\n", 1)
    row, column = deal.layout.grid.from_one(deal.layout.mines()[0])
    typed = f"{first}\n{row} {column}\nflag {row} {column}\n{rest}"
    output = sweeper("daily", "--date", MONDAY, typed=typed).stdout
    assert "A mine! It is marked" in output and f"({row}, {column}) is already open" in output
    assert "You cleared it in" in output and "You won" not in output
    assert "1 mistake so far." in output and output.endswith("1 mistake, late\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("clicks", "name a file"),
        ("clicks --code nonsense", "not a board code"),
        ("daily --date 2027-02-30", "YYYY-MM-DD"),
        ("daily --date 20270214", "YYYY-MM-DD"),
        ("--level expert daily", "no board options"),
    ],
)
def test_a_wrong_command_gets_one_sentence(words, cause):
    result = sweeper(*words.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr and len(result.stderr.splitlines()) == 1
