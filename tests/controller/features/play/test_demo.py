"""Watch It Play says why it makes each move that is not plain."""

from itertools import groupby

import pytest

from sweeper.coach.pages import Mark
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.play.play import Play
from sweeper.model.game import Status
from sweeper.model.options import Level, Mode, Shape
from sweeper.solver.puzzle import read_position
from tests.sessions import WALL
from tests.support import board


@pytest.fixture
def session(start):
    return start()


def watch(session, timers):
    """Each page that the coach shows until the game ends, with the position under it."""
    play, shown = Play(session.games, session.settings, Jobs(timers)), []
    play.demo.subscribe(lambda: shown.append((play.demo.page, play.game.position())))
    play.watch()
    timers.settle()
    return [(page, seen) for page, seen in shown if page and page.marks]


def test_a_pattern_is_explained_once_and_its_other_cells_are_plain(session, timers):
    session.games.start(WALL)
    session.games.game.open(12)
    shown = watch(session, timers)
    texts = [page.text for page, _ in shown]
    assert shown[-1][1].flags() == {1, 3}
    assert sum("This is the 1-2-1 pattern" in text for text in texts) == 1
    assert [text.startswith("The coach is playing") for text in texts[-3:]] == [False, True, True]
    assert session.games.game.status is Status.WON


def test_a_guess_comes_with_its_risk(session, timers):
    session.games.start(board("*. .. .."))
    session.games.game.open(5)
    page, _ = watch(session, timers)[0]
    assert "50%" in page.text and Mark.GUESS in page.marks.values()


def test_only_moves_that_are_not_plain_stop_the_game_and_dim_the_board(session, timers):
    session.games.choose(Level(Shape(16, 16, 50), Mode.NO_GUESS))
    session.games.new_game(seed=1)
    shown = watch(session, timers)
    explained = [(page, seen) for page, seen in shown if page.technique]
    assert explained and all(page.dims and not read_position(seen).safe for page, seen in explained)
    assert not any(page.dims for page, _ in shown if not page.technique)
    assert session.games.game.status is Status.WON


def test_no_cell_is_proven_twice(session, timers):
    session.games.choose(Level(Shape(16, 16, 56), Mode.NO_GUESS))
    session.games.new_game(seed=1)
    proven = []
    for _, run in groupby(watch(session, timers), lambda shown: shown[1].tiles):
        marks = [page.marks.items() for page, _ in run if page.technique]
        proven += {at for each in marks for at, mark in each if mark in (Mark.MINE, Mark.SAFE)}
    assert len(set(proven)) == len(proven) > 5


@pytest.mark.parametrize("cheated", [False, True])
def test_any_guess_will_do_only_while_the_rule_of_fair_mode_holds(session, timers, cheated):
    session.games.start(board("*. .. ..")._replace(mode=Mode.FAIR, start=5))
    session.games.game.open(5)
    if cheated:
        session.games.game.set_cheat(True)
    assert any("any guess will do" in page.text for page, _ in watch(session, timers)) != cheated
