"""The card below or beside the board, where the coach speaks and offers its next steps."""

import re
import tkinter as tk
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from tkinter import ttk

from sweeper.gui.board.diagram import CloseUp
from sweeper.gui.board.input.pointer import DoubleClicks, Press
from sweeper.gui.board.view import BoardView
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.kit.fonts import BOLD
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.card_layout import CardParts, lay_out_column, lay_out_row

_INSIDE_FIGURE = re.compile(r" [-+=] |\d \w\b")


@dataclass(frozen=True)
class Message:
    """All that the card shows at one time."""

    text: str
    offers: Sequence[Offer] = ()
    heading: str = ""
    link: Offer | None = None
    progress: float | None = None
    asked_for: bool = False  # so it shows even while the coach is hidden
    takes_enter: bool = False  # for its last button. Space then still opens a cell
    bar: tk.Widget | None = None  # a child of the card, to be stretched under the text


class Card(ttk.Frame):
    """Shows a Message. `on_resize` tells the window to lay it out and place it again."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        board: BoardView,
        double_clicks: DoubleClicks,
        on_resize: Callable[[], object],
    ) -> None:
        super().__init__(parent, style="Panel.TFrame")
        self._theme = theme
        self._board = board
        self._double_clicks = double_clicks
        self._on_resize = on_resize
        self.message = Message("")
        self.needed_height = 0
        self.buttons: list[ttk.Button] = []
        self.label = ttk.Label(self, name="coach", style="Card.TLabel", justify="left")
        self._heading = ttk.Label(self, style="Card.TLabel", font=BOLD)
        self.link = ttk.Label(self, style="Link.Card.TLabel", cursor="hand2")
        self.link.bind("<ButtonRelease-1>", self._follow_link)
        self.close_up = CloseUp(self, theme, board)
        self._progress = ttk.Progressbar(self, maximum=1)
        self._shown: tuple[object, ...] = ()
        self._laid_out: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        return self.message.text

    def show(self, message: Message) -> None:
        self.message = message
        if message.progress is not None:
            self._progress.configure(value=message.progress)
        link = message.link.label if message.link else ""
        shown = (
            (message.text, message.heading, link, message.progress is None),
            [(offer.label, offer.enabled, offer.main) for offer in message.offers],
            (self._board.page, message.bar, message.bar and message.bar.winfo_reqheight()),
        )
        if shown != self._shown:
            self._shown = shown
            self.label.configure(text=_keep_figures_whole(message.text))
            self._heading.configure(text=message.heading)
            self.link.configure(text=link)
            self._show_buttons(message.offers)
            self._on_resize()

    def fit_again(self) -> None:
        """Lay it out anew, since the theme or the size of the board's tiles has changed."""
        self._laid_out = ()
        self._on_resize()

    def lay_out(self, width: int, row_height: int | None = None) -> int:
        """Arrange the message in a row of about this height, or a column. Returns its height."""
        if (width, row_height, self._shown) != self._laid_out:
            self._laid_out = (width, row_height, self._shown)
            parts = self._parts()
            for widget in self.place_slaves():
                if widget not in parts.widgets():
                    widget.place_forget()
            if row_height is None:
                self.needed_height = lay_out_column(parts, width, self._theme.px)
            else:
                self.needed_height = lay_out_row(parts, width, row_height, self._theme.px)
        return self.needed_height

    def _parts(self) -> CardParts:
        message, bar = self.message, self.message.bar
        # A scene that is leaving destroys its bar before the next has a message.
        return CardParts(
            text=self.label,
            buttons=self.buttons[: len(message.offers)],
            heading=self._heading if message.heading else None,
            link=self.link if message.link else None,
            progress=None if message.progress is None else self._progress,
            close_up=self.close_up,
            bar=bar if bar and bar.winfo_exists() else None,
        )

    def _follow_link(self, event: object) -> None:
        if self.message.link:
            self.message.link.run()

    def _show_buttons(self, offers: Sequence[Offer]) -> None:
        while len(self.buttons) < len(offers):
            self._add_button(len(self.buttons))
        for button, offer in zip(self.buttons, offers, strict=False):
            main = offer is offers[-1] and offer.main and offer.enabled
            button.configure(
                text=offer.label, style="Card.Accent.TButton" if main else "Card.TButton"
            )
            button.state(["!disabled" if offer.enabled else "disabled"])

    def _add_button(self, index: int) -> None:
        # Without the focus, so that Space always means the board. Menus offer the same commands.
        button = ttk.Button(self, takefocus=0, width=-6, command=partial(self._run, index))
        button.bind("<ButtonPress-1>", partial(self._guard, index))
        button.bind("<<ThemeChanged>>", lambda event: self.fit_again())
        self.buttons.append(button)

    def _run(self, index: int) -> None:
        if index < len(self.message.offers) and self.message.offers[index].enabled:
            self.message.offers[index].run()

    def _guard(self, index: int, event: "tk.Event[ttk.Button]") -> str | None:
        press = Press(event.time, event.x_root, event.y_root, self.buttons[index]["text"])
        if self._double_clicks.is_second_half(press):
            self.buttons[index].state(["!pressed"])  # a window manager's grab has pressed it
            return "break"
        self._double_clicks.note(press)
        return None


def _keep_figures_whole(text: str) -> str:
    """Let no line break inside a sum, or between a number and a unit of one letter."""
    return _INSIDE_FIGURE.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
