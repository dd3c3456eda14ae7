"""The game being played."""

from functools import partial

from sweeper.coach.pages import Page
from sweeper.controller import labels
from sweeper.controller.daily import words
from sweeper.controller.hints import Hints
from sweeper.controller.playing.play import Play
from sweeper.gui.result import copy_result
from sweeper.gui.scenes.scene import MOODS, Navigator, Scene
from sweeper.gui.widgets.card import Message, Offer
from sweeper.gui.window import Window
from sweeper.locale import gettext
from sweeper.model.game import Game, Status
from sweeper.model.options import Mode
from sweeper.model.played.metrics import Metric
from sweeper.model.played.recording import Recording

_COUNTERS_MS = 47  # so that the hundredths look alive


class PlayScene(Scene):
    """Shows the player's game, with the coach's offers before, during and after it."""

    is_game = True
    hints: Hints

    def __init__(self, window: Window, navigator: Navigator, play: Play) -> None:
        super().__init__(window, navigator, play)
        self.play = play
        self.game = play.game
        self.hints = play.hints
        self._session = play.session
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
        self.play.set_aside()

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
        self._review_from(None)

    def _review_from(self, move: int | None) -> None:
        if recording := self.recording():
            self.navigator.review(recording, move)

    def draw(self) -> None:
        self._tick()
        self._count()
        self.window.area.show_paused(self.game.paused)
        self.show_pressing(self._pressing)
        self._draw_result()
        self.present(self._message(), self._page())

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
            self.play.check()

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
        detail = words.game_title(self._session)
        self.window.strip.show(" · ".join(filter(None, parts)), detail, tone)

    def _page(self) -> Page | None:
        return self.play.debrief.page if self.game.over else self.hints.page or self.play.demo.page

    def _message(self) -> Message:
        play, dealing = self.play, self.play.dealing
        if self.game.paused and self._session.held:
            return Message("")  # nothing resumes it until the dialog closes
        if self.game.paused:
            text = gettext("Your game is kept. Click the board or press a key to go on.")
            return Message(text, [Offer(gettext("Resume"), self.interrupt)])
        if self.game.over:
            return self._debrief()
        if dealing.refusal:
            ordinary = Offer(gettext("Play an ordinary board"), dealing.play_ordinary_board)
            return Message(dealing.refusal, [ordinary], asked_for=True)
        if dealing.progress is not None:
            text = gettext("Looking for a board that needs no guess…")
            cancel = Offer(gettext("Cancel"), dealing.cancel)
            return Message(text, [cancel], progress=dealing.progress, asked_for=True)
        if play.demo.page:
            return Message(play.demo.page.text, [Offer(gettext("Stop"), self.interrupt)])
        return self.hint_message() or self._at_rest()

    def _debrief(self) -> Message:
        """Two buttons, and a link to the one other thing that is most worth doing."""
        debrief = self.play.debrief
        if debrief.loss and debrief.loss.teaches:
            look = Offer(gettext("Show me why"), partial(self._review_from, debrief.loss.move))
        else:
            look = Offer(gettext("Review"), self.review)
        main, others = Offer(gettext("New game"), self._session.new_game), self._after_game()
        if self.game.status is Status.WON:
            copy = partial(copy_result, self.window, self._session.daily, debrief.recording)
            share = Offer(gettext("Copy result"), copy)
            main, others = (share, [main]) if words.stakes(self._session) else (main, [share])
        return Message(debrief.page.text, [look, main], link=next(iter(others), None))

    def _after_game(self) -> list[Offer]:
        debrief, offers = self.play.debrief, self._way_back()
        if debrief.recording and debrief.loss and debrief.loss.missed_technique:
            practise = partial(self.navigator.practise_mistake, debrief.recording, debrief.loss)
            offers.append(Offer(gettext("Practise this"), practise))
        if debrief.forced_to_guess:
            offers += self._no_guess()
        if self.play.can_undo:
            offers.append(Offer(gettext("Undo"), self.play.undo))
        return offers

    def _at_rest(self) -> Message:
        game, play = self.game, self.play
        hint, back = Offer(gettext("Hint"), self.hints.ask), self._way_back()
        if note := play.cheat_note or self.hints.odds_note:
            return Message(note, [*back, hint], asked_for=True)
        if game.marked_start is not None:
            return Message(gettext("Start on the cell with the arrow: it is safe."), back)
        if game.deal:
            why = Offer(gettext("Why this cell?"), self.hints.choose_cell)
            text = gettext("Stuck? A hint shows where to look, and then explains why.")
            return Message(text, [*back, why, hint])
        if not back and (today := self.navigator.today.offer()):
            offers = [Offer(today.decline_label, today.decline), Offer(today.label, today.accept)]
            return Message(today.text, offers, takes_enter=today.is_welcome)
        if game.level.mode.promise.no_guess:
            return Message(
                gettext("Click any cell to begin. Logic alone will clear this board."), back
            )
        text = gettext(
            "Click any cell to begin; the first is always safe. Right-click flags a mine."
        )
        return Message(text, back or self._no_guess())

    def _way_back(self) -> list[Offer]:
        back = Offer(gettext("Back to my game"), self._session.bring_back, main=False)
        return [back] if self._session.can_bring_back else []

    def _no_guess(self) -> list[Offer]:
        level = self._session.level._replace(mode=Mode.NO_GUESS)
        return [Offer(gettext("Try no-guess mode"), partial(self._session.choose, level))]
