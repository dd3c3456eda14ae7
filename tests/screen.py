"""A private X server whose pixels can be read, and real pointer and key events for it."""

import mmap
import os
import struct
import subprocess
import tempfile
import time

from PIL import Image, ImageChops

from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.kit.artwork.stencils import TILE_SIZES, nearest


def wait_until(condition, seconds=30, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return result


class Screen:
    def __init__(self, width=1024, height=768, dpi=96):
        """The default is the screen of GitHub's Windows and macOS runners."""
        self.size = (width, height)
        self._folder = tempfile.TemporaryDirectory()
        reader, writer = os.pipe()
        options = f"-displayfd {writer} -screen 0 {width}x{height}x24 -dpi {dpi} -nolisten tcp"
        self._server = subprocess.Popen(
            ["Xvfb", *options.split(), "-noreset", "-nocursor", "-fbdir", self._folder.name],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as announcement:
            self.name = ":" + announcement.readline().strip()
        with open(os.path.join(self._folder.name, "Xvfb_screen0"), "rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack_from(">25I", self._memory)
        self._stride, self._start = header[12], header[0] + 12 * header[19]

    def close(self):
        self._server.terminate()
        self._server.wait()
        self._folder.cleanup()

    def environment(self, **more):
        return os.environ | {"DISPLAY": self.name} | more

    def row(self, y):
        start = self._start + y * self._stride
        return self._memory[start : start + self._stride]

    def image(self):
        pixels = self._memory[self._start : self._start + self._stride * self.size[1]]
        return Image.frombuffer("RGB", self.size, pixels, "raw", "BGRX", self._stride, 1)

    def bounds_of(self, colour):
        image = self.image()
        difference = ImageChops.difference(image, Image.new("RGB", self.size, colour))
        red, green, blue = difference.split()
        mismatch = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        return mismatch.point(lambda level: 255 * (level == 0)).getbbox()

    def wait_for(self, colour):
        return wait_until(lambda: self.bounds_of(colour))

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment(), check=True)

    def find_board(self, grid):
        """Wait for a covered board in the light theme. Returns a cell's middle, given the cell."""
        colours = PALETTES["light"]

        def settled():
            before = self.bounds_of(colours.covered)
            time.sleep(0.4)
            ready = self.bounds_of(colours.accent)  # the card's buttons come last
            return ready and before == self.bounds_of(colours.covered) and before

        left, top, right, _ = wait_until(settled, seconds=90)
        size = nearest(TILE_SIZES, (right - left) / grid.width)

        def middle(cell):
            row, column = grid.locate(cell)
            return left + column * size + size // 2, top + row * size + size // 2

        return middle

    def click(self, point, button=1):
        self.xdotool("mousemove", *point, "click", "--delay", 5, button)
