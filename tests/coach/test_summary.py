import re
from dataclasses import replace

import pytest

from sweeper.coach.account import largest_loss
from sweeper.coach.summary import Summary, Usual
from sweeper.model.moves import Action
from sweeper.model.options import Grade, Mode
from sweeper.model.played.metrics import figures_of
from sweeper.model.standing import Help, Origin
from sweeper.review.account import Account, Item, Moment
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
    moves = (0, 12), *more, (wait, 0), (wait, 2), (wait, 4)
    return replace(timed(WALL, *moves), origin=Origin.FRESH)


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
    ("usual", "words"), [(1, "1.0 s faster"), (2, "1.0 s slower"), (1.33, "About the usual 1.33")]
)
def test_a_win_is_judged_by_what_its_board_allowed(usual, words):
    summary = summary_of(win(1000), Usual(usual, True))
    assert summary.speed_lines()[0].startswith(words)
    assert ("quicker" in summary.plain_lines()[0]) == ("faster" in words)


@pytest.mark.parametrize(
    "change",
    [
        {"deal": WALL._replace(grade=Grade.HARD)},
        {"deal": WALL._replace(mode=Mode.FAIR)},
        {"help": Help(since=0)},
        *({"origin": origin} for origin in (Origin.KNOWN, Origin.CHOSEN, Origin.PRACTICE)),
    ],
)
def test_a_game_that_says_nothing_of_speed_is_not_held_against_the_usual_pace(change):
    summary = summary_of(replace(win(1000), **change), Usual(1, True))
    assert "usual" not in " ".join([*summary.speed_lines(), *summary.plain_lines()])


@pytest.mark.parametrize("game", [win(1000), replace(win(1000), moves=win(1000).moves[:3])])
@pytest.mark.parametrize("speed", [1, 1.33, 2])
def test_the_usual_pace_of_another_player_is_not_called_yours(game, speed):
    summary = summary_of(replace(game, player="Ann"), Usual(speed, True))
    text = " ".join([*summary.speed_lines(), *summary.plain_lines()])
    assert "usual" in text and not re.search("your? usual", text)


@pytest.mark.parametrize(
    ("stalls", "jumps", "text"),
    [
        (2000, 1000, "Largest loss: Stalls, 2.0 s."),
        (2000, 3000, "Largest loss apart from jumps: Stalls, 2.0 s."),
        (60, 0, "Largest loss: Stalls, 0.1 s."),
        (40, 3000, "No time went to stalls or idle clicks."),
    ],
)
def test_the_largest_loss_agrees_with_the_bar(stalls, jumps, text):
    ms = {Item.STALLS: stalls, Item.JUMPS: jumps, Item.WORK: 9000}
    assert largest_loss(Account({item: [Moment(0, ms.get(item, 0))] for item in Item})) == text


def test_a_stray_flag_makes_nobody_a_flagger():
    flags = [(100, mine, Action.FLAG) for mine in FIELD.layout.mines()]
    assert not summary_of(timed(FIELD, (0, 0), *flags[:1])).flags
    assert summary_of(timed(FIELD, (0, 0), *flags[:5])).flags


def test_one_who_plays_both_ways_gets_a_route_in_the_style_of_the_game():
    flags = [(100, mine, Action.FLAG) for mine in FIELD.layout.mines()]
    chord = (100, at(1, 0), Action.CHORD)
    assert not summary_of(win(200), Usual(3, flags=True)).flags
    assert summary_of(timed(FIELD, (0, 0), *flags, chord), Usual(3, flags=False)).flags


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
