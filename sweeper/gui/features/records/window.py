"""The Records window: statistics, rankings and history, for one player and level at a time."""

from functools import partial
from tkinter import ttk

from sweeper.controller.core.documents import Documents, Replays
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.history.players import PlayerEdit, Players
from sweeper.controller.core.labels import level_heading
from sweeper.controller.features.records.bookmark import Bookmark, Tab
from sweeper.controller.features.records.records import Levels, Records
from sweeper.gui.features.records.history import HistoryPage
from sweeper.gui.features.records.page import Page, PageHost
from sweeper.gui.features.records.player import PlayerDialog
from sweeper.gui.features.records.rankings import RankingsPage
from sweeper.gui.features.records.statistics import StatisticsPage
from sweeper.gui.kit.dialogs import Dialog, DialogHost, Offer
from sweeper.gui.kit.widgets import Chooser
from sweeper.locale import N_, gettext, ngettext
from sweeper.model.errors import SweeperError
from sweeper.model.options import Level
from sweeper.model.played.recording import Recording

_PAGE_SIZE = 940, 440
_AROUND_PAGE = 48, 200  # the rest of the window, its title bar and the task bar
_PAGES: dict[Tab, tuple[str, type[Page]]] = {
    Tab.STATISTICS: (N_("Statistics"), StatisticsPage),
    Tab.RANKINGS: (N_("Rankings"), RankingsPage),
    Tab.HISTORY: (N_("History"), HistoryPage),
}


