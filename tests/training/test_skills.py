from sweeper.model.game import Game
from sweeper.model.moves import Action
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake
from sweeper.training.skills import Stall, analyse
from tests.review.test_causes import timed
from tests.support import board
from tests.training.players import played
from tests.training.test_advice import skill_count

PLAIN, PATTERN = Technique.ONE_NUMBER, Technique.ONE_TWO_ONE
# Opened from the top, it shows 1 1 2 1 1 along a wall, with cells 10 to 14 behind it.
WALL = board("..... ..... .*.*. ..... *...*")


def analysis(*moves):
    found = analyse(played(WALL, 0, *moves), Solver())
    return found.counts, found.mistakes


def test_a_safe_move_meets_its_technique_and_is_timed_from_the_move_before():
    assert analysis(12, 10) == (
        {PATTERN: skill_count(1, 0, 3000), PLAIN: skill_count(1, 0, 3000)},
        [],
    )


def test_the_easiest_way_on_is_met_even_when_the_player_takes_a_harder_one():
    two_walls = board("..... ..... .*.*. *...* .*.*. ..... .....")
    counts = analyse(played(two_walls, 0, 34, 12, 22), Solver()).counts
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
    assert analyse(played(WALL, Game.note_hint, 0, 12), Solver()).counts == analysis(12)[0]


def test_nothing_counts_once_the_player_may_know_more_than_the_board_shows():
    assert analysis(12, Game.mark_assisted, 10, 11) == ({PATTERN: skill_count(1, 0, 3000)}, [])


def test_the_flags_before_a_chord_are_part_of_its_time():
    counts, _ = analysis(lambda game: game.flag(11), lambda game: game.chord(6))
    assert counts[PATTERN] == skill_count(1, 0, 6000)


def test_a_stall_is_kept_with_the_safe_move_that_ended_it():
    recording = timed(WALL, (0, 0), (4000, 11, Action.FLAG), (200, 12), (200, 10), (200, 14))
    assert analyse(recording, Solver()).stalls == [Stall(Mistake(2, 12, PATTERN), 3300)]


def test_only_a_miss_that_hit_a_mine_loses_the_game_to_its_technique():
    lost_to = [analyse(played(WALL, 0, cell), Solver()).lost_to for cell in (22, 24)]
    assert lost_to == [None, PATTERN]
