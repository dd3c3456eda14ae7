"""The one door, and the forms in which people paste boards and replays."""

import os
import random
import time
from contextlib import nullcontext

import pytest

from sweeper.formats.binary import FormatError
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.mine import write_mine
from sweeper.formats.documents import (
    Picture,
    UnknownContentError,
    read_board_text,
    read_content,
    read_text,
)
from sweeper.formats.files import write_file
from sweeper.model.game import Deal
from sweeper.model.options import Shape
from tests.support import EXPERT, FIXTURES, board, seeded

PASTED = FIXTURES / "pasted"
MINE = "4x3x2\nHF10\nHH21\nHHHH\n"
BOARD = (PASTED / "tiny.board").read_text()
LAYOUT = board(".*.. .... ..*.").layout
DEAL = Deal(seeded(1, EXPERT).lay_mines(0), 0)
CODE = write_code(DEAL)
EXPECTED = {
    "mbf-hex.txt": LAYOUT,
    "ptt-link.txt": LAYOUT,
    "number-below.txt": MINE,
    "number-below-8-wide.txt": "8x2x1\n0001H100\n0001H100\n",
    "rule-below.mine": MINE,
    "tiny.board": MINE,
    "tiny.rawvf": [1200],
}


def gist(document):
    if isinstance(document, list):
        return [recording.ms for recording in document]
    return document.layout if isinstance(document, Deal) else write_mine(document).decode()


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le"])
def test_each_form_is_known_by_its_content(name, encoding):
    text = (PASTED / name).read_text()
    assert gist(read_content(text.replace("\n", "\r\n").encode(encoding))) == EXPECTED[name]
    assert gist(read_text(f"What now?\n```\n{text}\n```\nThanks!")) == EXPECTED[name]


def test_a_second_byte_order_mark_does_not_hide_a_header():
    assert gist(read_content(("\ufeff" + MINE).encode("utf-8-sig"))) == MINE


@pytest.mark.parametrize(
    "message",
    [
        f"Try this one: {CODE} and tell me",
        f"{CODE}abc",
        f"My SW1-AAAA was mistyped.\n> {CODE[:40]}\n> {CODE[40:].lower()}\nsee you",
        f"30x16x99\n({CODE})",
        f"https://example.org/#{CODE}?b=1",
    ],
)
def test_a_code_is_found_anywhere_in_a_message(message):
    assert read_text(message) == read_board_text(message) == DEAL


@pytest.mark.parametrize(
    ("size", "shape"),
    [("1", (9, 9)), ("3", (30, 16)), ("912", (9, 12)), ("1209", (12, 9)), ("100007", (100, 7))],
)
def test_a_links_size(size, shape):
    digits = "g".ljust(-(-shape[0] * shape[1] // 5), "0")
    layout = read_text(f"https://example.org/#/zini?m={digits}&amp;b={size}.").layout
    assert (layout.shape, layout.mines()) == (Shape(*shape, 1), [0])


def test_metasweepers_text_gives_its_mines_or_its_view():
    real, view = BOARD.split("[view]")
    assert read_board_text(BOARD).layout == read_text(real).layout == LAYOUT
    assert read_text(f"{real}[view]\nUUUU\nUUUU\nUUUU").layout == LAYOUT
    head = real.split("[real]")[0]
    assert gist(read_text(f"{head}[view]\n#X10\n# lost\n?@21\nUUUU")) == MINE.replace("HF", "FH")
    emoji = view.translate(
        {ord("U"): "⬜", ord("F"): "🚩"} | {48 + n: f"{n}\ufe0f\u20e3" for n in range(9)}
    )
    assert gist(read_text(f"{head}[view]{emoji}")) == MINE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x2x2\nhM10\nhh21\nhhmh\n1.000000", "extra row at line 4"),
        ("8x2x1\n0001h100\n0.950000", "ends at line 2"),
        ("4x2x1\n#1..\n11..\n1.11", "extra row at line 4"),
        ("4x2x1\n#1..\n11..\n####", "extra row at line 4"),
        (BOARD + "UUUU", "extra row"),
        (BOARD[:-5], "ends at line"),
        (BOARD.replace("UU21", "UZ21"), "'Z'"),
        (BOARD.replace("rows", "lines"), "truncated"),
        ("?b=43&m=80", "link is incomplete"),
        ("?b=43&m=80z", "link is incomplete"),
        ("04 03 00 02 01 00", "truncated"),
        (f"Try {CODE[:-9]} today", "copy all of it"),
        ("x" * 4_000_001, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_text_gets_its_cause(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_text(text)


@pytest.mark.parametrize("text", ["", "hello", "I won 10 20 30 40 games", "a=1&b=2", "Width: 3"])
def test_other_text_is_unknown(text):
    with pytest.raises(UnknownContentError):
        read_text(text)


def test_a_picture_is_handed_on_unread():
    assert read_content(b"\x89PNG\r\n\x1a\n and so on") == Picture(b"\x89PNG\r\n\x1a\n and so on")


@pytest.mark.parametrize("name", EXPECTED)
def test_fuzz_gives_a_document_or_one_sentence(name):
    chance, documents = random.Random(name), 0
    for _ in range(200):
        text = list((PASTED / name).read_text())
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text[at : at + chance.randint(0, 2)] = chance.choice(["", "9999", *"0 \n-.:*#x²٣\0"])
        try:
            documents += bool(read_text("".join(text)))
        except FormatError as error:
            assert str(error).endswith(".") and "\n" not in str(error)
    assert documents


@pytest.mark.parametrize(("denials", "kept"), [(3, b"new"), (99, b"old")])
def test_saving_waits_a_moment_for_a_file_that_is_in_use(tmp_path, monkeypatch, denials, kept):
    tries, replace, path = [], os.replace, tmp_path / "board.mine"

    def scanned(*paths):
        tries.append(paths)
        if len(tries) <= denials:
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    path.write_bytes(b"old")
    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    with pytest.raises(FormatError, match="denied") if kept == b"old" else nullcontext():
        write_file(str(path), b"new")
    assert [file.read_bytes() for file in tmp_path.glob("board*")] == [kept]
