"""A drop-down list of values, each shown by its label."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk
from typing import Generic, TypeVar

T = TypeVar("T")
_WIDEST = 36  # in digits


class Chooser(ttk.Combobox, Generic[T]):
    """Offers values by their labels. It goes by the place in the list, and never by a label."""

    def __init__(
        self,
        parent: tk.Misc,
        label: Callable[[T], str],
        on_choice: Callable[[], object],
        choices: Sequence[T],
    ) -> None:
        super().__init__(parent, state="readonly", exportselection=False)
        self._label = label
        self._on_choice = on_choice
        self.offer(choices, choices[0])
        self.bind("<<ComboboxSelected>>", self._chosen)

    @property
    def value(self) -> T:
        return self.choices[self._index]

    def offer(self, choices: Sequence[T], chosen: T) -> None:
        """Replace the choices. The first stands in for a `chosen` one that is not among them."""
        self.choices = list(choices)
        self._index = self.choices.index(chosen) if chosen in self.choices else 0
        texts = list(map(self._label, self.choices))
        digit, *widths = (
            int(self.tk.call("font", "measure", "TkTextFont", text)) for text in ("0", *texts)
        )
        self.configure(values=texts, width=min(_WIDEST, max(widths) // digit + 2))
        self.current(self._index)

    def _chosen(self, event: object) -> None:
        self._index = self.current()
        self.selection_clear()
        self._on_choice()
