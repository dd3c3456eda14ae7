"""The review of a game: its summary and account, and at each move the verdict on it."""

from dataclasses import replace
from functools import partial

from sweeper.coach.account import item_name
from sweeper.coach.pages import Page
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import PlayOn
from sweeper.controller.core.hints import Hints
from sweeper.controller.features.review.review import Review, Tour
from sweeper.gui.features.review.account_bar import AccountBar
from sweeper.gui.features.review.playback import PlaybackScene, RouteScene
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.stage import Stage, practice_offer
from sweeper.locale import gettext
from sweeper.model.played.recording import Recording


class ReplayScene(PlaybackScene):
    """Draws a Review. `next_game` is for a file that holds more games."""

    hints: Hints
    playback: Review

    def __init__(self, stage: Stage, games: Games, review: Review, next_game: Offer | None) -> None:
        super().__init__(stage, review)
        self.hints = review.hints
        self._games = games
        self._next_game = next_game

    @property
    def has_recording(self) -> bool:
        return True

    @property
    def has_result(self) -> bool:
        return True

    @property
    def can_play_on(self) -> bool:
        return not self.playback.game.over

    @property
    def choosing_cell(self) -> bool:
        return self.hints.available

    def enter(self) -> None:
        review, window = self.playback, self.window
        ms = review.summary.account.ms
        self.bar = AccountBar(window.card, window.theme, ms, review.visit, self.on_change)
        super().enter()
        review.wake()

    def leave(self) -> None:
        super().leave()
        self.playback.rest()
        self.bar.destroy()

    def recording(self) -> Recording:
        return self.playback.recording

    def retranslate(self) -> None:
        review = self.playback
        if review.tour:
            review.visit(review.tour.item, direction=0)
        elif review.showing_clicks:
            review.show_clicks()
        else:
            super().retranslate()

    def dismiss(self) -> None:
        if self.playback.tour or self.playback.showing_clicks:
            self.playback.show_summary()
        elif self.playback.explaining:
            self.stage.go_back()
        else:
            super().dismiss()

    def ask(self) -> None:
        self.playback.stop()
        super().ask()

    def explain(self, cell: int | None) -> None:
        self.playback.stop()
        super().explain(cell)

    def play_on(self) -> None:
        self._games.start(PlayOn(self.playback.recording, self.playback.at))

    def _play_route(self) -> None:
        if route := self.playback.short_route():
            self.stage.cover(RouteScene(self.stage, route))

    def _page(self) -> Page | None:
        return self.hints.page or self.playback.page

    def _message(self) -> Message:
        review = self.playback
        self.bar.show(review.tour.item if review.tour else None)
        if review.tour and (not self.hints.active or (review.explaining and not self.hints.index)):
            return self._tour_message(review.tour)
        if message := self.hint_message():
            return self._around_hint(message)
        close = Offer(gettext("Close"), self.stage.go_back, main=False)
        if review.on_summary:
            offers = [close, *filter(None, [self._next_game]), *self._summary_offers()]
        elif review.showing_clicks:
            offers = [self._to_summary(), Offer(gettext("Play the short route"), self._play_route)]
        else:
            offers = [close, self._to_summary()]
            if self.can_play_on:
                offers.append(Offer(gettext("Play on from here"), self.play_on))
        return Message(
            "\n".join(filter(None, (review.text, self.hints.odds_note))),
            offers,
            review.heading,
            self._other_summary() if review.on_summary else None,
            progress=review.progress,
            asked_for=True,
            bar=self.bar if review.on_summary and review.details and review.timeline.ms else None,
        )

    def _to_summary(self) -> Offer:
        return Offer(gettext("Summary"), self.playback.show_summary, main=False)

    def _other_summary(self) -> Offer:
        review = self.playback
        label = gettext("In plain words") if review.details else gettext("Speed details")
        return Offer(label, review.toggle_details)

    def _summary_offers(self) -> list[Offer]:
        review, summary = self.playback, self.playback.summary
        offers = []
        if summary.won and review.details:
            ready = summary.route is not None
            offers.append(Offer(gettext("Wasted clicks"), review.show_clicks, enabled=ready))
        if summary.highlight:
            offers.append(Offer(gettext("Show me"), review.show_highlight))
        return offers

    def _tour_message(self, tour: Tour) -> Message:
        review, offers = self.playback, [self._to_summary()]
        if self.hints.can_go_on:
            offers.append(Offer(gettext("Show me why"), self.hints.go_on))
        if len(tour.moments) > 1:
            offers.append(Offer(gettext("Next"), partial(review.visit, tour.item)))
        if review.details:
            # Translators: {item} is a heading such as "Stalls".
            heading = gettext("{item}: {number} of {count}")
        else:
            heading = gettext("Where you thought longest: {number} of {count}")
        heading = heading.format(
            item=item_name(tour.item), number=tour.index + 1, count=len(tour.moments)
        )
        text = self.hints.page.text if self.hints.page else review.text
        return Message(
            text, offers, heading, asked_for=True, bar=self.bar if review.details else None
        )

    def _around_hint(self, message: Message) -> Message:
        """The coach's pages. Those on a mistake can be left at once, and end in its drill."""
        review, offers = self.playback, list(message.offers)
        if review.explaining and not review.tour:
            close = Offer(gettext("Close"), self.stage.go_back)
            offers = [close, *(offers if self.hints.can_go_back else offers[-1:])]
            last_page = self.hints.page and not self.hints.can_go_on
            drill = practice_offer(self.stage.documents, review.recording, review.judgement)
            if last_page and drill:
                offers[-1] = drill
        return replace(message, offers=offers, heading=message.heading or review.heading)
