"""Puts verdicts into the coach's words."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sweeper.coach.hints import flag_pages
from sweeper.coach.pages import Mark, Page
from sweeper.coach.reasoning.guesses import guess_pages, odds_pages
from sweeper.coach.reasoning.proofs import proof_pages
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.model.played.recording import Recording
from sweeper.model.position import Position
from sweeper.review.judgements import Cause, Judgement, Quality, Verdict, WrongFlag
from sweeper.solver.guessing.guess import best_guess
from sweeper.solver.odds import Solver, percent
from sweeper.solver.proofs.prover import prove


def verdict_text(judgement: Judgement, recording: Recording, coordinates: bool) -> str:
    """One line on a move. Without `coordinates` it speaks of the marks of `loss_page`."""
    label = recording.deal.layout.grid.label
    missed = _missed(judgement, label, coordinates)
    fate = _fate_in_fair_mode(judgement, recording) if judgement.fair else ""
    if judgement.wrong_flag:
        flag = _flag(judgement.wrong_flag, recording, coordinates)
        return join_sentences(_lead_to_flag(judgement), flag, fate, missed)
    if fate:
        slip = gettext("A slip: a quick click, one cell off.")
        return join_sentences(slip if judgement.cause is Cause.SLIP else "", fate, missed)
    match judgement.verdict:
        case Verdict.SAFE:
            return gettext("Safe.")
        case Verdict.BLUNDER:
            return _blunder(judgement, label(judgement.opened), coordinates)
        case Verdict.NEEDLESS_GUESS:
            text = _guess_by_cause(judgement)
        case Verdict.FORCED_GUESS:
            text = _guess_by_cause(judgement) if judgement.cause else _forced_guess(judgement)
    risk, least = percent(judgement.risk), percent(judgement.least_risk)
    estimate = "" if judgement.exact else gettext("These odds are an estimate.")
    text = text.format(risk=risk, least=least, count=judgement.safe_cells)
    return join_sentences(text, missed, estimate)


def _fate_in_fair_mode(judgement: Judgement, recording: Recording) -> str:
    """Say what Fair mode made of a guess. Empty where the usual words are true."""
    hit = judgement.wrong_flag or recording.deal.layout.mined[judgement.opened]
    if judgement.verdict is Verdict.NEEDLESS_GUESS and hit and not judgement.first_click:
        return gettext("You did not have to guess, so in Fair mode your guess was a mine.")
    if judgement.verdict is not Verdict.FORCED_GUESS:
        return ""
    if hit and judgement.exact:
        return gettext("You had to guess, but Fair mode cannot change what you have been shown.")
    if hit:
        return gettext("You had to guess, but this was too tangled for Fair mode to make it safe.")
    if judgement.coin_flip:
        return gettext("No number could ever settle this 50/50, so Fair mode made it safe.")
    return gettext("You had to guess, so Fair mode made it safe.")


def _shown_safe_cell(judgement: Judgement) -> int | None:
    """The safe cell to point at. One that the player was not looking for is beside the point."""
    match judgement.cause:
        case Cause.MISSED | Cause.SLIP | None:
            return judgement.safe_cell
        case Cause.OPENING | Cause.EARLY:
            return None


def _lead_to_flag(judgement: Judgement) -> str:
    match judgement.cause:
        case Cause.SLIP:
            return gettext("A slip.")
        case Cause.OPENING | Cause.EARLY | Cause.MISSED | None:
            return gettext("A mistake.") if judgement.mistake else gettext("A forced guess.")


def _blunder(judgement: Judgement, cell: str, coordinates: bool) -> str:
    match judgement.cause:
        case Cause.OPENING:
            lead = gettext("An opening click, made before reading the numbers.")
        case Cause.SLIP:
            lead = gettext("A slip: a quick click, one cell from a safe one.")
        case Cause.EARLY | Cause.MISSED | None:
            lead = gettext("A mistake.")
    if coordinates:
        text = gettext("The numbers proved that {cell} was a mine.")
    else:
        text = gettext("The numbers proved that the circled cell was a mine.")
    return join_sentences(lead, text.format(cell=cell))


def _guess_by_cause(judgement: Judgement) -> str:
    match judgement.cause:
        case Cause.OPENING:
            return gettext("An opening click at {risk}% risk, made before reading the numbers.")
        case Cause.SLIP:
            return gettext("A slip: a quick click, one cell off, at {risk}% risk.")
        case Cause.EARLY:
            return ngettext(
                "This {risk}% guess could have waited: {count} safe cell was left elsewhere, "
                "and might have settled it.",
                "This {risk}% guess could have waited: {count} safe cells were left elsewhere, "
                "and one of them might have settled it.",
                judgement.safe_cells,
            )
        case Cause.MISSED | None:
            return gettext("A needless guess, at {risk}% risk.")


def _missed(judgement: Judgement, label: Callable[[int], str], coordinates: bool) -> str:
    cell, flag = _shown_safe_cell(judgement), judgement.wrong_flag
    if cell is None:
        return ""
    if flag and flag.cell == cell:
        return gettext("Before the chord, it was provably safe.") if flag.chance else ""
    if judgement.first_click and coordinates:
        # Translators: {cell} is like "(2, 3)".
        text = gettext("The safe start was {cell}.")
    elif judgement.first_click:
        text = gettext("The safe start was the ticked cell.")
    elif coordinates:
        text = gettext("The cell at {cell} was provably safe.")
    else:
        text = gettext("The ticked cell was provably safe.")
    return text.format(cell=label(cell))


def _forced_guess(judgement: Judgement) -> str:
    if judgement.first_click:
        return gettext("A forced guess: this board's mines were fixed before the first click.")
    if judgement.coin_flip:
        return gettext("A forced guess: no safe move would have settled this 50/50.")
    assert judgement.quality
    match judgement.quality:
        case Quality.BEST:
            return gettext("A forced guess at {risk}% risk, and as good as any on offer.")
        case Quality.GOOD:
            return gettext(
                "A forced guess at {risk}% risk, close to the lowest on offer, {least}%."
            )
        case Quality.POOR:
            return gettext(
                # Translators: {least} is the lowest risk of any cell at the time.
                "A poor guess: you had to guess, but took {risk}% risk with {least}% on offer."
            )


def _flag(flag: WrongFlag, recording: Recording, coordinates: bool) -> str:
    if coordinates:
        # Translators: {cell} is like "(2, 3)", and {seconds} is the game's clock at the time.
        text = gettext("The chord relied on a wrong flag at {cell}, placed at {seconds} s.")
    else:
        text = gettext("The chord relied on a wrong flag, circled, placed at {seconds} s.")
    cell, ms = recording.deal.layout.grid.label(flag.cell), recording.moves[flag.move].ms
    if flag.chance:
        evidence = gettext("It was unproven then: a {percent}% chance of a mine.")
    else:
        evidence = gettext("The numbers already proved that cell safe.")
    return join_sentences(
        text.format(cell=cell, seconds=figure(ms / 1000, ".1f")),
        evidence.format(percent=percent(flag.chance)),
    )


def loss_page(
    judgement: Judgement, recording: Recording, solver: Solver, coordinates: bool
) -> Page:
    """The loss card: the verdict on the move, with the cells that it speaks of."""
    luck = "" if judgement.mistake else gettext("Bad luck.")
    named = coordinates or judgement.wrong_flag or judgement.verdict is Verdict.BLUNDER
    circle = "" if named else gettext("Your click is circled.")
    text = join_sentences(luck, verdict_text(judgement, recording, coordinates), circle)
    focus = judgement.culprit
    marks = {focus: Mark.CLICKED}
    if (safe := _shown_safe_cell(judgement)) is not None:
        focus = safe
        marks.setdefault(focus, Mark.SAFE)
    elif judgement.quality is Quality.POOR and judgement.mistake and not judgement.wrong_flag:
        position = recording.game(judgement.move).position()
        focus = best_guess(solver.odds(position), solver).cell
        marks[focus] = Mark.GUESS
        if coordinates:
            better = gettext("The best guess was {cell}.").format(cell=position.grid.label(focus))
        else:
            better = gettext("The target was the best guess.")
        text = join_sentences(text, better)
    return Page(text, marks, focus, technique=judgement.missed_technique, spotlight=False)


def verdict_pages(judgement: Judgement, recording: Recording, solver: Solver) -> list[Page]:
    """What could have been known before a mistake, to be drawn on the position before it."""
    if not judgement.teaches:
        return []
    return missed_pages(judgement, recording.game(judgement.move).position(), solver)


def missed_pages(judgement: Judgement, position: Position, solver: Solver) -> list[Page]:
    """The reasoning that a move missed, given the position before it."""
    odds, flag, pages = solver.odds(position), judgement.wrong_flag, []
    if flag and flag.cell not in odds.safe:
        pages = flag_pages(position, flag.cell) + odds_pages(flag.cell, position, odds)
    if (missed := judgement.missed_cell(odds)) is not None:
        proof = prove(position, odds, frozenset([missed]), solver)
        lesson = proof_pages(proof, position)
    elif judgement.quality is Quality.POOR:
        lesson = guess_pages(best_guess(odds, solver), position, odds)
    else:
        lesson = []
    clicked = {judgement.culprit: Mark.CLICKED}  # as on the loss card
    return pages + [replace(page, marks=clicked | dict(page.marks)) for page in lesson]


def mistake_pages(judgement: Judgement, recording: Recording, solver: Solver) -> list[Page]:
    """The verdict on a risky move, with the cell that was missed, and then any reasoning."""
    verdict = loss_page(judgement, recording, solver, False)
    text = verdict_text(judgement, recording, False)
    return [replace(verdict, text=text), *verdict_pages(judgement, recording, solver)]


def survived_text(judgements: Iterable[Judgement]) -> str:
    """What a win says of its needless guesses, if it had any after its opening."""
    count = sum(judgement.needless and judgement.mistake for judgement in judgements)
    text = ngettext(
        # Translators: a needless guess is one made while some cell was provably safe.
        "You survived {count} needless guess.",
        "You survived {count} needless guesses.",
        count,
    )
    return text.format(count=count) if count else ""
