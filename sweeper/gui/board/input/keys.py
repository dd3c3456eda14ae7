"""The play keys, and what a key is called on any keyboard layout."""

from string import punctuation

from sweeper.controller.core.settings import Setting
from sweeper.gui.kit.platform import Platform
from sweeper.locale import N_, gettext

PLAY_KEYS = {
    "up": ("Up", "w", "k"),
    "down": ("Down", "s", "j"),
    "left": ("Left", "a", "h"),
    "right": ("Right", "d", "l"),
    "open": ("space", "Return"),
    "flag": ("f",),
    "chord": ("c",),
    "what_if_mine": ("m",),
    "what_if_safe": ("v",),
    "wipe": ("x",),
    "why": ("y",),
    "next": ("n",),
    "back": ("b",),
    "new": (),
}
Keys = dict[str, tuple[str, ...]]

_MODIFIERS = ("Shift", "Control", "Alt", "Meta", "Super", "Win", "Caps", "Num", "ISO", "Tab")
# Tk 9 calls these keys by their characters. Settings and shortcuts use the names of Tk 8.6.
_PUNCTUATION_NAMES = """
    exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright asterisk
    plus comma minus period slash colon semicolon less equal greater question at bracketleft
    backslash bracketright asciicircum underscore grave braceleft bar braceright asciitilde
"""
_LATIN_1_NAMES = """
    exclamdown cent sterling currency yen brokenbar section diaeresis copyright ordfeminine
    guillemotleft notsign hyphen registered macron degree plusminus twosuperior threesuperior acute
    mu paragraph periodcentered cedilla onesuperior masculine guillemotright onequarter onehalf
    threequarters questiondown ssharp agrave aacute acircumflex atilde adiaeresis aring ae ccedilla
    egrave eacute ecircumflex ediaeresis igrave iacute icircumflex idiaeresis eth ntilde ograve
    oacute ocircumflex otilde odiaeresis division oslash ugrave uacute ucircumflex udiaeresis yacute
    thorn ydiaeresis
"""
_LATIN_1 = map(chr, (*range(0xA1, 0xC0), *range(0xDF, 0x100)))
_CHARACTERS = {
    **dict(zip(_PUNCTUATION_NAMES.split(), punctuation, strict=True)),
    **dict(zip(_LATIN_1_NAMES.split(), _LATIN_1, strict=True)),
}
_ALIASES = {"KP_Enter": "Return", " ": "space"} | {each: name for name, each in _CHARACTERS.items()}
# Translators: these are keys, as a keyboard labels them.
_LABELS = {
    "space": N_("Space"),
    "Return": N_("Enter"),
    "Escape": N_("Esc"),
    "Prior": N_("Page Up"),
    "Next": N_("Page Down"),
    "Home": N_("Home"),
    "End": N_("End"),
}
_ACTIONS = {
    "up": N_("Move up"),
    "down": N_("Move down"),
    "left": N_("Move left"),
    "right": N_("Move right"),
    "open": N_("Open a cell"),
    "flag": N_("Flag a cell"),
    "chord": N_("Chord a number"),
    # Translators: a what-if mark is the player's own pencil note on a covered cell.
    "what_if_mine": N_("What-if: a mine"),
    "what_if_safe": N_("What-if: safe"),
    "wipe": N_("Wipe the what-ifs"),
    "why": N_("Why this cell?"),
    "next": N_("Next page"),
    "back": N_("Previous page"),
    "new": N_("New game"),
}
_SYMBOLS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}

# Where the keys of a US keyboard lie, by key code.
_X11_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_X11_KEYS = {first + at: key for first, row in _X11_ROWS.items() for at, key in enumerate(row)}
_MAC_KEYS = dict(enumerate("asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"))


