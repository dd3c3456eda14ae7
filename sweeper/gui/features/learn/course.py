"""The Learn page's first tab: the path, the chosen lesson, the next thing, the rating and more."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from sweeper.controller.features.learn.page import Learn, Stop
from sweeper.gui.features.learn.path import COLUMNS, PathView, star_colour, star_sign
from sweeper.gui.features.learn.puzzles import RatingPanel
from sweeper.gui.kit.fonts import BOLD, HEADLINE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import ScrolledColumn
from sweeper.locale import gettext
from sweeper.training.course import LESSONS
from sweeper.training.progress import TO_BE_PRACTISED, Star

SidePanels = Sequence[Callable[[tk.Misc], tk.Widget]]
_SIDE_WIDTH, _GAP = 274, 10
_LOW = 490


class CourseTab(ttk.Frame):
    """Lays out the tab. Until the player chooses a lesson, that of the next thing is chosen."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, learn: Learn, side_panels: SidePanels
    ) -> None:
        super().__init__(parent)
        self._theme = theme
        self._learn = learn
        self._chosen: str | None = None
        px = theme.px
        self.columnconfigure(0, weight=1)
        self.rowconfigure(0, weight=1)
        left, self.side = ttk.Frame(self), ScrolledColumn(self, theme, px(_SIDE_WIDTH))
        left.grid(row=0, column=0, sticky="nsew", padx=(0, px(_GAP)))
        self.side.grid(row=0, column=1, sticky="nsew")
        self._add_details(self._panel(left, side="bottom", pady=(px(_GAP), 0)))
        road = self._panel(left, expand=True)
        road.configure(padding=px(6))
        self.path = PathView(road, theme, self._choose, learn.start_lesson)
        self.path.pack(fill="both", expand=True)
        self._add_next_thing(self._panel(self.side.inside))
        ratings = self._panel(self.side.inside, pady=(px(_GAP), 0))
        self.puzzles = RatingPanel(ratings, theme, lambda: learn.suggestions.puzzles().follow())
        self.puzzles.pack(fill="x")
        self.side_panels = [self._add_side_panel(make) for make in side_panels]
        self.side.take_wheel(self.side.inside)
        self.bind("<Configure>", lambda event: self._suit_height(event.height))

    @property
    def chosen(self) -> str:
        following = self._learn.suggestions.next_lesson()
        upcoming = self._learn.best().lesson or (following and following.lesson)
        return self._chosen or upcoming or next(iter(LESSONS))

    def draw(self) -> None:
        stops, best, chosen = self._learn.stops(), self._learn.best(), self.chosen
        self.path.show(stops, chosen)
        self._draw_details(next(stop for stop in stops if stop.lesson.name == chosen))
        self.next_text.configure(text=best.text)
        self.next_button.configure(text=best.label)
        self.puzzles.show(self._learn.suggestions.trainer.progress.now.rating)
        self.side.fit()

    def step(self, key: str) -> None:
        """Choose the lesson that lies the way of an arrow key."""
        names = list(LESSONS)
        at = names.index(self.chosen)
        row, column = divmod(at, COLUMNS)
        along = -1 if row % 2 else 1
        to = {
            "Left": at - along,
            "Right": at + along,
            "Up": at - 2 * column - 1 if row else at,
            "Down": at + 2 * (COLUMNS - column) - 1,
        }[key]
        self._choose(names[max(0, min(to, len(names) - 1))])

    def enter(self) -> None:
        """Start the lesson that the player has chosen, or else the next thing."""
        (self.lesson_button if self._chosen else self.next_button).invoke()

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.draw()

    def _suit_height(self, height: int) -> None:
        """In a low window, the next thing gives up its heading to make room for the panels."""
        px = self._theme.px
        if height < px(_LOW):
            self._heading.pack_forget()
            self.next_button.configure(padding=px(3))
        else:
            self._heading.pack(fill="x", before=self.next_text)
            self.next_button.configure(padding=px(10))
        self.side.fit()

    def _panel(self, parent: tk.Misc, **packing: object) -> ttk.Frame:
        px = self._theme.px
        panel = ttk.Frame(parent, style="Panel.TFrame", padding=(px(14), px(10)))
        panel.pack({"fill": "both", **packing})
        return panel

    def _add_side_panel(self, make: Callable[[tk.Misc], tk.Widget]) -> tk.Widget:
        widget = make(self._panel(self.side.inside, expand=True, pady=(self._theme.px(_GAP), 0)))
        widget.pack()
        widget.bind("<Configure>", lambda event: self.side.fit())
        for part in widget.winfo_children():
            part.bind("<<TraverseIn>>", lambda event: self.side.show_end())
        return widget

    def _add_next_thing(self, panel: ttk.Frame) -> None:
        px = self._theme.px
        # Translators: a heading over the best thing to do next.
        self._heading = ttk.Label(panel, text=gettext("Up next"), font=HEADLINE)
        self._heading.configure(style="Card.TLabel")
        self._heading.pack(fill="x")
        self.next_text = ttk.Label(panel, style="Card.TLabel", wraplength=px(_SIDE_WIDTH - 30))
        self.next_text.pack(fill="x", pady=(px(4), px(10)))
        self.next_button = ttk.Button(
            panel,
            style="Card.Accent.TButton",
            command=lambda: self._learn.best().follow(),
        )
        self.next_button.pack(fill="x", pady=(0, px(4)))

    def _add_details(self, panel: ttk.Frame) -> None:
        px, learn = self._theme.px, self._learn
        self._stars = ttk.Frame(panel, style="Card.TFrame")
        self._stars.pack(side="bottom", fill="x")
        self.drills_button, self.lesson_button = (
            ttk.Button(panel, text=label, style="Card.TButton", command=command)
            for label, command in (
                (gettext("Drills"), lambda: learn.start_drills(self.chosen)),
                (gettext("Lesson"), lambda: learn.start_lesson(self.chosen)),
            )
        )
        self.lesson_button.pack(side="right", padx=(px(6), 0))
        self.title = ttk.Label(panel, style="Card.TLabel", font=BOLD)
        self.title.pack(side="left")

    def _draw_details(self, stop: Stop) -> None:
        px = self._theme.px
        self.title.configure(text=stop.lesson.title)
        if stop.lesson.has_drills:
            self.drills_button.pack(side="right", before=self.lesson_button, padx=(px(6), 0))
        else:
            self.drills_button.pack_forget()
        for label in self._stars.winfo_children():
            label.destroy()
        for star, earned in stop.stars.items():
            colour, tone = star_colour(earned, self._theme.colours), "" if earned else "Faint."
            sign = ttk.Label(
                self._stars, text=star_sign(earned), style="Card.TLabel", font=HEADLINE
            )
            sign.configure(foreground=colour)
            sign.pack(side="left")
            name = ttk.Label(self._stars, text=_star_name(star, stop), font=SMALL)
            name.configure(style=f"{tone}Card.TLabel")
            name.pack(side="left", padx=(px(2), px(12)))
        name.pack_configure(fill="x", expand=True, padx=(px(2), 0))  # the last wraps if it must
        name.bind("<Configure>", lambda event: name.configure(wraplength=event.width))


def _star_name(star: Star, stop: Stop) -> str:
    match star:
        case Star.SEEN:
            # Translators: the first star of a lesson, for finishing it.
            return gettext("Seen")
        case Star.PRACTISED:
            # Translators: the second star of a lesson, for right answers in its drills.
            text = gettext("Practised: {number} of {count}")
            return text.format(number=min(stop.solved, TO_BE_PRACTISED), count=TO_BE_PRACTISED)
        case Star.RELIABLE:
            # Translators: the third star of a lesson.
            return gettext("Reliable in real games")
