"""How a controller object tells others that it has changed, or that something has happened."""

from collections.abc import Callable
from typing import Generic, ParamSpec

from sweeper.model.field import add_observer

P = ParamSpec("P")


class Signal(Generic[P]):
    """One kind of event. It calls its listeners with whatever it is sent."""

    def __init__(self) -> None:
        self._listeners: dict[object, Callable[P, object]] = {}

    def subscribe(self, listener: Callable[P, object]) -> Callable[[], None]:
        """Call `listener` at each event, until the returned function is called."""
        return add_observer(self._listeners, listener)

    def notify(self, /, *args: P.args, **kwargs: P.kwargs) -> None:
        for listener in tuple(self._listeners.values()):
            listener(*args, **kwargs)


class Observable(Signal[[]]):
    """An object that notifies after each change. Its observers read what they need from it."""
