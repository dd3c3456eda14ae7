"""Draws the Learn page: the course and My Skills, as two tabs that fill the window."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.session import Session
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.controller.features.learn.page import Learn
from sweeper.gui.features.learn.course import CourseTab
from sweeper.gui.features.learn.path import star_colour, star_sign
from sweeper.gui.features.learn.practice import Tutor
from sweeper.gui.features.learn.skills import SkillsPanel
from sweeper.gui.kit.fonts import HEADLINE
from sweeper.gui.kit.widgets import Tabs
from sweeper.gui.shell.scene import FullWindowScene, Navigator
from sweeper.gui.shell.window import Window
from sweeper.locale import current_language, gettext

COURSE, SKILLS = "course", "skills"
_WIDTH, _HEIGHT = 960, 600
_ARROWS = ("Left", "Right", "Up", "Down")


class LearnScene(FullWindowScene):
    """Draws a Learn. Its widgets are made again for another tab, theme or language."""

    def __init__(self, window: Window, navigator: Navigator, learn: Learn) -> None:
        super().__init__(window, navigator, learn)
        self.learn = learn
        self.tab = COURSE
        self.body: CourseTab | SkillsPanel | None = None
        self.buttons: dict[str, ttk.Button] = {}
        self._built_for: tuple[object, ...] = ()

    def enter(self) -> None:
        self.learn.refresh()
        super().enter()

    def take_board(self) -> None:
        px = self.window.theme.px
        self.window.make_room((px(_WIDTH), px(_HEIGHT)))

    def close(self) -> None:
        self.learn.close()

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

    def show_tab(self, tab: str) -> None:
        if self.body and tab != self.tab:
            self.body.destroy()
            self.tab, self.body = tab, None
            self.draw()

    def draw(self) -> None:
        built_for = (self.frame, self.window.theme.name, current_language())
        if built_for != self._built_for:
            self._built_for, self.body = built_for, None
            for child in self.frame.winfo_children():
                child.destroy()
            self._build_top()
        self.tabs.show(self.tab)
        self.body = self.body or self._build_body()
        stars = [earned for stop in self.learn.stops() for earned in stop.stars.values()]
        text = gettext("{number} of {count}").format(number=sum(stars), count=len(stars))
        self.total.configure(text=text)
        if isinstance(self.body, CourseTab):
            self.body.draw()
        self.navigator.refresh_menus()

    def _build_body(self) -> CourseTab | SkillsPanel:
        theme, learn, skills = self.window.theme, self.learn, self.learn.skills
        body: CourseTab | SkillsPanel
        if self.tab == COURSE:
            body = CourseTab(self.frame, theme, learn)
        else:
            body = SkillsPanel(
                self.frame, theme, skills, lambda advice: learn.follow(advice, skills.player)
            )
        body.pack(fill="both", expand=True)
        return body

    def _build_top(self) -> None:
        theme, top = self.window.theme, ttk.Frame(self.frame)
        self.frame.configure(padding=(theme.px(12), theme.px(8), theme.px(12), theme.px(12)))
        top.pack(fill="x", pady=(0, theme.px(8)))
        titles = {COURSE: gettext("Course"), SKILLS: gettext("My Skills")}
        self.tabs = Tabs(top, theme, titles, self.show_tab)
        self.tabs.pack(side="left")
        self._add_button(top, "close", gettext("Close"), self.navigator.go_back)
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


def learn_scene(
    window: Window, tutor: Tutor, session: Session, housekeeping: Housekeeping, jobs: Jobs
) -> LearnScene:
    skills = MySkills(session, jobs, housekeeping)
    return LearnScene(
        window, tutor, Learn(session.database, jobs, tutor.suggestions, skills, tutor.review)
    )
