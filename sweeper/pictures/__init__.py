"""Reads a position from a screenshot.

This module needs no Pillow, so a bare clone can import it. Its functions import the modules that
do, and nothing outside this package imports those.
"""

import os
import re
from collections.abc import Callable
from importlib.util import find_spec

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.pictures.reading import Box, NoBoardError, Preview, Reading

__all__ = [
    "MOST_PICTURE_MEGABYTES",
    "PICTURE_ENDINGS",
    "Box",
    "NoBoardError",
    "Preview",
    "Reading",
    "clipboard_package",
    "grab_clipboard",
    "is_picture",
    "preview",
    "read_picture",
]

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
MOST_PICTURE_MEGABYTES = 128  # an 8K screen as a BMP is 127
_SIGNATURE = re.compile(
    rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM.{12}[\x0c-\x7c]\0\0\0"
    rb"|II\*\0|MM\0\*|....ftyp(avi[fs]|hei[cmsx]|hev[cx]|m[is]f1)",
    re.DOTALL,
)


def is_picture(data: bytes) -> bool:
    """Whether a file begins as a picture does, be it of a kind that cannot be read.

    18 bytes are enough.
    """
    return bool(_SIGNATURE.match(data))


def read_picture(
    data: bytes, progress: Callable[[float], object] = lambda done: None, box: Box | None = None
) -> Reading:
    """Find the board in a picture file, or in the `box` that a player dragged, and read it.

    `progress` is told the share that is done, and may raise to cancel.
    """
    _require_pillow()
    from sweeper.pictures import images, reader

    return reader.read_board(images.decode(data), progress, box)


def preview(data: bytes, width: int, height: int, part: Box | None = None) -> Preview:
    """Scale a picture file, or a part of it, up or down to fit `width` by `height` pixels."""
    _require_pillow()
    from sweeper.pictures import images

    return images.preview(images.decode(data), width, height, part)


def grab_clipboard() -> bytes | list[str] | None:
    """The clipboard's picture as a file, or the names of its files, or None if it has neither.

    On Linux this gives None without the `clipboard_package`.
    """
    _require_pillow()
    from sweeper.pictures import images

    return images.grab_clipboard()


def clipboard_package() -> str:
    """The package that Pillow needs on Linux to fetch a picture. Under Wayland it uses no other."""
    return "wl-clipboard" if os.environ.get("WAYLAND_DISPLAY") else "xclip"


def _require_pillow() -> None:
    if not find_spec("PIL"):
        message = gettext("Reading a picture needs Pillow; get it with: {command}")
        raise SweeperError(message.format(command="python -m pip install pillow"))
