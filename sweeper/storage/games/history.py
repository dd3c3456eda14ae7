"""Writes a game's two rows, reads them back as a recording, and keeps its board's route."""

import sqlite3
import struct
from itertools import pairwise

from sweeper.model.field import WhatIf
from sweeper.model.game import Deal
from sweeper.model.input.pointer import PointerPath
from sweeper.model.layout import Layout, bitmap_length
from sweeper.model.moves import Action, Move
from sweeper.model.played.metrics import Figures, Loss
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Help, Origin, Standing
from sweeper.routes.route import Route, Step
from sweeper.storage.database import Database
from sweeper.storage.games import rows
from sweeper.storage.games.players import whose

_MOVE = struct.Struct(">IBH")
_STEP = struct.Struct(">BH")
_HINT = struct.Struct(">I")
_WHAT_IF = struct.Struct(">HB")
_NO_CELL = 0xFFFF


def insert_game(
    connection: sqlite3.Connection,
    recording: Recording,
    figures: Figures,
    standing: Standing,
    fingerprint: int | None = None,
) -> int:
    """Add a game, and return its id."""
    level = zip(
        rows.LEVEL_COLUMNS.split(", "), rows.level_values(recording.deal.level), strict=True
    )
    values = {
        **_progress(recording, figures, standing),
        **dict(level),
        "started": recording.started if 0 <= recording.started <= rows.LATEST_START else 0,
        "fresh": recording.origin.by_chance,
        "player": recording.player,
        "fingerprint": fingerprint,
    }
    statement = f"INSERT INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)})"
    game = connection.execute(statement, values).lastrowid
    assert game is not None
    _store_play(connection, game, recording)
    return game


def update_game(
    connection: sqlite3.Connection,
    game: int,
    recording: Recording,
    figures: Figures,
    standing: Standing,
) -> None:
    values = _progress(recording, figures, standing)
    changes = ", ".join(f"{column} = :{column}" for column in values)
    connection.execute(f"UPDATE games SET {changes} WHERE id = :id", values | {"id": game})
    _store_play(connection, game, recording)


def has_played(connection: sqlite3.Connection, deal: Deal, before: int) -> bool:
    """Whether a game of the player's that began `before` was on this layout, from any start.

    A Fair game's mines may have moved since, so it is known by its seed too.
    """
    query = """SELECT 1 FROM games JOIN plays ON game = id
        WHERE player IS NULL AND width = ? AND height = ? AND mines = ?
            AND (layout = ? OR seed = ?) AND started < ?"""
    values = (*deal.shape, deal.layout.bitmap(), deal.seed or None, before)
    return connection.execute(query, values).fetchone() is not None


def _progress(recording: Recording, figures: Figures, standing: Standing) -> dict[str, object]:
    """The columns that change as a game is played."""
    return {column: getattr(figures, name) for name, column in rows.FIGURE_COLUMNS.items()} | {
        "result": figures.result.value,
        "ms": min(figures.ms, rows.LONGEST_MS),
        "assisted": recording.assisted,
        "paused": recording.paused,
        "standing": standing.value,
        "revision": len(recording.moves),
        "analysed": 0,
    }


def _store_play(connection: sqlite3.Connection, game: int, recording: Recording) -> None:
    deal = recording.deal
    moves = b"".join(
        _MOVE.pack(min(ms, rows.LONGEST_MS), action, _NO_CELL if cell is None else cell)
        for ms, action, cell in recording.moves
    )
    values = {
        "game": game,
        "start": deal.start,
        "layout": deal.layout.bitmap(),
        "moves": moves,
        "hints": b"".join(map(_HINT.pack, recording.help.hints)) or None,
        "helped_since": recording.help.since,
        "to_beat": deal.to_beat,
        "forgiving": deal.forgiving,
        "seed": deal.seed,
        "mines_shown": recording.mines_shown,
        "flagged_by_number": recording.flagged_by_number,
        "what_ifs": b"".join(_WHAT_IF.pack(*mark) for mark in recording.what_ifs) or None,
    }
    connection.execute(
        f"""REPLACE INTO plays ({", ".join(values)}, path) VALUES (:{", :".join(values)},
            coalesce(:path, (SELECT path FROM plays WHERE game = :game)))""",
        values | {"path": recording.path.pack() or None},
    )


def unjudged_losses(database: Database, player: str | None) -> list[int]:
    """The ids of a player's losses that are not yet filed as bad luck or a mistake."""
    owner, names = whose(player)
    query = f"""SELECT id FROM games INDEXED BY to_judge
        WHERE result = 'lost' AND loss IS NULL AND {owner} ORDER BY id DESC"""
    return [row["id"] for row in database.rows(query, *names)]


def store_loss(database: Database, game: int, mistake: bool) -> None:
    values = ((Loss.MISTAKE if mistake else Loss.LUCK).value, game)
    database.write(lambda db: db.execute("UPDATE games SET loss = ? WHERE id = ?", values).rowcount)


