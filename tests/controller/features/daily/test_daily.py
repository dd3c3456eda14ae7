import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

import pytest

from sweeper.controller.core.games.sources import Restart
from sweeper.controller.core.games.standing import Aid
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.controller.features.daily import attempts, follow_daily_boards, words
from sweeper.controller.features.daily.attempts import is_late, latest_day
from sweeper.controller.features.play import results
from sweeper.controller.features.play.sharing import replay_export
from sweeper.controller.features.records.headlines import outcome
from sweeper.dealing.daily import daily_deal
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.result import read_timed_code
from sweeper.formats.documents import read_board_text
from sweeper.locale import ENGLISH, use_language
from sweeper.locale.choice import languages
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Result
from sweeper.model.standing import Standing
from sweeper.model.tiles import COVERED
from sweeper.storage.days import Attempt, store_attempt
from sweeper.storage.games.browsing import delete_games
from tests.sessions import WALL, figures, history, kill

MONDAY = date(2027, 1, 4)
TUESDAY = MONDAY + timedelta(1)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(day):
        monkeypatch.setattr("sweeper.controller.core.games.clock.local_date", lambda: day)
        monkeypatch.setattr(attempts, "latest_day", lambda ms: day.toordinal() + 1)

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


def hit_a_mine(session):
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


def test_a_mine_is_counted_and_the_day_is_kept(start, clock):
    first = start()
    begin(first)
    hit_a_mine(first)
    assert results.stakes(first.games) == "This attempt counts. 1 mistake so far."
    first.close()
    session = start()
    win(session, clock)
    assert stored(start, session) == (Result.CLEARED, False) and session.daily.run() == 1
    assert words.day_caption(start().daily, MONDAY) == "Today: Cleared in 10.000 s, 1 mistake"
    assert "first mine" in replay_export(session.games.autosave.recording()).omission
    counts = figures(session, daily_deal(MONDAY).level)
    assert (counts.played, counts.won, counts.cleared, counts.lost) == (1, 0, 1, 0)


def test_an_undo_takes_no_mistake_back_and_nor_does_a_second_game(start, clock):
    session = start()
    begin(session)
    hit_a_mine(session)
    session.games.game.undo()
    finish(session, clock)
    win(session, clock)
    assert results.outcome(session.games) == "Only your first attempt counts."
    assert "not the first attempt" in message(session)
    assert stored(start, session) == (Result.CLEARED, True)


def resume_from_before_boards_forgave(start, clock, after_a_mine):
    old = Session(now=clock)
    old.games.start(daily_deal(MONDAY)._replace(forgiving=False))
    old.games.game.open(old.games.game.deal.start)
    if after_a_mine:
        hit_a_mine(old)
        old.games.game.undo()
        lost = Attempt(MONDAY, False, old.games.autosave.started, MONDAY, Result.LOST)
        old.store.saver.save(lambda connection: store_attempt(connection, lost))
    old.close()
    session = start()
    session.games.resume(), session.clock.resume()
    return session


def test_an_attempt_from_before_boards_forgave_goes_on_after_a_mine(start, clock):
    session = resume_from_before_boards_forgave(start, clock, after_a_mine=False)
    hit_a_mine(session)
    session.close()
    session = start()
    assert session.games.resume() and session.games.game.mistakes == 1
    finish(session, clock)
    assert stored(start, session) == (Result.CLEARED, False)


def test_an_attempt_that_was_lost_before_boards_forgave_stays_lost(start, clock):
    session = resume_from_before_boards_forgave(start, clock, after_a_mine=True)
    assert "counts" not in results.stakes(session.games)
    finish(session, clock)
    assert stored(start, session)[0] is Result.LOST


def test_the_result_is_three_lines_that_show_where_it_went_slowly_or_wrong(start, clock, set_date):
    session = start()
    win(session, clock)
    set_date(TUESDAY)
    begin(session, TUESDAY)
    game = session.games.game
    hit_a_mine(session)
    for cell in range(game.grid.size):
        if game.tiles[cell] == COVERED and not game.deal.layout.mined[cell]:
            clock.now += 30 if game.cells_left == 1 else 1
            game.open(cell)
    assert message(session).splitlines() == [
        f"Sweeper 2027-01-05 | {game.ms // 1000}.000 s",
        "💥🟩🟩🟩🟩🟩🟩🟨",
        "1 mistake, 🔥 2 days in a row",
    ]


