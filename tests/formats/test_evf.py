import struct

import pytest

from sweeper.formats.binary import FormatError
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.formats.replays.readers import evf_reader
from tests.model.test_mouse import headline, load_real_game
from tests.support import REAL_GAMES, board, picture

BITMAP = board("*.. ... ..*").layout.bitmap()
PLAY = [(2, 0, 1), (3, 40, 1), (4, 100, 0), (5, 120, 0), (6, 200, 1), (7, 240, 1)]


def read_evf(data):
    return evf_reader.read_evf(data).recording


def version_3(name=b"", ending=b"\xff"):
    header = struct.pack(">BBBBBHBHH", 3, 0, 0, 3, 3, 2, 10, 0, 2) + bytes(3)
    events = b"".join(struct.pack(">IHH", code << 24 | ms, 10 * x, 0) for code, ms, x in PLAY)
    return header + b"x\0" + name + bytes(7) + BITMAP + events + ending


def version_4(events, claims=0, names=bytes(4), metrics=bytes(2), mode=0):
    header = struct.pack(">BBBBBHBHHI2sQQ", 4, claims, 0, 3, 3, 2, 10, mode, 2, 0, b"XX", 0, 0)
    return header + names + b"\0\2id" + BITMAP + metrics + b"".join(events) + b"\0\0\1!"


def mouse(code, ms=0, x=0, y=0):
    return struct.pack(">BBhh", code, ms, x, y)


@pytest.mark.parametrize("ending", [b"\xff", bytes(33)])
def test_version_3_with_a_name_in_another_encoding(ending):
    game = read_evf(version_3("扫雷".encode("gbk"), ending)).game()
    assert (picture(game), game.ms) == ("F10 121 ###", 200)


def test_the_rarer_parts_of_version_4():
    events = [
        *(mouse(8), mouse(10, 0, 10), mouse(10, 5)),
        *(b"\xff\x03\xe8", b"\x64\x01\0\0", b"\x63\x01"),
        *(struct.pack(">BBHd", 200, 1, 10000, 1.5), b"\xc9\x01\x27\x10text\0"),
        *(mouse(11), mouse(9), mouse(11, 6), mouse(3)),
    ]
    game = read_evf(version_4(events, 0x08, b"a\0b\0gbk\0\xc9\xa8\0\0\0", b"\0\1speed\0")).game()
    assert picture(game) == "F10 121 ###"
    assert headline(game) == ["unfinished", 1.01, 2, 1, 1, 1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (version_4([b"\x32"]), "unknown event 50"),
        (version_4([], mode=11), "recursive"),
        (version_4([]).replace(BITMAP, b"\x80\0", 1), "damaged"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(FormatError, match=cause):
        read_evf(data)


@pytest.mark.parametrize("whole", [version_3(), version_4([mouse(2), mouse(3)])])
def test_every_truncation_is_noticed(whole):
    for length in range(len(whole)):
        with pytest.raises(FormatError, match="truncated"):
            read_evf(whole[:length])


@pytest.mark.parametrize("path", REAL_GAMES, ids=lambda path: path.stem)
def test_real_replays(path):
    recording = read_evf(path.with_suffix(".evf").read_bytes())
    assert headline(recording.game()) == load_real_game(path)[2]
    assert read_evf(write_evf(recording)).moves == recording.moves
