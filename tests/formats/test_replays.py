import json
import random
from datetime import datetime

import pytest

from sweeper.formats.binary import FormatError
from sweeper.formats.files import read_replays
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.formats.replays.names import read_name, text_encoding
from sweeper.formats.replays.recognise import read_replay, split_games
from sweeper.model.errors import SweeperError
from sweeper.model.options import Mode
from sweeper.model.played.metrics import Result, figures_of
from sweeper.model.standing import Origin
from tests.formats.encoders import (
    OLD_PLAY,
    PLAY,
    STARTED,
    WRITERS,
    Play,
    avf,
    evf,
    evfs,
    mvf,
    old_mvf,
    rawvf,
    rmv,
)
from tests.support import FIXTURES, ROOT, picture

SAMPLES = {name: write(PLAY) for name, write in WRITERS.items()} | {"mvf-0.96": old_mvf()}
SHARED = ROOT.parent / "shared" / "replays"
EVERY_WRITER = WRITERS | {"rawvf": rawvf, "rawvf-64": lambda play: rawvf(play, pixels=64)}
every_format = pytest.mark.parametrize("write", EVERY_WRITER.values(), ids=EVERY_WRITER)


def ending(recording):
    figures = figures_of(recording.game())
    return figures.result, figures.ms


def read_all(data):
    return [read_replay(game) for game in split_games(data)]


def read(data):
    ((recording, figures, _),) = read_all(data)
    assert figures == figures_of(recording.game())
    return recording


def outcome(data):
    game = read(data).game()
    figures = figures_of(game)
    return picture(game), figures.left, figures.right, figures.chord


def local(*parts):
    return round(1000 * datetime(*parts).timestamp())


@every_format
def test_one_game_reads_alike_in_every_format(write):
    recording = read(write(PLAY))
    assert [(ms, action.name, cell) for ms, action, cell in recording.moves] == [
        (0, "OPEN", 1),
        (200, "FLAG", 0),
        (600, "CHORD", 1),
        (1000, "OPEN", 6),
    ]
    assert ending(recording) == (Result.WON, 1000)
    assert (recording.player, recording.origin, recording.assisted) == ("Ann", Origin.FRESH, False)
    assert (recording.deal.layout, recording.deal.start) == (PLAY.layout, 1)
    first, *_, last = path = recording.path.events
    assert [(e.ms, e.x // 16, e.y // 16, e.buttons) for e in (first, last)] == [
        (0, 1, 0, 1),
        (1000, 0, 2, 0),
    ]
    assert {event.buttons for event in path} == {0, 1, 4, 5}


@every_format
@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("L1 l1 L3 l0", ("X1# ### ##*", 2, 0, 0)),
        ("L1 l1 L3 l- R- r-", ("#1# ### ###", 2, 1, 0)),
        ("L1 l1 R0 r0 M1 m1", ("F10 121 ###", 1, 1, 1)),
        ("L1 l1 R5 r5 L2 l2", ("#10 #2F ###", 2, 1, 0)),
    ],
)
def test_the_rules_of_play(write, script, expected):
    assert outcome(write(Play(script))) == expected


@pytest.mark.parametrize("write", [avf, rmv, mvf])
def test_question_marks(write):
    play = Play("L1 l1 R3 r3 R3 r3 R4 r4 R4 r4 R4 r4 R0 r0 R0 r0 L3 l3")
    assert outcome(write(play, marks=True)) == ("?1# 1## ###", 2, 7, 0)
    assert outcome(write(play)) == ("#1# 1F# ###", 2, 7, 0)


def test_an_evf_win_that_needs_question_marks_gets_them():
    play = Play("L2 l2 R6 r6 R6 r6 R6 r6 L6 l6")
    assert outcome(evf(play))[0] == "F10 121 01F"
    assert outcome(evf(play, claims=0))[0] == "#10 #21 F##"


