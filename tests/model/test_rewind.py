import random
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import record
from sweeper.model.played.rewind import RewindableGame
from tests.support import boards, random_play

STATE = ("tiles", "status", "cells_left", "moves", "ms", "can_undo", "ever_flagged", "ever_lost")


def state(game):
    return {name: getattr(game, name) for name in STATE}


@given(boards(), st.integers(0, 10**6))
def test_winding_to_any_move_equals_replaying_to_it(dealt, seed):
    chance, recording = random.Random(seed), record(random_play(dealt, seed, undo=True))
    moves = list(recording.moves)
    for _ in range(3):  # also undos that have nothing to take back, and runs of them
        at = chance.randrange(len(moves) + 1)
        moves.insert(at, Move(moves[at - 1].ms if at else 0, Action.UNDO, None))
    recording = replace(recording, moves=tuple(moves))
    game, changes = RewindableGame(dealt, moves), []
    game.subscribe(changes.append)
    for _ in range(15):
        before, wanted = bytes(game.tiles), chance.randrange(-1, len(moves) + 2)
        game.wind_to(wanted)
        assert game.at == max(0, min(wanted, len(moves)))
        assert state(game) == state(recording.game(game.at))
        differing = {cell for cell, tile in enumerate(before) if game.tiles[cell] != tile}
        assert differing <= set(changes.pop().cells) and not changes
