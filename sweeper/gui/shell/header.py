"""The row above the board: mines left, the face and the clock."""

import tkinter as tk
from tkinter import ttk

from sweeper.gui.kit.artwork.palettes import BLACK, WHITE, YELLOW, Palette
from sweeper.gui.kit.artwork.sprites import Sprites
from sweeper.gui.kit.artwork.stencils import BADGE_SIZES, nearest, pixels, segment_digit
from sweeper.gui.kit.artwork.tiles import Fill, Layer, Stamp
from sweeper.gui.kit.theme import Theme

_RIM, _FEATURES, _CLASSIC_SKIN = "#d99a12", "#3a2a08", "#ffff00"
_LIT, _UNLIT = "#ff2020", "#2c0000"


class Header(ttk.Frame):
    """The row above the board. It is as high as the face, in every theme."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, padding=(theme.px(12), 0))
        self._theme = theme
        self._sprites = self._new_sprites()
        self._mood = "smile"
        self.shown: tuple[int | None, int | None] | None = None  # the mines left and the seconds
        self._counted: int | None = None
        self.mines = ttk.Label(self, name="mines", style="Counter.TLabel", width=-3, anchor="w")
        self.face = tk.Button(
            self, name="face", borderwidth=0, highlightthickness=0, takefocus=0, relief="flat"
        )
        self.clock = ttk.Label(self, name="clock", style="Counter.TLabel", width=-3, anchor="e")
        # Placed rather than packed, so that a longer number moves nothing else.
        self.face.place(relx=0.5, rely=0.5, anchor="center")
        self.mines.place(relx=0, rely=0.5, anchor="w")
        self._draw()

    def restyle(self) -> None:
        old, self._sprites = self._sprites, self._new_sprites()
        self._draw()
        old.discard()

    def show(self, mines_left: int | None, ms: int | None) -> None:
        """Show the mines left and the time. Unknown mines are a dash, and no time is no clock."""
        shown = (mines_left, None if ms is None else ms // 1000)
        if shown != self.shown:
            self.shown = shown
            self._draw_numbers()

    def show_counted(self, mines_left: int | None) -> None:
        """Show the mines left as a page of the coach counts them. None goes back to the flags."""
        if mines_left != self._counted:
            self._counted = mines_left
            self._draw_numbers()

    def show_mood(self, mood: str) -> None:
        if mood != self._mood:
            self._mood = mood
            self._draw_face()

    def _new_sprites(self) -> Sprites:
        return Sprites(self, self._theme.name, nearest(BADGE_SIZES, self._theme.px(40)))

    def _draw(self) -> None:
        colours, size = self._sprites.colours, self._sprites.size
        self._faces: dict[str, str] = {}  # the image of each mood
        self.face.configure(background=colours.window, activebackground=colours.window)
        for label, name, side in ((self.mines, "mine", "left"), (self.clock, "clock", "right")):
            # Without its background, since the plate's edge lies behind it.
            sign = self._sprites.picture(sign_layers(name, colours, size)[1:], size, keep=True)
            space = 0 if colours.bevelled else self._theme.px(12)
            label.configure(padding=(0, 0, space, 0) if side == "left" else (space, 0, 0, 0))
            label.configure({"image": sign, "compound": "image" if colours.bevelled else side})
        self._draw_face()
        self._draw_numbers()

    def _draw_face(self) -> None:
        sprites, mood = self._sprites, self._mood
        if mood not in self._faces:  # each click changes the face twice
            layers = face_layers(mood, sprites.colours, sprites.size)
            self._faces[mood] = sprites.picture(layers, sprites.size, keep=True)
        self.tk.call(self.face, "configure", "-image", self._faces[mood])

    def _draw_numbers(self) -> None:
        sprites = self._sprites
        mines, seconds = self.shown or (0, 0)
        if self._counted is not None:
            mines = self._counted
        self.mines.configure(foreground="" if self._counted is None else sprites.colours.highlight)
        for label, number in ((self.mines, mines), (self.clock, seconds)):
            label.configure(text="–" if number is None else str(number))
            if sprites.colours.bevelled:
                counter = counter_layers(number, sprites.colours, sprites.size)
                label.configure(image=sprites.picture(*counter))
        if seconds is None:
            self.clock.place_forget()
        elif not self.clock.place_info():
            self.clock.place(relx=1, rely=0.5, anchor="e")
        sprites.trim()


def face_layers(mood: str, colours: Palette, size: int) -> list[Layer]:
    if colours.bevelled:
        return [
            Fill(colours.covered, 0, 0, size, size),
            Stamp(WHITE, "button-light"),
            Stamp(colours.covered_edge, "button-dark"),
            Stamp(BLACK, "button-rim"),
            Stamp(_CLASSIC_SKIN, "button-skin"),
            Stamp(BLACK, f"button-{mood}"),
        ]
    return [
        Fill(colours.window, 0, 0, size, size),
        Stamp(_RIM, "rim"),
        Stamp(YELLOW, "skin"),
        Stamp(_FEATURES, f"features-{mood}"),
    ]


def sign_layers(name: str, colours: Palette, size: int) -> list[Layer]:
    return [Fill(colours.window, 0, 0, size, size), Stamp(colours.faint_text, f"counter-{name}")]


def counter_layers(number: int | None, colours: Palette, size: int) -> tuple[list[Layer], int]:
    """Red digits in a sunken panel, and its width. It has three places, or more if need be."""
    text = "---" if number is None else f"{number:03}"
    digit_width, digit_height, _ = segment_digit(size)
    space, edge = pixels(0.08, size), pixels(0.04, size)
    margin, advance = edge + space, digit_width + space
    width, top = 2 * margin + len(text) * advance - space, (size - digit_height) // 2
    layers: list[Layer] = [
        Fill(WHITE, 0, 0, width, size),
        Fill(colours.covered_edge, 0, 0, width - edge, size - edge),
        Fill(BLACK, edge, edge, width - 2 * edge, size - 2 * edge),
    ]
    for at, glyph in enumerate(text):
        left = margin + at * advance
        layers += [
            Stamp(_UNLIT, "segments-8", left, top),
            Stamp(_LIT, f"segments-{glyph}", left, top),
        ]
    return layers, width