@pytest.mark.parametrize(
    ("data", "clicks"),
    [
        (avf(Play("R0 r0 L1 l1")), (1, 1, 0)),
        (rmv(Play("P0 L1 l1")), (1, 1, 0)),
        (evf(Play("P0 L1 l1")), (1, 1, 0)),
        (avf(Play("R8 r8 R8 r8 R0 r0 L1 l1")), (1, 1, 0)),
        (evf(Play("L3 l- R0 r0 L0 l0 M3 m3 R- r- L1 l1")), (2, 2, 1)),
    ],
)
def test_clicks_before_the_start_count_while_a_flag_stands(data, clicks):
    assert outcome(data) == ("F1# ### ###", *clicks)


def test_each_programs_middle_button_and_shift():
    chorded = ("F10 121 ###", 1, 1, 1)
    assert outcome(avf(Play("L1 l1 R0 r0 m1"))) == chorded
    assert outcome(avf(Play("L1 l1 R0 r0 S1 l1"))) == chorded
    assert outcome(avf(Play("L1 l1 S1 l1 L3 l3"))) == ("#1# 1## ###", 2, 0, 1)
    held = Play("L1 l1 M1 R0 r0 L3 l3 m1")
    assert outcome(rmv(held)) == outcome(mvf(held)) == ("#1# ### ###", 1, 0, 1)
    assert outcome(avf(held))[1:] == (2, 1, 1)


def test_games_that_run_long_or_stop_short():
    slow = Play("L1 l1 .3 .4 .5", step=128_000)
    for write in (avf, rmv, mvf, evf):
        play = slow._replace(step=60_000) if write is evf else slow
        data = rmv(play, ending=17) if write is rmv else write(play)
        assert ending(read(data)) == (Result.UNFINISHED, play.ms)


def test_clones_first_release_is_not_subtracted():
    data = mvf(Play("l- L1 l1 L0 l0"), year="5")
    assert [move.ms for move in read(data).moves] == [0, 400]


def test_a_game_lasts_as_long_as_its_program_says():
    recording = read(avf(Play("L1 l1 L0 l0 .3")))
    assert (recording.ms, recording.moves[-1].ms) == (300, 300)


def test_vienna_1_measures_from_the_windows_corner():
    assert read(rmv(version=1)).path.events[0][1:3] == (19, 5)


def test_freesweeper_adds_thousandths():
    assert read(avf(extra_ms=7)).ms == 1007


def test_viennas_short_moves_follow_the_event_before():
    path = read(rmv(pixels=16)).path.events
    assert [event[:3] for event in path[1:4]] == [(0, 19, 5), (1, 26, 4), (1, 19, 5)]


