import struct

from sweeper.model.game import Game
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake
from sweeper.training.report import AgedCount, Skill, SkillCounts, report_on
from sweeper.training.skills import SkillCount, analyse
from tests.support import board
from tests.training.players import played

PLAIN, PATTERN, GROUPS = Technique.ONE_NUMBER, Technique.ONE_TWO_ONE, Technique.GROUPS
# Opened from the top, it shows 1 1 2 1 1 along a wall, with cells 10 to 14 behind it.
WALL = board("..... ..... .*.*. ..... *...*")


def skill_count(met, missed=0, *times):
    return SkillCount(met, missed, struct.pack(f">{len(times)}H", *times))


def report_of(games):
    """The newest first."""
    aged = {
        technique: [
            AgedCount(age, *game[technique]) for age, game in enumerate(games) if technique in game
        ]
        for technique in Technique
    }
    return report_on(SkillCounts(len(games), aged))


def analysis(*moves):
    return analyse(played(WALL, 0, *moves), Solver())


def test_a_safe_move_meets_its_technique_and_is_timed_from_the_move_before():
    assert analysis(12, 10) == (
        {PATTERN: skill_count(1, 0, 3000), PLAIN: skill_count(1, 0, 3000)},
        [],
    )


def test_the_easiest_way_on_is_met_even_when_the_player_takes_a_harder_one():
    two_walls = board("..... ..... .*.*. *...* .*.*. ..... .....")
    counts, _ = analyse(played(two_walls, 0, 34, 12, 22), Solver())
    assert (counts[PLAIN], counts[PATTERN]) == (skill_count(1), skill_count(3, 1, 3000, 3000))


def test_a_guess_misses_the_easiest_way_on():
    assert analysis(22) == ({PATTERN: skill_count(1, 1)}, [Mistake(1, 10, PATTERN)])


def test_a_mine_misses_the_technique_that_proves_it():
    counts, mistakes = analysis(12, 11)
    assert counts[PLAIN] == skill_count(1, 1)
    assert mistakes == [Mistake(2, 11, PLAIN)]


def test_a_hint_is_a_miss_and_the_move_that_it_helps_counts_for_nothing():
    assert analysis(Game.note_hint, 12, 10) == (
        {PATTERN: skill_count(1, 1), PLAIN: skill_count(1, 0, 3000)},
        [],
    )
    assert analysis(Game.note_hint) == ({PATTERN: skill_count(1, 1)}, [])


def test_a_hint_on_where_to_start_misses_nothing():
    assert analyse(played(WALL, Game.note_hint, 0, 12), Solver()) == analysis(12)


def test_nothing_counts_once_the_player_may_know_more_than_the_board_shows():
    assert analysis(12, Game.mark_assisted, 10, 11) == ({PATTERN: skill_count(1, 0, 3000)}, [])


def test_recent_games_are_set_against_earlier_ones():
    report = report_of(
        [{PATTERN: skill_count(2, 0, 400, 500)}] * 5 + [{PATTERN: skill_count(2, 1, 900)}] * 5
    )
    skill = report.techniques[list(Technique).index(PATTERN)]
    assert skill == (PATTERN, 20, 5, 500, Skill(10, 0, 450), Skill(10, 5, 900))
    assert report.techniques[0][:4] == (PLAIN, 0, 0, None)
    assert (report.games, report.recent_games) == (10, 5)


def test_too_few_games_give_no_conclusion():
    report = report_of([{PATTERN: skill_count(3, 3)}] * 9)
    assert report.weakest is None
    assert "too few games" in report.sentence


def test_a_real_gap_outweighs_more_slips_in_plain_moves():
    report = report_of([{PLAIN: skill_count(150, 2), GROUPS: skill_count(2, 1)}] * 10)
    assert report.weakest is GROUPS
    assert report.sentence == "What costs you the most: Groups."


def test_a_weakness_that_is_long_mended_is_forgotten():
    games = [{PATTERN: skill_count(9, 1), GROUPS: skill_count(1)}] * 100 + [
        {GROUPS: skill_count(1, 1)}
    ] * 500
    assert report_of(games).weakest is PATTERN


def test_without_misses_it_is_time_that_costs():
    game = {
        PLAIN: skill_count(90, 0, 300),
        PATTERN: skill_count(4, 0, 1000),
        GROUPS: skill_count(1, 0, 2000),
    }
    assert report_of([game] * 10).weakest is PATTERN
    assert "the most time: The 1-2-1" in report_of([game] * 10).sentence
    assert report_of([game] * 10 + [{PLAIN: skill_count(1, 1)}]).weakest is PATTERN
    assert report_of([game] * 10 + [{GROUPS: skill_count(1, 1)}]).weakest is GROUPS
    assert report_of([{PLAIN: skill_count(90, 0, 300)}] * 10).weakest is None
