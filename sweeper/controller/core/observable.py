"""How a controller object tells its views that it has changed."""

from collections.abc import Callable

from sweeper.model.field import add_observer


class Observable:
    """Calls its observers after each change. They read what they need from the object."""

    def __init__(self) -> None:
        self._observers: dict[object, Callable[[], object]] = {}

    def subscribe(self, observer: Callable[[], object]) -> Callable[[], None]:
        """Call `observer` after each change, until the returned function is called."""
        return add_observer(self._observers, observer)

    def _notify(self) -> None:
        for observer in tuple(self._observers.values()):
            observer()
