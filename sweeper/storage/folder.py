"""Where the player's data lives."""

import os
import sys


def data_folder(platform: str = sys.platform) -> str:
    """Find the folder for settings and history: SWEEPER_HOME, or the system's usual place."""
    if chosen := os.environ.get("SWEEPER_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    home = os.path.expanduser("~")
    if platform == "win32":
        roaming = os.environ.get("APPDATA") or os.path.join(home, "AppData", "Roaming")
        return os.path.join(roaming, "Sweeper")
    if platform == "darwin":
        return os.path.join(home, "Library", "Application Support", "Sweeper")
    shared = os.environ.get("XDG_DATA_HOME", "")
    if not os.path.isabs(shared):
        shared = os.path.join(home, ".local", "share")
    return os.path.join(shared, "sweeper")


def database_path(folder: str) -> str:
    return os.path.join(folder, "sweeper.db")
