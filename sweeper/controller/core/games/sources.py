"""Where a game can come from, and the origin and the help that each source gives it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sweeper.controller.core.games.autosave import Autosave, Resumed
from sweeper.controller.core.games.deck import Deck
from sweeper.dealing.bbbv_range import BbbvRange
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import fresh_seed
from sweeper.dealing.rules import resume_game, start_game
from sweeper.model.game import Deal, Dealer, Game, Status
from sweeper.model.options import STANDARD_SHAPES, Level, Mode
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Help, Origin
from sweeper.model.stopwatch import Clock


@dataclass(frozen=True)
class Request:
    """A board to deal. The defaults ignore saved settings, so options mean the same anywhere."""

    level: Level = Level(STANDARD_SHAPES["beginner"])  # noqa: RUF009 (a Level cannot change)
    seed: int | None = None
    deal: Deal | None = None
    bbbv: BbbvRange | None = None

    @classmethod
    def on(cls, deal: Deal) -> "Request":
        return cls(deal.level, deal=deal)

    @property
    def origin(self) -> Origin:
        """Only a board that is left wholly to chance may set a record."""
        if self.seed is not None or self.deal is not None:
            return Origin.KNOWN
        return Origin.FRESH if self.bbbv is None else Origin.CHOSEN

    def dealer(self) -> SeededDealer | Deal:
        shape, mode, grade = self.level
        seed = fresh_seed() if self.seed is None else self.seed
        return self.deal or SeededDealer(shape, mode, seed, grade, self.bbbv)

    def dealer_from(self, deck: Deck) -> SeededDealer | Deal:
        """Give the dealer, or one of its kind that deals ahead if any random board will do."""
        dealer = self.dealer()
        return dealer if isinstance(dealer, Deal) or self.seed is not None else deck.take(dealer)


@dataclass(frozen=True)
class Prepared:
    """A new random board whose dealer was chosen for it, such as one that suits a lesson."""

    dealer: SeededDealer


@dataclass(frozen=True)
class Restart:
    """The board in hand, from its beginning."""


@dataclass(frozen=True)
class OrdinaryDeal:
    """The game in hand with an ordinary board, since none of its own kind was found."""


@dataclass(frozen=True)
class PlayOn:
    """A recorded game, as it stood after this many moves."""

    recording: Recording
    moves: int


# A `Deal` is a board that is known: from a code, a file or the calendar.
Source = Request | Deal | Prepared | Restart | OrdinaryDeal | PlayOn | Resumed


def game_from(
    source: Source,
    in_hand: Autosave,
    clock: Clock,
    has_played: Callable[[Deal], bool],
    deck: Deck,
) -> tuple[Game, Origin]:
    """Make a source's game, with any help that it begins with, and give its origin."""

    def new(dealer: Dealer, assisted: bool = False) -> Game:
        game = start_game(dealer, clock)
        game.help = Help(since=0) if assisted else Help()
        return game

    last = in_hand.game
    match source:
        case Request(deal=Deal() as deal) | (Deal() as deal):
            game = new(deal)
            if game.deal and game.deal.to_beat is not None and has_played(game.deal):
                game.mark_assisted()
            return game, Origin.KNOWN
        case Request():
            return new(source.dealer_from(deck)), source.origin
        case Prepared():
            return new(deck.deal_now(source.dealer)), Origin.FRESH
        case Restart():
            seen = last.status is not Status.READY or last.assisted
            origin = Origin.PRACTICE if in_hand.origin is Origin.PRACTICE else Origin.KNOWN
            return new(last.deal or last.dealer, assisted=seen), origin
        case OrdinaryDeal():
            assert isinstance(last.dealer, SeededDealer)
            mode = Mode.OPENING if last.level.mode.promise.no_guess else last.level.mode
            origin = Origin.FRESH if in_hand.origin is Origin.CHOSEN else in_hand.origin
            return new(SeededDealer(last.shape, mode, last.dealer.seed), last.assisted), origin
        case PlayOn():
            game = resume_game(replace(source.recording, help=Help(since=0)), clock, source.moves)
            game.start_clock()
            return game, Origin.PRACTICE
        case Resumed():
            game = resume_game(source.recording, clock)
            game.set_paused(True)
            return game, source.recording.origin
