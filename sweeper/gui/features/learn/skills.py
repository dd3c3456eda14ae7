"""My Skills: where a player's seconds go, how each technique is going, and the advice."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from sweeper.controller.core import labels
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.gui.features.learn.skill_charts import AccountChart, TechniqueTable
from sweeper.gui.kit.fonts import BOLD, HEADLINE
from sweeper.gui.kit.theme import Theme
from sweeper.gui.kit.widgets import Chooser
from sweeper.locale import gettext, ngettext
from sweeper.model.options import Shape
from sweeper.training.advice import Advice
from sweeper.training.advice_words import conclusion, remedy_label

_GAP, _PADDING = 10, 12


class SkillsPanel(ttk.Frame):
    """Draws a MySkills. Its one button calls `follow` with the advice."""

    def __init__(
        self, parent: tk.Misc, theme: Theme, skills: MySkills, follow: Callable[[Advice], object]
    ) -> None:
        super().__init__(parent)
        self._theme, self._skills, self._follow = theme, skills, follow
        self._offered: tuple[object, ...] = ()
        self.columnconfigure((0, 1), weight=1, uniform="halves")
        self.rowconfigure(1, weight=1)
        self._add_choosers()
        self.account = AccountChart(self._panel(0, gettext("Where the seconds go")), theme)
        self.account.pack(fill="both", expand=True)
        self.techniques = TechniqueTable(self._panel(1, gettext("Techniques")), theme)
        self.techniques.pack(fill="both", expand=True)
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
        row.grid(row=0, columnspan=2, sticky="ew", pady=(0, self._theme.px(_GAP)))
        row.columnconfigure(2, weight=1)
        self.players = Chooser[str | None](
            row, self._player_label, lambda: skills.choose_player(self.players.value), [None]
        )
        self.levels = Chooser[Shape | None](
            row,
            lambda shape: labels.shape_name(shape) if shape else "",
            lambda: skills.choose_shape(self.levels.value),
            [None],
        )
        self.rivals = Chooser[str | None](
            row,
            lambda name: gettext("Compare with: {name}").format(name=self._rival_label(name)),
            lambda: skills.choose_rival(self.rivals.value),
            [None],
        )
        self.count = ttk.Label(row, style="Faint.TLabel", width=1)
        on_the_left: list[tk.Widget] = [self.players, self.levels, self.count]
        for column, widget in enumerate(on_the_left):
            widget.grid(row=0, column=column, sticky="ew", padx=(0, self._theme.px(_GAP)))
        self.rivals.grid(row=0, column=3)

    def _panel(self, column: int, title: str) -> ttk.Frame:
        px = self._theme.px
        panel = ttk.Frame(self, style="Panel.TFrame", padding=px(_PADDING))
        gaps = (px(_GAP / 2), 0) if column else (0, px(_GAP / 2))
        panel.grid(row=1, column=column, sticky="nsew", padx=gaps)
        ttk.Label(panel, text=title, style="Card.TLabel", font=BOLD).pack(anchor="w")
        return panel

    def _add_advice(self) -> None:
        px = self._theme.px
        panel = ttk.Frame(self, style="Panel.TFrame", padding=px(_PADDING))
        panel.grid(row=2, columnspan=2, sticky="ew", pady=(px(_GAP), 0))
        panel.columnconfigure(0, weight=1)
        self.headline = ttk.Label(panel, style="Card.TLabel", font=HEADLINE, width=1)
        self.evidence = ttk.Label(panel, style="Card.TLabel", width=1)
        for row, label in enumerate((self.headline, self.evidence)):
            label.grid(row=row, column=0, sticky="ew")
            label.bind("<Configure>", lambda event: event.widget.config(wraplength=event.width))
        self.button = ttk.Button(panel, style="Card.Accent.TButton", command=self._press)
        self.button.grid(row=0, column=1, rowspan=2, padx=(px(_GAP), 0))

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
