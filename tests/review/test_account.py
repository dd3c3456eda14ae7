from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from sweeper.model.moves import Action
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import record
from sweeper.model.standing import Help
from sweeper.review.account import Item, account_of, wasted_clicks
from tests.review.test_causes import FIELD, at, timed
from tests.support import board, boards, random_play

FLAG, CHORD, UNMARK = Action.FLAG, Action.CHORD, Action.UNMARK


def ms(*moves):
    account = account_of(timed(FIELD, (0, 0), *moves))
    return {item.value: time for item, time in account.ms.items() if time}


@given(boards(longest=6), st.integers(), st.integers(0, 5000))
def test_the_items_add_up_to_the_games_time(dealt, seed, more):
    recording = record(random_play(dealt, seed, undo=True))
    recording = replace(recording, ms=recording.ms + more)
    assert sum(account_of(recording).ms.values()) == figures_of(recording.game()).ms


def test_each_wait_goes_to_the_first_item_that_fits():
    assert ms(
        (100, at(2, 0), FLAG),  # the chord uses it
        (200, at(1, 0), CHORD),
        (1000, at(1, 0), CHORD),  # again, to no effect
        (150, at(2, 10), FLAG),  # far, but no chord uses it
        (250, at(3, 5)),  # five cells away
    ) == {"work": 300, "stalls": 300, "no_effect": 700, "idle_flags": 150, "jumps": 250}


def test_a_flag_that_is_taken_off_was_idle_and_so_is_taking_it_off():
    flag = at(2, 0)
    moves = (100, flag, FLAG), (200, flag, UNMARK), (300, flag, FLAG), (400, at(1, 0), CHORD)
    assert ms(*moves) == {"idle_flags": 300, "work": 700}


def test_a_stall_is_scaled_to_a_slow_players_own_pace():
    steady = [(2000, at(2, 1)), (2500, at(3, 0)), (3000, at(3, 2)), (2000, at(4, 1))]
    assert "stalls" not in ms(*steady)
    assert ms(*steady, (20_000, at(4, 2)))["stalls"] == 20_000 - 700 - 3 * 2000


def test_a_click_on_the_rim_of_an_opening_is_wasted_unless_it_is_chorded():
    def wasted(*moves):
        recording = timed(board("*... .... .... ...."), *moves)
        return wasted_clicks(recording, account_of(recording))

    assert wasted((0, 5), (100, 5), (100, 0, FLAG), (100, 15)) == [0, 1, 2]
    assert wasted((0, 5), (100, 0, FLAG), (100, 5, CHORD)) == []


def test_time_spent_reading_a_hint_is_no_stall():
    moves = (200, at(2, 1)), (30_000, at(2, 10), FLAG), (9000, at(3, 0)), (200, at(3, 2))
    recording = timed(FIELD, (0, 0), *moves, (200, at(4, 1)), (1700, at(4, 2)))
    account = account_of(replace(recording, help=Help(hints=(2,))))
    assert [moment.move for moment in account.moments[Item.STALLS]] == [6]
    assert (account.ms[Item.IDLE_FLAGS], sum(account.ms.values())) == (0, 41_300)
