"""What both views say of the game in hand: its name, its stakes, and its result to share."""

from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.result import write_timed_code
from sweeper.locale import gettext, join_sentences
from sweeper.locale.figures import figure
from sweeper.model.game import Game, Status
from sweeper.model.played.metrics import Result, figures_of
from sweeper.model.played.recording import Recording


def game_title(games: Games) -> str:
    """Name the game in hand by its occasion, or else by its level."""
    titles = (occasion.title() for occasion in games.occasions)
    return next(filter(None, titles), labels.level_title(games.game.level))


def stakes(games: Games) -> str:
    """Say what the game in hand is played for, if it has an occasion or a time to beat."""
    deal, race = games.game.deal, ""
    if deal and deal.to_beat is not None:
        race = gettext("Time to beat: {time}.").format(time=labels.duration(deal.to_beat))
    return join_sentences(race, *(occasion.stakes() for occasion in games.occasions))


def outcome(games: Games) -> str:
    """Say what the finished game came to, if it had an occasion or a time to beat."""
    outcomes = (occasion.outcome() for occasion in games.occasions)
    return join_sentences(_race_result(games.game), *outcomes)


def race_headline(game: Game) -> str:
    """Who won a finished game that had a time to beat, in a few words."""
    if not game.deal or game.deal.to_beat is None:
        return ""
    if game.status is Status.LOST or game.ms > game.deal.to_beat:
        return gettext("Your rival wins")
    return gettext("Rival beaten!") if game.ms < game.deal.to_beat else gettext("A dead heat!")


def _race_result(game: Game) -> str:
    if not game.deal or game.deal.to_beat is None:
        return ""
    lead = game.deal.to_beat - game.ms
    if game.status is Status.LOST:
        text = gettext("Your rival wins, with {time}.")
    elif lead < 0:
        text = gettext("Your rival wins by {gap}, with {time}.")
    elif not lead:
        text = gettext("A dead heat!")
    elif game.assisted:
        text = gettext("With help, you beat your rival's {time} by {gap}.")
    else:
        text = gettext("You beat your rival's {time} by {gap}.")
    return text.format(time=labels.duration(game.deal.to_beat), gap=labels.duration(abs(lead)))


def result_message(games: Games, recording: Recording) -> str:
    """Write a finished game as a few lines for a chat. Pasted in, they open its board."""
    messages = (occasion.result_message(recording) for occasion in games.occasions)
    title = labels.level_title(recording.deal.level)
    return next(filter(None, messages), "") or challenge(recording, title, recording.assisted)


def challenge(recording: Recording, title: str, helped: bool) -> str:
    """Write a result under a title, with the board's code and a challenge to do better."""
    game = recording.game()
    deal, figures = recording.deal, figures_of(game)
    time = labels.duration(figures.ms)
    if figures.result is not Result.WON:
        text = gettext("My game ended after {time}, with {percent} cleared. Can you do better?")
        safe = deal.shape.grid.size - deal.shape.mines
        cleared = figure(100 * (safe - game.cells_left) // safe / 100, ".0%")
        story, code = text.format(time=time, percent=cleared), write_code(deal)
    elif helped:
        story = gettext("I cleared it with help. Can you beat my time?")
        code = write_timed_code(time, deal)
    else:
        story = gettext("I cleared it without help. Can you beat my time?")
        code = write_timed_code(time, deal)
    advice = gettext("Paste this message into Sweeper to play the same board.")
    return "\n".join([f"Sweeper - {title}", story, advice, code])
