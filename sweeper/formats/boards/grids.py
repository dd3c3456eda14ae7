"""Finds the rectangle of signs in a message, without the chat, frames and labels around it.

A line that may be a row of the grid is never passed over in silence: it is read or refused.
"""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_lowercase

from sweeper.formats.binary import FormatError, check_sides
from sweeper.formats.boards.signs import (
    BARS,
    DOTS,
    EMPTY,
    KNOWN,
    SIGNS,
    Row,
    signs_in,
    signs_of,
    unclear,
)
from sweeper.formats.text import LINE_BREAK, Line, filled_lines, wrong_width
from sweeper.locale import gettext
from sweeper.model.options import MAX_SIDE
from sweeper.model.tiles import COVERED, FLAG

SPOILER = "||"
_MOST_LINES, _MOST_CHARACTERS = 2000, 1_000_000
_MOST_FENCES = 4  # in one line
_REDDIT_SPOILER = re.compile(">!|!<")
_QUOTATION = re.compile(r"^(?:> ?)+")
_FENCE = re.compile(r"```|\[/?(?:code|pre|quote|tt)(?:=[^][]*)?\]", re.IGNORECASE)
_FRAMED = re.compile(r"([|'\"])([^|'\",;]+)\1,?")
_TABLE_RULE = re.compile(r"(?=.*[-=─━═])[-=+:|\s\u2500-\u257f]+")
_TOTAL = re.compile(r"[1-9][0-9]{0,4}")
# A rule; a size; a decimal, a time or a score; a date or the name of a pattern.
_NO_ROW = re.compile(r"([#.?*_-])\1*|\d+\s*[x×]\s*\d+|\d+[.:/]\d*\??|\d+(-\d+)+")

_BRACKETS = str.maketrans("({})", "[[]]")
_COMMENT = re.compile(r"(?:(?<=\],)|(?<=[][])) +(?:#|//) [^][]*$")
_NESTED_LIST = re.compile(r"\[(?:\s*\[[^][]*\](?:\s*,)?){2,}\s*\]")
_INNER_LIST = re.compile(r"\[([^][]*)\]")
_ITEM = re.compile(r"'[^']*'|\"[^\"]*\"|[^\s,]+")

_COUNTS = ("".join(map(str, range(MAX_SIDE + 1))), "0123456789" * 26, ascii_lowercase)
_EMOJI_LABELS = {
    **{sign: str(tile) for sign, tile in SIGNS.items() if tile < COVERED},
    **{":nine:": "9", ":keycap_ten:": "10", "🔟": "10"},
    **{chr(ord("🇦") + at): letter for at, letter in enumerate(ascii_lowercase)},
    **{f":regional_indicator_{letter}:": letter for letter in ascii_lowercase},
}


@dataclass(frozen=True)
class TypedGrid:
    """Rows of one width, and the line with the mine total if there is one."""

    rows: list[Row]
    total: Line | None


def find_grid(text: str) -> TypedGrid | None:
    """Find the one grid in a text. None if there is none."""
    if len(text) > _MOST_CHARACTERS:
        return None
    if len(LINE_BREAK.split(text.strip(), _MOST_LINES)) > _MOST_LINES:
        return None
    grids, other_lines = _grids_in_lists(_plain_lines(text))
    if grid := _grid_in_lines(other_lines):
        grids.append(grid)
    if len(grids) > 1:
        raise _broken(max(grid.rows[0].line.number for grid in grids))
    return grids[0] if grids else None


def _plain_lines(text: str) -> list[Line]:
    """The lines without a forum's markup, and with each empty cell made visible."""
    text = _show_empty_fields(_REDDIT_SPOILER.sub(SPOILER, text).translate(BARS))
    lines = [
        line._replace(text=part.strip())
        for line in filled_lines(text)
        for part in _FENCE.split(line.text, _MOST_FENCES)
        if part.strip()
    ]
    # Where the cells in a frame stand side by side, a space among them is a cell too.
    frames = {line: found[2] for line in lines if (found := _FRAMED.fullmatch(line.text))}
    words = (signs_in(word) for inside in frames.values() for word in inside.split())
    if not any(len(word) > 1 and KNOWN.issuperset(word) for word in words):
        return lines
    return [
        line._replace(text=frames[line].replace(" ", EMPTY)) if line in frames else line
        for line in lines
    ]


