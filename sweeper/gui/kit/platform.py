"""How Windows, macOS and X11 differ: their input, their clipboard and their dark mode."""

import ctypes
import os
import subprocess
import sys
import tkinter as tk
from typing import NamedTuple

from sweeper.model.input.mouse import Button

_SHIFT, _CONTROL = 0x1, 0x4
_WINDOWS_UNICODE_TEXT = 13
_MAC_COMMAND = 0x8
_ALT = {"x11": 0x8, "win32": 0x20000, "aqua": 0x10 | _CONTROL}
_TIMEOUT_SECONDS = 2
_WINDOWS_KEY = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
_GNOME_SETTING = ("gsettings", "get", "org.gnome.desktop.interface")


class Platform(NamedTuple):
    """A windowing system and a version of Tk, and what their events mean."""

    system: str  # x11, win32 or aqua
    tk_version: float

    @classmethod
    def of(cls, widget: tk.Misc) -> "Platform":
        return cls(str(widget.tk.call("tk", "windowingsystem")), tk.TkVersion)

    @property
    def mac(self) -> bool:
        return self.system == "aqua"

    @property
    def has_touchpad_events(self) -> bool:
        return self.tk_version >= 9

    def button(self, number: int, state: int) -> Button | None:
        """The button that a press stands for. Control-click flags, and Shift-click chords."""
        if number == 1 and state & (_CONTROL | _SHIFT):
            return Button.RIGHT if state & _CONTROL else Button.MIDDLE
        swapped = self.mac and self.tk_version < 8.7
        middle, right = (3, 2) if swapped else (2, 3)
        return {1: Button.LEFT, middle: Button.MIDDLE, right: Button.RIGHT}.get(number)

    def wheel(self, delta: int, state: int) -> tuple[float, float]:
        """Cells to scroll, down and right."""
        cells = -delta if self.mac and self.tk_version < 8.7 else -delta / 40
        return (0, cells) if state & _SHIFT else (cells, 0)

    def wheel_button(self, number: int, state: int) -> tuple[float, float]:
        """Cells to scroll for buttons 4 to 7, which are the wheel only on X11 before Tk 9."""
        if self.system != "x11" or self.tk_version >= 8.7 or not 4 <= number <= 7:
            return 0, 0
        return self.wheel(120 if number in (4, 6) else -120, _SHIFT if number > 5 else state)

    def touchpad(self, deltas: int) -> tuple[int, int]:
        """Pixels to scroll, down and right. Tk packs them as two signed halves, across first."""
        across, down = ((half + 0x8000) % 0x10000 - 0x8000 for half in (deltas >> 16, deltas))
        return -down, -across

    def holds_shift(self, state: int) -> bool:
        return bool(state & _SHIFT)

    def holds_command(self, state: int) -> bool:
        """Whether the key for shortcuts is down: Command on a Mac, and Ctrl elsewhere."""
        return bool(state & (_MAC_COMMAND if self.mac else _CONTROL))

    def holds_alt(self, state: int) -> bool:
        return bool(state & _ALT[self.system])


def hand_clipboard_over() -> None:
    """Make Windows take the copied text now. Tk only promises it, so quitting would lose it."""
    if sys.platform == "win32" and ctypes.windll.user32.OpenClipboard(None):
        ctypes.windll.user32.GetClipboardData(_WINDOWS_UNICODE_TEXT)
        ctypes.windll.user32.CloseClipboard()


def prefers_dark() -> bool | None:
    """Ask whether the desktop is set to dark. None if it does not say."""
    try:
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _WINDOWS_KEY) as key:
                return bool(winreg.QueryValueEx(key, "AppsUseLightTheme")[0] == 0)
        elif sys.platform == "darwin":
            # In light mode the setting does not exist, and the command fails.
            return _ask("defaults", "read", "-g", "AppleInterfaceStyle") == "dark"
        else:
            return _gnome_prefers_dark()
    except (OSError, subprocess.TimeoutExpired):
        return None


def _gnome_prefers_dark() -> bool | None:
    scheme = _ask(*_GNOME_SETTING, "color-scheme")
    if scheme in ("prefer-dark", "prefer-light"):
        return scheme == "prefer-dark"
    # Before GNOME 42, and on the desktops derived from it, only the theme's name tells.
    theme = _ask(*_GNOME_SETTING, "gtk-theme")
    return "dark" in theme if scheme or theme else None


def _ask(*command: str) -> str:
    """Run a command, and return its answer in lower case and unquoted. Empty if it fails."""
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=_TIMEOUT_SECONDS,
        env=_system_environment(),
    )
    return "" if result.returncode else result.stdout.decode(errors="replace").strip("'\n").lower()


def _system_environment() -> dict[str, str]:
    """Copy the environment without PyInstaller's library path, which can break other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    return environment


def bypass_input_method(root: tk.Tk) -> None:
    """Keep the letter keys from a Windows input method, such as Chinese. Dialogs still have it."""
    if sys.platform == "win32":
        ctypes.windll.imm32.ImmAssociateContext(ctypes.c_void_p(root.winfo_id()), None)
