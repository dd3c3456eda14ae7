"""The words for levels, results and figures, which the window and the console share."""

import time

from sweeper.locale import N_, gettext, join_phrases, ngettext
from sweeper.locale.figures import figure
from sweeper.model.options import EVIL, SPEED_BEGINNER, STANDARD_SHAPES, Grade, Level, Mode, Shape
from sweeper.model.played.metrics import Figures, Loss, Metric, Result
from sweeper.model.standing import Standing
from sweeper.model.text import printable
from sweeper.storage.games.rows import GameRow

NO_VALUE = "-"
_SHAPES = {
    SPEED_BEGINNER: N_("Speed Beginner"),
    STANDARD_SHAPES["beginner"]: N_("Beginner"),
    STANDARD_SHAPES["intermediate"]: N_("Intermediate"),
    STANDARD_SHAPES["advanced"]: N_("Advanced"),
    STANDARD_SHAPES["expert"]: N_("Expert"),
    # Translators: the level above Expert.
    EVIL: N_("Evil"),
}


def shape_name(shape: Shape) -> str:
    return gettext(_SHAPES[shape]) if shape in _SHAPES else shape.name


def shape_details(shape: Shape) -> str:
    text = ngettext(
        "{level} ({width}x{height}, {mines} mine)",
        "{level} ({width}x{height}, {mines} mines)",
        shape.mines,
    )
    return text.format(level=shape_name(shape), **shape._asdict())


def mode_name(mode: Mode, grade: Grade | None = None) -> str:
    if grade and mode.promise.fair:
        return _graded_fair_name(grade)
    match grade:
        case Grade.EASY:
            return gettext("easy no-guess")
        case Grade.MEDIUM:
            return gettext("medium no-guess")
        case Grade.HARD:
            return gettext("hard no-guess")
        case Grade.FIENDISH:
            return gettext("fiendish no-guess")
        case None:
            return _ungraded_name(mode)


def _graded_fair_name(grade: Grade) -> str:
    match grade:
        case Grade.EASY:
            return gettext("easy fair")
        case Grade.MEDIUM:
            return gettext("medium fair")
        case Grade.HARD:
            return gettext("hard fair")
        case Grade.FIENDISH:
            return gettext("fiendish fair")


def _ungraded_name(mode: Mode) -> str:
    match mode:
        case Mode.OPENING:
            # Translators: the names of the modes.
            return gettext("opening")
        case Mode.CLASSIC:
            return gettext("classic")
        case Mode.NO_GUESS:
            return gettext("no-guess")
        case Mode.FAIR:
            # Translators: the mode in which a forced guess is safe, and any other is a mine.
            return gettext("fair")


def level_title(level: Level) -> str:
    """Name a level, as in "Expert (no-guess)". The default mode goes without saying."""
    if level == Level(level.shape):
        return shape_name(level.shape)
    names = {"level": shape_name(level.shape), "mode": mode_name(level.mode, level.grade)}
    return gettext("{level} ({mode})").format(**names)


def level_heading(level: Level, daily: bool) -> str:
    """Name a level in the history. `daily` says that the games in question are daily boards."""
    if daily:
        # Translators: the daily boards of one size, in the records.
        return gettext("Daily board {width}x{height}").format(**level.shape._asdict())
    return level_title(level)


def player_name(player: str | None) -> str:
    """Name a player in a heading or a sentence. None is the user, for whom nobody else may pass."""
    if player is None:
        return gettext("My games")
    if player.casefold() in ("my games", gettext("My games").casefold()):
        return player_choice(player)
    return _written_name(player)


def player_choice(player: str | None, own: bool = False) -> str:
    """Name a player in a list that also has the user. `own` is for one marked "This is me"."""
    if player is None:
        return gettext("My games")
    text = gettext("Me, imported: {name}") if own else gettext("Imported: {name}")
    return text.format(name=_written_name(player))


def _written_name(player: str) -> str:
    return printable(player) or gettext("Unnamed player")


def result_name(result: Result) -> str:
    match result:
        case Result.WON:
            return gettext("Won")
        case Result.CLEARED:
            return gettext("Cleared with mistakes")
        case Result.LOST:
            return gettext("Lost")
        case Result.UNFINISHED:
            return gettext("Unfinished")


def mistakes(count: int) -> str:
    """Count the mines that were opened on a board that forgives them."""
    text = ngettext("{count} mistake", "{count} mistakes", count)
    return text.format(count=count) if count else gettext("no mistakes")


