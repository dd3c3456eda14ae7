"""This sitting: the user's latest run of games, its best, and how it compares with the usual."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sweeper.controller.core import labels
from sweeper.controller.core.documents import Documents, Replays
from sweeper.controller.core.games.clock import now_ms
from sweeper.controller.core.history.analysis import load_recording
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.store import Store
from sweeper.controller.features.speed.following import Follower
from sweeper.locale import gettext, ngettext
from sweeper.locale.figures import figure
from sweeper.model.errors import SweeperError
from sweeper.model.options import Shape
from sweeper.model.played.metrics import Metric
from sweeper.model.text import plain_name, printable
from sweeper.storage.database import Database
from sweeper.storage.following import latest_games
from sweeper.storage.games.players import own_players, present_name
from sweeper.storage.games.rows import GameRow
from sweeper.storage.skills import speed_wins
from sweeper.training.advice_words import left_out_text
from sweeper.training.speed.peers import (
    USUAL_WINS,
    Pace,
    Style,
    in_main_style,
    pace_of,
    style_of,
    usual_pace,
)

_BREAK_MS = 3 * 3600 * 1000  # ends a sitting
_MOST_GAMES = 1000
_WINS_TO_COMPARE = 3
_ABOUT_USUAL = 0.03  # of the usual 3BV/s


@dataclass(frozen=True)
class Sitting:
    """Some games with no long break between them. Its figures are for its latest win's level."""

    games: Sequence[GameRow]  # the newest first, and at least one
    times: Mapping[int, int]  # when each was played or arrived, by its id
    usual_paces: Mapping[tuple[Shape, Style], Pace]  # from the wins before, where there are enough
    over: bool

    @property
    def shape(self) -> Shape:
        return next((game for game in self.games if game.speed_win), self.games[0]).level.shape

    @property
    def wins(self) -> list[GameRow]:
        shape = self.shape
        return [game for game in self.games if game.speed_win and game.level.shape == shape]

    @property
    def pace(self) -> Pace | None:
        wins = [win.figures for win in self.wins if win.figures.effective]
        return pace_of(in_main_style(wins)) if wins else None

    @property
    def usual(self) -> Pace | None:
        """What to hold `pace` against."""
        return self.usual_paces.get((self.shape, style_of([win.figures for win in self.wins])))

    def best(self, metric: Metric) -> dict[Shape, GameRow]:
        """Each level's best win by a metric. Of equals, the first that was played."""
        sign = 1 if metric.value.more_is_better else -1
        wins = (game for game in self.games if game.speed_win)
        worst_first = sorted(wins, key=lambda win: sign * (metric.of(win.figures) or 0))
        return {win.level.shape: win for win in worst_first}

    def lead(self, game: GameRow) -> float | None:
        """The share by which a win's 3BV/s is above the usual at its level."""
        usual = self.usual_paces.get((game.level.shape, style_of([game.figures])))
        speed = Metric.SPEED.of(game.figures)
        return speed / usual.speed - 1 if usual and speed and game.speed_win else None

    def comparison(self) -> str:
        """Say how the sitting compares with the usual, or what it would take to tell."""
        usual, pace = self.usual, self.pace
        if not self.wins and self._has_wins_left_out():
            return left_out_text()
        if not usual:
            return gettext("There are too few earlier wins at this level to compare with.")
        if not pace or len(self.wins) < _WINS_TO_COMPARE:
            return gettext("It takes three wins to tell how a sitting is going.")
        lead = pace.speed / usual.speed - 1
        if abs(lead) < _ABOUT_USUAL:
            return gettext("This sitting is at about your usual speed.")
        if lead > 0:
            text = gettext("This sitting is {percent} above your usual speed.")
        else:
            text = gettext("This sitting is {percent} below your usual speed.")
        return text.format(percent=figure(abs(lead), ".0%"))

    def _has_wins_left_out(self) -> bool:
        shape = self.shape
        cleared = (game for game in self.games if game.figures.result.cleared)
        return any(game.level.shape == shape and not game.speed_win for game in cleared)


