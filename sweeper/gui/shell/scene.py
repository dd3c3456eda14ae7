"""What is on the board, and what input means there."""

import tkinter as tk
from abc import abstractmethod
from collections.abc import Callable
from tkinter import ttk
from typing import Protocol

from sweeper.coach.names import technique_name
from sweeper.coach.pages import Page
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.features.learn.today import Today
from sweeper.controller.features.review.review import Start
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.window import Window
from sweeper.locale import gettext
from sweeper.model.field import Field
from sweeper.model.game import Status
from sweeper.model.grid import Grid
from sweeper.model.played.recording import Recording
from sweeper.model.tiles import COVERED
from sweeper.review.judgements import Judgement
from sweeper.solver.techniques import Technique

MOODS = {Status.WON: "won", Status.LOST: "lost"}
_FRAME_MS = 16
_LEAST_WIDTH, _LEAST_HEIGHT = 800, 560


class Navigator(Protocol):
    """The ways from one scene to another."""

    today: Today

    def go_back(self) -> None: ...

    def cover(self, scene: "Scene") -> None: ...

    def review(self, recording: Recording, start: Start = None) -> None: ...

    def lesson_opener(self, technique: Technique) -> Callable[[], None]: ...

    def practise_mistake(self, recording: Recording, judgement: Judgement) -> None: ...

    def refresh_menus(self) -> None: ...


class Scene:
    """Draws one controller object, and turns input into calls on it.

    This base class answers questions to the coach, and ignores all other input.
    """

    is_game = False
    shows_board = True
    passing = False  # its small boards leave the window's size alone
    beside: tk.Widget | None = None  # a child of the root, to stand beside the board
    hints: Hints | None = None

    def __init__(self, window: Window, navigator: Navigator, subject: Observable) -> None:
        self.window = window
        self.navigator = navigator
        self.timers = Jobs(window.root)
        self._subject = subject
        self._unsubscribe: Callable[[], None] = lambda: None

    @property
    @abstractmethod
    def field(self) -> Field:
        """What is on the board."""

    @property
    def grid(self) -> Grid:
        return self.field.grid

    @property
    def tiles(self) -> bytearray:
        return self.field.tiles

    @property
    def takes_moves(self) -> bool:
        return False

    @property
    def drilling(self) -> bool:
        return False

    @property
    def live(self) -> bool:
        """Whether a move can be made right now."""
        return self.takes_moves

    def enter(self) -> None:
        """Take the window, for the first time or after another scene."""
        self._unsubscribe = self._subject.subscribe(self.on_change)
        self.take_board()
        self.draw()

    def take_board(self) -> None:
        """Show this scene's field. Call it again when the field or `beside` is another."""
        self.window.show(self.field, self.passing, self.beside)

    def leave(self) -> None:
        self._unsubscribe()
        self.timers.cancel_all()

    def close(self) -> None:
        """Let go of what it holds. It will not be entered again."""

    def on_change(self) -> None:
        # The card and the menus take as long as a hundred cells, so they wait for a frame.
        if not self.timers.busy("draw"):
            self.timers.later("draw", _FRAME_MS, self.draw)

    @abstractmethod
    def draw(self) -> None:
        """Bring all but the cells up to date."""

    def retranslate(self) -> None:
        """Word everything again, in the new language."""
        if self.hints:
            self.hints.ask_again()

    def recording(self) -> Recording | None:
        return None

    def interrupt(self) -> bool:
        """Stop what a click or a key should stop. If something was, the input is used up."""
        return False

    def key(self, name: str, repeated: bool) -> bool:
        """Act on a key that has a meaning in this scene. False passes it on to the play keys."""
        card = self.window.card
        answers = name == "Return" and card.message.takes_enter and bool(card.place_info())
        if answers and not repeated:
            card.message.offers[-1].run()
        return answers

    def dismiss(self) -> None:
        """Put a hint away or else leave the scene, as Escape does."""
        if self.hints and self.hints.active:
            self.hints.dismiss()
        else:
            self.navigator.go_back()

    @property
    def can_hint(self) -> bool:
        return bool(self.hints and self.hints.available)

    def ask(self) -> None:
        if self.hints:
            self.hints.ask()

    def turn_page(self, forward: bool) -> None:
        if self.hints:
            (self.hints.go_on if forward else self.hints.back)()

    @property
    def choosing_cell(self) -> bool:
        """Whether a click asks about its cell."""
        return bool(self.hints and self.hints.choosing)

    def explain(self, cell: int | None) -> None:
        """Ask the coach about a covered cell. Given none, let the player click one."""
        if self.hints and cell is not None and self.tiles[cell] >= COVERED:
            self.hints.why(cell)
        elif self.hints and (cell is None or not self.choosing_cell):
            self.hints.choose_cell()

    def show_pressing(self, pressing: bool) -> None:
        pass

    def track_pointer(self, x: int, y: int, buttons: int) -> None:
        pass

    def open(self, cell: int | None) -> None:
        pass

    def flag(self, cell: int | None) -> None:
        pass

    def chord(self, cell: int) -> None:
        pass

    def present(self, message: Message, page: Page | None) -> None:
        """Put words on the card, and their marks on the board."""
        window = self.window
        if page is not window.board.page:
            window.board.show_page(page)
        window.header.show_counted(page.mines_left if page else None)
        chart = self.hints.chart if self.hints else None
        if chart is not window.board.odds:
            window.board.show_odds(chart)
        window.card.show(message)
        window.need_card(message.asked_for)
        self.navigator.refresh_menus()

    def lesson_link(self, technique: Technique | None) -> Offer | None:
        """A link to the technique's lesson."""
        if not technique:
            return None
        opener = self.navigator.lesson_opener(technique)
        return Offer(gettext("Lesson: {name}").format(name=technique_name(technique)), opener)

    def hint_message(self) -> Message | None:
        """What the card shows during a hint, or None if there is no hint."""
        hints = self.hints
        if not hints:
            return None
        cancel = [Offer(gettext("Cancel"), hints.dismiss)]
        if hints.choosing:
            return Message(
                gettext("Click the covered cell that you wonder about."), cancel, asked_for=True
            )
        if hints.thinking:
            return Message(gettext("Thinking…"), cancel, asked_for=True)
        if not hints.page:
            return None
        offers = [Offer(gettext("Back"), hints.back)] if hints.can_go_back else []
        if not hints.can_go_on:
            offers.append(Offer(gettext("Got it"), hints.dismiss))
        else:
            offers.append(
                Offer(gettext("Next") if hints.index else gettext("Show me why"), hints.go_on)
            )
        link = self.lesson_link(hints.page.technique)
        return Message(
            hints.page.text, offers, hints.page_number, link, asked_for=True, takes_enter=True
        )


class FullWindowScene(Scene):
    """A subclass fills `frame` in `draw`. The frame is made anew each time the scene is entered.

    It is drawn again when its subject, the theme or the language changes. Escape leaves it.
    """

    shows_board = False
    frame: ttk.Frame

    @property
    def field(self) -> Field:
        """The board that lies hidden under the frame."""
        return self.window.board.field

    def enter(self) -> None:
        self.frame = ttk.Frame(self.window.root)
        self.frame.place(relwidth=1, relheight=1)
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.frame.destroy()

    def take_board(self) -> None:
        self.window.make_room(
            (self.window.theme.px(_LEAST_WIDTH), self.window.theme.px(_LEAST_HEIGHT))
        )
