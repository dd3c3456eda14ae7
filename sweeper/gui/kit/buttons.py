"""The styles of buttons, panels, rows of choices, switches and tabs.

TButton, Accent.TButton             on the window's colour
Card.TButton, Card.Accent.TButton   on a panel
Panel.TFrame                        a rounded panel in the card's colour
Counter.TLabel                      a large number on a panel of its own
Record.TLabel                       the result of a record game, on a gold plate
Choice.Toolbutton                   a Radiobutton in a row of choices, on a panel
View.Choice.Toolbutton              the same, on the window's colour
Switch.TCheckbutton                 a label with a switch at the far end, on a panel
TNotebook                           plain titles, with a bar under the chosen one
"""

import tkinter as tk
from collections.abc import Callable
from functools import cache
from math import hypot
from tkinter import ttk

from sweeper.gui.kit.artwork.palettes import BLACK, WHITE, YELLOW, Palette, mix
from sweeper.gui.kit.artwork.stencils import OPAQUE, write_png
from sweeper.gui.kit.fonts import BOLD, LARGE, SMALL
from sweeper.gui.kit.monitors import Box, Size

_BUTTON_RADIUS, _PANEL_RADIUS = 7, 10
_BUTTON_PLATES = ("plain", "hover", "focus", "off", "accent", "accent_hover", "accent_focus")
_SWITCH_PLATES = ("switch_off", "switch_on", "switch_off_focus", "switch_on_focus")
_TAB_BARS = {"tab": 0, "tab_chosen": 3, "tab_focus": 5}  # each one's height
_PADDED_LABEL = "Button.padding -sticky nswe -children {Button.label -sticky nswe}"
_BEVELLED_BUTTON = (
    "Button.border -sticky nswe -border 1 -children "
    f"{{Button.focus -sticky nswe -children {{{_PADDED_LABEL}}}}}"
)
_SWITCH = "Switch.plate -side right -sticky {} Checkbutton.label -side left -sticky w"


class Plate:
    """A named Tk image. Styles that use it follow when it is painted again."""

    def __init__(self, root: tk.Tk, name: str, size: Size) -> None:
        self.name = f"plate_{name}"
        self.box = Box(0, 0, *size)
        self._call = root.tk.call
        self._call("image", "create", "photo", self.name, "-width", size[0], "-height", size[1])

    def paint(self, fill: str, edge: str, radius: int, rim: int = 1, behind: str = "") -> None:
        """Fill it to its borders. With a colour `behind` its corners, it is far quicker to draw."""
        _, _, width, height = self.box
        self._call(self.name, "blank")
        if behind:
            self._call(self.name, "put", behind, "-to", 0, 0, width, height)
        self.add(edge, self.box, radius)
        if fill != edge:
            self.add(fill, Box(rim, rim, width - 2 * rim, height - 2 * rim), max(0, radius - rim))

    def add(self, colour: str, box: Box, radius: int) -> None:
        """Lay a rounded rectangle over what is there."""
        png = write_png(_rounded_rows(box.width, box.height, radius), box.width, colour)
        shape = self._call("image", "create", "photo", "-data", png, "-format", "png")
        self._call(self.name, "copy", shape, "-to", box.x, box.y)
        self._call("image", "delete", shape)


