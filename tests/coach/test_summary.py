import re
from dataclasses import replace

import pytest

from sweeper.coach.summary import Summary, Usual
from sweeper.model.moves import Action
from sweeper.model.options import Grade
from sweeper.model.played.metrics import figures_of
from sweeper.review.account import Item
from sweeper.review.verdicts import judge_moves
from sweeper.routes.route import route_without_flags
from sweeper.solver.odds import Solver
from tests.review.test_causes import FIELD, FLAG, at, timed
from tests.support import board

WALL = board(".*.*. ..... .....")  # it opens to 1 1 2 1 1, and has a 3BV of 4
JARGON = r"3BV|[Ii]dle|[Ss]tall|efficiency|chord"


def summary_of(recording, usual=None):
    summary = Summary(recording, figures_of(recording.game()))
    summary.take_judgements(judge_moves(recording, Solver()))
    summary.usual = usual
    return summary


def win(wait, *more):
    return timed(WALL, (0, 12), *more, (wait, 0), (wait, 2), (wait, 4))


@pytest.mark.parametrize(
    ("recording", "went_well", "to_try"),
    [
        (win(2000), "without a single guess", "a harder board"),
        (win(2000, (900, 1, Action.FLAG)), "without a single guess", "has all its flags"),
        (win(2000, (30_000, 12)), "without a single guess", "at 30.0 s, where you were stuck"),
        (timed(WALL, (0, 12), (3000, 0), (3000, 1)), "2 of your moves", "count the mines"),
        (timed(WALL, (0, 12), (3000, 1)), "", 'the lesson "The 1-2-1 pattern"'),
        (timed(board("*. .. .."), (0, 5), (3000, 0)), "bad luck", "no-guess mode"),
    ],
)
def test_a_slow_game_gets_what_went_well_and_one_thing_to_try(recording, went_well, to_try):
    summary = summary_of(recording)
    lines = summary.plain_lines()
    assert not summary.fast and not re.search(JARGON, " ".join(lines))
    assert (
        went_well in lines[0] and lines[-1].startswith("One thing to try") and to_try in lines[-1]
    )


def test_a_player_is_fast_by_their_usual_pace_before_this_games():
    assert summary_of(win(200)).fast and not summary_of(win(200), Usual(0.5, True)).fast
    assert summary_of(win(5000), Usual(2, True)).fast
    assert not summary_of(timed(FIELD, (0, 0), FLAG, (100, at(2, 2)))).fast  # too little to tell


@pytest.mark.parametrize(
    ("usual", "words"), [(1, "1.0 s faster"), (2, "1.0 s slower"), (1.33, "About your usual")]
)
def test_a_win_is_judged_by_what_its_board_allowed(usual, words):
    summary = summary_of(win(1000), Usual(usual, True))
    assert summary.speed_lines()[0].startswith(words)
    assert ("quicker" in summary.plain_lines()[0]) == ("faster" in words)


def test_a_graded_board_is_not_held_against_the_usual_pace():
    graded = replace(win(1000), deal=WALL._replace(grade=Grade.HARD))
    assert "usual" not in " ".join(summary_of(graded, Usual(2, True)).speed_lines())


def test_a_stray_flag_makes_nobody_a_flagger():
    flags = [(100, mine, Action.FLAG) for mine in FIELD.layout.mines()]
    assert not summary_of(timed(FIELD, (0, 0), *flags[:1])).flags
    assert summary_of(timed(FIELD, (0, 0), *flags[:5])).flags


def test_no_stall_is_larger_than_all_the_stalls():
    summary = summary_of(win(300, (2000, 12)))
    assert summary.account.ms[Item.STALLS] == 1300
    assert "a stall that cost 1.3 s" in summary.highlight.text


def test_one_who_never_flags_is_never_told_to():
    summary = summary_of(win(2000, (900, 1, Action.FLAG)), Usual(0.5, flags=False))
    summary.route = route_without_flags(WALL.layout)
    text = " ".join([*summary.plain_lines(), *summary.speed_lines(), summary.clicks_page().text])
    assert "5 clicks; 4 would do without flags" in text
    assert "Chords" not in text and "its flags" not in text


def test_a_route_without_flags_clears_the_board_in_its_3bv():
    route = route_without_flags(FIELD.layout)
    figures = figures_of(route.recording(FIELD).game())
    assert (figures.result, figures.flagless, figures.clicks) == ("won", True, figures.bbbv)
