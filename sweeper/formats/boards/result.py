"""The last line of a shared win: the time, a bar and the board code, as in `48.213 s | SW1-…`.

It has no words, so it reads the same in every language, and other times in a chat are passed over.
"""

import re

from sweeper.formats.boards.code import read_code, write_code
from sweeper.model.game import Deal

# The unit is whatever the sender's language has, and a chat program may wrap or quote the line.
_TIME = re.compile(r"(?<![\d.,])([0-9]{1,7})[.,]([0-9]{3})[^\d|]{0,12}\|[\W_]{0,9}(?=SW)", re.I)
_COMPARED = 40  # of a code's letters, which tell two boards apart


def write_timed_code(time: str, board: Deal) -> str:
    """Write the line. `time` is in seconds with three decimals, as a person reads it."""
    return f"{time} | {write_code(board)}"


def read_timed_code(message: str) -> Deal:
    """Read the first board code in a message, with the best time that stands before that code."""
    board = read_code(message)
    code = _letters(write_code(board))[:_COMPARED]
    times = [
        int(found[1] + found[2])
        for found in _TIME.finditer(message)
        if _letters(message[found.end() : found.end() + 3 * _COMPARED]).startswith(code)
    ]
    return board._replace(to_beat=min(times, default=None))


def _letters(text: str) -> str:
    return re.sub("[^A-Z0-9]", "", text.upper())
