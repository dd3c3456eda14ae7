"""Learns how a board looks from the cells known to be on it, to judge the cells round them."""

import math
from statistics import median

from sweeper.model.tiles import FLAG, MINE
from sweeper.pictures.looks.cells import Cell
from sweeper.pictures.looks.ink import Colour, usual_contrast

# In levels of colour:
FAINTEST_LINE = 4
FLAT = 12  # the most that a plain cell varies
_SAME_COLOUR = 20
_BOLD_LINE = 40  # a board with such lines round its digits has lines everywhere

_MOST_OFF_CENTRE = 3  # pixels of a face
_MOST_BLIND_CELLS = 30  # that are gathered as copies before any digit is met


class Skin:
    """What some cells of one board have in common."""

    def __init__(self, known: list[Cell]) -> None:
        inks = [cell.ink for cell in known if cell.ink]
        digits = [ink for ink in inks if ink.is_digit]
        self.has_clear_digit = any(ink.strangeness < 0.33 for ink in digits)
        self.contrast = usual_contrast(inks)
        self.usual_line = _usual_line(known)
        self.least_line = max(FAINTEST_LINE, min(self.usual_line / 8, 7))
        self._digit_height = median(ink.height for ink in digits) if digits else 0
        self._inks = [ink for ink in inks if not ink.is_texture(self.contrast)]
        self._blanks = [
            cell for cell in known if not cell.ink or cell.ink.is_texture(self.contrast)
        ]
        # A lattice that is out of step cuts a board into copies too, but its digits are off centre.
        if self.has_clear_digit:
            may_be_in_step = median(ink.off_centre for ink in digits) <= _MOST_OFF_CENTRE
        else:
            may_be_in_step = len(known) < _MOST_BLIND_CELLS
        self._originals = known if may_be_in_step else []
        self.noise = median(cell.roughness for cell in self._blanks) if self._blanks else 0
        self._grounds = [cell.background for cell in known if cell.ink and cell.ink.is_digit]
        self._open = set(self._grounds)
        digit_line = _usual_line([cell for cell in known if cell.ink and cell.ink.is_digit])
        self.is_ruled = digit_line >= _BOLD_LINE
        self.has_unlined_digits = bool(digits) and digit_line < FAINTEST_LINE
        self._unlined: dict[Colour, bool] = {}

    def is_open(self, colour: Colour) -> bool:
        """Whether digits stand on much this colour."""
        return any(math.dist(colour, other) < 2 * _SAME_COLOUR for other in self._open)

    def is_usual_ground(self, colour: Colour) -> bool:
        """Whether more than a stray few of the digits stand on this colour."""
        alike = sum(math.dist(colour, other) < _SAME_COLOUR for other in self._grounds)
        return alike > len(self._grounds) / 8

    def may_be_covered(self, colour: Colour) -> bool:
        """Whether covered cells have this colour, or none has been seen yet."""
        if self.is_open(colour):
            return False
        return bool(self._blanks_of(colour)) or all(
            map(self.is_open, {cell.background for cell in self._blanks})
        )

    def is_unlined(self, colour: Colour) -> bool:
        """Whether the board has blank cells of this colour with no lines between them."""
        if self.is_ruled:
            return False
        if colour not in self._unlined:
            alike = self._blanks_of(colour)
            # JPEG wipes out parts of a faint chequer. But a margin may have the open colour.
            least = self.least_line if self.is_open(colour) else FLAT
            unlined = sum(cell.lines < least for cell in alike)
            self._unlined[colour] = bool(self._open) and unlined > len(alike) / 3
        return self._unlined[colour]

    def has_digit(self, cell: Cell) -> bool:
        if not (cell.ink and cell.ink.is_digit and cell.ink.is_central):
            return False
        return not self._digit_height or abs(cell.ink.height / self._digit_height - 1) < 0.2

    def has_known_ink(self, cell: Cell) -> bool:
        """Whether it shows a flag, a mine, or what another cell of the board shows."""
        ink = cell.ink
        if not ink or ink.spills:
            return False
        sketched = min(ink.distances[FLAG], ink.distances[MINE]) < 0.3
        return (sketched and ink.is_central) or any(ink.is_like(other, 1.5) for other in self._inks)

    def has_known_texture(self, cell: Cell) -> bool:
        """Whether it has the same grain or gloss as a blank cell of the board."""
        look = cell.look
        return cell.ink is not None and any(
            other.ink and math.dist(look, other.look) < FLAT for other in self._blanks
        )

    def has_copy(self, cell: Cell) -> bool:
        """Whether its middle repeats that of a cell of the board, as grain or a picture does."""
        return any(cell.is_copy(other, 2.5) for other in self._originals)

    def _blanks_of(self, colour: Colour) -> list[Cell]:
        return [cell for cell in self._blanks if math.dist(cell.background, colour) < _SAME_COLOUR]


def _usual_line(cells: list[Cell]) -> int:
    """How strong the lines round some cells are: three in four have at least this."""
    return sorted(cell.lines for cell in cells)[len(cells) // 4] if cells else 0
