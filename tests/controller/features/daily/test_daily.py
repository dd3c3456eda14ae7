import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from sweeper.controller.core.games import results
from sweeper.controller.core.games.sources import Restart
from sweeper.controller.core.games.standing import Aid
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.daily import follow_daily_boards
from sweeper.controller.features.daily.attempts import is_late
from sweeper.dealing.daily import daily_deal
from sweeper.formats.boards.code import read_code, write_code
from sweeper.formats.boards.result import read_timed_code
from sweeper.locale import ENGLISH, use_language
from sweeper.locale.choice import languages
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Result
from sweeper.model.standing import Standing
from tests.sessions import WALL, history, kill

MONDAY = date(2027, 1, 4)
TUESDAY = MONDAY + timedelta(1)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(day):
        monkeypatch.setattr("sweeper.controller.core.games.clock.local_date", lambda: day)

    set_date(MONDAY)
    return set_date


@pytest.fixture
def start(start):
    def with_daily_boards():
        session = start()
        session.daily = follow_daily_boards(session, Jobs())
        return session

    return with_daily_boards


def begin(session, day=MONDAY):
    session.daily.play(day)
    session.games.game.open(session.games.game.deal.start)


def finish(session, clock, seconds=10):
    session.clock.resume()
    game = session.games.game
    game.open(game.deal.start or 12)
    clock.now += seconds
    for cell in range(game.grid.size):
        if not game.deal.layout.mined[cell]:
            game.open(cell)
    assert game.status is Status.WON


def win(session, clock, day=MONDAY, seconds=10):
    session.daily.play(day)
    finish(session, clock, seconds)


def lose(session):
    session.games.game.open(session.games.game.deal.layout.mines()[0])


def stored(start, session, day=MONDAY):
    """The day's attempt as the next start finds it."""
    session.store.saver.flush()
    attempt = start().daily.attempt(day)
    return attempt and (attempt.result, attempt.helped)


def message(session):
    return results.result_message(session.games, session.games.autosave.recording())


def test_a_clean_win_is_kept_and_sets_no_record(start, clock):
    session = start()
    session.daily.play(MONDAY)
    assert session.daily.to_play and results.stakes(session.games) == "This attempt counts."
    finish(session, clock)
    assert not session.daily.to_play and "tomorrow" in results.outcome(session.games)
    assert stored(start, session) == (Result.WON, False)
    assert [game.standing for game in history(session)] == [Standing.UNRANKED]


def test_only_the_first_attempt_counts(start, clock):
    session = start()
    begin(session)
    lose(session)
    session.games.game.undo()
    finish(session, clock)
    assert results.outcome(session.games) == "Only your first attempt counts."
    win(session, clock)
    assert "not the first attempt" in message(session)
    assert stored(start, session) == (Result.LOST, False)


def test_a_restart_gives_the_attempt_up_but_only_with_its_first_click(start, clock):
    session = start()
    begin(session)
    first = session.games.game
    session.games.start(Restart())
    assert results.stakes(session.games) == "Only your first attempt counts."
    session.daily.play(MONDAY)
    assert session.games.game is first
    session.games.start(Restart())
    finish(session, clock)
    assert stored(start, session) == (Result.UNFINISHED, False)


def test_a_restart_before_the_first_click_costs_nothing(start, clock):
    session = start()
    session.daily.play(MONDAY)
    session.games.start(Restart())
    finish(session, clock)
    assert stored(start, session) == (Result.WON, False)


def opened_position():
    game = Game(daily_deal(MONDAY))
    game.open(game.deal.start)
    return game.position()


