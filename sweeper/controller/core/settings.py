"""The player's choices. Each is declared once, as a `Setting` beside the code that obeys it."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar, cast

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable, Signal
from sweeper.controller.core.store import Store
from sweeper.storage.errors import StorageError, Trouble
from sweeper.storage.saver import GATHER_SECONDS
from sweeper.storage.settings import read_settings, store_setting

T = TypeVar("T")
_RETRY_MS = 2000


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """One choice: its stored name, which never changes, its default, and its form as text."""

    name: str
    default: T
    parse: Callable[[str], T]
    format: Callable[[T], str] = str

    def value_in(self, texts: dict[str, str]) -> T:
        """Find the value among the stored texts. One that makes no sense gives the default."""
        with suppress(KeyError, ValueError, TypeError):
            return self.parse(texts[self.name])
        return self.default


def switch(name: str, default: bool) -> Setting[bool]:
    """Declare a setting that is on or off."""
    parse = {"on": True, "off": False}.__getitem__
    return Setting(name, default, parse, lambda on: "on" if on else "off")


LANGUAGE = Setting("language", "", str)  # the system's, if empty
NEWCOMER = switch("newcomer", True)  # the first lesson is still on offer


class Settings(Observable):
    """Reads as `settings[LANGUAGE]`. Assigning saves the value, and notifies if it is another."""

    def __init__(self, store: Store, jobs: Jobs) -> None:
        super().__init__()
        self.loaded = False  # until then, a lock or a fault leaves the defaults in force
        self.loaded_late = Observable()
        self._store = store
        self._jobs = jobs
        self._stored: dict[str, str] = {}
        self._chosen: dict[str, str] = {}  # since the start
        self._values: dict[Setting[Any], object] = {}
        self._watchers: dict[str, Signal[[]]] = defaultdict(Observable)
        try:
            self._stored, self.loaded = store.database.read(read_settings, store.lock_wait), True
        except StorageError as error:
            jobs.later("load", 0, self._load_again)
            if not jobs.busy("load") or error.trouble is not Trouble.LOCKED:  # a lock may pass
                store.notices.add_error(error)

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting not in self._values:
            self._values[setting] = setting.value_in(self._stored | self._chosen)
        return cast(T, self._values[setting])

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        changed, name, text = value != self[setting], setting.name, setting.format(value)
        self._values[setting], self._chosen[name] = value, text
        write = partial(store_setting, name=name, text=text)
        self._store.saver.save(write, key=name, delay=GATHER_SECONDS)
        if changed:
            self._watchers[name].notify()
            self.notify()

    def toggle(self, setting: Setting[bool]) -> None:
        self[setting] = not self[setting]

    def watch(self, on_change: Callable[[], object], *settings: Setting[Any]) -> None:
        """Call `on_change` whenever one of these settings changes."""
        for setting in settings:
            self._watchers[setting.name].subscribe(on_change)

    def _load_again(self) -> None:
        """Keep trying a database that could not be read at the start."""

        def try_later(error: Exception) -> None:
            self._store.notices.add(str(error))
            self._jobs.later("load", _RETRY_MS, self._load_again)

        read = self._store.database.read
        self._jobs.start("load", lambda job: read(read_settings), self._take_late, failed=try_later)

    def _take_late(self, stored: dict[str, str]) -> None:
        """Take in the stored settings. What the player has chosen since the start stands."""
        self._stored, self._values, self.loaded = stored, {}, True
        for name in stored.keys() - self._chosen.keys():
            self._watchers[name].notify()
        self.loaded_late.notify()
        self.notify()
