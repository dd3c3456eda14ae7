import pytest

from sweeper.training.exercises.flags import Trade, chord_trade
from tests.support import position


@pytest.mark.parametrize(
    ("rows", "trade", "pays"),
    [
        ("HHH H1H 111", Trade(opens=4, flags=1), True),
        ("HHH 111 000", Trade(opens=2, flags=1), False),
        ("FHH 111 000", Trade(opens=2, flags=0), True),
        ("FH1 111 000", Trade(opens=1, flags=0), False),
        ("HHH H3H 111", Trade(opens=2, flags=3), False),
    ],
)
def test_a_chord_pays_if_it_opens_more_than_its_flags_and_itself(rows, trade, pays):
    assert chord_trade(position(rows, 3), 4) == trade
    assert trade.pays is pays


@pytest.mark.parametrize("rows", ["HHH HHH 111", "HH1 121 000", "FFH 111 000"])
def test_there_is_no_chord_on_a_covered_cell_a_full_number_or_too_many_flags(rows):
    assert chord_trade(position(rows, 3), 4) is None
