"""What both views say about a daily board, a time to beat and a result to share."""

from datetime import date

from sweeper.controller.core import labels
from sweeper.controller.core.session import Session
from sweeper.controller.features.daily.attempts import Daily, is_late
from sweeper.dealing.daily import WEEK
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.result import write_timed_code
from sweeper.locale import gettext, join_phrases, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Figures, Result, figures_of
from sweeper.model.played.recording import Recording
from sweeper.storage.days import Attempt


def game_title(session: Session) -> str:
    """Name the game in hand by its day, or else by its level."""
    day = session.daily.day
    return _day_title(day) if day else labels.level_title(session.game.level)


def stakes(session: Session) -> str:
    """Say what the game in hand is played for, if it is daily or has a time to beat."""
    daily, deal, sentences = session.daily, session.game.deal, []
    if deal and deal.to_beat is not None:
        time = labels.duration(deal.to_beat)
        sentences.append(gettext("Time to beat: {time}.").format(time=time))
    if daily.day:
        sentences.append(_what_counts(daily, daily.day))
        if daily.counting and session.kept.interrupted:
            sentences.append(gettext("It was recovered after a crash or a failed save."))
    return join_sentences(*sentences)


def _what_counts(daily: Daily, day: date) -> str:
    if not daily.counting:
        return gettext("Only your first attempt counts.")
    attempt = daily.attempt(day)
    if is_late(attempt) if attempt else day < daily.today:
        return gettext("This attempt counts as late.")
    if daily.helped(day):
        return gettext("This attempt counts, with help.")
    return gettext("This attempt counts.")


def outcome(session: Session) -> str:
    """Say what the finished game came to, if it is daily or had a time to beat."""
    return join_sentences(_race_result(session.game), _day_result(session))


def race_headline(game: Game) -> str:
    """Who won a finished game that had a time to beat, in a few words."""
    if not game.deal or game.deal.to_beat is None:
        return ""
    if game.status is Status.LOST or game.ms > game.deal.to_beat:
        return gettext("Your rival wins")
    return gettext("Rival beaten!") if game.ms < game.deal.to_beat else gettext("A dead heat!")


def _race_result(game: Game) -> str:
    if not game.deal or game.deal.to_beat is None:
        return ""
    lead = game.deal.to_beat - game.ms
    if game.status is Status.LOST:
        text = gettext("Your rival wins, with {time}.")
    elif lead < 0:
        text = gettext("Your rival wins by {gap}, with {time}.")
    elif not lead:
        text = gettext("A dead heat!")
    elif game.assisted:
        text = gettext("With help, you beat your rival's {time} by {gap}.")
    else:
        text = gettext("You beat your rival's {time} by {gap}.")
    return text.format(time=labels.duration(game.deal.to_beat), gap=labels.duration(abs(lead)))


def _day_result(session: Session) -> str:
    daily = session.daily
    if not daily.day:
        return ""
    attempt = daily.attempt(daily.day)
    if not attempt or not _is_attempt(attempt, session.kept.started, figures_of(session.game)):
        return gettext("Only your first attempt counts.")
    if attempt.result is not Result.WON:
        return ""
    if is_late(attempt):
        return gettext("Won late, so it does not add to your run of days.")
    days = daily.run()
    if days < 2:
        return gettext("The daily board is won. Come back tomorrow for the next!")
    text = ngettext("That makes {count} day in a row!", "That makes {count} days in a row!", days)
    return text.format(count=days)


def result_message(daily: Daily, recording: Recording) -> str:
    """Write a finished game as a few lines for a chat. Pasted in, they open its board."""
    game = recording.game()
    deal, figures = recording.deal, figures_of(game)
    day, time = daily.day_of(deal), labels.duration(figures.ms)
    attempt = daily.attempt(day) if day else None
    title = [_day_title(day) if day else labels.level_title(deal.level)]
    helped = recording.assisted
    if attempt and _is_attempt(attempt, recording.started, figures):
        helped = attempt.helped
        if is_late(attempt):
            title.append(gettext("late"))
        elif attempt.result is Result.WON and attempt.day == daily.today and daily.run() > 1:
            title.append(run_title(daily))
    elif attempt and recording.player is None:
        title.append(gettext("not the first attempt"))
    if figures.result is not Result.WON:
        text = gettext("My game ended after {time}, with {percent} cleared. Can you do better?")
        safe = deal.shape.grid.size - deal.shape.mines
        cleared = figure(100 * (safe - game.cells_left) // safe / 100, ".0%")
        story, code = text.format(time=time, percent=cleared), write_code(deal)
    elif helped:
        story = gettext("I cleared it with help. Can you beat my time?")
        code = write_timed_code(time, deal)
    else:
        story = gettext("I cleared it without help. Can you beat my time?")
        code = write_timed_code(time, deal)
    advice = gettext("Paste this message into Sweeper to play the same board.")
    return "\n".join([f"Sweeper - {join_phrases(*title)}", story, advice, code])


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
