"""Whether the desktop is set to light or dark. It may take a moment, so ask on a worker."""

import os
import subprocess
import sys

_TIMEOUT_SECONDS = 2
_WINDOWS_KEY = r"Software\Microsoft\Windows\CurrentVersion\Themes\Personalize"
_GNOME_SETTING = ("gsettings", "get", "org.gnome.desktop.interface")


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
