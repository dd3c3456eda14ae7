"""Which game on a daily board counts, and the run of days that the results make."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property, partial

from sweeper.controller.core.documents import Suggestion
from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.games.standing import gives_away
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.dealing.daily import WEEK, daily_deal, day_of
from sweeper.locale import gettext
from sweeper.model.game import Deal, Status
from sweeper.model.layout import Layout
from sweeper.model.options import Grade
from sweeper.model.played.metrics import Result, result_of
from sweeper.model.position import Position
from sweeper.model.standing import Standing
from sweeper.storage.database import Connection
from sweeper.storage.days import Attempt, read_attempts, reopen_attempt, store_attempt
from sweeper.storage.errors import StorageError

_WAIT_SECONDS = 0.1  # for a lock; too short to notice
_HOUR_MS = 3_600_000
_EASTMOST_HOURS = 14  # ahead of UTC, where each day begins first
_EPOCH = date(1970, 1, 1).toordinal()


def latest_day(ms: int) -> int:
    """The ordinal of the latest date that is today somewhere on Earth, at this Unix time."""
    return _EPOCH + (ms // _HOUR_MS + _EASTMOST_HOURS) // 24


def is_late(attempt: Attempt) -> bool:
    """Whether it was begun after its day. Midnight may pass while it is played."""
    return attempt.played_on is not None and attempt.played_on > attempt.day


def is_early(attempt: Attempt) -> bool:
    """Whether it was begun before its day had come anywhere, which only release 1.2.0 stored."""
    if attempt.played_on is None or attempt.started is None:
        return False
    return _lies_ahead(attempt.day, attempt.played_on, attempt.started)


def is_hard(day: date) -> bool:
    return WEEK[day.weekday()].grade is Grade.HARD


def _lies_ahead(day: date, today: date, now: int) -> bool:
    return day > today and day.toordinal() > latest_day(now)


def first_attempt(known: Attempt | None, news: Attempt) -> Attempt:
    """Merge news of a game into a day's known attempt. Only the day's first game counts."""
    if known is None:
        return news
    if known.result not in (None, Result.UNFINISHED):
        return known
    if known.started not in (None, news.started):  # another game has shown the board
        return replace(known, helped=True)
    played_on = known.played_on or news.played_on
    return replace(news, helped=known.helped or news.helped, played_on=played_on)


class Daily:
    """Follows the game in hand, and keeps the first attempt at each day's board.

    A board is known by its mines, so it makes no difference whether it came from the calendar, a
    code or a file. The clock only chooses which day is today: it never changes a stored attempt.
    """

    def __init__(self, games: Games, jobs: Jobs) -> None:
        self.day: date | None = None  # of the game in hand
        self._games = games
        self._saver = games.store.saver
        self._jobs = jobs
        self._asked: date | None = None  # remembered, so that even a far-off day is recognised
        games.taken_up.subscribe(self._recognise_game)
        games.played_on.subscribe(self._note_game)
        games.studied.subscribe(self._note_shown)
        self._recognise_game()

    @property
    def today(self) -> date:
        return self._games.clock.today

    @property
    def to_play(self) -> bool:
        """Whether today's board is not yet begun."""
        return self.attempt(self.today) is None

    @property
    def counting(self) -> bool:
        """Whether the game in hand is its day's first attempt, or will be, and is not decided."""
        autosave = self._games.autosave
        if not self.day or autosave.standing is Standing.UNRECORDED:
            return False
        if attempt := self.attempt(self.day):
            return attempt.started == autosave.started and attempt.result is Result.UNFINISHED
        return not self.lies_ahead(self.day)

    def lies_ahead(self, day: date) -> bool:
        """Whether a day has not yet begun anywhere on Earth."""
        return _lies_ahead(day, self.today, now_ms())

    def attempt(self, day: date) -> Attempt | None:
        """The first attempt at a day's board, if it is begun."""
        attempt = self._attempts.get(day)
        return attempt if attempt and attempt.started is not None else None

    def is_done(self, day: date) -> bool:
        """Whether the first attempt at a day's board has ended."""
        attempt = self.attempt(day)
        return attempt is not None and attempt.result is not Result.UNFINISHED

    def helped(self, day: date) -> bool:
        """Whether there was help with a day's board, during its first attempt or before."""
        return day in self._attempts and self._attempts[day].helped

    def run(self) -> int:
        """Count the days in a row cleared on time, up to today or, while it is open, yesterday."""
        return self._runs().get(self.today.toordinal() - (0 if self.is_done(self.today) else 1), 0)

    def run_up_to(self, day: date) -> int:
        """Count the days in a row that end with this one. 0 unless it was cleared on time."""
        return self._runs().get(day.toordinal(), 0)

    def best_run(self, without: date | None = None) -> int:
        """The longest run. `without` leaves out the one that ends on that day."""
        runs = self._runs()
        if without:
            runs.pop(without.toordinal(), None)
        return max(runs.values(), default=0)

    def best_ms_besides(self, day: date) -> int | None:
        """The best flawless time of the other days with this weekday's kind of board."""
        alike = (each for each in self._attempts.values() if each.day.weekday() == day.weekday())
        return min((each.ms for each in alike if each.flawless and each.day != day), default=None)

    def play(self, day: date) -> None:
        """Go on with the first attempt at a day's board if it is unfinished, or else start it."""
        self.refresh()
        attempt, done = self.attempt(day), self.is_done(day)

        def prepare(job: Job) -> bool:
            daily_deal(day)  # which is remembered
            return not attempt or done or self._reopen(attempt)

        self._jobs.start("daily", prepare, partial(self._play_prepared, day))

    def open_board(self, board: Deal | Request) -> None:
        """Start a board that was pasted or opened. A day's unfinished attempt goes on instead."""
        deal = board.deal if isinstance(board, Request) else board
        day = self.day_of(deal) if deal else None
        if day and self.attempt(day) and not self.is_done(day):
            self.play(day)
        else:
            self._games.start(board)

    def suggestion(self) -> Suggestion | None:
        """Suggest today's board, if it is not yet begun."""
        if not self.to_play:
            return None
        if is_hard(self.today):
            text = gettext("Today's board is a hard one. It needs no guess, and forgives mines.")
        else:
            text = gettext("Today's board is ready. It needs no guess, and forgives mines.")
        return Suggestion(text, gettext("Play today's board"), lambda: self.play(self.today))

    def day_of(self, deal: Deal) -> date | None:
        """The day whose board this is, if any."""
        if self._asked and daily_deal(self._asked).layout == deal.layout:
            return self._asked
        return day_of(deal, self.today)

    def refresh(self) -> None:
        """Take in what another copy of Sweeper has stored."""
        for day, stored in self._read().items():
            self._attempts[day] = first_attempt(stored, self._attempts.get(day, stored))

    def _reopen(self, attempt: Attempt) -> bool:
        """On a worker, make an attempt's game ready to resume. False if it has been deleted."""
        self._saver.flush()
        with suppress(StorageError):
            return self._saver.database.write(partial(reopen_attempt, attempt=attempt))
        return True

    def _play_prepared(self, day: date, attempt_stands: bool) -> None:
        self._asked = day
        if not attempt_stands:
            self._attempts[day] = Attempt(day, helped=True)
        attempt = self.attempt(day)
        if not attempt or self.is_done(day) or not self._games.resume(attempt.started):
            self._games.start(daily_deal(day))

    def _recognise_game(self) -> None:
        """Find the day of the game that has just been taken up, if it has one."""
        game = self._games.game
        started, deal = self._games.autosave.started, game.deal
        self.day = (self._day_begun_at(started) or self.day_of(deal)) if deal else None
        if not (self.day and deal):
            return
        if deal.forgiving or game.moves:
            game.forgive_mines()  # release 1.2.0 may have begun it
            self.refresh()
            self._note_game()
        else:  # a file, or a message from release 1.2.0, has the mines but not the day's rules
            self._games.start(daily_deal(self.day)._replace(to_beat=deal.to_beat))

    def _note_shown(self, seen: Layout | Position) -> None:
        """Count a day's attempt as helped if its board is studied before it is finished."""
        if isinstance(seen, Layout):
            day = self.day_of(Deal(seen))
        else:
            day = self.today if seen.shape == WEEK[self.today.weekday()].shape else None
        if day and gives_away(seen, daily_deal(day)):
            self._note(Attempt(day, helped=True))

    def _day_begun_at(self, started: int) -> date | None:
        """Find the day of a resumed attempt by its start, however wrong the clock is."""
        attempts = self._attempts.values() if started else ()
        return next((each.day for each in attempts if each.started == started), None)

    def _note_game(self) -> None:
        day, autosave, game = self.day, self._games.autosave, self._games.game
        if not day or (game.status is Status.READY and not game.cheating):
            return
        if not autosave.in_history or (self.attempt(day) is None and self.lies_ahead(day)):
            self._note(Attempt(day, helped=True))
            return
        if self.attempt(day) is None or game.over:
            self.refresh()  # another copy of Sweeper may have begun the board, or shown it
        # After a kill, moves may have been made that were never saved.
        helped = game.assisted or autosave.interrupted
        attempt = Attempt(day, helped, autosave.started, self.today, result_of(game))
        if game.over:
            attempt = replace(attempt, ms=game.ms, mistakes=game.mistakes)
        self._note(attempt)

    def _note(self, news: Attempt) -> None:
        known = self._attempts.get(news.day)
        if (attempt := first_attempt(known, news)) != known:
            self._attempts[news.day] = attempt
            self._saver.save(partial(_store_if_first, attempt))

    def _runs(self) -> dict[int, int]:
        """For the ordinal of each day that was cleared on time, the length of the run up to it."""
        runs: dict[int, int] = {}
        for day, attempt in sorted(self._attempts.items()):
            if attempt.cleared and not is_late(attempt) and not is_early(attempt):
                runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
        return runs

    @cached_property
    def _attempts(self) -> dict[date, Attempt]:
        return self._read()

    def _read(self) -> dict[date, Attempt]:
        """Read the stored attempts. If that fails there are none, and saving tells the player."""
        with suppress(StorageError):
            return self._saver.database.read(read_attempts, _WAIT_SECONDS)
        return {}


def _store_if_first(news: Attempt, connection: Connection) -> None:
    """Store an attempt unless the history has an earlier one, which we may not have read."""
    known = read_attempts(connection, news.day).get(news.day)
    store_attempt(connection, first_attempt(known, news))
