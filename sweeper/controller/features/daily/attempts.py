"""Which game on a daily board counts, and the run of days that the results make."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property, partial

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.standing import gives_away
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Suggestion
from sweeper.dealing.daily import WEEK, daily_deal, day_of
from sweeper.locale import gettext
from sweeper.model.game import Deal, Status
from sweeper.model.layout import Layout
from sweeper.model.played.metrics import Result
from sweeper.model.position import Position
from sweeper.model.standing import Standing
from sweeper.storage.database import Connection
from sweeper.storage.days import Attempt, read_attempts, store_attempt
from sweeper.storage.errors import StorageError

_WAIT_SECONDS = 0.1  # for a lock; too short to notice


def is_late(attempt: Attempt) -> bool:
    """Whether it was begun after its day. Midnight may pass while it is played."""
    return attempt.played_on is not None and attempt.played_on > attempt.day


def first_attempt(known: Attempt | None, news: Attempt) -> Attempt:
    """Merge news of a game into a day's known attempt. Only the day's first game counts."""
    if known is None:
        return news
    goes_on = known.started == news.started and known.result is Result.UNFINISHED
    if known.started is not None and not goes_on:
        return known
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
        games.subscribe(self._recognise_game)
        games.moved.subscribe(lambda change: self._note_game())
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
        """Whether the game in hand is its day's first attempt, or will be once it is begun."""
        autosave = self._games.autosave
        if not self.day or autosave.standing is Standing.UNRECORDED:
            return False
        attempt = self.attempt(self.day)
        return attempt is None or attempt.started == autosave.started

    def attempt(self, day: date) -> Attempt | None:
        """The first attempt at a day's board, if it is begun."""
        attempt = self._attempts.get(day)
        return attempt if attempt and attempt.started is not None else None

    def helped(self, day: date) -> bool:
        """Whether there was help with a day's board, during its first attempt or before."""
        return day in self._attempts and self._attempts[day].helped

    def run(self) -> int:
        """Count the days in a row won on the day, up to today or, while it is open, yesterday."""
        attempt = self.attempt(self.today)
        undecided = attempt is None or attempt.result is Result.UNFINISHED
        return self._runs().get(self.today.toordinal() - (1 if undecided else 0), 0)

    def best_run(self) -> int:
        return max(self._runs().values(), default=0)

    def play(self, day: date) -> None:
        """Go on with the first attempt at a day's board if it still waits, or else start on it."""
        self._jobs.start("daily", lambda job: daily_deal(day), partial(self._play_dealt, day))

    def suggestion(self) -> Suggestion | None:
        """Suggest today's board, if it is not yet begun."""
        if not self.to_play:
            return None
        text = gettext("Today's board is ready. It is the same for everyone, and needs no guess.")
        label, grade = gettext("Play today's board"), WEEK[self.today.weekday()].grade
        return Suggestion(text, label, lambda: self.play(self.today), grade=grade)

    def day_of(self, deal: Deal) -> date | None:
        """The day whose board this is, if any."""
        if self._asked and daily_deal(self._asked).layout == deal.layout:
            return self._asked
        return day_of(deal, self.today)

    def refresh(self) -> None:
        """Take in what another copy of Sweeper has stored."""
        for day, stored in self._read().items():
            self._attempts[day] = first_attempt(stored, self._attempts.get(day, stored))

    def _play_dealt(self, day: date, deal: Deal) -> None:
        self._asked = day
        self.refresh()
        attempt = self.attempt(day)
        unfinished = attempt and attempt.result is Result.UNFINISHED
        if not (attempt and unfinished and self._games.resume(attempt.started)):
            self._games.start(deal)

    def _recognise_game(self) -> None:
        """Find the day of the game that has just been taken up, if it has one."""
        started, deal = self._games.autosave.started, self._games.game.deal
        self.day = (self._day_begun_at(started) or self.day_of(deal)) if deal else None
        if self.day:
            self.refresh()
            self._note_game()

    def _note_shown(self, seen: Layout | Position) -> None:
        """Count a day's attempt as helped if its board is studied before it is begun."""
        if isinstance(seen, Layout):
            day = self.day_of(Deal(seen))
        else:
            day = self.today if seen.shape == WEEK[self.today.weekday()].shape else None
        if day and gives_away(seen, daily_deal(day).layout):
            self._note(Attempt(day, helped=True))

    def _day_begun_at(self, started: int) -> date | None:
        """Find the day of a resumed attempt by its start, however wrong the clock is."""
        attempts = self._attempts.values() if started else ()
        return next((each.day for each in attempts if each.started == started), None)

    def _note_game(self) -> None:
        if not self.day:
            return
        autosave, game = self._games.autosave, self._games.game
        if not autosave.in_history:
            if game.assisted:
                self._note(Attempt(self.day, helped=True))
            return
        if self.attempt(self.day) is None:
            self.refresh()  # another copy of Sweeper may have begun it while this board waited
        # After a kill, moves may have been made that were never saved.
        helped = game.assisted or autosave.interrupted
        attempt = Attempt(self.day, helped, autosave.started, self.today, Result.UNFINISHED)
        if game.ever_lost:
            attempt = replace(attempt, result=Result.LOST, ms=game.ms)
        elif game.status is Status.WON:
            attempt = replace(attempt, result=Result.WON, ms=game.ms)
        self._note(attempt)

    def _note(self, news: Attempt) -> None:
        known = self._attempts.get(news.day)
        if (attempt := first_attempt(known, news)) != known:
            self._attempts[news.day] = attempt
            self._saver.save(partial(_store_if_first, attempt))

    def _runs(self) -> dict[int, int]:
        """For the ordinal of each day that was won on the day, the length of the run up to it."""
        runs: dict[int, int] = {}
        for day, attempt in sorted(self._attempts.items()):
            if attempt.result is Result.WON and not is_late(attempt):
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
