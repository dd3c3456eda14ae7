"""What the text formats share: decoding, lines, and rows of cells."""

import json
import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from sweeper.formats.binary import FormatError
from sweeper.locale import gettext
from sweeper.model.position import Edge

CUT_LINE = re.compile(r"cut\s*:(.*)", re.IGNORECASE)
LINE_BREAK = re.compile(r"\r\r\n|\r\n|\r|\n")
_CHAT_MARKS = "`> \t"  # a code block, a quotation
_END_OF_FILE = "\x1a"  # as DOS wrote it


class Line(NamedTuple):
    """A line's text, its number from 1, and how many spaces stood before it."""

    number: int
    text: str
    indent: int = 0


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    # A text that was read with its mark and then written with one has two.
    return data.decode(json.detect_encoding(data), "replace").lstrip("\ufeff")


def filled_lines(text: str) -> Iterator[Line]:
    """The lines that are not blank, without the marks that a chat program puts round them."""
    for number, line in enumerate(LINE_BREAK.split(text.rstrip(_END_OF_FILE)), 1):
        if line and (bare := line.strip().strip(_CHAT_MARKS)):
            yield Line(number, bare, len(line) - len(line.lstrip()))


def key_and_value(text: str) -> tuple[str, str]:
    """Split a line such as `Width: 9`. The key is in lower case."""
    key, _, value = text.partition(":")
    return key.strip().lower(), value.strip()


def check_rows(rows: Sequence[Line], known: Container[str], width: int, advice: str) -> None:
    """Refuse a wrong width or an unknown character. `advice` names a {character} in a {line}."""
    for number, text, _ in rows:
        if unknown := next((character for character in text if character not in known), None):
            raise FormatError(advice.format(line=number, character=ascii(unknown)))
        if len(text) != width:
            raise wrong_width(number, len(text), width)


def cut_edges(line: Line) -> list[Edge]:
    """The edges that a line such as `cut: top left` names. Any other line names none."""
    match = CUT_LINE.match(line.text)
    try:
        return list(map(Edge, match[1].lower().replace(",", " ").split())) if match else []
    except ValueError:
        # Translators: leave the four English words as they are, since the file needs them.
        message = gettext("Line {line} may name only these cut edges: top bottom left right.")
        raise FormatError(message.format(line=line.number)) from None


def wrong_width(line: int, found: int, width: int) -> FormatError:
    message = gettext("Line {line} has a width of {found}, but the board's is {width}.")
    return FormatError(message.format(line=line, found=found, width=width))


def too_few_rows(last_line: int, height: int) -> FormatError:
    message = gettext("The board ends at line {line}, but its height is given as {height}.")
    return FormatError(message.format(line=last_line, height=height))


def extra_row(line: int, height: int) -> FormatError:
    message = gettext(
        "The board has an extra row at line {line}, but its height is given as {height}."
    )
    return FormatError(message.format(line=line, height=height))


def too_many_mines(line: int) -> FormatError:
    message = gettext("Line {line} gives more mines than the board has cells.")
    return FormatError(message.format(line=line))
