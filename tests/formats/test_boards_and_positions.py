import base64
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.formats.binary import FormatError
from sweeper.formats.boards.code import read_code, write_code
from sweeper.formats.boards.mbf import read_mbf, write_mbf
from sweeper.formats.boards.mine import parse_mine, write_mine
from sweeper.formats.files import read_document, write_file
from sweeper.formats.text import decode_text
from sweeper.model.errors import SweeperError
from sweeper.model.game import Deal
from sweeper.model.options import Mode, Shape
from sweeper.model.played.recording import Recording
from sweeper.review.verdicts import judge_moves
from sweeper.solver.odds import Solver
from tests.formats.encoders import OLD_PLAY, PLAY, WRITERS, evf, evfs, old_mvf
from tests.formats.test_evf import mouse, read_evf, version_3, version_4
from tests.support import EXPERT, board, boards, seeded

SMALL = board(".*.. .... ...*", start=8)
MBF = bytes.fromhex("04 03 00 02 01 00 03 02")
MINE = "4x3x2\nHF10\nHH21\nHHHH\n"
CODE = "SW1-AQBQAAQABAAKKAXPT2YQ"  # as released: it must open for ever


def read_mine(data):
    return parse_mine(decode_text(data))


def test_the_mbf_example():
    assert (read_mbf(MBF), write_mbf(SMALL.layout)) == (SMALL.layout, MBF)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MBF[:-1], "truncated"),
        (MBF + b"\0\0", "goes on"),
        (b"\0" + MBF[1:], "0x3"),
        (MBF[:-2] + b"\4\0", "outside"),
        (MBF[:-2] + b"\1\0", "twice"),
        (b"\1\1\0\1\0\0", "safe cell"),
    ],
)
def test_bad_mbf(data, cause):
    with pytest.raises(FormatError, match=cause):
        read_mbf(data)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\r\n\r\n"])
def test_a_position_as_people_save_it(encoding, ending):
    data = ("\n" + MINE.swapcase()).replace("\n", ending).encode(encoding)
    assert write_mine(read_mine(data)).decode() == MINE


@pytest.mark.parametrize("text", ["2x1x?\n1H\n", "2x1x99\n1H\ncut: top left\n"])
def test_a_part_of_a_board_is_written_as_it_was_read(text):
    position = read_mine(text.encode())
    assert (position.complete, write_mine(position).decode()) == (False, text)


def test_other_programs_letters():
    assert write_mine(read_mine(b"4x1x2\n?MIO")) == b"4x1x2\nHHHF\n"


@pytest.mark.parametrize(
    "text",
    [
        "4x3x2\r\nhM10\r\nhm21\r\nhhhh\r\nGame created by Minesweeper\r\n1234\r\nMSG: 1\r\n",
        "4x3x2\nhM10\nhh21\nhhhh",
        "4 x 3 x 2\nH F 1 0\nH\tH\t2\t1\nH H H H\n",
        "4x3x2\n#F1.\n##21\n####\nWhere next?",
        MINE.replace("H", "."),
        MINE.replace("H", "🟦").replace("0", "⬜"),
        "4x3x2\nMF10\nHH21\nHHHH" + "\r" * 300_000,  # which once took minutes
    ],
    ids=["java", "java-unsigned", "spaced", "typed", "dots", "squares", "returns"],
)
def test_dialects(text):
    assert write_mine(read_mine(text.encode())).decode() == MINE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("4x3\nHHHH", "Line 1"),
        ("\n256x3x1\n", "256x3, .* 255"),
        ("2x1x3\nHH", "more mines"),
        (MINE.replace("HH21", "HH2"), "Line 3 has a width of 3"),
        (MINE.replace("HH21", "HH91"), "Line 3 .* '9'"),
        (MINE.replace("HH21", "H\x1b21"), r"'\\x1b'"),
        (MINE + "cut: top lfet", "Line 5 .* cut edges"),
        (MINE[:-5], "ends at line 3"),
        (MINE + "HHHH", "extra row at line 5"),
        (MINE + "HH", "extra row at line 5"),
        (MINE + "H H 9 H\nGame created by", "extra row at line 5"),
        (MINE[:-5] + "Game created by", "ends at line 3"),
        ("3x3x1\n□□□\n111\n___", "'_' in line 4"),
    ],
)
def test_bad_positions_name_the_line(text, cause):
    with pytest.raises(FormatError, match=cause):
        read_mine(text.encode())


def test_a_dot_is_a_blank_in_a_file_that_has_no_zero():
    assert read_mine(b"3x3x1\nF1.\n11.\n...") == read_mine(b"3x3x1\nF10\n110\n000")


