"""A call that waits until nothing has asked for it for a moment."""

import tkinter as tk
from collections.abc import Callable


class Delayed:
    """Runs an action once the calls to it have paused. Cancel it before its widget goes."""

    def __init__(self, widget: tk.Misc, ms: int, action: Callable[[], object]) -> None:
        self._widget = widget
        self._ms = ms
        self._action = action
        self._timer = ""

    def __call__(self) -> None:
        self.cancel()
        self._timer = self._widget.after(self._ms, self._action)

    def cancel(self) -> None:
        if self._timer:
            self._widget.after_cancel(self._timer)
            self._timer = ""