def test_the_pointer_stays_put_while_evf_has_it_off_the_board():
    path = read(evf(Play("L1 l1 .- .- .2"))).path.events
    assert [event.x // 16 for event in path] == [1, 1, 1, 1, 2]


@pytest.mark.parametrize(("trailer", "player"), [(125, "Ann"), (113, "Ann"), (13, "")])
def test_the_oldest_clones(trailer, player):
    recording = read(old_mvf(trailer=trailer))
    assert (recording.ms, recording.player, recording.started) == (600, player, 0)
    assert figures_of(recording.game()).result is Result.WON


def test_an_old_clones_last_release_may_be_missing():
    play = OLD_PLAY._replace(script="L1 l1 L63")
    assert ending(read(old_mvf(play))) == (Result.WON, 100)


@pytest.mark.parametrize(
    ("data", "mode", "origin", "assisted"),
    [
        (avf(extra_ms=0, options=1), Mode.CLASSIC, Origin.KNOWN, True),
        (avf(options=1), Mode.CLASSIC, Origin.FRESH, False),
        (rmv(mode=1), Mode.CLASSIC, Origin.KNOWN, False),
        (rmv(mode=2), Mode.CLASSIC, Origin.KNOWN, True),
        (rmv(mode=5), Mode.NO_GUESS, Origin.FRESH, False),
        (mvf(mode=2), Mode.CLASSIC, Origin.FRESH, False),
        (mvf(mode=3), Mode.CLASSIC, Origin.KNOWN, False),
        (mvf(mode=4), Mode.CLASSIC, Origin.KNOWN, True),
        (mvf(year="8"), Mode.CLASSIC, Origin.KNOWN, False),
        (evf(mode=4), Mode.OPENING, Origin.FRESH, False),
        (evf(mode=9), Mode.CLASSIC, Origin.KNOWN, False),
        (evf(claims=0x80), Mode.CLASSIC, Origin.KNOWN, False),
    ],
)
def test_modes(data, mode, origin, assisted):
    recording = read(data)
    assert (recording.deal.mode, recording.origin, recording.assisted) == (mode, origin, assisted)


@pytest.mark.parametrize(
    ("data", "started"),
    [
        (avf(), local(2018, 4, 17, 19, 45, 57, 503_000)),
        (avf(date="3.9.2025.17:00:14:081"), local(2025, 9, 3, 17, 0, 14, 81_000)),
        (avf(date="17.19:45:57:5503"), 0),
        (avf(date="31.2.2018.19:45:57:5503"), 0),
        (avf(date="1.1.0001.00:00:00:00"), 0),
        (avf(date="31.12.9999.23:59:59:00"), 0),
        (rmv(), 1000 * STARTED),
        (mvf(), local(2007, 4, 12, 20, 50, 27)),
        (mvf(day=0), 0),
        (evf(), 1000 * STARTED),
        (evf(start=b"%d" % (2**64 - 1)), 0),
        (evf(version=3), 1000 * STARTED),
        (evf(version=2, start=b"%d" % STARTED), 1000 * STARTED),
        (evf(version=2, start=b"17.4.2018.19:45:57:5503"), local(2018, 4, 17, 19, 45, 57, 503_000)),
        (evf(version=2, start=b"9" * 5000), 0),
    ],
    ids=lambda value: value if isinstance(value, int) else "",
)
def test_dates(data, started):
    assert read(data).started == started


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("扫雷玩家", "gbk"),
        ("扫雷玩家", "utf-8"),
        ("谢", "gbk"),  # which is valid UTF-8 too
        ("Joueur préféré", "latin-1"),
        ("Günter", "latin-1"),  # which is valid GBK too
        ("Œil", "cp1252"),
        ("Müller", "utf-8"),  # which is valid GBK too
        ("Иван", "utf-8"),
    ],
)
def test_names(name, encoding):
    assert read_name(f" {name} ".encode(encoding)).text == name


def test_a_code_page_is_assumed_only_where_the_file_leaves_it_open():
    plain, accented = Play(name=b"Ann"), Play(name="Zoé".encode())
    files = (avf(plain), evf(accented), rmv(accented), avf(accented), evf(Play(name=b"Zo\xe9")))
    assert [read_replay(data).name.assumed for data in files] == [False] * 3 + [True] * 2


def test_each_formats_say_in_the_name():
    play = Play(name="Zoé".encode())
    files = (rmv(play), rmv(play, version=1, utf8=True), evf(play), evf(play, version=0))
    assert {read(data).player for data in files} == {"Zoé"}
    assert read(rmv(Play(name="扫雷".encode("gbk")), version=1)).player == "扫雷"
    assert read(avf(Play(name=b"Ann <ann@example.org>"), old=True)).player == "Ann"
    assert len(read(evf(Play(name=b"x" * 9999))).player) == 255


@pytest.mark.parametrize("write", [avf, mvf, evf, rawvf, lambda play: rmv(play, version=1)])
def test_a_name_can_be_read_in_another_code_page(write):
    for text, encoding in (("Größe", "cp1252"), ("Иван", "cp1251")):
        name = read_replay(write(Play(name=text.encode(encoding)))).name
        assert name.assumed and name.read_as(encoding) == text != name.text


@pytest.mark.parametrize("name", ["klingon", "hex", "idna", "", "a\0"])
def test_an_unusable_encoding_is_refused(name):
    with pytest.raises(SweeperError, match="no encoding"):
        text_encoding(name)


