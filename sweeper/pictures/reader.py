"""Reads the board in a decoded picture."""

from collections.abc import Callable

from PIL import Image

from sweeper.pictures.reading import Box, NoBoardError, Reading


def read_board(image: Image.Image, progress: Callable[[float], object], box: Box | None) -> Reading:
    raise NoBoardError
