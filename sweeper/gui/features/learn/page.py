"""Draws the Learn page: the course and My Skills, as two tabs that fill the window."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from sweeper.controller.features.learn.page import Learn
from sweeper.gui.features.learn.course import CourseTab, SidePanels
from sweeper.gui.features.learn.path import star_colour, star_sign
from sweeper.gui.features.learn.skills import SkillsPanel
from sweeper.gui.kit.fonts import HEADLINE
from sweeper.gui.shell.stage import FullWindowScene, Stage
from sweeper.locale import gettext

COURSE_TAB, SKILLS_TAB = 0, 1
_ARROWS = ("Left", "Right", "Up", "Down")


class LearnScene(FullWindowScene):
    """Draws a Learn. Its widgets are made again for another tab, theme or language."""

    least_size = (960, 650)

    def __init__(self, stage: Stage, learn: Learn, side_panels: SidePanels, tab: int) -> None:
        super().__init__(stage, learn)
        self._side_panels = side_panels
        self.learn = learn
        self._tab = tab
        self.body: CourseTab | SkillsPanel | None = None
        self.buttons: dict[str, ttk.Button] = {}

    def enter(self) -> None:
        self.learn.refresh()
        super().enter()

    def key(self, name: str, repeated: bool) -> bool:
        """Arrows walk the path. Enter presses the button with the focus, or the main one."""
        focus = self.frame.tk.call("focus")
        if name == "Return" and focus and self.frame.tk.call("winfo", "class", focus) == "TButton":
            self.frame.tk.call(focus, "invoke")
        elif str(focus) == str(self.tabs):
            return False
        elif isinstance(self.body, CourseTab) and name in _ARROWS:
            self.body.step(name)
        elif isinstance(self.body, CourseTab) and name == "Return" and not repeated:
            self.body.enter()
        else:
            return False
        return True

    def _follow_tabs(self) -> None:
        if self.body and self.tabs.index("current") != self._tab:
            self.body.destroy()
            self._tab, self.body = self.tabs.index("current"), None
            self.draw()

    def fill(self) -> None:
        self.body = self.body or self._build_body()
        stars = [earned for stop in self.learn.stops() for earned in stop.stars.values()]
        text = gettext("{number} of {count}").format(number=sum(stars), count=len(stars))
        self.total.configure(text=text)
        if isinstance(self.body, CourseTab):
            self.body.draw()

    def _build_body(self) -> CourseTab | SkillsPanel:
        theme, learn, skills = self.window.theme, self.learn, self.learn.skills
        body: CourseTab | SkillsPanel
        parent = self.frame.nametowidget(self.tabs.select())
        if self._tab == COURSE_TAB:
            body = CourseTab(parent, theme, learn, self._side_panels)
        else:
            body = SkillsPanel(
                parent,
                theme,
                skills,
                lambda advice: learn.follow(advice, skills.player),
                learn.start_searching,
            )
        body.pack(fill="both", expand=True)
        return body

    def build(self) -> None:
        self.body = None
        theme, self.tabs, top = self.window.theme, ttk.Notebook(self.frame), ttk.Frame(self.frame)
        self.frame.configure(padding=(theme.px(12), theme.px(8), theme.px(12), theme.px(12)))
        for title in (gettext("Course"), gettext("My Skills")):
            self.tabs.add(ttk.Frame(self.tabs), text=title)
        self.tabs.select(self._tab)
        self.tabs.bind("<<NotebookTabChanged>>", lambda event: self._follow_tabs())
        self.tabs.pack(fill="both", expand=True)
        top.place(relx=1, anchor="ne")
        self._add_button(top, "close", gettext("Close"), self.stage.go_back)
        practice = self.learn.suggestions.practice()
        self._add_button(top, "practise", practice.label, practice.follow)
        self.total = ttk.Label(top, font=HEADLINE)
        self.total.pack(side="right", padx=(theme.px(4), theme.px(16)))
        gold = star_colour(True, theme.colours)
        ttk.Label(top, text=star_sign(True), font=HEADLINE, foreground=gold).pack(side="right")

    def _add_button(
        self, parent: tk.Misc, name: str, label: str, command: Callable[[], object]
    ) -> None:
        self.buttons[name] = ttk.Button(parent, text=label, command=command)
        self.buttons[name].pack(side="right", padx=(self.window.theme.px(6), 0))
