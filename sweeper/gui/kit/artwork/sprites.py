"""Makes Tk images from layers, as they are first needed."""

import tkinter as tk
from collections.abc import Iterable
from itertools import count

from sweeper.gui.kit.artwork.marks import look_layers
from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.kit.artwork.stencils import SHEETS, art_path, read_rows, write_png
from sweeper.gui.kit.artwork.tiles import TILES, Fill, Layer, Look, tile_layers

MOST_SPARE_IMAGES = 200
_PLACES = {name: (kind, at) for kind, names in SHEETS.items() for at, name in enumerate(names)}
# One call for a whole picture: each call lets a worker take the interpreter for a while.
_PROCEDURES = """
proc sweeper_compose {width height steps} {
    set image [image create photo -width $width -height $height]
    foreach step $steps {$image {*}$step}
    return $image
}
proc sweeper_delete_unused images {
    lmap image $images {
        if {[image inuse $image]} continue
        image delete $image
        set image
    }
}
"""
_serial_numbers = count()


class Sprites:
    """The images of one theme and size.

    They are plain Tcl names: a PhotoImage could be collected on a worker's thread."""

    def __init__(self, widget: tk.Misc, theme: str, size: int) -> None:
        self.theme = theme
        self.size = size
        self.colours = PALETTES[theme]
        self._tk = widget.tk
        self._tk.eval(_PROCEDURES)
        # Tk prepares an image for the screen anew whenever it comes back into use. This canvas is
        # never shown, and keeps the plain tiles in use.
        self._keeper = self._tk.call("canvas", f".keeper{next(_serial_numbers)}")
        self._sheets: dict[str, bytes] = {}
        self._stencils: dict[tuple[str, str], str] = {}
        self._images: dict[object, str] = {}
        self._trim_at = MOST_SPARE_IMAGES

    def image(self, look: Look | str) -> str:
        """The image of a tile, of a mark alone, or of a tile with more on it."""
        if image := self._images.get(look):
            return image
        if isinstance(look, str) and look in TILES:
            layers = tile_layers(look, self.colours, self.size)
            self._images[look] = self._compose(layers, self.size, keep=True)
        else:
            whole = Look("", (look,)) if isinstance(look, str) else look
            layers = look_layers(whole, self.colours, self.size)
            self._images[look] = self._compose(layers, self.size, whole.kept)
        return self._images[look]

    def picture(self, layers: Iterable[Layer], width: int, keep: bool = False) -> str:
        """An image of any layers, as high as a tile. `keep` is for one that often comes back."""
        key = (tuple(layers), width)
        if key not in self._images:
            self._images[key] = self._compose(*key, keep)
        return self._images[key]

    def trim(self) -> None:
        """Once there are many images, delete those that no widget shows."""
        if len(self._images) > self._trim_at:
            deleted = self._tk.call("sweeper_delete_unused", tuple(self._images.values()))
            gone = set(map(str, self._tk.splitlist(deleted)))
            self._images = {key: name for key, name in self._images.items() if name not in gone}
            self._trim_at = len(self._images) + MOST_SPARE_IMAGES

    def discard(self) -> None:
        self._tk.call("destroy", self._keeper)
        self._tk.call("image", "delete", *self._images.values(), *self._stencils.values())

    def _compose(self, layers: Iterable[Layer], width: int, keep: bool = False) -> str:
        steps: list[tuple[object, ...]] = []
        for layer in layers:
            across, down = layer[3:] if isinstance(layer, Fill) else (self.size, self.size)
            left, right = max(0, layer.x), min(width, layer.x + across)
            top, bottom = max(0, layer.y), min(self.size, layer.y + down)
            if left >= right or top >= bottom:
                continue
            if isinstance(layer, Fill):
                steps.append(("put", layer.colour, "-to", left, top, right, bottom))
            else:
                stencil = self._stencil(layer.stencil, layer.colour)
                part = (left - layer.x, top - layer.y, right - layer.x, bottom - layer.y)
                steps.append(("copy", stencil, "-from", *part, "-to", left, top))
        image = str(self._tk.call("sweeper_compose", width, self.size, steps))
        if keep:
            self._tk.call(self._keeper, "create", "image", 0, 0, "-image", image)
        return image

    def _stencil(self, name: str, colour: str) -> str:
        if (name, colour) not in self._stencils:
            kind, at = _PLACES[name]
            if kind not in self._sheets:
                with open(art_path(kind, self.size), "rb") as file:
                    self._sheets[kind] = read_rows(file.read())
            length = self.size * (self.size + 1)
            png = write_png(self._sheets[kind][at * length : (at + 1) * length], self.size, colour)
            image = self._tk.call("image", "create", "photo", "-format", "png", "-data", png)
            self._stencils[name, colour] = str(image)
        return self._stencils[name, colour]
