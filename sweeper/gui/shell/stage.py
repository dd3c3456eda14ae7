"""Which scene is on the board, and the way back from it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from sweeper.controller.core.history.housekeeping import Housekeeping
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.observable import Observable
from sweeper.controller.core.session import Session
from sweeper.controller.features.learn.today import Today
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.review.review import Review, Start, open_review
from sweeper.controller.features.study.editor import Editor
from sweeper.controller.features.study.opening import Opened
from sweeper.dealing.daily import daily_deal
from sweeper.gui.board.input.pointer import Pointer
from sweeper.gui.features.play.scene import PlayScene
from sweeper.gui.features.review.scene import ReplayScene
from sweeper.gui.features.study.scene import PositionScene
from sweeper.gui.kit.dialogs import DialogHost, Offer
from sweeper.gui.shell.scene import Scene
from sweeper.gui.shell.window import Window
from sweeper.locale import gettext
from sweeper.model.game import Deal
from sweeper.model.played.recording import Recording
from sweeper.review.judgements import Judgement
from sweeper.solver.techniques import Technique

# Lessons, drills and the Learn page are imported where they are used. At the top they would make
# the first click wait 35 ms longer.
if TYPE_CHECKING:
    from sweeper.controller.features.learn.practice import Practice
    from sweeper.controller.features.learn.suggestions import Suggestions
    from sweeper.controller.features.learn.trainer import Trainer


class Stage(Observable):
    """A stack of scenes: the game, perhaps a replay or a position, and perhaps a lesson on top.

    It notifies whenever a scene has drawn, so that the menus can follow.
    """

    def __init__(
        self, window: Window, session: Session, dialogs: DialogHost, housekeeping: Housekeeping
    ) -> None:
        super().__init__()
        self._window = window
        self._session = session
        self._dialogs = dialogs
        self._housekeeping = housekeeping
        self._jobs = Jobs(window.root, session.notices)
        self.today = Today(session, lambda: self.suggestions, self._jobs.separate())
        self.game_scene = self._new_game_scene()
        self._scenes: list[Scene] = [self.game_scene]
        self.pointer = Pointer(window, session, self.scene)
        session.subscribe(self._follow_session)
        self.today.subscribe(self._follow_today)
        self._enter()

    @property
    def scene(self) -> Scene:
        return self._scenes[-1]

    @property
    def trainer(self) -> Trainer:
        return self.suggestions.trainer

    @cached_property
    def suggestions(self) -> Suggestions:
        from sweeper.controller.features.learn.suggestions import Suggestions
        from sweeper.controller.features.learn.trainer import Trainer

        session, jobs = self._session, self._jobs
        trainer = Trainer(session.database, jobs, session.saver)
        return Suggestions(trainer, session.daily, jobs, self.practise, self.play_daily)

    def present(self, document: Opened) -> None:
        """Show what was opened. A board becomes the game; for anything else, the game waits."""
        if isinstance(document, Deal):
            self._session.play(document)
        elif isinstance(document, list):
            self._review_one_of(document, 0)
        else:
            editor = Editor(self._session, self._jobs.separate(), document)
            self.show(PositionScene(self._window, self, editor, self._dialogs))

    def play_daily(self, day: date | None = None) -> None:
        """Put a day's board on the stage, today's by default. A hard one takes a moment to deal."""
        day = day or self._session.daily.today

        def play(deal: Deal) -> None:
            self._session.play_day(day)
            while self.scene is not self.game_scene:  # the attempt was in hand already
                self.go_back()

        self._jobs.start("daily", lambda job: daily_deal(day), play)

    def review(self, recording: Recording, start: Start = None) -> None:
        self._review_one_of([recording], 0, start)

    def show(self, scene: Scene) -> None:
        """Put a scene over the game, in place of any other that is there."""
        self._put(scene, depth=1)

    def cover(self, scene: Scene) -> None:
        """Put a scene over the present one, which comes back when it is left."""
        self._put(scene, len(self._scenes))

    def practise(self, practice: Practice) -> None:
        from sweeper.gui.features.learn.practice import PracticeScene

        depth = len(self._scenes)
        if isinstance(self.scene, PracticeScene):
            depth -= 1
        self._put(PracticeScene(self._window, self, practice), depth)

    def open_learn(self) -> None:
        from sweeper.gui.features.learn.page import learn_scene

        self.show(learn_scene(self._window, self, self._session, self._housekeeping, self._jobs))

    def lesson_opener(self, technique: Technique) -> Callable[[], None]:
        return lambda: self.practise(self.trainer.lesson(technique.value))

    def practise_mistake(self, recording: Recording, judgement: Judgement) -> None:
        self.practise(self.trainer.practise_mistake(recording, judgement))

    def go_back(self) -> None:
        if len(self._scenes) > 1:
            self._clear(len(self._scenes) - 1)
            self._enter()

    def refresh_menus(self) -> None:
        self._notify()

    def retranslate(self) -> None:
        for scene in self._scenes:
            scene.retranslate()
        self.scene.draw()

    def close(self) -> None:
        self.today.close()
        self._clear(depth=0)

    def _review_one_of(self, games: Sequence[Recording], index: int, start: Start = None) -> None:
        next_game = None
        if len(games) > 1:
            following = (index + 1) % len(games)
            label = gettext("Next game ({number} of {count})").format(
                number=following + 1, count=len(games)
            )
            next_game = Offer(label, partial(self._review_one_of, games, following))

        def show(review: Review) -> None:
            scene = ReplayScene(self._window, self, self._session, review, next_game)
            if self.scene.shows_board:
                self.show(scene)
            else:  # the Learn page, whose advice the review is an example of
                self.cover(scene)

        open_review(self._session, self._jobs, games[index], show, start)

    def _new_game_scene(self) -> PlayScene:
        return PlayScene(self._window, self, Play(self._session, self._jobs.separate()))

    def _follow_today(self) -> None:
        if self.scene is self.game_scene:
            self.scene.on_change()

    def _follow_session(self) -> None:
        if self._session.game is not self.game_scene.game:
            self.game_scene = self._new_game_scene()
            self._put(self.game_scene, depth=0)
        else:
            self._offer_odds()
            self.scene.on_change()

    def _put(self, scene: Scene, depth: int) -> None:
        """Show a scene over the first `depth` scenes, and close the others."""
        self._clear(depth)
        self._scenes.append(scene)
        self._enter()

    def _clear(self, depth: int) -> None:
        self._jobs.cancel_all()  # a replay that is still loading
        self.scene.leave()
        while len(self._scenes) > depth:
            self._scenes.pop().close()

    def _enter(self) -> None:
        self.pointer.follow(self.scene)
        self._offer_odds()
        self.scene.enter()

    def _offer_odds(self) -> None:
        if self.scene.hints:
            self.scene.hints.want_odds(self._session.odds_wanted)
