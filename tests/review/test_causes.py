from dataclasses import replace

import pytest

from sweeper.coach.pages import Mark
from sweeper.coach.verdicts import loss_page, survived_text
from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import Recording
from sweeper.review.judgements import Cause, Quality, Verdict
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.training.skills import analyse
from tests.review.test_verdicts import poor_guess
from tests.support import board

# Opened at its corner it shows this, and four covered rows. One number proves only (2, 1)
# safe. A 1-2 proves (3, 5), (3, 6), (3, 8) and (4, 10).
#   0000000000000000
#   1222100001221000
#   ####311123##1000
#   ###########31000
#   ###########20011
#   ###########2222#
FIELD = board(
    "................ ................ *.**......**.... .*.**..*.**..... ...*............ "
    "..*.......*....* ............**.. *............... .....*.......... ...............*"
)


def at(row, column):
    return 16 * row + column


def timed(deal, *moves):
    """Each move is the wait before it and its cell, and then its action unless that is to open."""
    script, ms = [], 0
    for wait, cell, *action in moves:
        ms += wait
        script.append(Move(ms, *action or [Action.OPEN], cell))
    return Recording(deal, tuple(script), ms)


FLAG = (300, at(2, 0), Action.FLAG)  # a true one, which ends the opening


def last(*moves):
    recording = timed(FIELD, (0, 0), *moves)
    *_, judgement = judge_moves(recording, Solver())
    assert judgement.move == len(moves) and judgement.needless
    assert judge_loss(recording, Solver()) in (None, judgement)
    return judgement


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([(200, at(4, 6))], Cause.OPENING),
        ([(200, at(2, 2))], Cause.OPENING),
        ([(900, at(9, 1))], Cause.OPENING),
        ([(200, at(8, 4)), (900, at(9, 1))], Cause.OPENING),
        ([(5000, at(9, 1))], Cause.MISSED),
        ([(900, at(2, 2))], Cause.MISSED),
        ([FLAG, (200, at(2, 2))], Cause.SLIP),
        ([FLAG, (200, at(3, 1))], Cause.SLIP),
        ([FLAG, (900, at(3, 1))], Cause.MISSED),
        ([FLAG, (900, at(9, 1))], Cause.EARLY),
        ([FLAG, (5000, at(9, 1))], Cause.MISSED),
        ([(0, at(9, 1))], Cause.MISSED),  # no hand is that quick
    ],
)
def test_the_cause_follows_from_the_pace_and_the_place(moves, cause):
    judgement = last(*moves)
    assert judgement.cause is cause
    assert judgement.mistake == (cause is not Cause.OPENING)
    recording = timed(FIELD, (0, 0), *moves)
    analysis = analyse(recording, Solver())
    misses = sum(count.missed for count in analysis.counts.values())
    assert misses == len(analysis.mistakes) == (cause is Cause.MISSED)


def test_a_chord_on_a_wrong_flag_is_timed_by_the_flag():
    def cause(wait):
        return last((wait, at(2, 1), Action.FLAG), (100, at(1, 0), Action.CHORD)).cause

    assert (cause(200), cause(1500)) == (Cause.SLIP, Cause.MISSED)


@pytest.mark.parametrize("wait", [300, 1500])
def test_clicking_at_random_for_a_whole_game_is_not_opening_the_board(wait):
    cells = [at(row, column) for row in (9, 7) for column in (1, 3, 5, 7, 9, 11, 13)]
    cells = [cell for cell in cells if FIELD.layout.numbers()[cell]] + [at(6, 1), at(8, 14)]
    cells = [at(8, 0), at(8, 4), at(8, 6), at(9, 4), at(9, 6), at(7, 4), at(7, 6), *cells]
    recording = timed(FIELD, (0, 0), *((wait, cell) for cell in cells))
    causes = [each.cause for each in judge_moves(recording, Solver()) if each.cause]
    assert causes[0] is Cause.OPENING and causes[-1] is Cause.MISSED


def test_a_guess_is_blamed_on_what_lay_near_it_and_not_on_a_plain_move_far_away():
    judgement = last(FLAG, (900, at(4, 6)))
    assert (judgement.verdict, judgement.cause) == (Verdict.NEEDLESS_GUESS, Cause.MISSED)
    assert (judgement.technique, judgement.missed_technique) == (
        Technique.ONE_NUMBER,
        Technique.ONE_TWO,
    )
    assert judgement.safe_cell == at(3, 6)


@pytest.mark.parametrize(
    ("moves", "words", "ticks"),
    [
        ([(900, at(9, 1))], "Bad luck. An opening click", 0),
        ([FLAG, (200, at(3, 1))], "A slip", 1),
        ([FLAG, (900, at(9, 1))], "could have waited", 0),
        ([FLAG, (5000, at(9, 1))], "A needless guess", 1),
    ],
)
def test_the_card_words_each_cause_in_its_own_way(moves, words, ticks):
    page = loss_page(last(*moves), timed(FIELD, (0, 0), *moves), Solver(), False)
    assert words in page.text
    assert list(page.marks.values()).count(Mark.SAFE) == ticks
    assert (page.technique is not None) == (words == "A needless guess")


def test_a_win_does_not_count_its_opening_clicks_as_guesses_survived():
    assert survived_text([last((200, at(4, 6)))]) == ""


@pytest.mark.parametrize(("wait", "mistake"), [(200, False), (900, True)])
def test_a_poor_guess_is_no_mistake_while_the_board_is_being_opened(wait, mistake):
    recording = poor_guess()
    moves = tuple(move._replace(ms=wait * index) for index, move in enumerate(recording.moves))
    loss = judge_loss(replace(recording, moves=moves), Solver())
    assert (loss.quality, loss.mistake, loss.teaches) == (Quality.POOR, mistake, mistake)


def test_only_someone_who_reads_the_board_guesses_early():
    strays = [(900, at(row, column)) for row, column in ((8, 0), (8, 4), (9, 4))]
    assert last(FLAG, *strays[:2]).cause is Cause.EARLY
    assert last(FLAG, *strays).cause is Cause.MISSED
