"""What the coach's card says and offers before, during and after the player's game."""

from collections.abc import Callable, Sequence
from functools import partial

from sweeper.controller.core.documents import Replays
from sweeper.controller.core.labels import what_if_tip
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.play.results import worth_sharing
from sweeper.gui.features.play.sharing import copy_result
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.stage import Stage, practice_offer
from sweeper.locale import gettext, join_sentences
from sweeper.model.game import Status
from sweeper.model.options import Grade, Mode

Greeters = Sequence[Callable[[], Message | None]]


class PlayCard:
    """Words the card for a Play."""

    def __init__(self, stage: Stage, play: Play, greeters: Greeters) -> None:
        self._window = stage.window
        self._documents = stage.documents
        self._play = play
        self._games = play.games
        self._greeters = greeters

    def message(self, hint: Message | None) -> Message:
        """What the card shows now. `hint` is what it would show for the coach's answer."""
        play, moves = self._play, self._play.moves
        if self._play.game.paused and self._games.clock.held:
            return Message(gettext("Your game is paused until you close the other window."))
        if self._play.game.paused:
            text = gettext("Your game is kept. Click the board or press a key to go on.")
            return Message(text, [Offer(gettext("Resume"), play.interrupt)])
        if self._play.game.over:
            return self._debrief()
        if moves.refusal:
            ordinary = Offer(gettext("Play an ordinary board"), moves.play_ordinary_board)
            return Message(moves.refusal, [ordinary], asked_for=True)
        if moves.progress is not None:
            text = gettext("Looking for a board…")
            cancel = Offer(gettext("Cancel"), moves.cancel)
            return Message(text, [cancel], progress=moves.progress, asked_for=True)
        if moves.judging:
            text = gettext("Checking whether you had to guess…")
            return Message(text, [Offer(gettext("Cancel"), moves.cancel)], asked_for=True)
        if play.demo.page:
            return Message(play.demo.page.text, [Offer(gettext("Stop"), play.interrupt)])
        return hint or self._at_rest()

    def _debrief(self) -> Message:
        """Two buttons, and a link to the one other thing that is most worth doing."""
        debrief = self._play.debrief
        main, others = Offer(gettext("New game"), self._games.new_game), self._after_game()
        if self._play.game.status is Status.WON:
            copy = partial(copy_result, self._window, self._games, debrief.recording)
            share = Offer(gettext("Copy result"), copy)
            main, others = (share, [main]) if worth_sharing(self._games) else (main, [share])
        text = debrief.page.text
        if step_up := debrief.comparison.step_up:
            text = join_sentences(text, step_up.text)
            # Translators: a link that starts a game on the next harder level.
            others = [Offer(gettext("Step up"), partial(self._games.choose, step_up.level))]
        return Message(text, [*self._review(), main], link=next(iter(others), None))

    def _review(self) -> list[Offer]:
        """An offer to review the game: at the losing move, if there is something to learn there."""
        recording, loss = self._play.debrief.recording, self._play.debrief.loss
        if not recording or not self._documents.can_show(Replays):
            return []
        if loss and loss.teaches:
            label, replays = gettext("Show me why"), Replays([recording], loss.move)
        else:
            label, replays = gettext("Review"), Replays([recording])
        return [Offer(label, partial(self._documents.show, replays))]

    def _after_game(self) -> list[Offer]:
        debrief, offers = self._play.debrief, self._way_back()
        if debrief.recording and (
            offer := practice_offer(self._documents, debrief.recording, debrief.loss)
        ):
            offers.append(offer)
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
        if game.marked_start is None:
            begin = gettext("Click any cell to begin.")
        else:
            begin = gettext("Start on the cell with the arrow: it is safe.")
        if game.deal and game.marked_start is not None:
            return Message(join_sentences(begin, play.special_rule), back)
        if game.deal:
            why = Offer(gettext("Why this cell?"), play.hints.choose_cell)
            wipe = Offer(gettext("Wipe the what-ifs"), game.wipe_what_ifs)
            return Message(
                self._in_play(), [*back, why, hint], link=wipe if game.has_what_ifs else None
            )
        if play.special_rule:
            return Message(join_sentences(begin, play.special_rule), back)
        for greet in () if back else self._greeters:
            if greeting := greet():
                return greeting
        if game.level.no_guess:
            promise = gettext("Logic alone will clear this board.")
            return Message(join_sentences(begin, promise), back)
        text = gettext(
            "Click any cell to begin; the first is always safe. Right-click flags a mine."
        )
        return Message(text, back or self._no_guess())

    def _in_play(self) -> str:
        """Praise a forced guess, or else say what helps on this kind of board."""
        game, spared = self._play.game, self._play.spared
        if spared:
            return spared.text
        what_ifs = what_if_tip(game.has_what_ifs)
        if game.has_what_ifs:
            return what_ifs
        if game.may_move_mines:
            return join_sentences(self._play.special_rule, what_ifs)
        if game.level.mode.promise.fair:
            return gettext(
                "You have seen the mines, so they no longer move. "
                "Restart brings the rule of Fair mode back."
            )
        stuck = gettext("Stuck? A hint shows where to look, and then explains why.")
        hard = game.level.grade and game.level.grade.rank >= Grade.HARD.rank
        return join_sentences(stuck, what_ifs if hard else "")

    def _way_back(self) -> list[Offer]:
        back = Offer(gettext("Back to my game"), self._games.bring_back, main=False)
        return [back] if self._games.can_bring_back else []

    def _no_guess(self) -> list[Offer]:
        level = self._games.level._replace(mode=Mode.NO_GUESS)
        return [Offer(gettext("Try no-guess mode"), partial(self._games.choose, level))]
