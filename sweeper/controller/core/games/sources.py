"""The game that the command line asks for."""

from dataclasses import dataclass
from datetime import date

from sweeper.controller.core.session import Session
from sweeper.controller.features.study.opening import Screenshot
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import fresh_seed
from sweeper.model.game import Deal
from sweeper.model.options import STANDARD_SHAPES, Level
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position


@dataclass(frozen=True)
class Request:
    """A board to play. The defaults ignore saved settings, so options mean the same anywhere."""

    level: Level = Level(STANDARD_SHAPES["beginner"])  # noqa: RUF009 (a Level cannot change)
    seed: int | None = None
    deal: Deal | None = None
    day: date | None = None  # for its daily board

    @classmethod
    def on(cls, deal: Deal) -> "Request":
        return cls(deal.level, deal=deal)

    def dealer(self) -> SeededDealer | Deal:
        shape, mode, grade = self.level
        seed = fresh_seed() if self.seed is None else self.seed
        return self.deal or SeededDealer(shape, mode, seed, grade)

    def start(self, session: Session) -> None:
        if self.day:
            session.play_day(self.day)
        elif self.deal:
            session.play(self.deal)
        else:
            session.level = self.level
            session.new_game(self.seed)


# What the window may be asked to open on.
Subject = Request | Position | Screenshot | list[Recording] | None
