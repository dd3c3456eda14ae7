from datetime import date

import pytest

from sweeper.controller.core import labels
from sweeper.dealing.daily import daily_deal
from sweeper.gui.features.daily import Calendar
from sweeper.model.game import Status
from sweeper.model.moves import Action
from sweeper.routes.search import fewest_clicks

MONDAY = date(2027, 1, 4)
BUTTONS = {Action.OPEN: 1, Action.CHORD: 2, Action.FLAG: 3}


@pytest.fixture(autouse=True)
def on_monday(monkeypatch):
    monkeypatch.setattr("sweeper.controller.core.games.clock.local_date", lambda: MONDAY)


def show_calendar(gui, play):
    gui.daily.play = play
    calendar = Calendar(gui.root, gui.window.theme, gui.daily)
    calendar.place(x=0, y=0)
    gui.settle()
    return calendar


def spot(calendar, day):
    x, y = calendar.centre_of(day)
    return calendar.days.winfo_rootx() + x, calendar.days.winfo_rooty() + y


def test_a_daily_board_is_won_by_mouse_then_shared_and_raced(gui, hands, clock):
    gui.menu("Game", "Today's Board")
    gui.until(lambda: gui.headline == "Daily board 2027-01-04")
    deal = daily_deal(MONDAY)
    assert (gui.game.marked_start, gui.detail) == (deal.start, "This attempt counts.")
    hands.click(deal.start)
    clock.now += 20
    for action, cell in fewest_clicks(deal.layout).steps:
        if not gui.game.over:
            hands.click(cell, BUTTONS[action])
    assert gui.game.status is Status.WON
    gui.until_card("Come back tomorrow")
    hands.press("Copy result")
    assert "without help" in gui.root.clipboard_get()
    calendar = show_calendar(gui, print)
    assert (calendar.run["text"], calendar.caption["text"]) == (
        "1 day in a row",
        "Today: Won in 20.000 s",
    )
    calendar.destroy()

    gui.shortcut("v")
    gui.until(lambda: gui.detail.startswith("Time to beat: 20.000 s."))
    gui.click(deal.layout.mines()[0])
    gui.until(lambda: "Your rival wins" in gui.headline)


def test_the_calendar_plays_an_earlier_day_but_no_later_one(gui, hands):
    played = []
    calendar = show_calendar(gui, played.append)
    hands.click(spot(calendar, date(2027, 1, 5)))
    hands.click(spot(calendar, date(2027, 1, 3)))
    assert calendar.caption["text"] == "2027-01-03: 30x16, hard no-guess"
    assert calendar.later.instate(["disabled"])
    hands.click(calendar.earlier)
    assert calendar.month["text"] == "December 2026"
    hands.click(spot(calendar, date(2026, 12, 31)))
    assert played == [date(2027, 1, 3), date(2026, 12, 31)]


def test_the_calendar_works_by_keyboard(gui):
    played = []
    calendar = show_calendar(gui, played.append)
    gui.keys("Right", "Up", "Left", "Return", widget=calendar.days)
    assert played == [date(2026, 12, 27)]
    assert gui.game.status is Status.READY


def test_only_a_finished_game_has_a_result_to_copy(begun):
    menu, index = begun.find_entry("Game", "Copy Result")
    assert menu.entrycget(index, "state") == "disabled"
    begun.lose()
    begun.menu("Game", "Copy Result")
    assert begun.root.clipboard_get().startswith("Sweeper - Beginner")


def test_the_records_name_a_daily_board_as_one():
    assert labels.level_title(daily_deal(MONDAY).level) == "Daily board 9x9"
