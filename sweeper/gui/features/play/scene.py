"""The game being played."""

from sweeper.coach.pages import Page
from sweeper.controller.core import labels
from sweeper.controller.core.hints import Hints
from sweeper.controller.features.daily import words
from sweeper.controller.features.play.play import Play
from sweeper.gui.features.play.card import PlayCard
from sweeper.gui.shell.scene import MOODS, Navigator, Scene
from sweeper.gui.shell.window import Window
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Metric
from sweeper.model.played.recording import Recording

_COUNTERS_MS = 47  # so that the hundredths look alive


class PlayScene(Scene):
    """Shows the player's game, and passes the moves on to it."""

    is_game = True
    hints: Hints

    def __init__(self, window: Window, navigator: Navigator, play: Play) -> None:
        super().__init__(window, navigator, play)
        self.play = play
        self.game = play.game
        self.hints = play.hints
        self._session = play.session
        self._card = PlayCard(window, navigator, play)
        self._pressing = False

    @property
    def field(self) -> Game:
        return self.game

    @property
    def live(self) -> bool:
        return self.hints.available

    def enter(self) -> None:
        super().enter()
        if self.game.marked_start is not None:
            self.window.board.reveal(self.game.marked_start)

    def leave(self) -> None:
        super().leave()
        self.play.suspend()

    @property
    def takes_moves(self) -> bool:
        return True

    def close(self) -> None:
        self.play.close()

    def on_change(self) -> None:
        self._show_header()
        super().on_change()

    def retranslate(self) -> None:
        super().retranslate()
        if self.game.over:
            self.play.debrief.begin()

    def recording(self) -> Recording | None:
        return self.play.kept.recording()

    def interrupt(self) -> bool:
        return self.play.interrupt()

    def dismiss(self) -> None:
        self.play.dealing.cancel()
        self.hints.dismiss()

    def show_pressing(self, pressing: bool) -> None:
        self._pressing = pressing
        resting = "asleep" if self.game.paused else "worried" if pressing else "smile"
        self.window.header.show_mood(MOODS.get(self.game.status, resting))

    def track_pointer(self, x: int, y: int, buttons: int) -> None:
        self.play.kept.track_pointer(x, y, buttons)

    def open(self, cell: int | None) -> None:
        self.play.open(cell)

    def flag(self, cell: int | None) -> None:
        self.play.flag(cell)

    def chord(self, cell: int) -> None:
        self.play.chord(cell)

    def review(self) -> None:
        self._card.review()

    def draw(self) -> None:
        self._tick()
        self._count()
        self.window.area.show_paused(self.game.paused)
        self.show_pressing(self._pressing)
        self._draw_result()
        self.present(self._card.message(self.hint_message()), self._page())

    def _show_header(self) -> None:
        self.window.header.show(self.game.mines_left, None if self._hides_time else self.game.ms)

    @property
    def _hides_time(self) -> bool:
        return not self._session.settings.timer and not self.game.over

    def _tick(self) -> None:
        """Update the header, and again each second while the clock runs."""
        self._show_header()
        if self.game.running:
            self.timers.later("tick", 1001 - self.game.ms % 1000, self._tick)
            self.play.kept.note_shown_elsewhere()
            self.play.pause_if_slept()

    def _count(self) -> None:
        if self._session.settings.counters:
            lines = self.play.counter_lines()
            if self._hides_time:
                at = list(Metric).index(Metric.TIME)
                lines[at] = (lines[at][0], labels.NO_VALUE)
            self.window.counters.show(lines)
            if self.game.running:
                self.timers.later("counters", _COUNTERS_MS, self._count)

    def _draw_result(self) -> None:
        play, figures = self.play, self.play.figures
        if not figures:
            self.window.strip.show(words.game_title(self._session), play.standing_note)
            return
        parts = (
            labels.result_line(figures, self.game.ever_paused),
            words.race_headline(self.game) or play.debrief.comparison.headline,
        )
        tone = "Good" if self.game.status is Status.WON else "Bad"
        if play.debrief.comparison.record:
            tone = "Record"
        detail = words.game_title(self._session)
        self.window.strip.show(" · ".join(filter(None, parts)), detail, tone)

    def _page(self) -> Page | None:
        return self.play.debrief.page if self.game.over else self.hints.page or self.play.demo.page
