"""A whole game in a few lines: in plain words, or in the terms of speed players."""

from collections.abc import Iterable
from dataclasses import dataclass

from sweeper.coach.account import clicks_text, largest_loss, seconds
from sweeper.coach.pages import Mark, Page, technique_name
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.model.played.metrics import Figures
from sweeper.model.played.recording import Recording
from sweeper.review.account import Item, Moment, account_of, wasted_clicks
from sweeper.review.judgements import Cause, Judgement, Quality, Verdict
from sweeper.routes.route import Route
from sweeper.solver.odds import percent
from sweeper.solver.techniques import Technique

FAST = 1.25  # 3BV/s, or Expert in about 140 s. The slowest tournament players have 1.6.
_LEAST_WORK = 10  # 3BV; a loss that did less tells nothing of its player's speed
_LEAST_SHARE = 0.25  # of the work, to be worth praise, or to tell a pace from
_ABOUT_THE_SAME = 0.03  # of the usual time
_LEAST_GAP_MS = 100  # less is not worth a word
_STRAY_FLAGS = 0.1  # of the mines; so few flags make nobody a flagger
_LEAST_STALL_MS = 300  # for a stall to be worth seeing


@dataclass(frozen=True)
class Usual:
    """How a player wins at a level."""

    speed: float  # the median 3BV/s
    flags: bool


@dataclass(frozen=True)
class Highlight:
    """The moment of a game that is most worth seeing."""

    move: int
    text: str
    stall: bool = False


