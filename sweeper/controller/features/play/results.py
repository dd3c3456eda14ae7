"""What both views say of the game in hand: its name, its stakes, and its result to share."""

from sweeper.controller.core import labels
from sweeper.controller.core.games.in_hand import Games
from sweeper.formats.boards.code import write_code
from sweeper.formats.boards.result import write_timed_code
from sweeper.locale import gettext, join_sentences, ngettext
from sweeper.locale.figures import figure
from sweeper.model.game import Game, Status
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Origin


def game_title(games: Games) -> str:
    """Name the game in hand by its occasion, or else by its level."""
    titles = (occasion.title() for occasion in games.occasions)
    return next(filter(None, titles), labels.level_title(games.game.level))


def has_occasion(games: Games) -> bool:
    return any(occasion.applies for occasion in games.occasions)


def worth_sharing(games: Games) -> bool:
    """Whether others play the board of the game in hand too, and so would care for its result."""
    deal = games.game.deal
    return has_occasion(games) or bool(deal and deal.to_beat is not None)


def stakes(games: Games) -> str:
    """Say what the game in hand is played for, if it has an occasion or a time to beat."""
    deal, race = games.game.deal, ""
    if deal and deal.to_beat is not None:
        race = gettext("Time to beat: {time}.").format(time=labels.duration(deal.to_beat))
    count = games.game.mistakes if games.game.forgiving else 0
    so_far = ngettext("{count} mistake so far.", "{count} mistakes so far.", count)
    occasions = (occasion.stakes() for occasion in games.occasions)
    return join_sentences(race, *occasions, so_far.format(count=count) if count else "")


def outcome(games: Games) -> str:
    """Say what the finished game came to, if it had an occasion or a time to beat."""
    outcomes = (occasion.outcome() for occasion in games.occasions)
    return join_sentences(_race_result(games.game), *outcomes)


def prize(games: Games) -> str:
    """Name what the finished game has earned at its occasion, if anything."""
    return next(filter(None, (occasion.prize() for occasion in games.occasions)), "")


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
    elif game.mistakes:
        text = gettext("You beat your rival's {time} by {gap}, though not without a mistake.")
    else:
        text = gettext("You beat your rival's {time} by {gap}.")
    return text.format(time=labels.duration(game.deal.to_beat), gap=labels.duration(abs(lead)))


def result_message(games: Games, recording: Recording) -> str:
    """Write a finished game as a few lines for a chat. Pasted in, they open its board."""
    messages = (occasion.result_message(recording) for occasion in games.occasions)
    return next(filter(None, messages), "") or _challenge(games, recording)


def _challenge(games: Games, recording: Recording) -> str:
    """Write a result with the board's code, and a challenge to do better."""
    game, deal = recording.game(), recording.deal
    time = labels.duration(game.ms)
    if game.status is Status.WON:
        text, code = _how_it_was_cleared(games, recording, game), write_timed_code(time, deal)
    elif recording.player is None:
        text = gettext("My game ended after {time}, with {percent} cleared. Can you do better?")
        code = write_code(deal)
    else:
        text = gettext(
            "The game of {player} ended after {time}, with {percent} cleared. Can you do better?"
        )
        code = write_code(deal)
    safe = deal.shape.grid.size - deal.shape.mines
    story = text.format(
        time=time,
        percent=figure(100 * (safe - game.cells_left) // safe / 100, ".0%"),
        player=labels.player_name(recording.player),
        mistakes=labels.mistakes(game.mistakes),
    )
    advice = gettext("Paste this message into Sweeper to play the same board.")
    return "\n".join([f"Sweeper - {labels.level_title(deal.level)}", story, advice, code])


def _how_it_was_cleared(games: Games, recording: Recording, game: Game) -> str:
    """Choose the sentence that claims no more than Sweeper knows."""
    if recording.player is not None:
        return gettext("{player} cleared it. Can you beat that time?")
    if recording.assisted:
        return gettext("I cleared it with help. Can you beat my time?")
    if recording.origin is Origin.KNOWN and games.played_before(recording.deal, recording.started):
        return gettext("I cleared it, but had played it before. Can you beat my time?")
    if game.mistakes:
        # Translators: {mistakes} is like "2 mistakes".
        return gettext("I cleared it ({mistakes}). Can you beat my time?")
    if recording.origin is Origin.INTERRUPTED:
        return gettext("I cleared it. Can you beat my time?")
    return gettext("I cleared it without help. Can you beat my time?")
