import struct
from dataclasses import replace

import pytest

from sweeper.model.options import SPEED_BEGINNER
from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.advice import Advice, Finding, Remedy
from sweeper.training.advice_words import advice_parts, conclusion, remedy_label
from sweeper.training.mistakes import Mistake
from sweeper.training.past import Past, PastGame, Skill, Spot
from sweeper.training.report import report_on
from sweeper.training.skills import SkillCount
from tests.support import EXPERT

PLAIN, PATTERN, GROUPS = Technique.ONE_NUMBER, Technique.ONE_TWO_ONE, Technique.GROUPS
STALL = Spot(0, Mistake(3, 4, PATTERN))


def skill_count(met, missed=0, *times):
    return SkillCount(met, missed, struct.pack(f">{len(times)}H", *times))


def game(counts=None, pace=300, **seconds):
    """A strong player's Expert win, but for the seconds and the counts that are given."""
    seconds = {"stalls": 1, "no_effect": 4, "idle_flags": 0, "jumps": 4, "work": 35} | seconds
    time = {Item(name): 1000 * value for name, value in seconds.items()}
    counts = {PLAIN: skill_count(120, 0, pace)} | (counts or {})
    return PastGame(0, 0, EXPERT, True, 180, False, time, counts)


def lost(technique=None, **more):
    counts = {technique: skill_count(5, 1)} if technique else {}
    return replace(game(counts), won=False, lost_to=technique, **more)


def report_of(games, fewest=120):
    """The newest first."""
    games = [replace(each, id=index, started=-index) for index, each in enumerate(games)]
    return report_on(Past(games, stalls=[STALL]), lambda game: fewest)


@pytest.mark.parametrize(
    ("games", "name", "remedy"),
    [
        ([game()] * 9, "clicks", Remedy.REVIEW),
        ([replace(game(), flagless=True)] * 9, "clicks", Remedy.FLAG_LESSON),
        ([game(no_effect=20)] * 9, "no_effect", Remedy.REVIEW),
        ([game(stalls=10, no_effect=11, work=50)] * 9, "stalls", Remedy.STALL_DRILLS),
        ([game(idle_flags=8)] * 9, "idle_flags", Remedy.FLAG_LESSON),
        ([game(jumps=12)] * 9, "jumps", Remedy.REVIEW),
        ([replace(game(jumps=12), shape=SPEED_BEGINNER)] * 9, "clicks", Remedy.REVIEW),
        ([game(pace=2500, work=300)] * 9, "work", Remedy.TECHNIQUE),
        ([game(stalls=20)] * 9 + [lost(PATTERN)] * 3, "1-2-1", Remedy.TECHNIQUE),
        ([game()] * 9 + [lost(lost_to_guess=True)] * 5, None, Remedy.GUESS_LESSON),
        ([game()] * 9 + [lost(lost_to_slip=True)] * 5, "clicks", Remedy.REVIEW),
        ([game()] * 9 + [lost(lost_to_slip=True)] * 9, None, Remedy.REVIEW),
        ([lost(lost_to_slip=True)] * 5, None, Remedy.REVIEW),
    ],
)
def test_each_kind_of_player_hears_their_own_advice(games, name, remedy):
    advice = report_of(games).advice
    assert (advice.name, advice.remedy) == (name, remedy)


def test_advice_comes_with_its_evidence_and_an_example():
    report = report_of([game(no_effect=10), game(no_effect=30), *[game(no_effect=20)] * 3])
    assert report.advice.game == 1
    assert "take 20.0 s of your average win of 60.0 s" in conclusion(report)[1]
    assert "180 clicks on average, where 120 would do" in conclusion(report_of([game()] * 5))[1]
    assert report_of([game(stalls=10)] * 5).advice.stalls == (STALL,)


@pytest.mark.parametrize("finding", Finding)
def test_every_finding_has_words(finding):
    for item in Item:
        assert "{" not in "".join(advice_parts(Advice(finding, Remedy.REVIEW, 3, 9, PATTERN, item)))
    assert len({remedy_label(Advice(finding, each, 3, 9)) for each in Remedy}) == len(Remedy)


def test_routes_are_wanted_only_when_the_advice_comes_down_to_clicks():
    assert not report_of([game(stalls=10)] * 5, fewest=None).wants_routes
    report = report_of([game()] * 5, fewest=None)
    assert report.wants_routes and report.advice is None
    assert conclusion(report_of([game()] * 5, fewest=175))[0].startswith("Nothing stands out")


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
    rare_miss = replace(game({PLAIN: skill_count(60, 1)}), won=False, lost_to=PLAIN)
    report = report_of([game()] * 80 + [rare_miss] * 20)
    assert (report.weakest, report.advice.name) == (None, "clicks")
    assert report_of([game()] * 60 + [rare_miss] * 40).advice.name == "one-number"


@pytest.mark.parametrize(
    ("rounds", "evidence"), [(5, "5 of your last 15"), (60, "50 of your last 150")]
)
def test_the_evidence_counts_the_games_that_ended_in_their_opening(rounds, evidence):
    opening = replace(lost(), counts={})
    assert evidence in conclusion(report_of([opening, game(), lost(PATTERN)] * rounds))[1]


def test_a_player_who_never_flags_hears_that_the_fewest_clicks_take_flags():
    assert "takes flags" in conclusion(report_of([replace(game(), flagless=True)] * 5))[1]
    assert "flags" not in conclusion(report_of([game()] * 5))[1]


def test_a_weakness_that_is_long_mended_is_forgotten():
    assert report_of([game({GROUPS: skill_count(1)})] * 100 + [lost(GROUPS)] * 500).weakest is None


def test_a_technique_is_slow_only_if_it_takes_much_of_the_time():
    assert report_of([game({PATTERN: skill_count(4, 0, 2000)})] * 9).weakest is PATTERN
    assert report_of([game({PATTERN: skill_count(1, 0, 2000)})] * 9).weakest is None


def test_a_technique_is_reliable_once_it_is_often_met_and_hardly_missed():
    games = [game({PATTERN: skill_count(4, 1), GROUPS: skill_count(1)})] * 9
    assert report_of(games).reliable == {PLAIN}


def test_recent_games_are_set_against_earlier_ones():
    quick, slow = ({PATTERN: skill_count(2, *rest)} for rest in ((0, 400, 500), (1, 900)))
    report = report_of([game(quick, work=30)] * 6 + [game(slow, work=50)] * 6)
    skill = report.techniques[list(Technique).index(PATTERN)]
    assert (skill.overall, skill.recent) == (Skill(24, 6, 500), Skill(12, 0, 450))
    assert (skill.earlier, report.games, report.recent_games) == (Skill(12, 6, 900), 12, 6)
    assert [period.time[Item.WORK] / 1000 for period in report.periods] == [50, 50, 30, 30]
    assert (report.best.time[Item.WORK], report.wins.time[Item.WORK]) == (30_000, 40_000)


def test_a_rare_gamble_on_a_hard_spot_does_not_come_before_clicks():
    report = report_of([game()] * 19 + [game({GROUPS: skill_count(3, 3)})])
    assert (report.weakest, report.advice.name) == (GROUPS, "clicks")
