import struct
from dataclasses import replace
from random import Random

import pytest

from sweeper.model.options import SPEED_BEGINNER
from sweeper.model.played.metrics import Figures, Result
from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.advice import Advice, Finding, Remedy
from sweeper.training.advice_words import advice_parts, change_text, conclusion, remedy_label
from sweeper.training.follow_up import Change
from sweeper.training.mistakes import Mistake
from sweeper.training.past import Past, PastGame, Skill, Spot
from sweeper.training.report import report_on
from sweeper.training.skills import SkillCount
from sweeper.training.speed.peers import Factor, Style
from tests.support import EXPERT

PLAIN, PATTERN, GROUPS = Technique.ONE_NUMBER, Technique.ONE_TWO_ONE, Technique.GROUPS
STALL = Spot(0, Mistake(3, 4, PATTERN))


def skill_count(met, missed=0, *times):
    return SkillCount(met, missed, struct.pack(f">{len(times)}H", *times))


def game(counts=None, pace=300, clicks=197, effective=170, flagless=False, **seconds):
    """An Expert win in line with its peers, but for the seconds and the counts that are given."""
    seconds = {"stalls": 1, "no_effect": 4, "idle_flags": 0, "jumps": 4, "work": 38} | seconds
    time = {Item(name): 1000 * value for name, value in seconds.items()}
    counts = {PLAIN: skill_count(120, 0, pace)} | (counts or {})
    figures = Figures(Result.WON, sum(time.values()), 160, 160, clicks, 0, 0, flagless, effective)
    return PastGame(0, 0, EXPERT, True, True, figures, time, counts)


def small(**seconds):
    """A win at a level that has no peers."""
    return replace(game(**seconds), shape=SPEED_BEGINNER)


def lost(technique=None, **more):
    counts = {technique: skill_count(5, 1)} if technique else {}
    return replace(game(counts), won=False, speed_win=False, lost_to=technique, **more)


def report_of(games, stalls=(STALL,)):
    """The newest first."""
    games = [replace(each, id=index, started=-index) for index, each in enumerate(games)]
    return report_on(Past(games, stalls=stalls))


NO_FLAG = {"flagless": True, "clicks": 214, "effective": 195}
IDLE = game(clicks=240)


@pytest.mark.parametrize(
    ("games", "name", "remedy"),
    [
        ([IDLE] * 9, "no_effect", Remedy.REVIEW),
        ([game(clicks=178)] * 9, "clicks_per_second", Remedy.STALL_DRILLS),
        ([game(stalls=12, work=50)] * 9, "stalls", Remedy.STALL_DRILLS),
        ([game(clicks=225, effective=195)] * 9, "clicks", Remedy.REVIEW),
        ([game(clicks=225, effective=195, idle_flags=4)] * 9, "idle_flags", Remedy.FLAG_LESSON),
        ([game(flagless=True, clicks=240, effective=220)] * 9, "clicks", Remedy.REVIEW),
        ([small(stalls=9)] * 9, "stalls", Remedy.STALL_DRILLS),
        ([small(no_effect=20)] * 9, "no_effect", Remedy.REVIEW),
        ([small(idle_flags=8)] * 9, "idle_flags", Remedy.FLAG_LESSON),
        ([small(jumps=40)] * 9, "jumps", Remedy.REVIEW),
        ([game(pace=2500, work=300)] * 9, "work", Remedy.TECHNIQUE),
        ([game(stalls=20)] * 9 + [lost(PATTERN)] * 3, "1-2-1", Remedy.TECHNIQUE),
        ([game()] * 9 + [lost(lost_to_guess=True)] * 5, "guesses", Remedy.GUESS_LESSON),
        ([game()] * 9 + [lost(lost_to_slip=True)] * 9, "slips", Remedy.REVIEW),
        ([lost(lost_to_slip=True)] * 5, "slips", Remedy.REVIEW),
    ],
)
def test_each_kind_of_player_hears_their_own_advice(games, name, remedy):
    report = report_of(games)
    assert (report.advice.name, report.advice.remedy) == (name, remedy)
    assert "{" not in "".join(conclusion(report))


def test_a_factor_comes_with_its_peers_its_worth_and_a_typical_game():
    report = report_of([game(clicks=clicks) for clicks in (400, 230, 240, 220, 250)])
    assert conclusion(report)[1] == (
        "Your correctness is 0.71. Players of your style and speed have 0.86. "
        "Closing that gap is worth 8.3 s a game."
    )
    assert (report.advice.game, report.speed.next_step.speed) == (2, 4)
    assert report_of([game(stalls=12, work=50)] * 5).advice.stalls == (STALL,)


