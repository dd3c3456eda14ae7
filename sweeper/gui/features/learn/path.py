"""Draws the course as a winding path, with a picture and stars for each lesson."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from sweeper.controller.features.learn.page import Stop
from sweeper.gui.board.diagram import Diagram
from sweeper.gui.kit.artwork.palettes import Palette, mix
from sweeper.gui.kit.artwork.stencils import TILE_SIZES
from sweeper.gui.kit.buttons import Plate
from sweeper.gui.kit.fonts import HEADLINE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.training.progress import Star

COLUMNS = 5
_EMBLEM_COLUMNS, _EMBLEM_ROWS = 4, 3
_SIDE = 14  # room for the bends
_RIM, _WORDS = 6, 66  # around a picture, and under it
_STARS = 22  # the part of the words that a low window keeps
_WIDEST_WORD = 1.25  # of a lesson's room. Chinese has no spaces, and must still wrap
_LINE, _WIDE = 12, 110
_LARGEST_TILE = 30
_GOLD = "#e09b00"


def star_sign(earned: bool) -> str:
    return "\N{BLACK STAR}" if earned else "\N{WHITE STAR}"


def star_colour(earned: bool, colours: Palette) -> str:
    return _GOLD if earned else colours.disabled


class PathView(tk.Canvas):
    """The path. A click on a lesson calls `choose` with its name, and a double click `start`."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        choose: Callable[[str], object],
        start: Callable[[str], object],
    ) -> None:
        super().__init__(parent, width=1, height=1, borderwidth=0, highlightthickness=0)
        self._theme = theme
        self._choose = choose
        self._start = start
        self._stops: Sequence[Stop] = ()
        self._chosen = ""
        self._drawn: tuple[object, ...] = ()
        self.pictures: dict[str, Diagram] = {}
        self._tile = 0
        self._picture_size = (0, 0)
        self.bind("<Configure>", lambda event: self._draw())

    def show(self, stops: Sequence[Stop], chosen: str) -> None:
        self._stops, self._chosen = stops, chosen
        self._draw()

    def _draw(self) -> None:
        titles = [stop.lesson.title for stop in self._stops]
        size = (self.winfo_width(), self.winfo_height())
        drawn = (self._stops, titles, self._chosen, self._theme.name, size)
        if drawn == self._drawn or not self._stops or min(size) <= 1:
            return
        self._drawn = drawn
        self.delete("drawing")
        self.configure(background=self._theme.colours.card)
        self._fit_pictures()
        self._draw_road()
        plates = self._plates()
        for index, stop in enumerate(self._stops):
            self._draw_stop(stop, *self._centre(index), plates)

    @property
    def _pitch(self) -> tuple[float, float]:
        """The width and the height that each lesson has."""
        rows = ceil(len(self._stops) / COLUMNS)
        width = self.winfo_width() - 2 * self._theme.px(_SIDE)
        return width / COLUMNS, self.winfo_height() / rows

    @property
    def _has_titles(self) -> bool:
        return self._pitch[1] >= _EMBLEM_ROWS * TILE_SIZES[0] + self._theme.px(_WORDS)

    @property
    def _words(self) -> int:
        """The room under a picture. In a wide window, titles take a line less."""
        if not self._has_titles:
            return _STARS
        return _WORDS - _LINE if self._pitch[0] >= self._theme.px(_WIDE) else _WORDS

    @property
    def _plate_size(self) -> tuple[int, int]:
        rim = 2 * self._theme.px(_RIM)
        return self._picture_size[0] + rim, self._picture_size[1] + rim

    def _centre(self, index: int) -> tuple[int, int]:
        """The middle of a lesson's picture. Every other row runs from right to left."""
        (width, height), px = self._pitch, self._theme.px
        row, column = divmod(index, COLUMNS)
        column = COLUMNS - 1 - column if row % 2 else column
        x = px(_SIDE) + (column + 0.5) * width
        return round(x), round((row + 0.5) * height - px(self._words) / 2 + px(4))

    def _fit_pictures(self) -> None:
        (width, height), px = self._pitch, self._theme.px
        width, height = width - px(2 * _RIM + 6), height - px(2 * _RIM + self._words)
        room = min(
            (width - px(6)) / _EMBLEM_COLUMNS, (height - px(6)) / _EMBLEM_ROWS, px(_LARGEST_TILE)
        )
        tile = max((size for size in TILE_SIZES if size <= room), default=TILE_SIZES[0])
        # Where even the smallest tiles are too large, a picture loses its last columns or rows.
        columns, rows = min(_EMBLEM_COLUMNS, width // tile), min(_EMBLEM_ROWS, height // tile)
        self._picture_size = tile * max(1, int(columns)), tile * max(1, int(rows))
        if tile == self._tile:
            return
        self._tile = tile
        for stop in self._stops:
            name, emblem = stop.lesson.name, stop.lesson.emblem
            picture = self.pictures.get(name) or self._add_picture(name)
            picture.show(emblem.position.grid, emblem.position.tiles, tile, emblem.pages()[0])

    def _add_picture(self, name: str) -> Diagram:
        picture = self.pictures[name] = Diagram(self, self._theme)
        picture.configure(cursor="hand2")
        for event, act in (("<Button-1>", self._choose), ("<Double-ButtonRelease-1>", self._start)):
            picture.bind(event, partial(_act_on, act, name))
            self.tag_bind(f"stop_{name}", event, partial(_act_on, act, name))
        return picture

    def _plates(self) -> dict[str, str]:
        """Paint the frames for the pictures, and return their images by the lesson's state."""
        colours, px, images = self._theme.colours, self._theme.px, {}
        for state, edge, rim in (
            ("ahead", colours.line, 1),
            ("seen", _road_colour(colours), 2),
            ("chosen", colours.accent, 4),
        ):
            plate = Plate(self.nametowidget("."), f"stop_{state}", self._plate_size)
            plate.paint(colours.window, edge, 0 if colours.bevelled else px(10), px(rim))
            images[state] = plate.name
        return images

    def _draw_road(self) -> None:
        """Join the lessons: with a solid line out of each that is seen, and otherwise with dots."""
        colours, px = self._theme.colours, self._theme.px
        for (index, stop), (following, _) in pairwise(enumerate(self._stops)):
            (x, y), (next_x, next_y) = self._centre(index), self._centre(following)
            points = [x, y, next_x, next_y]
            if y != next_y:
                side = px(4) if x < self.winfo_width() / 2 else self.winfo_width() - px(4)
                near = (x + side) // 2
                points[2:2] = [near, y, side, y, side, y + px(40)]
                points[-2:-2] = [side, next_y - px(40), side, next_y, near, next_y]
            line = self.create_line(points, smooth=True, capstyle="round", tags="drawing")
            if stop.stars[Star.SEEN]:
                self.itemconfigure(line, fill=_road_colour(colours), width=px(6))
            else:
                self.itemconfigure(line, fill=colours.disabled, width=px(3), dash=(px(2), px(6)))

    def _draw_stop(self, stop: Stop, x: int, y: int, plates: dict[str, str]) -> None:
        colours, px, name = self._theme.colours, self._theme.px, stop.lesson.name
        tags, below = ("drawing", f"stop_{name}"), y + self._plate_size[1] // 2
        state = "chosen" if name == self._chosen else "seen" if stop.stars[Star.SEEN] else "ahead"
        self.create_image(x, y, image=plates[state], tags=tags)
        width, height = self._picture_size
        self.pictures[name].place(x=x, y=y, width=width, height=height, anchor="center")
        left = x - px(18) * (len(stop.stars) - 1) // 2
        for index, earned in enumerate(stop.stars.values()):
            self.create_text(
                (left + px(18) * index, below + px(10)),
                text=star_sign(earned),
                fill=star_colour(earned, colours),
                font=HEADLINE,
                tags=tags,
            )
        if self._has_titles:
            self._draw_title(stop.lesson.title, x, below + px(21), state == "chosen", tags)

    def _draw_title(self, title: str, x: int, y: int, chosen: bool, tags: tuple[str, ...]) -> None:
        """Write a title under its stars. A word that is a little too wide stays whole."""
        colours = self._theme.colours
        widths = (int(self.tk.call("font", "measure", SMALL, word)) for word in title.split())
        room = round(self._pitch[0]) - self._theme.px(4)
        self.create_text(
            (x, y),
            text=title,
            fill=colours.accent if chosen else colours.text,
            font=SMALL,
            width=min(max(room, *widths), round(_WIDEST_WORD * room)),
            anchor="n",
            justify="center",
            tags=tags,
        )


def _act_on(act: Callable[[str], object], name: str, event: object) -> None:
    act(name)


def _road_colour(colours: Palette) -> str:
    return mix(colours.card, colours.good, 0.65)
