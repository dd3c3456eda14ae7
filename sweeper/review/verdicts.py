"""Verdicts on a game's moves, each from what was visible at the time, and what each asked for."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from sweeper.model.game import Game
from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.tiles import COVERED, EXPLODED, FLAG
from sweeper.review.causes import FAR, Conduct
from sweeper.review.judgements import Cause, Judgement, Quality, Verdict, WrongFlag
from sweeper.review.known import Hindsight, PlainCells
from sweeper.solver.budget import OutOfWorkError
from sweeper.solver.guessing.coin_flips import witnesses
from sweeper.solver.guessing.guess import rivals_best_guess
from sweeper.solver.guessing.rulings import Ruling, risk_of, rule_on
from sweeper.solver.odds import Odds, Solver
from sweeper.solver.proofs.prover import cell_technique, easiest_way, position_technique
from sweeper.solver.techniques import Technique

# How far above the lowest risk a guess may be, with a hair for rounding.
_BEST_MARGIN, GOOD_MARGIN = 0.01 + 1e-9, 0.05 + 1e-9
_MOST_NEAR = 6  # safe cells beside a guess whose techniques are compared


class Reveal(NamedTuple):
    """A move that opens cells."""

    move: int
    cell: int
    targets: list[int]


@dataclass(frozen=True, slots=True)
class Demand:
    """What one move asked of the player."""

    move: int
    ms: int  # since the last move that opened cells, so with the flags before a chord
    judgement: Judgement
    cell: int  # the hardest to prove of those that it opened
    needed: Technique | None  # if it was provably safe; the reasoning behind its flags included
    easiest: Technique | None  # the position's technique


def judge_moves(recording: Recording, solver: Solver) -> Iterator[Judgement]:
    """Judge each move that opened cells."""
    referee = Referee(recording, solver)
    return map(referee.judge, referee.clicks())


def judge_loss(recording: Recording, solver: Solver, last: bool = True) -> Judgement | None:
    """Judge the last move that hit a mine, or the first."""
    mined = recording.deal.layout.mined
    clicks = Referee(recording, solver).clicks()
    losing = [click for click in clicks if any(mined[cell] for cell in click.targets)]
    if not losing:
        return None
    referee, loss = Referee(recording, solver), losing[-1 if last else 0]
    return next(referee.judge(click) for click in referee.clicks() if click == loss)


def move_demands(recording: Recording, solver: Solver) -> Iterator[Demand]:
    """Yield what each move that opened cells asked of the player, but for the first click."""
    referee = Referee(recording, solver)
    game, plain = referee.game, referee.plain
    opened_ms = 0
    for click in referee.clicks():
        now = recording.moves[click.move].ms
        ms, opened_ms = now - opened_ms, now
        if game.untouched:
            continue
        judgement, plainly_safe = referee.judge(click), plain.safe()
        needed, cell = None, click.targets[0]
        if judgement.verdict is Verdict.SAFE:
            harder = [cell for cell in click.targets if cell not in plainly_safe]
            needed = Technique.ONE_NUMBER
            if harder:
                needed, cell = _hardest(game.position(), harder, solver)
        easiest: Technique | None = Technique.ONE_NUMBER
        if not plainly_safe:
            easiest = position_technique(game.position(), solver)
        yield Demand(click.move, ms, judgement, cell, needed, easiest)


def _hardest(position: Position, cells: list[int], solver: Solver) -> tuple[Technique, int]:
    """The hardest of these safe cells to prove, with its technique.

    Flags are left out: otherwise a player who flags a 1-2 and chords would never meet it.
    """
    bare = position._replace(tiles=position.tiles.replace(bytes([FLAG]), bytes([COVERED])))
    return max((cell_technique(bare, cell, solver) or Technique.WHAT_IF, cell) for cell in cells)


class Referee:
    """Replays a recording, and judges a click while the game stands just before it."""

    def __init__(self, recording: Recording, solver: Solver) -> None:
        self.game = Game(recording.deal)
        self._recording = recording
        self._solver = solver
        self._mined = recording.deal.layout.mined
        self._fair = recording.deal.mode.promise.fair
        self.plain = PlainCells(self.game)  # what single numbers prove, and no more
        self._proven = PlainCells(self.game)  # those, and all that the solver has added
        self._conduct = Conduct(recording)
        self.game.subscribe(self._conduct.notice)
        self._hindsight = Hindsight(recording.deal.layout, solver)

    def clicks(self) -> Iterator[Reveal]:
        game = self.game
        for index, move in enumerate(self._recording.moves):
            self._solver.stop_if_cancelled()
            cell = None if game.over else move.cell
            if cell is not None and (targets := game.targets(move.action, cell)):
                self._conduct.approach(index, targets, game.tiles, self.plain.safe())
                yield Reveal(index, cell, targets)
            game.replay([move])

    def judge(self, click: Reveal) -> Judgement:
        safe = Judgement(click.move, click.cell, Verdict.SAFE, click.targets[0])
        if self.game.untouched:
            return self._first_click(safe) if self._mined[click.cell] else safe
        # A safe cell stays safe as more is opened, so most moves need no solver.
        if any(known.safe().issuperset(click.targets) for known in (self.plain, self._proven)):
            return safe
        position = self.game.position()
        odds = self._odds(position)
        self._proven.learn(odds.safe, odds.mines)
        ruling = rule_on(click.targets, odds, self._solver)
        if ruling is Ruling.SAFE or self._safe_by_marked_mines(click, odds):
            return safe
        risky = replace(
            safe,
            opened=max(click.targets, key=odds.chance),
            risk=risk_of(click.targets, odds, self._solver),
            least_risk=_least_risk(odds),
            exact=odds.exact,
            safe_cells=len(odds.safe),
            wrong_flag=self._wrong_flag(click, odds),
            fair=self._fair,
        )
        if ruling is Ruling.MINE:
            risky = self._blunder(risky, position, odds)
        else:
            risky = self._guess(risky, ruling, click, position, odds)
        if risky.quality is Quality.POOR and self._conduct.opens_the_board(click.move):
            return replace(risky, cause=Cause.OPENING)
        return self._with_cause(risky, position, odds) if risky.needless else risky

    def _odds(self, position: Position) -> Odds:
        """Work out the odds. Fair mode used a new solver, whose limit must fall alike here."""
        return (Solver(self._solver.cancelled) if self._fair else self._solver).odds(position)

    def _safe_by_marked_mines(self, click: Reveal, odds: Odds) -> bool:
        """Whether the mines that a forgiving board has marked prove the click safe."""
        tiles, puzzle = self.game.tiles, odds.puzzle
        if EXPLODED not in tiles:
            return False
        known = puzzle.assume(mines=[cell for cell in puzzle.unknown if tiles[cell] == EXPLODED])
        with suppress(OutOfWorkError):
            return self._solver.exact(known, self._solver.budget()).safe.issuperset(click.targets)
        return False

    def _with_cause(self, move: Judgement, position: Position, odds: Odds) -> Judgement:
        cause = self._conduct.cause(move, position, odds)
        if self._fair and cause in (Cause.OPENING, Cause.EARLY):
            cause = Cause.MISSED  # in Fair mode such a gamble never pays
        if cause is not Cause.MISSED:
            return replace(move, cause=cause)
        move = replace(move, cause=cause, missed_technique=move.technique)
        grid, guess, easiest = position.grid, move.opened, move.safe_cell
        plain = move.technique is Technique.ONE_NUMBER and self._conduct.reading
        if easiest is None or not plain or grid.distance(easiest, guess) < FAR:
            return move
        # The plain move was out of sight. What was missed is what lay where the player looked.
        near = sorted(odds.safe, key=lambda cell: (grid.distance(cell, guess), cell))[:_MOST_NEAR]
        ways = [
            (cell_technique(position, cell, self._solver) or Technique.WHAT_IF, cell)
            for cell in near
            if grid.distance(cell, guess) < FAR
        ]
        technique, cell = min(ways, key=lambda way: way[0], default=(move.technique, easiest))
        return replace(move, safe_cell=cell, missed_technique=technique)

    def _first_click(self, move: Judgement) -> Judgement:
        deal = self._recording.deal
        risk = deal.shape.mines / deal.layout.grid.size
        move = replace(move, risk=risk, first_click=True)
        if deal.start is not None and not self._mined[deal.start]:
            return replace(
                move, verdict=Verdict.NEEDLESS_GUESS, safe_cell=deal.start, cause=Cause.MISSED
            )
        return replace(move, verdict=Verdict.FORCED_GUESS, least_risk=risk, quality=Quality.BEST)

    def _blunder(self, move: Judgement, position: Position, odds: Odds) -> Judgement:
        move = replace(move, verdict=Verdict.BLUNDER)
        missed = move.missed_cell(odds)
        if missed is None:  # a chord's flags cannot all be right, but no one cell is certain
            return replace(move, technique=Technique.WHAT_IF)
        return replace(move, technique=cell_technique(position, missed, self._solver))

    def _guess(
        self, move: Judgement, ruling: Ruling, click: Reveal, position: Position, odds: Odds
    ) -> Judgement:
        solver, cell = self._solver, move.opened
        alone = sum(target not in odds.safe for target in click.targets) == 1
        forced = replace(move, verdict=Verdict.FORCED_GUESS, quality=Quality.BEST)
        if ruling is Ruling.FIFTY_FIFTY:
            return replace(forced, coin_flip=True)
        if self._fair and ruling.spared:
            return forced
        if not self._fair and alone and self._lasts_in_hindsight(cell, position, odds):
            return replace(forced, coin_flip=True)
        if way := easiest_way(position, odds, solver):
            nearest = min(way.cells, key=lambda at: (position.grid.distance(at, cell), at))
            return replace(
                move, verdict=Verdict.NEEDLESS_GUESS, safe_cell=nearest, technique=way.technique
            )
        excess = move.risk - move.least_risk
        if excess <= _BEST_MARGIN or (alone and rivals_best_guess(cell, odds, solver)):
            return forced
        return replace(forced, quality=Quality.GOOD if excess <= GOOD_MARGIN else Quality.POOR)

    def _lasts_in_hindsight(self, cell: int, position: Position, odds: Odds) -> bool:
        """Whether the cell is a 50/50 that all the safe moves would have left unsettled.

        This looks under the covers, so Fair mode does without it.
        """
        telling = witnesses(cell, odds, self._solver) if odds.safe else None
        if not telling:
            return False
        later = self._hindsight.odds_after_safe_moves(position)
        undecided = later.puzzle.unknown - later.safe - later.mines
        return later.exact and cell in undecided and telling <= undecided | later.mines

    def _wrong_flag(self, click: Reveal, odds: Odds) -> WrongFlag | None:
        if click.cell in click.targets:
            return None
        tiles, moves = self.game.tiles, self._recording.moves
        around = self.game.grid.neighbours(click.cell)
        wrong = [cell for cell in around if tiles[cell] == FLAG and not self._mined[cell]]
        if not wrong:
            return None
        cell = min(wrong, key=odds.chance)
        placed = next(
            index
            for index in reversed(range(click.move))
            if moves[index].action is Action.FLAG and moves[index].cell == cell
        )
        then = self._solver.odds(self._recording.game(placed).position())
        return WrongFlag(cell, placed, then.chance(cell))


def _least_risk(odds: Odds) -> float:
    if odds.safe:
        return 0.0
    return min(map(odds.chance, odds.puzzle.unknown))
