from dataclasses import replace

import pytest

from sweeper.controller.core.history.analysis import analyse_waiting, skills_report
from sweeper.controller.core.history.importing import import_replays
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.model.errors import CancelledError
from sweeper.model.progress import ignore_progress
from sweeper.review.account import Item
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.storage.games.history import load_game
from sweeper.storage.games.players import edit_player
from sweeper.storage.training import due_drills
from sweeper.training.advice import Finding
from sweeper.training.mistakes import drill_from
from sweeper.training.past import Skill
from tests.review.test_causes import timed
from tests.support import EXPERT, FIXTURES, ROOT, board
from tests.training.players import change, played, simulated_game, store
from tests.training.test_skills import WALL

PLAYERS = ROOT.parent / "shared" / "players"
GUESS = played(WALL, 0, 22)


@pytest.fixture
def database(home):
    return Database(str(home))


def analyse(database, player=None):
    return analyse_waiting(database, ignore_progress, player)


def missed(database, player=None):
    return sum(skill.overall.missed for skill in skills_report(database, player).techniques)


@pytest.mark.parametrize(
    "lacks", [Technique.ONE_ONE, Technique.ONE_TWO, Technique.REDUCED, Technique.GROUPS]
)
def test_a_player_who_lacks_a_technique_is_weakest_at_it_and_gets_its_drills(database, lacks):
    store(database, *(simulated_game(seed, lacks) for seed in range(12)))
    assert analyse(database) == 12
    assert skills_report(database).weakest is lacks
    drills = due_drills(database, None, 0, 99)
    assert {drill.mistake.technique for drill in drills} == {lacks}
    cut = (drill_from(load_game(database, each.game), each.mistake, Solver()) for each in drills)
    assert next(filter(None, cut)).technique is lacks


def test_each_game_is_analysed_once(database):
    store(database, GUESS, GUESS)
    assert (analyse(database), analyse(database)) == (2, 0)
    assert missed(database) == 2
    change(database, "UPDATE games SET analysed = 0")
    assert (analyse(database), missed(database)) == (2, 2)


def test_a_game_and_its_own_replay_marked_as_the_users_count_once(database, tmp_path):
    game = replace(GUESS, started=1_700_000_000_123)
    store(database, game)
    (tmp_path / "own.evf").write_bytes(write_evf(replace(game, player="Me")))
    assert import_replays(database, [str(tmp_path / "own.evf")], ignore_progress).imported == 1
    edit_player(database, "Me", "Me", own=True)
    analyse(database)
    analyse(database, "Me")
    assert (missed(database), missed(database, "Me")) == (1, 1)


def test_a_game_that_can_be_resumed_waits(database):
    store(database, GUESS)
    change(database, "UPDATE games SET resumable = 1")
    assert (analyse(database), missed(database)) == (0, 0)


def test_a_game_that_is_played_on_during_its_analysis_waits(database):
    def play_on(done):
        change(database, "UPDATE games SET revision = revision + 1")

    store(database, GUESS)
    assert (analyse_waiting(database, play_on), missed(database)) == (0, 0)


def test_the_recent_games_are_those_played_last_not_those_stored_last(database):
    store(database, replace(GUESS, started=2000), replace(played(WALL, 0, 12), started=1000))
    analyse(database)
    (skill,) = (each for each in skills_report(database).techniques if each.overall.met)
    assert (skill.recent, skill.earlier) == (Skill(1, 1), Skill(1, 0, 3000))


def test_games_too_old_to_be_timed_still_count_in_the_sums(database, monkeypatch):
    monkeypatch.setattr("sweeper.storage.skills.DETAILED_GAMES", 4)
    store(database, *[GUESS] * 2, *[played(WALL, 0, 12)] * 6)
    change(database, "UPDATE games SET started = id")
    analyse(database)
    report = skills_report(database)
    (skill,) = (each for each in report.techniques if each.overall.met)
    assert (report.games, skill.recent, skill.earlier) == (8, Skill(4, 0, 3000), Skill(4, 2))


def test_drills_that_are_being_learnt_come_before_the_newest_mistakes(database):
    oldest, older, newest = store(database, GUESS, GUESS, GUESS)
    analyse(database)
    change(database, "UPDATE drills SET tries = 1, due = 5 WHERE game = ?", oldest)
    assert [drill.game for drill in due_drills(database, None, 5, 9)] == [oldest, newest, older]


def test_each_player_has_skills_of_their_own(database):
    store(database, GUESS, *[replace(GUESS, player="O'Hara")] * 2)
    assert (analyse(database, "O'Hara"), analyse(database)) == (2, 1)
    assert [missed(database, name) for name in (None, "O'Hara", "nobody")] == [1, 2, 0]


def test_games_from_the_first_release_are_analysed(database, home):
    home.mkdir()
    (home / "sweeper.db").write_bytes((FIXTURES / "version-1.db").read_bytes())
    assert analyse(database) == len(database.rows("SELECT 1 FROM games WHERE resumable IS NULL"))
    assert skills_report(database).games > 0


