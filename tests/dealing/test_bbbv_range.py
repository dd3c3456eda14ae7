import pytest

import sweeper
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.dealer import NoDealError, SeededDealer
from sweeper.model.errors import SweeperError
from sweeper.model.options import Mode, Shape
from sweeper.model.played.bbbv import three_bv
from tests.support import BEGINNER, EXPERT


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("shape", "least", "most"),
    [(EXPERT, 120, 135), (EXPERT, 250, 260), (BEGINNER, 2, 2)],
    ids=str,
)
def test_a_board_is_in_its_range_and_keeps_its_first_click(shape, least, most, mode):
    dealer = SeededDealer(shape, mode, 3, bbbv=BbbvRange(least, most)).nth(1)
    layout = dealer.lay_mines(0)
    clear = [0, *shape.grid.neighbours(0)] if mode.promise.opening else [0]
    assert least <= three_bv(layout)[0] <= most
    assert layout.shape == shape and not any(layout.mined[cell] for cell in clear)
    assert dealer.preview() is None


def test_a_seed_deals_the_same_board_and_its_series_others():
    first, again = (SeededDealer(EXPERT, Mode.OPENING, 1, bbbv=BbbvRange(140, 160)) for _ in "ab")
    assert first.lay_mines(5) == again.lay_mines(5) != first.nth(1).lay_mines(5)


@pytest.mark.parametrize("wanted", [BbbvRange(0, 0), BbbvRange(9, 12), BbbvRange(25, 99)], ids=str)
def test_a_range_that_cannot_be_met_is_refused(wanted):
    with pytest.raises(NoDealError, match=f"3BV of {wanted} was found; choose a range nearer to"):
        SeededDealer(Shape(5, 5, 1), Mode.OPENING, 1, bbbv=wanted).lay_mines(0)


@pytest.mark.parametrize("text", ["120-135", " 120 - 135 ", "120\u2013135"])
def test_a_range_reads_as_people_type_it(text):
    assert BbbvRange.parse(text) == (120, 135)
    assert BbbvRange.parse("130") == (130, 130)


@pytest.mark.parametrize(
    ("text", "advice"), [("135-120", "first: 120-135"), ("120-", "MIN-MAX"), ("", "MIN-MAX")]
)
def test_a_wrong_range_is_told_what_to_type(text, advice):
    with pytest.raises(SweeperError, match=advice):
        BbbvRange.parse(text)


def test_the_library_takes_a_range():
    game = sweeper.Game(bbbv=(1, 1), seed=1)
    game.open(4, 4)
    assert game.status == "won"


@pytest.mark.parametrize("wrong", ["120-135", 120, (120,), (1.5, 2)])
def test_the_library_refuses_what_is_no_range(wrong):
    with pytest.raises(SweeperError, match="two whole numbers"):
        sweeper.Game(bbbv=wrong)


def test_a_refusal_names_the_same_usual_3bv_for_any_seed():
    def refusal(seed):
        with pytest.raises(NoDealError) as refused:
            SeededDealer(Shape(9, 9, 10), Mode.OPENING, seed, bbbv=BbbvRange(500, 600)).lay_mines(0)
        return str(refused.value)

    assert len(set(map(refusal, range(3)))) == 1
