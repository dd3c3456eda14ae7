"""A row of tabs."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial
from tkinter import ttk
from typing import Generic, TypeVar

from sweeper.gui.look.fonts import BOLD
from sweeper.gui.look.theme import Theme

T = TypeVar("T")


class Tabs(ttk.Frame, Generic[T]):
    """Titles, with a bar under the chosen one. A click or the arrow keys choose another."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, titles: Mapping[T, str], choose: Callable[[T], object]
    ) -> None:
        super().__init__(parent, takefocus=True)
        self._theme = theme
        self._choose = choose
        self._value = next(iter(titles))
        self.labels: dict[T, ttk.Label] = {}
        self._bar = tk.Frame(self)
        for value, title in titles.items():
            label = self.labels[value] = ttk.Label(self, text=title, font=BOLD, cursor="hand2")
            label.configure(padding=(theme.px(12), theme.px(6), theme.px(12), theme.px(9)))
            label.bind("<ButtonRelease-1>", partial(self._click, value))
            label.pack(side="left")
        self.bind("<Left>", lambda event: self.step(-1))
        self.bind("<Right>", lambda event: self.step(1))
        for event in ("<FocusIn>", "<FocusOut>", "<<ThemeChanged>>"):
            self.bind(event, lambda event: self.show(self._value))

    def show(self, chosen: T) -> None:
        self._value, colours = chosen, self._theme.colours
        for value, label in self.labels.items():
            label["style"] = "TLabel" if value == chosen else "Faint.TLabel"
        height = self._theme.px(5 if self.instate(["focus"]) else 3)
        self._bar.configure(background=colours.accent)
        self._bar.place(in_=self.labels[chosen], rely=1, relwidth=1, height=height, anchor="sw")
        self._bar.place(bordermode="outside")
        self._bar.lift()

    def step(self, by: int) -> None:
        values = list(self.labels)
        self._choose(values[(values.index(self._value) + by) % len(values)])

    def _click(self, value: T, event: object) -> None:
        self._choose(value)