@pytest.mark.parametrize(
    "peek",
    [
        lambda session: (session.daily.play(MONDAY), session.games.game.set_cheat(True)),
        lambda session: (
            session.daily.play(MONDAY),
            session.games.record_help(Aid.COACH_PLAYS),
            session.games.game.open(40),
        ),
        lambda session: session.games.record_help(daily_deal(MONDAY).layout),
        lambda session: session.games.record_help(opened_position()),
    ],
    ids=["cheat", "coach", "replay", "position"],
)
def test_a_look_beforehand_makes_it_a_win_with_help(start, clock, peek):
    first = start()
    peek(first)
    first.close()
    session = start()
    assert session.daily.to_play
    win(session, clock)
    assert "with help" in message(session)
    assert stored(start, session) == (Result.WON, True)


def test_a_hint_is_help_but_a_review_afterwards_is_not(start, clock):
    session = start()
    begin(session)
    session.games.game.note_hint()
    finish(session, clock)
    win(session, clock, TUESDAY)
    session.games.record_help(session.games.game.deal.layout)
    assert stored(start, session) == (Result.WON, True)
    assert stored(start, session, TUESDAY) == (Result.WON, False)


def test_the_attempt_goes_on_after_quitting_even_past_midnight(start, clock, set_date):
    first = start()
    begin(first)
    first.close()
    set_date(TUESDAY)
    session = start()
    win(session, clock)
    assert stored(start, session) == (Result.WON, False)
    assert session.daily.run() == 1 and len(history(session)) == 1


def test_after_a_kill_it_goes_on_with_help(start, clock):
    first = start()
    begin(first)
    kill(first)
    session = start()
    assert session.games.resume() and "crash" in results.stakes(session.games)
    finish(session, clock)
    assert stored(start, session) == (Result.WON, True)


def test_the_board_met_through_its_code_is_the_same_attempt(start, clock):
    session = start()
    session.games.start(read_code(write_code(daily_deal(MONDAY))))
    assert results.game_title(session.games) == "Daily board 2027-01-04"
    lose(session)
    win(session, clock)
    assert stored(start, session) == (Result.LOST, False)


def test_of_two_running_copies_the_one_that_began_first_counts(start, clock):
    first, second = start(), start()
    second.daily.play(MONDAY)
    begin(first)
    first.store.saver.flush()
    finish(second, clock)
    assert results.outcome(second.games) == "Only your first attempt counts."
    lose(first)
    assert stored(start, first) == (Result.LOST, False)


