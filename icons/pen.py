"""Smooth drawing on a square whose sides run from 0 to 1."""

from collections.abc import Sequence
from math import cos, radians, sin

from PIL import Image, ImageChops, ImageDraw

from sweeper.gui.kit.artwork.stencils import pixels

Point = tuple[float, float]
_OVERSAMPLING = 8
INK, ERASER = "#000000", "#00000000"  # only opacity counts in a stencil


class Pen:
    """Draws large, and shrinks the result to smooth its edges."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._factor = _OVERSAMPLING if size <= 256 else 3
        self._side = size * self._factor
        self._image = Image.new("RGBA", (self._side, self._side), ERASER)
        self._draw = ImageDraw.Draw(self._image)

    def snap(self, length: float) -> float:
        """The nearest whole number of pixels, at least one, for edges that must be crisp."""
        return pixels(length, self.size) / self.size

    def box(
        self,
        start: Point,
        end: Point,
        radius: float,
        fill: str | None = INK,
        outline: str | None = None,
        width: float = 0,
    ) -> None:
        (left, top), (right, bottom) = self._scaled([start, end])
        corners = (round(left), round(top), round(right) - 1, round(bottom) - 1)
        self._draw.rounded_rectangle(
            corners, round(radius * self._side), fill, outline, round(width * self._side)
        )

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str | None = INK,
        outline: str | None = None,
        width: float = 0,
    ) -> None:
        x, y = centre
        (left, top), (right, bottom) = self._scaled(
            [(x - radius, y - radius), (x + radius, y + radius)]
        )
        corners = (round(left), round(top), round(right) - 1, round(bottom) - 1)
        self._draw.ellipse(corners, fill, outline, round(width * self._side))

    def stroke(self, points: Sequence[Point], width: float, colour: str = INK) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._side))
        for point in points:
            self.disc(point, width / 2, colour)

    def shape(self, points: Sequence[Point], colour: str = INK, rounding: float = 0) -> None:
        self._draw.polygon(self._scaled(points), colour)
        if rounding:
            self.stroke([*points, points[0]], rounding, colour)

    def polygon(self, corners: Sequence[Point], colour: str = INK) -> None:
        """Fill a polygon that is given in pixels. An edge between whole pixels is sharp."""
        mask = Image.new("1", self._image.size)
        scaled = [(x * self._factor - 1, y * self._factor - 1) for x, y in corners]
        ImageDraw.Draw(mask).polygon(scaled, 1)
        for step in ((1, 0), (0, 1)):  # Pillow fills the edges on both sides, and one is enough
            mask = ImageChops.logical_and(mask, ImageChops.offset(mask, *step))
        self._image.paste(colour, mask=mask)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._factor)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._side, y * self._side) for x, y in points]


def arc(centre: Point, radii: Point, start: float, end: float) -> list[Point]:
    """Points along an ellipse. Angles are in degrees, clockwise from three o'clock."""
    angles = (radians(start + (end - start) * step / 40) for step in range(41))
    return [
        (centre[0] + radii[0] * cos(angle), centre[1] + radii[1] * sin(angle)) for angle in angles
    ]


def around(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * cos(radians(degrees)), centre[1] + radius * sin(radians(degrees))
