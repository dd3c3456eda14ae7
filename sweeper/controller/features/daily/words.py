"""What both views say about a daily board."""

from datetime import date
from itertools import pairwise

from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.features.daily.attempts import Daily, is_early, is_hard, is_late
from sweeper.dealing.daily import WEEK
from sweeper.formats.boards.result import write_timed_day
from sweeper.locale import gettext, join_phrases, join_sentences, ngettext
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Result, result_of
from sweeper.model.played.recording import Recording
from sweeper.storage.days import Attempt

_FLOWED, _SLOWED = "\N{LARGE GREEN SQUARE}", "\N{LARGE YELLOW SQUARE}"
_MISTAKE, _FIRE = "\N{COLLISION SYMBOL}", "\N{FIRE}"
_SQUARES = 8
_SLOW = 1.5  # times the mean time of a square


class DailyOccasion:
    """Says what a game on a daily board is played for, and what it came to."""

    def __init__(self, daily: Daily, games: Games) -> None:
        self._daily = daily
        self._games = games

    @property
    def applies(self) -> bool:
        return self._daily.day is not None

    def title(self) -> str:
        return _day_title(self._daily.day) if self._daily.day else ""

    def stakes(self) -> str:
        daily = self._daily
        if not daily.day:
            return ""
        if not daily.counting:
            return self._why_it_does_not_count(daily.day)
        recovered = gettext("It was recovered after a crash or a failed save.")
        return join_sentences(
            _what_counts(daily, daily.day), recovered if self._games.autosave.interrupted else ""
        )

    def outcome(self) -> str:
        daily = self._daily
        if not daily.day:
            return ""
        if not (attempt := self._attempt_just_ended()):
            return join_sentences(self._why_it_does_not_count(daily.day), self._way_back(daily.day))
        if not attempt.cleared:
            return ""
        helped = gettext("You cleared it with help.") if attempt.helped else ""
        praise, run = _praise(daily, attempt), _run_sentence(daily, attempt)
        return join_sentences(helped, praise, run, _next_board(daily, attempt))

    def prize(self) -> str:
        if not (attempt := self._attempt_just_ended()):
            return ""
        if (days := self._daily.run_up_to(attempt.day)) > 1:
            text = ngettext("{count} day in a row!", "{count} days in a row!", days)
            return text.format(count=days)
        if _ms_gained(self._daily, attempt):
            return gettext("Best time!")
        # Translators: the colour that a flawless day gets on the calendar, as a prize.
        return gettext("Gold!") if attempt.flawless else ""

    def result_message(self, recording: Recording) -> str:
        """Write one of the player's own games that cleared a daily board."""
        daily, game = self._daily, recording.game()
        day = daily.day_of(recording.deal)
        if not day or recording.player is not None or game.status is not Status.WON:
            return ""
        attempt, phrases = daily.attempt(day), [labels.mistakes(game.mistakes)]
        if attempt and _is_attempt(attempt, recording.started, game):
            phrases += _remarks(attempt)
            if (days := daily.run_up_to(day)) > 1:
                phrases.append(f"{_FIRE} {_days_in_a_row(days)}")
        elif attempt:
            phrases.append(gettext("not the first attempt"))
        else:
            phrases += [gettext("with help")] if recording.assisted else []
            phrases += [gettext("early")] if daily.lies_ahead(day) else []
        line = write_timed_day(labels.duration(game.ms), day)
        return "\n".join([line, emoji_strip(recording), join_phrases(*phrases)])

    def _attempt_just_ended(self) -> Attempt | None:
        """The day's attempt, if the game in hand has just decided it."""
        attempt = self._daily.attempt(self._daily.day) if self._daily.day else None
        started, game = self._games.autosave.started, self._games.game
        return attempt if attempt and _is_attempt(attempt, started, game) else None

    def _why_it_does_not_count(self, day: date) -> str:
        attempt = self._daily.attempt(day)
        if not attempt and self._daily.lies_ahead(day):
            return gettext("This day has not come yet, so the game does not count.")
        if attempt and attempt.started == self._games.autosave.started:
            return gettext("This attempt ended at the mine, and an undo does not change that.")
        return gettext("Only your first attempt counts.")

    def _way_back(self, day: date) -> str:
        attempt = self._daily.attempt(day)
        if attempt and attempt.result is Result.UNFINISHED:
            return gettext("It is not finished: open this day's board again to go on with it.")
        return ""


def emoji_strip(recording: Recording) -> str:
    """Show a game from its start to its end: where it flowed, where it slowed, and each mistake.

    Each square is an equal share of the moves that opened something, so none points at a cell.
    """
    game, moves = recording.game(moves=0), list[tuple[int, bool]]()
    for move in recording.moves:
        reveals, mistakes = game.reveals, game.mistakes
        game.replay([move])
        if game.reveals > reveals:
            moves.append((move.ms, game.mistakes > mistakes))
    ms, hit = [0] * _SQUARES, [False] * _SQUARES
    for at, ((before, _), (after, mistake)) in enumerate(pairwise([(0, False), *moves])):
        square = at * _SQUARES // len(moves)
        ms[square] += after - before
        hit[square] |= mistake
    slow = _SLOW * sum(ms) / _SQUARES
    return "".join(
        _MISTAKE if mistake else _SLOWED if spent > slow else _FLOWED
        for spent, mistake in zip(ms, hit, strict=True)
    )


