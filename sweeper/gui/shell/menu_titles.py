"""The menu bar's titles, and the letters that pick a title or an entry, in any language."""

import tkinter as tk
from collections.abc import Sequence

from sweeper.gui.kit.platform import Platform
from sweeper.gui.kit.theme import Theme
from sweeper.locale import N_, gettext

_TITLES = {
    "game": N_("Game"),
    "difficulty": N_("Difficulty"),
    "coach": N_("Coach"),
    "learn": N_("Learn"),
    "cheat": N_("Cheat"),
    "view": N_("View"),
    # Translators: the menu that macOS fills with Minimize and Zoom.
    "window": N_("Window"),
    "help": N_("Help"),
}
_MACOS_OWN = ("window", "help")  # it knows these menus by their widgets' names
_SPARE_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "áàâéèêíìîóòôúùû"  # these take a dead key, which Alt does not pass on
_FIRST_IDEOGRAPH = "\u2e80"


def add_menu_titles(root: tk.Tk, theme: Theme) -> tk.Menu:
    """Attach a menu bar whose menus are yet to be filled."""
    bar, mac = tk.Menu(root, name="menubar", tearoff=False, borderwidth=0), theme.platform.mac
    if mac:
        # When the bar is attached, Tk adds the system's items after those that are there.
        apple = tk.Menu(bar, name="apple", tearoff=False)
        apple.add_command(label=gettext("About Sweeper"))
        apple.add_separator()
        bar.add_cascade(menu=apple)
    for name, (label, underline) in title_labels(theme).items():
        bar.add_cascade(label=label, underline=underline)
        if mac and name in _MACOS_OWN:
            bar.entryconfigure("end", menu=tk.Menu(bar, name=name, tearoff=False))
    root.configure(menu=bar)
    return bar


def menu_name(title: str, platform: Platform) -> str:
    """Name a menu's widget. X11 would push one that is named "help" to the far right."""
    return title if platform.mac and title in _MACOS_OWN else f"{title}_menu"


def title_labels(theme: Theme) -> dict[str, tuple[str, int]]:
    """Each title's label, and the place of its mnemonic."""
    mac = theme.platform.mac
    names = [name for name in _TITLES if mac or name != "window"]
    labels = with_mnemonics([gettext(_TITLES[name]) for name in names], names, mac)
    air = " " if theme.platform.system == "x11" else ""  # Tk sets the titles very close there
    return {
        name: (air + label + air, len(air) + at)
        for name, (label, at) in zip(names, labels, strict=True)
    }


def with_mnemonics(labels: Sequence[str], hints: Sequence[str], mac: bool) -> list[tuple[str, int]]:
    """Give each label the place in it of a letter that no other has, in any language.

    First letters are given out first. A label with no letter to spare, as in Chinese, gets one in
    brackets, from its hint if possible. macOS has no mnemonics.
    """
    chosen = [(label, -1) for label in labels]
    taken: set[str] = set()
    for pick in () if mac else (_first_letter, _word_starts, _all_letters):
        for index, (label, underline) in enumerate(chosen):
            free = [at for at in pick(label) if label[at].lower() not in taken]
            if underline < 0 and free:
                chosen[index] = label, free[0]
                taken.add(label[free[0]].lower())
    for whole_hint in () if mac else (False, True):
        for index, (label, underline) in enumerate(chosen):
            wanted = hints[index] + _SPARE_LETTERS if whole_hint else hints[index][:1]
            letter = next((each for each in wanted if each.isalpha() and each not in taken), "")
            if underline < 0 and letter:
                taken.add(letter)
                stem = label.rstrip("…")
                chosen[index] = f"{stem}({letter.upper()}){label[len(stem) :]}", len(stem) + 1
    return chosen


def _all_letters(label: str) -> list[int]:
    if max(label) >= _FIRST_IDEOGRAPH:
        return []
    return [at for at, each in enumerate(label) if each.isalpha() and each.lower() not in _ACCENTED]


def _word_starts(label: str) -> list[int]:
    return [at for at in _all_letters(label) if not at or label[at - 1] in " -"]


def _first_letter(label: str) -> list[int]:
    return _all_letters(label)[:1]
