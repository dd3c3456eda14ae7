"""Decides whether a game may set a record. Every record, streak and mean goes by this rule.

Storage keeps the answer with the game. Whatever costs a game its standing changes the game's
origin or its help, which are all that the rule looks at.
"""

from dataclasses import replace
from enum import Enum, auto

from sweeper.locale import gettext
from sweeper.model.game import Deal
from sweeper.model.layout import Layout
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.model.standing import Origin, Standing


class Aid(Enum):
    """Help that Sweeper gives with the game in hand."""

    HINT = auto()  # for the next move that opens a cell
    ODDS = auto()
    COACH_PLAYS = auto()


def standing_of(origin: Origin, assisted: bool) -> Standing:
    match origin:
        case Origin.PRACTICE:
            return Standing.UNRECORDED
        case Origin.KNOWN:
            return Standing.UNRANKED
        case Origin.CHOSEN:
            return Standing.CHOSEN
        case Origin.INTERRUPTED:
            return Standing.ASSISTED if assisted else Standing.INTERRUPTED
        case Origin.FRESH:
            return Standing.ASSISTED if assisted else Standing.RANKED


def why_no_record(standing: Standing) -> str:
    """Tell the player why a game sets no record. Empty if it may set one."""
    match standing:
        case Standing.RANKED:
            return ""
        case Standing.ASSISTED:
            return gettext("Assisted: this game sets no record.")
        case Standing.INTERRUPTED:
            return gettext("Recovered after a crash or a failed save: this game sets no record.")
        case Standing.UNRANKED:
            return gettext("A known board: this game sets no record.")
        case Standing.CHOSEN:
            return gettext("A board chosen by its 3BV: this game sets no record.")
        case Standing.UNRECORDED:
            return gettext("Practice: this game is not kept in your history.")


def gives_away(seen: Layout | Position, deal: Deal) -> bool:
    """Whether studying `seen` helps with a game on `deal`, whichever game it came from."""
    if isinstance(seen, Position):
        return deal.layout.gives(seen, deal.start)
    return seen == deal.layout


def as_shown(recording: Recording) -> Recording:
    """Mark a game as assisted from now on, since its layout has been given away."""
    return replace(recording, help=recording.help.from_now(len(recording.moves)))


def as_resumed(recording: Recording, shown: bool, interrupted: bool) -> Recording:
    """Give a resumed game the origin and the help that it goes on with.

    If it was `interrupted` in mid-play, the player may have made moves that were never saved, and
    may even have lost and seen the mines.
    """
    if interrupted and recording.origin is Origin.FRESH:
        recording = replace(recording, origin=Origin.INTERRUPTED)
    return as_shown(recording) if shown else recording