def load_game(database: Database, game: int) -> Recording | None:
    return database.read(lambda connection: read_recording(connection, game))


def read_recording(connection: sqlite3.Connection, game: int) -> Recording | None:
    """Read a game back, or None unless its deal and all its moves are sound."""
    found = rows.game_rows(connection.execute(f"{rows.SELECT_GAMES} AND id = ?", (game,)))
    # Named columns, so that one whose name is damaged raises SQLite's error and brings a recovery.
    query = """SELECT start, layout, moves, hints, helped_since, path, to_beat, forgiving, seed,
        mines_shown, what_ifs, flagged_by_number FROM plays WHERE game = ?"""
    play = connection.execute(query, (game,)).fetchone()
    if not found or not play:
        return None
    row, path = found[0], play["path"]
    deal = _deal(row, play)
    moves = _moves(play["moves"], row.level.shape.grid.size)
    if deal is None or moves is None:
        return None
    return Recording(
        deal=deal,
        moves=moves,
        ms=row.figures.ms,
        help=_help(play["hints"], play["helped_since"]) if row.assisted else Help(),
        origin=_origin(row),
        started=row.started,
        paused=row.paused,
        path=PointerPath.unpack(path) if isinstance(path, bytes) else PointerPath(),
        player=row.player,
        mines_shown=play["mines_shown"] == 1,
        flagged_by_number=play["flagged_by_number"] == 1,
        what_ifs=_what_ifs(play["what_ifs"], deal.layout.grid.size),
    )


def _origin(row: rows.GameRow) -> Origin:
    if row.fresh:
        return Origin.INTERRUPTED if row.standing is Standing.INTERRUPTED else Origin.FRESH
    return Origin.CHOSEN if row.standing is Standing.CHOSEN else Origin.KNOWN


def _deal(row: rows.GameRow, play: sqlite3.Row) -> Deal | None:
    shape, mode, grade = row.level
    start, bitmap = play["start"], play["layout"]
    to_beat = play["to_beat"] if isinstance(play["to_beat"], int) else None
    if not isinstance(bitmap, bytes) or len(bitmap) != bitmap_length(shape.grid):
        return None
    if start is not None and not (isinstance(start, int) and 0 <= start < shape.grid.size):
        return None
    layout = Layout.from_bitmap(shape.grid, bitmap)
    if layout.shape != shape:
        return None
    seed = play["seed"] if isinstance(play["seed"], int) else 0
    return Deal(layout, start, mode, grade, to_beat, forgiving=play["forgiving"] == 1, seed=seed)


def _moves(packed: object, cells: int) -> tuple[Move, ...] | None:
    if not isinstance(packed, bytes):
        return None
    try:
        moves = tuple(
            Move(ms, Action(action), None if cell == _NO_CELL else cell)
            for ms, action, cell in _MOVE.iter_unpack(packed)
        )
    except (ValueError, struct.error):
        return None
    on_board = all(move.cell is None or move.cell < cells for move in moves)
    return moves if on_board and all(a.ms <= b.ms for a, b in pairwise(moves)) else None


def _what_ifs(packed: object, cells: int) -> tuple[tuple[int, WhatIf], ...]:
    """Read the what-if marks. They are only notes, so damaged ones are dropped."""
    if not isinstance(packed, bytes):
        return ()
    try:
        marks = _WHAT_IF.iter_unpack(packed)
        return tuple((cell, WhatIf(mark)) for cell, mark in marks if cell < cells)
    except (ValueError, struct.error):
        return ()


def _help(hints: object, since: object) -> Help:
    """The help of an assisted game. Version 1 stored no moments, so there it covers the game."""
    whole = isinstance(hints, bytes) and not len(hints) % _HINT.size
    moments = _HINT.iter_unpack(hints) if whole and isinstance(hints, bytes) else ()
    stored = Help(tuple(at for (at,) in moments), since if isinstance(since, int) else None)
    return stored if stored.given else Help(since=0)


def read_route(connection: sqlite3.Connection, layout: Layout) -> Route | None:
    """Read a layout's route. None if there is none, or its row is damaged."""
    query = "SELECT steps FROM routes WHERE width = ? AND height = ? AND layout = ?"
    row = connection.execute(query, _route_key(layout)).fetchone()
    if row is None:
        return None
    try:
        steps = [Step(Action(action), cell) for action, cell in _STEP.iter_unpack(row["steps"])]
    except (ValueError, TypeError, struct.error):
        return None
    sound = steps and all(step.cell < layout.grid.size for step in steps)
    return Route(tuple(steps)) if sound else None


def store_route(connection: sqlite3.Connection, layout: Layout, route: Route) -> None:
    steps = b"".join(_STEP.pack(*step) for step in route.steps)
    query = "REPLACE INTO routes (width, height, layout, steps) VALUES (?, ?, ?, ?)"
    connection.execute(query, (*_route_key(layout), steps))


def _route_key(layout: Layout) -> tuple[int, int, bytes]:
    return layout.grid.width, layout.grid.height, layout.bitmap()
