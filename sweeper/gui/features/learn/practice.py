"""Draws a lesson or a run of drills, and what all practice has in common."""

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
        self.exercise = not practice.has_large_boards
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
    def can_hint(self) -> bool:
        return self.practice.can_hint or self.practice.has_next_page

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

    def dismiss(self) -> None:
        """Put an explanation away while its question is still open, or else leave."""
        if self.practice.asks_again and self.practice.phase in (Phase.WRONG, Phase.SHOWING):
            self.practice.leave_pages()
        else:
            super().dismiss()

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
                return "won", practice.title, ""
            case Phase.WAITING | Phase.READING | Phase.ASKING | Phase.SHOWING:
                return "smile", practice.title, ""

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
        if self._has_next_drill:  # "Next drill" would be a riddle beside "Next"
            leave = leave._replace(label=gettext("Got it"))
        return [first, leave, Offer(gettext("Next"), practice.go_on)]

    @property
    def _has_next_drill(self) -> bool:
        number, count = self.practice.steps
        return not self.practice.asks_again and number < count

    def _leaving_label(self) -> str:
        if self.practice.asks_again:
            return gettext("Try again") if self.practice.phase is Phase.WRONG else gettext("Got it")
        # Translators: buttons that leave the explanation of a drill.
        return gettext("Next drill") if self._has_next_drill else gettext("See the result")

    def _ending(self, text: str, close: Offer) -> Message:
        return Message(text, [close], link=self._course_link)

    @property
    def _course_link(self) -> Offer:
        return Offer(gettext("Course and Skills"), self._open_page)

    def _next_lesson(self, after: Lesson) -> list[Offer]:
        trainer = self._suggestions.trainer
        name = trainer.name_after(after.name)
        return [self._offer(gettext("Next lesson"), lambda: trainer.resume(name))] if name else []

    def _offer(self, label: str, start: Callable[[], Practice]) -> Offer:
        return Offer(label, lambda: self._suggestions.begin(start()))


class LessonScene(PracticeScene):
    """Draws a LessonRun, which ends in a real game or the next lesson."""

    practice: LessonRun

    def _ending(self, text: str, close: Offer) -> Message:
        lesson = self.practice.lesson
        if self._today.game_waits:  # its hint may be what led here
            back = Offer(gettext("Back to my game"), self._today.back_to_game)
            offers = [*self._next_lesson(lesson), back]
        else:
            play = Offer(gettext("Play a real game"), lambda: self._today.play_after(lesson))
            offers = [close, *self._next_lesson(lesson), play]
        return Message(text, offers, link=self._course_link, takes_enter=True)


class DrillScene(PracticeScene):
    """Draws a DrillRun, and at its end the result in place of the board."""

    practice: DrillRun
    result_view: ResultView | None = None

    @property
    def timed(self) -> bool:
        return not self.practice.finished

    def leave(self) -> None:
        super().leave()
        if self.result_view:
            self.result_view.destroy()
            self.result_view = None

    def draw(self) -> None:
        super().draw()
        run, window = self.practice, self.window
        if run.finished and run.result:
            if not self.result_view:
                self.result_view = ResultView(window.area, window.theme, run.result, run.answers)
                self.result_view.place(relwidth=1, relheight=1)
            self.result_view.draw()

    def _verdict(self) -> tuple[str, str, str]:
        run = self.practice
        if run.finished and run.result and not run.result.went_well:
            return "smile", run.title, ""
        return super()._verdict()

    def _ending(self, text: str, close: Offer) -> Message:
        run, trainer = self.practice, self._suggestions.trainer
        assert run.result
        offers = [close, self._offer(gettext("More drills"), run.again)]
        if not run.result.went_well and (missed := run.most_missed):
            label = gettext("Lesson: {name}").format(name=missed.title)
            link = self._offer(label, lambda: trainer.lesson(missed.name))
            return Message(text, offers, link=link)
        if earned := run.result.practised:
            offers += self._next_lesson(earned[-1])
        return Message(text, offers, link=self._course_link)