@every_format
def test_white_space_in_a_name_is_one_space(write):
    assert read(write(Play(name=b"\tAnn \t Lee "))).player == "Ann Lee"


def test_a_mode_that_moves_mines_away_is_not_fair():
    recording = read((FIXTURES / "modes" / "mode-7.evf").read_bytes())
    assert figures_of(recording.game()).result is Result.WON
    assert recording.origin is Origin.KNOWN


def test_a_mine_that_was_added_as_a_punishment_does_not_change_the_level():
    recording = read((FIXTURES / "modes" / "mode-6-lost.evf").read_bytes())
    assert (recording.deal.shape, recording.deal.mode) == ((8, 8, 10), Mode.NO_GUESS)
    assert figures_of(recording.game()).result is Result.LOST


def test_an_evfs_file_holds_several_games():
    data = evfs(evf(), evf(Play("L1 l1 L0 l0"), version=3, claims=0))
    assert [figures.result for _, figures, _ in read_all(data)] == [Result.WON, Result.LOST]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rmv().replace(b"*rmv\0\2", b"*rmv\0\3"), "RMV version 3"),
        (rmv(ending=99).replace(b"\x12\1\1", b"\x08\1\1"), "unknown event 8"),
        (rmv(mode=11), "recursive"),
        (rmv(Play("P0")), "damaged"),
        (b"\5" + evf()[1:], "not a replay"),
        (rmv(pixels=24).replace(b"\2\0\x18", b"\2\0\0"), "damaged"),
        (avf().replace(b"\x09\0\1\3", b"\x0a\0\1\3"), "unknown event 10"),
        (avf().replace(b"\1\1\3\3", b"\1\1\4\3"), "row 4, column 3 is outside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(FormatError, match=cause):
        read(data)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_cut_file_is_refused_or_whole(name):
    whole = SAMPLES[name]
    spare = {"avf": 26, "freesweeper": 26, "mvf-0.96": 136}.get(name, 0)  # bytes after the game
    for length in range(len(whole)):
        try:
            recording = read(whole[:length])
        except FormatError:
            continue
        assert length >= len(whole) - spare
        assert recording.moves == read(whole).moves


@pytest.mark.parametrize("name", SAMPLES)
def test_fuzz_gives_a_game_or_one_sentence(name):
    chance, games = random.Random(name), 0
    for _ in range(250):
        data = bytearray(SAMPLES[name])
        for _ in range(chance.randint(1, 3)):
            at, byte = (
                chance.randrange(len(data)),
                chance.choice([0, 1, 255, chance.randrange(256)]),
            )
            data[at : at + chance.choice([0, 1, 1, 1, 1, 8])] = [byte] * chance.choice(
                [0, 1, 1, 1, 2]
            )
        try:
            replays = read_all(bytes(data))
        except FormatError as error:
            assert str(error).endswith(".") and "\n" not in str(error)
            continue
        for recording, figures, _ in replays:
            games += 1
            assert figures == figures_of(recording.game())
            if figures.left:
                assert recording.path.events
                again = read_replay(write_evf(recording)).figures
                for field in ("result", "ms", "bbbv", "solved"):
                    assert getattr(again, field) == getattr(figures, field)
    assert games


@pytest.mark.skipif(not SHARED.is_dir(), reason="other people's replays are not in the repository")
def test_real_replays():
    for name, expected in json.loads((SHARED / "expected.json").read_text("utf-8")).items():
        games = expected if isinstance(expected, list) else [expected]
        for recording, game in zip(read_replays(str(SHARED / name)), games, strict=True):
            it = figures_of(recording.game())
            counts = (it.result, it.ms / 1000, it.bbbv, it.left, it.right, it.chord)
            found = (*recording.deal.shape, *counts, recording.player)
            keys = "width height mines result seconds 3bv left right chord player"
            assert found == tuple(game[key] for key in keys.split()), name
