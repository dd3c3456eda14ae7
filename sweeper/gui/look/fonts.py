"""The named fonts, in a family that suits the language."""

import tkinter as tk

from sweeper.gui.input.platform import set_font_size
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
