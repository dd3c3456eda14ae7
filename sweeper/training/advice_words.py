"""Puts advice into words: what to work on, the evidence, the thing to do, and what came of it."""

from collections.abc import Mapping

from sweeper.coach.account import seconds
from sweeper.coach.pages import technique_name
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.review.account import Item
from sweeper.solver.techniques import Technique
from sweeper.training.advice import ENOUGH_GAMES, SLIPS, Advice, Finding, Remedy
from sweeper.training.follow_up import Change
from sweeper.training.report import SkillsReport
from sweeper.training.speed.peers import ENOUGH_WINS, Factor, Pace, Speed, Style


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
        case Finding.BEHIND_PEERS:
            assert advice.speed
            headline, gap = _behind_peers(advice.speed)
            if advice.item not in (Item.STALLS, Item.IDLE_FLAGS):
                return headline, gap
            headline, text = _lost_time(advice.item)
            habit = text.format(time=seconds(amount), win=seconds(beside))
            return headline, join_sentences(habit, gap)


def _lost_time(item: Item) -> tuple[str, str]:
    match item:
        case Item.STALLS:
            return gettext("Get unstuck sooner."), gettext(
                # Translators: {time} and {win} are like "12.3 s".
                "Stalls take {time} of your usual win of {win}."
            )
        case Item.NO_EFFECT:
            return gettext("Click only when it will open something."), gettext(
                "Clicks that change nothing take {time} of your usual win of {win}."
            )
        case Item.IDLE_FLAGS:
            return gettext("Flag only where you will chord."), gettext(
                "Flags that no chord uses take {time} of your usual win of {win}."
            )
        case Item.JUMPS | Item.WORK:  # work is never named
            return gettext("Finish one area before you move on."), gettext(
                "Jumps across the board take {time} of your usual win of {win}."
            )


def _behind_peers(speed: Speed) -> tuple[str, str]:
    factor = speed.behind
    assert factor and speed.peers
    match factor:
        case Factor.CLICK_RATE:
            headline = gettext("Find the next move sooner.")
            text = gettext(
                "You make {own} clicks per second. Players of your style and speed make {peers}."
            )
        case Factor.CORRECTNESS:
            headline = gettext("Click only when it will open something.")
            text = gettext(
                # Translators: correctness is effective clicks divided by all clicks, like 0.78.
                "Your correctness is {own}. Players of your style and speed have {peers}."
            )
        case Factor.THROUGHPUT:
            headline = gettext("Clear the board in fewer clicks.")
            if speed.style is Style.NO_FLAG:
                headline = gettext("Go for the blank areas: the numbers around them open free.")
            text = gettext(
                # Translators: throughput is 3BV divided by effective clicks, like 0.85.
                "Your throughput is {own}. Players of your style and speed have {peers}."
            )
    own, peers = (figure(pace.factors[factor], ".2f") for pace in (speed.own, speed.peers))
    worth = gettext("Closing that gap is worth {time} a game.").format(time=seconds(speed.gain_ms))
    return headline, join_sentences(text.format(own=own, peers=peers), worth)


def speed_basis(speed: Speed) -> str:
    """Say which wins the figures of a speed come from."""
    match speed.style:
        case Style.FLAG:
            text = ngettext(
                "The medians of your last {count} win with flags.",
                "The medians of your last {count} wins with flags.",
                speed.wins,
            )
        case Style.NO_FLAG:
            text = ngettext(
                "The medians of your last {count} win without flags.",
                "The medians of your last {count} wins without flags.",
                speed.wins,
            )
    return text.format(count=speed.wins)


def pace_table(paces: Mapping[str, Pace | None]) -> list[list[str]]:
    """A row of headings, then 3BV/s and each factor, with a column for each pace that there is."""
    columns = [["", "3BV/s", *(gettext(factor.metric.value.label) for factor in Factor)]]
    for heading, pace in paces.items():
        if pace:
            values = (pace.speed, *(pace.factors[factor] for factor in Factor))
            columns.append([heading, *(figure(value, ".2f") for value in values)])
    return [list(row) for row in zip(*columns, strict=True)]