def _show_empty_fields(text: str) -> str:
    """Put bars round a spreadsheet's cells if some are empty, so that none is lost."""
    lines = [_QUOTATION.sub("", line) for line in LINE_BREAK.split(text)]
    for separator in "\t,;":
        table = {
            at: [field.strip('"') for field in fields]
            for at, line in enumerate(lines)
            if len(fields := line.split(separator)) > 1
            and all(len(signs_in(field)) <= 1 and "[" not in field for field in set(fields))
        }
        widths = {len(fields) for fields in table.values() if any(fields)}
        end = None if separator == "\t" else -1  # any line of code may end in a comma
        if any("" in fields[:end] for fields in table.values()):
            for at, fields in table.items():
                if widths == {len(fields)}:
                    lines[at] = f"| {' | '.join(fields)} |"
    return "\n".join(lines)


def _grids_in_lists(lines: list[Line]) -> tuple[list[TypedGrid], list[Line]]:
    """The grids that are nested lists, such as `[[10, 1], [10, 1]]`, and the lines outside them."""
    text = "\n".join(_COMMENT.sub("", line.text.translate(_BRACKETS)) for line in lines)
    grids, taken = [], set[Line]()
    for found in _NESTED_LIST.finditer(text):
        inner = list(_INNER_LIST.finditer(text, *found.span()))
        lists = [_items(each[1]) for each in inner]
        width = max(map(len, lists))
        if width < 2 or not _shows_cells({item for items in lists for item in items}):
            continue
        check_sides(width, len(lists))
        first, last = (text.count("\n", 0, at) for at in found.span())
        rows = [
            Row(lines[text.count("\n", 0, each.start())], items)
            for each, items in zip(inner, lists, strict=True)
        ]
        _check_widths(rows)
        grids.append(TypedGrid(rows, _total(lines[first - 1] if first else None, lines[first], 1)))
        taken.update(lines[first : last + 1])
        if len(grids) > 1:
            break
    return grids, [line for line in lines if line not in taken]


def _items(inner_list: str) -> list[str]:
    items = _ITEM.findall(re.sub(r"(?<=[0-9])\.0*(?![0-9])", "", inner_list))
    return [item.strip("'\" \ufe0f\u20e3") or EMPTY for item in items]


def _shows_cells(used: set[str]) -> bool:
    """Whether some signs are more than numbers or dots, unlike those of a table of figures."""
    return not used <= DOTS and any(map(_may_hide_a_mine, used))


def _may_hide_a_mine(sign: str) -> bool:
    if sign in KNOWN:
        return SIGNS.get(sign, COVERED) >= COVERED
    # A capital or a symbol may be the writer's own sign, and so may a chat server's own emoji.
    return unicodedata.category(sign[0]) in ("Lu", "So") or sign == "@" or sign.count(":") > 1


def _grid_in_lines(lines: list[Line]) -> TypedGrid | None:
    """The lines that make a grid: most of their signs are known, and they have one width."""
    every = [Row(line, signs_in(line.text)) for line in lines]
    widths = Counter(len(row.signs) for row in every if _is_row(row) and not _is_rule(row))
    if widths.total() < 2:
        return None
    width = max(widths, key=lambda width: (widths[width], width))
    rules = _rules(every, width)
    every = [row for row in every if row.line not in rules]
    places = [at for at, row in enumerate(every) if _is_row(row) and len(row.signs) == width]
    top, bottom = every[places[0]], every[places[-1]]
    first = places[0] + 1 if _is_chat(top, bottom) else places[0]
    end = places[-1] if _is_chat(bottom, top) else places[-1] + 1
    if not _shows_cells(set(signs_of(every[first:end]))):
        return None
    above, rows, below = _without_labels(every[:first], every[first:end], every[end:])
    if not rows:
        return None
    # Some programs put a blank line after each row.
    step = min((row.line.number - last.line.number for last, row in pairwise(rows)), default=1)
    _check_unbroken(rows, step, rules)
    total = _total(above[-1].line if above else None, rows[0].line, step)
    if above and not total:
        _check_no_row(above[-1], rows, step)
    if below:
        _check_no_row(below[0], rows[::-1], step)
    if len(rows) < 2:
        return None
    _check_widths(rows)
    check_sides(len(rows[0].signs), len(rows))
    for row in rows:
        words = row.line.text.split()
        if "".join(words) == "".join(row.signs) and len(words) not in (1, len(row.signs)):
            raise unclear(_unknown_sign(row) or " ", [row])  # a space may be a blank cell
    return TypedGrid(_without_padding(rows), total)


