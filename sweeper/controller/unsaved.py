"""Games that could not be saved, when the player quits."""

import os
from collections.abc import Sequence
from itertools import takewhile

from sweeper.formats.files import about_file, write_file
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.locale import ngettext
from sweeper.model.moves import Action
from sweeper.model.played.recording import Recording


def unsaved_warning(games: Sequence[Recording]) -> str:
    return ngettext(
        "{count} game could not be saved, and will be lost if you quit now.",
        "{count} games could not be saved, and will be lost if you quit now.",
        len(games),
    ).format(count=len(games))


def save_elsewhere(games: Sequence[Recording], folder: str) -> str:
    """Write each game to the folder as a replay, and return a sentence that says so."""
    for game in games:
        # A replay file has no undo. The game up to the first one is what the history counts.
        moves = tuple(takewhile(lambda move: move.action is not Action.UNDO, game.moves))
        path = os.path.join(os.path.expanduser(folder), f"sweeper-{game.started}.evf")
        with about_file(path):
            write_file(path, write_evf(game._replace(moves=moves)))
    return ngettext(
        "{count} game was saved as a replay in {folder}; import it to bring it back.",
        "{count} games were saved as replays in {folder}; import them to bring them back.",
        len(games),
    ).format(count=len(games), folder=folder)
