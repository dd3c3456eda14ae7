"""Where a game's seconds and clicks went: each wait between two clicks is given to one item."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from statistics import median_low

from sweeper.model.game import Game
from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording
from sweeper.model.tiles import FLAG

STALL_MS = 700  # for a fluent player; at 2 s a move, a stall begins at 5.2 s
_FLUENT_MS = 500  # no tournament player's usual wait is longer
_STALL_GROWTH = 3  # a stall is about three of their usual waits
_JUMP = 5  # cells


class Item(Enum):
    """A line of the account. The values are in JSON and the history, and never change."""

    STALLS = "stalls"
    NO_EFFECT = "no_effect"
    IDLE_FLAGS = "idle_flags"
    JUMPS = "jumps"
    WORK = "work"


@dataclass(frozen=True, slots=True)
class Moment:
    """The part of one wait that went to an item."""

    move: int  # the click that ended the wait; after the last, the number of moves
    ms: int


@dataclass(frozen=True)
class Account:
    """One game's moments by item, in the order of play. Together they make up its time."""

    moments: Mapping[Item, Sequence[Moment]]

    @cached_property
    def ms(self) -> dict[Item, int]:
        return {item: sum(moment.ms for moment in self.moments[item]) for item in Item}

    def longest(self, item: Item) -> list[Moment]:
        return sorted(self.moments[item], key=lambda moment: -moment.ms)


def account_of(recording: Recording) -> Account:
    game, moves = Game(recording.deal), recording.moves
    items = _play_and_sort(game, recording)
    ends = [move.ms for move in moves[: len(items)]]
    if not game.over and recording.ms > max(ends, default=0):  # the clock ran on without a click
        ends.append(recording.ms)
        items.append(Item.WORK)
    waits = [end - start for start, end in zip([0, *ends], ends, strict=False)]
    reading = _waits_with_a_hint(recording)
    limit = _stall_limit([wait for move, wait in enumerate(waits) if wait and move not in reading])
    moments: dict[Item, list[Moment]] = {item: [] for item in Item}
    for move, (item, wait) in enumerate(zip(items, waits, strict=True)):
        if move in reading:  # the time went to the hint, and the click still counts for what it was
            moments[Item.WORK].append(Moment(move, wait))
            if item is not Item.WORK:
                moments[item].append(Moment(move, 0))
            continue
        moments[item].append(Moment(move, min(wait, limit)))
        if wait > limit:
            moments[Item.STALLS].append(Moment(move, wait - limit))
    return Account(moments)


def _waits_with_a_hint(recording: Recording) -> set[int]:
    """The moves that ended a wait with a hint on show. It stays while its mines are flagged."""
    moves, waits = recording.moves, set()
    for move in recording.help.hints:
        waits.add(move)
        while move < len(moves) and moves[move].action is Action.FLAG:
            move += 1
            waits.add(move)
    return waits


def _stall_limit(waits: Sequence[int]) -> int:
    """Work out the longest wait that is no stall. It grows with the player's usual wait."""
    pace = median_low(waits) if waits else 0
    return STALL_MS + _STALL_GROWTH * max(0, pace - _FLUENT_MS)


def _play_and_sort(game: Game, recording: Recording) -> list[Item]:
    """Play the moves, and give each the first item that fits it, leaving stalls aside."""
    items: list[Item] = []
    unused: dict[int, int] = {}  # each flag that no chord has used yet, with its move
    idle: list[int] = []
    changed: list[int] = []
    game.subscribe(lambda change: changed.extend(change.cells))
    last: int | None = None
    for index, move in enumerate(recording.moves):
        cell = move.cell
        if move.action is Action.CHORD and cell is not None and game.targets(move.action, cell):
            for other in game.grid.neighbours(cell):
                if game.tiles[other] == FLAG:
                    unused.pop(other, None)
        changed.clear()
        game.replay([move])
        far = cell is not None and last is not None and game.grid.distance(last, cell) >= _JUMP
        items.append(Item.NO_EFFECT if not changed else Item.JUMPS if far else Item.WORK)
        if cell is None:
            continue
        last = cell
        if changed and move.action in (Action.FLAG, Action.QUESTION, Action.UNMARK):
            if cell in unused:
                idle.append(unused.pop(cell))
            if move.action is Action.FLAG:
                unused[cell] = index
            else:
                idle.append(index)
    for index in (*idle, *unused.values()):
        items[index] = Item.IDLE_FLAGS
    return items


def wasted_clicks(recording: Recording, account: Account) -> list[int]:
    """List the wasted moves: those with no effect, idle flags, and needless reveals."""
    idle = (*account.moments[Item.NO_EFFECT], *account.moments[Item.IDLE_FLAGS])
    return sorted({moment.move for moment in idle} | _needless_reveals(recording))


def _needless_reveals(recording: Recording) -> set[int]:
    """Find the moves that opened only the rim of an opening, which comes free with it.

    A number that was then chorded has earned its click.
    """
    game, layout = Game(recording.deal), recording.deal.layout
    numbers, around = layout.numbers(), layout.grid.neighbours
    needless: dict[int, int] = {}  # the move that opened each such number
    earned: set[int] = set()
    for index, move in enumerate(recording.moves):
        if move.cell is not None and (targets := game.targets(move.action, move.cell)):
            if move.action is Action.CHORD and move.cell in needless:
                earned.add(needless[move.cell])
            on_rim = (
                numbers[cell]
                and not layout.mined[cell]
                and not all(numbers[other] for other in around(cell))
                for cell in targets
            )
            if all(on_rim):
                needless |= dict.fromkeys(targets, index)
        game.replay([move])
    return set(needless.values()) - earned