def _known(signs: list[str]) -> int:
    return sum(sign in KNOWN for sign in signs)


def _is_row(row: Row) -> bool:
    return len(row.signs) > 1 and 2 * _known(row.signs) > len(row.signs)


def _is_rule(row: Row) -> bool:
    return bool(_TABLE_RULE.fullmatch(row.line.text))


def _is_spaced(row: Row) -> bool:
    return row.line.text != "".join(row.signs)


def _is_chat(row: Row, model: Row) -> bool:
    """Whether a line as wide as the grid is a total, a time or the like, and unlike its rows."""
    is_unlike = (_is_spaced(model) and not _is_spaced(row)) or bool(_unknown_sign(row))
    return is_unlike and bool(_TOTAL.fullmatch(row.line.text) or _NO_ROW.fullmatch(row.line.text))


def _rules(every: list[Row], width: int) -> set[Line]:
    """The lines that frame or divide a table. One with a dash for each cell may be a row."""
    dashes = ["-"] * width
    has_dashes = any("-" in row.signs for row in every if _is_row(row) and not _is_rule(row))
    barred = [row for row in every if "|" in row.line.text and not has_dashes]
    lengths = {len(row.line.text) for row in barred if not _is_rule(row)}
    for row in barred[:1] + barred[2:]:  # in Markdown, the second line is the rule
        if row.signs == dashes and len(row.line.text) in lengths:
            raise unclear("-", [row])
    rules = [row for row in every if row.signs != dashes] + barred
    return {row.line for row in rules if _is_rule(row)}


def _without_labels(
    above: list[Row], rows: list[Row], below: list[Row]
) -> tuple[list[Row], list[Row], list[Row]]:
    """Take away the numbers or letters that name the rows and the columns.

    No board's edge counts up to 4, as its corner would then be a 4. A shorter count may be cells,
    and so may letters, unless both the rows and the columns have them.
    """
    edges = [*above[-1:], rows[0], rows[-1], *below[:1]]
    rulers = [row for row in edges if _count(row.signs) or _count(row.signs[1:])]
    body = [row for row in rows if row not in rulers]
    left, right = (
        _count(column) or _count(column[::-1])
        for column in ([row.signs[side] for row in body if row.signs] for side in (0, -1))
    )
    if (left or right) and (rulers or "4" in left + right):
        cells = slice(1 if left else 0, -1 if right else None)
        rows = [replace(row, signs=row.signs[cells]) for row in body]
    elif "3" in left:
        message = gettext("The first column may be the rows' numbers; leave any numbering out.")
        raise FormatError(message)
    else:
        rulers = [row for row in rulers if "4" in _count(row.signs)]
    above, rows, below = (
        [row for row in part if row not in rulers] for part in (above, rows, below)
    )
    return above, rows, below


def _count(signs: list[str]) -> str:
    """Three or more signs as one string if they count up from 0, 1 or a, and otherwise ""."""
    if len(signs) > len(_COUNTS[0]):
        return ""
    labels = (_EMOJI_LABELS.get(sign, sign).lower() for sign in signs)
    text = "".join(re.sub(r"^row ?|^0(?=\d)|[:)]$", "", label) for label in labels)
    counts = any(count.startswith((text, "0" + text)) for count in _COUNTS)
    return text if counts and len(text) >= len(signs) > 2 else ""


def _without_padding(rows: list[Row]) -> list[Row]:
    """Take away an empty row or column at an edge, if it can be neither blanks nor covered."""
    used = set(signs_of(rows)) - {EMPTY}
    covering = {sign for sign in used - DOTS if SIGNS.get(sign, COVERED) not in (*range(9), FLAG)}
    has_zero = any(SIGNS.get(sign) == 0 or sign in DOTS for sign in used)

    def is_padding(edge: list[str], beside: list[str]) -> bool:
        return set(edge) == {EMPTY} and bool(covering if has_zero else covering & set(beside))

    for edge, beside, rest in ((0, 1, slice(1, None)), (-1, -2, slice(-1))):
        if len(rows) > 2 and is_padding(rows[edge].signs, rows[beside].signs):
            rows = rows[rest]
        columns = [list(column) for column in zip(*(row.signs for row in rows), strict=True)]
        if len(columns) > 2 and is_padding(columns[edge], columns[beside]):
            rows = [replace(row, signs=row.signs[rest]) for row in rows]
    return rows