def test_a_longer_run_and_a_best_time_are_celebrated_when_they_are_earned(start, clock, set_date):
    session = start()
    for offset, seconds, prize, words_said in (
        (0, 10, "Gold!", "a gold day! The daily board is done."),
        (1, 10, "2 days in a row!", "your longest run yet"),
        (7, 9, "Best time!", "1.000 s faster"),
        (8, 11, "2 days in a row!", "That makes 2 days in a row!"),
    ):
        set_date(MONDAY + timedelta(offset))
        win(session, clock, session.daily.today, seconds)
        assert results.prize(session.games) == prize
        assert words_said in results.outcome(session.games)
    win(session, clock, session.daily.today, 1)
    assert not results.prize(session.games)


def test_a_day_that_has_not_come_anywhere_does_not_count_until_it_has(start, clock, set_date):
    session, wednesday = start(), MONDAY + timedelta(2)
    win(session, clock, TUESDAY)
    assert session.daily.run_up_to(TUESDAY) == 1
    win(session, clock, wednesday)
    assert "has not come yet" in results.outcome(session.games) and "early" in message(session)
    assert stored(start, session, wednesday) is None
    set_date(wednesday)
    win(session, clock, wednesday)
    assert stored(start, session, wednesday) == (Result.WON, True) and session.daily.run() == 2


def test_a_day_begins_first_fourteen_hours_ahead_of_utc():
    ten = 1000 * int(datetime(2027, 1, 4, 10, tzinfo=timezone.utc).timestamp())
    assert (latest_day(ten - 1), latest_day(ten)) == (MONDAY.toordinal(), TUESDAY.toordinal())


def test_a_win_that_was_stored_long_before_its_day_adds_to_no_run(start):
    session, day = start(), MONDAY + timedelta(9)
    early = Attempt(day, False, 1, MONDAY, Result.WON, 5000)
    session.store.database.write(lambda connection: store_attempt(connection, early))
    daily = start().daily
    assert not daily.best_run() and words.day_caption(daily, day).endswith("5.000 s, early")


@pytest.mark.parametrize("deleted", [False, True])
def test_an_attempt_that_was_left_for_another_game_can_be_finished(start, clock, deleted):
    first = start()
    begin(first)
    hit_a_mine(first)
    first.games.new_game()
    first.games.game.open(40)
    first.close()
    session = start()
    if deleted:
        delete_games(session.store.database, [1])
    win(session, clock)
    assert stored(start, session) == ((Result.WON, True) if deleted else (Result.CLEARED, False))


@pytest.mark.parametrize("goes_on", [False, True])
def test_cheat_in_a_second_copy_is_help_for_the_attempt_in_the_first(start, clock, goes_on):
    first, second = start(), start()
    begin(first), first.store.saver.flush()
    second.daily.play(MONDAY)
    second.games.game.set_cheat(True)
    second.store.saver.flush()
    if goes_on:
        first.store.saver.flush(), first.store.fetch_news()
        assert results.stakes(first.games) == "This attempt counts, with help."
    finish(first, clock)
    assert "with help" in message(first) and stored(start, first) == (Result.WON, True)
    assert history(first)[0].assisted


def test_a_restart_is_no_new_attempt_and_helps_the_first_once_it_is_played(start, clock):
    session = start()
    begin(session)
    first = session.games.game
    session.games.start(Restart())
    assert results.stakes(session.games) == "Only your first attempt counts."
    session.daily.play(MONDAY)
    assert session.games.game is first and not session.daily.helped(MONDAY)
    session.games.start(Restart())
    finish(session, clock)
    assert "go on with it" in results.outcome(session.games)
    win(session, clock)
    assert stored(start, session) == (Result.WON, True)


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
    assert "with help" in message(session) and "with help" in results.outcome(session.games)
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


def test_a_board_finished_the_day_after_says_that_todays_is_waiting(start, clock, set_date):
    session = start()
    begin(session)
    set_date(TUESDAY)
    finish(session, clock)
    assert results.outcome(session.games).endswith("gold day! Today's board is still to play.")
    win(session, clock, TUESDAY)
    assert results.outcome(session.games).endswith("your longest run yet!")


def test_after_a_kill_it_goes_on_with_help(start, clock):
    first = start()
    begin(first)
    kill(first)
    session = start()
    assert session.games.resume() and "crash" in results.stakes(session.games)
    finish(session, clock)
    assert stored(start, session) == (Result.WON, True)


def test_the_board_in_a_message_from_release_1_2_0_is_the_same_attempt_and_forgives(start, clock):
    session, code = start(), write_code(daily_deal(MONDAY)._replace(forgiving=False))
    session.games.start(read_board_text(f"Sweeper - Daily board 2027-01-04\n48.213 s | {code}"))
    assert session.games.game.deal == daily_deal(MONDAY)._replace(to_beat=48213)
    assert results.game_title(session.games) == "Daily board 2027-01-04"
    hit_a_mine(session)
    win(session, clock)
    assert "not without a mistake" in results.outcome(session.games)
    assert stored(start, session) == (Result.CLEARED, False)


