"""Fonts, distances and colours for every widget but the cells."""

import tkinter as tk
from collections.abc import Iterator
from tkinter import ttk

from sweeper.gui.kit.artwork.palettes import BLACK, PALETTES, WHITE, mix, palette_name
from sweeper.gui.kit.buttons import ButtonStyles
from sweeper.gui.kit.fonts import BOLD, LINK, Fonts, screen_scale
from sweeper.gui.kit.platform import Platform


class Theme:
    """The palette in use, and the styles made from it."""

    def __init__(self, root: tk.Tk, name: str) -> None:
        self._root = root
        self.platform = Platform.of(root)
        self.scale, points = screen_scale(root, self.platform)
        self.fonts = Fonts(root, points)
        self._style = ttk.Style(root)
        self._style.theme_use("clam")
        self._buttons = ButtonStyles(root, self._style, self.px)
        self.use(name)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def use(self, name: str) -> None:
        self.name = palette_name(name)
        self.colours = PALETTES[self.name]
        self._root.configure(background=self.colours.window)
        self.fonts.follow_language()
        self._style_text()
        self._buttons.use(self.colours)
        self._style_controls()
        self._style_scroll_bars()
        self._style_check_boxes()
        self._style_fields()
        self._style_tables()
        self._style_plain_widgets()

    def _style_text(self) -> None:
        colours, style = self.colours, self._style
        style.configure(
            ".",
            background=colours.window,
            foreground=colours.text,
            bordercolor=colours.line,
            lightcolor=colours.window,
            darkcolor=colours.window,
            troughcolor=colours.window,
            fieldbackground=colours.card,
            selectbackground=colours.accent,
            selectforeground=colours.on_accent,
            insertcolor=colours.text,
            arrowcolor=colours.text,
            focuscolor=colours.text,
            arrowsize=self.px(14),
        )
        style.map(
            ".",
            background=[],
            foreground=[("disabled", colours.disabled)],
            selectbackground=[],
            selectforeground=[],
        )
        style.configure("Card.TFrame", background=colours.card)
        style.configure("Card.TLabel", background=colours.card)
        tones = {"Faint": colours.faint_text, "Good": colours.good, "Bad": colours.bad}
        for tone, colour in tones.items():
            style.configure(f"{tone}.TLabel", foreground=colour)
            style.configure(f"{tone}.Card.TLabel", foreground=colour)
        for name in ("Link.TLabel", "Link.Card.TLabel"):
            style.configure(name, foreground=colours.accent, font=LINK)

    def _style_controls(self) -> None:
        colours, style = self.colours, self._style
        plain = (colours.control, colours.control_hover)
        for name, (fill, hover) in {
            "TMenubutton": plain,
            "TProgressbar": (colours.accent, colours.accent),
            "Heading": plain,
        }.items():
            fills = dict.fromkeys(("background", "lightcolor", "darkcolor"), fill)
            style.configure(name, **fills, bordercolor=colours.line, gripcount=0)
            states = [("disabled", colours.window), ("active", hover)]
            style.map(name, background=states, lightcolor=states, darkcolor=states)
            if colours.bevelled and name != "TProgressbar":
                self._bevel(name)
        style.configure("TMenubutton", arrowsize=self.px(4))
        style.configure("TProgressbar", troughcolor=colours.control, bordercolor=colours.control)

    def _bevel(self, name: str) -> None:
        shade = self.colours.covered_edge
        self._style.configure(
            name, lightcolor=WHITE, darkcolor=shade, bordercolor=mix(shade, BLACK, 0.5)
        )
        self._style.map(name, lightcolor=[("pressed", shade)], darkcolor=[("pressed", WHITE)])

    def _style_scroll_bars(self) -> None:
        """Reduce them to a thumb in a trough. With nothing to scroll, the thumb fades into it."""
        colours, style = self.colours, self._style
        for way, sticky in (("Vertical", "ns"), ("Horizontal", "ew")):
            thumb = f"{way}.Scrollbar.thumb -expand 1 -sticky nswe"
            trough = (f"{way}.Scrollbar.trough", "-sticky", sticky, "-children", thumb)
            self._root.tk.call("ttk::style", "layout", f"{way}.TScrollbar", trough)
        groove = colours.card if colours.bevelled else mix(colours.window, colours.text, 0.1)
        fill = colours.covered if colours.bevelled else mix(colours.window, colours.text, 0.45)
        states = [("disabled", groove), ("active", colours.accent)]
        parts = ("background", "lightcolor", "darkcolor")
        style.configure("TScrollbar", **dict.fromkeys(parts, fill), gripcount=0)
        style.configure("TScrollbar", troughcolor=groove, bordercolor=groove)
        style.map("TScrollbar", background=states, lightcolor=states, darkcolor=states)
        if colours.bevelled:
            self._bevel("TScrollbar")
            style.map("TScrollbar", background=[("active", colours.control_hover)])

    def _style_check_boxes(self) -> None:
        """Colour the plain check boxes, such as the one in Tk's own file dialog."""
        colours, style, px = self.colours, self._style, self.px
        style.configure(
            "TCheckbutton",
            indicatorsize=px(14),
            indicatormargin=(0, 0, px(6), 0),
            indicatorforeground=colours.on_accent,
            upperbordercolor=colours.faint_text,
            lowerbordercolor=colours.faint_text,
        )
        boxes = [("disabled", colours.window), ("selected", colours.accent), ("", colours.card)]
        style.map("TCheckbutton", indicatorbackground=boxes)

    def _style_fields(self) -> None:
        colours, style = self.colours, self._style
        for name in ("TEntry", "TSpinbox", "TCombobox"):
            style.configure(
                name,
                padding=self.px(4),
                lightcolor=colours.card,
                background=colours.control,
                bordercolor=colours.disabled,
            )
            style.map(
                name,
                bordercolor=[("focus", colours.accent)],
                lightcolor=[("focus", colours.accent)],
                background=[("active", colours.control_hover)],
                fieldbackground=[("readonly", colours.card)],
                foreground=[],
            )
        style.configure("TSpinbox", arrowsize=self.px(14))

    def _style_tables(self) -> None:
        colours, style = self.colours, self._style
        style.configure("Treeview", background=colours.card, rowheight=self.px(24))
        style.map(
            "Treeview",
            background=[("selected", colours.accent)],
            foreground=[("selected", colours.on_accent)],
        )
        style.configure(
            "Heading",
            font=BOLD,
            relief="raised" if colours.bevelled else "flat",
            padding=self.px(3),
        )

    def _style_plain_widgets(self) -> None:
        """Colour the menus, and the lists in Tk's own dialogs, which styles do not reach."""
        colours = self.colours
        surface = {"background": colours.card, "foreground": colours.text}
        menu = surface | {
            "background": colours.menu,
            "activeBackground": colours.accent,
            "activeForeground": colours.on_accent,
            "disabledForeground": colours.disabled,
            "selectColor": colours.text,
        }
        listbox = surface | {
            "selectBackground": colours.accent,
            "selectForeground": colours.on_accent,
        }
        classes = {"Listbox": listbox, "Toplevel": {"background": colours.window}}
        if self.platform.system == "x11":  # elsewhere menus belong to the system
            classes["Menu"] = menu
            for option, shape in (
                ("activeBorderWidth", 0),
                ("borderWidth", 1),
                ("relief", "solid"),
            ):
                self._root.option_add(f"*Menu.{option}", shape)
        for name, options in classes.items():
            for option, value in options.items():
                self._root.option_add(f"*{name}.{option}", value)
        for widget in _descendants(self._root):
            if isinstance(widget, tk.Menu | tk.Toplevel):
                options = classes.get(widget.winfo_class(), {})
                widget.configure({option.lower(): value for option, value in options.items()})
            elif isinstance(widget, ttk.Combobox):
                popdown = widget.tk.call("ttk::combobox::PopdownWindow", widget)
                for option, value in listbox.items():
                    widget.tk.call(f"{popdown}.f.l", "configure", f"-{option.lower()}", value)


def _descendants(widget: tk.Misc) -> Iterator[tk.Misc]:
    for child in widget.children.values():
        yield child
        yield from _descendants(child)
