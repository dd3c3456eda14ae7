"""The shortest route of a board, worked out once and then kept."""

from contextlib import suppress

from sweeper.model.layout import Layout
from sweeper.model.progress import OnProgress, ignore_progress
from sweeper.routes.route import Route
from sweeper.routes.search import fewest_clicks
from sweeper.storage.database import Database
from sweeper.storage.errors import StorageError
from sweeper.storage.routes import read_route, store_route


def stored_route(database: Database, layout: Layout) -> Route | None:
    """Read a layout's route, if it has been worked out before and can be read."""
    with suppress(StorageError):
        return database.read(lambda connection: read_route(connection, layout))
    return None


def route_of(database: Database, layout: Layout, progress: OnProgress = ignore_progress) -> Route:
    """Read a layout's route, or else search for it and store it. Call it from a worker.

    Storage only saves time here, so its troubles are left for the saving of games to tell.
    """
    if stored := stored_route(database, layout):
        return stored
    route = fewest_clicks(layout, progress)
    with suppress(StorageError):
        database.write(lambda connection: store_route(connection, layout, route))
    return route
