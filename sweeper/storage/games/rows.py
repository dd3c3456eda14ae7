"""A game's row: what makes it sound, how it is read, and its metrics in SQL."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from sweeper.model.options import MAX_SIDE, Grade, Level, Mode, Shape
from sweeper.model.played.metrics import Figures, Loss, Metric, Ratio, Result
from sweeper.model.played.recording import shows_speed
from sweeper.model.standing import Standing
from sweeper.storage.database import Database

LATEST_START = 32_503_680_000_000  # the year 3000, past which Windows has no dates
LONGEST_MS = 2**32 - 1
_LOSSES = {loss.value: loss for loss in Loss}


def _one_of(column: str, *texts: str) -> str:
    """The condition that a column has one of these texts. Over many rows IN is much slower."""
    return f"({' OR '.join(f'{column} = {text!r}' for text in texts)})"


# In SQLite any text or blob is greater than any number, so a range also checks the type.
SOUND = f"""(started BETWEEN 0 AND {LATEST_START} AND ms BETWEEN 0 AND {LONGEST_MS}
    AND bbbv BETWEEN 0 AND 65535 AND solved BETWEEN 0 AND 65535
    AND lefts BETWEEN 0 AND {LONGEST_MS} AND rights BETWEEN 0 AND {LONGEST_MS}
    AND chords BETWEEN 0 AND {LONGEST_MS} AND assisted IN (0, 1) AND fresh IN (0, 1)
    AND {_one_of("result", *(result.value for result in Result))}
    AND {_one_of("standing", *(standing.value for standing in Standing))})"""
# `| 0` changes anything but a whole number.
SOUND_LEVEL = f"""(width = width | 0 AND width BETWEEN 1 AND {MAX_SIDE}
    AND height = height | 0 AND height BETWEEN 1 AND {MAX_SIDE}
    AND mines = mines | 0 AND mines BETWEEN 0 AND width * height
    AND {_one_of("mode", *(mode.value for mode in Mode))}
    AND {_one_of("grade", "", *(grade.value for grade in Grade))}
    AND (player IS NULL OR typeof(player) = 'text'))"""
LEVEL_COLUMNS = "width, height, mines, mode, grade"
OF_LEVEL = "width = ? AND height = ? AND mines = ? AND mode = ? AND grade = ?"
FIGURE_COLUMNS = {  # each field of `Figures`, and its column
    "result": "result",
    "ms": "ms",
    "bbbv": "bbbv",
    "solved": "solved",
    "left": "lefts",
    "right": "rights",
    "chord": "chords",
    "flagless": "flagless",
    "effective": "effective",
}
# A custom game may have a daily board's level. But only a daily board forgives, and one from before
# they did so has the layout of some day's first attempt.
DAILY = """CASE WHEN fresh OR grade = '' THEN 0 ELSE EXISTS (
    SELECT 1 FROM plays WHERE game = games.id AND (forgiving OR layout IN (
        SELECT layout FROM games JOIN plays ON game = id
        WHERE player IS NULL AND started IN (SELECT started FROM days)))) END"""
SELECT_GAMES = f"""SELECT id, started, player, assisted, fresh, standing, paused, loss, resumable,
    {LEVEL_COLUMNS}, {", ".join(FIGURE_COLUMNS.values())}, {DAILY} AS daily
    FROM games WHERE {SOUND} AND {SOUND_LEVEL}"""


@dataclass(frozen=True)
class GameRow:
    """What the history says of a game, without its moves."""

    id: int
    started: int
    player: str | None
    assisted: bool
    fresh: bool
    daily: bool
    standing: Standing
    paused: bool
    in_play: bool  # it is being played or waits to be resumed, so its 3BV is a secret
    loss: Loss | None  # None until it is judged
    level: Level
    figures: Figures

    @property
    def speed_win(self) -> bool:
        """Whether it is a win that says something of its player's speed."""
        won = self.figures.result is Result.WON
        return won and shows_speed(self.level, self.fresh, self.assisted)


def having(*standings: Standing) -> str:
    """The condition that a game has one of these standings."""
    return _one_of("standing", *(standing.value for standing in standings))


RANKED_WIN = f"result = 'won' AND {having(Standing.RANKED)}"
# With help, on a known board, or with forgiven mistakes.
OTHER_WIN = f"(result = 'won' AND NOT {having(Standing.RANKED)} OR result = 'cleared')"
# A game that is still open neither extends a streak nor ends it.
ENDS_STREAK = f"""(result = 'lost' OR result = 'unfinished' AND resumable IS NULL)
    AND {having(Standing.RANKED, Standing.ASSISTED, Standing.INTERRUPTED)}"""


def level_values(level: Level) -> tuple[object, ...]:
    return *level.shape, level.mode.value, level.grade.value if level.grade else ""


def level_of(row: sqlite3.Row) -> Level:
    shape, grade = Shape(row["width"], row["height"], row["mines"]), row["grade"]
    return Level(shape, Mode(row["mode"]), Grade(grade) if grade else None)


def game_rows(rows: Iterable[sqlite3.Row]) -> list[GameRow]:
    return list(map(game_row, rows))


def game_row(row: sqlite3.Row) -> GameRow:
    """Read a row of `SELECT_GAMES`."""
    return GameRow(
        id=row["id"],
        started=int(row["started"]),
        player=row["player"],
        assisted=bool(row["assisted"]),
        fresh=bool(row["fresh"]),
        daily=bool(row["daily"]),
        standing=Standing(row["standing"]),
        paused=row["paused"] == 1,
        in_play=bool(row["resumable"]),
        loss=_LOSSES.get(row["loss"]),
        level=level_of(row),
        figures=_figures_of(row),
    )


def _figures_of(row: sqlite3.Row) -> Figures:
    return Figures(
        result=Result(row["result"]),
        ms=int(row["ms"]),
        bbbv=int(row["bbbv"]),
        solved=int(row["solved"]),
        left=int(row["lefts"]),
        right=int(row["rights"]),
        chord=int(row["chords"]),
        flagless=row["flagless"] == 1,
        effective=row["effective"] if isinstance(row["effective"], int) else 0,
    )


def count_damaged_games(database: Database) -> int:
    """Count the games whose rows are damaged. Every other query leaves them out."""
    query = f"SELECT count(*) AS damaged FROM games WHERE ({SOUND} AND {SOUND_LEVEL}) IS NOT 1"
    return int(database.rows(query)[0]["damaged"])


def in_sql(metric: Metric) -> str:
    """The metric's value for a row of `games`. It is NULL where it would divide by zero."""
    ratio = _ratio(metric)
    top = f"{float(ratio.scale)} * {_sum(ratio.top)}"
    return f"({top} / {_sum(ratio.bottom)})" if ratio.bottom else f"({top})"


def sort_key(metric: Metric) -> str:
    """What to sort a metric by. A plain count goes without its scale, so that an index serves."""
    ratio = _ratio(metric)
    return in_sql(metric) if ratio.bottom else _sum(ratio.top)


def _ratio(metric: Metric) -> Ratio:
    ratio = metric.value.formula
    assert isinstance(ratio, Ratio), f"{metric.name} must be a Ratio to be sorted or ranked by"
    return ratio


def _sum(fields: tuple[str, ...]) -> str:
    return f"({' + '.join(FIGURE_COLUMNS[field] for field in fields)})"
