"""Stores what the analysis of each game found, and reads a player's past from it.

A row whose values are damaged is passed over.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from sweeper.model.options import Shape
from sweeper.model.played.metrics import Figures, Result
from sweeper.model.played.recording import Recording
from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.storage.database import Database
from sweeper.storage.games.players import owner_of, whose
from sweeper.storage.games.rows import (
    SELECT_GAMES,
    SOUND,
    SOUND_LEVEL,
    GameRow,
    game_row,
    game_rows,
)
from sweeper.storage.training import TECHNIQUES, replace_drills, whole
from sweeper.training.advice import ENOUGH_GAMES
from sweeper.training.mistakes import Mistake
from sweeper.training.past import DETAILED_GAMES, Past, PastGame, Skill, Spot
from sweeper.training.report import SkillsReport
from sweeper.training.skills import Analysis, SkillCount
from sweeper.training.speed.peers import USUAL_WINS

_ITEMS = [item.value for item in Item]  # each is a column of `accounts`
_GUESS, _SLIP = "guess", "slip"  # in `accounts.lost_to`, which otherwise names a technique
_WAITING = "analysed = 0 AND resumable IS NULL"
_SOUND_COUNT = f"{whole('met', 'missed')} AND missed <= met"
_STALL_GAMES, _MOST_STALLS = 20, 60
_ENOUGH_WITHOUT_A_WIN = 20  # games, which show that a level is where the player needs advice


@dataclass(frozen=True)
class WaitingGame:
    """A game that is over or given up, and not yet analysed."""

    id: int
    revision: object  # changes when the game is played on


@dataclass(frozen=True)
class AnalysedGame:
    """What was found in a waiting game. The analysis is None if the game could not be read."""

    game: WaitingGame
    analysis: Analysis | None = None


def _games_of(player: str | None, shape: Shape | None) -> tuple[str, tuple[object, ...]]:
    """A condition on `games`, with its values. Without a shape it covers every level."""
    condition, values = whose(player)
    if shape is None:
        return condition, values
    return f"{condition} AND width = ? AND height = ? AND mines = ?", (*values, *shape)


def waiting_games(database: Database, player: str | None, shape: Shape | None) -> list[WaitingGame]:
    """A player's games that wait for analysis, the newest first, since they say the most."""
    games, values = _games_of(player, shape)
    query = f"""SELECT id, revision FROM games WHERE {_WAITING} AND {games}
        ORDER BY started DESC, id DESC"""
    return [WaitingGame(row["id"], row["revision"]) for row in database.rows(query, *values)]


def store_analyses(database: Database, games: Sequence[AnalysedGame]) -> int:
    """Store what was found, and return how many of the games were still waiting."""
    return database.write(lambda connection: sum(_store(connection, game) for game in games))


def _store(connection: sqlite3.Connection, found: AnalysedGame) -> bool:
    game, analysis = found.game.id, found.analysis
    counts = (analysis.figures.flagless, analysis.figures.effective) if analysis else (None, None)
    claimed = connection.execute(
        f"""UPDATE games SET analysed = 1,
            flagless = coalesce(?, flagless), effective = coalesce(?, effective)
        WHERE id = ? AND revision IS ? AND {_WAITING}""",
        (*counts, game, found.game.revision),
    )
    if not claimed.rowcount:
        return False
    for table in ("skills", "accounts", "stalls"):
        connection.execute(f"DELETE FROM {table} WHERE game = ?", (game,))
    replace_drills(connection, game, analysis.mistakes if analysis else ())
    if analysis:
        _insert(connection, game, analysis)
    return True


def _insert(connection: sqlite3.Connection, game: int, analysis: Analysis) -> None:
    connection.executemany(
        "INSERT INTO skills (game, technique, met, missed, times) VALUES (?, ?, ?, ?, ?)",
        [(game, technique.value, *count) for technique, count in analysis.counts.items()],
    )
    connection.executemany(
        "INSERT INTO stalls (game, move, cell, technique, ms) VALUES (?, ?, ?, ?, ?)",
        [(game, at.move, at.cell, at.technique.value, ms) for at, ms in analysis.stalls],
    )
    other = _GUESS if analysis.lost_to_guess else _SLIP if analysis.lost_to_slip else None
    lost_to = analysis.lost_to.value if analysis.lost_to else other
    connection.execute(
        f"""INSERT INTO accounts (game, lost_to, {", ".join(_ITEMS)})
        VALUES (?, ?{", ?" * len(_ITEMS)})""",
        (game, lost_to, *(analysis.time[item] for item in Item)),
    )


def load_past(database: Database, player: str | None, shape: Shape | None) -> Past:
    """A player's analysed games at one level, or at all."""
    games, values = _games_of(player, shape)

    def read(connection: sqlite3.Connection) -> Past:
        newest_first = connection.execute(
            f"SELECT id FROM games WHERE analysed = 1 AND {games} ORDER BY started DESC, id DESC",
            values,
        )
        ids = [row["id"] for row in newest_first]
        latest, older = _read_games(connection, ids[:DETAILED_GAMES]), _list(ids[DETAILED_GAMES:])
        sums = connection.execute(
            f"""SELECT technique, sum(met) AS met, sum(missed) AS missed FROM skills
            WHERE game IN ({older}) AND {_SOUND_COUNT} GROUP BY technique"""
        )
        skills = {
            TECHNIQUES[row["technique"]]: Skill(row["met"], row["missed"])
            for row in sums
            if row["technique"] in TECHNIQUES
        }
        count_older = f"SELECT count(DISTINCT game) FROM skills WHERE game IN ({older})"
        count_waiting = f"SELECT count(*) FROM games WHERE {_WAITING} AND {games}"
        return Past(
            latest,
            older_games=connection.execute(count_older).fetchone()[0],
            older_skills=skills,
            stalls=_read_stalls(connection, [game.id for game in latest if game.won]),
            waiting=connection.execute(count_waiting, values).fetchone()[0],
        )

    return database.read(read)