class RecordsWindow(Dialog):
    """Holds the choices that the pages share. It opens as it was left, or on the history."""

    def __init__(
        self,
        host: DialogHost,
        games: Games,
        bookmark: Bookmark,
        housekeeping: Housekeeping,
        documents: Documents,
        history: bool = False,
    ) -> None:
        super().__init__(host, "records", gettext("Records"))
        self._clock, self._bookmark, self._documents = games.clock, bookmark, documents
        # A change goes on, and is told of if it fails, even after this window has closed.
        self._changes = Records(games, host.jobs, self._tell_failure)
        self._records = Records(games, self.jobs, self._tell_failure)
        self._players = Players()
        self._daily_levels = frozenset[Level]()
        self._housekeeping = housekeeping
        self._unsubscribe = housekeeping.subscribe(self._follow_housekeeping)
        bookmark.open(games.game.level, history)
        self._add_choices()
        self.page = self._new_page()
        self.finish(
            Offer(gettext("Delete…"), self._ask_to_delete),
            Offer(gettext("Close"), self.close),
            Offer(gettext("Replay"), lambda: self._replay(self.page.chosen[0])),
            focus=self.page.table or self.tabs,
        )
        self._add_player_choice()
        self.bind("<Delete>", lambda event: self._ask_to_delete())
        self._show_buttons()
        self._load_players()

    def destroy(self) -> None:
        self._unsubscribe()
        super().destroy()

    def _follow_tabs(self) -> None:
        tab = list(Tab)[self.tabs.index("current")]
        if tab is not self._bookmark.tab:
            self._bookmark.turn_to(tab)
            self._records.cancel_lists()
            self.page.destroy()
            self.page = self._new_page()
            self.tabs.focus_set()
            self._show_buttons()
            self._load_levels()

    def _add_choices(self) -> None:
        """Make the tabs, each empty until it is chosen, and the choosers beside them."""
        bookmark, self.tabs = self._bookmark, ttk.Notebook(self.body)
        for tab in Tab:
            self.tabs.add(ttk.Frame(self.tabs), text=gettext(_PAGES[tab][0]))
        self.tabs.select(list(Tab).index(bookmark.tab))
        self.tabs.pack()
        self.tabs.enable_traversal()
        self.tabs.bind("<<NotebookTabChanged>>", lambda event: self._follow_tabs())
        row = ttk.Frame(self.body)
        row.place(relx=1, anchor="ne")
        self.levels = Chooser[Level | None](row, self._level_label, self._choose, [bookmark.level])
        self.periods = Chooser(row, _period_label, self._choose, [False, True])
        self.periods.offer(self.periods.choices, bookmark.today)
        for chooser in (self.periods, self.levels):
            chooser.pack(side="right", padx=(self.theme.px(8), 0))

    def _add_player_choice(self) -> None:
        """Make the chooser of players, beside the buttons. It shows once any are imported."""
        row = self.buttons[0].master
        self._whose = ttk.Frame(row.master)
        self._whose.lower(row)
        label, viewed = (lambda player: self._players.label(player)), self._bookmark.player
        self.players = Chooser[str | None](self._whose, label, self._choose_player, [viewed])
        self.players.pack(side="left")
        self.edit = ttk.Button(self._whose, text=gettext("Edit Player…"), command=self._edit_player)

    def _new_page(self) -> Page:
        px, monitor, tab = self.theme.px, self._monitor(), self._bookmark.tab
        size = (
            min(px(_PAGE_SIZE[0]), monitor.width - px(_AROUND_PAGE[0])),
            min(px(_PAGE_SIZE[1]), monitor.height - px(_AROUND_PAGE[1])),
        )
        host = PageHost(
            self.theme, size, self._records, self._bookmark, self._replay, self._enable_buttons
        )
        page = _PAGES[tab][1](self.nametowidget(self.tabs.select()), host)
        page.pack()
        return page

    def _load_players(self) -> None:
        self._records.players(self._show_players)

    def _show_players(self, players: Players) -> None:
        self._players = players
        self._bookmark.suggest_player(players)
        self.players.offer([None, *players.names], self._bookmark.player)
        if players.names:
            self._whose.place(x=0, rely=1, anchor="sw")
        else:
            self._whose.place_forget()
        self._show_player()
        self._records.check_for_damage(self._tell_damage)

    def _choose_player(self) -> None:
        self._bookmark.choose_player(self.players.value)
        self._show_player()

    def _show_player(self) -> None:
        self._bookmark.player = self.players.value
        if self.players.value is None:
            self.edit.pack_forget()
        else:
            self.edit.pack(side="left", padx=self.theme.px(8))
        self._load_levels()
        self._housekeeping.hurry(self.players.value)

    def _follow_housekeeping(self) -> None:
        if self._housekeeping.progress is None:
            self.page.show_judged_losses()

    def _load_levels(self) -> None:
        self._records.levels(self.players.value, self._show_levels)

    def _show_levels(self, known: Levels) -> None:
        bookmark, self._daily_levels = self._bookmark, known.daily
        levels = bookmark.offer_levels(known.played, known.won)
        if bookmark.tab is Tab.HISTORY:
            self.levels.offer([None, *levels], bookmark.selection.level)
        else:
            self.levels.offer(levels, bookmark.level)
        self.page.load()

    def _level_label(self, level: Level | None) -> str:
        return level_heading(level, level in self._daily_levels) if level else gettext("All levels")

    def _choose(self) -> None:
        bookmark = self._bookmark
        bookmark.choose_level(self.levels.value)
        bookmark.today, bookmark.game = self.periods.value, None
        self.page.load()

    def _show_buttons(self) -> None:
        _, close, _ = self.buttons
        for button in self.buttons:
            button.pack_forget()
        for button in self.buttons if self.page.table else [close]:
            button.pack(side="left", padx=(self.theme.px(8), 0))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        (delete, _, replay), chosen = self.buttons, self.page.chosen
        delete.state(["!disabled" if self._records.deletable(chosen) else "disabled"])
        replay.state(["!disabled" if chosen else "disabled"])

    def _replay(self, game: int) -> None:
        def show(recording: Recording) -> None:
            self._clock.pause()  # so that closing the window does not start the clock
            self.host.close_all()
            self.host.root.focus_force()
            self._documents.show(Replays([recording]))

        self._bookmark.game = game
        self._records.recording(game, show)

    def _ask_to_delete(self) -> None:
        if ids := self._records.deletable(self.page.chosen):
            question = ngettext(
                "Delete {count} game? This cannot be undone.",
                "Delete {count} games? This cannot be undone.",
                len(ids),
            )
            delete = Offer(gettext("Delete"), partial(self._changes.delete, ids, self._reload))
            self.host.confirm(gettext("History"), question.format(count=len(ids)), delete)

    def _edit_player(self) -> None:
        def edit(change: PlayerEdit) -> None:
            self._bookmark.choose_player(change.new)
            self._changes.edit_player(change, self._reload)

        if (player := self.players.value) is not None:
            delete = partial(self._changes.delete_player, done=self._reload)
            PlayerDialog(self.host, self._players, player, edit, delete)

    def _reload(self) -> None:
        if self in self.host.open_dialogs:
            self._load_players()

    def _tell_failure(self, error: SweeperError) -> None:
        self.host.tell(gettext("Records"), str(error))

    def _tell_damage(self, notices: list[str]) -> None:
        if notices:
            self.host.tell(gettext("Saved Games"), "\n\n".join(notices))


def _period_label(today: bool) -> str:
    return gettext("Today") if today else gettext("All time")
