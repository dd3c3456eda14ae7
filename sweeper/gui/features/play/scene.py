"""The game being played."""

from collections.abc import Callable

from sweeper.coach.pages import Page
from sweeper.controller.core import labels
from sweeper.controller.core.hints import Hints
from sweeper.controller.core.settings import Settings, switch
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.play.results import game_title, race_headline
from sweeper.gui.features.play.card import Greeters, PlayCard
from sweeper.gui.shell.stage import MOODS, Scene, Stage
from sweeper.locale import gettext
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Metric, Result
from sweeper.model.played.recording import Recording

SHOW_TIMER = switch("timer", True)  # while a game runs
_COUNTERS_MS = 47  # so that the hundredths look alive


class PlayScene(Scene):
    """Shows the player's game, and passes the moves on to it."""

    hints: Hints

    def __init__(self, stage: Stage, play: Play, settings: Settings, greeters: Greeters) -> None:
        super().__init__(stage, play)
        self.play = play
        self.game = play.game
        self.hints = play.hints
        self.moves = play.moves
        self._games = play.games
        self._settings = settings
        self._card = PlayCard(stage, play, greeters)
        self._pressing = False
        self._stop_ticking: Callable[[], None] = lambda: None

    @property
    def field(self) -> Game:
        return self.game

    @property
    def live(self) -> bool:
        return self.hints.available

    def enter(self) -> None:
        super().enter()
        self._stop_ticking = self._games.clock.ticked.subscribe(self._show_header)
        if self.game.marked_start is not None:
            self.window.board.reveal(self.game.marked_start)

    def leave(self) -> None:
        super().leave()
        self._stop_ticking()
        self.play.suspend()

    def on_change(self) -> None:
        self._show_header()
        super().on_change()

    def retranslate(self) -> None:
        super().retranslate()
        if self.game.over:
            self.play.debrief.begin()

    @property
    def has_recording(self) -> bool:
        return self.game.deal is not None

    @property
    def has_result(self) -> bool:
        return self.game.over

    def recording(self) -> Recording | None:
        return self.play.autosave.recording()

    def interrupt(self) -> bool:
        return self.play.interrupt()

    def start_anew(self) -> None:
        self._games.new_game()

    def dismiss(self) -> None:
        self.play.moves.cancel()
        self.hints.dismiss()

    def show_pressing(self, pressing: bool) -> None:
        self._pressing = pressing
        resting = "asleep" if self.game.paused else "worried" if pressing else "smile"
        self.window.header.show_mood(MOODS.get(self.game.status, resting))

    def track_pointer(self, x: int, y: int, buttons: int) -> None:
        self.play.autosave.track_pointer(x, y, buttons)

    def draw(self) -> None:
        self._show_header()
        self._count()
        self.window.area.show_paused(self.game.paused)
        self.show_pressing(self._pressing)
        self._draw_result()
        self.present(self._card.message(self.hint_message()), self._page())

    def _show_header(self) -> None:
        self.window.header.show(self.game.mines_left, None if self._hides_time else self.game.ms)

    @property
    def _hides_time(self) -> bool:
        return not self._settings[SHOW_TIMER] and not self.game.over

    def _count(self) -> None:
        if self.window.shows_counters:
            lines = self.play.counter_lines()
            if self._hides_time:
                at = list(Metric).index(Metric.TIME)
                lines[at] = (lines[at][0], labels.NO_VALUE)
            self.window.counters.show(lines)
            if self.game.running:
                self.timers.later("counters", _COUNTERS_MS, self._count)

    def _draw_result(self) -> None:
        play, figures = self.play, self.play.figures
        if not figures and play.spared:
            sign = gettext("A forced guess: safe!")
            self.window.strip.show(sign, play.standing_note or game_title(self._games), "Good")
            return
        if not figures and play.forgiven:
            sign = gettext("A mine! It is marked, so play on.")
            self.window.strip.show(sign, play.standing_note, "Bad")
            return
        if not figures:
            self.window.strip.show(game_title(self._games), play.standing_note)
            return
        remarks = [race_headline(self.game) or play.debrief.comparison.headline]
        if figures.result is Result.CLEARED:
            remarks.append(labels.mistakes(self.game.mistakes))
        remarks = list(filter(None, remarks))  # the headline has room for one
        tone = "Good" if self.game.status is Status.WON else "Bad"
        if play.debrief.comparison.record:
            tone = "Record"
            self.window.board.motion.celebrate_record()
        headline = [labels.result_line(figures, self.game.ever_paused), *remarks[:1]]
        detail = [game_title(self._games), *remarks[1:]]
        self.window.strip.show(" · ".join(headline), " · ".join(detail), tone)

    def _page(self) -> Page | None:
        play = self.play
        return (
            play.debrief.page
            if self.game.over
            else self.hints.page or play.demo.page or play.spared
        )
