"""Draws a lesson or a run of drills."""

from collections.abc import Callable
from dataclasses import replace

from sweeper.controller.features.learn.drills import DrillRun
from sweeper.controller.features.learn.lesson import LessonRun
from sweeper.controller.features.learn.practice import Phase, Practice
from sweeper.controller.features.learn.today import Today
from sweeper.gui.features.learn.result import CROSS, TICK, ResultView
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.stage import Scene, Stage
from sweeper.locale import gettext
from sweeper.model.field import Field
from sweeper.training.course import Lesson


class PracticeScene(Scene):
    """Draws a Practice. The card has only the buttons that can be pressed."""

    def __init__(
        self, stage: Stage, practice: Practice, today: Today, open_page: Callable[[], object]
    ) -> None:
        super().__init__(stage, practice)
        self.practice = self.moves = practice
        self.passing = not practice.has_large_boards
        self.result_view: ResultView | None = None
        self._today = today
        self._suggestions = today.suggestions
        self._open_page = open_page

    @property
    def field(self) -> Field:
        return self.practice.field

    @property
    def takes_moves(self) -> bool:
        return self.practice.takes_moves

    @property
    def timed(self) -> bool:
        return isinstance(self.practice, DrillRun) and not self.practice.finished

    @property
    def can_hint(self) -> bool:
        return self.practice.can_hint or self.practice.has_next_page

    def leave(self) -> None:
        super().leave()
        if self.result_view:
            self.result_view.destroy()
            self.result_view = None

    def retranslate(self) -> None:
        self.practice.retranslate()

    def on_change(self) -> None:
        self.draw()  # at once, so that no click meets the last exercise's board

    def key(self, name: str, repeated: bool) -> bool:
        """Enter turns the page, and so does Space while there is only reading to do."""
        turns = name == "Return" or (name == "space" and not self.practice.asks_again)
        if turns and self.practice.can_go_on and not repeated:
            self.practice.go_on()
            return True
        return (turns and self.practice.can_go_on) or super().key(name, repeated)

    def ask(self) -> None:
        """Show the move. Asked again, turn the page."""
        (self.practice.go_on if self.practice.has_next_page else self.practice.hint)()

    def turn_page(self, forward: bool) -> None:
        (self.practice.go_on if forward else self.practice.back)()

    def draw(self) -> None:
        practice, window = self.practice, self.window
        if window.board.field is not practice.field:
            self.take_board()
        self._tick()
        window.counters.show([])
        mood, headline, tone = self._verdict()
        window.header.show_mood(mood)
        window.strip.show(headline, "" if practice.finished else practice.progress, tone)
        self._draw_result()
        self.present(replace(self._message(), asked_for=True), practice.page)

    def _tick(self) -> None:
        ms = self.practice.ms
        counted = 0 if self.practice.finished else self.practice.page.mines_left
        self.window.header.show(self.field.mines_left if counted is None else counted, ms)
        if self.practice.phase is Phase.ASKING and ms is not None:
            self.timers.later("tick", 1001 - ms % 1000, self._tick)

    def _verdict(self) -> tuple[str, str, str]:
        """The face, and the strip's headline with its tone. A sign tells right from wrong."""
        practice = self.practice
        match practice.phase:
            case Phase.RIGHT:
                return "won", f"{TICK} {gettext('Right!')}", "Good"
            case Phase.WRONG:
                # Translators: the answer is not correct.
                return "sorry", f"{CROSS} {gettext('Not that one')}", "Bad"
            case Phase.FINISHED:
                result = practice.result if isinstance(practice, DrillRun) else None
                return "smile" if result and not result.went_well else "won", practice.title, ""
            case Phase.WAITING | Phase.READING | Phase.ASKING | Phase.SHOWING:
                return "smile", practice.title, ""

    def _draw_result(self) -> None:
        run = self.practice
        if not (isinstance(run, DrillRun) and run.finished and run.result):
            return
        if not self.result_view:
            self.result_view = ResultView(
                self.window.area, self.window.theme, run.result, run.answers
            )
            self.result_view.place(relwidth=1, relheight=1)
        self.result_view.draw()

    def _message(self) -> Message:
        practice = self.practice
        # Translators: a button that leaves a lesson or a run of drills before its end.
        label = gettext("Close") if practice.finished else gettext("Leave")
        close = Offer(label, self.stage.go_back, main=False)
        text = practice.page.text
        match practice.phase:
            case Phase.WAITING | Phase.RIGHT | Phase.ASKING:
                show = [Offer(gettext("Show me"), practice.hint, main=False)]
                return Message(text, [close, *(show if practice.can_hint else [])])
            case Phase.READING:
                return Message(text, self._page_turners(close))
            case Phase.WRONG | Phase.SHOWING:
                return Message(text, self._page_turners(close), practice.page_number)
            case Phase.FINISHED:
                return self._ending(text, close)

    def _page_turners(self, close: Offer) -> list[Offer]:
        practice = self.practice
        first = Offer(gettext("Back"), practice.back) if practice.can_go_back else close
        if practice.phase is Phase.READING:
            return [first, Offer(gettext("Next"), practice.go_on)]
        leave = Offer(self._leaving_label(), practice.leave_pages)
        if not practice.has_next_page:
            return [first, leave]
        if practice.phase is Phase.WRONG and not practice.index:
            return [first, leave, Offer(gettext("Show me why"), practice.go_on)]
        if leave.label == gettext("Next drill"):  # which would be a riddle beside "Next"
            leave = leave._replace(label=gettext("Got it"))
        return [first, leave, Offer(gettext("Next"), practice.go_on)]

    def _leaving_label(self) -> str:
        if self.practice.asks_again:
            return gettext("Try again") if self.practice.phase is Phase.WRONG else gettext("Got it")
        number, count = self.practice.steps
        # Translators: buttons that leave the explanation of a drill.
        return gettext("Next drill") if number < count else gettext("See the result")

    def _ending(self, text: str, close: Offer) -> Message:
        practice, trainer = self.practice, self._suggestions.trainer
        course = Offer(gettext("Course and Skills"), self._open_page)
        if isinstance(practice, LessonRun):
            lesson = practice.lesson
            play = Offer(gettext("Play a real game"), lambda: self._today.play_after(lesson))
            offers = [close, *self._next_lesson(lesson), play]
            return Message(text, offers, link=course, takes_enter=True)
        assert isinstance(practice, DrillRun) and practice.result
        offers = [close, self._offer(gettext("More drills"), practice.again)]
        if not practice.result.went_well and (missed := practice.most_missed):
            label = gettext("Lesson: {name}").format(name=missed.title)
            return Message(
                text, offers, link=self._offer(label, lambda: trainer.lesson(missed.name))
            )
        earned = practice.result.practised
        return Message(
            text, offers + (self._next_lesson(earned[-1]) if earned else []), link=course
        )

    def _next_lesson(self, after: Lesson) -> list[Offer]:
        trainer = self._suggestions.trainer
        name = trainer.name_after(after.name)
        return [self._offer(gettext("Next lesson"), lambda: trainer.resume(name))] if name else []

    def _offer(self, label: str, start: Callable[[], Practice]) -> Offer:
        return Offer(label, lambda: self._suggestions.begin(start()))
