"""Puts advice into words: what to work on, the evidence, and the label of the thing to do."""

from sweeper.coach.account import seconds
from sweeper.coach.names import technique_name
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.review.account import Item
from sweeper.training.advice import ENOUGH_GAMES, Advice, Finding, Remedy
from sweeper.training.report import SkillsReport


def advice_parts(advice: Advice) -> tuple[str, str]:
    """A headline, and the evidence for it."""
    amount, beside = round(advice.amount), round(advice.beside)
    name = technique_name(advice.technique) if advice.technique else ""
    # Translators: {technique} is a heading such as "The 1-2 pattern".
    headline = gettext("What costs you the most: {technique}.").format(technique=name)
    match advice.finding:
        case Finding.LOSES_TO_TECHNIQUE:
            text = gettext("Missing it lost you {count} of your last {games} games.")
            return headline, text.format(count=amount, games=beside)
        case Finding.MISSES_TECHNIQUE:
            text = gettext("Of the {cases} times that it came up lately, you missed {count}.")
            return headline, text.format(count=amount, cases=beside)
        case Finding.SLOW_TECHNIQUE:
            text = gettext("It usually takes you {time}, and a plain move {plain}.")
            return headline, text.format(time=seconds(amount), plain=seconds(beside))
        case Finding.GUESSES_BADLY:
            text = gettext(
                "You lost {count} of your last {games} games to a guess that could have waited, "
                "or that was riskier than it had to be."
            )
            return gettext("Guess last, and guess well."), text.format(count=amount, games=beside)
        case Finding.SLIPS:
            text = gettext(
                "You lost {count} of your last {games} games to a quick click beside a safe cell."
            )
            return gettext("Aim before you click."), text.format(count=amount, games=beside)
        case Finding.SLOW_PACE:
            text = gettext(
                "A move that one number settles usually takes you {time}. "
                "With practice you will see it at a glance."
            )
            return gettext("Get quicker at the plain moves."), text.format(time=seconds(amount))
        case Finding.LOSES_TIME:
            assert advice.item
            headline, text = _lost_time(advice.item)
            return headline, text.format(time=seconds(amount), win=seconds(beside))
        case Finding.CLICKS:
            text = gettext(
                "You lose little time to any one habit. But your latest wins took {clicks} clicks "
                "on average, where {fewest} would do."
            )
            text = text.format(clicks=amount, fewest=beside)
            if advice.remedy is Remedy.FLAG_LESSON:
                text = join_sentences(text, gettext("That takes flags, and you placed none."))
            return gettext("Clear the board in fewer clicks."), text


def _lost_time(item: Item) -> tuple[str, str]:
    match item:
        case Item.STALLS:
            return gettext("Get unstuck sooner."), gettext(
                # Translators: {time} and {win} are like "12.3 s".
                "Stalls take {time} of your average win of {win}. Strong players hardly stop."
            )
        case Item.NO_EFFECT:
            return gettext("Click only when it will open something."), gettext(
                "Clicks that change nothing take {time} of your average win of {win}, "
                "far more than a strong player's share."
            )
        case Item.IDLE_FLAGS:
            return gettext("Flag only where you will chord."), gettext(
                "Flags that no chord uses take {time} of your average win of {win}. "
                "A win needs no flags."
            )
        case Item.JUMPS | Item.WORK:  # work is never beyond a strong player's share
            return gettext("Finish one area before you move on."), gettext(
                "Jumps across the board take {time} of your average win of {win}, "
                "far more than a strong player's share."
            )


def remedy_label(advice: Advice) -> str:
    match advice.remedy:
        case Remedy.TECHNIQUE:
            return gettext("Practise this")
        case Remedy.STALL_DRILLS:
            return gettext("Practise my stalls")
        case Remedy.FLAG_LESSON:
            return gettext("Learn when a flag pays")
        case Remedy.GUESS_LESSON:
            return gettext("Learn to guess")
        case Remedy.REVIEW:
            return gettext("Show me in a game")


def conclusion(report: SkillsReport) -> tuple[str, str]:
    """The advice with its evidence, or why there is none."""
    if report.advice:
        return advice_parts(report.advice)
    wins = report.wins.wins if report.wins else 0
    if (missing := ENOUGH_GAMES - wins) <= 0:
        return gettext("Nothing stands out as costing you games or time."), ""
    moves_read = sum(each.overall.met for each in report.techniques)
    if not wins and report.games >= ENOUGH_GAMES and moves_read < 2 * report.games:
        text = gettext("Once some cells are open, read their numbers before you click again.")
        return gettext("Your games end in their first clicks."), text
    text = ngettext(
        "Win {count} more game, and the coach can tell where your time goes.",
        "Win {count} more games, and the coach can tell where your time goes.",
        missing,
    )
    return gettext("There are too few wins for advice."), text.format(count=missing)
