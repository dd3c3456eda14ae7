"""Starts a game under the rules that its board carries."""

import time

from sweeper.model.game import Dealer, Game
from sweeper.model.played.recording import Recording
from sweeper.model.stopwatch import Clock


def start_game(dealer: Dealer, clock: Clock = time.perf_counter) -> Game:
    """Make a game to be played: on a new board, or on a `Deal` from a code, a file or Restart."""
    return Game(dealer, clock)


def resume_game(recording: Recording, clock: Clock, moves: int | None = None) -> Game:
    """Make a game to be played on, after all its moves or the first `moves`. Its clock stands."""
    return recording.replay_on(start_game(recording.deal, clock), moves)
