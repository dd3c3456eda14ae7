"""The player's choices, each as a name and a text. `controller/core/settings.py` reads the text."""

import sqlite3


def read_settings(connection: sqlite3.Connection) -> dict[str, str]:
    """Read every setting that was ever changed. A damaged one is passed over."""
    rows = connection.execute("SELECT name, value FROM settings")
    return {
        name: text
        for name, text in rows
        if isinstance(text, str) and text.isprintable() and "\ufffd" not in text
    }


def store_setting(connection: sqlite3.Connection, name: str, text: str) -> None:
    """Write one setting alone, so that two running copies keep each other's choices."""
    connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, text))
