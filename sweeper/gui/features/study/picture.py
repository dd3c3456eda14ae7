"""Shows a screenshot, outlines cells in it, and lets the player drag a box round the board."""

import tkinter as tk
from collections.abc import Callable, Sequence
from tkinter import ttk

from sweeper.controller.core.jobs import Jobs
from sweeper.gui.kit.fonts import SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.locale import gettext
from sweeper.pictures import Box, Preview, Reading, preview

_SETTLE_MS = 30
_SMALLEST_DRAG = 12
_LARGEST_CELL = 56


class PictureView(tk.Canvas):
    """Fits a picture, or a part of it, into its room. Scaling is done on a worker."""

    def __init__(self, parent: tk.Misc, theme: Theme, on_box: Callable[[Box], object]) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=0, cursor="crosshair")
        self.shown: Preview | None = None
        self.on_shown: Callable[[], object] = lambda: None
        self._theme = theme
        self._on_box = on_box
        self._jobs = Jobs(self)
        self._image = tk.PhotoImage(master=self)
        self._source: tuple[bytes, Box | None, int] | None = None
        self._outlines: Sequence[tuple[Box, str]] = ()
        self._corner = (0, 0)  # of the picture, on the canvas
        self._pressed = (0, 0)
        self.bind("<Configure>", lambda event: self._scale_soon())
        self.bind("<<ThemeChanged>>", lambda event: self._draw())
        self.bind("<ButtonPress-1>", self._press)
        self.bind("<B1-Motion>", self._drag)
        self.bind("<ButtonRelease-1>", self._release)
        self._draw()

    @property
    def picture_bottom(self) -> int:
        return self._corner[1] + self._image.height()

    def show(self, data: bytes, part: Box | None = None, widest: int = 10_000) -> None:
        self._source = (data, part, widest)
        self._scale_soon()

    def outline(self, boxes: Sequence[tuple[Box, str]]) -> None:
        """Outline these boxes of the picture, each in its colour, in place of the last ones."""
        if boxes != self._outlines:
            self._outlines = boxes
            self._draw()

    def destroy(self) -> None:
        self._jobs.cancel_all()
        super().destroy()
        del self._image  # or the garbage collector might free it on a worker's thread

    def _scale_soon(self) -> None:
        self._jobs.later("scale", _SETTLE_MS, self._scale)

    def _scale(self) -> None:
        if self._source and min(self.winfo_width(), self.winfo_height()) > 1:  # it has been placed
            data, part, widest = self._source
            width, height = min(widest, self.winfo_width()), self.winfo_height()
            self._jobs.start("scale", lambda job: preview(data, width, height, part), self._take)

    def _take(self, shown: Preview) -> None:
        self.shown = shown
        self._image = tk.PhotoImage(master=self, data=shown.ppm)
        self._draw()
        self.on_shown()

    def _draw(self) -> None:
        self.delete("all")
        self.configure(background=self._theme.colours.window)
        if not self.shown:
            return
        spare = self.winfo_width() - self._image.width(), self.winfo_height() - self._image.height()
        self._corner = x, y = spare[0] // 2, spare[1] // 2
        self.create_image(x, y, image=self._image, anchor="nw")
        part, scale = self.shown.part, self.shown.scale
        x, y = round(x - part.left * scale), round(y - part.top * scale)
        for (left, top, right, bottom), colour in self._outlines:
            self._frame(
                (x + left * scale, y + top * scale, x + right * scale, y + bottom * scale), colour
            )

    def _frame(
        self, corners: tuple[float, float, float, float], colour: str, tag: str = ""
    ) -> None:
        """Draw a rectangle, with a rim in the card's colour so that it shows on any picture."""
        px, rim = self._theme.px, self._theme.colours.card
        self.create_rectangle(corners, outline=rim, width=px(4), tags=tag)
        self.create_rectangle(corners, outline=colour, width=px(2), tags=tag)

    def _press(self, event: "tk.Event[tk.Canvas]") -> None:
        self._pressed = (event.x, event.y)

    def _drag(self, event: "tk.Event[tk.Canvas]") -> None:
        self.delete("drag")
        self._frame((*self._pressed, event.x, event.y), self._theme.colours.accent, "drag")

    def _release(self, event: "tk.Event[tk.Canvas]") -> None:
        self.delete("drag")
        left, right = sorted((self._pressed[0], event.x))
        top, bottom = sorted((self._pressed[1], event.y))
        if self.shown and min(right - left, bottom - top) >= self._theme.px(_SMALLEST_DRAG):
            part, scale = self.shown.part, self.shown.scale
            x, y = part.left - self._corner[0] / scale, part.top - self._corner[1] / scale
            self._on_box(
                Box(x + left / scale, y + top / scale, x + right / scale, y + bottom / scale)
            )


class PicturePane(ttk.Frame):
    """A screenshot's board and counter, with a link under them for when the grid is wrong."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        on_box: Callable[[Box], object],
        on_link: Callable[[], object],
    ) -> None:
        super().__init__(parent, name="picture")
        self._theme = theme
        self.view = PictureView(self, theme, on_box)
        self.view.on_shown = self._place_link
        self.link = ttk.Label(
            self, style="Link.TLabel", font=SMALL, cursor="hand2", justify="center"
        )
        self.link.bind("<ButtonRelease-1>", lambda event: on_link())
        self.bind("<Configure>", lambda event: self._place_view())
        self.retranslate()

    def show(self, data: bytes, reading: Reading) -> None:
        part = reading.surroundings
        self.view.show(data, part, self._theme.px(_LARGEST_CELL * part.width / reading.pitch))

    def retranslate(self) -> None:
        self.link.configure(text=gettext("Wrong grid? Mark the board…"))

    def _place_view(self) -> None:
        """Leave room under the picture for the link."""
        px = self._theme.px
        width = self.winfo_width() - px(12)
        self.link.configure(wraplength=width)
        below = self.link.winfo_reqheight() + px(8)
        self.view.place(x=px(12), y=px(4), width=width, relheight=1, height=-below)

    def _place_link(self) -> None:
        y = self.view.picture_bottom + self._theme.px(3)
        self.link.place(in_=self.view, relx=0.5, y=y, anchor="n")