def test_an_attempt_that_was_locked_away_is_not_replaced(start, clock):
    first, second = start(), start()
    begin(first)
    lose(first)
    first.store.saver.flush()
    with closing(sqlite3.connect(first.store.database.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        win(second, clock)
    assert stored(start, second) == (Result.LOST, False)


def test_the_run_counts_the_days_won_on_the_day(start, clock, set_date):
    session = start()
    for offset, run in ((0, 1), (1, 2), (3, 1)):
        set_date(MONDAY + timedelta(offset))
        assert session.daily.run() == run - 1
        win(session, clock, session.daily.today)
        assert session.daily.run() == run
    win(session, clock, MONDAY + timedelta(2))
    assert is_late(session.daily.attempt(MONDAY + timedelta(2))) and "late" in message(session)
    assert (session.daily.run(), session.daily.best_run()) == (1, 2)
    set_date(MONDAY + timedelta(4))
    begin(session, session.daily.today)
    assert session.daily.run() == 1
    lose(session)
    assert session.daily.run() == 0


@pytest.mark.parametrize("wrong", [date(1970, 1, 1), MONDAY - timedelta(1), date(2099, 6, 1)])
def test_a_wrong_clock_destroys_nothing(start, clock, set_date, wrong):
    for day in (MONDAY, wrong, TUESDAY):
        set_date(day)
        session = start()
        win(session, clock, day)
        session.close()
    assert start().daily.run() == (3 if wrong == MONDAY - timedelta(1) else 2)


def test_an_attempt_can_be_finished_while_the_clock_is_years_out(start, clock, set_date):
    first = start()
    begin(first)
    first.close()
    set_date(date(2099, 6, 1))
    session = start()
    session.games.resume()
    finish(session, clock)
    set_date(MONDAY)
    assert session.daily.run() == 1


def test_a_damaged_row_is_passed_over(start, clock):
    session = start()
    win(session, clock)
    session.store.saver.flush()
    rows = [("junk", 0, 1, "x", "won", 1), (str(TUESDAY), 0, 1, None, "drawn", "x")]
    session.store.database.write(
        lambda db: db.executemany("INSERT INTO days VALUES (?,?,?,?,?,?)", rows)
    )
    assert stored(start, session) == (Result.WON, False)
    assert stored(start, session, TUESDAY) is None


@pytest.mark.parametrize("language", languages())
def test_a_message_in_any_language_and_any_chat_holds_the_time_to_beat(start, clock, language):
    session = start()
    use_language(language)
    try:
        win(session, clock, seconds=1234.5)
        text = message(session)
    finally:
        use_language(ENGLISH)
    quoted = "\n".join(f"> {line}" for line in text.splitlines())
    for chat in (
        text,
        " ".join(text.split()),
        f"[9:41:07.123] Ann: 5.000 s | ha\n{quoted} beat it",
    ):
        deal = read_timed_code(chat)
        assert (deal.layout, deal.to_beat) == (daily_deal(MONDAY).layout, 1_234_500)


def test_the_best_time_for_the_board_is_the_one_to_beat():
    code, other = write_code(WALL), write_code(daily_deal(MONDAY))
    chat = f"9,000 s | {code}\n1.000 s | {other}\n8,250 秒 | **{code.lower()}**\n9.500 s | {code}"
    assert read_timed_code(chat) == WALL._replace(to_beat=8250)


def test_a_loss_is_shared_with_its_time_and_none_to_beat(start, clock):
    session = start()
    begin(session)
    clock.now += 3
    lose(session)
    assert "3.000 s" in message(session)
    assert read_timed_code(message(session)).to_beat is None


@pytest.mark.parametrize(
    ("seconds", "headline", "verdict"),
    [
        (7, "Rival beaten!", "You beat your rival's 8.000 s by 1.000 s."),
        (8, "A dead heat!", "A dead heat!"),
        (10, "Your rival wins", "Your rival wins by 2.000 s, with 8.000 s."),
    ],
)
def test_the_result_says_who_won_even_after_quitting(start, clock, seconds, headline, verdict):
    first = start()
    first.games.start(WALL._replace(to_beat=8000))
    first.games.game.open(12)
    first.close()
    session = start()
    session.games.resume()
    assert results.stakes(session.games) == "Time to beat: 8.000 s."
    finish(session, clock, seconds)
    assert results.outcome(session.games) == verdict
    assert results.race_headline(session.games.game) == headline


def test_a_race_is_lost_on_a_mine_and_a_second_try_says_that_it_had_help(start, clock):
    session = start()
    session.games.start(WALL._replace(to_beat=8000))
    lose(session)
    assert results.outcome(session.games) == "Your rival wins, with 8.000 s."
    session.games.start(Restart())
    finish(session, clock, 1)
    assert results.outcome(session.games).startswith("With help")


def test_an_attempt_that_is_resumed_and_left_for_another_stays_clean(start, clock, set_date):
    set_date(TUESDAY)
    first = start()
    begin(first, MONDAY), first.close()
    session = start()
    begin(session, TUESDAY), session.daily.play(MONDAY), session.daily.play(TUESDAY)
    win(session, clock, MONDAY)
    assert session.daily.attempt(MONDAY).result is Result.WON and not session.daily.helped(MONDAY)


@pytest.mark.parametrize("quits", [False, True])
def test_a_race_that_is_pasted_again_says_that_it_had_help(start, clock, quits):
    session, race = start(), WALL._replace(to_beat=8000)
    session.games.start(race)
    session.games.start(race)
    assert not session.games.game.assisted
    lose(session)
    if quits:
        session.store.saver.flush()
        session = start()
    session.games.start(race)
    finish(session, clock, 1)
    assert results.outcome(session.games).startswith("With help")
