"""Which cells are lit after a move, and when. Times are milliseconds since the move."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from math import hypot
from random import Random
from typing import NamedTuple

from sweeper.model.field import Change
from sweeper.model.game import Game, Status
from sweeper.model.grid import Grid
from sweeper.model.moves import Action
from sweeper.model.tiles import EXPLODED, FLAG, MINE

PLAY_MS, ENDING_MS = 150, 1000  # nothing lasts longer
BRIGHTEST = 4


class Light(Enum):
    """What a glow stands for."""

    COVER = auto()  # what is left of the cover on a cell that has just opened
    PLANT = auto()  # a flag on its way down
    FUSE = auto()  # a mine that has not gone off yet
    BLAST = auto()
    WIN = auto()
    RECORD = auto()
    SPARKLE = auto()

    __hash__ = object.__hash__  # Enum's own is slow, and each lit cell of a click is looked up


class Glow(NamedTuple):
    """The light on one cell in one frame."""

    light: Light
    strength: int  # from 1 to BRIGHTEST


class Cue(NamedTuple):
    """Some cells' part: from `start`, each of the `glows` in turn, for `step` each."""

    cells: Sequence[int]
    start: float
    step: float
    glows: tuple[Glow, ...]
    before: Glow | None = None  # what they show while they wait

    @property
    def end(self) -> float:
        return self.start + self.step * len(self.glows)


@dataclass(frozen=True)
class Script:
    """One animation."""

    cues: Sequence[Cue] = ()

    @cached_property
    def length(self) -> float:
        return max((cue.end for cue in self.cues), default=0)

    def frame(self, ms: float) -> dict[int, Glow]:
        """The cells that are lit at this moment."""
        lit: dict[int, Glow] = {}
        for cells, start, step, glows, glow in self.cues:
            if ms >= start:
                index = int((ms - start) / step)
                glow = glows[index] if index < len(glows) else None
            if glow:
                lit |= dict.fromkeys(cells, glow)
        return lit


def _glows(light: Light, *strengths: int) -> tuple[Glow, ...]:
    return tuple(Glow(light, strength) for strength in strengths)


_MELTING, _MELT_STEP = _glows(Light.COVER, 4, 2, 1), 22
_PLANTING, _PLANT_STEP = _glows(Light.PLANT, 4, 3, 2, 1), 32
_BLAST, _BLAST_STEP = _glows(Light.BLAST, 4, 3, 2, 1), 55
_FUSE = Glow(Light.FUSE, 1)
_SWELL = (1, 3, 4, 3, 2, 1)
_TWINKLE, _TWINKLE_STEP = _glows(Light.SPARKLE, 2, 4, 3, 2, 1), 55
# In cells. Keeping the light this near bounds the work of a frame, which a click may wait for.
_MELT_REACH, _BLAST_REACH, _WIDEST_SWEEP = 14, 16, 10
_SLOWEST_MELT, _SLOWEST_BLAST = 16, 60  # for each cell of the way
_SWEEP_MS, _MOST_STARS = 720, 70


def script_for(game: Game, change: Change, in_view: Collection[int]) -> Script:
    """The animation of a move that has just been made. A pause or a replay has none."""
    move = change.move
    if not move or move.cell is None or not change.cells:
        return Script()
    if game.status is Status.WON:
        return Script(_sweep(game.grid, in_view, Light.WIN))
    if game.status is Status.LOST:
        return Script(_blast(game, in_view))
    if move.action is Action.FLAG:
        return Script([Cue([move.cell], 0, _PLANT_STEP, _PLANTING)])
    if move.action in (Action.OPEN, Action.CHORD):
        hit = [at for at in change.cells if game.tiles[at] == EXPLODED] if game.mistakes else []
        if hit:  # and forgiven, since the game goes on
            around = [cell for cell in game.grid.neighbours(hit[0]) if cell in in_view]
            return Script([Cue(around, 0, _BLAST_STEP, _BLAST)])
        opened = [cell for cell in change.cells if cell in in_view]
        return Script(_melt(game.grid, opened, move.cell))
    return Script()


def record_script(game: Game, in_view: Collection[int]) -> Script:
    """A sweep of gold. Behind it, stars twinkle on some of the cells that have no number."""
    sweep = _sweep(game.grid, in_view, Light.RECORD)
    bare = [cue for cue in sweep if game.tiles[cue.cells[0]] in (0, FLAG)]
    latest, stars, luck = ENDING_MS - _TWINKLE_STEP * len(_TWINKLE), [], Random(0)
    for cue in luck.sample(bare, min(_MOST_STARS, len(bare) * 2 // 3)):
        stars.append(Cue(cue.cells, luck.uniform(cue.end, latest), _TWINKLE_STEP, _TWINKLE))
    return Script([*sweep, *stars])


def _melt(grid: Grid, opened: Iterable[int], clicked: int) -> list[Cue]:
    """The cover fades from the click outward, ring by ring."""
    rings = defaultdict[int, list[int]](list)
    for cell, away in _distances(grid, opened, clicked).items():
        rings[round(away)].append(cell)
    near = [away for away in rings if away < _MELT_REACH]
    travel = PLAY_MS - _MELT_STEP * len(_MELTING)
    pace = min(_SLOWEST_MELT, travel / max([1, *near]))
    cues = []
    for away in near:
        glows = _MELTING[away - _MELT_REACH :]  # fainter at the edge of its reach
        cues.append(Cue(rings[away], away * pace, _MELT_STEP, glows, glows[0]))
    return cues


def _blast(game: Game, in_view: Collection[int]) -> list[Cue]:
    """A ring runs out from the mine that was hit, fading, and sets off each mine that it meets."""
    distances = _distances(game.grid, in_view, game.tiles.index(EXPLODED))
    travel = 0.9 * ENDING_MS - _BLAST_STEP * len(_BLAST)
    pace = min(_SLOWEST_BLAST, travel / max([1, *distances.values()]))
    cues = []
    for cell, away in distances.items():
        start = max(0, away - 1) * pace
        if game.tiles[cell] == MINE:
            cues.append(Cue([cell], start, _BLAST_STEP, _BLAST, _FUSE))
        elif glows := _BLAST[int(away / _BLAST_REACH * len(_BLAST)) :]:
            cues.append(Cue([cell], start, min(_BLAST_STEP, pace), glows))
    return cues


def _sweep(grid: Grid, cells: Iterable[int], light: Light) -> list[Cue]:
    """A slanting band crosses the cells from the top left."""
    places = {cell: grid.locate(cell) for cell in cells}
    along = {cell: column + row / 2 for cell, (row, column) in places.items()}
    first, last = min(along.values()), max(along.values())
    band = min(_WIDEST_SWEEP, 2 + (last - first) / 3)
    pace, glows = _SWEEP_MS / (last - first + band), _glows(light, *_SWELL)
    step = band * pace / len(glows)
    return [Cue([cell], (at - first) * pace, step, glows) for cell, at in along.items()]


def _distances(grid: Grid, cells: Iterable[int], origin: int) -> dict[int, float]:
    (row, column), width = grid.locate(origin), grid.width
    return {cell: hypot(cell // width - row, cell % width - column) for cell in cells}
