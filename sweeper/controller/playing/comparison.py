"""How a win compares with the player's others."""

from typing import NamedTuple

from sweeper.controller import labels
from sweeper.controller.session import Session
from sweeper.controller.standing import why_no_record
from sweeper.locale import N_, gettext
from sweeper.model.played.metrics import Result
from sweeper.model.standing import Standing
from sweeper.storage.games.browsing import games_with_ids
from sweeper.storage.games.rows import GameRow
from sweeper.storage.games.statistics import BEST_TIMES, best_games

_PLACES = (N_("2nd best"), N_("3rd best"), N_("4th best"), N_("5th best"))


class Comparison(NamedTuple):
    """A win beside the player's others."""

    headline: str = ""  # a few words, to follow the time
    sentence: str = ""
    record: bool = False


class Comparer:
    """Takes what it needs when made, so that `compare` can run on any thread."""

    def __init__(self, session: Session) -> None:
        self._database, self._saver = session.database, session.saver
        self._kept, self._standing = session.kept, session.kept.standing

    def compare(self) -> Comparison:
        if self._standing is not Standing.RANKED:
            return Comparison(sentence=why_no_record(self._standing))
        self._saver.flush()
        game_id = self._kept.id
        for game in games_with_ids(self._database, [] if game_id is None else [game_id]):
            if game.standing is not Standing.RANKED:  # another copy gave the board away
                return Comparison(sentence=why_no_record(game.standing))
            if game.figures.result is Result.WON:  # or else the win could not be saved
                return self._rank(game)
        return Comparison()

    def _rank(self, game: GameRow) -> Comparison:
        best = best_games(self._database, game.level, None, False, BEST_TIMES)
        if not best:
            return Comparison()
        level = labels.level_title(game.level)
        if best == (game,):
            text = gettext("New record for {level}: your first win!").format(level=level)
            return Comparison(gettext("New record!"), text, record=True)
        if best[0] == game:
            gain = labels.duration(best[1].figures.ms - game.figures.ms)
            text = gettext("New record for {level}: {gain} faster!").format(level=level, gain=gain)
            return Comparison(gettext("New record!"), text, record=True)
        text = gettext("Your best for {level} is {time}.")
        text = text.format(level=level, time=labels.game_time(best[0]))
        if best_games(self._database, game.level, None, True, 1) == (game,):
            return Comparison(gettext("No-flag record!"), text, record=True)
        if game in best:
            return Comparison(gettext(_PLACES[best.index(game) - 1]), text)
        behind = game.figures.ms - best[0].figures.ms
        gap = labels.duration(behind, decimals=1 if behind >= 100 else 3)
        return Comparison(gettext("{gap} off your best").format(gap=gap), text)
