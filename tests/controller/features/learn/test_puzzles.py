"""Puzzles in play, the rating that they move, and the stars that are told of."""

from contextlib import closing

import pytest

from sweeper.controller.core.history.analysis import analyse_waiting
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn.practice import Phase
from sweeper.controller.features.learn.progress import NewStars
from sweeper.controller.features.learn.puzzles import PuzzleChoice
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.model.progress import ignore_progress
from sweeper.solver.odds import Solver
from sweeper.storage.database import Database
from sweeper.storage.saver import Saver
from sweeper.training.progress import TO_BE_PRACTISED, Star
from sweeper.training.puzzles.making import make_puzzle
from tests.sessions import Timers
from tests.training.players import simulated_game, store


@pytest.fixture
def start(home):
    """Gives the trainer of one start of the program, and closes the last one."""
    trainers = []

    def trainer(timers=None):
        if trainers:
            trainers.pop().saver.close()
        database = Database(str(home))
        trainers.append(Trainer(database, Jobs(timers), Saver(database, pytest.fail)))
        return trainers[0]

    yield trainer
    trainers[0].saver.close()


def proven(run):
    return min(Solver().odds(run.field.position()).safe)


def unproven(run):
    odds = Solver().odds(run.field.position())
    return min(odds.puzzle.unknown - odds.safe - odds.mines)


def solve(run):
    while run.takes_moves:
        run.open(proven(run))


def test_solving_raises_the_rating_and_the_next_puzzle_follows_it(start):
    run = start().puzzles()
    assert abs(run.puzzle.rating - 800) <= 150 and run.ms is None
    solve(run)
    assert run.change > 100 and f"to {800 + run.change}." in run.page.text
    rating = run.rating
    run.go_on()
    assert abs(run.puzzle.rating - rating) <= 150 and run.phase is Phase.ASKING
    assert start().progress.now.rating.curve == (800, rating)


@pytest.mark.parametrize("miss", [lambda run: run.open(unproven(run)), lambda run: run.hint()])
def test_a_miss_costs_a_little_once_and_the_puzzle_goes_on(start, miss):
    run = start().puzzles(PuzzleChoice(seed=1))
    before = run.field.position()
    miss(run)
    assert run.field.position() == before and len(run.pages) > 1
    lowered = run.rating
    assert 750 < lowered < 800
    run.leave_pages()
    miss(run)
    solve(run)
    assert run.rating == lowered and "Solved" in run.page.text
    run.go_on()
    assert abs(run.puzzle.rating - lowered) <= 150
    rating = start().progress.now.rating
    assert (rating.now, rating.solved) == (lowered, 1)


def test_a_flag_is_a_free_note(start):
    run = start().puzzles(PuzzleChoice(seed=1))
    run.flag(cell := unproven(run))
    assert run.rating == 800 and cell in run.field.position().flags()


def test_only_the_first_attempt_at_a_puzzle_counts(start):
    choice = PuzzleChoice(first=make_puzzle(800, 1, Solver()))
    start().puzzles(choice).hint()
    again = start().puzzles(choice)
    lowered = again.rating
    solve(again)
    assert again.rating == lowered < 800 and "before" in again.page.text
    rating = start().progress.now.rating
    assert (rating.curve, rating.solved) == ((800, lowered), 1)


def test_a_run_begins_with_the_puzzle_that_was_left_or_made_ahead(start):
    left = start().puzzles().puzzle
    start().puzzles(PuzzleChoice(first=make_puzzle(900, 1, Solver())))
    run = start().puzzles()
    assert run.puzzle == left
    solve(run)
    trainer = start()
    stored = trainer.progress.now.next_puzzle
    assert trainer.puzzles().puzzle.code == stored != left.code


def test_a_damaged_stored_puzzle_is_passed_over(start):
    start().progress.set_next_puzzle("SWP1-AAAA")
    assert start().puzzles().takes_moves


def test_a_puzzle_that_is_not_ready_is_waited_for(start):
    timers = Timers()
    with closing(start(timers).puzzles(PuzzleChoice(rating=1000, count=1))) as run:
        assert run.phase is Phase.WAITING
        timers.until(lambda: run.takes_moves)
        solve(run)
        run.go_on()
        assert run.finished and "1 puzzle solved" in run.page.text


def test_a_star_is_told_as_it_is_earned_and_only_then(start, home):
    trainer, told = start(), []
    NewStars(trainer.progress, Database(str(home)), Jobs(), told.append)
    for _ in range(TO_BE_PRACTISED - 1):
        trainer.progress.add_solved("1-1")
    assert not told
    trainer.progress.add_solved("1-1")
    trainer.progress.add_solved("1-1")
    assert told == ["A star for practice: The 1-1 pattern."]


def test_a_star_from_real_games_is_told_once_and_kept(start, home):
    database, told = Database(str(home)), []

    def play(games):
        store(database, *games)
        analyse_waiting(database, ignore_progress)
        NewStars(start().progress, database, Jobs(), told.append).look_at_games()

    games = [simulated_game(seed) for seed in range(20)]
    play(games[:5])
    assert not told
    play(games[5:])
    play([])
    assert len(told) == 1 and "star" in told[0]
    assert start().progress.now.stars("one-number") == {Star.RELIABLE}
