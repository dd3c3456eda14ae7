"""A whole game at a glance: its time against the usual, its account and its clicks."""

from collections.abc import Iterable
from statistics import median

from sweeper.coach import account as words
from sweeper.coach.pages import Mark, Page
from sweeper.locale import join_sentences
from sweeper.model.played.metrics import Figures, Result
from sweeper.model.played.recording import Recording
from sweeper.review.account import account_of
from sweeper.review.clicks import wasted_clicks
from sweeper.review.judgements import Judgement
from sweeper.routes.route import Route
from sweeper.storage.database import Database
from sweeper.storage.skills import other_win_times

_USUAL_WINS = 3  # fewer make no habit


def usual_time(database: Database, recording: Recording) -> float | None:
    """The median milliseconds of the player's other wins at this level, if there are enough."""
    times = other_win_times(database, recording)
    return median(times) if len(times) >= _USUAL_WINS else None


class Summary:
    """The facts on which a review opens. Those that take time are filled in later."""

    def __init__(self, recording: Recording, figures: Figures) -> None:
        self.recording = recording
        self.figures = figures
        self.account = account_of(recording)
        self.won = figures.result is Result.WON
        self.wasted = wasted_clicks(recording, self.account) if self.won else []
        self.usual_ms: float | None = None
        self.route: Route | None = None  # of a win
        self.judgements: list[Judgement] = []  # the risky ones

    def take_judgements(self, judgements: Iterable[Judgement]) -> None:
        self.judgements = [each for each in judgements if each.risk]

    @property
    def highlight(self) -> words.Highlight | None:
        return words.highlight(self.recording, self.account, self.judgements)

    @property
    def clicks_text(self) -> str:
        return words.clicks_text(self.figures.clicks, self.route.clicks) if self.route else ""

    def lines(self) -> list[str]:
        """Say in up to three lines how it went, the largest loss, and the moment worth seeing."""
        highlight = self.highlight
        lines = (
            join_sentences(words.against_usual(self.figures, self.usual_ms), self.clicks_text),
            words.largest_loss(self.account),
            highlight.text if highlight else "",
        )
        return list(filter(None, lines))

    def clicks_page(self) -> Page:
        """The clicks against the fewest found, with the wasted ones marked."""
        spare = self.figures.clicks - self.route.clicks if self.route else 0
        text = join_sentences(self.clicks_text, words.wasted_text(len(self.wasted), spare))
        cells = (self.recording.moves[move].cell for move in self.wasted)
        return Page(text, {cell: Mark.WASTED for cell in cells if cell is not None})
