"""Picks the mine counter out of the numbers round a board, and gives the total that it shows.

A timer looks just like a counter, and a wrong total makes wrong proofs. So a number is believed
only where something singles it out, and nothing speaks for another.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from PIL import Image

from sweeper.pictures.counter.covers import has_only_its_colours, stands_free
from sweeper.pictures.counter.lines import Tone, find_lines
from sweeper.pictures.counter.writing import Sign, Writing, box_round, read_line
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.reading import Box

_WORD_END = (
    r"(?:(?<![^ ])|(?<=[^ ]{3}[^ \d]:))"  # the space after a label's colon may be too thin to see
)
_NUMBER = re.compile(_WORD_END + r"(?<!/ )(?<!\d\d: )-?\d{1,4}(?![^ ])(?! /)")
_FRACTION = re.compile(r"(?<!\d)\d{1,4} ?/ ?\d{1,4}(?![^ ])")
_TIME = re.compile(_WORD_END + r"\d{1,2}(: ?[0-5]\d){1,2}(?!\d)")
_LABEL = re.compile(r"[^ ]{2}[ :]$")
_TIME_LABEL = re.compile(r"(?<![^ ])T[^ ]{2,6}[ :]$")  # Time, Timer, Temps, Tempo or Tiempo
_LEAST_COLOUR = 50  # levels between the channels of an ink that is no grey


@dataclass(frozen=True)
class Counter:
    """A counter that was read."""

    total: int
    box: Box


@dataclass(frozen=True)
class Board:
    """What is known of the board that a counter belongs to."""

    box: Box
    pitch: float
    flags: int
    usual_total: int | None  # that of the standard level of its size
    may_hold: Callable[[int], bool]  # whether it could have so many mines


@dataclass(frozen=True)
class _Figure:
    """A number, a fraction or a time, as it is written."""

    signs: list[Sign]
    before: str  # the rest of its line, to its left
    colour: Colour
    in_segments: bool

    @property
    def text(self) -> str:
        return "".join(sign.text for sign in self.signs)

    @cached_property
    def box(self) -> Box:
        return box_round(self.signs)

    @property
    def is_clear(self) -> bool:
        """Whether its digits are. The flags on the board vouch for a fraction's first part."""
        return all(sign.is_clear for sign in self.signs[self.text.find("/") + 1 :])

    @property
    def has_label(self) -> bool:
        """Whether a word stands before it, which may as well be "Score" as "Mines"."""
        return bool(_LABEL.search(self.before))

    @property
    def has_time_label(self) -> bool:
        return bool(_TIME_LABEL.search(self.before))

    @property
    def is_padded(self) -> bool:
        return len(self.text) > 1 and self.text.startswith("0")

    @property
    def is_lit(self) -> bool:
        """Whether it is in coloured segments. A pointer has the very colours of grey ones."""
        return self.in_segments and max(self.colour) - min(self.colour) >= _LEAST_COLOUR

    @property
    def is_red(self) -> bool:
        red, *others = self.colour
        return red > 2 * max(others)

    def is_sure(self, image: Image.Image) -> bool:
        """Whether each digit is clear, and nothing hides one."""
        if self.is_lit:
            return has_only_its_colours(image, self.signs, self.colour)
        return self.is_clear and stands_free(image, self.signs, self.colour)

    def is_beside(self, other: "_Figure") -> bool:
        """Whether both are in one style, and on one row or one close above the other."""
        across, down = self.box.gaps(other.box)
        height = self.box.height
        return (
            max(across, down) > 0
            and (down < -0.7 * height or (across < 0 and down < 5 * height))
            and abs(other.box.height / height - 1) < 0.2
            and math.dist(self.colour, other.colour) < 80
        )


def read_counter(image: Image.Image, board: Board) -> Counter | None:
    """A lit display is tried alone first, since all the rest takes far longer to read."""
    writings: list[Writing] = []
    for tones in ([Tone.LIT], [tone for tone in Tone if tone is not Tone.LIT]):
        lines = [line for tone in tones for line in find_lines(image, board.box, board.pitch, tone)]
        lines.sort(key=lambda line: max(line.box.gaps(board.box)))
        writings += filter(None, (read_line(image, line) for line in lines))
        if counter := _choose(writings, image, board):
            return counter
    return None


def _choose(writings: list[Writing], image: Image.Image, board: Board) -> Counter | None:
    numbers, fractions, times = (_figures(writings, form) for form in (_NUMBER, _FRACTION, _TIME))
    times = [time for time in times if not _is_in_status_bar(time, image)]
    counters = list(_fraction_counters(fractions, image, board)) or [
        Counter(int(number.text) + board.flags, number.box)
        for number in numbers
        if _is_counter(number, numbers, times, image, board)
    ]
    return counters[0] if len({counter.total for counter in counters}) == 1 else None


