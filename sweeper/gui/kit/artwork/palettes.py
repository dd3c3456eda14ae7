"""The themes' colours."""

from typing import NamedTuple

from sweeper.locale import pgettext

THEMES = ("system", "light", "dark", "classic", "high-contrast")
# For the signs and faces that look the same in every theme.
BLACK, WHITE, RED, GREEN, YELLOW = "#000000", "#ffffff", "#e02d2d", "#128043", "#ffd447"
# Safe is light and a mine is dark, so that they differ for those who confuse green with red.
SAFE_LIGHT, SAFE_DARK, MINE_DARK = "#c9fbdc", "#0a5a2c", "#9c0f1c"
# Amber, indigo, cyan, orange and slate. Green means safe, red a mine, and magenta is the box.
_DEEP_GROUPS = "#755400 #3730a3 #005a78 #a85400 #27303f"
_PALE_GROUPS = "#ffdf70 #ddd4ff #8cecff #ffc29b #b3bac4"
_PALE_TINTS = "#c4ffda #d2f5ac #e6e88c #f5d573 #f9bc70 #f5a071 #ee8578 #e0697a"


class Palette(NamedTuple):
    """One theme's colours, for the window and for the tiles."""

    window: str
    card: str
    menu: str
    text: str
    faint_text: str
    disabled: str
    line: str
    control: str
    control_hover: str
    accent: str
    on_accent: str
    good: str
    bad: str
    covered: str
    covered_edge: str
    opened: str
    pressed: str
    numbers: str  # 1 to 8, separated by spaces
    flag: str
    ink: str  # whatever is drawn on a covered tile
    mine: str
    highlight: str
    cursor: str
    tints: str  # certainly safe, then by rising risk, then certainly a mine: ever darker
    mined: str  # under a mine that a loss shows
    veil: str  # laid over all that is outside the spotlight
    safest: str = "#0b5c30"
    group_lines: str = _DEEP_GROUPS  # one for each hue of a group
    group_washes: str = _PALE_GROUPS  # and for their cells
    on_strong: str = WHITE  # letters on a group's line colour, and on the safest cells
    bevelled: bool = False  # square tiles, block digits and red counters


PALETTES = {
    "light": Palette(
        window="#e9eef5",
        card="#ffffff",
        menu="#ffffff",
        text="#1c2738",
        faint_text="#55637a",
        disabled="#98a3b5",
        line="#c9d3e1",
        control="#dbe4f0",
        control_hover="#c8d6e8",
        accent="#2563c9",
        on_accent="#ffffff",
        good="#136f3a",
        bad="#b92424",
        covered="#93bbf0",
        covered_edge="#6c9bdc",
        opened="#ffffff",
        pressed="#cfdff6",
        numbers="#2d69ef #118747 #e80038 #4d28a2 #7b3100 #005a72 #1c2738 #6a777e",
        flag="#e02d2d",
        ink="#14213a",
        mine="#222c3d",
        highlight="#c2188a",
        cursor="#1c2738",
        tints=_PALE_TINTS,
        mined="#f6b9b4",
        veil="#dde3ec",
    ),
    "dark": Palette(
        window="#151922",
        card="#212734",
        menu="#2a3243",
        text="#e8edf5",
        faint_text="#9eabc0",
        disabled="#66728a",
        line="#343d50",
        control="#323c50",
        control_hover="#424f69",
        accent="#74aaff",
        on_accent="#0e1523",
        good="#62d68f",
        bad="#ff8b84",
        covered="#4a5f88",
        covered_edge="#36466a",
        opened="#212734",
        pressed="#303b52",
        numbers="#508ef5 #6fd69b #f87062 #c19de3 #ffb455 #69f2fe #fcfcf2 #9eabbd",
        flag="#ff6b63",
        ink="#ffffff",
        mine="#dfe6f1",
        highlight="#ff7ae0",
        cursor="#ffffff",
        tints="#11834a #3d7440 #56652b #5f5419 #674215 #693018 #651f1c #4d0f1a",
        mined="#6b2c38",
        veil="#0f121a",
        safest="#8ff0b4",
        group_lines="#ffd866 #bdb8ff #70e4ff #ffab70 #f1f4f9",
        group_washes="#6b5518 #433c96 #0f5c73 #7d4a2c #5b6270",
        on_strong=BLACK,
    ),
    "classic": Palette(
        window="#c0c0c0",
        card="#ececec",
        menu="#d8d8d8",
        text="#000000",
        faint_text="#404040",
        disabled="#808080",
        line="#808080",
        control="#c8c8c8",
        control_hover="#dcdcdc",
        accent="#000080",
        on_accent="#ffffff",
        good="#005200",
        bad="#900000",
        covered="#c0c0c0",
        covered_edge="#808080",
        opened="#c0c0c0",
        pressed="#c0c0c0",
        numbers="#0000ff #008000 #ff0000 #000080 #800000 #008080 #000000 #808080",
        flag="#ff0000",
        ink="#000000",
        mine="#000000",
        highlight="#b8008a",
        cursor="#000000",
        tints=_PALE_TINTS,
        mined="#e6aaa4",
        veil="#8c8c8c",
        bevelled=True,
    ),
    "high-contrast": Palette(
        window="#000000",
        card="#000000",
        menu="#333333",
        text="#ffffff",
        faint_text="#ffffff",
        disabled="#8c8c8c",
        line="#ffffff",
        control="#000000",
        control_hover="#404040",
        accent="#ffff00",
        on_accent="#000000",
        good="#5cff7a",
        bad="#ff9a9a",
        covered="#e6e6e6",
        covered_edge="#9a9a9a",
        opened="#000000",
        pressed="#6a6a6a",
        numbers="#86cef0 #54ff7c #f07f81 #f2f100 #e3ac2f #d393ff #ffffff #c9cbca",
        flag="#c40000",
        ink="#000000",
        mine="#ffffff",
        highlight="#ff66e0",
        cursor="#ffff00",
        tints=_PALE_TINTS,
        mined="#8a0000",
        veil="#000000",
        safest="#1440d8",
    ),
}


def mix(colour: str, other: str, share: float) -> str:
    """The colour with this share of the other in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + share * (added - own)) for own, added in pairs).hex()


def theme_label(name: str) -> str:
    return {
        # Translators: the theme that follows the desktop's light or dark setting.
        "system": pgettext("theme", "System"),
        "light": pgettext("theme", "Light"),
        "dark": pgettext("theme", "Dark"),
        "classic": pgettext("theme", "Classic"),
        "high-contrast": pgettext("theme", "High Contrast"),
    }[name]


def palette_name(wanted: str) -> str:
    return wanted if wanted in PALETTES else "light"
