"""Places the card's parts: in a column beside the board, or in a row below it.

The last button is always in the bottom right corner, so it stays under the pointer.
"""

import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from tkinter import ttk

from sweeper.gui.board.diagram import CloseUp

Pixels = Callable[[float], int]
# In pixels at 96 dpi.
_PADDING, _ROW_PADDING, _GAP = 14, 9, 6
_HIGHEST_CLOSE_UP, _WIDEST_CLOSE_UP = 260, 240  # in a column, and in a row
_NARROWEST_TEXT, _LOWEST_ROW = 420, 96  # for words beside the buttons


@dataclass(frozen=True)
class CardParts:
    """The widgets that the present message needs."""

    text: ttk.Label
    buttons: Sequence[ttk.Button]
    heading: ttk.Label | None
    link: ttk.Label | None
    progress: tk.Widget | None
    close_up: CloseUp
    bar: tk.Widget | None

    def widgets(self) -> list[object]:
        others = (self.heading, self.link, self.progress, self.close_up, self.bar)
        return [self.text, *self.buttons, *filter(None, others)]


def lay_out_column(parts: CardParts, width: int, px: Pixels) -> int:
    """Put one part under another. Returns the height that they need."""
    padding, gap = px(_PADDING), px(_GAP)
    inner = width - 2 * padding
    y = _stack(parts, padding, padding, inner, px, parts.link)
    across, down = _fit_close_up(parts, inner, px(_HIGHEST_CLOSE_UP))
    if down:
        y += 2 * gap
        parts.close_up.place(x=(width - across) // 2, y=y, width=across, height=down)
        y += down
    buttons = _place_buttons(parts.buttons, inner, padding, padding, gap, stretch=True)
    return y + (buttons + 2 * gap if buttons else 0) + padding


def lay_out_row(parts: CardParts, width: int, height: int, px: Pixels) -> int:
    """Put a close-up within `height` on the left, and the words above or beside the buttons.

    Returns the height that they need.
    """
    left, top, gap = px(_PADDING), px(_ROW_PADDING), px(_GAP)
    across, down = _fit_close_up(parts, min(px(_WIDEST_CLOSE_UP), width // 3), height - 2 * top)
    if down:
        parts.close_up.place(x=left, y=top, width=across, height=down)
        left += across + px(_PADDING)
    inner = width - left - px(_PADDING)
    buttons = _place_buttons(parts.buttons, inner, px(_PADDING), top, gap, stretch=False)
    free = inner - _row_width(parts.buttons, gap) - 2 * gap  # to the left of the buttons
    low_link = (
        parts.link if parts.link and buttons and parts.link.winfo_reqwidth() <= free else None
    )

    def words_above() -> int:
        y = _stack(parts, left, top, inner, px, None if low_link else parts.link)
        if low_link:
            low_link.place(x=left, rely=1, y=-top - (buttons + low_link.winfo_reqheight()) // 2)
        return y + (buttons + px(2) if buttons else 0)

    def words_beside() -> int:
        return max(_stack(parts, left, top, free, px, parts.link), top + buttons)

    ways = [words_above, words_beside] if free >= px(_NARROWEST_TEXT) else [words_above]
    best = min(ways, key=lambda way: max(way(), px(_LOWEST_ROW) - top))
    return max(best(), top + down) + top


def _fit_close_up(parts: CardParts, width: int, height: int) -> tuple[int, int]:
    """Fit the close-up into this room, and return its size: none, where it would not help."""
    size = parts.close_up.fit(width, height)
    if not all(size):
        parts.close_up.place_forget()
    return size


def _stack(parts: CardParts, x: int, y: int, width: int, px: Pixels, link: ttk.Label | None) -> int:
    """Place the heading, the text and what goes under it. Returns where they end."""
    for label, above in ((parts.heading, 0), (parts.text, 2), (link, 4)):
        if label:
            label.configure(wraplength=width)
            label.place(x=x, y=y + px(above), rely=0)
            y += px(above) + label.winfo_reqheight()
    for bar, height in (
        (parts.bar, parts.bar.winfo_reqheight() if parts.bar else 0),
        (parts.progress, px(6)),
    ):
        if bar:
            bar.place(x=x, y=y + px(_GAP), width=width, height=height)
            y += px(_GAP) + height
    return y


def _place_buttons(
    buttons: Sequence[ttk.Button], width: int, right: int, bottom: int, gap: int, stretch: bool
) -> int:
    """Fill rows from the bottom right corner. Returns their height."""
    rows: list[list[ttk.Button]] = []
    for button in reversed(buttons):
        if not rows or _row_width([*rows[-1], button], gap) > width:
            rows.append([])
        rows[-1].append(button)
    y = bottom
    for row in rows:
        x, spare = right, (width - _row_width(row, gap)) // len(row) if stretch else 0
        for button in row:
            own = button.winfo_reqwidth() + spare
            button.place(relx=1, rely=1, x=-x, y=-y, width=own, anchor="se")
            x += own + gap
        y += row[0].winfo_reqheight() + gap
    return y - bottom - gap if rows else 0


def _row_width(buttons: Sequence[ttk.Button], gap: int) -> int:
    return sum(button.winfo_reqwidth() + gap for button in buttons) - gap
