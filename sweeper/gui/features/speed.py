"""The page for this sitting, on which a folder of replays is chosen and followed."""

import time
import tkinter as tk
from collections.abc import Callable
from os.path import normpath
from tkinter import ttk
from tkinter.font import nametofont
from typing import Literal

from sweeper.controller.core import labels
from sweeper.controller.core.documents import OwnSkills
from sweeper.controller.core.settings import NEWCOMER
from sweeper.controller.features.speed.following import Follower
from sweeper.controller.features.speed.sitting import Sitting, SittingPage
from sweeper.gui.kit.file_dialogs import ask_for_folder
from sweeper.gui.kit.fonts import BOLD, HEADLINE, LARGE, SMALL
from sweeper.gui.kit.theme import Theme
from sweeper.gui.shell.menus import Item, Section
from sweeper.gui.shell.shell import Shell
from sweeper.gui.shell.stage import FullWindowScene, Stage
from sweeper.locale import gettext, ngettext
from sweeper.locale.figures import figure
from sweeper.model.played.metrics import Metric, Result
from sweeper.model.text import printable
from sweeper.storage.games.rows import GameRow
from sweeper.training.advice_words import pace_table

_GAP, _PADDING, _SUMMARY_WIDTH = 10, 12, 216
_LEVEL_COLUMN = 1  # the last with words in it, and the one that gives way in a narrow window
_SPARE_COLUMNS = (3, 0)  # a narrow window leaves out the 3BV, and then the time of day
_BESTS = (Metric.TIME, Metric.SPEED)


def setup(shell: Shell) -> None:
    session, stage = shell.session, shell.stage
    follower = Follower(session.store.database, shell.jobs, lambda: shell.housekeeping.clock_runs)

    def choose_folder() -> None:
        if folder := ask_for_folder(shell.dialogs, gettext("Follow a Folder")):
            follower.follow(folder)

    def open_page() -> None:
        page = SittingPage(session.store, shell.jobs, follower, session.documents)
        stage.show(SittingScene(stage, page, choose_folder))

    def take_new_games() -> None:
        if session.settings[NEWCOMER]:  # whoever has replays needs no first lesson
            session.settings[NEWCOMER] = False
        if not follower.files_left:
            shell.housekeeping.hurry()

    follower.imported.subscribe(take_new_games)
    shell.menus.add(Section.LEARN, lambda: [Item(gettext("Follow a Folder"), open_page)])
    shell.closing.subscribe(follower.close)


class SittingScene(FullWindowScene):
    """Draws a SittingPage: the games on the left, their summary on the right, the folder below."""

    def __init__(self, stage: Stage, page: SittingPage, choose: Callable[[], object]) -> None:
        super().__init__(stage, page)
        self.page = page
        self._choose_folder = choose

    def enter(self) -> None:
        self.page.load()
        super().enter()

    def fill(self) -> None:
        page, sitting, folder = self.page, self.page.sitting, self.page.follower.folder
        # Translators: a sitting is a run of games with no long break.
        self.title["text"] = gettext("This Sitting")
        if sitting and sitting.over:
            date = labels.date(sitting.times[sitting.games[0].id])
            self.title["text"] = gettext("Your last sitting: {date}").format(date=date)
        invitation = gettext(
            "Play in the program that you like best, and keep Sweeper open beside it. "
            "Choose the folder where it saves your replays, and each game will appear here."
        )
        following = gettext("Following {folder}").format(folder=printable(normpath(folder or "")))
        self.folder["text"] = invitation if folder is None else following
        self.news["text"] = page.news()
        self.choose["text"] = gettext("Choose Folder…") if folder is None else gettext("Change…")
        self.choose["style"] = "Card.Accent.TButton" if folder is None else "Card.TButton"
        for widget, shown in ((self.news, page.news()), (self.stop, folder is not None)):
            (widget.grid if shown else widget.grid_remove)()
        self.games.show(sitting)
        self.summary.show(sitting, page.loaded)

    def build(self) -> None:
        frame, theme, px = self.frame, self.window.theme, self.window.theme.px
        frame.configure(padding=px(_PADDING))
        frame.columnconfigure(0, weight=1)
        frame.rowconfigure(1, weight=1)
        self.title = ttk.Label(frame, font=HEADLINE)
        self.title.grid(row=0, column=0, sticky="w")
        self._build_buttons().grid(row=0, column=1, sticky="e")
        self.games = _GameList(frame, theme, self.page.review)
        self.games.frame.grid(row=1, column=0, sticky="nsew", pady=px(_GAP), padx=(0, px(_GAP)))
        self.summary = _Summary(frame, theme)
        self.summary.grid(row=1, column=1, sticky="nsew", pady=px(_GAP))
        self._build_folder_panel().grid(row=2, columnspan=2, sticky="ew")

    def _build_buttons(self) -> ttk.Frame:
        buttons, documents = ttk.Frame(self.frame), self.stage.documents
        ttk.Button(buttons, text=gettext("Close"), command=self.stage.go_back).pack(side="right")
        self.skills = ttk.Button(buttons, text=gettext("My Skills"))
        self.skills["command"] = lambda: documents.show(OwnSkills())
        if documents.can_show(OwnSkills):
            self.skills.pack(side="right", padx=(0, self.window.theme.px(6)))
        return buttons

    def _build_folder_panel(self) -> ttk.Frame:
        px = self.window.theme.px
        panel = ttk.Frame(self.frame, style="Panel.TFrame", padding=px(_PADDING))
        panel.columnconfigure(0, weight=1)
        self.folder = ttk.Label(panel, style="Card.TLabel", width=1)
        self.news = ttk.Label(panel, style="Card.TLabel", font=BOLD, width=1)
        for row, label in enumerate((self.folder, self.news)):
            label.grid(row=row, column=0, sticky="ew")
            label.bind("<Configure>", lambda event: event.widget.config(wraplength=event.width))
        self.stop = ttk.Button(panel, text=gettext("Stop Following"), style="Card.TButton")
        self.stop["command"] = lambda: self.page.follower.follow(None)
        self.choose = ttk.Button(panel, command=self._choose_folder)
        for column, button in enumerate((self.stop, self.choose), 1):
            button.grid(row=0, column=column, rowspan=2, padx=(px(_GAP), 0))
        return panel


