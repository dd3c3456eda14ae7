"""What a cell shows, as one byte. 0 to 8 is an open cell with that number."""

COVERED = 9
FLAG = 10
QUESTION = 11
MINE = 12  # shown after a loss
EXPLODED = 13
WRONG_FLAG = 14
PEEKED = 15  # a covered mine that Cheat shows

FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")  # binary text to a byte for each cell


def table(*ones: int, true: int = 1, false: int = 0) -> bytes:
    """Make a `bytes.translate` table that maps `ones` to `true`, and all else to `false`."""
    result = bytearray([false]) * 256
    for value in ones:
        result[value] = true
    return bytes(result)
