"""A month of daily boards, with the run of days above it."""

import tkinter as tk
from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from tkinter import ttk

from sweeper.controller.features.daily import words
from sweeper.controller.features.daily.attempts import Daily
from sweeper.gui.kit.artwork.palettes import BLACK, YELLOW, mix
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.artwork.tiles import Layer, Stamp
from sweeper.gui.kit.fonts import BOLD, HEADLINE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext
from sweeper.model.played.metrics import Result
from sweeper.storage.days import Attempt

_TILE, _GAP, _HEADING = 32, 3, 20
_KEY_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}


class Calendar(ttk.Frame):
    """Shows how each day went, and plays a day that is clicked or chosen by key.

    It stands on the card's colour. Make it anew when the theme or the language changes.
    """

    def __init__(
        self, parent: tk.Misc, theme: Theme, daily: Daily, play: Callable[[date], object]
    ) -> None:
        super().__init__(parent, style="Card.TFrame")
        daily.refresh()
        self._theme, self._daily, self._play = theme, daily, play
        self._today = self._chosen = daily.today
        self._pointed: date | None = None
        self._sprites = Sprites(self, theme.name, nearest(TILE_SIZES, theme.px(_TILE)))
        self._pitch = self._sprites.size + theme.px(_GAP)
        self._build()
        self._draw()

    def destroy(self) -> None:
        if self.winfo_exists():
            self._sprites.discard()
        super().destroy()

    def centre_of(self, day: date) -> tuple[int, int]:
        """Where a day of the month on show is drawn on `days`."""
        week, weekday = divmod(day.replace(day=1).weekday() + day.day - 1, 7)
        half = self._pitch // 2
        return weekday * self._pitch + half, self._theme.px(_HEADING) + week * self._pitch + half

    def _build(self) -> None:
        px, width = self._theme.px, 7 * self._pitch
        label = partial(ttk.Label, self, style="Card.TLabel")
        heading = ttk.Frame(self, style="Card.TFrame")
        heading.grid(row=0, columnspan=3, sticky="ew", pady=(0, px(4)))
        self.run = label(text=words.run_title(self._daily), font=HEADLINE)
        self.run.pack(in_=heading, side="left")
        if (best := self._daily.best_run()) > max(1, self._daily.run()):
            # Translators: the longest run of daily boards won, in days. There is little room.
            text = gettext("Best: {count}").format(count=best)
            label(text=text, style="Faint.Card.TLabel", font=SMALL).pack(in_=heading, side="right")
        self.month = label(font=BOLD)
        self.month.grid(row=1, column=0, sticky="w")
        self.earlier = self._arrow("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", -1, column=1)
        self.later = self._arrow("\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", 1, column=2)
        self.days = tk.Canvas(self, width=width, background=self._theme.colours.card)
        self.days.configure(borderwidth=0, highlightthickness=0, takefocus=True)
        self.days.grid(row=2, columnspan=3)
        self.caption = label(style="Faint.Card.TLabel", font=SMALL, wraplength=width, anchor="nw")
        self.caption.grid(row=3, columnspan=3, sticky="nsew", pady=(px(4), 0))
        guide = gettext("Click a day to play its board. Gold is for no mistake and no help.")
        self.guide = label(text=guide, font=SMALL, wraplength=width)
        self.guide.grid(row=4, columnspan=3, sticky="ew")
        self.columnconfigure(0, weight=1)
        self.rowconfigure(3, minsize=px(36))  # two lines, so that pointing moves nothing
        self.days.bind("<Motion>", lambda event: self._point(self._day_at(event.x, event.y)))
        self.days.bind("<Leave>", lambda event: self._point(None))
        self.days.bind(
            "<ButtonRelease-1>", lambda event: self._open(self._day_at(event.x, event.y))
        )
        self.days.bind("<FocusIn>", lambda event: self._point(self._chosen))
        self.days.bind("<FocusOut>", lambda event: self._point(None))
        self.days.bind("<Key>", self._press)

    def _arrow(self, sign: str, months: int, column: int) -> ttk.Button:
        px = self._theme.px
        button = ttk.Button(self, text=sign, style="Card.TButton", padding=(px(8), 0))
        button.configure(command=partial(self._turn, months))
        button.grid(row=1, column=column, padx=(px(_GAP), 0))
        return button

    def _turn(self, months: int) -> None:
        year, month = divmod(12 * self._chosen.year + self._chosen.month - 1 + months, 12)
        self._chosen, self._pointed = date(year, month + 1, 1), None
        self._draw()

    def _press(self, event: "tk.Event[tk.Canvas]") -> str | None:
        if event.keysym in _KEY_STEPS:
            day = self._chosen + timedelta(_KEY_STEPS[event.keysym])
            self._chosen = self._pointed = min(day, self._today)
            self._draw()
        elif event.keysym in ("Return", "KP_Enter", "space"):
            self._open(self._chosen)
        else:
            return None
        return "break"

    def _point(self, day: date | None) -> None:
        if day != self._pointed:
            self._pointed = day
            self._draw()

    def _open(self, day: date | None) -> None:
        if day and day <= self._today:
            self._play(day)

    def _month_days(self) -> list[date]:
        length = monthrange(self._chosen.year, self._chosen.month)[1]
        return [self._chosen.replace(day=number) for number in range(1, length + 1)]

    def _day_at(self, x: int, y: int) -> date | None:
        """The day under the pointer, unless it is still to come and has no result."""
        for day in self._month_days():
            across, down = self.centre_of(day)
            if 2 * max(abs(x - across), abs(y - down)) <= self._pitch:
                return day if day <= self._today or self._daily.attempt(day) else None
        return None

    def _draw(self) -> None:
        canvas, colours, pitch = self.days, self._theme.colours, self._pitch
        days, pointed = self._month_days(), self._pointed
        canvas.delete("all")
        # Translators: the days from Monday to Sunday, in two letters each, with spaces between.
        for column, name in enumerate(gettext("Mo Tu We Th Fr Sa Su").split()):
            place = (column * pitch + pitch // 2, self._theme.px(_HEADING) // 2)
            canvas.create_text(place, text=name, font=SMALL, fill=colours.faint_text)
        for day in days:
            layers, ink = self._look(day)
            if day == pointed:
                layers.append(Stamp(colours.text, "plate-edge"))
            x, y = self.centre_of(day)
            canvas.create_image(x, y, image=self._sprites.picture(layers, self._sprites.size))
            if ink:
                font = BOLD if day == self._today else "TkDefaultFont"
                canvas.create_text(x, y, text=day.day, fill=ink, font=font)
        canvas.configure(height=self.centre_of(days[-1])[1] + pitch // 2)
        canvas.configure(cursor="hand2" if pointed and pointed <= self._today else "")
        self.month.configure(text=words.month_title(self._chosen))
        self.later.state(["disabled" if days[-1] >= self._today else "!disabled"])
        self.caption.configure(text=words.day_caption(self._daily, pointed or self._today))

    def _look(self, day: date) -> tuple[list[Layer], str]:
        """A day's tile, and the colour of its number if it shows one."""
        colours, attempt = self._theme.colours, self._daily.attempt(day)
        if attempt and attempt.result is Result.LOST:
            return [Stamp(colours.mined, "plate"), Stamp(colours.mine, "tiny-mine")], ""
        if attempt and attempt.cleared:
            return self._cleared_look(attempt)
        if day > self._today:
            return [], colours.disabled
        if day == self._today:
            return [
                Stamp(colours.covered, "plate"),
                Stamp(colours.accent, "plate-edge"),
            ], colours.ink
        layers = [Stamp(mix(colours.card, colours.text, 0.08), "plate")]
        return [
            *layers,
            *([Stamp(colours.disabled, "plate-edge")] if attempt else []),
        ], colours.text

    def _cleared_look(self, attempt: Attempt) -> tuple[list[Layer], str]:
        """Gold if flawless, or else green. It is filled if on time, and help adds a dot."""
        colours = self._theme.colours
        fill, ink = (YELLOW, BLACK) if attempt.flawless else (colours.good, colours.card)
        layers: list[Layer] = [Stamp(fill, "plate")]
        if not self._daily.run_up_to(attempt.day):
            ink = colours.text
            layers = [Stamp(mix(colours.card, fill, 0.12), "plate"), Stamp(fill, "plate-edge")]
        if attempt.helped:
            layers.append(Stamp(ink, "dot", 0, self._sprites.size * 11 // 32))
        return layers, ink
