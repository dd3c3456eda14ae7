import random
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sweeper.formats.binary import FormatError
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.formats.replays.readers.evf_reader import read_evf
from sweeper.model.game import Game, Status
from sweeper.model.input.mouse import Button, Mouse
from sweeper.model.input.pointer import PointerEvent, PointerPath
from sweeper.model.moves import Action
from sweeper.model.played.metrics import Metric, figures_of
from sweeper.model.played.recording import record
from sweeper.model.standing import Help, Origin
from tests.support import Clock, board, boards, random_play

BITS = {Button.LEFT: 1, Button.MIDDLE: 2, Button.RIGHT: 4}


class Desk:
    """A game with a mouse whose path is recorded, as in the window."""

    def __init__(self, dealt, click_chords=False):
        self.clock = Clock()
        self.game = Game(dealt, self.clock)
        self.mouse = Mouse(self.game, click_chords)
        self.events, self.held = [], 0

    def point(self, x, y, after=0.0):
        self.clock.now += after
        grid = self.game.grid
        self.place = (x, y)
        self.cell = grid.cell(y // 16, x // 16) if grid.contains(y // 16, x // 16) else None
        self.note()

    def toggle(self, button, after=0.0, acts_as=None, lag=0.0):
        self.clock.now += after
        self.held ^= BITS[button]
        act = self.mouse.press if self.held & BITS[button] else self.mouse.release
        act(acts_as or button, self.cell)
        self.clock.now += lag
        self.note()

    def note(self):
        self.events.append(PointerEvent(self.game.ms, *self.place, self.held))

    def recording(self):
        return replace(record(self.game), path=PointerPath(self.events))


def mixed_play(dealt, seed):
    """Every way to make a move: buttons in any order, Ctrl, Shift and keys, with pauses."""
    chance = random.Random(seed)
    desk = Desk(dealt, click_chords=chance.random() < 0.5)
    game, grid = desk.game, desk.game.grid

    def wait():
        return chance.choice([0, 0, 0.001, 0.01, 0.08, 0.3, 70])

    def wander():
        desk.point(*(chance.randrange(-3, 16 * side + 3) for side in dealt.shape[:2]), wait())

    for _ in range(6 * grid.size):
        if game.over:
            break
        wander()
        mined = desk.cell is not None and dealt.layout.mined[desk.cell]
        if game.status is Status.READY and (mined or desk.cell is None):
            continue
        roll = chance.random() if game.status is Status.PLAYING else 1
        if roll < 0.15:
            cell = chance.randrange(grid.size)
            (game.flag if dealt.layout.mined[cell] else chance.choice([game.open, game.chord]))(
                cell
            )
        elif roll < 0.2:
            game.set_paused(True)
            wander()
            game.set_paused(False)
        elif roll < 0.5:
            buttons = [Button.LEFT, Button.RIGHT] * 2
            chance.shuffle(buttons)
            for button in buttons:
                desk.toggle(button, wait())
                if chance.random() < 0.1:
                    wander()
        else:
            meant = Button.RIGHT if mined else Button.MIDDLE if roll < 0.6 else Button.LEFT
            button = chance.choice([meant, Button.LEFT])
            for _ in range(2):
                desk.toggle(button, wait(), meant, chance.choice([0, 0.001]))
    return desk.recording()


@given(boards(), st.integers())
def test_a_game_without_a_path_reads_back(dealt, seed):
    game = random_play(dealt, seed)
    assume(game.status is not Status.READY)
    again = read_evf(write_evf(record(game))).recording.game()
    assert again.position() == game.position()
    assume(game.ms)  # a game that its first click ends has no room for clicks that were taken back
    for metric in Metric:
        assert metric.of(figures_of(again)) == metric.of(figures_of(game))


@given(boards(), st.integers())
def test_a_game_with_a_path_reads_back(dealt, seed):
    recording = mixed_play(dealt, seed)
    assume(recording.moves)
    again = read_evf(write_evf(recording)).recording
    assert (again.moves, again.ms) == (recording.moves, recording.ms)


@settings(max_examples=200)
@given(dealt=boards(longest=9), seed=st.integers(), with_path=st.booleans())
def test_ms_toollib_reads_what_we_write(tmp_path, dealt, seed, with_path):
    peer = pytest.importorskip("ms_toollib")
    recording = mixed_play(dealt, seed) if with_path else record(random_play(dealt, seed))
    game = recording.game()
    assume(game.over)
    (tmp_path / "game.evf").write_bytes(write_evf(recording))
    video = peer.EvfVideo(str(tmp_path / "game.evf"))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    figures = figures_of(game)
    assert video.is_completed == (game.status is Status.WON)
    assert (video.rtime_ms, video.bbbv) == (figures.ms, figures.bbbv)
    assert (video.left, video.right, video.double) == (figures.left, figures.right, figures.chord)
    assert video.events[-1].time - video.events[0].time >= figures.ms / 1000 - 1e-6
    opened = [0 <= tile <= 8 for row in video.game_board for tile in row]
    assert game.status is Status.LOST or opened == [tile <= 8 for tile in game.tiles]


def test_plain_clicks_keep_their_path_exactly():
    desk = Desk(board("*.. ... ..*"))
    for x, y, button in [(20, 3, Button.LEFT), (5, 6, Button.RIGHT), (3, 21, Button.LEFT)]:
        desk.point(x - 1, y, 0.3)
        desk.toggle(button, 0.05)
        desk.point(x, y, 0.02)
        desk.toggle(button, 0.04)
    assert read_evf(write_evf(desk.recording())).recording.path == desk.recording().path


def test_clearing_a_question_mark_still_counts_as_a_click():
    game = Game(board("*.. ... ..*"))
    game.open(1)
    for _ in range(4):
        game.flag(0, question_marks=True)
    again = read_evf(write_evf(record(game)))
    assert (again.recording.game().tiles, again.figures.right) == (game.tiles, 4)
    assert Action.QUESTION not in [move.action for move in again.recording.moves]


def test_a_flag_taken_back_before_the_start_still_counts():
    game = Game(board("*.. ... ..*"))
    game.flag(0)
    game.flag(0)
    game.open(1)
    assert read_evf(write_evf(record(game))).figures.right == figures_of(game).right


def test_the_player_and_the_date_are_written():
    game = Game(board("*.. ... ..."))
    game.open(8)
    recording = replace(record(game, started=1_700_000_000_123), player="Zoé 扫\0雷")
    again = read_evf(write_evf(recording)).recording
    assert (again.player, again.started) == ("Zoé 扫雷", recording.started)


@pytest.mark.parametrize(
    ("assisted", "fresh", "fair"), [(False, True, True), (True, True, False), (False, False, False)]
)
def test_only_an_unassisted_fresh_win_is_fair(assisted, fresh, fair):
    game = Game(board("*.. ... ..."))
    game.help = Help(since=0 if assisted else None)
    game.open(8)
    data = write_evf(record(game, Origin.FRESH if fresh else Origin.KNOWN))
    assert (bool(data[1] & 0x20), bool(data[1] & 0x40)) == (fair, fair)
    again = read_evf(data).recording
    assert (again.assisted, again.origin is Origin.FRESH) == (assisted, fair)


def test_an_undo_cannot_be_written():
    game = Game(board("*.. ... ..*"))
    game.open(1)
    game.undo()
    with pytest.raises(FormatError, match="undo"):
        write_evf(record(game))