def test_stalls_that_mostly_end_in_a_plain_move_call_for_drills_in_searching():
    search = Spot(1, Mistake(3, 4, PLAIN))
    for stalls in ([search, search, STALL], []):
        advice = report_of([game(stalls=12, work=50)] * 5, stalls).advice
        assert advice.remedy is Remedy.SEARCH_DRILLS


@pytest.mark.parametrize("style", [{}, NO_FLAG])
def test_a_player_in_line_with_those_of_their_style_hears_that_nothing_is_behind(style):
    report = report_of([game(**style)] * 9 + [lost(lost_to_slip=True)] * 5)
    assert (report.advice, conclusion(report)[0]) == (None, "You have no weak spot.")


def test_a_player_who_plays_both_ways_is_judged_by_the_commoner():
    speed = report_of([game(**NO_FLAG)] * 5 + [IDLE] * 4).speed
    assert (speed.style, speed.wins, speed.behind) == (Style.NO_FLAG, 5, None)


@pytest.mark.parametrize("win", [game(work=110), game(work=20), small()])
def test_there_are_no_peers_outside_the_data(win):
    report = report_of([win] * 9)
    assert (report.speed.peers, report.speed.next_step, report.speed.behind) == (None, None, None)
    assert conclusion(report)[0].startswith("Nothing stands out")


@pytest.mark.parametrize("usual", [game(), IDLE, small()])
@pytest.mark.parametrize(
    "odd",
    [
        game(stalls=900),
        game(clicks=900, no_effect=200),
        game({GROUPS: skill_count(9, 9)}),
        game({GROUPS: skill_count(9, 0, 9000)}),
        lost(GROUPS),
    ],
)
def test_two_odd_games_change_nothing(usual, odd):
    with_odd = [replace(odd, shape=usual.shape)] * 2 + [usual] * 7
    assert conclusion(report_of(with_odd)) == conclusion(report_of([usual] * 7))


def test_speed_is_that_of_the_level_that_has_had_most_time():
    assert report_of([game()] * 5 + [small(work=1)] * 20).speed.shape == EXPERT
    assert report_of([game()] * 4 + [small(work=1)] * 5).speed.shape == SPEED_BEGINNER
    assert "Win 2 more games" in conclusion(report_of([game(), small()] * 3))[1]


def test_wins_with_help_are_not_passed_over_in_silence():
    helped = replace(game(), won=False, speed_win=False)
    assert "6 wins had help" in conclusion(report_of([helped] * 6))[1]


@pytest.mark.parametrize("finding", Finding)
def test_every_finding_has_words(finding):
    speed = report_of([IDLE] * 5).speed
    for item in Item:
        advice = Advice(finding, Remedy.REVIEW, 3, 9, PATTERN, item, speed=speed)
        assert "{" not in "".join(advice_parts(advice))
    assert len({remedy_label(Advice(finding, each, 3, 9)) for each in Remedy}) == len(Remedy)


def noisy(seed, count, clicks):
    dice = Random(seed)
    return [game(clicks=round(dice.gauss(clicks, 12))) for _ in range(count)]


def advised(games, name):
    return [replace(games[0], advised=[name]), *games[1:]]


def test_advice_is_noted_once_and_followed_up():
    before = noisy(1, 20, 240)
    assert report_of([lost(), small(), *before]).advised_after == 0
    assert report_of([small(), *before]).advised_after == 1
    assert report_of([IDLE, *advised(before, "no_effect")]).advised_after is None
    report = report_of(noisy(2, 30, 220) + advised(before, "no_effect"))
    assert change_text(report.change) == (
        "Over your last 30 wins, correctness rose from 0.71 to 0.79."
    )
    assert "fell" in change_text(report_of(noisy(2, 30, 270) + advised(before, "no_effect")).change)


def test_noise_a_few_games_and_a_change_that_was_not_advised_get_no_word():
    for seed in range(40):
        games = noisy(seed, 30, 240) + advised(noisy(seed + 100, 20, 240), "no_effect")
        assert report_of(games).change is None
    assert report_of(noisy(2, 9, 200) + advised(noisy(1, 20, 240), "no_effect")).change is None
    assert report_of(noisy(2, 30, 200) + noisy(1, 20, 240)).change is None


def test_advice_on_a_technique_or_on_lost_games_is_followed_up_too():
    mended = [game({PATTERN: skill_count(5)})] * 20
    change = report_of(mended + advised([lost(PATTERN)] * 9, "1-2-1")).change
    assert change == Change(PATTERN, 0.2, 0, 20)
    change = report_of(mended + advised([lost(lost_to_slip=True), game()] * 9, "slips")).change
    assert change_text(change) == "Slips lost 50% of your games before the advice, 0% since."


