"""Words for where a game's time and clicks went."""

from sweeper.locale import gettext, ngettext
from sweeper.locale.figures import figure
from sweeper.review.account import Account, Item

LEAST_SHOWN_MS = 50  # less would read as 0.0 s
_LOSSES = (Item.STALLS, Item.NO_EFFECT, Item.IDLE_FLAGS)  # the best players make jumps too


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


def item_meaning(item: Item) -> str:
    """A few plain words to stand beside an item's name."""
    match item:
        case Item.STALLS:
            # Translators: stands beside "Stalls". Keep this and the next four very short.
            return gettext("long pauses to think")
        case Item.NO_EFFECT:
            # Translators: stands beside "Idle clicks".
            return gettext("they changed nothing")
        case Item.IDLE_FLAGS:
            # Translators: stands beside "Idle flags".
            return gettext("no chord used them")
        case Item.JUMPS:
            # Translators: stands beside "Jumps".
            return gettext("moves to a far cell")
        case Item.WORK:
            # Translators: stands beside "Work".
            return gettext("all the rest")


def moment_text(item: Item, ms: int) -> str:
    """What happened before the circled click, and the time that the account gives to the item."""
    match item:
        case Item.STALLS:
            text = gettext("A long think here cost you {time}.")
        case Item.NO_EFFECT:
            text = gettext("The circled click changed nothing, and cost {time}.")
        case Item.IDLE_FLAGS:
            text = gettext("No chord used this flag. The circled click cost {time}.")
        case Item.JUMPS:
            text = gettext("The jump between the circled cells cost {time}.")
        case Item.WORK:
            text = gettext("The circled click was ordinary work, and took {time}.")
    return text.format(time=seconds(ms, 2 if ms < 1000 else 1))


def largest_loss(account: Account) -> str:
    item = max(_LOSSES, key=account.ms.__getitem__)
    if account.ms[item] < LEAST_SHOWN_MS:
        return gettext("No time went to stalls or idle clicks.")
    if account.ms[Item.JUMPS] > account.ms[item]:
        text = gettext("Largest loss apart from jumps: {item}, {time}.")
    else:
        # Translators: {item} is a heading such as "Stalls", and {time} is like "12.3 s".
        text = gettext("Largest loss: {item}, {time}.")
    return text.format(item=item_name(item), time=seconds(account.ms[item]))


def clicks_text(clicks: int, fewest: int, with_flags: bool) -> str:
    """Set a game's clicks against those of the shortest route, with flags or without."""
    if clicks <= fewest:
        text = ngettext(
            "{clicks} click; no shorter route was found.",
            "{clicks} clicks; no shorter route was found.",
            clicks,
        )
    elif with_flags:
        text = ngettext(
            "{clicks} click; {fewest} would do.", "{clicks} clicks; {fewest} would do.", clicks
        )
    else:
        text = ngettext(
            "{clicks} click; {fewest} would do without flags.",
            "{clicks} clicks; {fewest} would do without flags.",
            clicks,
        )
    return text.format(clicks=clicks, fewest=fewest)
