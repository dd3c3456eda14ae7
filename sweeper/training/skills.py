"""Measures one game: which techniques the player met, which were missed, and how long each took."""

import struct
import sys
from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording
from sweeper.review.demands import move_demands
from sweeper.solver.difficulty import position_technique
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake, mistake_in

_LONGEST_MS = 0xFFFF


class SkillCount(NamedTuple):
    """One technique in one game. Each miss is also a meeting."""

    met: int
    missed: int
    times: bytes  # the milliseconds of each move that used it, two bytes each, high byte first


class Analysis(NamedTuple):
    """What one game tells about its player."""

    counts: dict[Technique, SkillCount]
    mistakes: list[Mistake]


def analyse(recording: Recording, solver: Solver) -> Analysis:
    """Moves made with help tell nothing. Asking for a hint misses the easiest way on."""
    moves = recording.moves[: recording.help.since]
    first_click = next((at for at, move in enumerate(moves) if move.action is Action.OPEN), 0)
    hints = sorted(moment for moment in recording.help.hints if moment > first_click)
    met: Counter[Technique | None] = Counter()
    missed: Counter[Technique | None] = Counter()
    times: defaultdict[Technique | None, list[int]] = defaultdict(list)
    mistakes = []
    hints_used = 0
    for demand in move_demands(recording._replace(moves=moves), solver):
        hints_before, hints_used = hints_used, bisect_right(hints, demand.move)
        if hints_used > hints_before:
            met[demand.easiest] += 1
            missed[demand.easiest] += 1
            continue
        met.update({demand.needed, demand.easiest, demand.judgement.technique})
        if mistake := mistake_in(recording, demand.judgement, solver):
            missed[mistake.technique] += 1
            mistakes.append(mistake)
        elif demand.needed:
            waited = demand.ms
            times[demand.needed].append(max(0, min(waited, _LONGEST_MS)))
    if bisect_right(hints, len(moves)) > hints_used:  # asked, and then never moved unaided again
        game = recording.game(len(moves))
        if not game.untouched and not game.over:
            easiest = position_technique(game.position(), solver)
            met[easiest] += 1
            missed[easiest] += 1
    counts = {
        technique: SkillCount(count, missed[technique], _pack(times[technique]))
        for technique, count in met.items()
        if technique
    }
    return Analysis(counts, mistakes)


def _pack(times: list[int]) -> bytes:
    return struct.pack(f">{len(times)}H", *times)


def unpack_times(packed: bytes) -> Sequence[int]:
    times = array("H", packed)
    if sys.byteorder == "little":
        times.byteswap()
    return times
