"""Decodes picture files within a limit, scales them for a window, and fetches the clipboard's."""

import os
import subprocess
import sys
import warnings
from io import BytesIO

from PIL import Image, ImageGrab, ImageOps

from sweeper.locale import gettext
from sweeper.model.errors import SweeperError
from sweeper.pictures.reading import Box, Preview

MOST_MEGAPIXELS = 64  # an 8K screen has 33
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
_COPIED_FILE = "POSIX path of (the clipboard as «class furl»)"


def decode(data: bytes) -> Image.Image:
    """The picture in a file: upright, in RGB, and on white where it is transparent."""
    try:
        # Pillow warns of odd metadata and of huge pictures, and a player should see neither.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(BytesIO(data), formats=_FORMATS)
            _check_size(image)
            ImageOps.exif_transpose(image, in_place=True)
            return _flatten(image)
    except SweeperError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception:  # Pillow's decoders raise a dozen kinds of error on damaged files
        raise _unreadable(data) from None


def _unreadable(data: bytes) -> SweeperError:
    if data[4:8] != b"ftyp":
        return SweeperError(gettext("The picture is damaged; take the screenshot again."))
    # No Pillow reads HEIC, and only some read AVIF.
    message = gettext("This {kind} picture cannot be read; save it as PNG or JPEG.")
    return SweeperError(message.format(kind="AVIF" if b"avif" in data[:32] else "HEIC"))


def _check_size(image: Image.Image) -> None:
    if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
        raise _too_large()


def _too_large() -> SweeperError:
    message = gettext("The picture has over {most} million pixels; crop it to the board.")
    return SweeperError(message.format(most=MOST_MEGAPIXELS))


def _flatten(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.point(lambda level: level / 256)
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    if not image.getbbox():  # some programs copy a screenshot with its alpha left at zero
        return image.convert("RGB")
    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image)
    return white


def pixels_within(image: Image.Image, box: Box) -> tuple[int, int, int, int]:
    """The whole pixels of a box that lie in the picture, and at least one. Any corners will do."""
    left, right = sorted(min(max(round(x), 0), image.width - 1) for x in (box.left, box.right - 1))
    top, bottom = sorted(min(max(round(y), 0), image.height - 1) for y in (box.top, box.bottom - 1))
    return left, top, right + 1, bottom + 1


def preview(image: Image.Image, width: int, height: int, part: Box | None) -> Preview:
    corners = pixels_within(image, part or Box(0, 0, *image.size))
    image = image.crop(corners)
    scale = min(max(width, 1) / image.width, max(height, 1) / image.height)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    scaled = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    return Preview(b"P6 %d %d 255\n" % size + scaled.tobytes(), Box(*corners), scale)


def grab_clipboard() -> bytes | list[str] | None:
    if sys.platform == "darwin" and (path := _file_copied_in_finder()):
        return [path]
    try:
        content = ImageGrab.grabclipboard()
        if not isinstance(content, Image.Image):
            return content
        _check_size(content)
        file = BytesIO()
        _flatten(content).save(file, "PNG", compress_level=1)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (NotImplementedError, OSError):  # no helper program, or nothing that is a picture
        return None
    return file.getvalue()


def _file_copied_in_finder() -> str | None:
    """The Finder copies a file's icon along with it, and Pillow would fetch that icon."""
    answer = subprocess.run(["osascript", "-e", _COPIED_FILE], capture_output=True).stdout
    path = os.fsdecode(answer).removesuffix("\n")
    return path if os.path.isfile(path) else None  # AppleScript makes a path of any text