class Summary:
    """The facts on which a review opens. Those that take time are filled in later."""

    def __init__(self, recording: Recording, figures: Figures) -> None:
        self.recording = recording
        self.figures = figures
        self.account = account_of(recording)
        self.won = figures.result.cleared
        self.wasted = wasted_clicks(recording, self.account) if self.won else []
        self.usual: Usual | None = None
        self.route: Route | None = None  # of a win; without flags, unless the player `flags`
        self._risks: list[Judgement] | None = None  # until every move is judged
        self._safe_moves = 0

    def take_judgements(self, judgements: Iterable[Judgement]) -> None:
        moves = list(judgements)
        self._risks = [move for move in moves if move.verdict is not Verdict.SAFE]
        self._safe_moves = len(moves) - len(self._risks)

    @property
    def fast(self) -> bool:
        """Whether this is a speed player: by their usual pace, or else by this game's."""
        if self.usual:
            return self.usual.speed >= FAST
        solved, ms = self.figures.solved, self.figures.ms
        return (self.won or solved >= _LEAST_WORK) and 1000 * solved >= FAST * ms

    @property
    def flags(self) -> bool:
        """Whether the game was played with flags. To play without is a style, never corrected.

        Many play both ways, so their usual style decides only where the game leaves a doubt.
        """
        figures = self.figures
        if figures.flagless:
            return False
        many_flags = figures.right > _STRAY_FLAGS * self.recording.deal.shape.mines
        if self.usual:
            return self.usual.flags or (many_flags and figures.chord > 0)
        return many_flags or figures.chord > 0

    def plain_lines(self) -> list[str]:
        """Say what went well, and one thing to try."""
        return list(filter(None, (join_sentences(self._praise(), self._gain()), self._advice())))

    def speed_lines(self) -> list[str]:
        """Say how the game compares, where most time went, and which moment is worth seeing."""
        highlight = self.highlight
        lines = (
            join_sentences(self._against_usual(), self._clicks_text()),
            largest_loss(self.account),
            highlight.text if highlight else "",
        )
        return list(filter(None, lines))

    def clicks_page(self) -> Page:
        """The clicks against the fewest found, with the wasted ones marked."""
        wasted = len(self.wasted)
        saved = self.figures.clicks - wasted - self.route.clicks if self.route else 0
        marked = ngettext(
            "{count} click, marked with a minus, did nothing to clear the board.",
            "{count} clicks, marked with a minus, did nothing to clear the board.",
            wasted,
        )
        chords = gettext("Chords in the right places would save {count}.")
        text = join_sentences(
            self._clicks_text(),
            marked.format(count=wasted) if wasted else "",
            chords.format(count=saved) if saved > 0 and self.flags else "",
        )
        cells = (self.recording.moves[move].cell for move in self.wasted)
        return Page(text, {cell: Mark.WASTED for cell in cells if cell is not None})

    @property
    def highlight(self) -> Highlight | None:
        """The move that hit a mine, or else the worst needless risk, or else the longest stall."""
        if loss := self._loss():
            # Translators: {clock} is the game's clock at that moment, like "12.3 s".
            text = gettext("Worth seeing: the move that hit a mine, at {clock}.")
            return Highlight(loss.move, text.format(clock=self._clock(loss.move)))
        if worst := self._worst_mistake():
            text = gettext("Worth seeing: an avoidable risk of {risk}%, at {clock}.")
            text = text.format(risk=percent(worst.risk), clock=self._clock(worst.move))
            return Highlight(worst.move, text)
        if stall := self._longest_stall():
            text = gettext("Worth seeing: a stall that cost {time}, at {clock}.")
            text = text.format(time=seconds(stall.ms), clock=self._clock(stall.move))
            return Highlight(stall.move, text, stall=True)
        return None

    def _praise(self) -> str:
        risks, loss = self._risks, self._loss()
        if risks is None:
            return self._how_far()
        if self.won and not risks:
            return gettext("You cleared the board without a single guess.")
        flawless = not any(risk.needless or risk.quality is Quality.POOR for risk in risks)
        if self.won and flawless:
            return gettext("You cleared the board, and guessed only when you had to.")
        if loss and flawless:
            luck = gettext("You made no mistake: that mine was bad luck.")
            return join_sentences(self._how_far(), luck)
        safe = ngettext(
            "{count} of your moves was certain to be safe.",
            "{count} of your moves were certain to be safe.",
            self._safe_moves,
        )
        return join_sentences(
            self._how_far(), safe.format(count=self._safe_moves) if self._safe_moves > 1 else ""
        )

    def _how_far(self) -> str:
        if self.won:
            return gettext("You cleared the board.")
        text = gettext("You got {percent}% of the way.")
        return text.format(percent=int(100 * self._share)) if self._share >= _LEAST_SHARE else ""

    @property
    def _share(self) -> float:
        """How much of the board's work is done."""
        return self.figures.solved / max(1, self.figures.bbbv)

    def _gain(self) -> str:
        """Say so if a win was quicker than usual. A slower one goes unmentioned."""
        gap = self._gap_ms()
        text = gettext("That was {gap} quicker than usual for a board like this.")
        return text.format(gap=seconds(-gap)) if self.won and gap < 0 else ""

    def _advice(self) -> str:
        if self._risks is None:
            return gettext("Reviewing the moves…")
        loss = self._loss()
        if risk := loss or self._worst_mistake():
            return _advice_on(risk, self._clock(risk.move))
        if stall := self._longest_stall():
            text = gettext(
                "One thing to try: study the move at {clock}, where you were stuck longest."
            )
            return text.format(clock=self._clock(stall.move))
        if not self.won:
            return gettext(
                "One thing to try: play a board to its end. A hint helps when you are stuck."
            )
        if self.flags and not self.figures.chord:
            return gettext(
                "One thing to try: when a number has all its flags, click it. "
                "Its other neighbours open at once."
            )
        return gettext("One thing to try: a harder board, from the Difficulty menu.")

    def _against_usual(self) -> str:
        """How the game went, beside what the player's usual 3BV/s would make of this board.

        The game may be somebody else's, so these sentences do not say whose usual it is.
        """
        figures, usual_ms = self.figures, self._usual_ms()
        if not self.won:
            share = self._share
            done = gettext("{percent}% of the work was done.").format(percent=int(100 * share))
            if not usual_ms or share < _LEAST_SHARE:
                return done
            text = gettext("That pace wins this board in {time}; the usual pace takes {usual}.")
            pace = text.format(time=seconds(figures.ms / share), usual=seconds(usual_ms))
            return join_sentences(done, pace)
        if not self.usual or not usual_ms:
            return ""
        gap = self._gap_ms()
        if gap < 0:
            # Translators: {speed} is like 3.45. It is the usual speed of whoever played the game.
            text = gettext("{gap} faster than at the usual {speed} 3BV/s.")
        elif gap > 0:
            text = gettext("{gap} slower than at the usual {speed} 3BV/s.")
        else:
            text = gettext("About the usual {speed} 3BV/s.")
        return text.format(gap=seconds(abs(gap)), speed=figure(self.usual.speed, ".2f"))

    def _usual_ms(self) -> float:
        """This board's time at the usual 3BV/s. 0 if the game says nothing of speed."""
        if not self.usual or not self.recording.shows_speed:
            return 0
        return 1000 * self.figures.bbbv / self.usual.speed

    def _gap_ms(self) -> float:
        """How much longer the game took than this board usually would. 0 if about as long."""
        usual_ms = self._usual_ms()
        gap = self.figures.ms - usual_ms
        return gap if usual_ms and abs(gap) > max(_ABOUT_THE_SAME * usual_ms, _LEAST_GAP_MS) else 0

    def _clicks_text(self) -> str:
        return clicks_text(self.figures.clicks, self.route.clicks, self.flags) if self.route else ""

    def _loss(self) -> Judgement | None:
        """The last move that hit a mine."""
        mined = self.recording.deal.layout.mined
        hits = [risk for risk in self._risks or () if risk.wrong_flag or mined[risk.opened]]
        return hits[-1] if hits else None

    def _worst_mistake(self) -> Judgement | None:
        mistakes = (risk for risk in self._risks or () if risk.mistake)
        return max(mistakes, key=lambda risk: (risk.teaches, risk.risk), default=None)

    def _longest_stall(self) -> Moment | None:
        moves = len(self.recording.moves)
        stalls = (stall for stall in self.account.longest(Item.STALLS) if stall.move < moves)
        return next((stall for stall in stalls if stall.ms >= _LEAST_STALL_MS), None)

    def _clock(self, move: int) -> str:
        return seconds(self.recording.moves[move].ms)


