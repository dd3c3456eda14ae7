"""The player's questions about the history. Each is answered by a worker."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from sweeper.controller.jobs import Job, Jobs
from sweeper.controller.session import Session
from sweeper.locale import gettext, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.options import Level
from sweeper.model.played.recording import Recording
from sweeper.storage.database import Database
from sweeper.storage.games import browsing, statistics
from sweeper.storage.games.browsing import Selection
from sweeper.storage.games.history import load_game
from sweeper.storage.games.rows import GameRow, count_damaged_games
from sweeper.storage.games.statistics import LevelStatistics
from sweeper.storage.games.unfinished import claimed_games

if TYPE_CHECKING:  # these are loaded when they are first needed
    from sweeper.controller.history.importing import ImportReport
    from sweeper.training.report import SkillsReport

T = TypeVar("T")


class Listing(NamedTuple):
    """The games that a selection matches."""

    ids: list[int]
    records: frozenset[int]  # each level's best time, with flags and without


class Bookmark:
    """Where the player left the history, so that its dialogs open there again."""

    def __init__(self) -> None:
        self.player: str | None = None  # whose imported games they show
        self.selection = Selection()
        self.game: int | None = None  # the one that was watched last

    def select(self, selection: Selection) -> None:
        """Another list starts from its top."""
        if selection != self.selection:
            self.selection, self.game = selection, None


def require_player(player: str | None, players: Sequence[str]) -> None:
    if player is not None and player not in players:
        text = gettext("No games of {name!r} were imported; `sweeper stats` lists the players.")
        raise SweeperError(text.format(name=player))


def damage_report(database: Database) -> str:
    """A sentence on the games that are left out of the history, if there are any."""
    count = count_damaged_games(database)
    text = ngettext(
        "{count} game in the history is damaged and is left out; the others are whole.",
        "{count} games in the history are damaged and are left out; the others are whole.",
        count,
    )
    return text.format(count=count) if count else ""


class Records:
    """Reads and changes the history. A newer question of a kind replaces an unanswered one."""

    def __init__(self, session: Session, jobs: Jobs) -> None:
        self._session = session
        self._database = session.database
        self._jobs = jobs

    @property
    def game_in_progress(self) -> int | None:
        return None if self._session.game.over else self._session.kept.id

    @property
    def loading(self) -> bool:
        """A list of games, or a page of one, is on its way."""
        return self._jobs.busy("select") or self._jobs.busy("games")

    @property
    def loading_skills(self) -> bool:
        return self._jobs.busy("skills")

    def players(self, done: Callable[[list[str]], object]) -> None:
        self._ask("players", lambda: statistics.imported_players(self._database), done)

    def levels(self, player: str | None, done: Callable[[list[Level]], object]) -> None:
        self._ask("levels", lambda: statistics.levels_played(self._database, player), done)

    def figures(
        self, level: Level, player: str | None, done: Callable[[LevelStatistics], object]
    ) -> None:
        self._ask(
            "figures", lambda: statistics.level_statistics(self._database, level, player), done
        )

    def skills(self, player: str | None, done: Callable[[SkillsReport], object]) -> None:
        from sweeper.controller.history.skills import skills_report

        self._jobs.start("skills", lambda job: skills_report(self._database, player), done)

    def check_for_damage(self, done: Callable[[list[str]], object]) -> None:
        """Look for damaged games. `done` gets the notices that have not been told yet."""
        notices = self._session.notices

        def tell(sentence: str) -> None:
            if sentence:
                notices.add(sentence)
            done(notices.take())

        self._ask("damage", lambda: damage_report(self._database), tell)

    def import_files(
        self,
        paths: Sequence[str],
        done: Callable[[ImportReport], object],
        progress: Callable[[float], object],
    ) -> None:
        from sweeper.controller.history.importing import ImportReport, import_replays

        self._jobs.start(
            "import",
            lambda job: import_replays(self._database, paths, job.progress),
            done,
            slow=progress,
            failed=lambda error: done(ImportReport(0, 0, [], str(error))),
        )

    def select(self, selection: Selection, done: Callable[[Listing], object]) -> None:
        database, player = self._database, selection.player

        def work() -> Listing:
            records = (
                game.id
                for level in statistics.levels_played(database, player)
                for flagless in (False, True)
                for game in statistics.best_games(database, level, player, flagless, 1)
            )
            hidden = claimed_games(database) - self._session.own_games  # another copy plays them
            ids = [
                game for game in browsing.select_games(database, selection) if game not in hidden
            ]
            return Listing(ids, frozenset(records))

        self._jobs.cancel("games")
        self._ask("select", work, done)

    def games(self, ids: Sequence[int], done: Callable[[list[GameRow]], object]) -> None:
        self._jobs.start("games", lambda job: browsing.games_with_ids(self._database, ids), done)

    def recording(
        self,
        game: int,
        done: Callable[[Recording], object],
        failed: Callable[[SweeperError], object],
    ) -> None:
        def work(job: Job) -> Recording:
            if recording := load_game(self._database, game):
                return recording
            raise SweeperError(gettext("That game's moves are damaged, so it cannot be replayed."))

        self._jobs.start("recording", work, done, failed=failed)

    def deletable(self, ids: Sequence[int]) -> list[int]:
        """The game in progress stays: its next move would store it again."""
        return [game for game in ids if game != self.game_in_progress]

    def delete(self, ids: Sequence[int], done: Callable[[None], object]) -> None:
        doomed = self.deletable(ids)
        self._session.forget(doomed)
        self._ask("delete", lambda: browsing.delete_games(self._database, doomed), done)

    def delete_player(self, player: str, done: Callable[[None], object]) -> None:
        self._ask("delete", lambda: browsing.delete_player(self._database, player), done)

    def _ask(self, name: str, query: Callable[[], T], done: Callable[[T], object]) -> None:
        def work(job: Job) -> T:
            self._session.saver.flush()
            return query()

        self._jobs.start(name, work, done)
