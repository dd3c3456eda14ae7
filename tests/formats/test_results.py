"""A shared daily result opens its board by the date."""

from datetime import date

import pytest

from sweeper.dealing.daily import daily_deal
from sweeper.formats.binary import FormatError
from sweeper.formats.documents import UnknownContentError, read_board_text, read_text

CHRISTMAS = daily_deal(date(2026, 12, 25))
FROM_1_2_0 = """Sweeper - Daily board 2026-12-25
I cleared it without help. Can you beat my time?
Paste this message into Sweeper to play the same board.
48.213 s | SW1-CQHAAMQAIABIIFL3YRIS3SW6ZVWEJKR6TFQKMWT4BAJGTJJ2EIACNUUBGA"""


@pytest.mark.parametrize(
    ("text", "to_beat"),
    [
        ("Sweeper 2026-12-25 | 48.213 s\n🟩🟩💥🟨\n1 mistake", 48213),
        ("[9:41] Ann: 1.000 s\r\n> **sweeper 2026\u201112\u201125** |\r\n> 48,213 秒", 48213),
        ("Sweeper 2026-12-25 | 50.000 s Sweeper 2026-12-26 | 1.000 s", 50000),
        ("Sweeper 2026-12-25 | 50.000 s\nSweeper 2026-12-25 | 49.000 s", 49000),
        (" 2026-12-25\n", None),
        (FROM_1_2_0, 48213),
        (FROM_1_2_0[:-20], None),
    ],
)
def test_a_message_names_its_board_and_the_time_to_beat(text, to_beat):
    for deal in (read_text(text), read_board_text(text)):
        assert deal[:2] == CHRISTMAS[:2] and deal.to_beat == to_beat


def test_a_day_that_does_not_exist_is_named():
    with pytest.raises(FormatError, match="no day 2026-25-12"):
        read_text("Sweeper 2026-25-12 | 48.213 s")


@pytest.mark.parametrize("text", ["See you on 2026-12-25", "Minesweeper cup, 2026-12-25"])
def test_a_date_in_other_talk_is_no_board(text):
    with pytest.raises(UnknownContentError):
        read_text(text)