def _advice_on(risk: Judgement, clock: str) -> str:
    """One thing that would have spared a risk, taken at this time on the game's clock."""
    if risk.wrong_flag:
        return gettext("One thing to try: flag a cell only when the numbers prove it a mine.")
    match risk.cause:
        case Cause.OPENING:
            text = gettext("One thing to try: read the numbers as soon as the first ones show.")
        case Cause.SLIP:
            # Translators: {clock} is the game's clock at that moment, like "12.3 s".
            text = gettext("One thing to try: slow down. At {clock}, a click was one cell off.")
        case Cause.EARLY:
            text = gettext(
                "One thing to try: open every safe cell before you guess. "
                "At {clock}, a guess could have waited."
            )
        case Cause.MISSED:
            return _advice_on_miss(risk, clock)
        case None if risk.mistake:
            text = gettext(
                "One thing to try: when you must guess, look for the least risky cell. "
                "At {clock}, there was a better one."
            )
        case None:
            text = gettext("One thing to try: no-guess mode, where logic always finds a way.")
    return text.format(clock=clock)


def _advice_on_miss(risk: Judgement, clock: str) -> str:
    technique = risk.missed_technique
    if risk.first_click:
        return gettext("One thing to try: begin on the cell with the arrow, which is safe.")
    if technique is None or technique is Technique.ONE_NUMBER:
        return gettext(
            "One thing to try: before you click, count the mines around the numbers nearby. "
            "At {clock}, that would have spared you a risk."
        ).format(clock=clock)
    return gettext(
        # Translators: {name} is a lesson's title.
        'One thing to try: the lesson "{name}". At {clock}, it would have spared you a risk.'
    ).format(name=technique_name(technique), clock=clock)
