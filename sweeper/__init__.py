"""Sweeper, a desktop Minesweeper. Only the names in `__all__` are public."""

from sweeper.api import Event, Game
from sweeper.model.errors import SweeperError
from sweeper.version import VERSION as __version__

__all__ = ["Event", "Game", "SweeperError", "__version__"]
