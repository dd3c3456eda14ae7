"""The player's questions about the history, and changes to it. Each is handled by a worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.history.analysis import load_recording
from sweeper.controller.core.history.importing import ImportReport, import_replays
from sweeper.controller.core.history.players import PlayerEdit, Players, load_players
from sweeper.controller.core.jobs import Job, Jobs
from sweeper.locale import ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.options import Level
from sweeper.model.played.metrics import Metric
from sweeper.model.played.recording import Recording
from sweeper.model.progress import OnProgress
from sweeper.storage.database import Database
from sweeper.storage.games import browsing, players, rankings, statistics
from sweeper.storage.games.browsing import Selection
from sweeper.storage.games.rankings import Wins
from sweeper.storage.games.rows import GameRow, count_damaged_games
from sweeper.storage.games.statistics import LevelStatistics
from sweeper.storage.games.unfinished import claimed_games

T = TypeVar("T")
_LISTS = ("figures", "ranking", "select", "games")  # the jobs that fill a page
Failed = Callable[[SweeperError], object]


@dataclass(frozen=True)
class Listing:
    """The games that a selection matches."""

    ids: list[int]
    records: frozenset[int]  # each level's best time, with flags and without


@dataclass(frozen=True)
class Levels:
    """The levels on which a player has games."""

    played: list[Level]
    won: list[Level]  # the one with the most wins first
    daily: frozenset[Level]  # those that hold only daily boards


def damage_report(database: Database) -> str:
    """Say how many games are left out of the history as damaged, if any are."""
    count = count_damaged_games(database)
    text = ngettext(
        "{count} game in the history is damaged and is left out; the others are whole.",
        "{count} games in the history are damaged and are left out; the others are whole.",
        count,
    )
    return text.format(count=count) if count else ""


class Records:
    """Reads and changes the history. A newer question of a kind replaces an unanswered one.

    What cannot be done is told to `failed`, as a sentence for the player.
    """

    def __init__(self, games: Games, jobs: Jobs, failed: Failed | None = None) -> None:
        self._games = games
        self._database = games.store.database
        self._jobs = jobs
        self._failed = failed

    @property
    def game_in_progress(self) -> int | None:
        return None if self._games.game.over else self._games.autosave.id

    @property
    def loading(self) -> bool:
        """Whether figures or a list of games are on their way."""
        return any(map(self._jobs.busy, _LISTS))

    def cancel_lists(self) -> None:
        """Drop the figures and lists that are on their way."""
        self._jobs.cancel(*_LISTS)

    def players(self, done: Callable[[Players], object]) -> None:
        self._ask("players", lambda: load_players(self._database), done)

    def levels(self, player: str | None, done: Callable[[Levels], object]) -> None:
        def work() -> Levels:
            played = statistics.levels_played(self._database, player)
            won = statistics.levels_won(self._database, player)
            return Levels(played, won, statistics.daily_levels(self._database, player))

        self._ask("levels", work, done)

    def figures(
        self,
        level: Level,
        player: str | None,
        done: Callable[[LevelStatistics], object],
        since: int = 0,
    ) -> None:
        def work() -> LevelStatistics:
            return statistics.level_statistics(self._database, level, player, since)

        self._ask("figures", work, done)

    def ranking(self, wins: Wins, metric: Metric, done: Callable[[list[GameRow]], object]) -> None:
        self._ask(
            "ranking", lambda: rankings.ranking_with_others(self._database, wins, metric), done
        )

    def select(self, selection: Selection, done: Callable[[Listing], object]) -> None:
        database, player = self._database, selection.player

        def work() -> Listing:
            records = (
                game.id
                for level in statistics.levels_played(database, player)
                for flagless in (False, True)
                for game in rankings.fastest(database, Wins(level, player, flagless))
            )
            hidden = claimed_games(database) - self._games.own_ids  # another copy plays them
            ids = browsing.select_games(database, selection)
            return Listing([game for game in ids if game not in hidden], frozenset(records))

        self._jobs.cancel("games")
        self._ask("select", work, done)

    def games(self, ids: Sequence[int], done: Callable[[list[GameRow]], object]) -> None:
        self._ask("games", lambda: browsing.games_with_ids(self._database, ids), done)

    def recording(self, game: int, done: Callable[[Recording], object]) -> None:
        self._ask("recording", partial(load_recording, self._database, game), done)

    def check_for_damage(self, done: Callable[[list[str]], object]) -> None:
        """Look for damaged games. `done` gets the notices that have not been told yet."""
        notices = self._games.store.notices

        def tell(sentence: str) -> None:
            if sentence:
                notices.add(sentence)
            done(notices.take())

        self._ask("damage", lambda: damage_report(self._database), tell)

    def import_files(
        self,
        paths: Sequence[str],
        done: Callable[[ImportReport], object],
        progress: OnProgress,
        encoding: str | None = None,
        instead_of: str | None = None,
    ) -> None:
        """Import on a worker. The code pages are as for `import_replays`."""
        self._jobs.start(
            "import",
            lambda job: import_replays(self._database, paths, job.progress, encoding, instead_of),
            done,
            slow=progress,
            failed=lambda error: done(ImportReport(0, 0, [], str(error))),
        )

    def deletable(self, ids: Sequence[int]) -> list[int]:
        """Leave out the game in progress, whose next move would store it again."""
        return [game for game in ids if game != self.game_in_progress]

    def delete(self, ids: Sequence[int], done: Callable[[], object]) -> None:
        doomed = self.deletable(ids)
        self._games.forget(doomed)
        self._change(lambda: browsing.delete_games(self._database, doomed), done)

    def delete_player(self, player: str, done: Callable[[], object]) -> None:
        self._change(lambda: players.delete_player(self._database, player), done)

    def edit_player(self, edit: PlayerEdit, done: Callable[[], object]) -> None:
        self._change(
            lambda: players.edit_player(self._database, edit.old, edit.new, edit.own), done
        )

    def _change(self, change: Callable[[], None], done: Callable[[], object]) -> None:
        self._ask("change", change, lambda nothing: done())

    def _ask(self, name: str, query: Callable[[], T], done: Callable[[T], object]) -> None:
        def work(job: Job) -> T:
            self._games.store.saver.flush()
            return query()

        self._jobs.start(name, work, done, failed=self._failed)
