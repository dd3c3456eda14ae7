"""Mines left, the face and the clock."""

import tkinter as tk
from tkinter import ttk

from sweeper.gui.look import badges
from sweeper.gui.look.sheets import BADGE_SIZES, nearest
from sweeper.gui.look.sprites import Sprites
from sweeper.gui.look.theme import Theme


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
        self.clock.place(relx=1, rely=0.5, anchor="e")
        self._draw()

    def restyle(self) -> None:
        old, self._sprites = self._sprites, self._new_sprites()
        self._draw()
        old.discard()

    def show(self, mines_left: int | None, ms: int | None) -> None:
        """Show the mines left and the time. None shows as a dash."""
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
        self.face.configure(background=colours.window, activebackground=colours.window)
        for label, name, side in ((self.mines, "mine", "left"), (self.clock, "clock", "right")):
            # Without its background, since the plate's edge lies behind it.
            sign = self._sprites.picture(badges.sign(name, colours, size)[1:], size, keep=True)
            space = 0 if colours.bevelled else self._theme.px(12)
            label.configure(padding=(0, 0, space, 0) if side == "left" else (space, 0, 0, 0))
            label.configure({"image": sign, "compound": "image" if colours.bevelled else side})
        self._draw_face()
        self._draw_numbers()

    def _draw_face(self) -> None:
        sprites = self._sprites
        layers = badges.face(self._mood, sprites.colours, sprites.size)
        self.face.configure(image=sprites.picture(layers, sprites.size, keep=True))

    def _draw_numbers(self) -> None:
        sprites = self._sprites
        mines, seconds = self.shown or (0, 0)
        if self._counted is not None:
            mines = self._counted
        self.mines.configure(foreground="" if self._counted is None else sprites.colours.highlight)
        for label, number in ((self.mines, mines), (self.clock, seconds)):
            label.configure(text="–" if number is None else str(number))
            if sprites.colours.bevelled:
                counter = badges.counter(number, sprites.colours, sprites.size)
                label.configure(image=sprites.picture(*counter))
        sprites.trim()