def test_a_wasted_right_click_does_not_cost_a_game_its_no_flag_standing(database):
    wasted, flagged = (played(WALL, 0, lambda game, at=at: game.flag(at)) for at in (0, 11))
    store(database, wasted, flagged)
    change(database, "UPDATE games SET flagless = 1 - flagless")
    analyse(database)
    assert [row[0] for row in database.rows("SELECT flagless FROM games ORDER BY id")] == [1, 0]


def test_analysis_can_be_cancelled_and_taken_up_again(database):
    def cancel(done):
        if done:
            raise CancelledError

    store(database, GUESS, GUESS)
    with pytest.raises(CancelledError):
        analyse_waiting(database, cancel)
    analyse(database)
    assert missed(database) == 2


def test_a_damaged_game_is_passed_over_for_good(database):
    first, _ = store(database, GUESS, GUESS)
    change(database, "UPDATE plays SET moves = 'x' WHERE game = ?", first)
    assert (analyse(database), analyse(database), missed(database)) == (2, 0, 1)


@pytest.mark.parametrize("value", ["'x'", "x'ff'", "9e999", "-5", "1.5", "CAST(x'c3' AS TEXT)"])
def test_damaged_values_cost_only_their_rows(database, value):
    columns = ["skills.technique", "skills.met", "skills.missed", "skills.times"]
    columns += [f"drills.{name}" for name in ("move", "cell", "technique", "tries", "streak")]
    games = store(database, *[GUESS] * len(columns))
    analyse(database)
    for game, column in zip(games, columns, strict=True):
        table, name = column.split(".")
        change(database, f"UPDATE {table} SET {name} = {value} WHERE game = ?", game)
    assert missed(database) == 5
    assert len(due_drills(database, None, 0, 99)) == 4
    for column in ("accounts.work", "accounts.lost_to", "stalls.cell", "stalls.technique"):
        table, name = column.split(".")
        change(database, "REPLACE INTO stalls VALUES (?, 1, 10, '1-1', 900)", games[0])
        change(database, f"UPDATE {table} SET {name} = {value} WHERE game = ?", games[0])
        assert missed(database) == 5


def test_a_new_analysis_drops_the_drills_of_other_causes_and_keeps_the_progress_on_true_ones(
    database,
):
    true, opening = store(database, GUESS, played(WALL, 0, 22, wait=0.2))
    for game in (true, opening):
        change(database, "INSERT INTO drills VALUES (?, 1, 10, 'one-number', 2, 1, 5)", game)
    assert due_drills(database, None, 5, 9) == []
    analyse(database)
    (drill,) = due_drills(database, None, 5, 9)
    assert (drill.game, drill.repetition.streak) == (true, 1)
    assert drill.mistake.technique is Technique.ONE_TWO_ONE


def test_one_level_is_analysed_and_reported_without_the_others(database):
    store(database, GUESS, played(board("*. .. .."), 5, 0), replace(GUESS, player="A"))
    assert analyse_waiting(database, ignore_progress, None, WALL.shape) == 1
    assert skills_report(database, None, WALL.shape).waiting == 0
    assert (skills_report(database).games, skills_report(database).waiting) == (1, 1)


def test_the_games_of_a_player_marked_as_the_user_feed_the_users_skills(database):
    store(database, GUESS, replace(GUESS, player="A"), replace(GUESS, player="B"))
    change(database, "INSERT INTO own_players (player) VALUES ('A')")
    assert (analyse(database), missed(database)) == (2, 2)
    assert len(due_drills(database, None, 5, 9)) == 2


@pytest.mark.skipif(not PLAYERS.is_dir(), reason="the real players' games are not here")
@pytest.mark.parametrize(
    ("name", "advice", "item", "seconds"),
    [("d", "no_effect", Item.NO_EFFECT, 21.5), ("e", "stalls", Item.STALLS, 12.3)],
)
def test_real_players_who_take_as_long_hear_opposite_advice(database, name, advice, item, seconds):
    import_replays(database, [str(PLAYERS / f"player-{name}.zip")], ignore_progress)
    player = f"Player {name.upper()}"
    analyse_waiting(database, ignore_progress, player, EXPERT)
    report = skills_report(database, player, EXPERT)
    assert (report.advice.name, report.weakest) == (advice, None)
    assert report.wins.time[item] / 1000 == pytest.approx(seconds, abs=0.3)


def test_a_player_who_keeps_slipping_is_shown_the_latest_slip(database):
    slip = timed(WALL, (0, 0), (3000, 12), (200, 11))
    *_, latest = store(database, *(replace(slip, started=at) for at in range(1, 6)))
    analyse(database)
    report = skills_report(database)
    assert (report.advice.finding, report.advice.game) == (Finding.SLIPS, latest)
    assert report.weakest is None
