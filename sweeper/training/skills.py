"""Measures one game: the techniques that it met and missed, and where its time went."""

import struct
import sys
from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from typing import NamedTuple

from sweeper.model.moves import Action
from sweeper.model.played.metrics import Figures, figures_of
from sweeper.model.played.recording import Recording
from sweeper.review.account import Account, Item, account_of
from sweeper.review.judgements import Cause, Judgement, Quality
from sweeper.review.verdicts import Demand, move_demands
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import position_technique
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake, mistake_in

_LONGEST_MS = 0xFFFF
_STALLS_KEPT = 6  # the longest of one game, for drills


class SkillCount(NamedTuple):
    """One technique in one game. Each miss is also a meeting."""

    met: int
    missed: int
    times: bytes  # the milliseconds of each move that used it, two bytes each, high byte first


class Stall(NamedTuple):
    """A long wait, with the safe move that ended it."""

    place: Mistake
    ms: int


@dataclass(frozen=True)
class Analysis:
    """What one game tells about its player."""

    figures: Figures  # counted again, since earlier releases did not store them all
    counts: Mapping[Technique, SkillCount]
    mistakes: Sequence[Mistake]
    time: Mapping[Item, int]  # in milliseconds
    stalls: Sequence[Stall]
    lost_to: Technique | None  # the one whose miss hit a mine
    lost_to_guess: bool  # one that was poorly chosen, or could have waited
    lost_to_slip: bool


def analyse(recording: Recording, solver: Solver) -> Analysis:
    """Measure a game. Moves made with help tell nothing, and asking for a hint is a miss."""
    unaided = replace(recording, moves=recording.moves[: recording.help.since])
    moves, mined = unaided.moves, recording.deal.layout.mined
    first_click = next((at for at, move in enumerate(moves) if move.action is Action.OPEN), 0)
    hints = sorted(moment for moment in recording.help.hints if moment > first_click)
    tally, hints_used = _Tally(), 0
    demands: list[Demand] = []
    mistakes = []
    for demand in move_demands(unaided, solver):
        hints_before, hints_used = hints_used, bisect_right(hints, demand.move)
        if hints_used > hints_before:
            tally.miss(demand.easiest)
            continue
        demands.append(demand)
        if mistake := mistake_in(recording, demand.judgement, solver):
            mistakes.append(mistake)
            tally.miss(mistake.technique)
        else:
            tally.count(demand)
    if bisect_right(hints, len(moves)) > hints_used:  # asked, and then never moved unaided again
        game = recording.game(len(moves))
        if not game.untouched and not game.over:
            tally.miss(position_technique(game.position(), solver))
    account = account_of(recording)
    risks = (demand.judgement for demand in demands if demand.judgement.risk)
    loss = next((risk for risk in risks if risk.wrong_flag or mined[risk.opened]), None)
    return Analysis(
        figures_of(recording.game()),
        tally.counts(),
        mistakes,
        account.ms,
        nlargest(_STALLS_KEPT, _stalls(account, demands), key=lambda stall: stall.ms),
        loss.missed_technique if loss else None,
        loss is not None and _guessed_badly(loss),
        loss is not None and loss.cause is Cause.SLIP,
    )


class _Tally:
    """The meetings, misses and times of each technique, as a game goes on."""

    def __init__(self) -> None:
        self._met: Counter[Technique | None] = Counter()
        self._missed: Counter[Technique | None] = Counter()
        self._times: defaultdict[Technique | None, list[int]] = defaultdict(list)

    def miss(self, technique: Technique | None) -> None:
        self._met[technique] += 1
        self._missed[technique] += 1

    def count(self, demand: Demand) -> None:
        """Count a move that missed nothing."""
        if demand.judgement.needless:
            # It was no attempt at a technique. The empty count still makes this a counted game.
            self._met[demand.easiest] += 0
        else:
            self._met.update({demand.needed, demand.easiest})
            self._times[demand.needed].append(max(0, min(demand.ms, _LONGEST_MS)))

    def counts(self) -> dict[Technique, SkillCount]:
        return {
            technique: SkillCount(met, self._missed[technique], _pack(self._times[technique]))
            for technique, met in self._met.items()
            if technique
        }


def _stalls(account: Account, demands: Sequence[Demand]) -> Iterator[Stall]:
    """Each safe move that a stall led to, whether directly or by way of some flags."""
    stalled: Counter[int] = Counter()
    moves = [demand.move for demand in demands]
    for moment in account.moments[Item.STALLS]:
        stalled[bisect_right(moves, moment.move - 1)] += moment.ms
    for index, ms in stalled.items():
        if index < len(demands) and (technique := demands[index].needed):
            yield Stall(Mistake(moves[index], demands[index].cell, technique), ms)


def _guessed_badly(loss: Judgement) -> bool:
    match loss.cause:
        case Cause.EARLY:
            return True
        case Cause.OPENING | Cause.SLIP | Cause.MISSED:
            return False
        case None:
            return loss.quality is Quality.POOR


def _pack(times: list[int]) -> bytes:
    return struct.pack(f">{len(times)}H", *times)


def unpack_times(packed: bytes) -> Sequence[int]:
    times = array("H", packed)
    if sys.byteorder == "little":
        times.byteswap()
    return times
