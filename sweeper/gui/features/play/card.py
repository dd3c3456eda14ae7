"""What the coach's card says and offers before, during and after the player's game."""

from functools import partial

from sweeper.controller.features.daily import words
from sweeper.controller.features.daily.attempts import Daily
from sweeper.controller.features.play.play import Play
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.scene import Navigator
from sweeper.gui.shell.window import Window
from sweeper.locale import gettext
from sweeper.model.game import Status
from sweeper.model.options import Mode
from sweeper.model.played.recording import Recording


class PlayCard:
    """Words the card for a Play."""

    def __init__(self, window: Window, navigator: Navigator, play: Play) -> None:
        self._window = window
        self._navigator = navigator
        self._play = play
        self._session = play.session

    def review(self, move: int | None = None) -> None:
        """Open the game's review, at a move or else on its summary."""
        if recording := self._play.kept.recording():
            self._navigator.review(recording, move)

    def message(self, hint: Message | None) -> Message:
        """What the card shows now. `hint` is what it would show for the coach's answer."""
        play, dealing = self._play, self._play.dealing
        if self._play.game.paused and self._session.held:
            return Message("")  # nothing resumes it until the dialog closes
        if self._play.game.paused:
            text = gettext("Your game is kept. Click the board or press a key to go on.")
            return Message(text, [Offer(gettext("Resume"), play.interrupt)])
        if self._play.game.over:
            return self._debrief()
        if dealing.refusal:
            ordinary = Offer(gettext("Play an ordinary board"), dealing.play_ordinary_board)
            return Message(dealing.refusal, [ordinary], asked_for=True)
        if dealing.progress is not None:
            text = gettext("Looking for a board that needs no guess…")
            cancel = Offer(gettext("Cancel"), dealing.cancel)
            return Message(text, [cancel], progress=dealing.progress, asked_for=True)
        if play.demo.page:
            return Message(play.demo.page.text, [Offer(gettext("Stop"), play.interrupt)])
        return hint or self._at_rest()

    def _debrief(self) -> Message:
        """Two buttons, and a link to the one other thing that is most worth doing."""
        debrief = self._play.debrief
        if debrief.loss and debrief.loss.teaches:
            look = Offer(gettext("Show me why"), partial(self.review, debrief.loss.move))
        else:
            look = Offer(gettext("Review"), self.review)
        main, others = Offer(gettext("New game"), self._session.new_game), self._after_game()
        if self._play.game.status is Status.WON:
            copy = partial(copy_result, self._window, self._session.daily, debrief.recording)
            share = Offer(gettext("Copy result"), copy)
            main, others = (share, [main]) if words.stakes(self._session) else (main, [share])
        return Message(debrief.page.text, [look, main], link=next(iter(others), None))

    def _after_game(self) -> list[Offer]:
        debrief, offers = self._play.debrief, self._way_back()
        if debrief.recording and debrief.loss and debrief.loss.missed_technique:
            practise = partial(self._navigator.practise_mistake, debrief.recording, debrief.loss)
            offers.append(Offer(gettext("Practise this"), practise))
        if debrief.forced_to_guess:
            offers += self._no_guess()
        if self._play.can_undo:
            offers.append(Offer(gettext("Undo"), self._play.undo))
        return offers

    def _at_rest(self) -> Message:
        game, play = self._play.game, self._play
        hint, back = Offer(gettext("Hint"), play.hints.ask), self._way_back()
        if note := play.cheat_note or play.hints.odds_note:
            return Message(note, [*back, hint], asked_for=True)
        if game.marked_start is not None:
            return Message(gettext("Start on the cell with the arrow: it is safe."), back)
        if game.deal:
            why = Offer(gettext("Why this cell?"), play.hints.choose_cell)
            text = gettext("Stuck? A hint shows where to look, and then explains why.")
            return Message(text, [*back, why, hint])
        if not back and (today := self._navigator.today.offer()):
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


def copy_result(window: Window, daily: Daily, recording: Recording | None) -> None:
    """Put a finished game on the clipboard, as a message to share."""
    if recording:
        window.copy(words.result_message(daily, recording))
        window.strip.confirm(gettext("Result copied. Paste it into a chat."))
