"""Sweeper, a desktop Minesweeper. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from sweeper.version import VERSION as __version__

__all__ = ["Event", "Game", "SweeperError", "__version__"]

if TYPE_CHECKING:
    from sweeper.api import Event, Game
    from sweeper.model.errors import SweeperError
else:
    # Loaded on first use: before Tk starts, the model and the dealers would cost the window 30 ms.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'sweeper' has no attribute {name!r}")
        from sweeper import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
