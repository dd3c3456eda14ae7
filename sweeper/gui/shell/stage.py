"""The scenes, each of which draws one controller object, and the stage that shows one at a time."""

import tkinter as tk
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import Protocol

from sweeper.coach.pages import Page, technique_name
from sweeper.controller.core.documents import Documents, MissedMove
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.gui.board.input.target import InputTarget
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.kit.monitors import Size
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.window import Window
from sweeper.locale import current_language, gettext
from sweeper.model.field import Field
from sweeper.model.game import Status
from sweeper.model.played.recording import Recording
from sweeper.model.tiles import COVERED
from sweeper.review.judgements import Judgement
from sweeper.solver.techniques import Technique

MOODS = {Status.WON: "won", Status.LOST: "lost"}
_FRAME_MS = 16


class Subject(Protocol):
    """The controller object that a scene draws."""

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]: ...

    def close(self) -> None: ...


class Scene(InputTarget):
    """Draws one controller object, and turns input into calls on it.

    This base class answers questions to the coach, and ignores all other input.
    """

    shows_board = True
    exercise = False  # its small boards leave the window's size alone
    beside: tk.Widget | None = None  # a child of the root, to stand beside the board
    hints: Hints | None = None

    def __init__(self, stage: "Stage", subject: Subject) -> None:
        self.stage = stage
        self.window = stage.window
        self.timers = Jobs(stage.window.root)
        self.subject = subject
        self._unsubscribe: Callable[[], None] = lambda: None

    @property
    def timed(self) -> bool:
        """Whether the player is racing a clock of the scene's own, which no chore may slow."""
        return False

    @property
    def has_recording(self) -> bool:
        return False

    @property
    def has_result(self) -> bool:
        """Whether `recording` is of a game that is no longer being played."""
        return False

    def enter(self) -> None:
        """Take the window, for the first time or after another scene."""
        self._unsubscribe = self.subject.subscribe(self.on_change)
        self.take_board()
        self.draw()

    def take_board(self) -> None:
        """Show this scene's field. Call it again when the field or `beside` is another."""
        self.window.show(self.field, self.exercise, self.beside)

    def leave(self) -> None:
        self._unsubscribe()
        self.timers.cancel_all()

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

    def key(self, name: str, repeated: bool) -> bool:
        """Let Enter press the card's last button, where the message allows it."""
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
            self.stage.go_back()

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
        if self.hints and cell is not None and self.field.tiles[cell] >= COVERED:
            self.hints.why(cell)
        elif self.hints and (cell is None or not self.choosing_cell):
            self.hints.choose_cell()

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
        self.stage.notify()

    def lesson_link(self, technique: Technique | None) -> Offer | None:
        """A link to the technique's lesson."""
        documents = self.stage.documents
        if not technique or not documents.can_show(Technique):
            return None
        label = gettext("Lesson: {name}").format(name=technique_name(technique))
        return Offer(label, partial(documents.show, technique))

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
        if not hints.can_go_on or not hints.index:  # where to look may be all that was wanted
            offers.append(Offer(gettext("Got it"), hints.dismiss))
        if hints.can_go_on:
            label = gettext("Next") if hints.index else gettext("Show me why")
            offers.append(Offer(label, hints.go_on))
        link = self.lesson_link(hints.page.technique)
        return Message(
            hints.page.text, offers, hints.page_number, link, asked_for=True, takes_enter=True
        )


class FullWindowScene(Scene):
    """A page in place of the board. Escape leaves it.

    Its widgets are made anew when it is entered, and when the theme or the language changes.
    """

    shows_board = False
    least_size = (800, 560)  # when it opens, before scaling
    frame: ttk.Frame
    _left_at: Size | None = None
    _built_for: tuple[object, ...] = ()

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
        self._left_at = self.window.sizing.size
        self.frame.destroy()

    def draw(self) -> None:
        built_for = (self.frame, self.window.theme.name, current_language())
        if built_for != self._built_for:
            self._built_for = built_for
            for child in self.frame.winfo_children():
                child.destroy()
            self.build()
        self.fill()
        self.stage.notify()

    @abstractmethod
    def build(self) -> None:
        """Make the widgets in the empty `frame`."""

    @abstractmethod
    def fill(self) -> None:
        """Bring the widgets up to date."""

    def take_board(self) -> None:
        """Make room, or after a review or a drill go back to the size that the page had."""
        self.window.need_card(False)
        if self._left_at:
            self.window.sizing.suit_page(self._left_at)
        else:
            width, height = map(self.window.theme.px, self.least_size)
            self.window.sizing.grow_to((width, height))


class Stage(Observable):
    """A stack of scenes. The game's is at the bottom, and each other one can be left for the last.

    It notifies whenever a scene has drawn, and `entered` when another scene is on top.
    """

    def __init__(self, window: Window, documents: Documents, loading: Jobs) -> None:
        super().__init__()
        self.window = window
        self.documents = documents
        self.loading = (
            loading  # jobs that end in a scene; they are cancelled if another comes first
        )
        self.entered = Observable()
        self.odds_wanted = False
        self._scenes: list[Scene] = []

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def at_game(self) -> bool:
        """Whether the player's own game is on the board."""
        return len(self._scenes) == 1

    def show_game(self, scene: Scene) -> None:
        """Close every scene for another game's. The odds go off, since they cost a record."""
        self.odds_wanted = False
        self._put(scene, depth=0)

    def show(self, scene: Scene) -> None:
        """Put a scene over the game, in place of any other that is there."""
        self._put(scene, depth=1)

    def cover(self, scene: Scene) -> None:
        """Put a scene over the present one, which comes back when it is left."""
        self._put(scene, len(self._scenes))

    def replace(self, scene: Scene) -> None:
        self._put(scene, len(self._scenes) - 1)

    def go_back(self) -> None:
        if not self.at_game:
            self._clear(len(self._scenes) - 1)
            self._enter()

    def toggle_odds(self) -> None:
        self.odds_wanted = not self.odds_wanted
        self.offer_odds()
        self.scene.on_change()

    def offer_odds(self) -> None:
        """Tell the scene's hints whether the odds are wanted."""
        if self.scene.hints:
            self.scene.hints.want_odds(self.odds_wanted)

    def retranslate(self) -> None:
        for scene in self._scenes:
            scene.retranslate()
        self.scene.draw()

    def close(self) -> None:
        self._clear(depth=0)

    def _put(self, scene: Scene, depth: int) -> None:
        """Show a scene over the first `depth` scenes, and close the others."""
        self._clear(depth)
        self._scenes.append(scene)
        self._enter()

    def _clear(self, depth: int) -> None:
        self.loading.cancel_all()
        if self._scenes:
            self.scene.leave()
        while len(self._scenes) > depth:
            self._scenes.pop().subject.close()

    def _enter(self) -> None:
        self.entered.notify()
        self.offer_odds()
        self.scene.enter()


def practice_offer(
    documents: Documents, recording: Recording, judgement: Judgement | None
) -> Offer | None:
    """An offer to practise a move, if it missed a technique."""
    if not (judgement and judgement.missed_technique and documents.can_show(MissedMove)):
        return None
    move = MissedMove(recording, judgement)
    return Offer(gettext("Practise this"), partial(documents.show, move))