def test_of_two_running_copies_the_one_that_began_first_counts(start, clock):
    first, second = start(), start()
    second.daily.play(MONDAY)
    begin(first)
    first.store.saver.flush()
    finish(second, clock)
    assert results.outcome(second.games).startswith("Only your first attempt counts.")
    second.store.saver.flush()
    finish(first, clock, 77)
    assert stored(start, first) == (Result.WON, True) and start().daily.attempt(MONDAY).ms > 77000


def test_an_attempt_that_was_locked_away_is_not_replaced(start, clock):
    first, second = start(), start()
    begin(first)
    hit_a_mine(first)
    finish(first, clock)
    first.store.saver.flush()
    with closing(sqlite3.connect(first.store.database.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        win(second, clock)
    assert stored(start, second) == (Result.CLEARED, False)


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
    set_date(MONDAY + timedelta(5))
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
    rows = [("junk", 0, 1, "x", "won", 1, 0), (str(TUESDAY), 0, 1, None, "drawn", "x", 0)]
    session.store.database.write(
        lambda db: db.executemany("INSERT INTO days VALUES (?,?,?,?,?,?,?)", rows)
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
        deal = read_board_text(chat)
        assert (deal.layout, deal.to_beat) == (daily_deal(MONDAY).layout, 1_234_500)


def test_the_best_time_for_the_board_is_the_one_to_beat():
    code, other = write_code(WALL), write_code(daily_deal(MONDAY))
    chat = f"9,000 s | {code}\n1.000 s | {other}\n8,250 秒 | **{code.lower()}**\n9.500 s | {code}"
    assert read_timed_code(chat) == WALL._replace(to_beat=8250)


def test_a_loss_is_shared_with_its_time_and_none_to_beat(start, clock):
    session = start()
    session.games.start(WALL)
    session.games.game.open(12)
    clock.now += 3
    hit_a_mine(session)
    assert "3.000 s" in message(session)
    assert read_timed_code(message(session)).to_beat is None


def test_a_result_claims_no_help_only_for_ones_own_first_game_on_the_board(start, clock):
    session = start()
    session.games.start(WALL)
    finish(session, clock), session.store.saver.flush()
    first = session.games.autosave.recording()
    session.games.start(WALL)
    finish(session, clock)
    assert "had played it before" in message(session)
    assert "without help" in results.result_message(session.games, first)
    win(session, clock)
    for recording in (first, session.games.autosave.recording()):
        text = results.result_message(session.games, replace(recording, player="Ann"))
        assert "Ann cleared it." in text and "help" not in text


def test_a_hard_day_says_so(start, set_date):
    set_date(MONDAY + timedelta(5))
    session = start()
    assert "hard" in words.today_line(session.daily) and "hard" in session.daily.suggestion().text
    session.daily.play(session.daily.today)
    assert results.game_title(session.games) == "Daily board 2027-01-09 (hard)"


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
    hit_a_mine(session)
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
    hit_a_mine(session)
    if quits:
        session.store.saver.flush()
        session = start()
    session.games.start(race)
    finish(session, clock, 1)
    assert results.outcome(session.games).startswith("With help")


@pytest.mark.parametrize("text", ["Sweeper 2027-01-04 | 48.213 s", write_code(daily_deal(MONDAY))])
def test_pasting_the_days_board_goes_on_with_an_unfinished_attempt(start, clock, text):
    session = start()
    begin(session)
    session.documents.show(read_board_text(text))
    finish(session, clock)
    assert session.daily.attempt(MONDAY).flawless and session.daily.run() == 1


def test_a_board_that_the_coach_played_on_its_day_is_not_called_early(start, clock):
    session = start()
    session.daily.play(MONDAY)
    session.games.record_help(Aid.COACH_PLAYS)
    finish(session, clock)
    message = results.result_message(session.games, session.games.autosave.recording())
    assert message.endswith("no mistakes, with help")


def test_a_custom_game_of_a_daily_size_is_not_called_a_daily_board(start):
    games = start().games
    games.choose(daily_deal(MONDAY).level)
    assert results.game_title(games) == "9x9/11 (easy no-guess)"


@pytest.mark.parametrize("day", [MONDAY, MONDAY - timedelta(7)], ids=["on time", "late"])
@pytest.mark.parametrize("helped", [False, True])
def test_the_end_and_the_history_say_whether_it_had_help(start, clock, day, helped):
    session = start()
    begin(session, day)
    if helped:
        session.games.record_help(Aid.HINT)
    finish(session, clock)
    assert results.outcome(session.games).startswith("You cleared it with help.") == helped
    assert [outcome(game) for game in history(session)] == ["Won, with help" if helped else "Won"]
