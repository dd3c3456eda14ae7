"""A game as plain data, for saving, resuming, replaying and reviewing."""

from dataclasses import dataclass, field

from sweeper.model.field import WhatIf
from sweeper.model.game import Deal, Game
from sweeper.model.input.pointer import PointerPath
from sweeper.model.moves import Move
from sweeper.model.options import Level
from sweeper.model.standing import Help, Origin


def shows_speed(level: Level, fresh: bool, assisted: bool) -> bool:
    """Whether a game says something of its player's speed. Every "usual" goes by this rule.

    Help or a known board makes a game too quick, and a chosen 3BV tilts its 3BV/s.
    """
    return fresh and not (assisted or level.for_logic)


@dataclass(frozen=True)
class Recording:
    """A deal and its timed moves, with what is known of how they were made."""

    deal: Deal
    moves: tuple[Move, ...]
    ms: int
    help: Help = field(default_factory=Help)
    origin: Origin = Origin.KNOWN
    started: int = 0  # milliseconds since the Unix epoch, or 0 if unknown
    paused: bool = False  # at any time
    path: PointerPath = field(default_factory=PointerPath)
    player: str | None = None  # as a replay file names them; None for a game played here
    mines_shown: bool = False  # by Cheat, so that Fair mode no longer moves them
    flagged_by_number: bool = False  # so some of its flags were not clicked one by one
    what_ifs: tuple[tuple[int, WhatIf], ...] = ()  # of an unfinished game

    @property
    def assisted(self) -> bool:
        return self.help.given

    @property
    def shows_speed(self) -> bool:
        return shows_speed(self.deal.level, self.origin.by_chance, self.assisted)

    def game(self, moves: int | None = None) -> Game:
        """Replay the first `moves` moves, or all. To play on, use `dealing.rules.resume_game`."""
        return self.replay_on(Game(self.deal), moves)

    def replay_on(self, game: Game, moves: int | None = None) -> Game:
        """Bring a new game of this deal to where the first `moves` moves, or all, left it."""
        game.help, game.ever_paused = self.help, self.paused
        game.flagged_by_number = self.flagged_by_number
        if moves is None:
            game.mines_shown, game.what_ifs = self.mines_shown, dict(self.what_ifs)
        game.replay(self.moves[:moves], self.ms if moves is None else 0)
        return game


def record(game: Game, origin: Origin = Origin.KNOWN, started: int = 0) -> Recording | None:
    """Take a recording of a game as it stands. None until the game has a layout."""
    if game.deal is None:
        return None
    moves = tuple(game.moves)
    return Recording(
        deal=game.deal,
        moves=moves,
        ms=game.ms,
        help=game.help,
        origin=origin,
        started=started,
        paused=game.ever_paused,
        mines_shown=game.mines_shown,
        flagged_by_number=game.flagged_by_number,
        what_ifs=() if game.over else tuple(game.what_ifs.items()),
    )