def test_a_released_code_opens_even_after_a_chat_program():
    assert write_code(SMALL) == CODE
    assert read_code(f" `{CODE[:9].lower()}\r\n> {CODE[9:14]}\u200b {CODE[14:]}`.") == SMALL


@given(boards(longest=20), st.sampled_from(Mode), st.booleans())
def test_boards_survive_a_code_and_mbf(dealt, mode, marked):
    dealt = dealt._replace(mode=mode, start=dealt.layout.mined.index(0) if marked else None)
    assert read_code(write_code(dealt)) == dealt
    assert read_mbf(write_mbf(dealt.layout)) == dealt.layout


def test_codes_are_short_and_reach_the_largest_board():
    assert len(write_code(Deal(seeded(1, EXPERT).lay_mines(0), 0))) <= 100
    largest = Deal(seeded(1, Shape(255, 255, 32000)).lay_mines(65024), 65024)
    assert read_code(write_code(largest)) == largest


def test_every_typo_and_cut_in_a_code_is_caught():
    for at in range(4, len(CODE)):
        for wrong in {*"AZ27é", ""} - {CODE[at]}:
            with pytest.raises(FormatError, match="copy all of it"):
                read_code(CODE[:at] + wrong + CODE[at + 1 :])
    with pytest.raises(FormatError, match="newer version"):
        read_code(CODE.replace("SW1", "SW3"))


def read_checksummed(body):
    """Gets fuzz past the checksum, to the code's contents."""
    data = body + zlib.crc32(body).to_bytes(4, "big")
    return read_code("SW1" + base64.b32encode(data).decode().rstrip("="))


@pytest.mark.parametrize(
    ("read", "sample"),
    [
        (read_mbf, MBF),
        (read_mine, MINE.encode()),
        (read_evf, version_3()),
        (read_evf, version_4([mouse(2, 0, 10), mouse(3, 9), mouse(4, 9, -10), mouse(9), mouse(3)])),
        (read_checksummed, bytes.fromhex("04 03 00 02 00 08 00 a5")),
        (lambda data: read_code(data.decode("latin-1")), CODE.encode()),
    ],
    ids=["mbf", "mine", "evf-3", "evf-4", "code-body", "code"],
)
@settings(max_examples=300)
@given(
    edits=st.lists(
        st.tuples(st.integers(0, 120), st.integers(0, 2), st.binary(max_size=2)), max_size=3
    )
)
def test_fuzz_gives_a_value_or_our_own_error(read, sample, edits):
    data = bytearray(sample)
    for at, length, replacement in edits:
        data[at % len(sample) : at % len(sample) + length] = replacement
    try:
        value = read(bytes(data))
    except SweeperError as error:
        assert str(error).endswith(".")
    else:
        assert value
        if isinstance(value, Recording):
            assert len(list(judge_moves(value, Solver()))) <= len(value.moves)


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [("a.evf", 0, "empty"), ("a.mbf", 4 * 2**20 + 1, "4 MB"), ("a.txt", 9, "unsupported")],
)
def test_files_that_are_refused(tmp_path, name, size, cause):
    (tmp_path / name).write_bytes(bytes(size))
    with pytest.raises(FormatError, match=cause):
        read_document(str(tmp_path / name))


@pytest.mark.parametrize("name", ["a", "a.txt", "A.EVF", "a.mine", "a.mbf"])
def test_a_file_is_known_by_its_content(tmp_path, name):
    def read(data):
        (tmp_path / name).write_bytes(data)
        return read_document(str(tmp_path / name))

    assert read(MBF).layout == SMALL.layout
    square = board(OLD_PLAY.mines).layout  # as the oldest MVF files begin
    assert read(write_mbf(square)).layout == square
    assert read(MINE.encode("utf-16")) == read(MINE.encode()) == read_mine(MINE.encode())
    for data in (old_mvf(), *(write(PLAY) for write in WRITERS.values())):
        assert [recording.player for recording in read(data)] == ["Ann"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.mbf", write_mbf(board(OLD_PLAY.mines).layout) + bytes(9), "goes on"),
        ("a.mine", b"hello", "Line 1"),
        ("a.avf", b"hello", "not a replay"),
        ("a.evfs", evfs(*[evf()] * 1001), "import it"),
    ],
    ids=["mbf", "mine", "avf", "evfs"],
)
def test_the_complaint_suits_the_file(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(FormatError, match=cause):
        read_document(str(tmp_path / name))


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(FormatError, match="choose another place"):
        write_file(str(tmp_path / "taken"), MBF)
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
