"""What the Records window is looking at. It outlives the window, which opens there again."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, time
from enum import Enum

from sweeper.controller.core.games.clock import local_date
from sweeper.controller.core.history.players import Players
from sweeper.model.options import STANDARD_SHAPES, Level
from sweeper.model.played.metrics import Metric
from sweeper.storage.games.browsing import Selection
from sweeper.storage.games.rankings import Wins


class Tab(Enum):
    """The pages of the Records window."""

    STATISTICS = "statistics"
    RANKINGS = "rankings"
    HISTORY = "history"


@dataclass
class Bookmark:
    """The player, level and period that all the pages share, and each page's own choices."""

    player: str | None = None  # None for the user
    level: Level = Level(STANDARD_SHAPES["beginner"])  # noqa: RUF009 (a Level cannot change)
    today: bool = False
    tab: Tab = Tab.STATISTICS
    ranking: Metric = Metric.TIME
    flagless: bool = False  # the rankings take only games without a flag
    all_levels: bool = True  # the history lists every level
    filters: Selection = field(default_factory=Selection)  # the history's other choices
    game: int | None = None  # the one that was watched last
    _in_play: Level | None = None
    _player_chosen: bool = False  # by the user, and so kept
    _seeks_a_win: bool = True  # the level is only a guess, and gives way to one that was won

    def open(self, in_play: Level, history: bool) -> None:
        """Begin a visit. The level follows the game, if that has changed level since the last."""
        if in_play != self._in_play:
            self.level = self._in_play = in_play
            self._seeks_a_win = True
        if history:
            self.tab = Tab.HISTORY
        elif self.tab is Tab.HISTORY:
            self.tab = Tab.STATISTICS

    def turn_to(self, tab: Tab) -> None:
        """Go to another page, which keeps the level."""
        if tab is not self.tab:
            self.tab, self.all_levels, self.game = tab, False, None

    def suggest_player(self, players: Players) -> None:
        """Move to a player who has something to show, unless the user has chosen one."""
        player = None if self.tab is Tab.HISTORY and players.user_played else players.first
        if not self._player_chosen and player != self.player:
            self.player, self._seeks_a_win = player, True

    def choose_player(self, player: str | None) -> None:
        self.player, self._player_chosen, self._seeks_a_win = player, True, True

    def offer_levels(self, played: Sequence[Level], won: Sequence[Level]) -> list[Level]:
        """List the levels to choose from, and move to the nearest if this one has nothing."""
        levels = list(played)
        if self._in_play and self._in_play not in levels and (self.player is None or not levels):
            levels.insert(0, self._in_play)
        wanted = (won or played or levels) if self._seeks_a_win else levels
        if wanted and self.level not in wanted:
            alike = (level for level in wanted if level.shape == self.level.shape)
            self.level = next(alike, wanted[0])
        self._seeks_a_win = self._seeks_a_win and not won
        return levels

    def choose_level(self, level: Level | None) -> None:
        """Look at a level. In the history, None stands for all of them."""
        self.level, self.all_levels = level or self.level, level is None
        self._seeks_a_win = False

    @property
    def since(self) -> int:
        """The date from which games count: the last local midnight, or 0 for all time."""
        return round(1000 * datetime.combine(local_date(), time()).timestamp()) if self.today else 0

    @property
    def wins(self) -> Wins:
        return Wins(self.level, self.player, self.flagless, self.since)

    @property
    def selection(self) -> Selection:
        level = None if self.all_levels else self.level
        return replace(self.filters, player=self.player, level=level, since=self.since)
