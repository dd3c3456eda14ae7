"""My Skills: a player's speed, or their time and techniques, above the advice."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.gui.features.learn.skill_charts import AccountChart, TechniqueTable
from sweeper.gui.features.learn.speed_charts import SpeedView
from sweeper.gui.kit.fonts import BOLD, HEADLINE
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Chooser
from sweeper.locale import gettext, ngettext
from sweeper.model.options import Shape
from sweeper.training.advice import Advice, Remedy
from sweeper.training.advice_words import change_text, conclusion, remedy_label
from sweeper.training.report import SkillsReport

_GAP, _PADDING = 10, 12
# A plain Tcl variable: a `tk.Variable` calls Tk when it is collected, which may be on a worker.
_VIEW = "sweeper_skills_view"


class SkillsPanel(ttk.Frame):
    """Draws a MySkills. Its buttons follow the advice, and start drills in searching."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        skills: MySkills,
        follow: Callable[[Advice], object],
        search: Callable[[SkillsReport], object],
    ) -> None:
        super().__init__(parent)
        self._theme, self._skills, self._follow = theme, skills, follow
        self._offered: tuple[object, ...] = ()
        self.columnconfigure(0, weight=1)
        self.rowconfigure(1, weight=1)
        self._add_choosers()
        self.speed = SpeedView(self, theme, lambda: skills.report and search(skills.report))
        self._play = self._time_and_techniques()
        for view in (self.speed, self._play):
            view.grid(row=1, column=0, sticky="nsew")
        self._add_advice()
        self._unsubscribe = skills.subscribe(self._draw)
        self.bind("<<ThemeChanged>>", lambda event: self._draw())
        self._draw()
        skills.load()

    def destroy(self) -> None:
        self._unsubscribe()
        self._skills.close()
        super().destroy()

    def _add_choosers(self) -> None:
        skills, row = self._skills, ttk.Frame(self)
        row.grid(row=0, column=0, sticky="ew", pady=(0, self._theme.px(_GAP)))
        row.columnconfigure(0, weight=1)
        left = ttk.Frame(row)  # in a narrow window the choosers give way, and no words are cut
        left.grid(row=0, column=0, sticky="w")
        left.columnconfigure((0, 1), weight=1)
        self.players = Chooser[str | None](
            left, self._player_label, lambda: skills.choose_player(self.players.value), [None]
        )
        self.levels = Chooser[Shape | None](
            left,
            lambda shape: labels.shape_name(shape) if shape else "",
            lambda: skills.choose_shape(self.levels.value),
            [None],
        )
        self.count = ttk.Label(left, style="Faint.TLabel")
        on_the_left: list[tk.Widget] = [self.players, self.levels, self.count]
        for column, widget in enumerate(on_the_left):
            widget.grid(row=0, column=column, sticky="ew", padx=(0, self._theme.px(_GAP)))
        self.views: dict[bool, ttk.Radiobutton] = {}
        names = {True: gettext("Speed"), False: gettext("Time and techniques")}
        for column, (speed, name) in enumerate(names.items(), 1):
            button = self.views[speed] = ttk.Radiobutton(
                row, text=name, style="View.Choice.Toolbutton"
            )
            button.configure({"variable": _VIEW, "value": int(speed)})
            button.configure(command=partial(skills.choose_view, speed))
            button.grid(row=0, column=column, padx=(self._theme.px(4), 0))

    def _time_and_techniques(self) -> ttk.Frame:
        view, skills = ttk.Frame(self), self._skills
        view.columnconfigure((0, 1), weight=1, uniform="halves")
        view.rowconfigure(0, weight=1)
        panel = self._panel(view, 0, gettext("Where the seconds go"))
        self.account = AccountChart(panel, self._theme)
        self.rivals = Chooser[str | None](
            panel,
            lambda name: gettext("Compare with: {name}").format(name=self._rival_label(name)),
            lambda: skills.choose_rival(self.rivals.value),
            [None],
        )
        self.rivals.grid(row=0, column=1, sticky="e", padx=(self._theme.px(_GAP), 0))
        self.techniques = TechniqueTable(self._panel(view, 1, gettext("Techniques")), self._theme)
        for chart in (self.account, self.techniques):
            chart.grid(row=1, columnspan=2, sticky="nsew")
        return view

    def _panel(self, view: ttk.Frame, column: int, title: str) -> ttk.Frame:
        px = self._theme.px
        panel = ttk.Frame(view, style="Panel.TFrame", padding=px(_PADDING))
        gaps = (px(_GAP / 2), 0) if column else (0, px(_GAP / 2))
        panel.grid(row=0, column=column, sticky="nsew", padx=gaps)
        panel.columnconfigure(1, weight=1)
        panel.rowconfigure(1, weight=1)
        ttk.Label(panel, text=title, style="Card.TLabel", font=BOLD).grid(row=0, column=0)
        return panel

    def _add_advice(self) -> None:
        px = self._theme.px
        panel = ttk.Frame(self, style="Panel.TFrame", padding=px(_PADDING))
        panel.grid(row=2, column=0, sticky="ew", pady=(px(_GAP), 0))
        panel.columnconfigure(0, weight=1)
        self.headline = ttk.Label(panel, style="Card.TLabel", font=HEADLINE, width=1)
        self.evidence = ttk.Label(panel, style="Card.TLabel", width=1)
        self.change = ttk.Label(panel, style="Card.TLabel", font=BOLD, width=1)
        for row, label in enumerate((self.headline, self.evidence, self.change)):
            label.grid(row=row, column=0, sticky="ew")
            label.bind("<Configure>", lambda event: event.widget.config(wraplength=event.width))
        self.button = ttk.Button(panel, style="Card.Accent.TButton", command=self._press)
        self.button.grid(row=0, column=1, rowspan=3, padx=(px(_GAP), 0))

    def _press(self) -> None:
        if (report := self._skills.report) and report.advice:
            self._follow(report.advice)

    def _player_label(self, name: str | None) -> str:
        players = self._skills.players
        return players.label(name) if players else labels.player_name(name)

    def _rival_label(self, name: str | None) -> str:
        return gettext("Best wins") if name is None else labels.player_name(name)

    def _draw(self) -> None:
        skills, report = self._skills, self._skills.report
        self._offer_choices()
        self.setvar(_VIEW, str(int(skills.shows_speed)))
        _show(self.speed, skills.shows_speed)
        _show(self._play, not skills.shows_speed)
        self.speed.show(report.speed if report else None, skills.trend)
        self.account.show(report, skills.beside, self._rival_label(skills.rival))
        self.techniques.show(report)
        self.count["text"] = self._count_text()
        advice = report.advice if report and skills.settled else None
        if skills.trouble:
            texts = "", skills.trouble
        elif report and skills.settled:
            texts = conclusion(report)
        else:
            texts = gettext("Looking through the games…"), ""
        self.headline["text"], self.evidence["text"] = texts
        change = report.change if report and skills.settled else None
        self.change["text"] = change_text(change) if change else ""
        _show(self.change, change is not None)
        offered = advice is not None and advice.remedy is Remedy.SEARCH_DRILLS
        _show(self.speed.search, not offered)
        self.button["text"] = remedy_label(advice) if advice else ""
        _show(self.button, advice is not None)

    def _count_text(self) -> str:
        if not (report := self._skills.report):
            return ""
        if report.waiting:
            text = gettext("Games analysed: {count} of {total}.")
            return text.format(count=report.games, total=report.games + report.waiting)
        games = max(report.games, report.wins.wins if report.wins else 0)  # one may test nothing
        return ngettext("From {count} game.", "From {count} games.", games).format(count=games)

    def _offer_choices(self) -> None:
        """Fill the choosers, but only after a change, so that an open list is left alone."""
        skills = self._skills
        names = list(skills.players.names) if skills.players else []
        rivals = [name for name in names if name != skills.player]
        state = (names, skills.shapes, skills.player, skills.shape, skills.rival)
        if state != self._offered:
            self._offered = state
            self.players.offer([None, *names], skills.player)
            self.levels.offer(skills.shapes or [None], skills.shape)
            self.rivals.offer([None, *rivals], skills.rival)
            _show(self.players, bool(names))
            _show(self.levels, bool(skills.shapes))
            _show(self.rivals, bool(rivals))


def _show(widget: tk.Widget, shown: bool) -> None:
    if shown:
        widget.grid()
    else:
        widget.grid_remove()
