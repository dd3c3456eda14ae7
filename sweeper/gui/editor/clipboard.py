"""Fetches what Tk can get from the clipboard: text, and on X11 file names and small pictures."""

import os
import tkinter as tk
from urllib.parse import unquote, urlsplit

_PICTURE_TYPES = ("image/png", "image/jpeg", "image/bmp", "image/gif", "image/webp")


class Clipboard:
    """What is on the clipboard at one moment."""

    def __init__(self, root: tk.Tk, x11: bool) -> None:
        self._root = root
        self._types = self._get("TARGETS").split() if x11 else []

    @property
    def text(self) -> str:
        # xclip answers a request for text with whatever it holds, even a picture.
        only_picture = self.has_picture and {"UTF8_STRING", "STRING"}.isdisjoint(self._types)
        return "" if only_picture else self._get()

    @property
    def files(self) -> list[str]:
        """The paths of the files that were copied in a file manager."""
        listed = self._get_bytes("text/uri-list") if "text/uri-list" in self._types else b""
        links = [line for line in os.fsdecode(listed).splitlines() if line.startswith("file:")]
        return [unquote(urlsplit(link).path) for link in links]

    @property
    def has_picture(self) -> bool:
        return not set(_PICTURE_TYPES).isdisjoint(self._types)

    def picture(self) -> bytes:
        """The picture as a file. Empty if its owner sends pieces that are too large for Tk."""
        return self._get_bytes(next(kind for kind in _PICTURE_TYPES if kind in self._types))

    def _get_bytes(self, kind: str) -> bytes:
        """Fetch one type as bytes. Tk spells out as "0x89 0x50" whatever is not a string."""
        answer = self._get(kind)
        if not answer.startswith("0x"):
            return answer.encode(errors="replace")
        return bytes(int(number, 16) % 256 for number in answer.split())

    def _get(self, kind: str | None = None) -> str:
        try:
            return str(self._root.clipboard_get(type=kind) if kind else self._root.clipboard_get())
        except tk.TclError:
            return ""