def read_sitting(database: Database, arrivals: Mapping[int, int], now: int) -> Sitting | None:
    """Find the latest sitting. A game that was seen to arrive counts from that moment."""
    latest = latest_games(database, _MOST_GAMES, list(arrivals)[-_MOST_GAMES:])
    times = {game.id: arrivals.get(game.id, game.started) for game in latest}
    games: list[GameRow] = []
    for game in sorted(latest, key=lambda game: (times[game.id], game.started), reverse=True):
        if games and times[games[-1].id] - times[game.id] > _BREAK_MS:
            break
        if 0 < times[game.id] <= now + _BREAK_MS:  # others have no date, or a wrong one
            games.append(game)
    if not games:
        return None
    ids = {game.id for game in games}
    usual: dict[tuple[Shape, Style], Pace] = {}
    for shape in {game.level.shape for game in games}:
        wins = speed_wins(database, None, shape, USUAL_WINS + len(games))
        earlier = [win.figures for win in wins if win.id not in ids]
        usual |= {(shape, style): pace for style in Style if (pace := usual_pace(earlier, style))}
    return Sitting(games, times, usual, over=now - times[games[0].id] > _BREAK_MS)


class SittingPage(Observable):
    """What the page shows: the sitting, read again as games come in, and the followed folder."""

    def __init__(self, store: Store, jobs: Jobs, follower: Follower, documents: Documents) -> None:
        super().__init__()
        self.follower = follower
        self.sitting: Sitting | None = None
        self.loaded = False
        self._store = store
        self._jobs = jobs.separate()
        self._documents = documents
        self._others: list[str] = []  # the players in the folder who are not the user
        self._trouble = ""
        self._unsubscribe = [
            follower.subscribe(self.notify),
            follower.imported.subscribe(self.load),
        ]

    def load(self) -> None:
        database, arrivals = self._store.database, dict(self.follower.arrivals)
        names = [plain_name(name) for name in self.follower.names]

        def work(job: Job) -> tuple[Sitting | None, list[str]]:
            self._store.saver.flush()
            players = database.read(lambda db: {present_name(db, name) for name in names})
            others = sorted(players.difference(own_players(database)))
            return read_sitting(database, arrivals, now_ms()), others

        self._jobs.start("sitting", work, self._take, failed=self._fail)

    def review(self, game: int) -> None:
        self._jobs.start(
            "game",
            lambda job: load_recording(self._store.database, game),
            lambda recording: self._documents.show(Replays([recording])),
            failed=self._fail,
        )

    def close(self) -> None:
        for unsubscribe in self._unsubscribe:
            unsubscribe()
        self._jobs.cancel_all()

    def news(self) -> str:
        """The one thing that the player should know about the folder, if there is any."""
        follower = self.follower
        if trouble := self._trouble or follower.trouble:
            return trouble
        if count := follower.files_left:
            text = ngettext(
                "{count} file is left to read.", "{count} files are left to read.", count
            )
            return text.format(count=count)
        if follower.refused:
            name = os.path.relpath(follower.refused.file, follower.folder)
            return printable(f"{name}: {follower.refused.reason}")
        if self._others:
            text = gettext("Games by {name} are not counted as yours. Change that in Records.")
            return text.format(name=labels.player_name(self._others[0]))
        if (count := follower.caught_up) and not follower.arrivals:
            text = ngettext(
                "{count} earlier game has come in from this folder.",
                "{count} earlier games have come in from this folder.",
                count,
            )
            return text.format(count=count)
        return ""

    def _take(self, found: tuple[Sitting | None, list[str]]) -> None:
        (self.sitting, self._others), self._trouble, self.loaded = found, "", True
        self.notify()

    def _fail(self, error: SweeperError) -> None:
        self._trouble, self.loaded = str(error), True
        self.notify()