def _list(ids: Sequence[int]) -> str:
    """For IN. They are too many to be parameters in an old SQLite."""
    return ", ".join(f"{game:d}" for game in ids)


def _read_games(connection: sqlite3.Connection, ids: Sequence[int]) -> list[PastGame]:
    counts: defaultdict[int, dict[Technique, SkillCount]] = defaultdict(dict)
    for row in connection.execute(
        f"""SELECT game, technique, met, missed, times FROM skills WHERE game IN ({_list(ids)})
        AND {_SOUND_COUNT} AND typeof(times) = 'blob' AND length(times) % 2 = 0"""
    ):
        if technique := TECHNIQUES.get(row["technique"]):
            counts[row["game"]][technique] = SkillCount(row["met"], row["missed"], row["times"])
    advised: defaultdict[int, list[str]] = defaultdict(list)
    for row in connection.execute("SELECT game, topic FROM advice_given ORDER BY rowid DESC"):
        advised[row["game"]].append(row["topic"])
    query = f"""SELECT game, lost_to, {", ".join(_ITEMS)} FROM accounts
        WHERE game IN ({_list(ids)}) AND {whole(*_ITEMS)}"""
    accounts = {row["game"]: row for row in connection.execute(query)}
    query = f"{SELECT_GAMES} AND id IN ({_list(ids)}) ORDER BY started DESC, id DESC"
    return [
        PastGame(
            id=game.id,
            started=game.started,
            shape=game.level.shape,
            won=game.figures.result is Result.WON and not game.assisted,
            speed_win=game.speed_win,
            figures=game.figures,
            time={item: account[name] for item, name in zip(Item, _ITEMS, strict=True)},
            counts=counts[game.id],
            lost_to=TECHNIQUES.get(account["lost_to"]),
            lost_to_guess=account["lost_to"] == _GUESS,
            lost_to_slip=account["lost_to"] == _SLIP,
            advised=advised.get(game.id, ()),
        )
        for game in game_rows(connection.execute(query))
        if (account := accounts.get(game.id))
    ]


def _read_stalls(connection: sqlite3.Connection, newest_first: Sequence[int]) -> list[Spot]:
    rows = connection.execute(
        f"""SELECT game, move, cell, technique FROM stalls JOIN games ON game = id
        WHERE game IN ({_list(newest_first[:_STALL_GAMES])}) AND {whole("move", "cell")}
            AND cell < width * height
        ORDER BY stalls.ms DESC LIMIT {_MOST_STALLS}"""
    )
    return [
        Spot(row["game"], Mistake(row["move"], row["cell"], technique))
        for row in rows
        if (technique := TECHNIQUES.get(row["technique"]))
    ]


def note_advice(database: Database, report: SkillsReport) -> None:
    """Remember that a report's advice was shown, so that it can be followed up."""
    if report.advice and report.advised_after is not None:
        values = (report.advice.name, report.advised_after)
        statement = "REPLACE INTO advice_given (game, topic) SELECT id, ? FROM games WHERE id = ?"
        database.write(lambda connection: connection.execute(statement, values).rowcount)


def shapes_played(database: Database, player: str | None) -> list[Shape]:
    """A player's levels, from the one that has most to show.

    That is the one with most time, of those with enough games to go by. A single daily board takes
    longer than many small wins, so time alone would often choose a level with nothing to say.
    """
    games, values = whose(player)
    cleared = "max(result IN ('won', 'cleared'))"
    enough = f"CASE WHEN {cleared} THEN {ENOUGH_GAMES} ELSE {_ENOUGH_WITHOUT_A_WIN} END"
    query = f"""SELECT width, height, mines FROM games WHERE {games} AND {SOUND} AND {SOUND_LEVEL}
        GROUP BY width, height, mines
        ORDER BY CASE WHEN count(*) >= {enough} THEN sum(ms) END DESC,
            max(result = 'won' AND NOT assisted) DESC, {cleared} DESC, sum(ms) DESC"""
    rows = database.rows(query, *values)
    return [Shape(row["width"], row["height"], row["mines"]) for row in rows]


def speed_wins(
    database: Database, player: str | None, shape: Shape, most: int | None = None
) -> list[GameRow]:
    """A player's wins at one level that say something of their speed, the newest first."""
    games, values = _games_of(player, shape)
    query = f"{SELECT_GAMES} AND {games} AND result = 'won' ORDER BY started DESC, id DESC"

    def read(connection: sqlite3.Connection) -> list[GameRow]:
        with closing(connection.execute(query, values)) as found:
            wins = (win for win in map(game_row, found) if win.speed_win)
            return list(islice(wins, most))

    return database.read(read)


def other_speed_wins(database: Database, recording: Recording) -> list[Figures]:
    """The latest wins to hold a game against: its player's others at its level."""
    shape, this = recording.deal.shape, (recording.started, recording.ms)
    wins = speed_wins(database, owner_of(database, recording.player), shape, USUAL_WINS + 1)
    return [win.figures for win in wins if (win.started, win.figures.ms) != this]
