"""Picks the mine counter out of the numbers round a board, and gives the total that it shows.

A timer looks just like a counter, and a wrong total makes wrong proofs. So a number is believed
only where something singles it out, and nothing speaks for another.
"""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce

from PIL import Image

from sweeper.pictures.counter.lines import Tone, find_lines
from sweeper.pictures.counter.writing import Sign, Writing, read_line
from sweeper.pictures.looks.ink import Colour
from sweeper.pictures.reading import Box

_NUMBER = re.compile(r"(?<![^ ])(?<!/ )-?\d{1,4}(?![^ ])(?! /)")
_FRACTION = re.compile(r"(?<!\d)\d{1,4} ?/ ?\d{1,4}(?![^ ])")
_TIME = re.compile(r"(?<![^ ])\d{1,2}(:[0-5]\d){1,2}(?!\d)")
_LABEL = re.compile(r"[^ ]{2} $")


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

    text: str
    box: Box
    colour: Colour
    is_clear: bool
    in_segments: bool
    has_label: bool  # a word stands before it, which may as well be "Score" as "Mines"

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
    counters = list(_fraction_counters(fractions, board)) or [
        Counter(int(number.text) + board.flags, number.box)
        for number in numbers
        if _is_counter(number, numbers, times, board)
    ]
    return counters[0] if len({counter.total for counter in counters}) == 1 else None


def _figures(writings: list[Writing], form: re.Pattern[str]) -> list[_Figure]:
    """The figures of one form. Of two readings of one place, that as segments is kept."""
    figures: list[_Figure] = []
    displays = [_box_of(writing.signs) for writing in writings if writing.in_segments]
    for writing in writings:
        for match in form.finditer(writing.text):
            signs = writing.signs[match.start() : match.end()]
            box = _box_of(signs)
            taken = [figure.box for figure in figures] + ([] if writing.in_segments else displays)
            if all(max(box.gaps(other)) >= 0 for other in taken):
                is_clear = all(sign.is_clear for sign in signs)
                has_label = bool(_LABEL.search(writing.text[: match.start()]))
                figures.append(
                    _Figure(match[0], box, writing.colour, is_clear, writing.in_segments, has_label)
                )
    return figures


def _box_of(signs: list[Sign]) -> Box:
    return reduce(Box.joined, (sign.box for sign in signs))


def _is_in_status_bar(time: _Figure, image: Image.Image) -> bool:
    """Whether it may be a phone's clock, which has the battery's charge beside it."""
    is_upright = image.height > 1.5 * image.width
    return time.box.top < (0.035 * image.height if is_upright else time.box.height)


def _fraction_counters(fractions: list[_Figure], board: Board) -> Iterator[Counter]:
    """Those that show the flags over the total, as in 12/40, or the mines left over it."""
    for fraction in fractions:
        part, total = map(int, fraction.text.split("/"))
        counts_flags = part == board.flags or (board.flags and part == total - board.flags)
        is_sure = fraction.is_clear or total == board.usual_total
        if counts_flags and is_sure and board.may_hold(total):
            yield Counter(total, fraction.box)


def _is_counter(
    number: _Figure, numbers: list[_Figure], times: list[_Figure], board: Board
) -> bool:
    """Whether a number shows the mines less the flags."""
    total = int(number.text) + board.flags
    if not board.may_hold(total):
        return False
    partners = [other for other in numbers if number.is_beside(other)]
    rivals = [other for other in partners if _may_be_counter(other, board)]
    has_time = any(map(number.is_beside, times))
    is_first = number.box.bottom <= board.box.top and all(
        number.box.left < rival.box.left for rival in rivals
    )
    if total == board.usual_total:
        # Many a bar or ring passes for one digit, so that needs a timer beside it.
        is_plain = has_time or partners or (number.is_clear and len(number.text) > 1)
        # Above a board the counter mostly comes first, and below it the timer does.
        is_last = number.box.top >= board.box.bottom and all(
            number.box.left > rival.box.left for rival in rivals
        )
        return bool(is_plain) and (is_first or is_last or not rivals)

    # The total is unusual. Some programs show the total itself, or the number of flags.
    if not number.is_clear or int(number.text) in (board.usual_total, board.flags or None):
        return False
    if len(number.text) < 3 and (number.in_segments or re.match(r"0\d", number.text)):
        return False  # it may have lost its last digit
    if any(int(rival.text) + board.flags == board.usual_total for rival in rivals):
        return False
    is_left = number.box.right < board.box.left + board.box.width / 2
    if number.in_segments and int(number.text) - 100 + board.flags == board.usual_total:
        return False  # a half-hidden 0 at its start looks like a 1
    if number.in_segments and is_first and is_left:
        return _is_close(number, board)
    if number.in_segments and not has_time:
        return False  # it is the timer, if the display before it was misread
    if rivals or number.has_label:
        return False
    if has_time:  # to one side of the board, a row of both may be another window's
        return number.box.gaps(board.box)[0] < 0 or any(
            number.is_beside(time) and number.box.gaps(time.box)[0] < 0 for time in times
        )
    return len(partners) == 1 and partners[0].is_clear and _is_close(number, board)


def _may_be_counter(number: _Figure, board: Board) -> bool:
    """Whether it could show the mines left, the flags or the total."""
    value = int(number.text)
    return value == board.flags or board.may_hold(value + board.flags) or board.may_hold(value)


def _is_close(number: _Figure, board: Board) -> bool:
    """Whether it is just above or below the board."""
    across, down = number.box.gaps(board.box)
    return across < 0 and down < 2 * max(board.pitch, number.box.height)
