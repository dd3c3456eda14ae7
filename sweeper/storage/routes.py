"""Stores the routes that have been worked out, each under its layout."""

import sqlite3
import struct

from sweeper.model.layout import Layout
from sweeper.model.moves import Action
from sweeper.routes.route import Route, Step

_STEP = struct.Struct(">BH")


def read_route(connection: sqlite3.Connection, layout: Layout) -> Route | None:
    """Read a layout's route. None if there is none, or its row is damaged."""
    query = "SELECT steps FROM routes WHERE width = ? AND height = ? AND layout = ?"
    row = connection.execute(query, _key(layout)).fetchone()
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
    connection.execute(query, (*_key(layout), steps))


def _key(layout: Layout) -> tuple[int, int, bytes]:
    return layout.grid.width, layout.grid.height, layout.bitmap()
