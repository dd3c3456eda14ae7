"""What both views say about a daily board."""

from datetime import date

from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.results import challenge
from sweeper.controller.features.daily.attempts import Daily, is_late
from sweeper.dealing.daily import WEEK
from sweeper.locale import gettext, join_phrases, join_sentences, ngettext
from sweeper.model.played.metrics import Figures, Result, figures_of
from sweeper.model.played.recording import Recording
from sweeper.storage.days import Attempt


class DailyOccasion:
    """Says what a game on a daily board is played for, and what it came to."""

    def __init__(self, daily: Daily, games: Games) -> None:
        self._daily = daily
        self._games = games

    def title(self) -> str:
        return _day_title(self._daily.day) if self._daily.day else ""

    def stakes(self) -> str:
        daily = self._daily
        if not daily.day:
            return ""
        recovered = daily.counting and self._games.autosave.interrupted
        return join_sentences(
            _what_counts(daily, daily.day),
            gettext("It was recovered after a crash or a failed save.") if recovered else "",
        )

    def outcome(self) -> str:
        daily, games = self._daily, self._games
        if not daily.day:
            return ""
        attempt = daily.attempt(daily.day)
        if not attempt or not _is_attempt(attempt, games.autosave.started, figures_of(games.game)):
            return gettext("Only your first attempt counts.")
        if attempt.result is not Result.WON:
            return ""
        if is_late(attempt):
            return gettext("Won late, so it does not add to your run of days.")
        days = daily.run()
        if days < 2:
            return gettext("The daily board is won. Come back tomorrow for the next!")
        text = ngettext(
            "That makes {count} day in a row!", "That makes {count} days in a row!", days
        )
        return text.format(count=days)

    def result_message(self, recording: Recording) -> str:
        daily = self._daily
        if not (day := daily.day_of(recording.deal)):
            return ""
        attempt, title, helped = daily.attempt(day), [_day_title(day)], recording.assisted
        if attempt and _is_attempt(attempt, recording.started, figures_of(recording.game())):
            helped = attempt.helped
            if is_late(attempt):
                title.append(gettext("late"))
            elif attempt.result is Result.WON and attempt.day == daily.today and daily.run() > 1:
                title.append(run_title(daily))
        elif attempt and recording.player is None:
            title.append(gettext("not the first attempt"))
        return challenge(recording, join_phrases(*title), helped)


def _what_counts(daily: Daily, day: date) -> str:
    if not daily.counting:
        return gettext("Only your first attempt counts.")
    attempt = daily.attempt(day)
    if is_late(attempt) if attempt else day < daily.today:
        return gettext("This attempt counts as late.")
    if daily.helped(day):
        return gettext("This attempt counts, with help.")
    return gettext("This attempt counts.")


def _is_attempt(attempt: Attempt, started: int, figures: Figures) -> bool:
    """Whether a game is the attempt, and has not gone on past a loss that was undone."""
    return (attempt.started, attempt.result, attempt.ms) == (started, figures.result, figures.ms)


def _day_title(day: date) -> str:
    return gettext("Daily board {date}").format(date=day.isoformat())


def run_title(daily: Daily) -> str:
    if not (days := daily.run()):
        return gettext("The daily board")
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def month_title(day: date) -> str:
    # Translators: the twelve months as they stand above a calendar, with spaces between.
    months = gettext(
        "January February March April May June July August September October November December"
    )
    return gettext("{month} {year}").format(month=months.split()[day.month - 1], year=day.year)


def day_caption(daily: Daily, day: date) -> str:
    """How a day went, or what its board is like if it is still to play."""
    if attempt := daily.attempt(day):
        phrases = [_attempt_result(attempt)]
        if attempt.helped:
            phrases.append(gettext("assisted"))
        if is_late(attempt):
            phrases.append(gettext("late"))
    else:
        level = WEEK[day.weekday()]
        size = f"{level.shape.width}x{level.shape.height}"
        phrases = [size, labels.mode_name(level.mode, level.grade)]
    # Translators: {day} is "Today" or a date, and {state} is how its board went.
    return gettext("{day}: {state}").format(
        day=gettext("Today") if day == daily.today else day.isoformat(),
        state=join_phrases(*phrases),
    )


def _attempt_result(attempt: Attempt) -> str:
    if attempt.result is Result.WON:
        return gettext("Won in {time}").format(time=labels.duration(attempt.ms))
    return labels.result_name(attempt.result or Result.UNFINISHED)
