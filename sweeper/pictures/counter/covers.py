"""Checks that no pointer, tooltip or crop hides a part of a number.

What is left of a number often reads as another: 25 as 5, 8 as 6, or 0 as 1. The glyphs cannot show
that, so this looks for what hides them.
"""

import math
from collections.abc import Sequence
from operator import mul, sub

from PIL import Image
from PIL.Image import Resampling

from sweeper.pictures.counter.writing import Sign, box_round
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.reading import Box

# In heights of the digits:
_DIGIT_WIDTH = 0.6
_DIGIT_GAP = 0.4  # a further digit would begin within this
_FRINGE, _RIM = 0.1, 0.22  # the blur round a glyph, and how far past it the ground must be plain
_GRAIN = 0.12  # what is finer may be a JPEG's noise

# In shares of the contrast between the ink and its ground:
_PLAIN = 0.2
_OWN_GROUND = 0.9
_UNLIT = 0.45  # the segments that are off may glow
_OTHER_COLOUR = 0.3


def stands_free(image: Image.Image, signs: Sequence[Sign], ink: Colour) -> bool:
    """Whether plain ground lies all round a number, with room enough to show a further digit."""
    box, text = box_round(signs), "".join(sign.text for sign in signs)
    before, after = (
        _DIGIT_GAP * box.height + max(0, _DIGIT_WIDTH * box.height - sign.box.width) / 2
        for sign in (signs[0], signs[-1])
    )
    rim = max(_RIM * box.height, 2.5)
    if "/" in text:  # the flags on the board vouch for its first part
        before = rim
    elif len(text) >= 3:  # hardly a counter is longer
        before = after = rim
    inner = box.grown(*[max(_FRINGE * box.height, 1)] * 2)
    outer = Box(box.left - before, box.top - rim, box.right + after, box.bottom + rim)
    if not _is_within(outer, image):
        return False
    sides = (
        outer._replace(right=inner.left),
        outer._replace(left=inner.right),
        outer._replace(bottom=inner.top),
        outer._replace(top=inner.bottom),
    )
    around = [colour for side in sides for colour in _colours(image, side, box.height)]
    ground = sorted(around, key=sum)[len(around) // 2]
    contrast = math.dist(ink, ground)
    if contrast < _OWN_GROUND * math.dist(ink, _ground(_colours(image, box, box.height), ink)):
        return False  # this is the page round a tight panel
    return all(math.dist(colour, ground) < _PLAIN * contrast for colour in around)


def has_only_its_colours(image: Image.Image, signs: Sequence[Sign], ink: Colour) -> bool:
    """Whether a display holds only the colours of its segments and its panel.

    The frame of a display may touch its digits, so what lies round them tells nothing.
    """
    box, first = box_round(signs), signs[0]
    # A 1 stands at the right of its room, and so does the rest of a half-hidden 0.
    room = box._replace(left=min(box.left, first.box.right - 0.42 * box.height))
    if not _is_within(room.grown(1, 1), image):
        return False
    colours = _colours(
        image, room.grown(-_FRINGE * box.height / 2, -_FRINGE * box.height), box.height
    )
    panel = _ground(colours, ink)
    if any(_mixture(colour, panel, ink)[1] > _OTHER_COLOUR for colour in colours):
        return False
    if first.text != "1":
        return True
    blank = room._replace(right=room.left + 0.15 * box.height)
    return all(
        abs(_mixture(colour, panel, ink)[0]) < _UNLIT
        for colour in _colours(image, blank, box.height)
    )


def _is_within(box: Box, image: Image.Image) -> bool:
    return min(box.left, box.top, image.width - box.right, image.height - box.bottom) >= 0


def _colours(image: Image.Image, part: Box, digit_height: float) -> list[Colour]:
    """The colour of each grain of a part of the picture."""
    grain = max(1.5, _GRAIN * digit_height)
    size = (max(1, round(part.width / grain)), max(1, round(part.height / grain)))
    levels = image.resize(size, Resampling.BOX, part).tobytes()
    return [tuple(levels[start : start + 3]) for start in range(0, len(levels), 3)]


def _ground(colours: list[Colour], ink: Colour) -> Colour:
    """The colour between the strokes of some digits."""
    return sorted(colours, key=lambda colour: math.dist(colour, ink))[len(colours) * 4 // 5]


def _mixture(colour: Colour, ground: Colour, ink: Colour) -> tuple[float, float]:
    """How far a colour lies along the way from the ground's to the ink's, and how far off it."""
    way, step = list(map(sub, ink, ground)), list(map(sub, colour, ground))
    length = math.hypot(*way) or 1
    along = sum(map(mul, way, step)) / length
    return along / length, math.sqrt(max(0, math.hypot(*step) ** 2 - along**2)) / length