def what_if_tip(pencilled: bool) -> str:
    """Say how to begin a what-if, or how to go on once there are marks on the board."""
    if pencilled:
        return gettext(
            "Pencil what must follow. If a number then gets too many mines, or too few, "
            "your what-if was wrong."
        )
    return gettext(
        "To try a what-if, Shift-click a cell as safe, or Shift-right-click it as a mine."
    )


def duration(ms: float, decimals: int = 3, paused: bool = False) -> str:
    text = gettext("{seconds} s (paused)") if paused else gettext("{seconds} s")
    return text.format(seconds=figure(ms / 1000, f".{decimals}f"))


def result_time(figures: Figures, paused: bool) -> str:
    """A game's time, which says so if a win was paused."""
    return duration(figures.ms, paused=paused and figures.result.cleared)


def game_time(game: GameRow) -> str:
    return result_time(game.figures, game.paused)


def date(started: int, with_time: bool = False) -> str:
    style = "%Y-%m-%d %H:%M" if with_time else "%Y-%m-%d"
    return time.strftime(style, time.localtime(started // 1000)) if started else NO_VALUE


def metric_value(metric: Metric, value: float | None) -> str:
    return NO_VALUE if value is None else figure(value, metric.value.style)


def metric_text(
    metric: Metric, figures: Figures, shape: Shape | None = None, path: float | None = None
) -> str:
    """Write a game's metric as the counters and the history show it."""
    value = metric.of(figures, shape, path)
    if value is not None and metric is Metric.BBBV and figures.solved != figures.bbbv:
        return f"{figures.solved}/{figures.bbbv}"
    if value is not None and metric in (Metric.TIME, Metric.ESTIMATE):
        value = round(value * 1000) // 10 / 100  # cut and not rounded, as a stopwatch shows it
    return metric_value(metric, value)


def counters(figures: Figures, shape: Shape, path: float) -> list[tuple[str, str]]:
    """Each metric's name and its text, in the order of `Metric`."""
    return [
        (gettext(metric.value.label), metric_text(metric, figures, shape, path))
        for metric in Metric
    ]


def result_line(figures: Figures, paused: bool = False) -> str:
    match figures.result:
        case Result.WON:
            text = gettext("Won in {time}")
        case Result.CLEARED:
            text = gettext("Cleared in {time}")
        case Result.LOST:
            text = gettext("Lost after {time}")
        case Result.UNFINISHED:
            text = gettext("Unfinished after {time}")
    return text.format(time=result_time(figures, paused))


def figure_phrases(figures: Figures) -> list[str]:
    """A game's 3BV, speed and efficiency, for where there are no counters."""
    phrases = [f"3BV {metric_text(Metric.BBBV, figures)}"]
    if Metric.SPEED.of(figures) is not None:
        phrases.append(f"{metric_text(Metric.SPEED, figures)} 3BV/s")
    efficiency = metric_text(Metric.EFFICIENCY, figures)
    return [*phrases, gettext("efficiency {percent}").format(percent=efficiency)]


def summary(figures: Figures) -> str:
    return join_phrases(result_line(figures), *figure_phrases(figures))


def result_phrases(game: GameRow) -> list[str]:
    phrases = [result_name(game.figures.result)]
    match game.loss:
        case Loss.LUCK:
            phrases.append(gettext("bad luck"))
        case Loss.MISTAKE:
            phrases.append(gettext("mistake"))
        case None:
            pass
    return phrases


def standing_remark(game: GameRow) -> str:
    """Say in a word or two why a stored game sets no record. Empty if it may set one."""
    match game.standing:
        case Standing.ASSISTED:
            return gettext("assisted")
        case Standing.INTERRUPTED:
            # Translators: of a game that was resumed after a crash.
            return gettext("recovered")
        case Standing.UNRANKED if game.player is not None:
            # Translators: of an imported game that its own program does not count for records.
            return gettext("unofficial")
        case Standing.UNRANKED:
            return gettext("known board")
        case Standing.CHOSEN:
            return gettext("chosen by 3BV")
        case Standing.RANKED | Standing.UNRECORDED:
            return ""


def game_metric(game: GameRow, metric: Metric) -> str:
    """Write a stored game's metric, unless it gives away a board that the user may go on with."""
    if metric is Metric.TIME:
        return game_time(game)
    open_still = game.player is None and game.figures.result is Result.UNFINISHED
    if (open_still or game.in_play) and metric.value.needs_layout:
        return NO_VALUE
    return metric_text(metric, game.figures, game.level.shape)
