from datetime import date

import pytest

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.daily import follow_daily_boards
from sweeper.dealing.daily import daily_deal
from sweeper.gui.features.daily.calendar import Calendar
from sweeper.model.game import Status
from sweeper.model.moves import Action
from sweeper.routes.search import fewest_clicks

MONDAY = date(2027, 1, 4)
BUTTONS = {Action.OPEN: 1, Action.CHORD: 2, Action.FLAG: 3}


@pytest.fixture(autouse=True)
def on_monday(monkeypatch):
    monkeypatch.setattr("sweeper.controller.core.games.clock.local_date", lambda: MONDAY)


def show_calendar(gui, play):
    calendar = Calendar(gui.root, gui.window.theme, gui.daily, play)
    calendar.place(x=0, y=0)
    gui.settle()
    return calendar


def spot(calendar, day):
    x, y = calendar.centre_of(day)
    return calendar.days.winfo_rootx() + x, calendar.days.winfo_rooty() + y


def today_line(gui):
    link = gui.root.children["today"]
    return str(link["text"]) if link.winfo_ismapped() else None


def test_a_daily_board_is_cleared_by_mouse_with_a_mistake_then_shared_and_raced(gui, hands, clock):
    assert today_line(gui) == "Today's board"
    hands.click(gui.root.children["today"])
    gui.until(lambda: gui.headline == "Daily board 2027-01-04")
    deal = daily_deal(MONDAY)
    assert (gui.game.marked_start, gui.detail) == (deal.start, "This attempt counts.")
    hands.click(deal.start)
    clock.now += 20
    hands.click(deal.layout.mines()[0])
    gui.until(lambda: gui.headline.startswith("A mine!"))
    assert gui.game.running and gui.window.header.shown[0] == 10 and not today_line(gui)
    for action, cell in fewest_clicks(deal.layout).steps:
        if not gui.game.over:
            hands.click(cell, BUTTONS[action])
    gui.until_card("Come back tomorrow")
    assert gui.headline == "Cleared in 20.000 s · 1 mistake"
    hands.press("Copy result")
    first, strip, last = gui.root.clipboard_get().splitlines()
    assert (first, strip.count("💥"), last) == ("Sweeper 2027-01-04 | 20.000 s", 1, "1 mistake")

    gui.shortcut("v")
    gui.until(lambda: gui.detail.startswith("Time to beat: 20.000 s."))
    gui.menu("Game", "New Game")
    assert today_line(gui) == "Today's board is done · 1 day in a row"
    gui.tap(gui.root.children["today"])
    (dialog,) = gui.dialogs()
    assert dialog.calendar.caption["text"] == "Today: Cleared in 20.000 s, 1 mistake"


def test_todays_line_is_gone_while_a_game_runs(begun):
    assert not today_line(begun)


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


def test_a_board_that_is_resumed_at_the_start_gets_its_result_and_its_prize(start, open_window):
    earlier, deal = start(), daily_deal(MONDAY)
    follow_daily_boards(earlier, Jobs()).play(MONDAY)
    earlier.games.game.open(deal.start)
    earlier.close()
    gui = open_window()
    gui.session.clock.resume()
    for cell, mined in enumerate(deal.layout.mined):
        if not mined:
            gui.game.open(cell)
    gui.until(lambda: "Copy result" in gui.offers)
    assert "Come back tomorrow" in gui.card.text and gui.headline.endswith("Gold!")