def _parse_keys(text: str) -> Keys:
    entries = (entry.split("=") for entry in text.split(";"))
    stored = {action: tuple(names.split()) for action, names in entries}
    taken = {name for names in stored.values() for name in names}
    return {
        action: stored.get(action, tuple(name for name in default if name not in taken))
        for action, default in PLAY_KEYS.items()
    }


def _format_keys(keys: Keys) -> str:
    return ";".join(f"{action}={' '.join(names)}" for action, names in keys.items())


KEYS = Setting("keys", PLAY_KEYS, _parse_keys, _format_keys)


def is_function_key(key: str) -> bool:
    return key[:1] == "F" and key[1:].isdigit()


def key_names(keysym: str, keycode: int, platform: Platform) -> list[str]:
    """Name a key by what it types, and then by what lies there on a US keyboard.

    A modifier has no name. A Latin letter is only itself, so that Ctrl+Z is where the Z is printed.
    """
    if keysym.startswith(_MODIFIERS):
        return []
    name = _usual_name(keysym)
    if len(name) == 1 and name.isascii() and name.isalnum():
        return [name]
    return [each for each in (name, _us_key(keycode, platform)) if each.strip() and each != "??"]


def action_for(names: list[str], keys: Keys) -> str | None:
    """The play action of a key with these names, whichever version of Tk saved the keys."""
    actions = {_usual_name(key): action for action, bound in keys.items() for key in bound}
    return next((actions[name] for name in names if name in actions), None)


def with_key(keys: Keys, action: str, key: str) -> Keys | None:
    """Give an action this key. Another that loses its only key gets the action's old ones.

    None if that would leave an action without a key, as when New Game has none to give.
    """
    kept = {other: tuple(name for name in names if name != key) for other, names in keys.items()}
    swapped = {other: kept[other] or kept[action] for other in keys if key in keys[other]}
    changed = kept | swapped | {action: (key,)}
    stranded = any(PLAY_KEYS[other] and keys[other] and not changed[other] for other in changed)
    return None if stranded else changed


def _usual_name(keysym: str) -> str:
    name = keysym.lower() if len(keysym) == 1 else keysym
    return _ALIASES.get(name, name)


def _us_key(keycode: int, platform: Platform) -> str:
    if platform.system == "x11":
        return _X11_KEYS.get(keycode, "")
    if platform.mac:
        return _MAC_KEYS.get(keycode >> 24 & 0xFF, "") if keycode > 0 else ""
    # Windows numbers the letters and digits as ASCII does.
    return chr(keycode).lower() if 48 <= keycode <= 57 or 65 <= keycode <= 90 else ""


def action_label(action: str) -> str:
    return gettext(_ACTIONS[action])


def key_label(name: str) -> str:
    if name in _LABELS:
        return gettext(_LABELS[name])
    name = _SYMBOLS.get(name) or _CHARACTERS.get(name, name)
    return name[0].upper() + name[1:].replace("_", " ") if name[0].isascii() else name


def key_list(names: tuple[str, ...]) -> str:
    # Translators: no key is set for the action.
    return ", ".join(map(key_label, names)) or gettext("none")


def accelerator(key: str, platform: Platform) -> str:
    """A shortcut as a menu shows it: with Ctrl or Command, unless it is a function key."""
    if is_function_key(key):
        return key
    return ("Command-{key}" if platform.mac else gettext("Ctrl+{key}")).format(key=key_label(key))


class Repeats:
    """Tells a held key from one that is pressed again.

    X11 and macOS repeat a key as a release and a press at the same instant, and Windows as presses
    with no release between them.
    """

    def __init__(self, platform: Platform) -> None:
        self._windows = platform.system == "win32"
        self._down: int | None = None
        self._released = (0, 0)

    def press(self, keycode: int, ms: int) -> bool:
        """Note a press, and return whether it is a repeat."""
        held, self._down = self._down == keycode, keycode
        return held if self._windows else bool(ms) and self._released == (keycode, ms)

    def release(self, keycode: int, ms: int) -> None:
        self._down, self._released = None, (keycode, ms)