class ButtonStyles:
    """Defines the styles. Their images are made once, and painted anew for each theme."""

    def __init__(self, root: tk.Tk, style: ttk.Style, px: Callable[[float], int]) -> None:
        self._call = root.tk.call
        self._style = style
        self._px = px
        # Tk tiles an image's middle to fill a widget, and each tile takes time.
        sizes = {
            **dict.fromkeys(_BUTTON_PLATES, (px(96), px(32))),
            **dict.fromkeys(_SWITCH_PLATES, (px(38), px(22))),
            **dict.fromkeys(_TAB_BARS, (px(96), px(16))),
            "panel": (px(160), px(80)),
            "record": (px(96), px(24)),
        }
        self._plates = {name: Plate(root, name, size) for name, size in sizes.items()}
        plain = {"disabled": "off", "focus": "focus", "active": "hover"}
        accent = {"focus": "accent_focus", "active": "accent_hover"}
        chosen = {"selected focus": "accent_focus", "selected": "accent"}
        switch = {
            "selected focus": "switch_on_focus",
            "selected": "switch_on",
            "focus": "switch_off_focus",
        }
        self._add_element("Plain", "plain", plain, _BUTTON_RADIUS)
        self._add_element("Main", "accent", {"disabled": "off", **accent}, _BUTTON_RADIUS)
        self._add_element("Choice", "plain", chosen | plain, _BUTTON_RADIUS)
        self._add_element("Panel", "panel", {}, _PANEL_RADIUS)
        self._add_element("Record", "record", {}, _PANEL_RADIUS)
        self._add_element("Switch", "switch_off", switch)
        tabs = {"selected focus": "tab_focus", "selected": "tab_chosen"}
        self._add_element("Tab", "tab", tabs, max(_TAB_BARS.values()) + 1)
        self._lay_out("TNotebook.Tab", _on_plate("Tab"))
        self._lay_out("TNotebook", "Notebook.padding -sticky nswe")
        self._lay_out("Panel.TFrame", "Panel.plate -sticky nswe")
        self._lay_out("Counter.TLabel", _on_plate("Panel"))
        self._lay_out("Record.TLabel", _on_plate("Record"))
        self._lay_out("Switch.TCheckbutton", _SWITCH)
        self._lay_out("Choice.Toolbutton", _on_plate("Choice"))

    def use(self, colours: Palette) -> None:
        self._paint_plates(colours)
        self._paint_switches(colours)
        self._style_tabs(colours)
        style, px = self._style, self._px
        style.configure("TButton", padding=(px(12), px(4 if colours.bevelled else 6)), width=0)
        style.configure(
            "Accent.TButton", foreground=colours.on_accent, focuscolor=colours.on_accent
        )
        style.configure("Counter.TLabel", font=LARGE, space=0)
        style.configure("Record.TLabel", foreground=BLACK, padding=(px(12), 0))
        radius = 0 if colours.bevelled else px(_PANEL_RADIUS)
        self._plates["record"].paint(YELLOW, mix(YELLOW, BLACK, 0.2), radius, px(1), colours.window)
        style.configure("Switch.TCheckbutton", background=colours.card)
        style.configure(
            "Choice.Toolbutton", background=colours.card, padding=(px(10), px(6)), anchor="center"
        )
        style.configure(
            "Picture.Choice.Toolbutton", padding=px(7), anchor="n", justify="center", font=SMALL
        )
        style.configure("View.Choice.Toolbutton", background=colours.window)
        style.map("Choice.Toolbutton", background=[], foreground=[("selected", colours.on_accent)])
        if colours.bevelled:
            self._use_bevels(colours)
            return
        for name, element in (("TButton", "Plain"), ("Accent.TButton", "Main")):
            self._lay_out(name, _on_plate(element))
            style.configure(name, background=colours.window)  # it shows at the corners
            style.configure(f"Card.{name}", background=colours.card)
            style.map(name, background=[])

    def _use_bevels(self, colours: Palette) -> None:
        shade = colours.covered_edge
        for name, fill, hover in (
            ("TButton", colours.control, colours.control_hover),
            ("Accent.TButton", colours.accent, _accent_hover(colours)),
        ):
            self._lay_out(name, _BEVELLED_BUTTON)
            self._style.configure(f"Card.{name}", background=fill)
            self._style.configure(
                name,
                background=fill,
                lightcolor=WHITE,
                darkcolor=shade,
                bordercolor=mix(shade, BLACK, 0.5),
            )
            self._style.map(
                name,
                background=[("disabled", colours.window), ("active", hover)],
                lightcolor=[("pressed", shade)],
                darkcolor=[("pressed", WHITE)],
            )

    def _paint_plates(self, colours: Palette) -> None:
        px, rounding = self._px, 0 if colours.bevelled else 1
        outlined = colours.bevelled or colours.control == colours.window
        for name, fill, edge, rim in (
            ("plain", colours.control, colours.line if outlined else colours.control, 1),
            (
                "hover",
                colours.control_hover,
                colours.line if outlined else colours.control_hover,
                1,
            ),
            ("focus", colours.control, colours.accent, 2),
            ("off", mix(colours.control, colours.card, 0.6), colours.line, 1),
            ("accent", colours.accent, colours.accent, 1),
            ("accent_hover", _accent_hover(colours), _accent_hover(colours), 1),
            ("accent_focus", colours.accent, colours.text, 2),
        ):
            self._plates[name].paint(fill, edge, rounding * px(_BUTTON_RADIUS), px(rim))
        edge = colours.line if outlined else mix(colours.line, colours.card, 0.3)
        radius = rounding * px(_PANEL_RADIUS)
        self._plates["panel"].paint(colours.card, edge, radius, px(1), behind=colours.window)

    def _paint_switches(self, colours: Palette) -> None:
        """Paint the switches. The knob's side tells on from off, without the colour."""
        for name in _SWITCH_PLATES:
            plate, on, focus = self._plates[name], "_on" in name, "_focus" in name
            _, _, width, height = plate.box
            fill, rest = (colours.accent,) * 2 if on else (colours.control, colours.disabled)
            edge, rim = (colours.text, 2) if focus else (rest, 1)
            plate.paint(fill, edge, height // 2, self._px(rim))
            inset = self._px(4)
            knob = Box(width - height + inset if on else inset, inset, *(height - 2 * inset,) * 2)
            plate.add(colours.on_accent if on else colours.faint_text, knob, knob.width // 2)

    def _style_tabs(self, colours: Palette) -> None:
        style, px = self._style, self._px
        for name, bar in _TAB_BARS.items():
            plate = self._plates[name]
            plate.paint(colours.window, colours.window, 0)
            if bar:
                plate.add(
                    colours.accent, Box(0, plate.box.height - px(bar), plate.box.width, px(bar)), 0
                )
        style.configure("TNotebook", tabmargins=(0, 0, 0, px(10)), padding=0)
        style.configure("TNotebook.Tab", font=BOLD, padding=(px(12), px(6), px(12), px(9)))
        ink = [("selected", colours.text), ("", colours.faint_text)]
        style.map("TNotebook.Tab", foreground=ink, background=[("", colours.window)], padding=[])

    def _add_element(self, name: str, usual: str, states: dict[str, str], radius: int = 0) -> None:
        """Make a ttk element of plates. With a radius, the image stretches between its corners."""
        images = [self._plates[usual].name]
        for state, plate in states.items():
            images += [state, self._plates[plate].name]
        stretch = ("-border", self._px(radius), "-padding", 0, "-width", 0, "-height", 0)
        element = ("element", "create", f"{name}.plate", "image", images)
        self._call("ttk::style", *element, *(stretch if radius else ()))

    def _lay_out(self, style: str, layout: str) -> None:
        self._call("ttk::style", "layout", style, layout)


def _on_plate(element: str) -> str:
    return f"{element}.plate -sticky nswe -children {{{_PADDED_LABEL}}}"


def _accent_hover(colours: Palette) -> str:
    return mix(colours.accent, colours.on_accent, 0.15)


@cache
def _rounded_rows(width: int, height: int, radius: int) -> bytes:
    """Each pixel's opacity, as `write_png` takes them."""

    def row(y: int) -> bytes:
        outside = (hypot(radius - x - 0.5, radius - y - 0.5) - radius for x in range(radius))
        corner = bytes(round(OPAQUE * min(1, max(0, 0.5 - each))) for each in outside)
        return b"\0" + corner + bytes([OPAQUE]) * (width - 2 * radius) + corner[::-1]

    top = [row(y) for y in range(radius)]
    middle = (b"\0" + bytes([OPAQUE]) * width) * (height - 2 * radius)
    return b"".join([*top, middle, *reversed(top)])
