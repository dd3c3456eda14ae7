"""The end of the program: the system's request to quit, and games that could not be saved."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from sweeper.controller.core.games.autosave import GameWriter
from sweeper.formats.files import about_file, write_file
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.locale import ngettext
from sweeper.model.game import Game
from sweeper.model.moves import Action, Move
from sweeper.model.played.recording import Recording
from sweeper.storage.saver import Saver


def on_shutdown(end: Callable[[], object]) -> None:
    """Call `end` on the main thread, once, when the system or the terminal says to quit."""

    def handle(number: int, frame: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)  # a logout sends both, and saving must finish
        end()

    signals = [signal.SIGTERM]
    if sys.platform != "win32":
        signals.append(signal.SIGHUP)
    for number in signals:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under `nohup`
            signal.signal(number, handle)


def unsaved_games(saver: Saver) -> list[Recording]:
    """Try to save everything, and return the games that failed. A lock makes this slow."""
    saver.flush()
    failed = [key for key in saver.failures() if isinstance(key, GameWriter)]
    return [writer.latest.recording for writer in failed if writer.latest]


def unsaved_warning(games: Sequence[Recording]) -> str:
    return ngettext(
        "{count} game could not be saved, and will be lost if you quit now.",
        "{count} games could not be saved, and will be lost if you quit now.",
        len(games),
    ).format(count=len(games))


def save_elsewhere(games: Sequence[Recording], folder: str) -> str:
    """Write each game to the folder as a replay, and return a sentence that says so."""
    replays = [
        game
        for game in map(_without_undos, games)
        if any(move.action is Action.OPEN for move in game.moves)
    ]
    for game in replays:
        path = os.path.join(os.path.expanduser(folder), f"sweeper-{game.started}.evf")
        with about_file(path):
            write_file(path, write_evf(game))
    return ngettext(
        "{count} game was saved as a replay in {folder}; import it to bring it back.",
        "{count} games were saved as replays in {folder}; import them to bring them back.",
        len(replays),
    ).format(count=len(replays), folder=folder)


def _without_undos(recording: Recording) -> Recording:
    """Leave out the moves that were undone, since a replay file has no undo.

    The game ends at its first loss, which stands in the history too.
    """
    game, moves, undo_to = Game(recording.deal), list[Move](), list[int]()
    for move in recording.moves:
        if game.over:
            break
        before = bytes(game.tiles)
        game.replay([move])
        if move.action is Action.UNDO:
            del moves[undo_to.pop() :]
            continue
        if game.tiles != before:
            undo_to.append(len(moves))
        moves.append(move)
    return replace(recording, moves=tuple(moves))
