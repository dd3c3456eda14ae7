"""Recognises a file, the clipboard or standard input by its content, and reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from sweeper.formats.binary import FormatError
from sweeper.formats.boards.code import has_code, read_code
from sweeper.formats.boards.copied import is_link, is_metasweeper, parse_link, parse_metasweeper
from sweeper.formats.boards.mbf import is_hex_mbf, is_mbf, parse_hex_mbf, read_mbf
from sweeper.formats.boards.mine import is_mine, parse_mine
from sweeper.formats.boards.puzzle_code import PuzzleBoard, has_puzzle_code, read_puzzle_code
from sweeper.formats.boards.result import has_day, has_timed_day, read_timed_code, read_timed_day
from sweeper.formats.boards.typed import read_typed
from sweeper.formats.replays.recognise import (
    HEAD_BYTES,
    is_replay,
    is_signed,
    not_a_replay,
    read_replay,
    split_games,
)
from sweeper.formats.text import decode_text
from sweeper.locale import gettext
from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.pictures import is_picture

MOST_PASTED = 4_000_000  # characters
MOST_GAMES = 1000  # to open at once
BOARD_ENDINGS, POSITION_ENDING = (".mbf", ".abf"), ".mine"
REPLAY_ENDINGS = (".avf", ".evf", ".evfs", ".fsvf", ".mvf", ".rawvf", ".rmv")
TEXT_ENDINGS = (".board", ".txt")


@dataclass(frozen=True)
class Picture:
    """An image file that has not been read yet. `sweeper.pictures` finds the board in it."""

    data: bytes


Document = Deal | Position | PuzzleBoard | Picture | list[Recording]
_Found = Deal | Layout | Position | PuzzleBoard


class UnknownContentError(FormatError):
    """The content is in none of the formats."""

    def __init__(self) -> None:
        super().__init__(
            gettext(
                "This content is unsupported; "
                "use a screenshot, a board code, a board, a position or a replay."
            )
        )


def read_content(data: bytes, ending: str = "", prefer_board: bool = False) -> Document:
    """Read bytes in any format. When none fits, the file's `ending` chooses the complaint.

    With `prefer_board`, a text that holds both the mines and a position gives the mines.
    """
    head, fault = data[:HEAD_BYTES], None
    if is_mbf(data):
        return Deal(read_mbf(data))
    if is_picture(head):
        return Picture(data)
    if is_replay(head):
        try:
            return _read_games(data)
        except FormatError as error:
            if is_signed(head):
                raise
            fault = error  # the older formats have no signature, so it may be no replay at all
    text = decode_text(data)
    if found := _find_in_text(text, prefer_board):
        return found
    if ending in BOARD_ENDINGS:
        return Deal(read_mbf(data))
    if fault:
        raise fault
    if ending == POSITION_ENDING:
        return parse_mine(text)
    raise not_a_replay() if ending in REPLAY_ENDINGS else UnknownContentError()


def read_text(text: str) -> Document:
    """Read what was pasted."""
    if len(text) > MOST_PASTED:
        message = gettext("That text is too long: the limit is {most} characters.")
        raise FormatError(message.format(most=MOST_PASTED))
    return read_content(text.encode(errors="replace"))


def read_board_text(text: str) -> Deal:
    """Read a board to play: a code, or any other text that says where the mines are."""
    found = _find_in_text(text, prefer_board=True)
    if isinstance(found, PuzzleBoard):
        raise FormatError(gettext("That is a puzzle's code; run sweeper puzzle with it."))
    return found if isinstance(found, Deal) else read_code(text)


def _find_in_text(text: str, prefer_board: bool) -> Deal | Position | PuzzleBoard | None:
    """Read the first form that is whole, or else complain of the first that is not.

    Chat can look like a form by chance, so the surest forms come first.
    """
    forms: list[tuple[Callable[[str], bool], Callable[[str], _Found | None]]] = [
        (is_metasweeper, lambda text: parse_metasweeper(text, prefer_board)),
        (is_mine, parse_mine),
        (has_puzzle_code, read_puzzle_code),
        (has_code, read_timed_code),
        (is_link, parse_link),
        (has_timed_day, read_timed_day),
        (is_hex_mbf, parse_hex_mbf),
        (_has_no_header, read_typed),
        (has_day, read_timed_day),
    ]
    faults = []
    for fits, read in forms:
        try:
            if fits(text) and (found := read(text)):
                return Deal(found) if isinstance(found, Layout) else found
        except FormatError as error:
            faults.append(error)
    if faults:
        raise faults[0]
    return None


def _has_no_header(text: str) -> bool:
    """Whether no header states a size. Rows that fall short of their header are no other grid."""
    return not is_mine(text) and not is_metasweeper(text)


def _read_games(data: bytes) -> list[Recording]:
    games = list(islice(split_games(data), MOST_GAMES + 1))
    if len(games) > MOST_GAMES:
        message = gettext("The file holds over {most} games, too many to open; import it instead.")
        raise FormatError(message.format(most=MOST_GAMES))
    return [read_replay(game).recording for game in games]
