"""Divides the window between the board, the coach and the rest, and finds a window for a board.

What the parts say plays no part in it, so the board stays put during a game.
"""

from dataclasses import dataclass
from enum import Enum, auto

from sweeper.gui.board.viewport import (
    MARGIN,
    MOST_BUTTONS,
    RIM,
    SCROLL_BAR,
    SCROLLING_TILE,
    fit,
    fitting_size,
)
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest
from sweeper.gui.kit.monitors import Box, Size
from sweeper.model.grid import Grid
from sweeper.model.played.metrics import Metric

# In pixels at 96 dpi.
COUNTERS, COUNTER_ROW = 150, 20
COUNTERS_HEIGHT = COUNTER_ROW * len(Metric)
NARROWEST_HEADER = 340
_HEADER, _STRIP = 52, 50
_LOW_HEADER, _LOW_STRIP = 42, 26
_COLUMN = 300  # the coach, beside the board
_CARD, _WIDE_CARD, _WIDE = 140, 104, 800  # below it: in a narrow window, and from this width on
_REVIEW_CARD, _WIDE_REVIEW_CARD = 260, 192
_NARROWEST, _NARROWEST_BESIDE, _LOWEST_AREA, _LOWEST_BESIDE = 520, 480, 150, 320
_PREFERRED_TILE = 40
_CRAMPED_TILE, _CRAMPED_AREA = 24, 260
_PICTURE_SHARE = 0.4


class Side(Enum):
    """Where the coach's card has its place."""

    BELOW = auto()
    BESIDE = auto()
    NOWHERE = auto()  # it comes out only when it is asked for


@dataclass(frozen=True)
class Arrangement:
    """Where each part stands in the window. The header fills what is above the area."""

    side: Side
    area: Box
    strip: Box
    card: Box
    picture: Box


@dataclass(frozen=True)
class Plan:
    """A board, and all that must share the window with it."""

    grid: Grid
    scale: float = 1
    zoom: int = 0
    coach: bool = True
    counters: bool = False
    picture: bool = False  # a scene's widget stands beside the board
    controls: bool = False  # a replay, which needs the whole strip and a high card
    exercise: bool = False  # the card matters as much as the board

    def px(self, length: float) -> int:
        return round(length * self.scale)

    @property
    def smallest_window(self) -> Size:
        return self.px(NARROWEST_HEADER), self.px(_HEADER + _LOWEST_AREA + _STRIP)

    def card_height(self, width: int) -> int:
        """The height of the card's place below the board, in a window of this width."""
        review = self.controls and not self.picture
        if width >= self.px(_WIDE):
            return self.px(_WIDE_REVIEW_CARD if review else _WIDE_CARD)
        return self.px(_REVIEW_CARD if review else _CARD)

    def arrange(self, window: Size) -> Arrangement:
        """Divide a window. The coach goes where it leaves the larger tiles, or else gives way."""
        alone = self._divide(window, Side.NOWHERE)
        if self.coach or self.exercise:
            choices = [self._divide(window, Side.BELOW)]
            if window[0] >= self.px(_NARROWEST_BESIDE + _COLUMN):
                choices.append(self._divide(window, Side.BESIDE))
            # A lesson's board is small, whatever `grid` is, so its card fits beside it.
            best = choices[-1] if self.exercise else max(choices, key=self._view)
            if self.exercise or not self._crowds_board(best, alone):
                return best
        low = self._divide(window, Side.NOWHERE, low=True)
        return low if self._crowds_board(alone, low) else alone

    def window_for(self, desktop: Size) -> Size:
        """The smallest window for the whole board, with the best tiles that the desktop allows."""
        preferred = nearest(TILE_SIZES, self.px(_PREFERRED_TILE))
        tiles = [self.zoom] if self.zoom else [t for t in reversed(TILE_SIZES) if t <= preferred]
        sides = (Side.BELOW, Side.BESIDE) if self.coach else (Side.NOWHERE,)
        if self.grid.size <= MOST_BUTTONS:
            choices = [(tile, side) for tile in tiles for side in sides]
            for tile, side in choices + [(tile, Side.NOWHERE) for tile in tiles]:
                width, height = self.around(self._area_for(tile), side)
                if width <= desktop[0] and height <= desktop[1]:
                    return width, height
        area = self._area_for(self.zoom or self.px(SCROLLING_TILE), self.px(SCROLL_BAR))
        too_high = self.around(area, sides[0])[1] > desktop[1]
        width, height = self.around(area, sides[-1] if too_high else sides[0])
        return min(width, desktop[0]), min(height, desktop[1])

    def around(self, area: Size, side: Side) -> Size:
        """The window that leaves the board an area of this size."""
        width = round(area[0] / (1 - _PICTURE_SHARE)) + 1 if self.picture else area[0]
        lowest = self.px(COUNTERS_HEIGHT + 2 * RIM if self.counters else _LOWEST_AREA)
        height = max(area[1], lowest) + self.px(_HEADER) + self.px(_STRIP)
        if side is Side.BESIDE:
            width = max(width, self.px(_NARROWEST_BESIDE)) + self.px(_COLUMN)
            return width, max(height, self.px(_LOWEST_BESIDE))
        width = max(width + self._counters_width, self.px(_NARROWEST))
        return width, height + (self.card_height(width) if side is Side.BELOW else 0)

    @property
    def _counters_width(self) -> int:
        return self.px(COUNTERS) if self.counters else 0

    def _area_for(self, tile: int, bar: int = 0) -> Size:
        return (
            tile * self.grid.width + bar + 2 * self.px(MARGIN),
            tile * self.grid.height + bar + 2 * self.px(RIM),
        )

    def _divide(self, window: Size, side: Side, low: bool = False) -> Arrangement:
        width, height = window
        top = self.px(_LOW_HEADER if low else _HEADER)
        strip = self.px(_LOW_STRIP if low and not self.controls else _STRIP)
        if side is Side.BESIDE:  # the counters share the coach's column
            left = strip_width = width - self.px(_COLUMN)
            card = Box(left, 0, width - left, height)
        else:
            left = width - self._counters_width
            strip_width = left if left >= self.px(_NARROWEST) else width
            card_height = self.card_height(width) if side is Side.BELOW else 0
            height -= card_height
            card = Box(0, height, width, card_height)
        middle = max(1, height - top - strip)
        picture = Box(0, top, int(left * _PICTURE_SHARE) if self.picture else 0, middle)
        area = Box(picture.width, top, max(1, left - picture.width), middle)
        return Arrangement(side, area, Box(0, area.bottom, strip_width, strip), card, picture)

    def _view(self, arrangement: Arrangement) -> tuple[int, int]:
        """How many cells the player would see, and how large. More is better, in that order."""
        width = arrangement.area.width - 2 * self.px(MARGIN)
        height = arrangement.area.height - 2 * self.px(RIM)
        tile = self.zoom or fitting_size(self.grid, width, height, self.scale)
        rows, columns = fit(self.grid, tile, width, height, self.px(SCROLL_BAR))
        return rows * columns, tile

    def _crowds_board(self, full: Arrangement, bare: Arrangement) -> bool:
        """Whether the board is cut or tiny in the `full` window, and better off in the `bare`."""
        (cells, tile), better = self._view(full), self._view(bare)
        if cells < better[0] == self.grid.size:
            return True
        poor = cells < self.grid.size or tile < self.px(_CRAMPED_TILE)
        return poor and full.area.height < self.px(_CRAMPED_AREA) and better > (cells, tile)
