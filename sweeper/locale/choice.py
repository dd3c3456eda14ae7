"""Which language to speak: the one asked for, the one chosen, or the system's."""

import ctypes
import os
import subprocess
import sys
from locale import windows_locale

from sweeper.locale import DOMAIN, ENGLISH, FOLDER, current_language, use_language

# Each in its own words, so that anyone can find theirs. A catalogue not listed shows its code.
_NAMES = {"en": "English", "de": "Deutsch", "es": "Español", "ru": "Русский", "zh_CN": "简体中文"}

_asked_for = False


def languages() -> list[str]:
    names = os.listdir(FOLDER) if os.path.isdir(FOLDER) else []  # a build may have no catalogue
    return [ENGLISH, *sorted(filter(_has_catalogue, names))]


def language_name(code: str) -> str:
    return _NAMES.get(code, code)


def match_language(name: str) -> str | None:
    """The catalogue for a name such as `de`, `es_MX.UTF-8` or `zh-Hans-CN`, if there is one."""
    language = name.replace("-", "_").split(".")[0].split("@")[0].split("_")[0].lower()
    if language == ENGLISH:
        return ENGLISH
    exact = [code for code in languages() if code.lower() == name.replace("-", "_").lower()]
    return next(iter(exact or [c for c in languages() if c.split("_")[0] == language]), None)


def insist_on(code: str) -> None:
    """As `--language` does: the saved choice and the system no longer count."""
    global _asked_for
    _asked_for = True
    use_language(code)


def follow(chosen: str, anew: bool = False) -> None:
    """Speak the chosen language, or the system's if `chosen` is empty.

    `anew` is for a choice that the player has just made, which outranks `--language`.
    """
    global _asked_for
    _asked_for = _asked_for and not anew
    if not _asked_for:
        names = [chosen] if chosen else system_languages()
        code = next(filter(None, map(match_language, names)), ENGLISH)
        if code != current_language():
            use_language(code)


def system_languages() -> list[str]:
    """The most wanted first."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wanted = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    if locale.split(".")[0] in ("C", "POSIX"):
        return [*wanted, ENGLISH]
    return [*wanted, locale] if locale else wanted or _desktop_languages()


def _desktop_languages() -> list[str]:
    """Windows and macOS set no variable for a program that is started from the desktop."""
    if sys.platform == "win32":
        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)]
    if sys.platform == "darwin":
        try:
            command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
            listed = subprocess.run(command, capture_output=True, text=True, timeout=1).stdout
        except (OSError, subprocess.SubprocessError):
            return []
        return [name for word in listed.split() if (name := word.strip('(),"'))]
    return []


def _has_catalogue(code: str) -> bool:
    return os.path.isfile(os.path.join(FOLDER, code, "LC_MESSAGES", f"{DOMAIN}.mo"))
