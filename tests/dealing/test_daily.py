from datetime import date, timedelta
from hashlib import sha256

import pytest

from sweeper.dealing.daily import daily_deal, day_of
from sweeper.formats.boards.code import read_code, write_code
from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.model.options import NAMED_SHAPES, Grade
from tests.dealing.test_grades import reasoning_needed

MONDAY = date(2027, 1, 4)


def days(first, count):
    return [first + timedelta(offset) for offset in range(count)]


def test_a_year_of_boards_never_changes():
    """If this fails, players of two releases no longer share a board. Mend the code, not this."""
    deals = map(daily_deal, days(date(2027, 1, 1), 365))
    year = repr([(*deal.shape, deal.start, deal.layout.mines()) for deal in deals])
    assert sha256(year.encode()).hexdigest()[:16] == "125584dd43cf3f25"


def test_the_week_climbs_on_shapes_that_no_level_has():
    week = list(map(daily_deal, days(MONDAY, 7)))
    sizes, ranks = [deal.shape.grid.size for deal in week], [deal.grade.rank for deal in week]
    assert sizes == sorted(set(sizes)) and ranks == sorted(ranks)
    assert (week[0].grade, week[6].grade) == (Grade.EASY, Grade.HARD)
    assert not {deal.shape for deal in week} & set(NAMED_SHAPES.values())


@pytest.mark.parametrize("day", [*days(MONDAY, 14), date.min, date.max], ids=str)
def test_the_solver_clears_a_days_board_unseen_and_finds_its_grade(day):
    deal = daily_deal(day)
    assert reasoning_needed(deal.layout, deal.start)[0] is deal.grade
    assert day_of(deal, today=day) == day


@pytest.mark.parametrize("ago", [-400, -1, 0, 6, 1000])
def test_a_board_is_recognised_by_its_code(ago):
    deal = read_code(write_code(daily_deal(MONDAY)))
    assert day_of(deal, MONDAY + timedelta(ago)) == MONDAY


def test_a_board_without_its_start_is_recognised_within_the_week():
    assert day_of(Deal(daily_deal(MONDAY).layout), MONDAY + timedelta(6)) == MONDAY


def test_another_board_of_the_same_shape_and_start_belongs_to_no_day():
    deal = daily_deal(MONDAY)
    mirrored = Layout(deal.layout.grid, deal.layout.mined[::-1])
    assert day_of(deal._replace(layout=mirrored), MONDAY) is None
