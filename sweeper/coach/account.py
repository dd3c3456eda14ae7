"""Words for where a game's time went, and the summary on which its review opens."""

from collections.abc import Iterable
from dataclasses import dataclass

from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.model.played.metrics import Figures, Result
from sweeper.model.played.recording import Recording
from sweeper.review.account import Account, Item
from sweeper.review.judgements import Judgement
from sweeper.solver.odds import percent

_ABOUT_THE_SAME = 0.03  # of the usual time
_LEAST_LOSS_MS = 100
_LEAST_STALL_MS = 300  # beyond the limit, for a stall to be worth seeing


@dataclass(frozen=True)
class Highlight:
    """The moment of a game that is most worth seeing."""

    move: int
    text: str
    stall: bool = False


def seconds(ms: float, decimals: int = 1) -> str:
    return gettext("{seconds} s").format(seconds=figure(ms / 1000, f".{decimals}f"))


def item_name(item: Item) -> str:
    match item:
        case Item.STALLS:
            # Translators: the five items of a game's time. This is long pauses for thought.
            return gettext("Stalls")
        case Item.NO_EFFECT:
            # Translators: clicks that changed nothing.
            return gettext("Idle clicks")
        case Item.IDLE_FLAGS:
            # Translators: flags that no chord used.
            return gettext("Idle flags")
        case Item.JUMPS:
            # Translators: moves to a far part of the board.
            return gettext("Jumps")
        case Item.WORK:
            # Translators: all the time that was not lost to anything.
            return gettext("Work")


def moment_text(item: Item, ms: int) -> str:
    """What happened in the wait before the circled click."""
    match item:
        case Item.STALLS:
            text = gettext("A long think: {time} went by here.")
        case Item.NO_EFFECT:
            text = gettext("The circled click changed nothing. The wait before it was {time}.")
        case Item.IDLE_FLAGS:
            text = gettext("No chord used this flag. The wait before the circled click was {time}.")
        case Item.JUMPS:
            text = gettext("The jump between the circled cells took {time}.")
        case Item.WORK:
            text = gettext("The circled click was ordinary work, and took {time}.")
    return text.format(time=seconds(ms, 2))


def against_usual(figures: Figures, usual_ms: float | None) -> str:
    """How the game went, beside the player's median win at its level if there is one."""
    if figures.result is not Result.WON:
        share = figures.solved / max(1, figures.bbbv)
        cleared = gettext("{percent}% of the work was done.").format(percent=int(100 * share))
        if not usual_ms or share < 0.25:  # too little to tell a pace from
            return cleared
        text = gettext("That pace wins in {time}; your usual is {usual}.")
        pace = text.format(time=seconds(figures.ms / share), usual=seconds(usual_ms))
        return join_sentences(cleared, pace)
    if not usual_ms:
        return ""
    gap = figures.ms - usual_ms
    if abs(gap) <= max(_ABOUT_THE_SAME * usual_ms, _LEAST_LOSS_MS):
        text = gettext("About your usual win of {usual}.")
    elif gap < 0:
        text = gettext("{gap} faster than your usual win of {usual}.")
    else:
        text = gettext("{gap} slower than your usual win of {usual}.")
    return text.format(gap=seconds(abs(gap)), usual=seconds(usual_ms))


def largest_loss(account: Account) -> str:
    ms = account.ms
    item = max((each for each in Item if each is not Item.WORK), key=ms.__getitem__)
    if ms[item] < _LEAST_LOSS_MS:
        return gettext("No time was lost.")
    # Translators: {item} is a heading such as "Stalls", and {time} is like "12.3 s".
    return gettext("Largest loss: {item}, {time}.").format(
        item=item_name(item), time=seconds(ms[item])
    )


def clicks_text(clicks: int, fewest: int) -> str:
    if clicks <= fewest:
        text = ngettext(
            "{clicks} click; no shorter route was found.",
            "{clicks} clicks; no shorter route was found.",
            clicks,
        )
    else:
        text = ngettext(
            "{clicks} click; {fewest} would do.", "{clicks} clicks; {fewest} would do.", clicks
        )
    return text.format(clicks=clicks, fewest=fewest)


def wasted_text(wasted: int, spare: int) -> str:
    """Say what the marks on wasted clicks are, and where the rest of `spare` clicks would go."""
    marked = ngettext(
        "{count} click, marked with a minus, did nothing to clear the board.",
        "{count} clicks, marked with a minus, did nothing to clear the board.",
        wasted,
    )
    chords = gettext("Chords in the right places would save {count}.").format(count=spare - wasted)
    return join_sentences(
        marked.format(count=wasted) if wasted else "", chords if spare > wasted else ""
    )


def highlight(
    recording: Recording, account: Account, judgements: Iterable[Judgement]
) -> Highlight | None:
    """The move that lost, or else the worst needless risk, or else the longest stall."""

    def clock(move: int) -> str:
        return seconds(recording.moves[move].ms)

    mined = recording.deal.layout.mined
    risks = [each for each in judgements if each.risk]
    if losing := [each for each in risks if each.wrong_flag or mined[each.opened]]:
        move = losing[-1].move
        # Translators: {clock} is the game's clock at that moment, like "12.3 s".
        text = gettext("Worth seeing: the move that hit a mine, at {clock}.")
        return Highlight(move, text.format(clock=clock(move)))
    mistakes = [each for each in risks if each.mistake]
    if worst := max(mistakes, key=lambda each: (each.teaches, each.risk), default=None):
        text = gettext("Worth seeing: a {risk}% risk that you could have avoided, at {clock}.")
        return Highlight(worst.move, text.format(risk=percent(worst.risk), clock=clock(worst.move)))
    stalls = [each for each in account.longest(Item.STALLS) if each.move < len(recording.moves)]
    if not stalls or stalls[0].ms < _LEAST_STALL_MS:
        return None
    move, wait = stalls[0].move, seconds(stalls[0].ms + account.stall_ms)
    text = gettext("Worth seeing: a stall of {time}, at {clock}.")
    return Highlight(move, text.format(time=wait, clock=clock(move)), stall=True)