def speed_table(speed: Speed) -> list[list[str]]:
    # Translators: column headings. Peers are players of the same style and speed, and faster
    # peers play about half a 3BV/s faster.
    you, peers, faster = gettext("You"), gettext("Peers"), gettext("Faster peers")
    return pace_table({you: speed.own, peers: speed.peers, faster: speed.next_step})


def no_peers_text() -> str:
    return gettext("There are no figures for peers at this level and speed.")


def left_out_text() -> str:
    return gettext(
        # Translators: a chosen board is one that was dealt within a range of 3BV.
        "Wins with help, in Fair mode, or on a known, chosen or graded board are left out."
    )


def change_text(change: Change) -> str:
    """Say what has happened since some advice."""
    text, style = _change_template(change), ".2f" if isinstance(change.subject, Factor) else ".0%"
    return text.format(
        count=change.games,
        before=figure(change.before, style),
        after=figure(change.after, style),
        technique=technique_name(change.subject) if isinstance(change.subject, Technique) else "",
    )


def _change_template(change: Change) -> str:
    count, rose = change.games, change.after > change.before
    match change.subject:
        case Factor.CLICK_RATE if rose:
            return ngettext(
                # Translators: {count} is at least 10. {before} and {after} are like 0.78.
                "Over your last {count} win, clicks per second rose from {before} to {after}.",
                "Over your last {count} wins, clicks per second rose from {before} to {after}.",
                count,
            )
        case Factor.CLICK_RATE:
            return ngettext(
                "Over your last {count} win, clicks per second fell from {before} to {after}.",
                "Over your last {count} wins, clicks per second fell from {before} to {after}.",
                count,
            )
        case Factor.CORRECTNESS if rose:
            return ngettext(
                "Over your last {count} win, correctness rose from {before} to {after}.",
                "Over your last {count} wins, correctness rose from {before} to {after}.",
                count,
            )
        case Factor.CORRECTNESS:
            return ngettext(
                "Over your last {count} win, correctness fell from {before} to {after}.",
                "Over your last {count} wins, correctness fell from {before} to {after}.",
                count,
            )
        case Factor.THROUGHPUT if rose:
            return ngettext(
                "Over your last {count} win, throughput rose from {before} to {after}.",
                "Over your last {count} wins, throughput rose from {before} to {after}.",
                count,
            )
        case Factor.THROUGHPUT:
            return ngettext(
                "Over your last {count} win, throughput fell from {before} to {after}.",
                "Over your last {count} wins, throughput fell from {before} to {after}.",
                count,
            )
        case Technique():
            # Translators: {technique} is a heading such as "The 1-2 pattern"; the rest are like 8%.
            return gettext("{technique}: you missed {before} before the advice, {after} since.")
        case name if name == SLIPS:
            return gettext("Slips lost {before} of your games before the advice, {after} since.")
        case _:
            return gettext("Guesses lost {before} of your games before the advice, {after} since.")


def remedy_label(advice: Advice) -> str:
    match advice.remedy:
        case Remedy.TECHNIQUE:
            return gettext("Practise this")
        case Remedy.STALL_DRILLS:
            return gettext("Practise my stalls")
        case Remedy.SEARCH_DRILLS:
            return gettext("Practise searching")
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
    if report.speed and report.speed.peers:
        return gettext("You have no weak spot."), gettext(
            "Your clicks per second, correctness and throughput are in line with those of "
            "players of your style and speed."
        )
    missing = ENOUGH_WINS - (report.level_wins.wins if report.level_wins else 0)
    if missing <= 0:
        return gettext("Nothing stands out as costing you games or time."), ""
    moves_read = sum(each.overall.met for each in report.techniques)
    if not wins and report.games >= ENOUGH_GAMES and moves_read < 2 * report.games:
        text = gettext("Once some cells are open, read their numbers before you click again.")
        return gettext("Your games end in their first clicks."), text
    text = ngettext(
        "Win {count} more game at this level, and it can tell what would help you most.",
        "Win {count} more games at this level, and it can tell what would help you most.",
        missing,
    )
    helped = ngettext(
        "{count} win had help, so the advice leaves its time out.",
        "{count} wins had help, so the advice leaves their times out.",
        report.helped_wins,
    )
    return gettext("The coach is getting to know you."), join_sentences(
        text.format(count=missing),
        helped.format(count=report.helped_wins) if report.helped_wins else "",
    )
