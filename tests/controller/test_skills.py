import pytest

from sweeper.controller.history.skills import analyse_waiting, skills_report
from sweeper.controller.jobs import Jobs
from sweeper.controller.practice import Trainer
from sweeper.dealing.dealer import ignore_progress
from sweeper.model.errors import CancelledError
from sweeper.solver.difficulty import position_technique
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.storage.training import due_drills
from tests.support import FIXTURES
from tests.training.players import change, played, simulated_game, store
from tests.training.test_skills import WALL

GUESS = played(WALL, 0, 22)


@pytest.fixture
def database(home):
    return Database(str(home))


def analyse(database):
    return analyse_waiting(database, ignore_progress)


def missed(database, player=None):
    return sum(skill.missed for skill in skills_report(database, player).techniques)


@pytest.mark.parametrize(
    "lacks", [Technique.ONE_ONE, Technique.ONE_TWO, Technique.REDUCED, Technique.GROUPS]
)
def test_a_player_who_lacks_a_technique_is_weakest_at_it_and_gets_its_drills(database, lacks):
    store(database, *(simulated_game(seed, lacks) for seed in range(12)))
    assert analyse(database) == 12
    assert skills_report(database).weakest is lacks
    trainer, solver = Trainer(database, Jobs()), Solver()
    own = len(database.rows("SELECT 1 FROM drills"))
    run = trainer.practise(count=own + 2)
    while not run.finished:
        position = run.field.position()
        assert position_technique(position, solver) is lacks
        run.open(min(solver.odds(position).safe))


def test_each_game_is_analysed_once(database):
    store(database, GUESS, GUESS)
    assert (analyse(database), analyse(database)) == (2, 0)
    assert missed(database) == 2
    change(database, "UPDATE games SET analysed = 0")
    assert (analyse(database), missed(database)) == (2, 2)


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
    store(database, GUESS._replace(started=2000), played(WALL, 0, 12)._replace(started=1000))
    analyse(database)
    (skill,) = (each for each in skills_report(database).techniques if each.met)
    assert (skill.recent, skill.earlier) == ((1, 1, None), (1, 0, 3000))


def test_games_too_old_to_be_timed_still_count_in_the_sums(database, monkeypatch):
    monkeypatch.setattr("sweeper.storage.training.TIMED_GAMES", 4)
    store(database, *[GUESS] * 2, *[played(WALL, 0, 12)] * 6)
    change(database, "UPDATE games SET started = id")
    analyse(database)
    report = skills_report(database)
    (skill,) = (each for each in report.techniques if each.met)
    assert (report.games, skill.recent, skill.earlier) == (8, (4, 0, 3000), (4, 2, None))


def test_drills_that_are_being_learnt_come_before_the_newest_mistakes(database):
    oldest, older, newest = store(database, GUESS, GUESS, GUESS)
    analyse(database)
    change(database, "UPDATE drills SET tries = 1, due = 5 WHERE game = ?", oldest)
    assert [drill.game for drill in due_drills(database, None, 5, 9)] == [oldest, newest, older]


def test_each_player_has_skills_of_their_own(database):
    store(database, GUESS, *[GUESS._replace(player="O'Hara")] * 2)
    analyse(database)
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
    assert database.rows("SELECT flagless FROM games ORDER BY id") == [(1,), (0,)]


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
    run, own = Trainer(database, Jobs()).practise(count=5), 0
    while not run.finished:
        own += "game of yours" in run.page.text
        run.open(min(Solver().odds(run.field.position()).safe))
    assert own == 4
    assert database.take_notices() == []


@pytest.mark.parametrize("player", [None, "A"])
def test_practice_from_a_report_keeps_to_its_technique_whatever_else_is_due(database, player):
    games = [simulated_game(seed, Technique.ONE_TWO) for seed in range(3)]
    games += [simulated_game(seed, Technique.ONE_ONE) for seed in range(3, 12)]
    store(database, *(game._replace(player=player) for game in games))
    analyse(database)
    for named in (Technique.ONE_TWO, Technique.ONE_ONE):
        report = skills_report(database, player)._replace(most_missed=named)
        run = Trainer(database, Jobs()).practise_weakest(report, player)
        assert run.page.technique is named and "a game of yours" in run.page.text
