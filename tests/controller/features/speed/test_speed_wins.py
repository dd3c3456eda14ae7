"""Every figure of a player's speed is from the same wins."""

from dataclasses import replace

import pytest

from sweeper.controller.core.history.analysis import analyse_waiting, skills_report
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.controller.features.speed.sitting import read_sitting
from sweeper.model.options import Grade, Mode
from sweeper.model.played.metrics import Metric
from sweeper.model.progress import ignore_progress
from sweeper.model.standing import Help, Origin
from sweeper.storage.games.players import edit_player
from sweeper.storage.skills import other_speed_wins
from sweeper.training.advice_words import conclusion
from tests.coach.test_summary import WALL, win
from tests.training.players import change, store

DAY = 24 * 3600 * 1000
LEFT_OUT = [
    {"deal": WALL._replace(mode=Mode.NO_GUESS, grade=Grade.HARD)},
    {"deal": WALL._replace(mode=Mode.FAIR)},
    {"help": Help(hints=(1,))},
    {"origin": Origin.KNOWN},
    {"origin": Origin.CHOSEN},
]


def wins(days, seconds, **more):
    """A win on each of these days. The board's 3BV is 4."""
    return [replace(win(1000 * seconds // 3), started=day * DAY, **more) for day in days]


@pytest.mark.parametrize("odd", LEFT_OUT)
def test_wins_that_say_nothing_of_speed_move_no_figure(start, odd):
    session = start()
    database = session.store.database
    store(database, *wins(range(1, 7), 6), *wins(range(7, 67), 3, **odd), *wins([67], 6))
    analyse_waiting(database, ignore_progress)
    change(database, "INSERT INTO advice_given VALUES (6, 'clicks_per_second')")
    skills = MySkills(session.games, Jobs(), Housekeeping(session.games, session.settings, Jobs()))
    skills.load()
    speeds = {
        read_sitting(database, {}, 67 * DAY).usual.speed,
        *map(Metric.SPEED.of, other_speed_wins(database, win(1000))),
        skills.report.speed.own.speed,
        *(point.value for point in skills.trend.points[Metric.SPEED]),
    }
    assert speeds == {4 / 6}
    assert (skills.report.wins.ms, skills.report.best.ms) == (6000, 6000)
    assert skills.report.change is None


def test_one_who_plays_only_for_logic_has_no_speed_and_is_still_advised(start):
    database = start().store.database
    store(database, *wins(range(1, 7), 6, deal=WALL._replace(mode=Mode.FAIR)))
    analyse_waiting(database, ignore_progress)
    report = skills_report(database)
    assert (report.speed, report.wins.wins) == (None, 6)
    assert "more game" not in conclusion(report)[1]


def test_a_review_goes_by_the_wins_of_whoever_played_under_any_name(start):
    database = start().store.database
    store(database, *wins(range(1, 7), 6), *wins(range(7, 12), 3, player="Ann"))
    from_a_file = replace(win(1000), player=" Ann ")
    edit_player(database, "Ann", "Anna", own=False)
    assert [each.ms for each in other_speed_wins(database, from_a_file)] == [3000] * 5
    edit_player(database, "Anna", "Anna", own=True)
    assert len(other_speed_wins(database, from_a_file)) == 11