def test_every_change_has_words_of_its_own():
    subjects = (*Factor, PATTERN, "slips", "guesses")
    texts = {change_text(Change(each, 1, after, 30)) for each in subjects for after in (0.5, 2)}
    assert len(texts) == 12 and "{" not in "".join(texts)


def test_too_few_games_give_no_conclusion():
    report = report_of([game({PATTERN: skill_count(3, 3)}, stalls=30)] * 4)
    assert (report.weakest, report.advice) == (None, None)
    assert "Win 1 more game" in conclusion(report)[1]


def test_a_few_misses_among_many_do_not_stand_out():
    usual = game({PLAIN: skill_count(150, 1), PATTERN: skill_count(5, 1)})
    assert report_of([usual] * 9 + [game({GROUPS: skill_count(4, 3)})]).weakest is None
    assert report_of([game()] * 9 + [game({GROUPS: skill_count(4, 3)})]).weakest is GROUPS
    assert report_of([usual] * 9 + [game({GROUPS: skill_count(2, 1)})] * 9).weakest is GROUPS


def test_a_champion_who_loses_some_games_to_a_rare_plain_miss_does_not_lack_one_number():
    rare_miss = replace(
        game({PLAIN: skill_count(60, 1)}), won=False, speed_win=False, lost_to=PLAIN
    )
    report = report_of([game()] * 80 + [rare_miss] * 20)
    assert (report.weakest, report.advice) == (None, None)
    assert report_of([game()] * 60 + [rare_miss] * 40).advice.name == "one-number"


@pytest.mark.parametrize(
    ("rounds", "evidence"), [(5, "5 of your last 15"), (60, "50 of your last 150")]
)
def test_the_evidence_counts_the_games_that_ended_in_their_opening(rounds, evidence):
    opening = replace(lost(), counts={})
    assert evidence in conclusion(report_of([opening, game(), lost(PATTERN)] * rounds))[1]


def test_a_weakness_that_is_long_mended_is_forgotten():
    assert report_of([game({GROUPS: skill_count(1)})] * 100 + [lost(GROUPS)] * 500).weakest is None


@pytest.mark.parametrize(("ms", "weakest"), [(1199, None), (1200, PATTERN)])
def test_a_technique_is_slow_from_four_times_a_plain_move(ms, weakest):
    assert report_of([game({PATTERN: skill_count(20, 0, ms)}, pace=300)] * 9).weakest is weakest


@pytest.mark.parametrize(("ms", "weakest"), [(4990, None), (5010, PATTERN)])
def test_a_technique_is_slow_from_a_tenth_of_the_time(ms, weakest):
    assert report_of([game({PATTERN: skill_count(1, 0, ms)}, pace=300)] * 9).weakest is weakest


def test_a_technique_is_reliable_once_it_is_often_met_and_hardly_missed():
    games = [game({PATTERN: skill_count(4, 1), GROUPS: skill_count(3)})] * 9
    assert report_of(games).reliable == set()
    assert report_of([*games, game({PATTERN: skill_count(4)})]).reliable == {PLAIN}


def test_a_few_easy_boards_make_nothing_reliable():
    assert report_of([small()] * 19).reliable == set()
    assert report_of([small()] * 20).reliable == {PLAIN}


def test_recent_games_are_set_against_earlier_ones():
    quick, slow = ({PATTERN: skill_count(2, *rest)} for rest in ((0, 400, 500), (1, 900)))
    report = report_of([game(quick, work=30)] * 6 + [game(slow, work=50)] * 6)
    skill = report.techniques[list(Technique).index(PATTERN)]
    assert (skill.overall, skill.recent) == (Skill(24, 6, 500), Skill(12, 0, 450))
    assert (skill.earlier, report.games, report.recent_games) == (Skill(12, 6, 900), 12, 6)
    assert [period.time[Item.WORK] / 1000 for period in report.periods] == [50, 50, 30, 30]
    assert (report.best.time[Item.WORK], report.wins.time[Item.WORK]) == (30_000, 40_000)


def test_a_rare_gamble_on_a_hard_spot_is_no_habit():
    report = report_of([game()] * 19 + [game({GROUPS: skill_count(3, 3)})])
    assert (report.weakest, report.advice) == (GROUPS, None)


def test_dropping_flags_is_not_taken_for_what_came_of_the_advice():
    before = [replace(IDLE, advised=["no_effect"]), *[IDLE] * 19]
    assert report_of([game()] * 15 + before).change
    assert report_of([game(**NO_FLAG)] * 15 + before).change is None


def test_the_typical_game_is_in_the_style_that_the_advice_is_on():
    assert report_of([game(**NO_FLAG)] * 9 + [IDLE] * 12).advice.game >= 9
