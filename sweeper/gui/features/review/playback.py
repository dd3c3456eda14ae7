"""Plays a recording on the board, with its buttons, its timeline and its keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sweeper.coach.pages import Page
from sweeper.controller.features.review.playback import Playback
from sweeper.controller.features.review.review import Review
from sweeper.gui.features.review.transport import Transport
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.stage import MOODS, Scene, Stage
from sweeper.locale import N_, gettext
from sweeper.model.game import Game

_SAME_KEYS = {"equal": "plus", "KP_Add": "plus", "KP_Subtract": "minus"}


class ReplayKey(NamedTuple):
    """Keys with one purpose. Help lists them from here."""

    label: str
    actions: dict[str, Callable[[Playback], object]]
    repeats: bool = False


def _in_review(action: Callable[[Review], object]) -> Callable[[Playback], object]:
    return lambda playback: isinstance(playback, Review) and action(playback)


def _both_ways(
    action: Callable[[Playback, int], object], back: str, on: str
) -> dict[str, Callable[[Playback], object]]:
    return {back: lambda playback: action(playback, -1), on: lambda playback: action(playback, 1)}


REPLAY_KEYS = (
    ReplayKey(N_("Play or pause"), {"space": Playback.toggle}),
    ReplayKey(N_("Step"), _both_ways(Playback.step, "Left", "Right"), repeats=True),
    ReplayKey(N_("Guesses and mistakes"), _both_ways(Playback.jump, "Up", "Down"), repeats=True),
    ReplayKey(N_("Longest hesitations"), {"h": _in_review(Review.next_hesitation)}),
    ReplayKey(
        N_("Start and end"),
        {
            "Home": partial(Playback.seek_move, at=0),
            "End": lambda playback: playback.seek_move(playback.timeline.moves),
        },
    ),
    ReplayKey(
        N_("Next page of a reason"), {"Return": _in_review(lambda review: review.hints.ask())}
    ),
    ReplayKey(N_("Slower and faster"), _both_ways(Playback.change_speed, "minus", "plus")),
    ReplayKey(N_("Speed"), {"s": Playback.cycle_speed}),
)


class PlaybackScene(Scene):
    """Draws a Playback with its controls. A subclass says what the card and the board add."""

    def __init__(self, stage: Stage, playback: Playback) -> None:
        super().__init__(stage, playback)
        self.playback = playback

    @property
    def field(self) -> Game:
        return self.playback.game

    def enter(self) -> None:
        self.transport = Transport(self.window.strip, self.window.theme, self.playback)
        self.transport.place(relwidth=1, relheight=1)
        super().enter()

    def leave(self) -> None:
        super().leave()
        self.playback.stop()
        self.transport.destroy()
        self.window.board.set_cursor(None)
        self.window.board.show_pointer(())

    def on_change(self) -> None:
        if self.playback.playing:
            self.draw()
        else:
            super().on_change()

    def key(self, name: str, repeated: bool) -> bool:
        name = _SAME_KEYS.get(name, name)
        for key in REPLAY_KEYS:
            if name in key.actions:
                if key.repeats or not repeated:
                    key.actions[name](self.playback)
                return True
        return False

    def draw(self) -> None:
        playback, window, game = self.playback, self.window, self.playback.game
        window.header.show(game.mines_left, int(playback.ms))
        window.header.show_mood(MOODS.get(game.status, "smile"))
        if window.shows_counters:
            window.counters.show(playback.counter_lines())
        self.transport.draw()
        cell, trail, page = playback.next_cell, playback.trail, self._page()
        if cell is not None and not page:
            window.board.reveal(cell)
        window.board.set_cursor(None if page or (playback.playing and trail) else cell)
        window.board.show_pointer(() if page else trail)
        self.present(self._message(), page)

    def _page(self) -> Page | None:
        return None

    def _message(self) -> Message:
        raise NotImplementedError


class RouteScene(PlaybackScene):
    """Plays the shortest route found through a reviewed game's board."""

    def enter(self) -> None:
        super().enter()
        self.playback.toggle()

    def _message(self) -> Message:
        # Translators: the 7th click of the 106 that a route takes. It is no command.
        heading = gettext("Click {number} of {count}").format(
            number=self.playback.at, count=self.playback.timeline.moves
        )
        note = gettext(
            "The fewest clicks found. No player can quite match them: the route knows the mines."
        )
        back = Offer(gettext("Back"), self.stage.go_back)
        return Message(note, [back], heading, asked_for=True)