class _GameList(ttk.Treeview):
    """The sitting's games, the newest on top. A click or Enter reviews one."""

    def __init__(self, parent: tk.Misc, theme: Theme, review: Callable[[int], object]) -> None:
        self.frame = ttk.Frame(parent)
        widths = {
            # Translators: a column with the time of day at which each game was played.
            gettext("At"): 54,
            gettext("Level"): 110,
            gettext("Result"): 100,
            "3BV": 58,
            "3BV/s": 68,
            # Translators: a column with how far each game's 3BV/s is above or below the usual.
            gettext("vs. usual"): 56,
        }
        super().__init__(self.frame, columns=list(range(len(widths))), show="headings", height=1)
        self.configure(selectmode="browse", cursor="hand2")
        for column, (heading, width) in enumerate(widths.items()):
            width = max(theme.px(width), nametofont(BOLD, self).measure(heading) + theme.px(_GAP))
            side: Literal["w", "e"] = "w" if column <= _LEVEL_COLUMN else "e"
            self.heading(column, text=heading, anchor=side)
            self.column(column, width=width, anchor=side, stretch=column == _LEVEL_COLUMN)
        self.tag_configure("best", font=BOLD)
        for result in (Result.LOST, Result.CLEARED):
            self.tag_configure(result.value, foreground=theme.colours.faint_text)
        bar = ttk.Scrollbar(self.frame, command=self.yview, takefocus=0)
        self.configure(yscrollcommand=bar.set)
        bar.pack(side="right", fill="y")
        self.place(relwidth=1, relheight=1, width=-bar.winfo_reqwidth())
        self._review = review
        self._shown: Sitting | None = None
        self._widths = {column: self.column(column, "width") for column in range(len(widths))}
        self._padding = theme.px(_GAP)
        self.bind("<Configure>", lambda event: self._fit_columns())
        self.bind("<ButtonRelease-1>", self._review_clicked)
        self.bind("<Return>", lambda event: self.focus() and review(int(self.focus())))

    def show(self, sitting: Sitting | None) -> None:
        if sitting is self._shown:
            return
        self._shown = sitting
        self.delete(*self.get_children())
        if sitting:
            best_times, best_speeds = map(sitting.best, _BESTS)
            for game in sitting.games:
                stars = [best.get(game.level.shape) is game for best in (best_times, best_speeds)]
                tag = "best" if any(stars) else game.figures.result.value
                values = _row(sitting, game, *stars)
                self.insert("", "end", game.id, values=values, tags=tag)
            self.focus(sitting.games[0].id)
            measure = nametofont(BOLD, self).measure
            names = {self.set(game.id, _LEVEL_COLUMN) for game in sitting.games}
            widest = max(map(measure, names)) + self._padding
            self._widths[_LEVEL_COLUMN] = max(widest, self._widths[_LEVEL_COLUMN])
            self._fit_columns()

    def _fit_columns(self) -> None:
        shown = dict(self._widths)
        for column in _SPARE_COLUMNS:
            if sum(shown.values()) > self.winfo_width():
                del shown[column]
        self["displaycolumns"] = list(shown)
        others = sum(shown.values()) - shown[_LEVEL_COLUMN]
        self.column(_LEVEL_COLUMN, width=max(1, self.winfo_width() - others - self._padding // 2))

    def _review_clicked(self, event: "tk.Event[ttk.Treeview]") -> None:
        if self.identify_region(event.x, event.y) == "cell":
            self._review(int(self.identify_row(event.y)))


def _row(sitting: Sitting, game: GameRow, best_time: bool, best_speed: bool) -> list[str]:
    figures, lead = game.figures, sitting.lead(game)
    result = gettext("Lost") if figures.result is Result.LOST else labels.duration(figures.ms, 2)
    speed = labels.metric_text(Metric.SPEED, figures)
    level = game.level
    heading = labels.level_heading(level, game.daily)
    return [
        time.strftime("%H:%M", time.localtime(sitting.times[game.id] // 1000)),
        heading if level.for_logic else labels.shape_name(level.shape),
        f"★ {result}" if best_time else result,
        labels.metric_text(Metric.BBBV, figures),
        f"★ {speed}" if best_speed else speed,
        "" if lead is None else figure(round(100 * lead) / 100, "+.0%"),
    ]


class _Summary(ttk.Frame):
    """The best so far, and the sitting's medians beside the usual ones."""

    def __init__(self, parent: tk.Misc, theme: Theme) -> None:
        super().__init__(parent, style="Panel.TFrame", padding=theme.px(_PADDING))
        self._px = theme.px
        self._shown: tuple[Sitting | None, bool] = (None, False)
        self.columnconfigure(0, minsize=theme.px(_SUMMARY_WIDTH))

    def show(self, sitting: Sitting | None, loaded: bool) -> None:
        if (sitting, loaded) == self._shown:
            return
        self._shown = sitting, loaded
        for child in self.winfo_children():
            child.destroy()
        if not sitting:
            self._add(gettext("No games yet."), "Faint.Card.TLabel")
            return
        count = len(sitting.wins)
        # Translators: {level} is like "Expert".
        wins = ngettext("{level}: {count} win", "{level}: {count} wins", count)
        self._add(wins.format(level=labels.shape_name(sitting.shape), count=count), font=BOLD)
        if sitting.wins:
            by_time, by_speed = (sitting.best(metric)[sitting.shape].figures for metric in _BESTS)
            for heading, value in (
                (gettext("Best time"), labels.duration(by_time.ms, 2)),
                (gettext("Best 3BV/s"), labels.metric_text(Metric.SPEED, by_speed)),
            ):
                self._add(heading, "Faint.Card.TLabel", SMALL, gap=_GAP)
                self._add(value, font=LARGE)
        self._add(sitting.comparison(), gap=_GAP)
        if sitting.pace:
            self._add_table(sitting)

    def _add(
        self, text: str, style: str = "Card.TLabel", font: str = "TkDefaultFont", gap: int = 0
    ) -> None:
        label = ttk.Label(self, text=text, style=style, font=font)
        label.configure(wraplength=self._px(_SUMMARY_WIDTH))
        label.grid(sticky="w", pady=(self._px(gap), 0))

    def _add_table(self, sitting: Sitting) -> None:
        # Translators: column headings, for the medians of this sitting and of the wins before it.
        now, usual = gettext("Sitting"), gettext("Usual")
        rows = pace_table({now: sitting.pace, usual: sitting.usual})
        table = ttk.Frame(self, style="Card.TFrame")
        table.columnconfigure(0, weight=1)
        table.grid(sticky="ew", pady=(self._px(_GAP), 0))
        for row, texts in enumerate(rows):
            for column, text in enumerate(texts):
                style = "Card.TLabel" if row and column else "Faint.Card.TLabel"
                ttk.Label(table, text=text, style=style).grid(
                    row=row,
                    column=column,
                    sticky="e" if column else "w",
                    padx=(self._px(_GAP) if column else 0, 0),
                )
