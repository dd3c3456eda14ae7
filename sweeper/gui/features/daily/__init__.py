"""The daily board in the window: its menu entry, its line under a new board, and its calendar."""

from datetime import date
from functools import partial
from tkinter import ttk

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.features.daily import follow_daily_boards, words
from sweeper.controller.features.daily.attempts import Daily
from sweeper.gui.features.daily.calendar import Calendar
from sweeper.gui.kit.dialogs import Dialog, DialogHost
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import Shell
from sweeper.gui.shell.stage import Stage
from sweeper.locale import gettext


def setup(shell: Shell) -> None:
    daily = follow_daily_boards(shell.session, shell.stage.loading)

    def menu_entries() -> list[Entry]:
        return [Item(gettext("Today's Board"), lambda: daily.play(daily.today))]

    shell.menus.add(Section.NEW_GAME, menu_entries)
    theme = shell.window.theme
    shell.page_panels.append(partial(Calendar, theme=theme, daily=daily, play=daily.play))
    TodayLink(shell.stage, shell.dialogs, shell.session.games, daily)


class TodayLink(ttk.Label):
    """A quiet line about today's board and the run of days. It is gone while a game runs.

    A click plays the board or, once that is done, shows the calendar.
    """

    def __init__(self, stage: Stage, dialogs: DialogHost, games: Games, daily: Daily) -> None:
        super().__init__(stage.window.root, name="today", style="Link.TLabel", cursor="hand2")
        self._stage = stage
        self._dialogs = dialogs
        self._games = games
        self._daily = daily
        self.bind("<ButtonRelease-1>", lambda event: self._follow())
        stage.subscribe(self._update)

    def _update(self) -> None:
        strip = self._stage.window.strip
        if self._stage.at_game and not self._games.game.running and not strip.detail["text"]:
            self.configure(text=words.today_line(self._daily))
            self.place(in_=strip.detail, relx=0.5, rely=0.5, anchor="center")
            self.lift(strip)  # and so stays under a card that grows over the strip
        else:
            self.place_forget()

    def _follow(self) -> None:
        if self._daily.is_done(self._daily.today):
            CalendarDialog(self._dialogs, self._daily)
        else:
            self._daily.play(self._daily.today)


class CalendarDialog(Dialog):
    """The calendar on its own. Choosing a day closes it."""

    def __init__(self, host: DialogHost, daily: Daily) -> None:
        super().__init__(host, "calendar", gettext("The daily board"))
        self._daily = daily
        panel = ttk.Frame(self.body, style="Panel.TFrame", padding=self.theme.px(14))
        panel.pack()
        self.calendar = Calendar(panel, self.theme, daily, self._play)
        self.calendar.pack()
        self.finish()

    def _play(self, day: date) -> None:
        self.close()
        self._daily.play(day)