def _what_counts(daily: Daily, day: date) -> str:
    attempt = daily.attempt(day)
    if is_late(attempt) if attempt else day < daily.today:
        return gettext("This attempt is late, and adds nothing to your run.")
    if daily.helped(day):
        return gettext("This attempt counts, with help.")
    return gettext("This attempt counts.")


def _is_attempt(attempt: Attempt, started: int, game: Game) -> bool:
    """Whether a finished game is the attempt, and has not gone on past a loss that was undone."""
    return (attempt.started, attempt.result, attempt.ms) == (
        started,
        result_of(game),
        game.ms,
    )


def _run_sentence(daily: Daily, attempt: Attempt) -> str:
    days = daily.run_up_to(attempt.day)
    if not days:
        return gettext("It was not played on its day, so it does not add to your run.")
    if days == 1:
        return ""
    if days > daily.best_run(without=attempt.day):
        text = ngettext(
            "That makes {count} day in a row, your longest run yet!",
            "That makes {count} days in a row, your longest run yet!",
            days,
        )
    else:
        text = ngettext(
            "That makes {count} day in a row!", "That makes {count} days in a row!", days
        )
    return text.format(count=days)


def _next_board(daily: Daily, attempt: Attempt) -> str:
    """Say when the run goes on. A board that was finished after its day is easily taken for it."""
    if attempt.day < daily.today and not daily.is_done(daily.today):
        return gettext("Today's board is still to play.")
    if daily.run_up_to(attempt.day) == 1:
        return gettext("The daily board is done. Come back tomorrow for the next!")
    return ""


def _praise(daily: Daily, attempt: Attempt) -> str:
    if gain := _ms_gained(daily, attempt):
        text = gettext("It is your best time on this day of the week: {gain} faster!")
        return text.format(gain=labels.duration(gain))
    return gettext("No mistake and no help: a gold day!") if attempt.flawless else ""


def _ms_gained(daily: Daily, attempt: Attempt) -> int:
    """By how much it beat the best time on its day of the week. 0 if it did not."""
    best = daily.best_ms_besides(attempt.day)
    return max(0, best - attempt.ms) if attempt.flawless and best is not None else 0


def _remarks(attempt: Attempt) -> list[str]:
    """What sets an attempt apart from a plain one on its day."""
    phrases = [gettext("with help")] if attempt.helped else []
    if is_late(attempt):
        phrases.append(gettext("late"))
    if is_early(attempt):
        # Translators: of a daily board that was played before its day.
        phrases.append(gettext("early"))
    return phrases


def _day_title(day: date) -> str:
    text = gettext("Daily board {date} (hard)") if is_hard(day) else gettext("Daily board {date}")
    return text.format(date=day.isoformat())


def _days_in_a_row(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def today_line(daily: Daily) -> str:
    """Say in a few words how today's board stands, and the run of days."""
    attempt, days = daily.attempt(daily.today), daily.run()
    if not attempt:
        hard = is_hard(daily.today)
        state = gettext("Today's board is a hard one") if hard else gettext("Today's board")
    elif attempt.result is Result.UNFINISHED:
        state = gettext("Go on with today's board")
    else:
        state = gettext("Today's board is done")
    return f"{state} · {_days_in_a_row(days)}" if days else state


def run_title(daily: Daily) -> str:
    days = daily.run()
    return _days_in_a_row(days) if days else gettext("The daily board")


def month_title(day: date) -> str:
    # Translators: the twelve months as they stand above a calendar, with spaces between.
    months = gettext(
        "January February March April May June July August September October November December"
    )
    return gettext("{month} {year}").format(month=months.split()[day.month - 1], year=day.year)


def day_caption(daily: Daily, day: date) -> str:
    """How a day went, or what its board is like if it is still to play."""
    if attempt := daily.attempt(day):
        phrases = [*_attempt_result(attempt), *_remarks(attempt)]
    else:
        level = WEEK[day.weekday()]
        size = f"{level.shape.width}x{level.shape.height}"
        phrases = [size, labels.mode_name(level.mode, level.grade)]
    # Translators: {day} is "Today" or a date, and {state} is how its board went.
    return gettext("{day}: {state}").format(
        day=gettext("Today") if day == daily.today else day.isoformat(),
        state=join_phrases(*phrases),
    )


def _attempt_result(attempt: Attempt) -> list[str]:
    result = attempt.result or Result.UNFINISHED
    if not result.cleared:
        return [labels.result_name(result)]
    line = gettext("Cleared in {time}") if attempt.mistakes else gettext("Won in {time}")
    mistakes = [labels.mistakes(attempt.mistakes)] if attempt.mistakes else []
    return [line.format(time=labels.duration(attempt.ms)), *mistakes]
