"""Keeps the second half of a double click from whatever has just appeared under the pointer."""

from typing import NamedTuple

_LONGEST_MS = 500


_FURTHEST_PIXELS = 6


class Press(NamedTuple):
    """When and where a mouse button went down, and on which of the card's buttons, if any."""

    ms: int
    x: int
    y: int
    label: str = ""


class DoubleClicks:
    """Recognises second halves. Moves are never noted, so two quick ones stay two moves."""

    def __init__(self, scale: float) -> None:
        self._reach = _FURTHEST_PIXELS * scale
        self._last: Press | None = None

    def note(self, press: Press) -> None:
        """Remember a press that may change what lies under the pointer."""
        if not self._last or self._last[:3] != press[:3]:
            self._last = press

    def is_second_half(self, press: Press) -> bool:
        last = self._last
        if not last or not 0 < press.ms - last.ms < _LONGEST_MS:
            return False
        same_button = press.label and press.label == last.label
        return not same_button and max(abs(press.x - last.x), abs(press.y - last.y)) <= self._reach
