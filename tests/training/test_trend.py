import pytest

from sweeper.model.played.metrics import Figures, Metric, Result
from sweeper.training.speed.trend import trend_of

DAY = 24 * 3600 * 1000


def win(speed):
    return Figures(Result.WON, round(100_000 / speed), 100, 100, 125, 0, 0, True, effective=110)


def test_the_running_median_follows_years_of_wins_and_not_an_odd_one():
    wins = [(DAY + at * DAY // 8, win(40 if at % 7 == 0 else 2 + at // 4000)) for at in range(8000)]
    trend = trend_of(wins)
    points = trend.points[Metric.SPEED]
    assert (trend.by_calendar, len(points), points[-1].place) == (True, 400, 1)
    assert {round(point.median) for point in points if point.place < 0.5} == {2}
    assert {round(point.median) for point in points if point.place > 0.52} == {3}
    assert trend.points[Metric.CORRECTNESS][0].median == pytest.approx(0.88)


@pytest.mark.parametrize(
    ("days", "places"),
    [
        ([1, 2, 3, 4, 9], [0, 0.25, 0.5, 0.75, 1]),
        ([1, 11, 21, 31, 101], [0, 0.1, 0.2, 0.3, 1]),
        ([0, 1, 11, 21, 31, 101], [0, 0.1, 0.2, 0.3, 1]),
        ([1, 2, 3, 900, 901], [0, 0.25, 0.5, 0.75, 1]),
        ([0, 0, 0, 0, 900], [0, 0.25, 0.5, 0.75, 1]),
    ],
)
def test_wins_are_placed_by_date_only_over_months(days, places):
    points = trend_of([(day * DAY, win(2)) for day in days]).points[Metric.SPEED]
    assert [point.place for point in points] == pytest.approx(places)


def test_four_wins_make_no_trend():
    assert trend_of([(DAY, win(2))] * 4) is None