def _total(above: Line | None, first_row: Line, step: int) -> Line | None:
    """The line just above a grid, if it is only a number. One farther off may be a post's votes."""
    if not above or not _TOTAL.fullmatch(above.text) or first_row.number - above.number > step:
        return None
    if above.indent > first_row.indent:
        raise unclear(" ", [Row(above, [])])  # it may be a row, with spaces for its blanks
    return above


def _check_unbroken(rows: list[Row], step: int, rules: set[Line]) -> None:
    """Refuse two grids. Rows are `step` lines apart, or in a table they have one rule between."""
    for last, row in pairwise(rows):
        between = range(last.line.number + 1, row.line.number)
        is_ruled = "|" in row.line.text and sum(rule.number in between for rule in rules) == 1
        if (len(between) >= step and not is_ruled) or not _known(row.signs):
            raise _broken(row.line.number)


def _check_widths(rows: list[Row]) -> None:
    width = len(rows[0].signs)
    for row in rows:
        if len(row.signs) != width:
            raise _fault_of(row, width)


def _check_no_row(beside: Row, rows: list[Row], step: int) -> None:
    """Refuse a line next to the first of `rows` if it may be a row with a slip or a remark."""
    edge, used = rows[0], set(signs_of(rows))
    size = [str(len(rows)), str(len(edge.signs))]
    is_size = beside.line.text.split()[:2] in (size, size[::-1]) and not _is_spaced(edge)
    if is_size or abs(beside.line.number - edge.line.number) > step:
        return
    if _looks_like_a_row(beside, edge, used) or _holds_a_row(beside, edge, used):
        raise _fault_of(beside, len(edge.signs))


def _looks_like_a_row(row: Row, edge: Row, used: set[str]) -> bool:
    """Whether a line is a row with a wrong sign, a cell too few, or spaces for its blanks."""
    signs = [part for sign in row.signs for part in (sign if sign.isdigit() else [sign])]
    width, count, known = len(edge.signs), len(signs), _known(signs)
    words, edge_words = row.line.text.split(), edge.line.text.split()
    if _NO_ROW.fullmatch(row.line.text):
        return abs(count - width) == 1 and len(set(signs)) == 1 and not _is_spaced(edge)
    if len(edge_words) >= width and 2 * len(words) <= count:
        return False  # its signs make words, where the grid's stand apart
    if SPOILER in edge.line.text and SPOILER not in row.line.text:
        return False
    has_digit = any(sign.isdigit() for sign in signs)
    if count == width:
        return has_digit or 2 * known >= width or len(words) == len(edge_words) == width
    others = {sign for sign in signs if not sign.isdigit()}
    return known == count and (count > width / 2 or (has_digit and bool(others) and others <= used))


def _holds_a_row(row: Row, edge: Row, used: set[str]) -> bool:
    """Whether a line begins or ends with a whole row."""
    width, length, words = len(edge.signs), len(edge.line.text.split()), row.line.text.split()
    ends = [" ".join(words[:length]), " ".join(words[-length:])]
    if not _is_spaced(edge):
        ends += [words[0][:width], words[-1][-width:]]
    return len(row.signs) > width > 2 and any(
        len(signs := signs_in(end)) == width
        and all(sign in SIGNS or sign in used for sign in signs)
        and (not _NO_ROW.fullmatch(end) or (end in words and used.issuperset(end)))
        for end in ends
    )


def _unknown_sign(row: Row) -> str | None:
    return next((sign for sign in row.signs if sign not in KNOWN), None)


def _fault_of(row: Row, width: int) -> FormatError:
    """Say why a line is no row of a grid: a sign that is unknown, or else its width."""
    if sign := _unknown_sign(row):
        return unclear(sign, [row])
    return wrong_width(row.line.number, len(row.signs), width)


def _broken(line: int) -> FormatError:
    message = gettext("The grid breaks off before line {line}; give one grid, unbroken.")
    return FormatError(message.format(line=line))
