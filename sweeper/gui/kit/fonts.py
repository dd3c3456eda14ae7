"""The named fonts, in a family that suits the language and a size that suits the screen."""

import os
import tkinter as tk

from sweeper.gui.kit.platform import Platform
from sweeper.locale import current_language

BOLD, HEADLINE, LARGE = "SweeperBold", "SweeperHeadline", "SweeperLarge"
SMALL, LINK = "SweeperSmall", "SweeperLink"
_TKS_OWN = ("TkDefaultFont", "TkTextFont", "TkMenuFont", "TkHeadingFont", "TkIconFont")
_OURS: dict[str, tuple[float, str, str]] = {  # each one's size beside the text's, and its style
    BOLD: (1, "-weight", "bold"),
    HEADLINE: (1.3, "-weight", "bold"),
    LARGE: (1.7, "-weight", "bold"),
    SMALL: (0.88, "-weight", "normal"),
    LINK: (1, "-underline", "1"),
}
_DIGIT_PIXELS = 7.8  # a usual digit's width in a 10 point font at 96 dpi

# Left alone, Tk borrows each character from any font that has it, often in its Japanese form.
_CHINESE_FAMILIES = (
    "Microsoft YaHei UI",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
)


class Fonts:
    """Makes the named fonts. Every widget that uses one follows when it changes."""

    def __init__(self, root: tk.Tk, points: int) -> None:
        self._call = root.tk.call
        for font in _TKS_OWN:
            set_font_size(root, font, points)
        self._usual = self._family = str(self._call("font", "configure", _TKS_OWN[0], "-family"))
        for font, (factor, *style) in _OURS.items():
            size = round(factor * points)
            self._call("font", "create", font, "-family", self._usual, "-size", size, *style)

    def follow_language(self) -> None:
        wanted = _CHINESE_FAMILIES if current_language().startswith("zh") else ()
        family = next(filter(self._installed, wanted), self._usual)
        if family != self._family:
            self._family = family
            for font in (*_TKS_OWN, *_OURS):
                self._call("font", "configure", font, "-family", family)

    def _installed(self, family: str) -> bool:
        """Whether the family exists. For a missing one, Tk answers with its stand-in's name."""
        found, stand_in = (
            str(self._call("font", "actual", (name,), "-family"))
            for name in (family, "no such font")
        )
        return found == family or found != stand_in


def set_font_size(root: tk.Tk, font: str, points: int) -> None:
    """Set a font's size, unless it has it: Tk would reload it and lay out every widget again."""
    if int(root.tk.call("font", "configure", font, "-size")) != points:
        root.tk.call("font", "configure", font, "-size", points)


def screen_scale(root: tk.Tk, platform: Platform) -> tuple[float, int]:
    """How much larger than at 96 dpi to draw, as the desktop says, and the text's points."""
    if platform.mac:
        return 1, 13  # macOS measures in points, and doubles the pixels itself
    if platform.system == "win32":
        return max(1, round(root.winfo_fpixels("1i") / 24) / 4), 10
    # A desktop's Xft.dpi setting reaches Tk only through the size of its text.
    set_font_size(root, "TkDefaultFont", 10)
    digit = int(root.tk.call("font", "measure", "TkDefaultFont", "0"))
    text_scale = max(1, round(2 * digit / _DIGIT_PIXELS) / 2)
    if text_scale > 1:
        return text_scale, 10
    return (2, 20) if os.environ.get("GDK_SCALE") == "2" else (1, 10)