def _figures(writings: list[Writing], form: re.Pattern[str]) -> list[_Figure]:
    """The figures of one form. Of two readings of one place, that as segments is kept."""
    figures: list[_Figure] = []
    displays = [box_round(writing.signs) for writing in writings if writing.in_segments]
    for writing in writings:
        for match in form.finditer(writing.text):
            signs = writing.signs[match.start() : match.end()]
            box = box_round(signs)
            taken = [figure.box for figure in figures] + ([] if writing.in_segments else displays)
            if all(max(box.gaps(other)) >= 0 for other in taken):
                before = writing.text[: match.start()]
                figures.append(_Figure(signs, before, writing.colour, writing.in_segments))
    return figures


def _is_in_status_bar(time: _Figure, image: Image.Image) -> bool:
    """Whether it may be a phone's clock, which has the battery's charge beside it."""
    is_upright = image.height > 1.5 * image.width
    return time.box.top < (0.035 * image.height if is_upright else time.box.height)


def _fraction_counters(
    fractions: list[_Figure], image: Image.Image, board: Board
) -> Iterator[Counter]:
    """Those that show the flags over the total, as in 12/40, or the mines left over it."""
    for fraction in fractions:
        part, total = map(int, fraction.text.split("/"))
        counts_flags = part == board.flags or (board.flags and part == total - board.flags)
        is_sure = total == board.usual_total or fraction.is_sure(image)
        if counts_flags and is_sure and board.may_hold(total):
            yield Counter(total, fraction.box)


def _is_counter(
    number: _Figure, numbers: list[_Figure], times: list[_Figure], image: Image.Image, board: Board
) -> bool:
    """Whether a number shows the mines less the flags."""
    total = int(number.text) + board.flags
    if not board.may_hold(total) or number.has_time_label:
        return False
    partners = [other for other in numbers if number.is_beside(other)]
    rivals = [other for other in partners if _may_be_counter(other, board)]
    times = [time for time in times if number.is_beside(time)]
    if total == board.usual_total:
        if number.is_lit and not number.is_sure(image):
            return False
        if not (times or partners):
            return _is_counter_alone(number, board)
        return _outranks(number, rivals, board)
    displays = [other for other in numbers if other.in_segments]
    if not _may_be_unusual_count(number, rivals + displays, board) or not number.is_sure(image):
        return False
    if number.in_segments:
        if any(len(other.text) > len(number.text) for other in partners):
            return False  # a cover that hides a whole digit is just like the display's frame
        is_left = number.box.right < board.box.left + board.box.width / 2
        # Red displays copy Windows, where the counter comes first. Others may begin with the timer.
        is_singled_out = number.is_red or ((partners or times) and not rivals)
        if is_left and is_singled_out and _is_first_above(number, rivals, board):
            return _is_close(number, board)
        if not times:
            return False  # it is the timer, if the display before it was misread
    if rivals or number.has_label:
        return False
    if times:  # to one side of the board, a row of both may be another window's
        return number.box.gaps(board.box)[0] < 0 or any(
            number.box.gaps(time.box)[0] < 0 for time in times
        )
    return len(partners) == 1 and partners[0].is_sure(image) and _is_close(number, board)


def _is_counter_alone(number: _Figure, board: Board) -> bool:
    """Whether a number that gives the usual total needs no timer beside it to be believed."""
    is_right = number.box.left > board.box.left + board.box.width / 2
    if is_right and (number.in_segments or number.is_padded):
        return False  # it is the timer, if the counter before it was not made out
    # Many a bar or ring passes for one digit.
    return number.is_clear and (len(number.text) > 1 or number.has_label)


def _outranks(number: _Figure, rivals: list[_Figure], board: Board) -> bool:
    """Whether its place or its form makes a number the counter, and each rival the timer."""
    rivals = [
        rival
        for rival in rivals
        if not rival.has_time_label
        and not (rival.is_padded and len(rival.text) > len(number.text) and not rival.in_segments)
    ]
    # Above a board the counter mostly comes first, and below it the timer does.
    is_last_below = number.box.top >= board.box.bottom and all(
        number.box.left > rival.box.left for rival in rivals
    )
    return not rivals or is_last_below or _is_first_above(number, rivals, board)


def _is_first_above(number: _Figure, rivals: list[_Figure], board: Board) -> bool:
    is_above = number.box.bottom <= board.box.top
    return is_above and all(number.box.left < rival.box.left for rival in rivals)


def _may_be_unusual_count(number: _Figure, rivals: list[_Figure], board: Board) -> bool:
    """Whether no likelier story explains a number that would give an unusual total."""
    if int(number.text) in (board.usual_total, board.flags or None):
        return False  # some programs show the total itself, or the number of flags
    if len(number.text) < 3 and (number.in_segments or number.is_padded):
        return False  # it may have lost its last digit
    return all(int(rival.text) + board.flags != board.usual_total for rival in rivals)


def _may_be_counter(number: _Figure, board: Board) -> bool:
    """Whether it could show the mines left, the flags or the total."""
    value = int(number.text)
    return value == board.flags or board.may_hold(value + board.flags) or board.may_hold(value)


def _is_close(number: _Figure, board: Board) -> bool:
    """Whether it is just above or below the board."""
    across, down = number.box.gaps(board.box)
    return across < 0 and down < 2 * max(board.pitch, number.box.height)
