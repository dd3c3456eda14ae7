import zipfile

import pytest

from sweeper.formats.binary import FormatError
from sweeper.formats.replays.recognise import read_replay
from sweeper.formats.search import find_replays
from sweeper.model.options import Mode
from sweeper.model.standing import Origin
from tests.formats.encoders import Play, rawvf
from tests.support import FIXTURES, picture


def outcome(data):
    recording, figures, _ = read_replay(data)
    return picture(recording.game()), figures.left, figures.right, figures.chord


def test_the_example():
    figures = read_replay((FIXTURES / "pasted" / "tiny.rawvf").read_bytes()).figures
    assert (figures.result.value, figures.ms, figures.bbbv, figures.left) == ("won", 1200, 3, 3)


@pytest.mark.parametrize("name", ["no-board-title", "no-events-title", "mode-no-guess"])
@pytest.mark.parametrize("left_out", [(), (b"RawVF",), (b"RawVF", b"Board", b"Events")])
def test_the_titles_may_be_missing(name, left_out):
    lines = (FIXTURES / "pasted" / f"{name}.rawvf").read_bytes().splitlines(keepends=True)
    figures = read_replay(b"".join(line for line in lines if not line.startswith(left_out))).figures
    assert (figures.result.value, figures.ms, figures.bbbv) == ("won", 2500, 3)


def test_a_click_on_a_number_chords_with_superclick_or_shift():
    play, chorded = Play("L1 l1 R0 r0 L1 l1"), ("F10 121 ###", 1, 1, 1)
    assert outcome(rawvf(play)) == ("F1# ### ###", 2, 1, 0)
    assert outcome(rawvf(play, SuperClick="On")) == chorded
    assert outcome(rawvf(Play("L1 l1 R0 r0 S1 l1"))) == chorded


def test_question_marks_are_switched_in_mid_game():
    data = rawvf(Play("L1 l1 R3 r3 R3 r3 .0 R4 r4 R4 r4")).replace(b"mv 0 0 (3 5)", b"mt")
    assert outcome(data)[0] == "#1# #?# ###"
    assert outcome(b"Marks: ON\n" + data)[0] == "#1# ?## ###"


def test_the_clock_starts_at_the_first_release_unless_the_stated_time_is_the_last_clicks():
    data = rawvf().replace(b"0.000 lc", b"-0.25 lc").replace(b"0.000 lr", b"0.080 lr")
    times = [read_replay(line + data).figures.ms for line in (b"", b"Time: 2\n", b"Time: 1.00\n")]
    assert times == [920, 920, 1000]


def test_lines_about_the_board_and_the_result_are_passed_over():
    data = rawvf().replace(b"Events:", b"Events:\n0.000 start\n\nnumber1 2 1") + b"1.000 won"
    assert outcome(data) == outcome(rawvf())


@pytest.mark.parametrize(
    ("name", "mode", "origin", "assisted"),
    [
        ("classic", Mode.CLASSIC, Origin.FRESH, False),
        ("Classic NG", Mode.NO_GUESS, Origin.FRESH, False),
        ("No Guess", Mode.NO_GUESS, Origin.FRESH, False),
        ("no-guess", Mode.NO_GUESS, Origin.FRESH, False),
        ("Upk", Mode.CLASSIC, Origin.KNOWN, False),
        ("Cheat (hinted)", Mode.CLASSIC, Origin.KNOWN, True),
        ("Eff Boards", Mode.CLASSIC, Origin.KNOWN, False),
    ],
)
def test_modes(name, mode, origin, assisted):
    recording = read_replay(rawvf(Mode=name)).recording
    assert (recording.deal.mode, recording.origin, recording.assisted) == (mode, origin, assisted)


@pytest.mark.parametrize("key", [b"Player:", b"player :", b"> Player:"])
def test_a_name_keeps_the_code_page_of_the_replay_that_it_came_from(key):
    data = rawvf(Play(name="Müller".encode("cp1252"))).replace(b"Player:", key)
    assert read_replay(data).recording.player == "Müller"


@pytest.mark.parametrize("stamp", ["2017-07-14T02:40:00.000Z", "1500000000", "1500000000000"])
def test_dates(stamp):
    assert read_replay(rawvf(Timestamp=stamp)).recording.started == 1_500_000_000_000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rawvf()[:-4], "Line 21 is damaged"),
        (rawvf().replace(b"00*", b"0*"), "Line 8 is damaged"),
        (rawvf().partition(b"Events")[0], "truncated"),
        (rawvf(Mines=3), "damaged"),
        (rawvf(SquareSize=0), "damaged"),
    ],
    ids=["event", "row", "no-events", "mines", "size"],
)
def test_refusals(data, cause):
    with pytest.raises(FormatError, match=cause):
        read_replay(data)


def test_it_is_found_in_folders_and_zip_files_under_any_name(tmp_path):
    (tmp_path / "game.txt").write_bytes(rawvf())
    (tmp_path / "notes.txt").write_text("Width: 3\nHeight: 4\n")
    with zipfile.ZipFile(tmp_path / "more.zip", "w") as archive:
        archive.writestr("a.rawvf", rawvf())
    found = find_replays([str(tmp_path)], lambda done: None)
    assert [(each.data, each.certain) for each in found] == [(rawvf(), True)] * 2
