"""Writes EVF version 4."""

import struct
from collections.abc import Iterator
from dataclasses import replace

from sweeper.formats.binary import FormatError
from sweeper.formats.replays import evf
from sweeper.formats.replays.evf import Code
from sweeper.formats.replays.gestures import mouse_events
from sweeper.formats.replays.names import believable
from sweeper.locale import gettext
from sweeper.model.game import Status
from sweeper.model.input.pointer import CELL_PIXELS
from sweeper.model.moves import Action
from sweeper.model.options import Mode
from sweeper.model.played.metrics import figures_of
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Origin
from sweeper.version import VERSION

_LONGEST_STEP_MS, _LONGEST_GAP_MS = 0xFF, 0xFFFF


def check_expressible(recording: Recording) -> None:
    if any(move.action is Action.UNDO for move in recording.moves):
        raise FormatError(gettext("EVF cannot express an undo; save this game's board instead."))
    if not any(move.action is Action.OPEN for move in recording.moves):
        raise FormatError(gettext("There is nothing to replay yet; open a cell first."))


def write_evf(recording: Recording) -> bytes:
    check_expressible(recording)
    if recording.deal.forgiving:
        recording = _up_to_first_mine(recording)
    game = recording.game()
    figures, layout = figures_of(game), recording.deal.layout
    if recording.assisted:
        mode = evf.CHEAT
    elif recording.origin is Origin.FRESH:
        mode = _evf_mode(recording.deal.mode)
    else:
        mode = evf.KNOWN_BOARD
    won = game.status is Status.WON
    aided = recording.assisted or recording.flagged_by_number  # other programs have no such click
    fair = won and recording.origin is Origin.FRESH and not aided
    flags = {move.cell for move in game.moves if move.action is Action.FLAG}
    flagged = not flags.isdisjoint(layout.mines())
    facts = {
        evf.WON: won,
        evf.FAIR: fair,
        evf.OFFICIAL: fair and mode == evf.STANDARD,
        evf.NO_FLAGS: not flagged,
    }
    claims = sum(bit for bit, holds in facts.items() if holds)
    width, height, mines = layout.shape
    started = 1000 * believable(recording.started)
    player = (recording.player or "").replace("\0", "")
    tag = evf.FAIR_MODE_TAG if recording.deal.mode.promise.fair else ""
    return b"".join(
        (
            struct.pack(">BBBBBH", 4, claims, evf.NO_QUESTION_MARKS, height, width, mines),
            struct.pack(">BHHI2s", CELL_PIXELS, mode, figures.bbbv, figures.ms, b"XX"),
            struct.pack(">QQ", started, started + 1000 * figures.ms),
            f"Sweeper {VERSION}{tag}\0{player}\0".encode(errors="replace"),
            bytes(2),  # no tags
            bytes(2),  # no device identifier
            layout.bitmap(),
            bytes(2),  # no custom metrics
            *_events(recording),
            bytes([Code.END]),
            bytes(2),  # no checksum
        )
    )


def _up_to_first_mine(recording: Recording) -> Recording:
    """Make the game that the same moves give under the usual rules, since EVF knows no others."""
    game = replace(recording, deal=recording.deal._replace(forgiving=False)).game()
    assert game.deal
    return replace(recording, deal=game.deal, moves=tuple(game.moves), ms=game.ms)


def _events(recording: Recording) -> Iterator[bytes]:
    ms = x = y = 0
    for event in mouse_events(recording):
        while event.ms - ms > _LONGEST_STEP_MS:
            gap = min(event.ms - ms, _LONGEST_GAP_MS)
            yield struct.pack(">BH", Code.GAP, gap)
            ms += gap
        yield struct.pack(">BBhh", event.code, event.ms - ms, event.x - x, event.y - y)
        _, ms, x, y = event


def _evf_mode(mode: Mode) -> int:
    match mode:
        case Mode.CLASSIC:
            return evf.STANDARD
        case Mode.OPENING:
            return evf.OPENING
        case Mode.NO_GUESS:
            return evf.NO_GUESS
        case Mode.FAIR:
            return evf.WEAK_NO_GUESS
